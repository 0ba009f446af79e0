//! Nothing is lost to other writers, to a signal, to a full disk or to a closed pipe.
#![cfg(target_os = "linux")]

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

use crate::support::{Outcome, Scratch, quoted};

const AT_MONITOR: &str = "wait text \">\"\n";

fn saves(names: impl IntoIterator<Item: Display>) -> String {
    let save = |name| format!("type \"savef {name} 900 910\\r\"\nwait 4 s\n");
    AT_MONITOR.to_owned() + &names.into_iter().map(save).collect::<String>()
}

fn whole_files(scratch: &Scratch, tape: &str) -> usize {
    scratch.flipbee(&format!("tape list {tape}")).success().matches(" ok\n").count()
}

fn side_by_side<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|number| scope.spawn(move || work(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn every_parallel_put_lands_and_no_lock_file_stays() {
    let scratch = Scratch::new();
    scratch.flipbee("disk new d/p.dsk").failure(2, &["cannot write d/p.dsk"]);
    fs::create_dir(scratch.path("d")).unwrap();
    scratch.flipbee("disk new d/p.dsk").success();
    side_by_side(12, |number| {
        let name = format!("f{number}.txt");
        scratch.write(&name, "text");
        scratch.flipbee(&format!("disk put d/p.dsk {name}")).success()
    });
    assert!(scratch.flipbee("disk list d/p.dsk").success().contains("12 files"));
    assert_eq!(scratch.names_in("d"), ["p.dsk"]);
}

#[test]
fn a_tool_waits_for_the_lock() {
    let scratch = Scratch::after("disk new p.dsk");
    scratch.write("a.txt", "text");
    let (before, folder) = (scratch.read("p.dsk"), fs::File::open(scratch.path("")).unwrap());
    folder.lock().unwrap();
    let mut put = scratch.command("disk put p.dsk a.txt").spawn().unwrap();
    let waiter = format!("-> FLOCK  ADVISORY  WRITE {} ", put.id());
    while !fs::read_to_string("/proc/locks").unwrap().contains(&waiter) {
        assert!(put.try_wait().unwrap().is_none(), "it did not wait");
        thread::sleep(Duration::from_millis(5));
    }
    assert!(scratch.read("p.dsk") == before);
    folder.unlock().unwrap();
    assert!(put.wait().unwrap().success() && scratch.read("p.dsk") != before);
}

#[test]
fn runs_that_share_a_tape_keep_every_save() {
    let scratch = Scratch::new();
    side_by_side(4, |run| {
        let script = saves((0..6).map(|number| format!("n{run}{number}")));
        scratch.run("monitor --tape u.tap", &script).success()
    });
    assert_eq!(whole_files(&scratch, "u.tap"), 24);
}

#[test]
fn runs_that_share_an_image_each_keep_their_file_or_say_where() {
    let scratch = Scratch::after("disk new q.dsk --system");
    let outcomes = side_by_side(4, |run| {
        scratch.run("q.dsk", &format!("type \"save 1 run{run}.com\\r\"\nwait 3 s"))
    });
    for (run, outcome) in outcomes.iter().enumerate() {
        let image = outcome.stderr.split_once("kept in ").map_or("q.dsk", |(_, name)| name.trim());
        let files = scratch.flipbee(&format!("disk list {image}")).success();
        assert!(outcome.status == 0 && files.contains(&format!("RUN{run}.COM")), "{outcome:?}");
    }
}

/// Starts a run, and returns once it has performed the script. It then goes on for very long.
fn running(scratch: &Scratch, mut command: Command, script: &str) -> Child {
    scratch.write("script", format!("{script}print memory 0 1\nwait 900000 s"));
    command.args(["--headless", "--script", "script"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 3]).unwrap();
    child
}

fn end_by(signal: Signal, child: Child) -> (Option<i32>, String) {
    kill_process(Pid::from_child(&child), signal).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_signal_ends_a_run_with_all_its_files() {
    // Under `nohup` a child would inherit our deafness to SIGHUP. A handler is not inherited.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::new(false.into())).unwrap();
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
        let scratch = Scratch::new();
        scratch.flipbee("disk new d.dsk").success();
        let command = scratch.command("d.dsk --record r.replay --gif g.gif --audio-out a.wav");
        let child = running(&scratch, command, "type \"save 1 new.com\\r\"\nwait 2 s\n");
        assert_eq!(end_by(signal, child), (Some(status), String::new()));

        let names = ["a.wav", "d.dsk", "g.gif", "r.replay", "r.replay.state", "script"];
        assert_eq!(scratch.names_in(""), names);
        assert!(scratch.flipbee("disk list d.dsk").success().contains("NEW.COM"));
        assert!(scratch.read_samples("a.wav").len() > 96_000);
        assert_eq!(scratch.read("g.gif").last(), Some(&b';'));
        scratch.flipbee("replay r.replay").success();
    }
}

#[test]
fn a_second_signal_ends_a_run_that_is_stuck() {
    let scratch = Scratch::new();
    assert!(Command::new("mkfifo").arg(scratch.path("pipe")).status().unwrap().success());
    // With no reader, the step never gets the pipe open.
    let child = running(&scratch, scratch.command("flip"), "print memory 0 1\nsave state pipe\n");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(end_by(Signal::TERM, child).0, Some(143));
}

#[test]
fn a_signal_ends_the_debugger_and_the_playing_of_replays() {
    let scratch = Scratch::new();
    let mut debug = scratch.command("debug flip --headless --gif g.gif");
    let mut child = debug.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let _input = child.stdin.take();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    assert_eq!(end_by(Signal::TERM, child).0, Some(143));
    assert_eq!(scratch.names_in(""), ["g.gif"]);

    scratch.write("a.replay", "run flip");
    scratch.write("b.replay", "run flip\nwait 900000 s");
    let mut child = scratch.command("replay . --jobs 1").stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 2]).unwrap();
    assert_eq!(end_by(Signal::INT, child).0, Some(130));
}

