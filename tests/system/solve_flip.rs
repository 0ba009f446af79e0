//! `solve flip` and `analyse flip`.

use serde_json::json;

use crate::support::{Scratch, flipbee, json_of};

const BOARD: &str = "OO.O/..OO/..OO/....";

#[test]
fn the_path_wins_in_the_fewest_moves() {
    let answer = json_of(&format!("solve flip {BOARD}"), "");
    let mut white: Vec<_> = BOARD.replace('/', "").chars().map(|square| square == 'O').collect();
    let mut square = 0;
    for letter in answer["path"].as_str().unwrap().chars() {
        square = match letter {
            'U' => square - 4,
            'D' => square + 4,
            'L' => square - 1,
            'R' => square + 1,
            other => panic!("{other} is no direction"),
        };
        white[square] ^= true;
    }
    assert_eq!(white, [white[0]; 16]);
    assert_eq!((&answer["moves"], &answer["proven"]), (&json!(11), &json!(true)));
    assert_eq!(answer["path"].as_str().unwrap().len(), 11);
}

#[test]
fn rules_and_cursors_shape_the_answer() {
    for (line, moves, path) in [
        ("../..", json!(0), json!("")),
        ("O./.O", json!(null), json!(null)),
        ("OO/OO --fastidious --cursor 1,1:1,2", json!(4), json!("DRUL")),
        (".O/O. --pure --cursors 2 --cursor 1,1:2,1 --cursor 2,2:1,2", json!(2), json!("1:R 2:L")),
        ("../../../O. --size 2x2x2 --cursor 1,2,1", json!(1), json!("F")),
        ("../..//../O. --cursor 1,2,1", json!(1), json!("F")),
        (".O....... --size 1x9 --cursor 1,3", json!(1), json!("L")),
        ("OO --memoryless --fastidious", json!(2), json!("RL")),
        ("020 --colours 3 --fire 0", json!(1), json!("R")),
    ] {
        let answer = json_of(&format!("solve super-flip {line}"), "");
        assert_eq!((&answer["moves"], &answer["path"]), (&moves, &path), "{line}");
    }
}

#[test]
fn the_path_is_drawn() {
    let drawing = "2 moves: RD\n+------+------+\n| .*   | O  1 |\n+------+------+\n\
                   | .    | O  2 |\n+------+------+\n";
    assert_eq!(flipbee("solve flip .O/.O --fastidious --draw", "").success(), drawing);
}

#[test]
fn a_solution_without_a_proof_says_so() {
    let line = format!("solve flip {} --effort 2", ["O..O.OO.", ".O...O.O"].repeat(4).join("/"));
    assert!(flipbee(&line, "").success().contains("Not proven shortest"));
}

#[test]
fn boards_read_the_same_however_they_are_typed() {
    let expected = flipbee(&format!("solve flip {BOARD}"), "").success();
    for text in [
        "\u{FEFF}oo.O \r\n\r\n\t..OO\r\n..OO # third\r\n....\r\n\x1A\x1A",
        "1 1 0 1\n0011/0011\n0000",
    ] {
        assert_eq!(flipbee("solve flip -", text).success(), expected);
    }
    let scratch =
        Scratch::with("board.txt", format!("#\n# From the booklet\n{}", BOARD.replace('/', "\n")));
    for words in
        ["OO.O ..OO ..OO ....", "OO.O..OO..OO....", "1101001100110000 --size 4x4", "board.txt"]
    {
        assert_eq!(scratch.flipbee(&format!("solve flip {words}")).success(), expected, "{words}");
    }
}

#[test]
fn a_likely_misunderstanding_shows_in_the_answer() {
    assert_eq!(flipbee("solve flip O.O.O", "").success(), "No solution on a row of 5 squares\n");
    assert!(flipbee("analyse flip --size 4", "").success().contains("a row of 4 squares"));
    flipbee("solve flip 00.0/..00", "").warning(&["the letter `O`"]);
}

#[test]
fn a_graph_may_be_one_very_long_line() {
    let scratch = Scratch::with("g.txt", "a b; b a;".repeat(20_000));
    let analysis = scratch.flipbee("analyse flip --graph g.txt").success();
    assert!(analysis.contains("a graph of 2 squares and 2 one-way links"), "{analysis}");
}

#[test]
fn a_fork_is_not_taken_for_a_chain() {
    let scratch = Scratch::new();
    let analyse = |links| {
        scratch.write("g.txt", links);
        scratch.flipbee("analyse flip --graph g.txt").success()
    };
    let expected = analyse("1 2\n1 3\n2 4\n4 1\n");
    assert!(expected.contains("a graph of 4 squares and 4 one-way links"), "{expected}");
    for links in [
        "1 -> 2, 3\n2 -> 4 -> 1",
        "1: 2 3\n2: 4\n3:\n4: 1",
        "1->2, 1->3, 2->4, 4->1,",
        "; a comment\n1 -> 2; 1 -> 3; 2 => 4; 1 <- 4;",
    ] {
        assert_eq!(analyse(links), expected, "{links}");
    }
}

