//! The `paste` step loses nothing, however the program reads its keys.

use flipbee_core::Keystroke;

use crate::support::{Scratch, printed_bytes, run};

/// Lines of every printable character, rich in doubled ones, with blank lines among them.
fn text(length: usize) -> String {
    let mut printable = (' '..='~').cycle().step_by(37);
    let mut lines = (0..).map(|number: usize| {
        let runs = (1..=number % 31).map(|run| (printable.next().unwrap(), run % 3 + 1));
        runs.map(|(character, times)| character.to_string().repeat(times)).collect::<String>()
            + "\n"
    });
    let mut text = String::new();
    while text.len() < length {
        text += &lines.next().unwrap();
    }
    text
}

/// What the program has in its log after the paste.
fn log_of(source: &str, options: &str, text: &str) -> Vec<u8> {
    let scratch = Scratch::new();
    scratch.write("reader.asm", source);
    scratch.write("text", text);
    let script = format!("paste file text\nwait 1 s\nprint memory 1000h {}", text.len());
    printed_bytes(&scratch.run(&format!("reader.asm {options}"), &script).success())
}

fn assert_characters_arrive(source: &str, options: &str, text: &str) {
    let log = log_of(source, options, text);
    assert_eq!(String::from_utf8_lossy(&log), text.replace('\n', "\r"));
}

fn assert_keys_arrive(options: &str, text: &str) {
    let typed = text.replace('\n', "\r");
    let strokes = typed.chars().filter_map(Keystroke::for_char);
    let codes: Vec<_> =
        strokes.map(|stroke| stroke.key.index() | u8::from(stroke.shift) << 6).collect();
    assert_eq!(log_of(include_str!("scanner.asm"), options, text), codes, "{options}");
}

#[test]
fn the_firmware_gets_every_character() {
    let source = include_str!("firmware.asm");
    assert_characters_arrive(source, "", &text(800));
    assert_characters_arrive(source, "--model pre-ic", &(text(300) + "\t\x01\x1B"));
}

#[test]
fn cpm_gets_every_line() {
    assert_characters_arrive(include_str!("cpm.asm"), "", &text(800));
}

#[test]
fn a_program_that_scans_for_itself_gets_every_key_however_slow_it_is() {
    assert_keys_arrive("-D FRAMES=1", &text(800));
    assert_keys_arrive("-D FRAMES=25", &text(60));
}

#[test]
#[ignore = "takes most of a minute unoptimised"]
fn ten_kilobytes_arrive_whole() {
    let text = text(10_240);
    assert_characters_arrive(include_str!("firmware.asm"), "", &text);
    assert_characters_arrive(include_str!("cpm.asm"), "", &text);
    assert_keys_arrive("-D FRAMES=1", &text);
}

#[test]
fn a_program_that_only_reads_the_latch_gets_every_key() {
    for frames in ["FRAMES=1", "FRAMES=12"] {
        assert_keys_arrive(&format!("-D {frames} -D BY_LATCH"), "bookkeeper 1100\n\nzzz");
    }
}

#[test]
fn no_key_is_fed_to_a_command_that_is_still_printing() {
    let script = "paste \"e 0 fff\\nc 2000 12 34\\n\"\nwait 1 s\nexpect memory 2000h 12h 34h";
    run("monitor", script).success();
    let script =
        "paste \"save 1 a.com\\ndir\\nren b.com=a.com\\ndir\\n\"\nwait text \"B        COM\"";
    run("cpm", script).success();
}

#[test]
fn a_program_that_reads_no_key_ends_the_paste() {
    let scratch = Scratch::with("deaf.asm", " org 0900h\n jr $\n");
    scratch.run("deaf.asm", "paste \"abc\"").failure(1, &[":1", "read 0 of the 3"]);
}

#[test]
fn text_that_cannot_be_typed_is_refused_whole() {
    let scratch = Scratch::with("menu.txt", "tea\r\ncafé\r\n");
    scratch.run("monitor", "paste file menu.txt").failure(2, &["menu.txt", "line 2", "U+00E9"]);
}
