//! Source that is damaged, enormous or not source at all.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{assemble, cases, errors_in};

/// Says whether it assembled.
fn survives(source: &[u8]) -> bool {
    let result = assemble(source);
    let shown = result.as_ref().map_or_else(ToString::to_string, |assembly| assembly.listing());
    assert!(!shown.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{shown:?}");
    assert!(result.is_ok() || shown.contains("main.asm:"), "{shown}");
    result.is_ok()
}

#[test]
fn random_bytes_are_refused_cleanly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let sources = (0..300).map(|_| random.random::<[u8; 200]>());
    assert!(sources.filter(|source| !survives(source)).count() > 250);
}

#[test]
fn damaged_source_is_assembled_or_refused_cleanly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let cases = [cases::sources("pasmo"), cases::sources("extensions")].concat();
    let pieces = |source: &'_ str| -> Vec<String> {
        source
            .split_inclusive([' ', ',', '\n', '('])
            .filter(|it| *it != " ")
            .map(|it| format!("{it} "))
            .collect()
    };
    let cases: Vec<_> =
        cases.iter().map(|(_, source)| pieces(&source.replace("\n ", "\n\t"))).collect();
    let mut spare = cases.concat();
    spare.extend(
        ["-2147483647 - 1", "2147483647", "é", "\x1B[2J", "\"", "\\", ":"].map(String::from),
    );
    let mut assembled = 0;
    for case in cases.iter().cycle().take(600) {
        let mut damaged = case.clone();
        for _ in 0..random.random_range(1..4) {
            damaged[random.random_range(0..case.len())] =
                spare[random.random_range(0..spare.len())].clone();
        }
        assembled += usize::from(survives(damaged.concat().replace("\n ", "\n").as_bytes()));
    }
    assert!((40..560).contains(&assembled), "{assembled}");
}

#[test]
fn depth_is_limited_but_length_is_not() {
    for opener in ["(", "-", "high ", "1 ? 1 : "] {
        let error = errors_in(format!(" db {}1", opener.repeat(20_000)));
        assert!(error.contains("may nest only 64 deep") && error.len() < 1000, "{error}");
    }
    assert_eq!(assemble(format!(" dw 0{}", "+1".repeat(0x8000))).unwrap().bytes(), [0, 0x80]);
    let conditions = format!("{} nop\n{}", " if 1\n".repeat(20_000), " endif\n".repeat(20_000));
    assert_eq!(assemble(conditions).unwrap().bytes(), [0]);
}

#[test]
fn an_enormous_source_is_refused_where_it_passes_the_limit() {
    let error = errors_in("\n".repeat(999_990) + " db 1, 2, 3, 4, 5, 6, 7");
    assert!(error.contains("more than 1000000 tokens") && error.contains(":999991:"), "{error}");
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let shown = errors_in(" db 256\n".repeat(1500));
    assert_eq!(shown.matches("does not fit").count(), 1000);
    assert!(shown.ends_with("only the first 1000 errors are shown"));
}
