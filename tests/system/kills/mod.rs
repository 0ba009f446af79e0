//! A kill leaves each file as it was before a write or after it. Disks are in `disk/kills.rs`.

mod killer;

use std::time::Duration;

pub use killer::Killer;
use killer::{Victim, drafts};

use crate::support::Scratch;

#[test]
fn a_tape_holds_whole_saves() {
    const SAVES: usize = 3;
    let script = |saves: usize| {
        "wait text \">\"\n".to_owned() + &"type \"savef a 900 90f\\r\"\nwait 4 s\n".repeat(saves)
    };
    for name in ["t.tap", "t.wav"] {
        let (scratch, words) = (Scratch::new(), format!("--tape {name}"));
        scratch.assemble(name, " org 900h\n ds 600");
        let first = scratch.read(name);
        let after = |saves| {
            scratch.run(&words, &script(saves)).success();
            let content = scratch.read(name);
            scratch.write(name, &first);
            content
        };
        let versions: Vec<_> = (1..=SAVES).map(after).collect();
        assert!(versions.is_sorted_by(|one, next| one.len() < next.len()));
        let mut killer = Killer::new(&scratch, &words, &script(SAVES), name);
        killer.kill_in_a_write(1);
        while killer.kill_again() {
            assert!(versions.contains(&scratch.read(name)));
            scratch.write(name, &first);
        }
    }
}

#[test]
fn a_state_is_the_old_one_or_the_new() {
    let scratch = Scratch::new();
    let steps = [1, 2].map(|value| format!("poke 0x4000 {value}\nsave state s.state\n"));
    let versions = steps.each_ref().map(|step| {
        scratch.run("flip", step).success();
        scratch.read("s.state")
    });
    assert!(versions[0] != versions[1]);
    let mut killer = Killer::new(&scratch, "flip", &steps.concat().repeat(500), "s.state");
    killer.kill_in_a_write(1);
    while killer.kill_again() {
        assert!(versions.contains(&scratch.read("s.state")));
    }
}

#[test]
fn a_draft_is_never_mounted_and_is_removed_once_its_writer_is_gone() {
    let scratch = Scratch::with("a/seen.txt", "text");
    let folder = scratch.path("a");
    let save_there = || scratch.run("flip", "save state a/s.state").success();

    let mut victim = Victim::start(&scratch, "flip --audio-out a/sound.wav", "");
    assert!(victim.lives_until(Duration::from_secs(120), || drafts(&folder) == 1));
    save_there();
    drop(victim);
    assert_eq!(drafts(&folder), 1);

    let script = "wait text \"A>\"\ntype \"dir\\r\"\nwait 5 s\nprint screen";
    let screen = scratch.run("--disk a", script).success();
    assert!(screen.contains("SEEN") && !screen.contains("TMP"), "{screen}");
    save_there();
    assert_eq!(drafts(&folder), 0);
}
