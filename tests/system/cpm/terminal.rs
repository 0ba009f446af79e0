//! The screen's control codes.

use flipbee_core::Model;
use flipbee_media::disk::Format;

use super::{Bee, banked_disk};

/// The screen after the codes, which start with the cursor on the `e` of `abc`, `def` and `ghi`.
fn screen_after(ready: &Bee, codes: &str) -> String {
    let mut bee = ready.clone();
    bee.show(format!("\x1aabc\r\ndef\r\nghi\x1b=!!{codes}").as_bytes());
    bee.screen()
}

#[test]
fn control_codes_move_the_cursor_and_the_text() {
    let ready = Bee::with(&[]);
    for (codes, expected) in [
        ("*", "abc\nd*f\nghi"),
        ("\x08*", "abc\n*ef\nghi"),
        ("\x0c*", "abc\nde*\nghi"),
        ("\x0b\x0b*", "a*c\ndef\nghi"),
        ("\n\r*", "abc\ndef\n*hi"),
        ("\t*", "abc\ndef     *\nghi"),
        ("\x1e\x08*", "*bc\ndef\nghi"),
        ("\x1a*", "*"),
        ("\x1b**", "*"),
        ("\x1bT", "abc\nd\nghi"),
        ("\x1bt", "abc\nd\nghi"),
        ("\x1bY", "abc\nd"),
        ("\x1bE*", "abc\n*\ndef\nghi"),
        ("\x1bR*", "abc\n*hi"),
        ("\x1bQ", "abc\nd ef\nghi"),
        ("\x1bW", "abc\ndf\nghi"),
        ("\x1b=8 \x1b= p\x1b?\0\x7f*", "abc\nd*f\nghi"),
        ("\x1b=7o*", "def\nghi\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n{79}*"),
        ("\x1b=7o*\x1bE\x1bR\x1b=6o\x1bT", "def\nghi"),
    ] {
        let expected = expected.replace("{79}", &" ".repeat(79));
        assert_eq!(screen_after(&ready, codes), expected, "{codes:?}");
    }
}

#[test]
fn the_banked_system_obeys_the_later_escape_codes() {
    let ready = Bee::banked(Model::Disk128k, banked_disk(Format::Ds40, &[]));
    for (codes, expected) in [
        ("\x1bt", "abc\nd\nghi"),
        ("\x1by", "abc\nd"),
        ("\x1be*", "abc\n*\ndef\nghi"),
        ("\x1br*", "abc\n*hi"),
        ("\x1bQ\x1bW\x1b*", "abc\ndef\nghi"),
        ("\t*", "abc\nd       *\nghi"),
    ] {
        assert_eq!(screen_after(&ready, codes), expected, "{codes:?}");
    }
}

#[test]
fn inverse_text_comes_from_the_pcg() {
    let mut bee = Bee::with(&[]);
    bee.show(b"\x1a\x1b)A\x1b(A");
    assert_eq!(bee.bytes(0xF000, 2), [0xC1, 0x41]);
    let inverse: Vec<u8> = flipbee_roms::FONT[0x800..].iter().map(|dots| !dots).collect();
    assert_eq!(bee.bytes(0xF800, 0x800), inverse);
}

#[test]
fn the_rom_can_change_to_64_columns() {
    let mut bee = Bee::with(&[]);
    bee.call(0xE01E, 0, 0);
    bee.show(&[b'x'; 65]);
    assert_eq!(bee.screen(), format!("{}\nx", "x".repeat(64)));
}