#[test]
fn graphs_read_the_same_however_they_are_typed() {
    let scratch = Scratch::new();
    let solve = || scratch.flipbee("solve flip .OO. --graph g.txt --fastidious");
    for (text, path) in [
        (&b"0 1\n1 2\n2 3\n3 0\n"[..], "1 2"),
        (b"\xEF\xBB\xBF10 -> 1\r\n\r\n\t1->2->3 \r\n3, 10\r\n\x1A", "2 3"),
        (b"# caf\xE9\nhome <-> Shop\nSHOP -> park\nbeach <- Park\n", "Shop park"),
    ] {
        scratch.write("g.txt", text);
        assert_eq!(solve().success(), format!("2 moves: {path}\n"));
    }
    let crowded: String = (0..2000).map(|square| format!("{square}\n")).collect();
    for (text, parts) in [
        ("1 2\n2 ->\n", ["g.txt:2", "leads nowhere"]),
        ("1 = 2", ["g.txt:1", "`=`"]),
        ("1 2 3", ["g.txt:1", "need arrows"]),
        ("1 -> 2 ; the way in", ["g.txt:1", "a comment begins with `#`"]),
        ("# empty", ["g.txt", "no links"]),
        (&crowded, ["g.txt:1025", "over 1024 squares"]),
    ] {
        scratch.write("g.txt", text);
        solve().failure(2, &parts);
    }
}

#[test]
fn a_graph_from_a_spreadsheet_reads_as_it_does_with_commas() {
    let scratch = Scratch::new();
    let solve = || scratch.flipbee("solve flip O.O. --graph g.csv");
    let links = [(1, 2), (2, 3), (3, 4), (4, 1), (2, 4), (3, 1)];
    let table = |form: &str| {
        links.map(|(a, b)| form.replace('a', &a.to_string()).replace('b', &b.to_string())).concat()
    };
    scratch.write("g.csv", table("a,b\n"));
    let expected = solve().success();
    assert!(expected.starts_with("2 moves"), "{expected}");
    for form in [
        "a;b\n",
        "a\tb\r\n",
        "\"a\",\"b\"\n",
        "\"a\"; \"b\";;\n;;;\n",
        "a,b,\n,,\n",
        "\"a -> b\"\n",
    ] {
        scratch.write("g.csv", table(form));
        assert_eq!(solve().success(), expected, "{form}");
    }
    scratch.write("g.csv", table("a,b\n").replacen('1', "１", 1));
    assert_eq!(solve().success(), expected);
    for (start, cause) in [
        ("from;to\n", "g.csv:1: this looks like a title"),
        ("\nMy graph,\n", "g.csv:2: this looks like a title"),
        ("Links of the first graph\n", "g.csv:1: more than two names"),
        ("1;2;3\n", "g.csv:1: more than two names"),
        (";2\n", "g.csv:1: this may be a comment"),
        (";1;2\n", "g.csv:1: this may be a comment"),
    ] {
        scratch.write("g.csv", start.to_owned() + &table("a;b\n"));
        solve().failure(2, &[cause]);
    }
    scratch.write("g.csv", "1\n2\n3\n4\n");
    let outcome = solve();
    assert!(outcome.stderr.contains("warning: g.csv has no links"), "{outcome:?}");
}

#[test]
fn mistakes_are_named() {
    for (line, part) in [
        ("solve flip OO/OX", "row 2, column 2"),
        ("solve flip OO/O", "row 2 has 1 square, not 2"),
        ("solve flip .#../.#../..##/....", "row 1, column 2: `#`"),
        ("solve flip OO/..//OO", "layer 2 has 1 row, not 2"),
        ("analyse flat-cube", "2^400"),
        ("solve flip OO/O2", "--colours 3"),
        ("solve flip OO/O. --size 3x2", "4 squares, not 6"),
        ("solve flip OO/O. --cursor 3,1", "no square `3,1`"),
        ("solve flip OO/O. --cursor 1,1:2,2", "no legal walk"),
        ("solve flip -", "empty"),
        ("analyse flip --size 4by4", "such as 4x4"),
        ("analyse flip --size 0x4", "from 1 to 1024"),
        ("analyse flip --colours 1", "from 2 to 10"),
        ("analyse flip --size 6x6 --pure", "8.2e12 positions"),
        ("analyse flip --size 32x32 --colours 10 --cursors 16 --fire 16 --pure", "limit is 768 MB"),
    ] {
        flipbee(line, "").failure(2, &[part]);
    }
}

#[test]
fn the_analysis_has_its_fields_and_bars() {
    let answer = json_of("analyse flip --size 2x2", "");
    let fields = ["configurations", "solvable", "max_moves", "histogram"].map(|name| &answer[name]);
    assert_eq!(json!(fields), json!([16, 12, 3, [2, 4, 4, 2]]));
    let text = flipbee("analyse flip --size 2x2", "").success();
    assert!(text.contains(&format!("    3          2  {}\n", "#".repeat(25))), "{text}");
}

#[test]
fn a_hardest_position_can_be_pasted_into_solve() {
    let text = flipbee("analyse flip --size 3x3 --pure", "").success();
    let hardest = text.lines().last().unwrap().trim();
    assert_eq!(json_of(&format!("solve flip {hardest} --pure"), "")["moves"], 24);
}
