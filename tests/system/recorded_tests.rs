//! A recording of a source or a listing is a test of that file.

use crate::scripts::BEEP;
use crate::support::Scratch;

/// Counts keys through the firmware.
const COUNTER: &str = "
start:  ld b, 0Ch
        call 800Ch
again:  ld hl, message
        ld de, 0F100h
        ld bc, 8
        ldir
        call 8006h
        ld a, (digit)
        add a, 1
        ld (digit), a
        jr again
message: db \"Count: \"
digit:  db \"0\"";

const PRESSES: &str = "wait 0.5 s\npress A\nwait 0.5 s\npress B\nwait 0.5 s";

struct Recording<'a> {
    scratch: Scratch,
    file: &'a str,
    text: String,
}

impl<'a> Recording<'a> {
    fn of(file: &'a str, text: &str, options: &str, script: &str) -> Self {
        let scratch = Scratch::with(file, text);
        let recorded = scratch.run(&format!("{file} --record t.replay {options}"), script);
        assert!(!recorded.stderr.contains("will not notice"), "{options}: {recorded:?}");
        recorded.success();
        scratch.flipbee("replay t.replay").success();
        Self { scratch, file, text: text.into() }
    }

    fn replay(&self) -> String {
        self.scratch.read_text("t.replay")
    }

    #[track_caller]
    fn after_edit(&self, old: &str, new: &str, status: i32, parts: &[&str]) {
        assert!(self.text.contains(old));
        self.scratch.write(self.file, self.text.replace(old, new));
        self.scratch.flipbee("replay t.replay").failure(status, parts);
    }
}

#[test]
fn a_source_fails_when_its_behaviour_changes_and_not_when_its_code_does() {
    let source = format!(" org 900h{COUNTER}");
    for options in ["--seed 5", "--firmware basic", "--via tape", "--via pak", "--model pre-ic"] {
        let recording = Recording::of("game.asm", &source, options, PRESSES);
        let replay = recording.replay();
        assert!(replay.contains("\nrun game.asm --start-from ./t.replay.state\n"), "{replay}");
        recording.after_edit("add a, 1", "add a, 2", 1, &["does not show \"Count: 1\""]);
        recording.after_edit("0F100h", "0F101h", 1, &["the screen looks different"]);
        recording.after_edit("add a, 1", "nop\n inc a", 0, &[]);
        recording.after_edit("org 900h", "org 2000h", 0, &[]);
        recording.after_edit("db \"0\"", "", 1, &[]);
        recording.after_edit("ldir", "lidr", 2, &["game.asm:"]);
    }
}

#[test]
fn the_firmware_of_a_recording_is_its_own() {
    let scratch = Scratch::new();
    // A ROM that is only a prompt, and a routine at 8100H that writes a letter.
    let rom = " org 8000h\n jp go\ngo: ld a, '>'\n ld (0F000h), a\n jr $\n\
               \x20org 8100h\n ld a, 'Q'\n ld (0F001h), a\n ret\n org 0BFFFh\n db 0";
    scratch.assemble("own.bin", rom);
    scratch.write("p.asm", " org 900h\n call 8100h\n halt");
    scratch.run("p.asm --rom basic=own.bin --record t.replay", "wait text \">Q\"").success();
    std::fs::remove_file(scratch.path("own.bin")).unwrap();
    assert!(scratch.read_text("t.replay").contains("expect text \">Q\""));
    scratch.flipbee("replay t.replay").success();
}

#[test]
fn programs_for_cpm_and_for_a_pak_are_read_again_too() {
    let com = " org 100h\n ld c, 9\n ld de, text\n call 5\n ret\ntext: db \"Hello$\"";
    for model in ["56k", "128k"] {
        let recording = Recording::of("hi.asm", com, &format!("--model {model}"), "wait 2 s");
        recording.after_edit("Hello", "Howdy", 1, &["Hello"]);
        recording.after_edit("ld c, 9", "ld bc, 9", 0, &[]);
    }
    let pak = " org 0C000h\n jp go\ngo: ld b, '!'\n call 800Ch\n halt";
    let recording = Recording::of("pak.asm", pak, "", "wait 1 s");
    recording.after_edit("'!'", "'?'", 1, &[]);
    recording.after_edit("go:", "go: nop\n", 0, &[]);
}

