use std::path::Path;

use super::*;
use crate::coach::{Area, MarkerKind};
use crate::host::memory::MemoryHost;
use crate::launch;
use crate::play::rig::Rig;
use crate::play::{ALT, Event, HostKey};
use crate::script::{Replay, ReplayWriter, Run};

const GAMES: [&str; 6] =
    ["flip", "super-flip", "flat-cube", "hampsons-plane", "brev", "hidden-path"];
const HARDEST: &str = "..O./.OO./O..O/..O.";
const BLANK_CORNER: Spot = Spot { x: 500, y: 2 };

impl Rig {
    /// Clicks past the instructions, and any level or menu.
    fn at_board(words: &str) -> Self {
        let mut rig = Self::new(words);
        rig.click_to_board();
        rig
    }

    fn click_to_board(&mut self) {
        for _ in 0..30 {
            if self.player.standing().is_some_and(|standing| !standing.is_won) {
                return;
            }
            self.player.take(Event::Click(BLANK_CORNER));
            self.wait(0.8);
        }
        panic!("no board came:\n{}", self.screen());
    }

    fn standing(&self) -> Standing {
        self.player.standing().unwrap_or_else(|| panic!("no game:\n{}", self.screen()))
    }

    fn marked(&self, kind: MarkerKind) -> Option<Area> {
        self.player.markers().into_iter().find(|it| it.kind == kind).map(|it| it.area)
    }

    fn click(&mut self, x: usize, y: usize) {
        self.player.take(Event::Click(Spot { x, y }));
    }

    fn click_flip(&mut self, square: usize) {
        self.click(60 + square % 4 * 120, 30 + square / 4 * 56);
    }

    fn aid(&mut self, aid: Aid) {
        self.player.perform(Action::Aid(aid));
        self.wait(0.1);
        assert_eq!(self.player.trouble(), None);
    }

    fn follow_hint(&mut self) {
        self.aid(Aid::Hint);
        let (area, moves) = (self.marked(MarkerKind::Hint).unwrap(), self.standing().moves);
        self.click(area.left + area.width / 2, area.top + area.height / 2);
        assert_eq!((self.standing().moves, self.marked(MarkerKind::Hint)), (moves + 1, None));
    }

    fn win(&mut self) {
        while !self.standing().is_won {
            self.follow_hint();
        }
    }

    fn ctrl(&mut self, cap: char) {
        let keys = [HostKey::LeftCtrl, HostKey::Cap(cap)];
        keys.into_iter().for_each(|key| _ = self.player.take(Event::Down(key, None)));
        keys.into_iter().for_each(|key| _ = self.player.take(Event::Up(key)));
        self.wait(0.3);
    }

    /// Hidden Path's message about its last guess is not drawn again.
    fn picture(&mut self) -> Vec<Vec<flipbee_core::Octet>> {
        self.wait(0.7);
        let frame = self.player.frame();
        let is_message = |y: &usize| self.player.title() == "Hidden Path" && y / 11 == 20;
        (0..frame.height()).filter(|y| !is_message(y)).map(|y| frame.line(y).to_vec()).collect()
    }

    fn records(&self) -> String {
        self.host.read_text(Path::new("data/records.txt")).unwrap()
    }
}

#[test]
fn each_game_is_won_in_par_by_clicks_on_its_hints() {
    for game in GAMES {
        let mut rig = Rig::at_board(game);
        let Standing { par, hint: None, is_aided: false, .. } = rig.standing() else { panic!() };
        let par = par.expect(game);
        assert_eq!(rig.player.markers(), [], "{game}");
        rig.win();
        rig.wait(1.0);
        let moves = rig.standing().moves;
        assert!(moves == par.moves || !par.is_proved && moves < par.moves, "{game}");
        assert!(rig.screen().contains(&format!("Solved in {moves} ")), "{game}");
        assert!(rig.records().ends_with(&format!("\n{game} {moves} {} aided\n", par.moves)));
        rig.click_to_board();
        assert_eq!((rig.standing().moves, rig.standing().is_aided), (0, false), "{game}");
    }
}

#[test]
fn each_variation_of_super_flip_takes_clicks_and_undo() {
    for variation in 1..12 {
        let mut rig = Rig::new("super-flip");
        rig.press(HostKey::Enter);
        rig.enter(&"s".repeat(variation));
        rig.wait(2.0);
        let dealt = rig.picture();
        rig.win();
        rig.aid(Aid::Undo);
        rig.win();
        rig.aid(Aid::SameDeal);
        assert!(rig.picture() == dealt, "variation {variation}");
    }
}

#[test]
fn a_click_on_another_cursor_selects_it() {
    let mut rig = Rig::new("super-flip");
    rig.press(HostKey::Enter);
    rig.enter("sssss");
    rig.wait(1.0);
    assert!(rig.screen().contains("Cursors:3"), "{}", rig.screen());
    let address = rig.player.session().symbols.iter().find(|it| it.0 == "selected_cursor");
    let address = address.unwrap().1;
    // Cursor A goes two squares right, and leaves B and C in the corner.
    for (x, selected) in [(180, 0), (280, 0), (80, 1), (280, 0)] {
        rig.click(x, 40);
        rig.wait(0.3);
        assert_eq!(rig.player.session().machine().peek(address), selected, "{x}");
    }
    assert_eq!(rig.standing().moves, 2);
}

