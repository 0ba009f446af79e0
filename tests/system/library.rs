//! The parts of the Z80 library that Flip does not exercise, used as its manual page describes.

use flipbee_core::{Config, Key, Model};

use crate::bee::{BOTH_CLOCKS, Bee, CALLER_STACK, assemble};
use crate::flip::sound::Tone;
use crate::manual::blocks;

const MANUAL: &str = include_str!("../../docs/programming/library.md");
const ROLL_MS: u64 = 50;

/// The manual's first program: SPACE rolls a die, and beeps.
pub fn die() -> &'static str {
    blocks(MANUAL, "asm")[0]
}

fn start(source: &str, model: Model) -> Bee<()> {
    let program = assemble(source);
    let mut bee = Bee::new((), Config::new(model), 0);
    bee.machine.poke(program.origin(), program.bytes());
    bee.change_registers(|r| (r.pc, r.sp) = (program.origin(), CALLER_STACK));
    bee.wait_ms(500);
    bee.machine.take_speaker_edges();
    bee
}

#[test]
fn the_die_shows_every_face_and_no_other() {
    let mut bee = start(die(), Model::PreIc);
    let mut counts = [0; 6];
    for _ in 0..180 {
        bee.tap(Key::SPACE, ROLL_MS);
        let face: usize = bee.screen().lines().nth(15).unwrap().trim().parse().unwrap();
        counts[face - 1] += 1;
    }
    assert!(counts.iter().all(|count| (15..=45).contains(count)), "{counts:?}");
}

#[test]
fn tones_are_in_tune_across_their_range() {
    for model in BOTH_CLOCKS {
        for hz in [20, 110, 429, 430, 859, 860, 1600] {
            let mut bee = start(&die().replace("tone 440", &format!("tone {hz}")), model);
            bee.tap(Key::SPACE, ROLL_MS);
            let heard = Tone::heard(&mut bee).unwrap().hz;
            assert!((heard / f64::from(hz) - 1.0).abs() < 0.015, "{model:?}: {heard} for {hz}");
        }
    }
}

/// Each row of the reference: its routines, and the 8-bit registers that they are said to keep.
fn reference() -> Vec<(&'static str, Vec<char>)> {
    let rows = MANUAL.lines().filter(|line| line.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').collect::<Vec<_>>());
    let routines = cells.flat_map(|cells| {
        let kept: Vec<_> = cells[3].chars().filter(char::is_ascii_uppercase).collect();
        cells[1].split('`').skip(1).step_by(2).map(move |name| (name, kept.clone()))
    });
    routines.collect()
}

#[test]
fn each_routine_keeps_the_registers_that_the_manual_says() {
    const SEEN: u16 = 0x3400;
    let routines = reference();
    assert!(routines.len() > 35);
    // These two take the stack over.
    for (routine, kept) in routines.iter().filter(|it| !["game_start", "game_quit"].contains(&it.0))
    {
        let (hl, de) = (0x3000_u16, 0x3100_u16);
        let source = format!(
            " include hardware.asm\n include macros.asm\n org 900h\n jp start\n vars 2000h\n endvars\n \
             include game.asm\n include tall_screen.asm\n include banner.asm\n include entry.asm\n\
             start: ld hl, crtc_table_slow\n call game_start\n call entry_clear\n \
             ld hl, SCREEN\n ld de, SCREEN + 64\n call entry_place\n \
             ld a, 5\n ld bc, 0203h\n ld de, {de}\n ld hl, {hl}\n ld ix, 1234h\n ld iy, 5678h\n \
             call {routine}\n ld ({SEEN}), a\n ld ({SEEN} + 1), bc\n ld ({SEEN} + 3), de\n \
             ld ({SEEN} + 5), hl\n ld ({SEEN} + 7), ix\n ld ({SEEN} + 9), iy\n jr $\nback: ret\n \
             org {hl}\n{}\n org {de}\n db '1', TEXT_END\n org {SEEN}\n ds 11",
            match *routine {
                "beep" | "beep_rest" => " tone 440, 10",
                "crtc_load" | "crtc_load_for_clock" => " crtc_64x30_fast\n crtc_64x30_fast",
                _ => " on_other_input back",
            }
        );
        let mut bee = start(&source, Model::Series3);
        bee.tap(Key::SPACE, ROLL_MS);
        bee.wait_ms(200);
        let seen: Vec<_> = (SEEN..).take(11).map(|address| bee.machine.peek(address)).collect();
        assert_eq!(seen[7..], [0x34, 0x12, 0x78, 0x56], "{routine} returns, and keeps IX and IY");
        let given = [[5, 3, 2].as_slice(), &de.to_le_bytes(), &hl.to_le_bytes()].concat();
        for (index, name) in "ACBEDLH".chars().enumerate().filter(|(_, name)| kept.contains(name)) {
            assert_eq!(seen[index], given[index], "{routine} changes {name}");
        }
    }
}
