//! EPROMs.

use flipbee_roms::FLIP;

use super::{SEE_MARK, win_flip, with_marker};
use crate::support::{Scratch, run};

#[test]
fn flips_eprom_is_a_loader_the_image_and_erased_bytes() {
    let rom = Scratch::after("export flip .").read("flip.rom");
    let (loader, rest) = rom.split_at(20);
    assert_eq!((rom.len(), loader[0]), (8192, 0xC3));
    assert!(rest.strip_prefix(FLIP.bytes()).unwrap().iter().all(|&byte| byte == 0xFF));
}

#[test]
fn flip_is_won_from_each_socket() {
    let scratch = Scratch::after("export flip .");
    for socket in 1..=5 {
        let heading = format!("run monitor --pak {socket}=flip.rom\nwait text \">\"\n");
        scratch.write("pak.replay", format!("{heading}type \"PAK {socket}\\r\"\n{}", win_flip()));
        scratch.flipbee("replay pak.replay").success();
    }
}

#[test]
fn the_prompt_lists_the_games_and_starts_each() {
    let games = ["Flip", "Flat Cube", "Hampson's Plane", "BREV", "Hidden Path"];
    let inventors = ["Ross Williams", "Colin Young", "Hampson", "Auke Hoekstra", "Don Shepherd"];
    for (socket, (game, inventor)) in (1..).zip(games.iter().zip(inventors)) {
        let script = format!(
            "wait text \"PAK {socket}  {game}\"\nwait text \">\"\ntype \"pak {socket}\\r\"\n\
             wait 1 s\nexpect no text \"PAK\"\nexpect text \"{inventor}\""
        );
        run("monitor", &script).success();
    }
}

#[test]
fn a_users_program_runs_from_a_pak_of_any_size() {
    let scratch = with_marker("ram.rom", 0x2000);
    scratch.run("ram.rom", "wait 1 ms\nexpect text \"MARKED\"").success();
    scratch.assemble("own.rom", &format!(" org 0C000h\n jp start\n{}", super::MARKER));
    let image = scratch.read("own.rom");
    for size in [0x1000, 0x2000, 0x4000] {
        scratch.write("SIZED", &[image.clone(), image.clone()].concat()[..size]);
        scratch.run("SIZED", SEE_MARK).success();
    }
}

#[test]
fn an_unfit_image_is_explained() {
    let scratch = Scratch::new();
    scratch.write("big.rom", [0xC3; 0x4001]);
    scratch.write("blank.rom", [0xFF; 0x2000]);
    scratch.run("big.rom", "").failure(2, &["big.rom: its 16385 bytes are too big"]);
    let message = "blank.rom: a PAK must start with a jump (C3H), but byte 0 holds FFH";
    scratch.run("monitor --pak 2=blank.rom", "").failure(2, &[message]);
    scratch.run("monitor --pak 6=blank.rom", "").failure(2, &["0 to 5"]);

    scratch.write("big.asm", " org 900h\n ds 8173, 1");
    scratch.flipbee("asm big.asm -o a.rom").failure(2, &["needs 8193 bytes"]);
}

#[test]
fn a_pak_is_taken_in_halves_in_either_order() {
    let scratch = Scratch::with("low", [&[0xC3, 0x00, 0xD0][..], &[0; 0xFFD]].concat());
    scratch.assemble("high.bin", &format!(" org 0D000h\n{}", super::MARKER));
    let script = "wait text \">\"\ntype \"pak 0\\r\"\nwait text \"MARKED\"";
    for [one, other] in [["0=low", "0=high.bin"], ["0=high.bin", "0=low"]] {
        scratch.run(&format!("--pak {one} --pak {other}"), script).success();
    }
}
