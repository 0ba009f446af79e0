//! ROM sets as their owners have them.

use crate::support::Scratch;

const AT_PROMPT: &str = "wait text \">\" within 3 s";

/// A ROM at 8000H with a jump table, and then `code`.
fn rom(scratch: &Scratch, name: &str, code: &str, size: &str) {
    let source =
        format!(" org 8000h\n rept 16\n jp start\n endm\nstart:\n{code}\n ds {size} - ($ - 8000h)");
    scratch.assemble(name, &source);
}

/// An option for each part of the ROM at 8000H.
fn in_parts(parts: &[&str]) -> String {
    parts.iter().map(|part| format!(" --rom basic={part}")).collect()
}

#[test]
fn a_premiums_larger_chip_holds_both_banks() {
    let scratch = Scratch::new();
    rom(&scratch, "a.bin", " jr $\n ds 0A000h - $\n db 11h", "4000h");
    scratch.write("b.bin", [0x22; 0x2000]);
    for parts in [["a.bin", "b.bin"], ["b.bin", "a.bin"]] {
        let words = format!("monitor --model premium{}", in_parts(&parts));
        scratch.run(&words, "expect memory 0A000h 22h").success();
    }
    scratch
        .run("monitor --rom basic=a.bin --rom basic=b.bin", "")
        .warning(&["only --model premium"]);
}

#[test]
fn parts_in_any_order_are_put_right_and_a_wrongly_joined_image_gets_a_note() {
    let scratch = Scratch::after("export basic .");
    let image = scratch.read("basic.rom");
    image
        .chunks(0x1000)
        .zip(["a", "b", "c", "d"])
        .for_each(|(part, name)| scratch.write(name, part));
    let script = format!("{AT_PROMPT}\ntype \"print sqr(49)\\r\"\nwait text \"7.\"");
    for parts in [["d", "c", "b", "a"], ["b", "a", "d", "c"], ["a", "c", "d", "b"]] {
        let outcome = scratch.run(&format!("monitor{}", in_parts(&parts)), &script);
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{parts:?}");
    }
    scratch.write("swapped", [&image[0x2000..], &image[..0x2000]].concat());
    scratch.run("monitor --rom basic=swapped", "").warning(&["ROM in swapped cannot start"]);
    scratch.write("blank", [0x76; 0x4000]);
    scratch.run("monitor --rom basic=blank", "").warning(&["ROM in blank shows nothing"]);
}

#[test]
fn a_rom_that_goes_to_its_menu_does_not_start_one_of_our_games() {
    let scratch = Scratch::new();
    let code = " ld a, 5\n out (0Ah), a\n ld a, (0C000h)\n cp 0C3h\n jp z, 0C000h\n \
                ld a, '>'\n ld (0F000h), a\n jr $";
    rom(&scratch, "pc85.bin", code, "4000h");
    let outcome = scratch.run("monitor --rom basic=pc85.bin", AT_PROMPT);
    outcome.warning(&["starts PAK 5 by itself, so Hidden Path is left out"]);
}

#[test]
fn a_pak_that_selects_its_own_socket_finds_itself() {
    let scratch = Scratch::new();
    let source = " org 0C000h\n jp start\nstart: ld a, 2\n out (0Ah), a\n \
                  ld hl, 'KO'\n ld (0F000h), hl\n jr $";
    scratch.assemble("own.rom", source);
    scratch.run("own.rom", "wait text \"OK\" within 1 s").success();
    let outcome =
        scratch.run("monitor --pak 0=own.rom", &format!("{AT_PROMPT}\nexpect no text \"PAK 2\""));
    outcome.warning(&["own.rom switches between the PAK sockets"]);
}

#[test]
fn a_boot_rom_of_8k_is_known_for_one() {
    let scratch = Scratch::new();
    rom(&scratch, "bn.rom", " ld a, 4\n out (50h), a", "2000h");
    scratch.run("bn.rom", "").failure(2, &["64K or more", "--rom boot=FILE"]);
    scratch.run("monitor --rom basic=bn.rom", "").failure(2, &["--rom boot=FILE"]);
}