#[test]
fn a_key_with_alt_is_obeyed_while_the_coach_plays_and_a_plain_key_only_stops_it() {
    let mut rig = Rig::at_board("flip");
    rig.player.perform(Action::Demonstrate);
    rig.player.take(Event::Down(ALT.0, None));
    assert_eq!(rig.player.take(Event::Down(HostKey::Cap('q'), None)), Some(Action::Quit));
    [HostKey::Cap('q'), ALT.0].into_iter().for_each(|key| _ = rig.player.take(Event::Up(key)));
    rig.press(HostKey::Down);
    rig.wait(2.0);
    assert_eq!(rig.standing().moves, 0);
}

#[test]
fn undo_and_redo_bring_back_each_picture_even_from_a_win() {
    for game in GAMES {
        let mut rig = Rig::at_board(game);
        let mut pictures = Vec::new();
        while !rig.standing().is_won {
            pictures.push(rig.picture());
            rig.follow_hint();
        }
        let won = rig.picture();
        for (moves, picture) in pictures.iter().enumerate().rev() {
            rig.ctrl('z');
            assert!(rig.picture() == *picture, "{game} at {moves}:\n{}", rig.screen());
        }
        rig.ctrl('z');
        assert_eq!((rig.standing().moves, rig.notice()), (0, "There is no move to undo".into()));
        for picture in pictures[1..].iter().chain([&won]) {
            rig.ctrl('y');
            assert!(rig.picture() == *picture, "{game}:\n{}", rig.screen());
        }
        assert_eq!(rig.records().lines().count(), 2, "{game} was won once");
    }
}

#[test]
fn moves_typed_in_a_rush_are_undone_one_by_one_and_a_new_one_ends_redo() {
    let mut rig = Rig::at_board(&format!("flip --board {HARDEST}"));
    "ssszzzaaaw".chars().for_each(|key| _ = rig.player.take(Event::Character(key)));
    for moves in (1..10).rev() {
        rig.ctrl('z');
        assert_eq!(rig.standing().moves, moves);
    }
    rig.press(HostKey::Down);
    assert!(!rig.player.allows(Action::Aid(Aid::Redo)));
}

#[test]
fn a_game_that_was_given_up_is_dealt_again_or_anew_on_the_slowest_model() {
    for game in GAMES {
        let mut rig = Rig::new(&format!("{game} --model pre-ic --ram 16"));
        rig.aid(Aid::NewDeal);
        let dealt = rig.picture();
        rig.follow_hint();
        let first_move = rig.picture();
        rig.press(HostKey::Escape);
        rig.aid(Aid::SameDeal);
        assert!(rig.picture() == dealt && rig.standing().is_aided, "{game}");
        rig.aid(Aid::Redo);
        assert!(rig.picture() == first_move, "{game}");
        rig.aid(Aid::NewDeal);
        assert_eq!((rig.standing().moves, rig.standing().is_aided), (0, false), "{game}");
        assert!(!rig.player.allows(Action::Aid(Aid::Redo)), "{game}");
    }
}

#[test]
fn a_new_deal_keeps_the_level() {
    let mut rig = Rig::new("hampsons-plane");
    rig.press(HostKey::Enter);
    rig.enter("12");
    rig.wait(1.0);
    rig.aid(Aid::NewDeal);
    assert!(rig.screen().contains("Level:12"), "{}", rig.screen());
}

#[test]
fn a_recording_holds_every_aid() {
    for game in GAMES {
        let mut rig = Rig::unstarted(MemoryHost::default().host(), game);
        let (host, path) = (rig.host.clone(), Path::new("aids.replay"));
        let writer = ReplayWriter::start(
            &host,
            &mut rig.player.run.session,
            path,
            Some(launch::Rerun::BuiltIn(game.into())),
        );
        rig.player.run.replay_writer = Some(writer.unwrap());
        rig.wait(1.0);
        rig.click_to_board();
        rig.win();
        [Aid::Undo, Aid::Redo, Aid::SameDeal, Aid::NewDeal].into_iter().for_each(|it| rig.aid(it));
        rig.follow_hint();
        rig.player.finish(Ok(())).unwrap();

        let text = host.read_text(path).unwrap();
        assert!(
            text.contains("poke") && text.contains("expect checksum") && !text.contains("state")
        );
        let steps = Replay::read(&host, path).unwrap().steps;
        let session = launch::start(&host, &Rig::options(game), 1).unwrap().session;
        let script = steps.parse(&host, &session.symbols).unwrap();
        Run::new(&host, session, Some(script)).complete().expect(game);
    }
}

