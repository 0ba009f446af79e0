//! The 8K boot ROM, and our CP/M for the 64K and 128K.

use flipbee_core::{Key, Model, Registers};
use flipbee_media::disk::Format;

use super::bios::{READ, SETSEC, SETTRK};
use super::{BANKED_MODELS, Bee, FCB, TPA, banked_disk, disk, fcb, owners_system};
use crate::bee::ZERO;

const BUFFER: u16 = 0x8000;

impl Bee {
    /// Calls RST 28H, and gives A, whether Z is set, and HL.
    fn extended(&mut self, number: u8, [bc, de, hl]: [u16; 3]) -> (u8, bool, u16) {
        self.change_registers(|r| (r.af, r.hl) = (u16::from(number) << 8, hl));
        let after = self.call(0x0028, bc, de);
        assert_eq!((after.bc, after.de), (bc, de), "call {number}");
        (after.af.to_be_bytes()[0], after.af & ZERO != 0, after.hl)
    }
}

fn at_prompt(model: Model) -> Bee {
    Bee::banked(model, banked_disk(Format::Ds40, &[]))
}

#[test]
fn every_kind_of_system_boots_on_each_model_from_each_format() {
    for model in BANKED_MODELS {
        for &format in Format::ALL {
            let second_track = if format == Format::Ss80 { 1 } else { 79 };
            for (system, prompt) in [
                (owners_system(format, second_track, true), "An owner's system>"),
                (owners_system(format, second_track, false), "An owner's system>"),
                (disk(format, &[]), "A>"),
                (banked_disk(format, &[]), "A>"),
            ] {
                let mut bee = Bee::booting(model, 1, system);
                bee.wait_for(prompt, 1500);
            }
        }
    }
}

#[test]
fn the_banked_system_refuses_a_56k() {
    let mut bee = Bee::booting(Model::Disk56k, 0, banked_disk(Format::Ds40, &[]));
    bee.wait_for("needs a 64K or 128K model", 1500);
}

#[test]
fn keys_typed_from_power_on_are_kept() {
    let mut bee = Bee::booting(Model::Disk64k, 0, banked_disk(Format::Ss80, &[]));
    bee.paste("dir\r");
    bee.wait_for("NO FILE", 5000);
    bee.assert_shows("A>dir ");
}

#[test]
fn reset_goes_where_a_program_under_the_56k_system_asks_and_spares_its_memory() {
    let mut bee = Bee::booting(Model::Disk64k, 0, disk(Format::Ss80, &[]));
    bee.settle();
    bee.poke(0xDF7B_u16, &[0x55, 0xAA, 0x00, 0x01]);
    let before = bee.clone();
    bee.machine.reset();
    bee.run_to(TPA);
    bee.assert_unchanged(&before, TPA..0xDF00);
}

#[test]
fn a_program_may_fill_memory_up_to_d900h_and_the_ccp_comes_back() {
    for model in BANKED_MODELS {
        // jp 0
        let mut program = [0xC3, 0, 0].to_vec();
        program.extend((3..0xD800).map(|at| (at % 251) as u8));
        let mut bee = Bee::banked(model, banked_disk(Format::Ds82, &[("big.com", &program)]));
        bee.paste("big\r");
        bee.run_to(TPA);
        assert!(bee.bytes(TPA, program.len()) == program);
        assert_eq!((bee.word(6_u16), bee.word(1_u16), bee.byte(0xE733_u16)), (0xD906, 0xE703, 7));
        bee.settle();
        assert_eq!(bee.enter("dir\r"), "dir\nA: BIG      COM\nA>");
    }
}

#[test]
fn a_record_may_be_read_to_the_screen_or_to_where_the_window_moves() {
    let mut bee = Bee::banked(Model::Disk64k, banked_disk(Format::Ds40, &[("x", &[b'#'; 256])]));
    bee.open("X          ");
    for dma in [0xF000, BUFFER] {
        bee.bdos(26, dma);
        bee.bdos(20, FCB);
        assert_eq!(bee.bytes(dma, 128), [b'#'; 128]);
    }
    bee.assert_shows(&"#".repeat(80));
}

