//! `flipbee debug`, headless, with its commands from a pipe.

use crate::support::{Outcome, Scratch, flipbee, run};

/// The T-states in the comments are Zilog's.
const PROGRAM: &str = "\
        org  0
start:  ld   sp, 3000h
        ld   b, 3
again:  call outer
        djnz again
        call inline
        db   7
after:  ld   hl, 2000h
        ld   de, 2100h
        ld   bc, 4
copy:   ldir
        ld   a, 12
        out  (0Ch), a
        in   a, (0Ch)
        halt
outer:  ld   hl, start          ; 10
        push hl                 ; 11
        call inner              ; 17
        pop  hl                 ; 10
        ret                     ; 10
inner:  ld   a, (count)         ; 13
        inc  a                  ; 4
store:  ld   (count), a         ; 13
        ret                     ; 10
inline: pop  hl
        call nothing
        inc  hl
        jp   (hl)
nothing: ret
count:  db   0
";

const INTERRUPTED: &str = "\
        org  0
        ld   sp, 3000h
        im   1
        ld   hl, setup
        ld   bc, 4 * 256 + 1
        otir
        ei
idle:   halt
        jr   idle
setup:  db   0CFh, 0FFh, 97h, 0FEh
        org  38h
handler: ei
        reti
";

fn debug_in(scratch: &Scratch, words: &str, commands: &str) -> Outcome {
    scratch.flipbee_with_input(&format!("debug --headless {words}"), commands)
}

fn debug_source(source: &str, commands: &str) -> Outcome {
    debug_in(&Scratch::with("test.asm", source), "test.asm", commands)
}

#[track_caller]
fn debug(commands: &str) -> String {
    debug_source(PROGRAM, commands).quiet_success()
}

#[track_caller]
fn debug_built_in(words: &str, commands: &str) -> String {
    flipbee(&format!("debug --headless {words}"), commands).quiet_success()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing:\n{text}")).1;
    }
}

fn lines_starting<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn a_source_stops_at_its_entry_whatever_loads_it() {
    for origin in ["0000h", "0100h", "0900h"] {
        let said = debug_source(&format!(" org {origin}\ngo: ld a, 5\n ret"), "").quiet_success();
        assert_eq!(
            said,
            format!("=> {origin} <go>  3E 05  ld a, 05h\n   test.asm:2  go: ld a, 5\n")
        );
    }
}

#[test]
fn steps_go_into_over_and_out_of_calls() {
    let said = debug("s 2\ns\nfinish\nn 2\nuntil after\nback\ndelete\nuntil copy\nn\np bc");
    let places = ["<again>", "<outer>", "<again+3>", "<again+3>", "<after>", "jp (hl)", "<copy>"];
    assert_in_order(&said, &[&places[..], &["<copy+2>", "0 = 00h"]].concat());
    // The routine pops its return address, calls another and jumps past its data.
    assert_in_order(&debug("until test.asm:6\nnext"), &["call inline", "<after>"]);
}

#[test]
fn breakpoints_take_lines_conditions_and_counts() {
    let said = debug("b test.asm:23 if a == 2 && [count] == 1\nc\np b\nc\ninfo b");
    let parts = ["Breakpoint 1, ", "<store> at test.asm:23", "2 = 02h", "has halted", "hits: 1"];
    assert_in_order(&said, &parts);
    let said = debug("b inner\nignore 1 2\ntbreak after\nc\np b\nc\ndisable 1\ninfo b");
    assert_in_order(&said, &["Breakpoint 1, ", "1 = 01h", "Breakpoint 2, ", "disabled, hits: 3"]);
}

#[test]
fn watchpoints_report_the_instruction_and_the_values() {
    let said =
        debug("watch count if value == 2\nc\nd\nrwatch count\nc\nd\nwatch 2102h..2103h\nc\np bc");
    let write = ["<count>: 01h -> 02h", "by `ld (count), a`", "test.asm:23"];
    let read = ["read ", "<count>: 02h", "by `ld a, (count)`"];
    assert_in_order(&said, &[&write[..], &read, &["write 2102h", "`ldir`", "1 = 01h"]].concat());
    let said = debug("watch port 0Ch\nc\nc");
    assert_in_order(&said, &["out to port 0Ch: 0Ch", "test.asm:13", "in from port 0Ch", "asm:14"]);
    assert!(!debug("rwatch start..nothing\nc").contains("Watchpoint 1,"), "a fetch is no read");
}

