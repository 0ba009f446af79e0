//! Equal input gives equal output, today and in every later release.

use flipbee_roms::{BREV, FLAT_CUBE, FLIP, HAMPSONS_PLANE, HIDDEN_PATH, SUPER_FLIP};

use crate::support::Scratch;

#[test]
fn two_runs_agree_in_memory_picture_sound_and_trace() {
    let scratch = Scratch::new();
    let script = "wait text \"RETURN\"\npress RETURN\npress X\nscreenshot s.png\n\
                  print memory 0 0x10000";
    let outputs = |seed, trace: &str| {
        let words = format!("flip --seed {seed} --audio-out a.wav {trace}");
        let memory = scratch.run(&words, script).success().into_bytes();
        [memory, scratch.read("s.png"), scratch.read("a.wav"), scratch.read("t.txt")]
    };
    let first = outputs("7", "--trace t.txt");
    assert!(first == outputs("7", "--trace t.txt"));
    assert!(first == outputs("7", ""), "tracing changed the run");
    assert!(first[0] != outputs("8", "")[0]);
}

/// A deal depends on how many instructions have run, so any change would re-deal the replays
/// that people have stored. That includes a change to a routine in `roms/include`.
#[test]
fn the_games_images_are_frozen() {
    assert_eq!(crc32fast::hash(FLIP.bytes()), 0x821B_A111);
    assert_eq!(crc32fast::hash(SUPER_FLIP.bytes()), 0x81BD_9EF7);
    assert_eq!(crc32fast::hash(FLAT_CUBE.bytes()), 0xCBC7_296B);
    assert_eq!(crc32fast::hash(HAMPSONS_PLANE.bytes()), 0x3FD1_48D4);
    assert_eq!(crc32fast::hash(BREV.bytes()), 0x52DE_C1AF);
    assert_eq!(crc32fast::hash(HIDDEN_PATH.bytes()), 0xFA69_6BF9);
}

/// Stored replays are dealt their games by this state, so these values must never change.
#[test]
fn the_state_at_a_direct_entry_is_pinned() {
    let scratch = Scratch::new();
    let probe = "
        org 900h
        ld a, r
        ld (3000h), a
        ld (3001h), sp
        pop hl
        ld (3003h), hl
        ld hl, 0
blank:  inc hl          ; where the beam is: the wait for the end of the next vertical blank
        in a, (0Ch)
        and 20h
        jr z, blank
shown:  inc hl
        in a, (0Ch)
        and 20h
        jr nz, shown
        ld (3005h), hl
        halt";
    scratch.assemble("probe.bee", probe);
    let script = "wait 2 frames\nprint memory 3000h 7\nprint memory 200h 4\nprint memory 3E00h 4";
    for (options, expected) in [
        ("--model series3 --seed 0", "E1 FE 7E 00 80 F7 03/4E 57 20 54/9D FE E3 A3/"),
        ("--model pre-ic --seed 1", "9D FE 7E 00 80 E0 03/FA 69 75 88/CE 18 0D 1D/"),
        ("--ram 16 --seed 2", "2C FE 3E 00 80 44 03/65 6C B2 4F/4F 34 6F 51/"),
    ] {
        let words = format!("probe.bee --via direct {options}");
        assert_eq!(scratch.run(&words, script).success().replace('\n', "/"), expected);
    }
}
