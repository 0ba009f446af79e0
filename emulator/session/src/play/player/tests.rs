use std::path::Path;

use flipbee_core::{Key, PakNumber};

use crate::host::Host;
use crate::launch::RomName;
use crate::play::rig::Rig;
use crate::play::*;

const IDLER: &str = " org 900h\n jr $\n";
const STICK_READER: &str = " org 900h\nloop: in a, (0)\n jr loop\n";

/// The keys that the machine has down while the host's up arrow is.
fn keys_of_up_arrow(rig: &mut Rig) -> Vec<Key> {
    rig.player.take(Event::Down(HostKey::Up, None));
    rig.wait(0.2);
    let keys = Key::all().filter(|&key| rig.player.session().machine().is_key_down(key)).collect();
    rig.player.take(Event::Up(HostKey::Up));
    rig.wait(0.2);
    keys
}

fn open(rig: &mut Rig, purpose: Purpose, path: &str, content: impl AsRef<[u8]>) {
    rig.write(path, content);
    rig.player.open(purpose, Path::new(path));
    rig.wait(1.0);
}

#[test]
fn the_arrows_follow_the_program_into_flip_and_out_again() {
    let cap = |character| Key::with_cap(character).unwrap();
    let mut rig = Rig::new("monitor");
    assert_eq!(keys_of_up_arrow(&mut rig), [cap('E'), Key::CTRL]);
    rig.enter("pak 1");
    assert_eq!(keys_of_up_arrow(&mut rig), [cap('W')]);
    rig.player.perform(Action::Reset);
    rig.wait(1.5);
    assert_eq!(keys_of_up_arrow(&mut rig), [cap('E'), Key::CTRL]);
}

#[test]
fn the_arrows_are_the_joystick_for_a_program_that_reads_it_unless_overruled() {
    let mut rig = Rig::new("monitor --model premium");
    assert_eq!(keys_of_up_arrow(&mut rig), [Key::UP]);
    open(&mut rig, Purpose::Run, "stick.asm", STICK_READER);
    assert_eq!((keys_of_up_arrow(&mut rig), rig.player.status().arrows), (vec![], "joystick"));
    rig.player.perform(Action::Arrows(ArrowMode::CursorKeys));
    assert!(keys_of_up_arrow(&mut rig).contains(&Key::CTRL));
}

#[test]
fn the_status_shows_lock_as_the_firmware_has_it() {
    let banked = ["cpm --model 64k", "cpm --model 128k", "basic --model 128k-premium"];
    for prompt in ["monitor", "basic", "cpm", "basic --model 56k"].into_iter().chain(banked) {
        let mut rig = Rig::new(prompt);
        rig.wait(4.0);
        for _ in 0..2 {
            rig.press(HostKey::Home);
            rig.player.take(Event::Character('q'));
            rig.wait(0.3);
            let typed = rig.screen().chars().rfind(|it| it.eq_ignore_ascii_case(&'q'));
            let expected = if rig.player.status().is_locked { 'Q' } else { 'q' };
            assert_eq!(typed, Some(expected), "{prompt}");
        }
        assert!(rig.screen().contains("qQ") || rig.screen().contains("Qq"), "{prompt}");
    }
}

#[test]
fn the_cpm_prompt_has_the_games_on_its_disk() {
    let mut rig = Rig::new("cpm");
    rig.enter("dir");
    rig.wait(3.0);
    assert!(rig.screen().contains("FLIP     COM"), "{}", rig.screen());
}

#[test]
fn load_with_an_empty_deck_says_how_to_insert_a_tape() {
    for prompt in ["monitor", "basic"] {
        let mut rig = Rig::new(prompt);
        assert_eq!(rig.notice(), "");
        rig.enter("load");
        assert!(rig.notice().contains("Insert a tape"), "{prompt}: {}", rig.notice());
        rig.player.perform(Action::Reset);
        rig.wait(1.0);
        assert_eq!(rig.notice(), "");
    }
}

