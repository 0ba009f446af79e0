//! `flipbee replay --coverage`

use crate::support::Scratch;

const PROGRAM: &str = "\
        org 900h
start:  ld b, 3
again:  call part
        djnz again
        ld a, (choice)
        or a
        jr z, done
rare:   inc a
done:   halt
choice: db 0
        include \"part.asm\"
";

/// The lines of the record for a file whose path ends in `name`.
fn record<'a>(lcov: &'a str, name: &str) -> Option<Vec<&'a str>> {
    let records = lcov.split("end_of_record\n").map(|it| it.lines().skip(1).collect::<Vec<_>>());
    records
        .into_iter()
        .find(|lines| lines.first().is_some_and(|it| it.replace('\\', "/").ends_with(name)))
}

#[test]
fn instructions_are_counted_over_all_replays_and_data_is_not() {
    let scratch = Scratch::new();
    scratch.write("p.asm", PROGRAM);
    scratch.write("part.asm", "; A routine.\npart: ret\nunused: ret\n");
    scratch.write("a/t.replay", "run ../p.asm\nwait until part\nwait until done\nwait 1 s");
    let said = scratch.flipbee("replay a --coverage c.info").success();
    assert!(said.contains("8 of 10 lines of Z80 source ran (80.0%)\n"), "{said}");
    let lcov = scratch.read_text("c.info");
    let part =
        "FN:2,part FN:3,unused FNDA:3,part FNDA:0,unused FNF:2 FNH:1 DA:2,3 DA:3,0 LF:2 LH:1";
    assert_eq!(record(&lcov, "/part.asm").unwrap()[1..].join(" "), part);
    assert_eq!(lcov.matches("SF:").count(), 2, "{lcov}");

    scratch
        .write("b.replay", "run p.asm --via direct\npoke choice 1\nwait 1 s\nexpect text \"no\"");
    scratch.flipbee("replay . --coverage c.info").failure(1, &["1 of 2"]);
    let lines = record(&scratch.read_text("c.info"), "/p.asm").unwrap().join(" ");
    assert!(lines.ends_with(" DA:2,2 DA:3,6 DA:4,6 DA:5,2 DA:6,2 DA:7,2 DA:8,1 DA:9,2 LF:8 LH:8"));
}

#[test]
fn the_counts_are_those_of_a_trace() {
    let scratch = Scratch::new();
    scratch.write("t.replay", "run flip --trace t.txt\nwait 0.15 s");
    scratch.write("u.replay", "run flip\nwait 0.15 s");
    scratch.flipbee("replay t.replay").success();
    scratch.flipbee("replay u.replay --coverage c.info").success();
    let (trace, lcov) = (scratch.read_text("t.txt"), scratch.read_text("c.info"));
    let start = scratch.run("flip", "wait until screen_fill\nexpect register PC 0");
    let address = &start.stderr.split("PC holds ").nth(1).unwrap()[..4];
    let calls = trace.lines().filter(|line| line[11..].starts_with(address)).count();
    assert!(calls > 0 && lcov.contains(&format!("FNDA:{calls},screen_fill\n")), "{calls}");
}

#[test]
fn programs_at_one_address_are_told_apart() {
    let scratch = Scratch::with("t.replay", "run brev --via disk\nwait 1 s");
    scratch.flipbee("replay t.replay --coverage c.info").success();
    let lcov = scratch.read_text("c.info");
    for name in ["SF:roms/games/brev/screens.asm", "SF:roms/firmware/boot/disk.asm"] {
        assert!(!record(&lcov, name).expect(name).contains(&"LH:0"), "{name}");
    }
    let strangers = ["games/flip", "games/flat-cube", "games/hidden-path", "firmware/basic"];
    assert_eq!(strangers.iter().find(|name| lcov.replace('\\', "/").contains(*name)), None);
}

#[test]
fn the_firmware_that_a_source_calls_is_counted_on_request() {
    let scratch = Scratch::new();
    scratch.write("p.asm", " org 900h\n call 8027h\n halt");
    scratch.write("t.replay", "run p.asm\nwait 1 s");
    scratch.flipbee("replay t.replay --coverage c.info --with-firmware").success();
    let lcov = scratch.read_text("c.info");
    assert!(lcov.contains("FNDA:1,pcg_lores\n") && lcov.contains("FNDA:0,line_draw\n"), "{lcov}");
    assert!(record(&lcov, "/p.asm").unwrap().ends_with(&["LF:2", "LH:2"]));
}

#[test]
fn counting_changes_nothing() {
    let scratch = Scratch::new();
    let play = "wait 1 s\npress RETURN\ntype \"sz\"\nwait 0.2 s";
    scratch.run("flip --record t.replay", play).success();
    scratch.flipbee("replay t.replay --coverage c.info").success();
}

#[test]
fn the_report_does_not_replace_an_input() {
    let scratch = Scratch::new();
    scratch.write("p.asm", " org 900h\n include \"part.inc\"");
    scratch.write("part.inc", " halt");
    scratch.write("t.replay", "run p.asm");
    for (name, message) in
        [("t.replay", "is a replay"), ("p.asm", "is assembler source"), ("part.inc", "")]
    {
        let before = scratch.read(name);
        scratch.flipbee(&format!("replay --coverage {name} .")).failure(2, &[name, message]);
        assert_eq!(scratch.read(name), before);
    }
}
