//! Replays and GIFs made from a run.

use crate::support::Scratch;

const PLAY: &str = "wait 0.4567 s\npress RETURN\ntype \"sJ\"\njoystick down\npoke 3000h 1 2\n\
                    wait 1 s\npress S\nrewind 0.5 s\nwait 0.3 s\npress \\\n";

#[test]
fn a_recording_is_readable_and_reproduces_the_run() {
    let scratch = Scratch::new();
    let words = "flip --seed 9 --model pre-ic --record r.replay";
    let checksum = scratch.run(words, &format!("{PLAY}print checksum")).success();
    let replay = scratch.read_text("r.replay");
    assert!(
        replay.starts_with(
            "version 2\nrun flip --model pre-ic --firmware monitor --seed 9\n\nwait 456.7"
        ),
        "{replay}"
    );
    assert!(replay.contains("hold joystick down\n") && replay.contains("Moves:2"), "{replay}");
    assert!(replay.ends_with(&format!("expect checksum {checksum}")), "{replay}");
    scratch.flipbee("replay r.replay").success();

    scratch.write("r.replay", replay.replace("0x01 0x02", "0x01 0x03"));
    scratch.flipbee("replay r.replay").failure(1, &["checksum"]);
}

#[test]
fn a_recording_outlives_the_files_that_it_was_made_from() {
    let scratch = Scratch::new();
    scratch.write("disk/note.txt", "hello\r\n");
    scratch.write("out/.keep", "");
    scratch.run("flip", "wait 1 s\nsave state s.state").success();
    let script =
        "type \"era note.txt\\r\"\nwait 2 s\nload state s.state\npress RETURN\nreset\nwait 1 s";
    scratch.run("disk --record 'out/my bug.replay'", script).success();
    std::fs::remove_dir_all(scratch.path("disk")).unwrap();
    std::fs::remove_file(scratch.path("s.state")).unwrap();
    scratch.flipbee("replay out").success();
}

#[test]
fn a_recording_that_reaches_the_firmware_holds_that_firmware() {
    let scratch = Scratch::new();
    for leaving in ["press RETURN\nwait 1 s\npress ESC\nwait 1 s\npress Q\nwait 1 s", "reset"] {
        scratch.run("flip --record r.replay", &format!("wait 1 s\n{leaving}")).success();
        assert!(scratch.read_text("r.replay").starts_with("version 2\nrun ./r.replay.state\n"));
        scratch.flipbee("replay r.replay").success();
    }
}

#[test]
fn junit_counts_the_verdicts_and_keeps_names_as_text() {
    let scratch = Scratch::new();
    scratch.write("a & 'b'.replay", "run flip\nprint memory 1000h 1");
    scratch.write("c.replay", "run flip\nexpect text \"<\\e]]>\"");
    scratch.write("d.replay", "walk");
    scratch.flipbee("replay . --junit j.xml --jobs 3").failure(2, &[]);
    let xml = scratch.read_text("j.xml");
    assert!(xml.contains(r#"tests="3" failures="1" errors="1""#), "{xml}");
    assert!(xml.contains("a &amp; &apos;b&apos;.replay") && xml.contains("]]&gt;"), "{xml}");
    assert!(xml.contains("<system-out>C3\n") && !xml.contains('\x1B'), "{xml}");
}

#[test]
fn a_gif_holds_each_change_for_as_long_as_it_was_shown() {
    let scratch = Scratch::new();
    let script =
        "wait 0.5 s\ngif start g.gif\nwait 1 s\npress RETURN\nwait 0.83 s\ngif stop\nwait 1 s";
    scratch.run("flip", script).success();
    let delays = scratch.read_gif_delays("g.gif");
    assert_eq!(delays.iter().sum::<u32>(), 200, "{delays:?}");
    assert!(delays[0] >= 96 && (2..12).contains(&delays.len()), "{delays:?}");
}
