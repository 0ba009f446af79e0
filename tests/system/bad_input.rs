//! Mistakes that any command can meet: each gets one message, and spoils nothing.

use std::fs::{self, File};
use std::io;
use std::process::Stdio;

use crate::support::{Outcome, Scratch, flipbee, run};

/// Each way to name a file to be read, with `FILE` in its place.
const READERS: [&str; 13] = [
    "--headless --script FILE",
    "--headless --seconds 0 --rom font=FILE",
    "--headless --seconds 0 --pak 1=FILE",
    "--headless --seconds 0 --read-only --tape FILE",
    "--headless --seconds 0 --symbols FILE",
    "debug --headless --script FILE",
    "asm FILE -o out",
    "tape list FILE",
    "tape extract FILE out",
    "tape convert FILE out.tap",
    "disk list FILE",
    "disk get FILE A.COM out",
    "analyse flip --graph FILE",
];

#[track_caller]
fn refused(scratch: &Scratch, words: &str, parts: &[&str]) -> Outcome {
    scratch.flipbee(words).failure(2, parts)
}

#[test]
fn a_missing_file_a_folder_or_an_endless_device_gets_one_line() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("folder")).unwrap();
    for name in ["absent", "folder"].into_iter().chain(cfg!(unix).then_some("/dev/zero")) {
        for reader in READERS {
            let outcome = refused(&scratch, &reader.replace("FILE", name), &[name]);
            assert_eq!(outcome.stderr.lines().count(), 1, "{reader}: {outcome:?}");
        }
    }
    assert_eq!(scratch.names_in("").len(), 1);
}

#[test]
fn a_program_is_no_script() {
    let scratch = Scratch::with("game.com", b"\xC3\n\x03\0\x01\n\x02");
    refused(&scratch, "--headless --script game.com", &["game.com:2: ", "not a text file"]);
}

#[test]
fn a_time_that_would_never_pass_is_refused() {
    let scratch = Scratch::new();
    for step in ["wait 1e30 s", "wait 1e18 T", "wait 1e9 frames", "wait until 0 within 1e10ms"] {
        scratch.run("--seconds 0", step).failure(2, &["input:1: ", "limit of 1000000 s"]);
    }
    refused(&scratch, "--headless --seconds 1e18", &["--seconds", "limit of 1000000 s"]);
}

#[test]
fn a_replay_of_endless_run_lines_is_refused() {
    let scratch = Scratch::with("many.replay", "run\n".repeat(1001));
    refused(&scratch, "replay many.replay", &["many.replay:1001: ", "over 1000 `run` lines"]);
    scratch.write("long.replay", "run ".repeat(3000));
    refused(&scratch, "replay long.replay", &["long.replay:1: ", "over 8192 bytes"]);
}

#[test]
fn an_endless_command_ends_the_debugger() {
    flipbee("debug --headless", &"x".repeat(70_000)).failure(2, &["over 65536 bytes"]);
}

#[test]
fn a_recording_of_over_three_hours_is_refused() {
    let scratch = Scratch::new();
    let format = b"\x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0";
    scratch.write("long.wav", [&b"RIFF\0\0\0\0WAVEfmt "[..], format, b"data\0\0\0\0"].concat());
    let file = File::options().write(true).open(scratch.path("long.wav")).unwrap();
    file.set_len(8000 * (3 * 3600 + 1)).unwrap();
    refused(&scratch, "tape list long.wav", &["long.wav", "limit of 3 hours"]);
}

#[test]
fn an_output_never_replaces_an_input_or_another_output() {
    let scratch = Scratch::new();
    scratch.assemble("game.wav", " org 900h\n ret");
    let tape = scratch.read("game.wav");
    let run = "game.wav --headless --seconds 0";
    refused(&scratch, &format!("{run} --audio-out ./game.wav"), &["game.wav is one of the"]);
    refused(&scratch, &format!("{run} --trace out --gif ./out"), &["out is given for two"]);
    refused(&scratch, "asm source.asm -o out --listing out", &["out is given for two"]);
    assert!(scratch.read("game.wav") == tape);
}

#[test]
fn asm_writes_all_of_its_files_or_none() {
    let scratch = Scratch::with("a.asm", " nop");
    refused(&scratch, "asm a.asm -o a.bin --listing none/a.lst", &["cannot write none/a.lst"]);
    refused(&scratch, "asm a.asm -o none/a.bin --listing a.lst", &["cannot write none/a.bin"]);
    assert_eq!(scratch.names_in("").len(), 1);
}

#[test]
fn no_message_carries_control_codes() {
    let outcome = run("--tape \x1B[2J.tap", "");
    assert!(!outcome.warning(&["\\u{1b}[2J.tap does not exist"]).stderr.contains('\x1B'));
}

fn abandoned_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn a_reader_that_has_gone_changes_no_exit_status() {
    let scratch = Scratch::with("steps", "print screen\nexpect text \"not there\"");
    for (words, expected) in [("list", 0), ("--headless --script steps", 1), ("absent", 2)] {
        let mut command = scratch.command(words);
        let status = command.stdout(abandoned_pipe()).stderr(abandoned_pipe()).status().unwrap();
        assert_eq!(status.code(), Some(expected), "{words}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::Command;
    use std::thread;

    use super::*;

    #[test]
    fn a_full_standard_output_is_named() {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = Scratch::new().command("list").stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"error: cannot write standard output: "));
    }

    #[test]
    fn a_pipe_serves_where_it_can() {
        let scratch = Scratch::new();
        let pipe = scratch.path("in");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        thread::spawn(move || fs::write(pipe, " halt"));
        scratch.flipbee("asm in -o a.bin").success();
        assert_eq!(scratch.read("a.bin"), [0x76]);
        refused(&scratch, "in", &["in is a pipe or a device"]);
        let sound = refused(&scratch, "--headless --seconds 1 --audio-out /dev/stdout", &["pipe"]);
        assert_eq!(sound.stdout, "");
    }

    #[test]
    fn standard_output_is_added_to_a_file_that_the_shell_has_opened() {
        let scratch = Scratch::new();
        scratch.write("a.asm", " halt");
        scratch.write("log", "earlier\n");
        let log = fs::File::options().append(true).open(scratch.path("log")).unwrap();
        let mut asm = scratch.command("asm a.asm -o a.bin --listing /dev/stdout");
        assert!(asm.stdout(log).status().unwrap().success());
        let log = scratch.read_text("log");
        assert!(log.starts_with("earlier\n") && log.contains("halt"), "{log}");
    }

    #[test]
    fn a_name_need_not_be_utf_8() {
        let scratch = Scratch::new();
        scratch.assemble("a.tap", " org 900h\n jr $");
        let name = OsStr::from_bytes(b"caf\xE9.tap");
        let run = || Outcome::of(scratch.command("--headless --script -").arg(name), "");
        run().failure(2, &["caf\u{FFFD}.tap is neither"]);
        fs::rename(scratch.path("a.tap"), scratch.path("").join(name)).unwrap();
        run().success();
    }
}