#[test]
fn a_backtrace_holds_the_calls_and_not_what_was_pushed() {
    let said = debug("until store\nbt\nuntil after\nbt");
    let frames = lines_starting(&said, "#");
    assert_eq!(frames.len(), 4, "{said}");
    assert_in_order(
        &frames.concat(),
        &["<store>", ":18, called inner", ":4, called outer", "<after>"],
    );
    let said = debug("until store\nset word[sp] = 1234h\nbt");
    assert!(said.contains("(its return address at 2FFAh is now 1234h)"), "{said}");
}

#[test]
fn interrupts_are_calls() {
    let commands = "wait 1 ms\nb handler\njoystick up\nbt\nfinish\nbt\nback 3\ninfo pio";
    let said = debug_source(INTERRUPTED, commands).quiet_success();
    let parts = ["<idle+1> at test.asm:9, interrupted by handler", "#0", "<idle+1>", "comes first"];
    assert_in_order(&said, &[&parts[..], &["port A: mode 3", "any of 01h low; pending"]].concat());
}

#[test]
fn a_profile_counts_calls_and_t_states() {
    let said = debug("until after\nprofile");
    let row = |name: &str| {
        let row = said.lines().find(|line| line.ends_with(name)).unwrap();
        let cells: Vec<_> = row.split_whitespace().collect();
        [0, 1, 3].map(|cell| cells[cell].parse::<u64>().unwrap())
    };
    assert_eq!(row("<inner>"), [3, 3 * 40, 3 * 40]);
    assert_eq!(row("<outer>"), [3, 3 * 58, 3 * 98]);
}

#[test]
fn going_back_is_exact_across_keys_and_changes() {
    let look = "regs\nprint checksum\n";
    let commands = format!(
        "wait text \"RETURN\"\nstep 77\n{look}hold RETURN\nstep 30000\nrelease RETURN\nstep 30000\n\
         set [2FFFh] = 9\nset hl' = 1\nstep 30000\n{look}back 90000\n{look}step 90000\n{look}"
    );
    let said = debug_built_in("flip", &commands);
    for looks in [lines_starting(&said, "AF'"), lines_starting(&said, "0x")] {
        assert_ne!(looks[0], looks[1]);
        assert_eq!(looks[..2], looks[2..]);
    }
}

#[test]
fn reverse_continue_finds_the_last_write() {
    let said = debug("c\nwatch count\nrc\np [count]\nrc\nrc\nrc");
    let parts =
        ["02h -> 03h", "=> ", "<store>", "2 = 02h", "00h -> 01h", "nothing earlier", "<start>"];
    assert_in_order(&said, &parts);
}

#[test]
fn looking_and_stopping_change_nothing() {
    let looks = "info 6545\ninfo pio\nx 0 65536\ndis\nlist\nbt\nprofile\nregs\nback 5\nstep 5\n";
    let commands = format!(
        "wait 0.3 s\nwatch port 0..0FFh if value > 255\nawatch 0..0FFFFh if 0\nhold RETURN\n\
         wait 0.05 s\ndelete\n{looks}release RETURN\nwait 0.3 s\nprint checksum"
    );
    let plain = "wait 0.3 s\nhold RETURN\nwait 0.05 s\nrelease RETURN\nwait 0.3 s\nprint checksum";
    let checksum = run("flip", plain).success();
    assert!(debug_built_in("flip", &commands).ends_with(&checksum));
}

#[test]
fn games_and_firmware_have_their_source() {
    let said = debug_built_in("flip", "wait 0.3 s\npress RETURN\nb rules_move\npress S\nbt\nlist");
    assert_in_order(&said, &["Breakpoint 1, ", "rules.asm:", "<move> at flip.asm:", "rules_move:"]);
    assert_eq!(lines_starting(&said, "#").len(), 2, "game_start returned on a new stack: {said}");
    let said = debug_built_in("monitor", "break prompt\nc");
    assert_in_order(&said, &["Breakpoint 1, ", "<prompt> at prompt.asm:"]);
}

#[test]
fn expressions_take_registers_symbols_and_memory() {
    let said = debug(
        "set hl = 1234h\nset $a = -1\nset zf = 1\nset word[2000h] = hl + 1\n\
         p/x h\np/d a + zf * 2\np/x [2001h] << 8 | *2000h\np/d (store - inner) * 2\np 'A'\nx/2xw 2000h",
    );
    assert_in_order(&said, &["\n12h\n257\n1235h\n8\n65 = 41h 'A'\n2000h  1235 "]);
}

