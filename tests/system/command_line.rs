//! The commands, their files and their exit statuses.

use crate::support::{Scratch, printed_bytes};

#[test]
fn run_is_the_default_command_and_flip_the_default_program() {
    let scratch = Scratch::new();
    let options = "--headless --seconds 0.5 --print-screen";
    let screen = scratch.flipbee(options).success();
    assert!(screen.contains("RETURN") && screen.lines().count() == 30, "{screen}");
    assert_eq!(scratch.flipbee(&format!("FLIP {options}")).success(), screen);
}

#[test]
fn mistakes_are_bad_input() {
    let scratch = Scratch::new();
    scratch.flipbee("flpi").failure(2, &["did you mean `flip`?"]);
    scratch.flipbee("repaly").failure(2, &["did you mean `replay`?"]);
    scratch.flipbee("--headless").failure(2, &["--seconds or --script"]);
    scratch.flipbee("--headless --script none.txt").failure(2, &["cannot read none.txt"]);
    scratch.flipbee("--seconds inf").failure(2, &["not an amount"]);
    scratch.run("--trace none/t.txt", "").failure(2, &["cannot write none/t.txt"]);
}

#[test]
fn every_listed_program_runs() {
    let scratch = Scratch::new();
    let list = scratch.flipbee("list").success();
    assert!(list.starts_with("flip "));
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let screen = scratch.run(name, "wait 2 s\nprint screen").success();
        assert!(screen.contains(|shown: char| shown.is_ascii_alphabetic()), "{name} is blank");
    }
}

#[test]
fn export_writes_the_image_that_runs() {
    let scratch = Scratch::after("export flip new/folder");
    let memory = scratch.run("flip", "print memory 1000h 4825").success();
    assert_eq!(printed_bytes(&memory), scratch.read("new/folder/flip.bin"));
}

#[test]
fn asm_writes_the_bytes_a_listing_and_symbols() {
    let scratch = Scratch::with("lib/mine.asm", "MINE equ 2");
    let source = " include \"hardware.asm\"\n include \"mine.asm\"\n org 900h\n\
                  here: db MINE, SIZE\n dw SCREEN_RAM";
    scratch.write("a.asm", source);
    scratch
        .flipbee("asm a.asm -o a.bin --listing a.lst --symbols a.sym -I lib -D SIZE=0x10")
        .success();
    assert_eq!(scratch.read("a.bin"), [2, 16, 0x00, 0xF0]);
    assert!(scratch.read_text("a.lst").contains("dw SCREEN_RAM"));
    assert!(scratch.read_text("a.sym").contains("here"));
}

#[test]
fn asm_reports_every_error_and_spares_existing_files() {
    let scratch = Scratch::new();
    scratch.write("a.bin", "old");
    scratch.write("a.asm", " ld a, nowhere\n lod a, 1\n");
    scratch.flipbee("asm a.asm -o a.bin").failure(2, &["a.asm:1", "a.asm:2", "^"]);
    assert_eq!(scratch.read("a.bin"), b"old");

    scratch.write("a.asm", " nop\n");
    scratch.flipbee("asm a.asm -o ./a.asm").failure(2, &["one of the sources"]);
}

#[test]
fn every_command_has_examples_completions_and_a_place_in_the_manual() {
    let scratch = Scratch::new();
    let [help, manual, completions] =
        ["--help", "man", "completions bash"].map(|args| scratch.flipbee(args).success());
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = rows.take_while(|row| !row.is_empty()).filter_map(|row| row[2..].split(' ').next());
    let names: Vec<_> = names.filter(|name| !["", "help"].contains(name)).collect();
    assert!(names.len() >= 11, "{help}");
    for name in names {
        assert!(scratch.flipbee(&format!("{name} --help")).success().contains("Example"), "{name}");
        assert!(manual.contains(&format!(".SS flipbee {name}\n")), "{name}");
        assert!(completions.contains(&format!("flipbee,{name})")), "{name}");
    }
}
