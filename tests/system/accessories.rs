//! The printer, on the parallel port and on the serial line, and the clock chip.

use crate::support::Scratch;

#[test]
fn basic_prints_a_page_on_either_port_at_either_speed() {
    let page: String = (1..=20).map(|line| format!("LINE {line}\r\n")).collect();
    for (model, device) in [("series3", 1), ("series3", 4), ("series3", 5), ("pre-ic", 5)] {
        let scratch = Scratch::new();
        let script = format!(
            "wait text \">\"\n\
             type \"OUTL#{device}:FOR I=1 TO 20:LPRINT \\\"LINE\\\";I:NEXT I:PRINT 6*7\\r\"\n\
             wait text \"42.\" within 20 s\nwait 0.1 s\nexpect printed \"LINE 20\\r\\n\""
        );
        scratch.run(&format!("basic --model {model} --printer page.txt"), &script).success();
        assert_eq!(scratch.read_text("page.txt"), page, "{model}, device {device}");
    }
}

#[test]
fn cpm_prints_what_follows_ctrl_p() {
    for model in ["56k", "64k", "128k"] {
        let scratch = Scratch::new();
        let page = "The quick brown fox\r\njumps over the lazy dog.\r\n";
        scratch.write("d/page.txt", format!("{page}\x1A"));
        let script = "wait text \"A>\"\ntype \"\\x10type page.txt\\r\"\nwait 6 s";
        scratch.run(&format!("cpm --disk d --model {model} --printer p"), script).success();
        assert!(scratch.read_text("p").contains(page), "{model}: {:?}", scratch.read_text("p"));
    }
}

/// Sends the bytes 0 to 255 with one stop bit and no pause, `DELAY` turns of 26 T a bit.
const SENDS_EVERY_BYTE: &str = "
        org  0
        ld   e, 0
byte:   ld   l, e
        ld   h, 1
        add  hl, hl
        ld   d, 10
next:   srl  h
        rr   l
        sbc  a, a
        and  20h
        out  (2), a
        ld   bc, DELAY
turn:   dec  bc
        ld   a, b
        or   c
        jr   nz, turn
        dec  d
        jr   nz, next
        inc  e
        jr   nz, byte
        halt";

#[test]
fn the_speed_of_the_serial_line_is_found_from_its_edges() {
    let scratch = Scratch::with("send.asm", SENDS_EVERY_BYTE);
    for baud in [300, 600, 1200, 2400, 4800, 9600] {
        let delay = (3_375_000 / baud - 59 + 13) / 26;
        scratch.run(&format!("send.asm -D DELAY={delay} --printer p"), "wait 10 s").success();
        assert_eq!(scratch.read("p"), Vec::from_iter(0..=255), "{baud}");
    }
}

#[test]
fn sound_is_not_taken_for_printing() {
    let scratch = Scratch::new();
    // A square wave on the whole port, which on the serial line is `UUUU` at 1200 baud.
    scratch.write("beep.asm", " org 0\nhalf: cpl\n out (2), a\n ld b, 214\n djnz $\n jr half");
    scratch.run("beep.asm --printer p", "wait 1 s").success();
    assert_eq!(scratch.read_text("p"), "");
    let script = "wait 1 s\npress RETURN\npress W\npress S\nexpect printed \"U\"";
    scratch.run("flip", script).failure(1, &["nothing has been printed"]);
}

#[test]
fn reset_prints_nothing_and_a_half_set_up_port_loses_nothing() {
    let scratch = Scratch::new();
    let script = r#"
        wait text ">"
        reset
        wait 1 s
        paste "OUT 1,255:OUTL#1:LPRINT \"to\";\r"
        wait 1 s"#;
    scratch.run("basic --printer p", script).success();
    assert_eq!(scratch.read("p"), b"to");
}

/// Copies the clock's first ten registers to 1000H, again and again.
const READS_THE_CLOCK: &str = "
        org  0
again:  ld   hl, 1000h
next:   ld   a, l
        out  (4), a
        in   a, (7)
        ld   (hl), a
        inc  l
        ld   a, l
        cp   10
        jr   nz, next
        jr   again";

#[test]
fn the_clock_starts_as_told_or_from_the_seed_and_outlives_a_recording() {
    let scratch = Scratch::with("clock.asm", READS_THE_CLOCK);
    let time = |options: &str| {
        scratch.run(&format!("clock.asm {options}"), "wait 2.5 s\nprint memory 1000h 10").success()
    };
    let told = "--clock '1999-12-31 23:59:59' --record r.replay";
    assert_eq!(time(told), "01 00 00 00 00 00 07 01 01 00\n");
    scratch.flipbee("replay r.replay").success();
    assert_eq!(time(""), "02 00 00 00 00 00 03 01 01 85\n");
    assert!(time("--seed 1") == time("--seed 1") && time("--seed 1") != time(""));
    scratch.run("--clock noon", "").failure(2, &["such as 1985-06-30T14:05:00"]);

    scratch.write("old.replay", "version 1\nrun clock.asm\nwait 1 s\nexpect memory 1000h 255 255");
    scratch.flipbee("replay old.replay").success();
}