#[test]
fn a_closed_file_is_on_the_host_within_a_sixth_of_a_second() {
    let scratch = Scratch::after("disk new d.dsk");
    assert!(Command::new("mkfifo").arg(scratch.path("pipe")).status().unwrap().success());
    scratch.assemble("make.com", MAKES_A_FILE);
    scratch.flipbee("disk put d.dsk make.com").success();
    let script =
        "type \"make\\r\"\nwait text \"CLOSED\"\nwait 140 ms\nprint memory 0 1\nsave state pipe\n";
    end_by(Signal::KILL, running(&scratch, scratch.command("d.dsk"), script));
    assert!(scratch.flipbee("disk list d.dsk").success().contains("NEW.DAT"));
}

const MAKES_A_FILE: &str = "
BDOS    equ  5
        org  100h
        irp  function, 22, 21, 16       ; make, write, close
        ld   c, function
        ld   de, file
        call BDOS
        endm
        ld   c, 9
        ld   de, message
        call BDOS
        jr   $
message db   'CLOSED$'
file    db   0, 'NEW     DAT'
        ds   24";

/// `flipbee WORDS` on a disk that is as good as full: no file can have any content.
fn on_full_disk(scratch: &Scratch, words: &str) -> Command {
    scratch.command_after("trap '' XFSZ; ulimit -S -f 0", words)
}

#[test]
fn a_failed_write_stops_neither_the_machine_nor_the_other_outputs() {
    let scratch = Scratch::new();
    let words = "monitor --audio-out /dev/full --gif g.gif --trace /dev/full --print-screen";
    scratch.run(words, "screenshot no/s.png\nwait 0.3 s").failure(
        2,
        &["note: cannot write /dev/full", "error: standard input:1: cannot write no/s.png"],
    );
    assert_eq!(scratch.names_in(""), ["g.gif"]);

    let mut command = on_full_disk(&scratch, "monitor --gif h.gif --headless --script -");
    let outcome = Outcome::of(&mut command, &(saves(["a"]) + "print screen"));
    let outcome = outcome.failure(2, &["the SAVE is lost", "error: cannot write h.gif"]);
    assert!(outcome.stdout.contains("savef a"), "{outcome:?}");
    assert_eq!(scratch.names_in(""), ["g.gif"]);
}

#[test]
fn what_could_not_be_written_is_kept_until_there_is_room() {
    let scratch = Scratch::new();
    let command = on_full_disk(&scratch, "monitor --tape t.tap --audio-out a.wav");
    let mut child = running(&scratch, command, &saves(["a", "b"]));
    let unlimited = Rlimit { current: None, maximum: None };
    prlimit(Some(Pid::from_child(&child)), Resource::Fsize, unlimited).unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notes.any(|note| note.contains("the SAVE is kept")));
    assert_eq!(notes.by_ref().filter(|note| note == "saved to t.tap").take(2).count(), 2);
    assert_eq!(end_by(Signal::TERM, child).0, Some(143));
    assert!(!notes.any(|note| note.contains("error")));

    assert_eq!(whole_files(&scratch, "t.tap"), 2);
    let samples = scratch.read_samples("a.wav").len();
    assert!(samples > 8 * 48_000);
    assert_eq!(scratch.read("a.wav").len(), 44 + 2 * samples);
}

