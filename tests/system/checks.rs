//! The steps with which an author tests routines: registers, memory, time, sound and pictures.

use crate::support::{Outcome, Scratch};

fn run(source: &str, script: &str) -> Outcome {
    Scratch::with("p.asm", format!(" org 900h\n{source}")).run("p.asm --via direct", script)
}

/// By Zilog's figures `triple` takes 4 + 4 + 11 + 11 + 10 = 40 T-states.
const TRIPLE: &str = "
        ld hl, 1234h
        call triple
        xor a
done:   halt
triple: ld d, h
        ld e, l
        add hl, hl
        add hl, de
        ret";

#[test]
fn registers_and_flags_are_checked() {
    let check = |check: &str| run(TRIPLE, &format!("wait until done\nexpect register {check}"));
    for right in ["HL 0x369C", "h 36h", "E 52", "pc done", "PC triple-1", "zf 1", "CF 0", "L -100"]
    {
        check(right).success();
    }
    check("hl 1").failure(1, &[":2: HL holds 369Ch, not 0001h"]);
    check("zf 0").failure(1, &["ZF holds 1, not 0"]);
    check("A 256").failure(2, &[":2: `256` does not fit in A"]);
    check("A -129").failure(2, &["`-129` does not fit in A"]);
    check("Q 1").failure(2, &["`Q` is not a register"]);
}

#[test]
fn a_routine_is_timed_to_the_t_state() {
    let time = |steps: &str| run(TRIPLE, &format!("wait until triple\ntimer start\n{steps}"));
    assert_eq!(time("wait return\nprint timer\nexpect timer at most 40 T").success(), "40 T\n");
    time("wait return\nexpect timer at most 39 T").failure(1, &[":4: 40 T have", "is 39 T"]);
    time("wait return within 40 T").success();
    time("wait return within 39 T").failure(1, &["did not return to 0906h within 39 T"]);
    time("wait 1 s\nrewind 0.5 s\nexpect timer at most 1 s").failure(2, &["timer is not running"]);
    run(TRIPLE, "expect timer at most 1 s").failure(2, &[":1: the timer is not running"]);
}

#[test]
fn a_return_is_that_of_the_call_under_way() {
    let source = " ld b, 4\n ld c, 0\n call down\n halt\ndown: dec b\n call nz, down\n inc c\n ret";
    // The second call's return address is also that of the two calls within it.
    let second = "wait until down\nwait 1 T\nwait until down";
    run(source, &format!("{second}\nwait return\nexpect register C 3")).success();
}

#[test]
fn a_wait_for_memory_ends_at_the_very_write() {
    let source = " ld hl, count\nagain: inc (hl)\nafter: jr again\ncount: db 0, 9";
    // 10 T-states, then 200 increments of 11 with 199 jumps of 12 between them.
    let script = "timer start\nwait memory count 200 9\nexpect register PC after\nprint timer";
    assert_eq!(run(source, script).success(), "4598 T\n");
    run(source, "wait memory count+1 8 within 0.3 s")
        .failure(1, &[":1: after 0.3 s, memory at 0907h holds 09, not 08"]);
    run(source, "wait memroy count 1").failure(2, &["did you mean `memory`?"]);
}

#[test]
fn sounds_are_checked_in_order_and_can_be_cleared() {
    let source = "
        ld d, 126
        call beep
        ld d, 61
        call beep
        halt
beep:   ld c, 40
edge:   in a, (2)
        xor 40h
        out (2), a
        ld b, d
        djnz $
        dec c
        jr nz, edge
rest:   dec bc
        ld a, b
        or c
        jr nz, rest
        ret";
    run(source, "wait 2 s\nexpect sound 1000 Hz for 20 ms then 2000 Hz\nexpect silence").success();
    run(source, "wait 2 s\nexpect sound 2000 Hz then 1000 Hz").failure(1, &["20 ms, then 2"]);
    run(source, "wait 2 s\nexpect sound 1000 Hz").failure(1, &[]);
    run(source, "wait 0.2 s\nwait 2 s\nexpect tone 2000 Hz").failure(1, &[]);
    run(source, "wait 0.2 s\nclear sound\nwait 2 s\nexpect tone 2000 Hz").success();
}

const LATCHING: &str = "
        ld a, 'Q'
        ld (0F410h), a
        ld a, 1
        out (0Bh), a
done:   halt";

#[test]
fn the_latched_font_is_told_of_and_the_screen_can_be_read_behind_it() {
    let after = |step: &str| run(LATCHING, &format!("wait until done\n{step}"));
    let note = ["latched the font ROM in at F000h to F7FFh", "screen memory"];
    assert_ne!(after("print memory F410h 1").warning(&note).stdout, "51\n");
    after("expect memory F410h 51h").failure(1, &note);
    after("wait memory F410h 51h within 1 ms").failure(1, &note);
    after("poke F410h 1").warning(&note);
    after("print memory EFFFh 2").warning(&note);

    let read = after("expect screen memory F410h 51h\nprint screen memory F40Fh 2");
    assert_eq!((read.stdout.as_str(), read.stderr.as_str()), ("20 51\n", ""));
    assert_eq!(after("print memory EFFFh 1\nprint memory F800h 1").stderr, "");
    assert_eq!(run(LATCHING, "wait screen memory F410h 51h\nprint memory F410h 1").stdout, "51\n");
    after("expect screen memory F410h 0").failure(1, &["the screen's RAM at F410h holds 51"]);
    after("print screen memory F7FFh 2").failure(2, &["F000h to F7FFh"]);
}

#[test]
fn the_debugger_tells_of_the_latched_font() {
    let scratch = Scratch::with("p.asm", format!(" org 900h\n{LATCHING}"));
    let debug = |command: &str| {
        let commands = format!("until done\n{command}\n");
        scratch.flipbee_with_input("debug p.asm --via direct --headless", &commands)
    };
    for command in ["x 0xF410 1", "print [0xF410]", "display [0xF410]"] {
        debug(command).warning(&["latched the font ROM"]);
    }
    assert!(debug("print screen memory F410h 1").success().ends_with("\n51\n"));
}

#[test]
fn a_frame_that_differs_is_written_with_its_differences() {
    let scratch = Scratch::new();
    let draw = |line: &str| {
        let steps = format!("poke F000h 80h\npoke F800h {line}\nexpect frame gold/p.png");
        scratch.write("t.replay", format!("run p.asm --via direct\n{steps}\nscreenshot s.png raw"));
    };
    scratch.write("p.asm", " org 900h\n halt");
    scratch.write("gold/.keep", "");
    draw("0xC0");
    scratch.flipbee("replay t.replay --bless").success();
    assert_eq!(scratch.names_in("gold"), [".keep", "p.png"]);
    draw("0x60");
    let named = ["in 2 dots", "actual frame: gold/p.actual.png", "gold/p.diff.png"];
    scratch.flipbee("replay t.replay").failure(1, &named);

    let (red, grey, green, black) = ([255, 32, 32], [63; 3], [32, 255, 32], [0; 3]);
    assert_eq!(scratch.read_pixels("gold/p.diff.png")[..4], [red, grey, green, black]);

    scratch.write("gold/p.png", scratch.read("gold/p.actual.png"));
    scratch.flipbee("replay t.replay").success();
    assert_eq!(scratch.read("s.png"), scratch.read("gold/p.actual.png"));
}