#[test]
fn mistakes_are_reported_and_the_session_goes_on() {
    let deep = format!("p {}", "(".repeat(5000));
    let mistakes = [
        ("stpe", "did you mean `step`"),
        ("b iner", "did you mean `inner`"),
        ("b test.asm:99", "no code follows"),
        ("b inner if a = 1", "`==`"),
        ("p (hl)", "written [hl]"),
        ("p 1/0", "divides by zero"),
        ("set a = 256", "does not fit"),
        ("delete 7", "number 7"),
        ("finish", "no call"),
        ("watch port 256", "FFh"),
        ("press NOTHING", "no key"),
        (&deep, "over 100 terms"),
    ];
    let (commands, messages): (Vec<_>, Vec<_>) = mistakes.into_iter().unzip();
    let outcome = debug_source(PROGRAM, &(commands.join("\n") + "\np 6*7"));
    assert_in_order(&outcome.stderr, &messages);
    assert!(outcome.failure(2, &["12 of the commands"]).stdout.contains("42 = 2Ah"));
    debug_source(PROGRAM, "expect memory count 1\nstpe").failure(2, &["1 of the commands"]);
    debug_source(PROGRAM, "expect memory count 1\nstep").failure(1, &["holds 00, not 01"]);
}

#[test]
fn continue_from_a_pipe_cannot_hang() {
    let said = debug_source(INTERRUPTED, "continue\np/d tstates / 3375000").quiet_success();
    assert_in_order(&said, &["still running after 60 s", "\n60\n"]);
    let said = debug_built_in("flip --seconds 0.1", "c\nc\np 1");
    assert_in_order(&said, &["--seconds", "--seconds", "1 = 01h"]);
}

#[test]
fn a_trace_is_the_same_under_the_debugger() {
    let scratch = Scratch::with("test.asm", PROGRAM);
    scratch.run("test.asm --trace plain", "wait 1 ms").success();
    debug_in(&scratch, "test.asm --trace debugged", "b inner\nc\ns\nn\nd\nc").quiet_success();
    assert_eq!(scratch.read_text("debugged"), scratch.read_text("plain"));
}

#[test]
fn a_paste_runs_the_machine_as_typing_does() {
    assert!(debug_built_in("monitor", "paste \"xyz\"\nprint screen").contains(">xyz"));
}

#[test]
fn a_number_that_looks_like_a_line_is_explained() {
    assert!(debug("break 200").contains("line 200 is `:200`"));
    assert!(!debug("break 3\nbreak 200h").contains("that is an address"));
}

#[test]
fn commands_may_have_any_line_ends() {
    assert_eq!(debug("\u{FEFF}step\rstep\r\nregs\r\n\x1A\x1A"), debug("step\nstep\nregs"));
}

#[test]
fn symbols_are_listed_and_searched() {
    let source = "SIZE equ 7\n org 900h\nzebra: nop\n.tail: nop\nant: ret";
    let labels = "Labels of the program:\n   0900h  zebra\n   0901h  zebra.tail\n";
    let all = format!("{labels}   0902h  ant\nConstants of the program:\n   0007h  SIZE\n");
    assert!(debug_source(source, "symbols").quiet_success().ends_with(&all));
    assert!(debug_source(source, "info symbols ZEB").quiet_success().ends_with(labels));
    let said = debug_source(source, "symbols keyboard_wait\nsymbols gnu").quiet_success();
    assert_in_order(&said, &["monitor.asm:", "h  keyboard_wait\n", "No symbol has `gnu`"]);
    assert_in_order(&debug_built_in("monitor", "symbols"), &["h  prompt\n", "--symbols FILE"]);
}

#[test]
fn source_from_edasm_and_wordstar_is_shown_as_text() {
    let scratch = Scratch::new();
    scratch.write("a.edt", b"\x64\0\x04\tNOP\x6E\0\x06\tINC A\xFF\xFF");
    scratch.write("b.asm", b"\tNOP\r\x8A\tIN\xC3 A\r\n");
    for name in ["a.edt", "b.asm"] {
        let said = debug_in(&scratch, name, "step").quiet_success();
        assert!(said.ends_with(&format!("{name}:2  INC A\n")), "{said}");
    }
}
