//! Host events in, and out what a program that looks at the matrix once a frame would read.

use flipbee_core::{Keystroke, Stick};

use super::*;
use crate::live::{Edge, Input};
use crate::play::action::Action;
use crate::play::table::{MENUS, commands_in};
use Event::{Character, Down, FocusLost, Pad, Up};

const FRAME_MS: u32 = 20;

#[derive(Default)]
struct Rig {
    keyboard: Keyboard,
    milliseconds: u32,
    matrix: Vec<Key>,
    most_keys_down: usize,
    edges: Vec<(u32, Input)>,
    /// Like BASIC, the program stays with a key until its release.
    current: Option<Key>,
    read: Vec<Keystroke>,
}

impl Rig {
    fn send(&mut self, events: &[Event], then_wait_ms: u32) -> Vec<Action> {
        let hotkeys = self.take(events, Hearing::Machine);
        (0..then_wait_ms).for_each(|_| self.step());
        hotkeys
    }

    fn take(&mut self, events: &[Event], hearing: Hearing) -> Vec<Action> {
        let take = |&event: &Event| {
            let action = Action::on(self.keyboard.take(event, hearing)?);
            if action.is_none() {
                self.keyboard.press(event, hearing);
            }
            action
        };
        events.iter().filter_map(take).collect()
    }

    fn step(&mut self) {
        for input in self.keyboard.queue.due() {
            self.edges.push((self.milliseconds, input));
            match input {
                Input::Key(key, Edge::Down) => self.matrix.push(key),
                Input::Key(key, Edge::Up) => self.matrix.retain(|&down| down != key),
                _ => {}
            }
        }
        self.most_keys_down = self.most_keys_down.max(self.matrix.len());
        self.keyboard.queue.pass(Duration::from_millis(1));
        self.milliseconds += 1;
        if self.milliseconds.is_multiple_of(FRAME_MS) {
            self.scan();
        }
    }

    fn scan(&mut self) {
        if self.current.is_some_and(|key| self.matrix.contains(&key)) {
            return;
        }
        let keys = self.matrix.iter().copied().filter(|&key| key != Key::SHIFT && key != Key::CTRL);
        self.current = keys.max_by_key(|key| key.index());
        let (shift, ctrl) = (self.matrix.contains(&Key::SHIFT), self.matrix.contains(&Key::CTRL));
        self.read.extend(self.current.map(|key| Keystroke { key, shift, ctrl }));
    }

    #[track_caller]
    fn expect(mut self, text: &str) {
        self.send(&[], 20_000);
        let wanted: Vec<_> = text.chars().map(|c| Keystroke::for_char(c).unwrap()).collect();
        assert_eq!(self.read, wanted);
        assert_eq!(self.matrix, []);
    }
}

fn key(character: char) -> Key {
    Keystroke::for_char(character).unwrap().key
}

fn tap(key: HostKey, character: char) -> [Event; 2] {
    [Down(key, Some(character)), Up(key)]
}

#[test]
fn losing_focus_with_shift_and_a_held_empties_the_matrix() {
    let mut rig = Rig::default();
    rig.send(&[Down(HostKey::LeftShift, None), Down(HostKey::Cap('a'), Some('A'))], 500);
    assert_eq!(rig.matrix, [Key::SHIFT, key('a')]);
    rig.send(&[FocusLost], 10);
    assert_eq!(rig.matrix, []);
    rig.send(&tap(HostKey::Cap('a'), 'a'), 0);
    rig.expect("Aa");
}

#[test]
fn instant_taps_of_one_key_are_held_and_spaced() {
    let mut rig = Rig::default();
    rig.send(&[tap(HostKey::Cap('l'), 'l'), tap(HostKey::Cap('l'), 'l')].concat(), 500);
    assert_eq!(rig.edges.iter().map(|&(time, _)| time).collect::<Vec<_>>(), [0, 40, 80, 120]);
    rig.expect("ll");
}

#[test]
fn rollover_at_any_speed_keeps_its_order() {
    let keys = [
        (HostKey::Cap('a'), 'a'),
        (HostKey::Cap('b'), 'b'),
        (HostKey::Cap('i'), 'i'),
        (HostKey::Cap('c'), 'c'),
    ];
    for (overlap, slowest_ms) in [(1, 200), (2, 70)] {
        for gap_ms in (0..=slowest_ms).step_by(5) {
            let mut rig = Rig::default();
            for index in 0..keys.len() + overlap {
                if let Some(&(key, character)) = keys.get(index) {
                    rig.send(&[Down(key, Some(character))], gap_ms / 4);
                }
                let released = index.checked_sub(overlap).map(|earlier| Up(keys[earlier].0));
                rig.send(released.as_slice(), gap_ms * 3 / 4);
            }
            rig.expect("abic");
        }
    }
}

#[test]
fn every_character_arrives_whichever_shift_the_host_needed() {
    let text: String = (' '..='~').collect();
    for (shifted, named) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut rig = Rig::default();
        for character in text.chars() {
            let shift = shifted && character != ' ';
            rig.send(shift.then_some(Down(HostKey::LeftShift, None)).as_slice(), 0);
            let events = tap(HostKey::Cap('q'), character);
            let nameless = [Character(character)];
            rig.send(if named { &events } else { &nameless }, 7);
            rig.send(&[Up(HostKey::LeftShift)], 7);
        }
        rig.expect(&text);
    }
}

#[test]
fn control_letters_arrive_with_or_without_a_character() {
    let mut rig = Rig::default();
    rig.send(&[Down(HostKey::LeftCtrl, None)], 0);
    rig.send(&tap(HostKey::Cap('a'), '\x01'), 0);
    rig.send(&[Down(HostKey::Cap('x'), None), Up(HostKey::Cap('x')), Up(HostKey::LeftCtrl)], 0);
    rig.expect("\x01\x18");
}

