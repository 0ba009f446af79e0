//! The host's tokeniser and lister, against those of the interpreters themselves.

use std::fmt::Write;

use flipbee_media::basic::{Dialect, Listing, Program};
use flipbee_media::tape::Tape;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Bee, tokenised};
use crate::support::Scratch;

/// Every keyword, as disk BASIC's own table has them.
fn keywords() -> Vec<String> {
    let spellings = include_str!("../../../roms/firmware/basic/keywords.asm").lines();
    let rows = spellings.filter(|line| line.trim_start().starts_with("row "));
    rows.map(|row| row.split('"').nth(1).unwrap().into()).collect()
}

/// A line of keywords, parts of them and punctuation, in both cases and often run together.
fn jumble(rng: &mut Random, keywords: &[String]) -> String {
    const OTHERS: [&str; 16] = [
        "color ",
        "COLOR",
        "COLOUR ",
        "ColorB",
        "COLOURB",
        "COLORM",
        "colourm",
        "POKE156, ",
        "\"",
        "\"",
        " ",
        " ",
        ":",
        "a0$",
        "(1)",
        "{~@",
    ];
    let piece = |_| {
        let word = keywords.choose(rng).unwrap();
        match rng.random_range(0..4) {
            0 => word.clone(),
            1 => word.to_lowercase(),
            2 => word[..word.len() - 1].into(),
            _ => OTHERS.choose(rng).copied().unwrap().into(),
        }
    };
    (0..8).map(piece).collect()
}

/// Numbered as LIST would, so that nothing in it is taken for another dialect.
fn jumbled_listing(seed: u64, lines: usize) -> String {
    let (mut rng, keywords) = (Random::seed_from_u64(seed), keywords());
    let all = keywords.chunks(8).zip(1000..).map(|(words, line)| (line, words.join(":")));
    // REM and GX hide the words after them.
    let all = all.map(|(line, words)| (line, words.replace("REM", "").replace("GX", "")));
    let mut numbered: Vec<_> = all.collect();
    for _ in 0..lines {
        let is_deleted = rng.random_bool(0.05);
        let &(earlier, _) = numbered.last().unwrap();
        let line = (rng.random_range(1..999), jumble(&mut rng, &keywords));
        numbered.extend([line].into_iter().chain(is_deleted.then(|| (earlier, String::new()))));
    }
    numbered.iter().map(|(line, words)| format!("{line:05}{words}\n")).collect()
}

#[test]
fn the_rom_stores_the_same_lines_as_the_tokeniser() {
    let (mut bee, listing) = (Bee::started(), jumbled_listing(1, 600));
    for line in listing.lines() {
        bee.poke("line_buffer", format!("{line}\r").as_bytes());
        bee.begin_call("enter_line", bee.symbol("prompt_wait"), 0x8000);
        bee.run_to("prompt_wait");
    }
    let program = tokenised(&listing);
    let lines = &program.bytes()[0x40..program.bytes().len() - 1];
    assert!(bee.bytes("PROGRAM_TEXT", lines.len()) == lines);
    assert_eq!(bee.bytes("program_start", 4), program.bytes()[0x10..0x14]);
}

#[test]
fn disk_basic_stores_and_lists_the_same_as_the_host() {
    let (scratch, listing) = (Scratch::new(), jumbled_listing(2, 150));
    let commands = "SAVE \"TYPED\":OPEN \"O\",7,\"LISTED\":OUT#7:LIST:OUT#0:CLOSE 7:PRINT 6*7\n";
    scratch.write("TEXT", format!("{listing}{commands}").replace('\n', "\r\n"));
    let script = "paste \"OPEN \\\"I\\\",6,\\\"TEXT\\\":IN#6\\r\"\nwait text \" 42.\" within 200 s";
    scratch.run("basic --disk .", script).success();

    let ours = Listing::read(&listing).unwrap().tokenise(Dialect::Disk).unwrap();
    let lines = 0x40..ours.bytes().len() - 1;
    assert!(scratch.read("TYPED.MWB")[lines.clone()] == ours.bytes()[lines]);
    let listed = scratch.read_text("LISTED").replace('\r', "");
    let listed = listed.trim_start().trim_end_matches('\x1A');
    assert_eq!(scratch.flipbee("listing TYPED.MWB").success(), listed);
}

#[test]
fn an_exported_tape_is_the_one_that_save_writes() {
    let scratch = Scratch::with("demo.bas", "10 print \"Hi\"\n20 color 4:goto 10\n");
    scratch.flipbee("export demo.bas out").success();
    let script = "wait text \">\"\npaste \"10 print \\\"Hi\\\"\\r20 color 4:goto 10\\r\
                  savef \\\"DEMO\\\"\\r\"\nwait 10 s";
    scratch.run("basic --tape saved.tap", script).success();
    let [saved, exported] = ["saved.tap", "out/demo-1200.tap"]
        .map(|name| Tape::from_tap(&scratch.read(name)).unwrap().recordings()[0].file().clone());
    assert_eq!(saved.header, exported.header);
    assert_eq!(saved.data[..saved.data.len() - 1], exported.data[..exported.data.len() - 1]);
    assert_eq!(scratch.read("out/demo.mwb"), exported.data);
}

#[test]
fn machine_code_in_a_remark_survives_being_listed_and_read_back() {
    for half in [0..=0x7F, 0x80..=0xFF_u8] {
        let mut listing = String::new();
        for (line, bytes) in (1..).zip(half.collect::<Vec<_>>().chunks(32)) {
            let code: String = bytes.iter().map(|byte| format!("‹{byte:02X}›")).collect();
            writeln!(listing, "{line} REM{code}").unwrap();
        }
        let program = tokenised(&listing);
        let text = Program::from_saved(program.bytes()).unwrap().to_text();
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
        assert_eq!(program.bytes().len(), 0x40 + 4 * (6 + 32) + 3);
        assert_eq!(tokenised(&text), program);
    }
}