#[test]
fn a_save_that_would_take_a_tape_past_three_hours_goes_to_a_new_file() {
    let scratch = Scratch::after("export flip m");
    let side = scratch.read("m/flip-300.tap");
    let long = [&side[..13], &side[13..].repeat(59)].concat();
    scratch.write("long.tap", &long);
    let script = format!("{AT_MONITOR}type \"save big 900 2900\\r\"\nwait 330 s");
    let outcome = scratch.run("monitor --tape long.tap", &script);
    outcome.warning(&["limit of 3 hours", "saved to big.tap"]);
    assert!(scratch.read("long.tap") == long);
    assert_eq!(whole_files(&scratch, "big.tap"), 1);
}

#[test]
fn a_save_on_to_a_wav_adds_no_stray_byte_and_keeps_its_fact_chunk_true() {
    let scratch = Scratch::new();
    scratch.assemble("t.wav", " org 900h\n ret");
    let mut wav = scratch.read("t.wav");
    let (samples, size) = ((wav.len() as u32 - 44) / 2, wav.len() as u32 + 4);
    wav.splice(36..36, [*b"fact", 4_u32.to_le_bytes(), samples.to_le_bytes()].concat());
    wav[4..8].copy_from_slice(&size.to_le_bytes());
    scratch.write("t.wav", wav);
    scratch.run("monitor --tape t.wav", &saves(["a", "b"])).success();

    let list = scratch.flipbee("tape list t.wav").success();
    assert!(list.lines().count() == 4 && list.matches(" ok\n").count() == 3, "{list}");
    let samples = scratch.read_samples("t.wav").len() as u32;
    assert_eq!(scratch.read("t.wav")[44..48], samples.to_le_bytes());
}

#[test]
fn a_recording_of_any_name_can_be_played() {
    for name in ["a\nb", "c\\d", "it's \"#1\" $x", "e\r\x1A"] {
        let (scratch, name) = (Scratch::new(), quoted(&format!("{name}.replay")));
        let script = "wait 0.1 s\nsave state s\nload state s";
        scratch.run(&format!("monitor --record {name}"), script).success();
        scratch.flipbee(&format!("replay {name}")).success();
    }
}

#[test]
fn a_renamed_file_is_not_padded() {
    let scratch = Scratch::with("d/old.txt", "short");
    let script =
        "type \"ren mid.txt=old.txt\\r\"\nwait 3 s\ntype \"ren new.txt=mid.txt\\r\"\nwait 3 s";
    scratch.run("d", script).success();
    assert_eq!(scratch.names_in("d"), ["NEW.TXT", "flipbee-backups"]);
    assert_eq!(scratch.read_text("d/NEW.TXT"), "short");
}

#[test]
fn a_long_still_picture_makes_a_gif_of_its_length() {
    let scratch = Scratch::with("halt.asm", " org 0\n di\n halt");
    scratch.run("halt.asm --gif g.gif", "wait 700 s").success();
    assert!(scratch.read_gif_delays("g.gif").iter().sum::<u32>().abs_diff(70_000) <= 4);
}

#[test]
fn files_are_written_though_nobody_reads_their_names() {
    let scratch = Scratch::new();
    scratch.run("monitor --tape t.tap", &saves(["a", "b", "c"])).success();
    for (words, count) in [("export flip out", 9), ("tape extract t.tap out", 12)] {
        let closed = Stdio::from(io::pipe().unwrap().1);
        assert!(scratch.command(words).stdout(closed).status().unwrap().success());
        assert_eq!(scratch.names_in("out").len(), count);
    }
}

#[test]
fn the_debugger_ends_when_its_reader_has_gone() {
    let scratch = Scratch::new();
    let mut debug = scratch.command("debug flip --headless");
    let mut child = debug.stdin(Stdio::piped()).stdout(io::pipe().unwrap().1).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"step\n").is_ok() {}
    assert!(child.wait().unwrap().success());
}

#[test]
fn replays_that_print_much_or_ask_for_many_jobs_fit_in_a_gigabyte() {
    let scratch = Scratch::new();
    let capped = |words| Outcome::of(&mut scratch.command_after("ulimit -v 1000000", words), "");
    scratch.write("big.replay", "run flip\n".repeat(70) + &"print memory 0 65535\n".repeat(76));
    capped("replay big.replay").failure(2, &["big.replay:2: run flip", "prints over 16 MB"]);

    (0..300).for_each(|number| scratch.write(&format!("many/{number}.replay"), "run 0.bee"));
    capped("replay many --jobs 300").failure(2, &["300 of 300 replays could not be played"]);
}

#[test]
fn an_empty_source_gets_a_warning() {
    let scratch = Scratch::with("a.asm", "; nothing yet\n");
    scratch.flipbee("asm a.asm").warning(&["warning: a.asm assembles to no bytes"]);
}
