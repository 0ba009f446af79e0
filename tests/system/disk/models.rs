//! Which model a disk or a CP/M program gets, and running on the banked ones.

use flipbee_media::disk::{Container, Format, Image};

use super::{AT_PROMPT, commands};
use crate::cpm::owners_system;
use crate::support::{Scratch, quoted, run};

const SAY_AND_END: &str = "
no:     ld   e, 'N'
        jr   say
yes:    ld   e, 'Y'
say:    ld   c, 2
        call 5
        ld   de, done
        ld   c, 9
        call 5
        jp   0
done:   db   '!$'
";

/// What the program said, if it was Y or N, and the note that the run gave.
fn outcome_of(code: &str, options: &str) -> (char, String) {
    let scratch = Scratch::new();
    scratch
        .assemble("x.com", &format!(" org 100h\n {}\n{SAY_AND_END}", code.replace(" : ", "\n ")));
    let outcome = scratch.run(&format!("x.com {options}"), "wait text \"!\"\nprint screen");
    let said = if outcome.stdout.contains("Y!") { 'Y' } else { 'N' };
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    (said, outcome.stderr)
}

const TURBO_PASCAL_CHECK: &str = "ld bc, 0D742h : ld hl, (6) : or a : sbc hl, bc : jp nc, yes";

#[test]
fn a_program_that_needs_a_banked_model_gets_one_and_a_note() {
    for (code, reason) in [
        (TURBO_PASCAL_CHECK, "wants more memory"),
        ("ld a, (7) : cp 0D3h : jr nc, yes", "wants more memory"),
        ("ld hl, (1) : ld l, 33h : ld a, (hl) : cp 2 : jr nc, yes", "wants a later BIOS"),
        ("ld a, 3 : rst 28h : dec a : jr z, yes", "RST 28H"),
        ("ld a, 14h : out (50h), a : ld a, 4 : out (50h), a : jr yes", "switches memory banks"),
        ("jp yes : ds 0C800h", "too long"),
    ] {
        let (said, note) = outcome_of(code, "");
        assert!(said == 'Y' && note.contains(reason) && note.contains("128k"), "{code}: {note}");
    }
    assert_eq!(outcome_of(TURBO_PASCAL_CHECK, "--model 56k"), ('N', String::new()));
    assert_eq!(outcome_of(TURBO_PASCAL_CHECK, "--model 64k"), ('Y', String::new()));
}

#[test]
fn a_program_that_runs_on_the_56k_stays_there() {
    for code in [
        // It insists on the 56K's BIOS.
        "ld hl, (1) : ld l, 33h : ld a, (hl) : dec a : jr z, yes",
        "ld hl, (6) : ld sp, hl : ld a, h : cp 0C0h : jr nc, yes",
        "ld a, 4 : out (50h), a : jr yes",
        "ld a, 0Ch : out (50h), a : ld c, ' ' : call 0E00Ch : jr yes",
        // It would use more memory, but carries on without.
        "ld a, (7) : cp 0D0h : jr nc, no : ld de, word : ld c, 9 : call 5 : ld c, 1 : jp 5\nword: db 'Y!$'",
    ] {
        assert_eq!(outcome_of(code, ""), ('Y', String::new()), "{code}");
    }
}

fn write_owners_disk(scratch: &Scratch, format: Format, second_track: i32) {
    let disk = owners_system(format, second_track, true);
    scratch.write("own.dsk", Image { disk, format, container: Container::Dsk }.to_bytes().unwrap());
}

#[test]
fn an_owners_banked_system_boots_on_the_model_that_it_is_for() {
    const GREETING: &str = "wait text \"An owner's system\"";
    let scratch = Scratch::with("note.txt", "x");
    for (format, second_track, model) in
        [(Format::Ss80, 1, "model 64k"), (Format::Ds80, 159, "model 128k")]
    {
        write_owners_disk(&scratch, format, second_track);
        scratch.flipbee("disk put own.dsk note.txt").success();
        scratch.run("--disk own.dsk", GREETING).warning(&["the disk in drive A", model]);
    }
    let before = scratch.read("own.dsk");
    for options in ["--lend-system", "--lend-system --model 128k", "--model 56k"] {
        scratch.run(&format!("own.dsk {options}"), "expect text \"NOTE     TXT\"").success();
    }
    assert!(scratch.read("own.dsk") == before);
}

#[test]
fn a_system_that_works_out_its_port_is_found_out_by_trial() {
    let scratch = Scratch::new();
    // ld bc,0457h : out (c),b : halt
    scratch.write("own.ds40", [0x01, 0x57, 0x04, 0xED, 0x41, 0x76]);
    scratch.run("--disk own.ds40", "").warning(&["model 128k"]);
}

#[test]
fn a_boot_rom_goes_with_the_models_of_its_size() {
    let scratch = Scratch::after("export cpm .");
    scratch.run("--rom boot=boot-banked.rom", "wait text \"M: is\"").warning(&["128k"]);
    scratch.run("boot-banked.rom", "").failure(2, &["64K or more", "--rom boot=FILE"]);
    for (rom, model, advice) in [
        ("boot=boot-banked.rom", "56k", "8K needs --model 64k"),
        ("boot=boot.rom", "64k", "4K needs --model 56k"),
    ] {
        scratch.run(&format!("--rom {rom} --model {model}"), "").failure(2, &[advice]);
    }
}

#[test]
fn the_first_releases_boot_rom_is_lent_the_system_that_it_can_boot() {
    let rom =
        concat!("boot=", env!("CARGO_MANIFEST_DIR"), "/emulator/session/stored/version-1/boot.rom");
    run(&format!("--rom {}", quoted(rom)), AT_PROMPT).success();
}

#[test]
fn a_banked_system_disk_can_be_made() {
    let scratch = Scratch::after("disk new big.dsk --system --banked");
    scratch.run("big.dsk", "expect text \"banked disk system\"").warning(&["128k"]);
}

#[test]
fn states_and_rewinding_keep_the_ram_disk() {
    let scratch = Scratch::new();
    let save = commands(&["save 1 m:kept"]) + "save state m.state\n";
    scratch.run("cpm --model 128k-premium", &save).warning(&["M: is a RAM disk: KEPT"]);
    let script = "wait 3 s\ntype \"era m:kept\\r\"\nwait 1 s\nrewind 4 s\n\
                  type \"dir m:\\r\"\nwait text \"M: KEPT\"";
    scratch.run("m.state", script).success();
    scratch.run("cpm", "load state m.state\ntype \"dir m:\\r\"\nwait text \"M: KEPT\"").success();
}

#[test]
fn the_games_disk_holds_every_game_and_basic() {
    let script = commands(&["dir"])
        + r#"print screen
            type "basic\r"
            wait text "disk BASIC" within 30 s
            wait 1 s
            type "print 6*7\r"
            wait text "42"
            type "system\r"
            wait 3 s
            type "flip\r"
            wait text "Press RETURN""#;
    for model in ["56k", "64k", "128k-premium"] {
        let screen = run(&format!("cpm --games-disk --model {model}"), &script).success();
        for name in ["FLIP ", "SUPER-FL", "FLAT-CUB", "HAMPSONS", "BREV", "HIDDEN-P"] {
            assert!(screen.contains(name), "{screen}");
        }
    }
}
