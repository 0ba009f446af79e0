//! `flipbee export`, of the user's own programs and of the library.

use crate::library::die;
use crate::support::Scratch;

/// It starts after its first byte, so every medium must carry the entry point too.
const GAME: &str = " org 2000h\n halt\ngo: ld hl, 'OK'\n ld (0F3C0h), hl\n jr $\n end go";

fn files(scratch: &Scratch, folder: &str) -> Vec<(String, Vec<u8>)> {
    let read = |name: String| (name.clone(), scratch.read(&format!("{folder}/{name}")));
    scratch.names_in(folder).into_iter().map(read).collect()
}

#[test]
fn a_source_runs_from_each_of_its_media() {
    let scratch = Scratch::with("game.asm", GAME.replace("2000h", "BASE"));
    scratch.flipbee("export game.asm out -D BASE=2000h").success();
    assert_eq!(scratch.names_in("out").len(), 9);
    let shown = "wait text \"KO\"";
    for name in ["game-1200.wav", "game-300.tap", "game.com", "game.rom"] {
        scratch.run(&format!("out/{name}"), shown).success();
    }
    scratch.run("out/game-ss80.dsk", &format!("type \"game\\r\"\n{shown}")).success();
}

#[test]
fn every_form_of_a_program_gives_the_same_media() {
    let scratch = Scratch::with("game.asm", GAME);
    scratch.flipbee("export game.asm wanted").success();
    let wanted = files(&scratch, "wanted");
    for form in ["bee", "com", "hex", "rom", "tap", "wav", "bin"] {
        let name = format!("game.{form}");
        scratch.assemble(&name, GAME);
        let addresses = if form == "bin" { "--load 2000h --entry 2001h" } else { "" };
        scratch.flipbee(&format!("export {name} {form} {addresses}")).success();
        assert!(files(&scratch, form) == wanted, "{form}");
    }
}

#[test]
fn a_basic_program_on_tape_stays_basic() {
    let scratch = Scratch::with("a.bas", "10 PRINT 6*7\n");
    scratch.flipbee("export a.bas .").success();
    scratch.flipbee("export a-300.tap again").success();
    assert_eq!(scratch.read("again/a-300.mwb"), scratch.read("a.mwb"));
}

#[test]
fn a_medium_that_could_not_load_the_program_is_left_out() {
    let scratch = Scratch::new();
    scratch.assemble("cpm.com", " call 5\n ret");
    scratch.flipbee("export cpm.com a").warning(&["no tapes", "no EPROM"]);
    assert_eq!(scratch.names_in("a"), ["cpm-ds40.dsk", "cpm-ss80.dsk", "cpm.bin", "cpm.com"]);
    scratch.assemble("pak.rom", " org 0C000h\n jp $");
    scratch.flipbee("export pak.rom b").warning(&["no tapes", "no .com"]);
    assert_eq!(scratch.names_in("b"), ["pak.bin", "pak.rom"]);

    scratch.write("zero.asm", " ret");
    scratch.flipbee("export zero.asm c").failure(2, &["zero.asm", "org 0900h"]);
    scratch.flipbee("export a/cpm-ds40.dsk c").failure(2, &["disk get"]);
    assert!(!scratch.path("c").exists());
}

#[test]
fn a_file_that_the_source_includes_is_not_replaced() {
    let scratch = Scratch::new();
    scratch.write("game.asm", " org 900h\n ret\n incbin game.bin");
    scratch.write("game.bin", "data");
    scratch.flipbee("export game.asm .").warning(&["game.bin", "left as it is"]);
    assert_eq!(scratch.read_text("game.bin"), "data");
}

#[test]
fn the_library_is_written_out_and_can_be_edited() {
    let scratch = Scratch::new();
    scratch.assemble("built-in.bin", die());
    scratch.flipbee("export library library").success();
    let build = || {
        scratch.flipbee("asm source.asm -I library").success();
        scratch.read("source.bin")
    };
    assert_eq!(build(), scratch.read("built-in.bin"));

    let tiles = scratch.read_text("library/tiles.glyphs").replacen("########", "####....", 1);
    scratch.write("library/tiles.glyphs", &tiles);
    scratch.flipbee("export library library").warning(&["tiles.glyphs differs"]);
    assert_eq!(scratch.read_text("library/tiles.glyphs"), tiles);
    assert_ne!(build(), scratch.read("built-in.bin"));
}
