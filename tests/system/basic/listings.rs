//! BASIC programs as text.

use super::{rows, tokenised};
use crate::support::{Scratch, quoted};

const ANSWER: &str = "10 REM Six sevens\n20 A=6:B=7\n30 PRINT \"Answer\";A*B\n";
const SEE_ANSWER: &str = "wait text \"Answer 42\" within 1 s";

#[test]
fn a_listing_runs_under_any_extension() {
    let scratch = Scratch::new();
    for name in ["a.bas", "A.ASC", "a.txt", "a.mwb", "a.bee", "a.asm", "a.com", "a"] {
        scratch.write(name, ANSWER);
        scratch.run(name, SEE_ANSWER).success();
    }
}

#[test]
fn every_way_of_saving_a_listing_gives_the_same_program() {
    let wide = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{ANSWER}").encode_utf16().flat_map(unit).collect()
    };
    let wordstar =
        ANSWER.bytes().map(|byte| if b"Mxsr".contains(&byte) { byte | 0x80 } else { byte });
    let forms: [Vec<u8>; 11] = [
        format!("\r\n{}\x1A99 END\r\n", ANSWER.replace('\n', "\r\n")).into(),
        ANSWER.replace('\n', "\r").into(),
        ANSWER.trim_end().into(),
        format!("\u{FEFF}{ANSWER}\0\0\0").into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        wordstar.collect(),
        ANSWER.replacen('"', "“", 1).replacen('"', "”", 1).replace("0 ", "0\u{A0}").into(),
        ANSWER.replace("0 ", "0\t").replace("A=6:B", "a=6:b").replace("PRINT", "Print").into(),
        ">LIST\n\n00010 REM Six sevens\n\x0C00020 A=6:B=7\n  00030 PRINT \"Answer\";A*B\n>".into(),
        format!("30 STOP\n25 END\n{ANSWER}25\n").into(),
    ];
    let scratch = Scratch::new();
    for form in forms {
        scratch.write("a.txt", &form);
        scratch.flipbee("export a.txt .").success();
        assert_eq!(scratch.read("a.mwb"), tokenised(ANSWER).bytes(), "{}", form.escape_ascii());
    }
}

#[test]
fn a_listing_is_found_far_down_an_article_whose_prose_is_reported() {
    let scratch =
        Scratch::with("news.doc", "Members, here is this month's program.\n".repeat(200) + ANSWER);
    scratch.run("news.doc", SEE_ANSWER).warning(&["row 1 and 199 more have no line number"]);
}

#[test]
fn what_cannot_be_typed_is_refused_by_its_line() {
    let scratch = Scratch::new();
    let long = format!("20 REM{}", "-".repeat(179));
    let big: String = (2..400).map(|line| format!("{line}0 REM{}\n", "-".repeat(170))).collect();
    for (second, message) in [
        (&long[..], "line 20 (row 2) has 185 characters"),
        (&big, "from line 1720 on, the program does not fit"),
        ("65535 END", "row 2: 65535 cannot be a line number"),
        ("20 PRINT \"£5\"", "line 20 (row 2) has '£'"),
        (
            "20 INPUT N$",
            "line 20 (row 2) is in another dialect: MicroWorld BASIC has no variable N$",
        ),
        ("20 PRINT LEFT$(A0$,1)", "has no LEFT$"),
        ("20 score=0", "has no variable SCORE"),
        ("20 FOR IX=1 TO 3", "has no variable IX"),
        ("20 IF A=1 THEN B=2", "has no assignment after THEN"),
        ("20 WHILE A<3", "has no WHILE"),
        ("20 DEF FNA(X)=X*X", "has no DEF"),
        ("20 ' A remark", "has no statement `'`"),
        ("20 FOR I=1 TO 3:NEXT", "has no NEXT without a variable"),
    ] {
        scratch.write("a.bas", format!("10 CLS\n{second}\n"));
        scratch.run("a.bas", "").failure(2, &["a.bas: ", message]);
    }
    scratch.write("a.bas", b"10 CLS\r\n20 PRINT \x93Saved in Windows-1252\x94\r\n");
    scratch.run("a.bas", "").failure(2, &["line 20 (row 2) has '\\u{93}'"]);
    scratch.write("a.bas", &long[..184]);
    scratch.run("a.bas", "").success();
}

#[test]
fn the_oddities_of_our_own_dialect_are_not_taken_for_another() {
    for line in [
        "PRINT \"LEFT$(A$)\":REM WHILE N$",
        "DATA SCORE=1,A$",
        "FORI=ATOB:IFA=BTHENLETC=1ELSEPRINTCHR$(7);KEY$;FRE($)",
        "PLOTRX,YTOHX,Y:FN0=#*2",
        "IF A0=ATAN(1) THEN A*10",
        "END OF THE MID$ PART",
        "A LINE THAT NEVER RUNS",
    ] {
        assert_eq!(tokenised(&format!("10 {line}")).to_text(), format!("00010 {line}\n"));
    }
    // What a MicroBee listed is in its dialect, whatever mistakes it has.
    assert_eq!(tokenised("00010 INPUT N$").to_text(), "00010 INPUT N$\n");
}

#[test]
fn the_first_program_of_any_medium_can_be_listed() {
    let scratch = Scratch::with("a.bas", ANSWER);
    let names = scratch.flipbee("export a.bas .").success();
    assert_eq!(names.lines().count(), 5);
    for name in names.lines() {
        let listed = scratch.flipbee(&format!("listing {}", quoted(name))).success();
        assert_eq!(listed, "00010 REM Six sevens\n00020 A=6:B=7\n00030 PRINT \"Answer\";A*B\n");
    }
    scratch.assemble("code.tap", " org 900h\n ret\n");
    scratch.flipbee("listing code.tap").failure(2, &["holds no undamaged BASIC program"]);
}

#[test]
fn exporting_never_replaces_the_listing_itself() {
    let scratch = Scratch::with("a.mwb", ANSWER);
    scratch.flipbee("export a.mwb .").warning(&["is left as it is"]);
    assert_eq!(scratch.read_text("a.mwb"), ANSWER);
    let screen = scratch.run("a-300.wav", "wait 1 s\nprint screen").success();
    assert_eq!(rows(&screen), ["Answer 42", ">"]);
}