#[test]
fn return_arrives_once_with_or_without_a_character() {
    let mut rig = Rig::default();
    rig.send(&tap(HostKey::Enter, '\r'), 0);
    rig.send(&[Down(HostKey::Enter, None), Up(HostKey::Enter)], 0);
    rig.expect("\r\r");
}

#[test]
fn held_keys_stay_down_together_through_the_hosts_repeats() {
    let mut rig = Rig::default();
    rig.send(&[Down(HostKey::Cap('z'), Some('z'))], 0);
    for _ in 0..30 {
        rig.send(&[Down(HostKey::Cap(' '), Some(' '))], 33);
    }
    rig.send(&[Down(HostKey::LeftShift, None)], 100);
    assert_eq!(rig.matrix, [key('z'), Key::SPACE, Key::SHIFT]);
    assert_eq!(rig.edges.len(), 3);
}

#[test]
fn three_held_keys_never_close_a_fourth() {
    let mut rig = Rig::default();
    for (key, character) in
        [(HostKey::Cap('a'), 'a'), (HostKey::Cap('b'), 'b'), (HostKey::Cap('i'), 'i')]
    {
        rig.send(&[Down(key, Some(character))], 300);
    }
    assert_eq!(rig.matrix, [key('b'), key('i')]);
    assert_eq!(rig.most_keys_down, 2);
}

#[test]
fn a_held_key_with_no_name_stops_soon_after_its_release() {
    let mut rig = Rig::default();
    rig.send(&[Character('#')], 500);
    for _ in 0..300 {
        rig.send(&[Character('#')], 33);
    }
    rig.send(&[], 400);
    assert!(!rig.keyboard.queue.is_busy());
}

#[test]
fn a_tap_of_shift_or_the_joystick_is_held_long_enough() {
    for (host, control) in [
        (HostKey::LeftShift, (|edge| Input::Key(Key::SHIFT, edge)) as fn(Edge) -> Input),
        (HostKey::Left, |edge| Input::Stick(Stick::Left, edge)),
        (HostKey::RightCtrl, |edge| Input::Stick(Stick::Fire, edge)),
    ] {
        let mut rig = Rig::default();
        rig.send(&[Down(host, None), Up(host)], 100);
        assert_eq!(rig.edges, [(0, control(Edge::Down)), (40, control(Edge::Up))]);
    }
}

#[test]
fn arrows_can_be_a_programs_keys() {
    let mut rig = Rig::default();
    rig.keyboard.arrows = Arrows::Keys(['w', 'z', 'a', 's'].map(key));
    for arrow in [HostKey::Up, HostKey::Down, HostKey::Left, HostKey::Right] {
        rig.send(&[Down(arrow, None), Up(arrow)], 0);
    }
    rig.keyboard.arrows = Arrows::ControlKeys(['e', 'x', 's', 'd'].map(key));
    rig.send(&[Down(HostKey::Up, None), Up(HostKey::Up)], 0);
    rig.send(&tap(HostKey::Cap('e'), 'e'), 0);
    rig.expect("wzas\x05e");
}

#[test]
fn a_hotkey_acts_once_and_does_not_reach_the_machine() {
    for command in MENUS.iter().flat_map(|(_, entries)| commands_in(entries)) {
        let mut rig = Rig::default();
        let events = match command.hotkey {
            None | Some(Chord::Ctrl(_)) => continue,
            Some(Chord::Plain(key)) => vec![Down(key, None), Down(key, None), Up(key)],
            Some(Chord::Alt(key)) => {
                vec![Down(ALT.0, None), Down(key, None), Up(ALT.0), Down(key, None), Up(key)]
            }
        };
        assert_eq!(rig.send(&events, 200), [command.action]);
        assert_eq!(rig.edges, []);
    }
}

#[test]
fn a_gamepad_tap_shorter_than_a_frame_is_held_long_enough() {
    let mut rig = Rig::default();
    rig.send(&[true, false].map(|closed| Pad(Switch::Stick(Stick::Fire), closed)), 100);
    let fire = |edge| Input::Stick(Stick::Fire, edge);
    assert_eq!(rig.edges, [(0, fire(Edge::Down)), (40, fire(Edge::Up))]);
}

#[test]
fn shift_in_a_menu_does_not_reach_the_machine() {
    let mut rig = Rig::default();
    let shift = HostKey::LeftShift;
    rig.take(
        &[Down(shift, None), Down(HostKey::Cap('a'), None), Up(HostKey::Cap('a')), Up(shift)],
        Hearing::Nobody,
    );
    rig.send(&[], 200);
    assert_eq!(rig.edges, []);
}

#[test]
fn a_paused_machine_gets_releases_but_no_presses() {
    let mut rig = Rig::default();
    rig.send(&[Down(HostKey::Cap('a'), Some('a'))], 100);
    rig.take(&[Up(HostKey::Cap('a')), Character('#')], Hearing::Nobody);
    rig.take(&tap(HostKey::Cap('b'), 'b'), Hearing::Nobody);
    rig.expect("a");
}

#[test]
fn the_desktops_shortcuts_are_left_alone() {
    let mut rig = Rig::default();
    rig.send(&[Down(HostKey::LeftSuper, None)], 0);
    rig.send(&tap(HostKey::Tab, '\t'), 0);
    assert_eq!(rig.send(&[Down(HostKey::Function(4), None)], 0), []);
    rig.expect("");
}
