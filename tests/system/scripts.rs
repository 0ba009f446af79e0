//! The script steps.

use crate::support::{Scratch, run};

/// 20 cycles with 1,695 T-states between edges: 996 Hz at 3.375 MHz.
pub const BEEP: &str = "
        ld c, 40
edge:   in a, (2)
        xor 40h
        out (2), a
        ld b, 126
        djnz $
        inc hl
        nop
        dec c
        jr nz, edge";

fn with_beep() -> Scratch {
    let scratch = Scratch::new();
    scratch.assemble("beep.bee", &format!(" org 900h{BEEP}\n halt"));
    scratch
}

#[test]
fn memory_is_poked_printed_and_checked_by_number_or_symbol() {
    let script = "poke 0x3000 62 41h\nPRINT Memory 12288 2 # note\nexpect memory 3000H+1 0x41\n\
                  poke board+1 7\nprint memory BOARD+1 1";
    assert_eq!(run("flip", script).success(), "3E 41\n07\n");
}

#[test]
fn a_failed_expectation_names_its_line_and_shows_the_screen() {
    let script = "wait text \"RETURN\"\n\nexpect no text \"RETURN\"";
    run("flip", script).failure(1, &["standard input:3: the screen shows", "Ross Williams"]);
    run("flip", "poke 3000h 1\nexpect memory 3000h 2").failure(1, &[":2: ", "holds 01, not 02"]);
}

#[test]
fn waits_time_out() {
    run("flip", "wait text \"Flop\" within 0.5 s").failure(1, &["did not appear within 0.5 s"]);
    run("flip", "wait until 0 within 3 frames").failure(1, &["did not reach 0000h"]);
}

#[test]
fn every_mistyped_step_is_reported_before_anything_runs() {
    let script = "print screen\nwiat 1 s\nwait 1\npress RETRN\ntype \"a\npoke 0 256\nreset now\n\
                  print memory 0xFFFF 2\nexpect memory bord 0\nwait -1 s";
    let outcome = run("flip", script).failure(
        2,
        &[
            ":2: `wiat` is unknown here; did you mean `wait`?",
            ":3: the time `1` needs a unit",
            ":4: no key is called \"RETRN\"",
            ":5: the closing quote",
            ":6: `256` is not a byte",
            ":7: expected the end of the line, but found `now`",
            ":8: 2 bytes from FFFFh",
            ":9: `bord` is neither a number nor a symbol of the program; did you mean `board`?",
            ":10: `-1` is not an amount",
        ],
    );
    assert_eq!(outcome.stdout, "");
}

#[test]
fn seconds_end_a_run_and_fail_the_checks_that_they_cut_off() {
    let words = "flip --seconds 1 --print-screen";
    assert!(run(words, "wait 5 s").success().contains("RETURN"));
    run(words, "wait 5 s\nexpect text \"RETURN\"").failure(1, &[":2: the time"]);
}

#[test]
fn tones_are_measured_from_the_sound() {
    let scratch = with_beep();
    let check = |check: &str| scratch.run("beep.bee", &format!("wait 0.1s\n{check}"));
    check("expect tone 1000 Hz for 20 ms\nwait 1 s\nexpect silence").success();
    check("expect tone 1030 Hz").failure(1, &["996 Hz for 20 ms"]);
    check("expect tone 1000 Hz for 30 ms").failure(1, &["996 Hz for 20 ms"]);
    check("expect silence").failure(1, &["996 Hz"]);
}

#[test]
fn the_audio_file_covers_the_whole_run() {
    let scratch = with_beep();
    scratch.run("beep.bee --via direct --audio-out out.wav", "wait 2 s").success();
    assert_eq!(scratch.read("out.wav").len(), 44 + 2 * 96_000);
    let mut wav = hound::WavReader::open(scratch.path("out.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (1, 48_000));
    let samples: Vec<i16> = wav.samples().map(Result::unwrap).collect();
    assert!(samples[..960].iter().any(|&sample| sample > 8_000));
    assert!(samples[48_000..].iter().all(|&sample| sample == 0));
}

#[test]
fn a_raw_screenshot_has_a_pixel_for_each_dot() {
    let scratch = Scratch::new();
    scratch.run("flip", "wait text \"RETURN\"\nscreenshot \"a b.png\" raw").success();
    let file = std::io::Cursor::new(scratch.read("a b.png"));
    assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (512, 240));
}

#[test]
fn the_trace_shows_an_interrupt_and_skips_a_halt() {
    let scratch = Scratch::new();
    let program = "
        org 900h
        ld a, 0B7h      ; interrupt when the frame signal on B7 rises
        out (3), a
        ld a, 7Fh
        out (3), a
        im 1
        ei
        halt";
    scratch.assemble("wake.bee", program);
    scratch.run("wake.bee --via direct --trace t.txt", "wait until 38h").success();
    let trace = scratch.read_text("t.txt");
    let lines: Vec<_> = trace.lines().collect();
    assert_eq!(lines.len(), 8, "{trace}");
    assert!(lines[1].starts_with("         7 0902  D3 03        out ("), "{trace}");
    assert!(lines[1].contains("AF=B7") && lines[7].contains("(interrupt)"), "{trace}");
}

#[test]
fn steps_that_the_time_cuts_off_are_told_of() {
    let script = "poke $3000 $C9\nprint memory 3000h 1\nwait 1 s\nprint screen";
    let outcome = run("flip --seconds 0.1", script).warning(&[":4: ", "ran out"]);
    assert_eq!(outcome.stdout, "C9\n");
}

#[test]
fn an_option_that_lacks_its_file_does_not_write_over_the_next() {
    let scratch = Scratch::new();
    scratch.write("game.asm", " ret");
    scratch.write("a.replay", "run flip");
    for option in ["--trace", "--record", "--gif", "--audio-out"] {
        scratch
            .run(&format!("{option} game.asm"), "")
            .failure(2, &["game.asm is assembler source"]);
    }
    scratch.flipbee("replay --junit a.replay .").failure(2, &["a.replay is a replay"]);
    assert_eq!(scratch.read_text("game.asm") + &scratch.read_text("a.replay"), " retrun flip");
}

#[test]
fn a_missing_golden_file_says_how_to_make_one() {
    run("flip", "expect frame a.png").failure(2, &["a.png", "--bless"]);
}