#[test]
fn a_new_model_restarts_the_program_or_comes_up_at_a_prompt_that_it_has() {
    let mut rig = Rig::new("flip --ram 16");
    rig.player.perform(Action::Hardware("model", Some("premium")));
    assert_eq!((rig.player.title(), &*rig.player.status().machine), ("Flip", "Premium, 32K"));
    rig.player.perform(Action::Start("monitor"));
    rig.player.perform(Action::Hardware("model", Some("56k")));
    assert_eq!((rig.player.trouble(), &*rig.player.status().machine), (None, "56K"));
    rig.player.perform(Action::Hardware("ram", Some("16")));
    assert!(rig.player.trouble().unwrap().text.contains("--ram"));
    assert_eq!(rig.player.status().machine, "56K");
}

#[test]
fn every_model_of_the_menu_can_be_chosen_and_is_named_as_it_is_there() {
    let models = &hardware::CHOICES.iter().find(|choice| choice.option == "model").unwrap().values;
    for what in ["flip", "monitor", "basic", "cpm"] {
        for model in models {
            let mut rig = Rig::new(what);
            rig.player.perform(Action::Hardware("model", Some(model)));
            assert_eq!(rig.player.trouble(), None, "{what} on {model}");
            let name = rig.player.status().machine;
            assert!(name.contains(&hardware::label_of_word(model)), "{what} on {model}: {name}");
        }
    }
}

#[test]
fn the_firmware_that_is_chosen_comes_up_at_its_own_prompt() {
    let mut rig = Rig::new("monitor");
    for (firmware, title) in [("basic", "BASIC"), ("monitor", "Monitor")] {
        rig.player.perform(Action::Hardware("firmware", Some(firmware)));
        assert_eq!((rig.player.trouble(), rig.player.title()), (None, title));
    }
}

#[test]
fn a_rom_is_kept_only_if_it_can_be_fitted_and_can_be_taken_out_again() {
    let mut rig = Rig::new("flip");
    let first_byte = |rig: &Rig| rig.player.session().machine().peek(0x8000);
    open(&mut rig, Purpose::Rom(RomName::Boot), "odd.rom", vec![0x76; 0x9000]);
    assert!(rig.player.trouble().is_some() && rig.player.take_requests().is_empty());
    open(&mut rig, Purpose::Rom(RomName::Basic), "halt.rom", [0x76; 0x4000]);
    let kept = Request::Keep(Change::Rom(RomName::Basic, vec!["halt.rom".into()]));
    assert_eq!((first_byte(&rig), rig.player.take_requests()), (0x76, vec![kept]));
    rig.player.perform(Action::RemoveRoms);
    assert_eq!((first_byte(&rig), rig.player.settings().roms.len()), (0xC3, 0));
}

#[test]
fn a_pak_goes_in_the_socket_that_was_chosen() {
    // jp 0C003h : ld a,'!' : ld (0F3C0h),a : jr $
    let mut image = vec![0xC3, 0x03, 0xC0, 0x3E, b'!', 0x32, 0xC0, 0xF3, 0x18, 0xFE];
    image.resize(0x2000, 0xFF);
    let mut rig = Rig::new("flip");
    open(&mut rig, Purpose::Pak(PakNumber::new(3).unwrap()), "mine.rom", image);
    assert_eq!(rig.player.trouble(), None);
    rig.enter("pak 3");
    assert_eq!(rig.screen().trim_end().lines().last(), Some("!"));
}

#[test]
fn recent_files_outlast_the_player_and_a_newer_list_is_left_alone() {
    let mut rig = Rig::new("flip");
    for name in ["a.asm", "b.asm", "a.asm"] {
        open(&mut rig, Purpose::Run, name, IDLER);
    }
    let second_of = |host: &Host| {
        let mut later = Rig::on(host.clone(), "flip");
        later.player.perform(Action::Reopen(1));
        later.player.title().to_owned()
    };
    assert_eq!(second_of(&rig.host), "b");

    let newer = "flipbee recent files, version 2\na.asm\nb.asm\n";
    rig.write("data/recent.txt", newer);
    open(&mut rig, Purpose::Run, "c.asm", IDLER);
    assert_eq!(rig.host.read_text(Path::new("data/recent.txt")).unwrap(), newer);
    assert_eq!(second_of(&rig.host), "Flip");
}