#[test]
fn the_ram_disk_holds_62k_and_outlives_reset() {
    let mut bee = at_prompt(Model::Disk128k);
    assert_eq!(bee.enter("dir m:\r"), "dir m:\nNO FILE\nA>");
    let data: Vec<u8> = (0..124 * 256).map(|at| (at % 253) as u8).collect();
    bee.poke(TPA, &data);
    assert!(!bee.enter("save 124 m:one\r").contains("NO SPACE"));
    bee.poke(TPA, &vec![0x76; data.len()]);
    assert!(!bee.enter("save 120 m:two\r").contains("NO SPACE"));
    assert!(bee.enter("save 1 m:three\r").contains("NO SPACE"));

    bee.machine.reset();
    bee.settle();
    bee.poke(FCB, &fcb(13, "ONE        "));
    bee.bdos(15, FCB);
    bee.bdos(26, BUFFER);
    for record in data.chunks(128) {
        assert_eq!((bee.bdos(20, FCB), bee.bytes(BUFFER, 128)), (0, record.to_vec()));
    }
    assert!(at_prompt(Model::Disk64k).enter("dir m:\r").ends_with("Bdos Err On M: Select"));
}

#[test]
fn the_extended_calls_describe_the_machine() {
    for (model, has_ram_disk) in [(Model::Disk64k, 0), (Model::Disk128k, 1)] {
        let mut bee = at_prompt(model);
        assert_eq!([2, 8, 3].map(|call| bee.extended(call, [0; 3]).0), [2, 2, has_ram_disk]);
        assert_eq!((bee.extended(4, [0; 3]).2, bee.machine.registers().i), (0xE8E0, 0xE8));
        for call in [11, 18, 24, 25, 28, 255] {
            assert_eq!(bee.extended(call, [1, 2, 3]), (0xFF, false, 3), "{call}");
        }
    }
}

#[test]
fn call_15_tests_one_key() {
    let mut bee = at_prompt(Model::Disk128k);
    bee.set(Key::SPACE, true);
    assert_eq!([55, 54, 64 + 55].map(|key| bee.extended(15, [key, 0, 0]).1), [true, false, false]);
}

#[test]
fn commands_left_in_the_buffer_of_call_5_are_obeyed() {
    let mut bee = at_prompt(Model::Disk64k);
    let (.., buffer) = bee.extended(5, [0; 3]);
    assert_eq!((bee.word(buffer - 4), bee.byte(buffer - 2)), (buffer, 128));
    bee.poke(buffer, b"SAVE 1 X;DIR;NONE;DIR\0");
    bee.warm_boot();
    let screen = bee.screen();
    assert!(screen.ends_with("A>SAVE 1 X\nA>DIR\nA: X\nA>NONE\nNONE?\n\nA>"), "{screen}");
}

#[test]
fn a_disk_error_can_be_hidden_and_asked_about() {
    let mut bee = at_prompt(Model::Disk64k);
    bee.bios(SETSEC, 0);
    for (shown, track, answer, has_worked) in
        [(0xFF, 90, 1, false), (0, 90, 0, false), (0, 2, 0, true)]
    {
        bee.extended(13, [shown, 0, 0]);
        bee.bios(SETTRK, track);
        let Registers { af, .. } = bee.bios(READ, 0);
        assert_eq!((af >> 8, bee.extended(14, [0; 3]).1), (answer, has_worked));
    }
}

#[test]
fn the_strings_of_the_function_keys_are_kept_if_they_fit() {
    let mut bee = at_prompt(Model::Disk64k);
    let strings = [&b"\x03DIR"[..], &[0; 10], b"\x01X"].concat();
    bee.poke(BUFFER, &strings);
    assert!(bee.extended(16, [0, 0, BUFFER]).1);
    bee.poke(BUFFER, &[200; 0x1000]);
    assert!(!bee.extended(16, [0, 0, BUFFER]).1);
    assert_eq!(bee.extended(17, [0, 0, BUFFER]).2, 254);
    assert_eq!(bee.bytes(BUFFER, strings.len() + 1), [&strings[..], &[200]].concat());
}

#[test]
fn the_cursor_can_be_hidden_and_shown() {
    const CURSOR_STYLE: u16 = 0xE734 + 10;
    let mut bee = at_prompt(Model::Disk128k);
    bee.poke(CURSOR_STYLE, &[0]);
    bee.warm_boot();
    let shown = bee.machine.still_frame();
    bee.show(b"\x1b{");
    assert!(bee.machine.still_frame() != shown);
    bee.show(b"\x1b}");
    assert!(bee.machine.still_frame() == shown);
}
