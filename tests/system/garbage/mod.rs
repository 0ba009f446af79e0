//! Seeded, quick versions of the fuzz targets. Those of media and source are in their own crates.

#[path = "../../../.fuzz/src/machine/mod.rs"]
mod targets;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Outcome, Scratch, quoted};

fn random() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// The text with a few characters replaced by awkward ones.
fn spoil(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    const SPARE: [&str; 12] =
        ["", " ", "\n", "\"", "\\", "-", "#", "é", "\x1B", "0", "1e999", "99999999999999999999"];
    let mut pieces: Vec<_> = text.split_inclusive(|_| true).collect();
    for _ in 0..random.random_range(1..3) {
        let at = random.random_range(0..pieces.len());
        pieces[at] = SPARE.choose(random).unwrap();
    }
    pieces.concat()
}

/// Checks that it ended by choice and drove no terminal, and says whether it refused its input.
fn is_refusal(outcome: &Outcome, input: &str) -> bool {
    assert!(outcome.status <= 2 && !outcome.stderr.contains('\x1B'), "{input:?}: {outcome:?}");
    outcome.status == 2
}

#[test]
fn the_machine_takes_any_program_and_any_port_writes() {
    let mut random = random();
    for pick in 0..32 {
        let actions: [u8; 600] = random.random();
        targets::machine(&[&[pick % 4, pick / 4], &actions[..]].concat());
    }
}

#[test]
fn an_edited_state_is_refused_or_runs() {
    let mut random = random();
    let accepted = (0..300).filter(|_| targets::state(&random.random::<[u8; 100]>())).count();
    assert!((20..280).contains(&accepted), "{accepted}");
}

#[test]
fn a_spoiled_replay_is_refused_or_played() {
    const REPLAY: &str = "version 1\nrun flip --seconds 0.3\nwait 1.5 frames # a note\n\
                          poke board+1 0x10 2\nexpect no text \"a\\r\"\nprint memory 0F000h 3\n";
    let (scratch, mut random) = (Scratch::new(), random());
    let refusals = (0..40).map(|_| spoil(REPLAY, &mut random)).filter(|replay| {
        scratch.write("r.replay", replay);
        is_refusal(&scratch.flipbee("replay r.replay"), replay)
    });
    assert!((5..39).contains(&refusals.count()));
}

#[test]
fn a_spoiled_graph_or_board_is_refused_or_solved() {
    const BOARD_AND_GRAPH: &str = "O./O. # four|a -> b <-> 3 # a note\n3 -- 4; 4 -> b\n4, a\n";
    let (scratch, mut random) = (Scratch::new(), random());
    let refusals = (0..40).map(|_| spoil(BOARD_AND_GRAPH, &mut random)).filter(|text| {
        let (board, graph) = text.split_once('|').unwrap_or((text, ""));
        scratch.write("graph", graph);
        let words = format!("solve flip --graph graph -- {}", quoted(board));
        is_refusal(&scratch.flipbee(&words), text)
    });
    assert!((5..39).contains(&refusals.count()));
}
