//! Every text format reads the same, however an editor or another system stored it.

use crate::support::Scratch;

/// The text in other forms. It must hold an `é`, in a comment.
fn forms(text: &str) -> [Vec<u8>; 7] {
    [
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        text.replace(' ', "\t").into(),
        format!("\n{}", text.replace('\n', " \n\n")).into(),
        text.to_uppercase().into(),
        text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
        [text.as_bytes(), b"\x1A\x1A\0\xE5left over"].concat(),
    ]
}

/// The command is to read the file `in`.
#[track_caller]
fn check(words: &str, text: &str, result: impl Fn(&Scratch, String) -> Vec<u8>, start: &[u8]) {
    let scratch = Scratch::new();
    let read = |form: &[u8]| {
        scratch.write("in", form);
        let file = std::fs::File::open(scratch.path("in")).unwrap();
        let output = scratch.command(words).stdin(file).output().unwrap();
        assert!(output.status.success(), "{}: {output:?}", form.escape_ascii());
        result(&scratch, String::from_utf8(output.stdout).unwrap())
    };
    let plain = read(text.as_bytes());
    assert!(plain.starts_with(start), "{}", plain.escape_ascii());
    for form in forms(text) {
        assert_eq!(read(&form), plain, "{}", form.escape_ascii());
    }
}

fn printed(_: &Scratch, text: String) -> Vec<u8> {
    text.into()
}

const STEPS: &str = "# café\nwait 1 frame\nhold a\npoke board 0x3e 41h\nprint memory board 2\n";

#[test]
fn scripts() {
    check("flip --headless --script in", STEPS, printed, b"3E 41");
}

#[test]
fn replays() {
    let heading = "version 1\nrun flip --seed=0xa --model pre-ic --via direct # it's old\n";
    check("replay in", &format!("{heading}{STEPS}"), printed, b"3E 41");
}

#[test]
fn the_file_names_in_a_run_line_keep_their_case() {
    let scratch = Scratch::with("a.replay", "RUN --TRACE=Out.txt\nWAIT 10 T");
    scratch.flipbee("replay a.replay").success();
    assert!(scratch.read_text("Out.txt").contains("1000"));
}

#[test]
fn source() {
    let source = "; café\n org 0a00h\nstart: ld a, 1 ; one\n jp start\n";
    check("asm in -o out", source, |scratch, _| scratch.read("out"), &[0x3E, 1, 0xC3, 0, 0x0A]);
}

#[test]
fn graphs() {
    let lower = |_: &Scratch, text: String| text.to_lowercase().into();
    check("solve flip .OO --graph in", "# café\na -> b -> c\nc <-> a\n", lower, b"2 moves: b c");
}

#[test]
fn boards() {
    check("solve flip -", "# café\n. o\n. o\n", printed, b"2 moves: RD");
}

#[test]
fn a_run_line_may_part_folders_with_backslashes() {
    let scratch = Scratch::new();
    scratch.write("my games/one.asm", " db 7");
    scratch
        .write("a.replay", "run \"my games\\one.asm\"\nrun my\\ games\\one.asm\nexpect memory 0 7");
    scratch.flipbee("replay a.replay").success();
}
