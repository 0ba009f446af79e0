//! The coach, through the steps `print coach` and `coach demo`.

use crate::support::{Scratch, run};

const TO_THE_FIRST_SCREEN: &str = "wait text \"RETURN\"\nwait 0.5 s\npress RETURN\nwait 1.5 s\n";

/// Each game, with what starts it after the instructions.
const GAMES: [(&str, &str); 6] = [
    ("flip", ""),
    ("super-flip", "\\r"),
    ("flat-cube", "1\\r"),
    ("hampsons-plane", "4\\r"),
    ("brev", ""),
    ("hidden-path", ""),
];

fn opening(keys: &str) -> String {
    let typing =
        if keys.is_empty() { String::new() } else { format!("type \"{keys}\"\nwait 2 s\n") };
    format!("{TO_THE_FIRST_SCREEN}{typing}")
}

fn play(game: &str, keys: &str, steps: &str) -> String {
    run(&format!("{game} --seed 1"), &(opening(keys) + steps)).success()
}

/// The number that ends the first line with this label.
fn number(printed: &str, label: &str) -> usize {
    let line = printed.lines().find(|line| line.starts_with(label));
    line.and_then(|line| line.rsplit(' ').next()?.parse().ok()).expect(printed)
}

/// Has the coach finish the game, and checks its promise against the game's own count.
fn demonstrate(game: &str, keys: &str, steps: &str) -> String {
    let finish = "print coach\ncoach demo\nwait 1 s\nexpect memory screen_shown 2\nprint coach\n";
    let printed = play(game, keys, &format!("{steps}{finish}"));
    let promised = number(&printed, "Moves made") + number(&printed, "To go");
    let taken = number(&printed, "Won in");
    assert!(taken == promised || game == "hidden-path" && taken < promised, "{printed}");
    printed
}

#[test]
fn each_game_is_won_in_par() {
    for (game, keys) in GAMES {
        let printed = demonstrate(game, keys, "");
        assert_eq!(number(&printed, "Par"), number(&printed, "To go"), "{printed}");
        assert_eq!(printed.contains("at most"), game == "hidden-path", "{printed}");
        assert!(!printed.contains("lost ground"), "{printed}");
    }
}

#[test]
fn each_variation_is_won_as_promised() {
    for variation in 1..12 {
        demonstrate("super-flip", &format!("{}\\r", "s".repeat(variation)), "");
    }
}

#[test]
fn the_demonstration_takes_over_from_a_muddle() {
    demonstrate("flat-cube", "1\\r", "type \"k10\\rb1\"\n");
    demonstrate("hampsons-plane", "4\\r", "type \"a1\\r/@\"\n");
    demonstrate("flip", "", "type \"szsz\"\n");
    // In three dimensions, RETURN makes the next direction cross layers.
    demonstrate("super-flip", "ss\\r", "type \"s\\r\"\nexpect memory crossing 1\n");
}

#[test]
fn a_bad_move_is_called_one() {
    let twice = |keys| format!("type \"{keys}\"\nprint coach\ntype \"{keys}\"\nprint coach\n");
    for (game, start, keys) in
        [("flat-cube", "1\\r", "k9\\r"), ("hampsons-plane", "4\\r", "a1\\r"), ("brev", "", "5\\r")]
    {
        let printed = play(game, start, &twice(keys));
        assert_eq!(printed.matches("Last move: lost ground: cost 2").count(), 1, "{printed}");
        assert_eq!(printed.matches("Last move: best").count(), 1, "{printed}");
    }
    let printed = play("hidden-path", "", &twice("4.4\\r"));
    assert!(
        printed.contains("of 11814 paths") && printed.ends_with("nothing learnt\n"),
        "{printed}"
    );
    for (game, keys, board) in [
        ("flip", "", "poke board 2 0"),
        ("super-flip", "\\r", "poke colours 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0"),
    ] {
        let printed = play(game, keys, &format!("{board}\nprint coach\npress Z\nprint coach\n"));
        assert!(printed.contains("Par: 1\nMoves made: 0\nTo go: 1\nNext: right (S)"), "{printed}");
        assert!(printed.contains("Last move: lost ground"), "{printed}");
    }
}

#[test]
fn the_hidden_path_is_not_peeked_at() {
    let advice = |path| {
        let steps = format!("poke deal {path}\ntype \"4.4\\r4.5\\r\"\nprint coach\n");
        play("hidden-path", "", &steps)
    };
    assert_eq!(advice("0 1 2 3 3 2 1 0"), advice("6 5 4 3 3 4 5 6"));
}

#[test]
fn the_game_is_found_after_a_rewind_and_in_a_loaded_state() {
    let scratch = Scratch::new();
    let steps = "print coach\nsave state game.state\nwait 3 s\ntype \"sz\"\nprint coach\n\
                 rewind 2 s\nprint coach\n";
    let printed = scratch.run("flip", &(opening("") + steps)).success();
    let first = scratch.run("brev", "load state game.state\nprint coach\n").success();
    assert!(first.starts_with("Flip\nPar"), "{first}");
    assert!(printed.starts_with(&first) && printed.ends_with(&first), "{printed}");
}

#[test]
fn the_game_is_found_however_it_was_loaded() {
    for via in ["tape", "disk", "pak"] {
        let script = opening("") + "print coach\n";
        let printed = run(&format!("brev --via {via}"), &script).success();
        assert!(printed.starts_with("BREV\nPar"), "{printed}");
    }
}

#[test]
fn it_says_when_there_is_no_game() {
    let printed = play("flip", "", "press ESC\nprint coach\npress Q\nwait 1 s\nprint coach\n");
    assert_eq!(printed, "Flip: no game is in play\nNo game that the coach knows is running\n");
    run("flip", "wait 1 s\ncoach demo\n").failure(2, &["no game of Flip is in play"]);
}

#[test]
fn flips_first_deal_is_chosen_by_its_board_or_its_par() {
    let script = opening("") + "print coach\npress ESC\npress RETURN\nwait 1 s\nprint coach\n";
    for (option, value, par) in [("--board", "..O./.OO./O..O/..O.", 26), ("--par", "3", 3)] {
        let printed = run(&format!("flip {option} {value}"), &script).success();
        assert_eq!(number(&printed, "Par"), par, "{printed}");
        assert_eq!(printed.matches(&format!("Par: {par}\n")).count(), 1, "{printed}");
    }
    for (arguments, cause) in [
        ("flip --board ..O./.OO./O..O/..O", "row 4 has 3 squares"),
        ("flip --board ..../..../..../....", "won already"),
        ("flip --board ..2./.OO./O..O/..O.", "`2` is no colour"),
        ("flip --par 27", "from 1 to 26"),
        ("brev --par 3", "brev is not Flip"),
    ] {
        run(arguments, "").failure(2, &[cause]);
    }
}