#[test]
fn a_note_of_the_session_becomes_a_notice_for_a_while() {
    let mut rig = Rig::new("monitor");
    rig.player.perform(Action::Screenshot);
    rig.player.perform(Action::Screenshot);
    rig.wait(0.1);
    assert_eq!(rig.notice(), "Saved flipbee-001.png; Saved flipbee-002.png");
    rig.wait(4.0);
    assert_eq!(rig.notice(), "");
}

#[test]
fn escape_closes_the_coach_and_only_then_reaches_the_game() {
    let mut rig = Rig::new("flip");
    rig.press(HostKey::Enter);
    rig.wait(1.0);
    let board = rig.screen();
    rig.player.perform(Action::Coach);
    rig.press(HostKey::Escape);
    assert!(rig.player.advice().is_none() && rig.screen() == board);
    rig.press(HostKey::Escape);
    rig.wait(1.0);
    assert_ne!(rig.screen(), board);
}

#[test]
fn rewinding_from_a_menu_goes_back_five_seconds() {
    let mut rig = Rig::new("monitor");
    rig.wait(3.0);
    rig.enter("mistake");
    assert!(rig.screen().to_lowercase().contains("mistake"));
    rig.wait(2.0);
    rig.player.perform(Action::Rewind);
    assert!(!rig.screen().to_lowercase().contains("mistake"));
    assert!(rig.notice().starts_with("Back 5."), "{}", rig.notice());
}

/// Records two moves of Flip, and gives the screen after them.
fn record_two_moves(rig: &mut Rig) -> String {
    rig.press(HostKey::Enter);
    rig.wait(0.5);
    rig.player.perform(Action::Record);
    for key in [HostKey::Right, HostKey::Down] {
        rig.press(key);
        rig.wait(0.5);
    }
    rig.player.perform(Action::Record);
    rig.screen()
}

#[test]
fn a_replay_recorded_in_mid_game_can_be_opened_watched_and_played_on_from() {
    let mut rig = Rig::new("flip");
    let screen = record_two_moves(&mut rig);
    assert!(screen.contains("Moves:2"));
    rig.player.open(Purpose::Run, Path::new("flipbee-001.replay"));
    assert!(!rig.player.allows(Action::Reset) && rig.player.allows(Action::Start("brev")));
    rig.wait(2.0);
    assert_eq!(rig.notice(), "The replay has ended, and met all its checks");
    assert_eq!(rig.screen(), screen);
    rig.press(HostKey::Down);
    rig.wait(0.5);
    assert!(rig.screen().contains("Moves:3"));
}

#[test]
fn what_is_printed_after_a_replay_has_ended_is_kept() {
    let mut rig = Rig::new("flip");
    open(&mut rig, Purpose::Run, "basic.replay", "run basic\nwait text \">\"\n");
    rig.wait(3.0);
    rig.enter("outl#1:lprint 6*7");
    rig.wait(3.0);
    assert!(rig.host.read_text(Path::new("printout-001.txt")).unwrap().contains("42"));
}

#[test]
fn a_rewind_to_before_a_recording_began_starts_the_recording_there() {
    let mut rig = Rig::new("flip");
    record_two_moves(&mut rig);
    rig.wait(3.0);
    rig.player.perform(Action::Record);
    rig.press(HostKey::Down);
    rig.player.perform(Action::Rewind);
    rig.wait(0.5);
    rig.player.perform(Action::Record);
    let screen = rig.screen();
    rig.player.open(Purpose::Run, Path::new("flipbee-002.replay"));
    rig.wait(2.0);
    assert_eq!(rig.notice(), "The replay has ended, and met all its checks");
    assert_eq!(rig.screen(), screen);
}

#[test]
fn an_opened_replay_that_fails_a_check_names_its_line() {
    let mut rig = Rig::new("flip");
    open(&mut rig, Purpose::Run, "bad.replay", "run brev --seed 3\nexpect text \"Moves:99\"\n");
    rig.wait(5.0);
    assert!(rig.player.trouble().unwrap().text.starts_with("bad.replay:2"));
    assert!(rig.player.allows(Action::Reset));
}