#[test]
fn a_listing_keeps_its_random_numbers_and_fails_when_it_prints_otherwise() {
    let listing = "10 INPUT A\n20 PRINT \"Twice:\";A*2;RND\n30 LPRINT A+1\n";
    for options in ["--seed 7", "--model 56k", "--via tape", "--via pak"] {
        let recording =
            Recording::of("p.bas", listing, options, "wait 1 s\ntype \"21\\r\"\nwait 1 s");
        assert!(recording.replay().contains("\nrun p.bas --start-from"));
        recording.after_edit("A*2", "A*3", 1, &["Twice: 42"]);
        recording.after_edit("A+1", "A+2", 1, &["has not been printed"]);
        recording.after_edit("20 PRINT", "15 REM A longer program\n20 PRINT", 0, &[]);
    }
}

/// Shows a letter for about a second, beeps and rubs the letter out, with no firmware.
fn fleeting() -> String {
    format!(
        "
        org 900h
        ld hl, 0F000h
        ld de, 0F001h
        ld bc, 7FFh
        ld (hl), ' '
        ldir
        ld a, 'X'
        ld (0F000h), a
        call pause
        call pause
        {BEEP}
        ld a, ' '
        ld (0F000h), a
        halt
pause:  dec bc
        ld a, b
        or c
        jr nz, pause
        ret"
    )
}

#[test]
fn a_program_that_needs_no_firmware_needs_no_state() {
    let recording = Recording::of("p.asm", &fleeting(), "--via direct --seed 4", "wait 3 s");
    assert!(recording.replay().contains("\nrun p.asm --via direct --seed 4\n"));
    assert_eq!(recording.scratch.names_in("."), ["p.asm", "t.replay"]);
    recording.after_edit("'X'", "'Y'", 1, &["\"X\""]);
    recording.after_edit("126", "100", 1, &["the speaker gave 12"]);

    let returning = Recording::of("p.asm", " org 900h\n ret", "--via direct", "wait 1 s");
    assert!(returning.replay().contains("--start-from"));
}

#[test]
fn a_recording_finds_the_source_and_assembles_it_in_the_same_way() {
    let scratch = Scratch::new();
    scratch.write("my src/p.asm", " org 900h\n include \"letter.asm\"\n ld (0F000h), a\n halt");
    scratch.write("lib/letter.asm", " ld a, LETTER");
    scratch.write("tests/.keep", "");
    scratch.run("'my src/p.asm' -I lib -D LETTER=65 --record tests/t.replay", "wait 1 s").success();
    let replay = scratch.read_text("tests/t.replay");
    assert!(replay.contains("\nrun '../my src/p.asm' -I ../lib -D 'LETTER=65' "), "{replay}");
    scratch.flipbee("replay tests").success();
    scratch.write("lib/letter.asm", " ld a, LETTER + 1");
    scratch.flipbee("replay tests").failure(1, &[]);
}

#[test]
fn a_frozen_recording_outlives_its_source() {
    for (file, text) in [("p.asm", &*format!(" org 900h{COUNTER}")), ("p.bas", "10 PRINT RND")] {
        let recording = Recording::of(file, text, "--frozen", PRESSES);
        assert!(recording.replay().starts_with("version 2\nrun ./t.replay.state\n"));
        std::fs::remove_file(recording.scratch.path(file)).unwrap();
        recording.scratch.flipbee("replay t.replay").success();
        let misused = "flip --start-from t.replay.state";
        recording.scratch.run(misused, "").failure(2, &["flip: it is neither assembler source"]);
    }
}

#[test]
fn what_was_rewound_is_left_out_and_a_loaded_state_is_told_of() {
    let source = format!(" org 900h{COUNTER}");
    let rewinding = format!("{PRESSES}\nrewind 0.9 s\nwait 1 s");
    assert!(!Recording::of("p.asm", &source, "", &rewinding).replay().contains("Count: 2"));

    let scratch = Scratch::with("p.asm", source);
    let script = format!("save state s.state\n{PRESSES}\nload state s.state\n{PRESSES}");
    scratch.run("p.asm --record t.replay", &script).warning(&["will not notice"]);
    scratch.flipbee("replay t.replay").success();
}