#[test]
fn flip_marks_the_way_back_and_refuses_it_however_it_was_loaded() {
    for via in ["direct", "tape", "disk", "pak"] {
        let mut rig = Rig::at_board(&format!("flip --via {via} --board {HARDEST}"));
        assert_eq!(rig.standing().to_string(), "Par 26", "{via}");
        assert_eq!(rig.standing().board.as_deref(), Some(HARDEST));
        rig.click_flip(5);
        assert!(rig.notice().contains("one step"));
        rig.click_flip(1);
        let corner = Area { left: 8, top: 8, width: 112, height: 48 };
        assert_eq!(rig.marked(MarkerKind::Barred), Some(corner));
        rig.click_flip(0);
        assert!(rig.notice().contains("may not go back"));
        for (y, is_pointed) in [(59, false), (60, true)] {
            rig.player.take(Event::Point(Some(Spot { x: 180, y })));
            assert_eq!(rig.marked(MarkerKind::Pointed).is_some(), is_pointed);
        }
        assert_eq!(rig.standing().moves, 1);
    }
}

#[test]
fn wins_are_set_against_par_and_aided_ones_are_counted_apart() {
    let mut rig = Rig::new("brev");
    let mut play = |board, squares: &[usize], action| {
        rig.player.deal_flip(board).unwrap();
        rig.wait(0.7);
        Option::into_iter(action).for_each(|action| rig.player.perform(action));
        rig.wait(0.1);
        squares.iter().for_each(|&square| rig.click_flip(square));
        // The second half of a double click.
        rig.click_flip(squares[squares.len() - 1]);
        rig.standing().to_string()
    };
    assert_eq!(play(".OO./..../..../....", &[1, 2], None), "Won in 2 moves: par");
    let twice_round = [4, 5, 1, 0, 4, 5, 1, 0, 4, 8];
    assert_eq!(play("..../O.../O.../....", &twice_round, None), "Won in 10 moves, 8 over par (2)");
    assert_eq!(play(".O../..../..../....", &[1], Some(Action::Coach)), "Won in 1 move: par");
    let stored =
        "flipbee records, version 1\nflip 2 2 unaided\nflip 10 2 unaided\nflip 1 1 aided\n";
    assert_eq!(rig.records(), stored);
    let table = Vec::from_iter(rig.player.records().unwrap().iter().map(Tally::cells));
    assert_eq!(table, [["Flip", "2", "1", "2", "4.0"], ["Flip, with aids", "1", "1", "1", "0.0"]]);
}

#[test]
fn records_that_cannot_be_understood_are_left_alone() {
    for (text, cause) in [
        ("flipbee records, version 2\n", "does not start with"),
        ("flipbee records, version 1\r\n\r\nflip 3 x aided\r\n", "records.txt:3: the moves"),
    ] {
        let mut rig = Rig::new("flip");
        rig.write("data/records.txt", text);
        rig.player.deal_flip("1").unwrap();
        rig.win();
        assert!(rig.notice().contains(cause), "{}", rig.notice());
        assert_eq!(rig.host.read(Path::new("data/records.txt")).unwrap(), text.as_bytes());
    }
}

#[test]
fn a_rewind_counts_as_an_aid() {
    let mut rig = Rig::at_board("flip");
    rig.wait(6.0);
    rig.click_flip(1);
    rig.player.perform(Action::Rewind);
    rig.wait(0.3);
    assert_eq!((rig.standing().moves, rig.standing().is_aided), (0, true));
}

#[test]
fn a_deal_is_chosen_by_par_and_is_copied_and_pasted() {
    let mut rig = Rig::at_board("flip --par 23");
    assert_eq!(rig.standing().to_string(), "Par 23");
    rig.player.perform(Action::CopyDeal);
    let [Request::WriteClipboard(copied)] = &rig.player.take_requests()[..] else { panic!() };
    rig.player.perform(Action::FlipWithPar(5));
    rig.wait(0.1);
    assert_eq!(rig.standing().to_string(), "Par 5");
    rig.player.paste(&format!("{copied}\n"));
    assert_eq!(rig.standing().board.as_ref(), Some(copied));
    for (text, cause) in [("27", "1 to 26"), ("OO/OO", "not 4"), ("OOOO/OOOO/OOOO/OOOO", "won")] {
        assert!(rig.player.deal_flip(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_click_on_an_offer_presses_its_key_and_then_ctrl_z_is_the_machines() {
    let mut rig = Rig::at_board("flip --via pak");
    rig.press(HostKey::Escape);
    rig.click(57 * 8, 28 * 8 + 4);
    rig.wait(2.0);
    assert!(!rig.player.run.coach.sees_game(), "{}", rig.screen());
    rig.player.take(Event::Down(HostKey::LeftCtrl, None));
    assert_eq!(rig.player.take(Event::Down(HostKey::Cap('z'), None)), None);
}

#[test]
fn a_gamepad_moves_once_in_flip_whether_its_joystick_is_off_or_on() {
    use flipbee_core::Stick;
    let mut rig = Rig::at_board("flip");
    for (moves, way) in [(1, Stick::Right), (2, Stick::Down)] {
        for is_closed in [true, false] {
            rig.player.take(Event::Pad(crate::play::Switch::Stick(way), is_closed));
        }
        rig.wait(0.5);
        assert_eq!(rig.standing().moves, moves);
        rig.player.take(Event::Character('j'));
        rig.wait(0.5);
    }
}
