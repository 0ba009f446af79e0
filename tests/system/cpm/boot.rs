//! Cold boots, warm boots and RESET.

use flipbee_core::{Config, Drive, Key, Model, Video};
use flipbee_media::disk::Format;
use flipbee_roms::CPM;

use super::{Bee, TPA, disk};
use crate::bee::Address;

const RESET_MARK: u16 = 0xDF7B;

fn switched_on() -> Bee {
    Bee::switched_on(Config::new(Model::Disk56k), 1)
}

#[test]
fn every_format_boots_silently_within_a_second() {
    for (seed, &format) in (0..).zip(Format::ALL) {
        let mut bee = Bee::booting(Model::Disk56k, seed, disk(format, &[("here", b"")]));
        bee.machine.take_speaker_edges();
        bee.wait_ms(1000);
        assert!(bee.screen().ends_with("\n\nA>"), "{format}:\n{}", bee.screen());
        assert!(bee.machine.take_speaker_edges().len() <= 1);
        assert!(bee.enter("dir\r").contains("A: HERE"));
    }
}

#[test]
fn a_disk_that_will_not_boot_is_explained() {
    let mut bee = switched_on();
    bee.settle();
    assert!(bee.screen().starts_with("There is no disk in drive A."));
    bee.insert(Drive::A, Format::Ds40.blank_disk());
    assert!(bee.enter("b").contains("holds no system"));
    bee.insert(Drive::A, Default::default());
    assert!(bee.enter("b").contains("cannot be read"));
    bee.insert(Drive::A, disk(Format::Ds40, &[]));
    assert!(bee.enter("b").ends_with("A>"));
}

#[test]
fn the_monitor_stores_runs_and_shows() {
    let mut bee = switched_on();
    bee.settle();
    // ld a,5Ah : ld (0107h),a : ret
    let screen = bee.enter("s 100 3e 5a 32 7 1 c9 0 0\rg100\rd 100\r");
    assert!(screen.contains("\n0100 3E 5A 32 07 01 C9 00 5A ") && screen.contains("\n0170 "));
}

#[test]
fn keys_typed_from_power_on_are_kept() {
    let mut bee = Bee::booting(Model::Disk56k, 1, disk(Format::Ds40, &[]));
    bee.paste("dir\r");
    bee.settle();
    assert!(bee.screen().ends_with("A>dir\nNO FILE\nA>"), "{}", bee.screen());
}

#[test]
fn a_warm_boot_keeps_the_text_even_of_a_program_with_glyphs_and_a_cursor_of_its_own() {
    let mut bee = Bee::with(&[]);
    bee.show(b"\x1b)inverse");
    let before = bee.screen();
    bee.poke(0xF800 + 16 * u16::from(b'i'), &[0x55]);
    bee.machine.write_port(0x0C, 15);
    bee.machine.write_port(0x0D, 0);
    bee.warm_boot();
    assert_eq!(bee.screen(), format!("{before}\nA>"));
}

#[test]
fn a_warm_boot_loads_the_6545_from_the_table_after_the_type_byte() {
    const DISPLAYED_ROWS: u16 = 0xD634 + 6;
    let mut bee = Bee::with(&[]);
    assert_eq!(bee.bytes(0xD633_u16, 3), [1, 0x6B, 80]);
    bee.poke(DISPLAYED_ROWS, &[20]);
    bee.warm_boot();
    assert_eq!(bee.machine.screen_text().lines().count(), 20);
    assert!(bee.screen().ends_with("A>\nA>"));
}

#[test]
fn a_warm_boot_undoes_whatever_a_game_did() {
    for video in [Video::Monochrome, Video::Colour, Video::Premium] {
        let mut config = Config::new(Model::Disk56k);
        config.video = video;
        let mut bee = Bee::switched_on(config, 2);
        bee.insert(Drive::A, disk(Format::Ss80, &[("here", b"")]));
        bee.settle();
        let mut tidy = bee.clone();
        tidy.enter("\r");

        bee.poke(3, &vec![0x76; 0xC800 - 3]);
        bee.poke(RESET_MARK, &[0x55, 0xAA, 0x76, 0x76]);
        bee.poke(0xF000, &[0x99; 0x1000]);
        for register in 0..16 {
            bee.machine.write_port(0x0C, register);
            bee.machine.write_port(0x0D, register * 7);
        }
        // Port B is left waiting for the mask of its inputs.
        for (port, value) in [(0x08, 0x4E), (0x0B, 1), (0x1C, 0x93), (0x01, 0x0F), (0x03, 0xCF)] {
            bee.machine.write_port(port, value);
        }
        bee.poke(0xF800, &[0x99; 0x800]);
        bee.set(Key::SPACE, true);
        bee.warm_boot();
        bee.set(Key::SPACE, false);

        assert_eq!(bee.screen(), "\nA>");
        assert_eq!(bee.bytes(0, 8), tidy.bytes(0, 8));
        assert_eq!(bee.bytes(0xF800, 0x800), tidy.bytes(0xF800, 0x800));
        assert_eq!(bee.machine.frame_length(), tidy.machine.frame_length());
        assert_eq!(bee.enter("dir\r"), "dir\nA: HERE\nA>");
        if video != Video::Monochrome {
            bee.machine.write_port(0x08, 0x40);
            assert_eq!(bee.bytes(0xF800, 0x800), [0x0F; 0x800]);
        }
    }
}

#[test]
fn a_lost_ccp_is_read_from_a_system_disk_only() {
    let mut bee = Bee::with(&[]);
    bee.insert(Drive::A, Format::Ds40.blank_disk());
    assert_eq!(bee.enter("\x03"), "^C\nA>");
    bee.poke(0xC100, &[0x76; 4]);
    bee.warm_boot();
    assert!(bee.screen().ends_with("Put the system disk in drive A, and press a key."));
    bee.insert(Drive::A, disk(Format::Ss80, &[]));
    assert_eq!(bee.enter(" "), "\nA>");
}

#[test]
fn reset_goes_where_a_program_asks_unless_esc_is_held() {
    let mut bee = Bee::with(&[]);
    bee.poke(RESET_MARK, &[0x55, 0xAA, 0x00, 0x01]);
    bee.machine.reset();
    bee.run_to(TPA);
    bee.set(Key::ESC, true);
    bee.machine.reset();
    bee.settle();
    assert!(bee.screen().ends_with("\n\nA>"));
}

#[test]
fn a_program_may_go_deep_on_the_stack_that_it_is_given() {
    // ld b,200 : push bc : push bc : djnz $-2 : halt
    let mut bee = Bee::with(&[("deep.com", &[0x06, 200, 0xC5, 0xC5, 0x10, 0xFC, 0x76])]);
    bee.paste("deep\r");
    bee.run_to(TPA);
    let system =
        |bee: &Bee| bee.bytes(0xC000, ("bdos_variables_end".resolve(&CPM) - 0xC000).into());
    let before = system(&bee);
    bee.run_to(TPA + 6);
    assert!(system(&bee) == before);
}

#[test]
fn a_call_to_what_is_not_there_is_named_and_the_prompt_returns() {
    for (program, message) in [
        (&[0xCD, 0x5A, 0xE0][..], "called E05AH, which this boot ROM lacks"),
        (&[0xCD, 0xE0, 0xEF], "called EFE0H"),
        (&[0x00, 0xEF], "used RST 28H at 0101H. It needs the BIOS of a later model."),
        (&[0xFF], "went astray at 0100H."),
    ] {
        let screen = Bee::with(&[("x.com", program)]).enter("x\r");
        assert!(screen.contains(message) && screen.ends_with("\nA>"), "{screen}");
    }
}
