//! Runs probe.asm in the window, and reads back what it saw.

use crate::desktop::Desktop;
use crate::picture::{Area, BLACK};
use crate::support::printed_bytes;

/// Prints one line when the probe has begun to read the keys, and its log at the end.
const SCRIPT: &str = "
wait 10 frames
print memory 3000h 1
wait text \"DONE\" within 100000 s
print memory 3000h 256
";

// The entries of the probe's log.
const SHIFT: u8 = 0x40;
const CTRL: u8 = 0x80;
pub const STICK: u8 = 60;
const BREAK: u8 = 54;

pub fn start(options: &str) -> Desktop {
    let mut desktop = Desktop::new();
    start_on(&mut desktop, options);
    desktop
}

/// Returns once the probe is reading the keys. Until then they would go to the firmware.
pub fn start_on(desktop: &mut Desktop, options: &str) {
    desktop.start_source(include_str!("probe.asm"), options, SCRIPT);
    desktop.read_line();
}

/// Waits until the probe's lamp shows that some key is down, or that none is.
pub fn see_keys_down(desktop: &Desktop, any: bool) {
    const LAMP: Area = Area { left: 80, top: 52, width: 8, height: 32 };
    desktop.see("the lamp", |screen| (screen.has(BLACK, LAMP) != any).then_some(()));
}

/// Presses and releases a key, and waits until the probe has seen both.
pub fn press(desktop: &Desktop, key: &str) {
    for (edge, is_down) in [("keydown", true), ("keyup", false)] {
        desktop.xdotool(&format!("{edge} {key}"));
        see_keys_down(desktop, is_down);
    }
}

/// Ends the probe and returns its log, having checked that no key is stuck.
pub fn finish(desktop: Desktop) -> Vec<u8> {
    desktop.keys("End");
    log(&desktop)
}

/// As [`finish`], once something else has pressed BREAK.
pub fn log(desktop: &Desktop) -> Vec<u8> {
    let bytes = printed_bytes(&desktop.read_line());
    let log = &bytes[1..=bytes[0].into()];
    let before_break = log.strip_suffix(&[BREAK, 1]);
    before_break.unwrap_or_else(|| panic!("BREAK was not down alone: {log:?}")).to_vec()
}

/// The characters that a log of printable keys stands for, from the legends on the keys.
pub fn text(log: &[u8]) -> String {
    const PLAIN: &[u8] =
        b"@abcdefghijklmnopqrstuvwxyz[\\]^\x7F0123456789:;,-./\x1B\x08\t\n\r\0\x03 ";
    const SHIFTED: &[u8] =
        b"`ABCDEFGHIJKLMNOPQRSTUVWXYZ{|}~_0!\"#$%&'()*+<=>?\x1B\x08\t\n\r\0\x03 ";
    let character = |&entry: &u8| match entry {
        CTRL.. => entry - CTRL,
        SHIFT.. => SHIFTED[usize::from(entry - SHIFT)],
        _ => PLAIN[usize::from(entry)],
    };
    log.iter().map(character).map(char::from).collect()
}
