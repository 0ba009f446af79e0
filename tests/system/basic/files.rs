//! Which BASIC a file gets, on which machine, and where its script starts.

use std::collections::BTreeSet;

use flipbee_media::disk::{Container, FileName, Format, Image, Place, User, Volume};
use flipbee_media::tape::{Baud, File};

use super::{rows, tokenised};
use crate::support::{Scratch, quoted};
use crate::tape_tools::tap_of;

const HELLO: &str = "10 POKE 400,1:PRINT \"Hello\"";
/// The screen is clear, and the first statement has not run but is about to.
const AT_START: &str =
    "print screen\nexpect memory 400 0\nwait 1 frames\nexpect memory 400 1\nwait 1 s\nprint screen";

fn with_hello() -> Scratch {
    let scratch = Scratch::with("hello.bas", HELLO);
    scratch.flipbee("export hello.bas .").success();
    scratch
}

#[test]
fn a_script_starts_at_the_first_statement_on_a_clear_screen() {
    let scratch = with_hello();
    let pak = " org 0C000h\n jp go\ngo: ld hl, saved\n ld de, 8C0h\n ld bc, last - saved\n ldir\n \
               jp 801Eh\nsaved: incbin \"hello.mwb\"\nlast:\n";
    scratch.assemble("hello.rom", pak);
    let saved = scratch.read("hello.mwb");
    let file = File::machine_code("AUTO", &saved, 0x08C0, 0x801E, Baud::B1200).unwrap();
    scratch.write("auto.tap", tap_of(&[&file]));
    for words in [
        "hello.bas",
        "hello.mwb",
        "hello-300.tap",
        "hello-1200.wav",
        "auto.tap",
        "hello.rom",
        "hello.bas --via tape",
        "hello.bas --via pak",
        "hello.bas --via disk",
        "hello.mwb --model pre-ic --ram 16",
        "hello.mwb --model premium",
        "hello-1200.tap --model premium",
        "hello.mwb --model 56k",
        "hello.mwb --model 64k",
        "hello.mwb --model 128k-premium",
    ] {
        let run = scratch.run(words, AT_START);
        assert_eq!(rows(&run.stdout), ["Hello", ">"], "{words}: {}", run.stderr);
    }
}

#[test]
fn the_users_own_basic_gets_listings_and_tapes_too() {
    let scratch = with_hello();
    scratch.flipbee("export basic .").success();
    for name in ["hello.bas", "hello.mwb", "hello-1200.tap"] {
        scratch.run(&format!("{name} --rom basic=basic.rom"), "wait text \"Hello\"").success();
    }
    scratch.run("basic.com --args hello", "wait text \"Hello\"").success();
}

#[test]
fn a_program_with_disk_statements_gets_the_files_beside_it() {
    let scratch = Scratch::new();
    scratch.write("game/part2.mwb", tokenised(HELLO).bytes());
    scratch.write("game/A long name.bas", "10 POKE 400,1:RUN \"PART2\"");
    scratch.flipbee("export 'game/A long name.bas' game").success();
    let before = scratch.names_in("game");
    for name in ["game/A long name.bas", "game/A long name.mwb", "game/A long name-300.tap"] {
        let screen = scratch.run(&quoted(name), &AT_START.replace("1 s", "5 s")).success();
        assert_eq!(rows(&screen), ["Hello", ">"], "{name}");
    }
    assert_eq!(scratch.names_in("game"), before);
    scratch.run("'game/A long name.mwb' --model ic", "").warning(&["disk statements"]);
}

#[test]
fn disk_basic_has_the_given_disk_as_its_drive_and_adds_nothing_to_it() {
    let scratch = with_hello();
    scratch.flipbee("disk new a.dsk --format ds40").success();
    scratch.flipbee("disk put a.dsk hello.mwb").success();
    let before = scratch.read("a.dsk");
    let script = "paste \"cls:dir:run \\\"hello\\\"\\r\"\nwait text \"Hello\"\nprint screen";
    let screen = scratch.run("basic --disk a.dsk", script).success();
    assert_eq!(rows(&screen)[0], "A: HELLO    MWB");
    assert!(scratch.read("a.dsk") == before);
}

#[test]
fn a_damaged_sector_is_an_error_that_a_program_can_trap() {
    let format = Format::Ds40;
    let mut volume = Volume::new(format.blank_disk(), format);
    volume.write(User::default(), FileName::nearest("t"), &[b'x'; 512]).unwrap();
    let mut disk = volume.into_disk();
    let sectors = &mut disk.track_mut(Place { cylinder: 1, side: 0 }).sectors;
    sectors.iter_mut().find(|sector| sector.data[0] == b'x').unwrap().bad_data = true;
    let image = Image { disk, format, container: Container::Dsk };
    let scratch = Scratch::with("a.dsk", image.to_bytes().unwrap());
    let script = r#"paste "10 on error goto 20:loadm \"t\" 8192:end\r20 print errorc;errorl\rrun\r"
        wait text " 41 10""#;
    scratch.run("basic --disk a.dsk", script).success();
}

#[test]
fn colour_and_hires2_programs_get_their_video() {
    let scratch = Scratch::new();
    let lit_colours = |program: &str| {
        scratch.write("a.bas", program);
        let script = "wait 2 s\nexpect no text \"error\"\nscreenshot a.png raw";
        scratch.run("a.bas", script).success();
        BTreeSet::from_iter(scratch.read_pixels("a.png")).len() - 1
    };
    let words = "PRINT \"One\":COLOR 4:PRINT \"Two\":COLOR 1:PRINT \"Three\"\n20 GOTO 20";
    assert_eq!(lit_colours("10 PRINT \"One\"\n20 GOTO 20"), 1);
    assert_eq!(lit_colours(&format!("10 {words}")), 3);
    // Plain HIRES would run out of glyphs.
    let fan =
        "HIRES2:FOR Y=0 TO 250 STEP 50:PLOT 0,0 TO 511,Y:NEXT Y:COLOR 4:SET 9,200\n20 GOTO 20";
    assert_eq!(lit_colours(&format!("10 {fan}")), 2);
    assert_eq!(lit_colours(&format!("10 CLOSE 6:{fan}")), 2);
}

#[test]
fn flip_can_be_left_for_basic_and_loaded_again_as_the_booklet_says() {
    let scratch = Scratch::after("export flip .");
    let leave = "wait text \"Press RETURN\" within 60 s\npress RETURN\nwait 1 s\npress ESC\nwait 3 s\npress Q\nwait text \"flipbee BASIC\"\n";
    let again =
        |command| format!("{leave}type \"{command}\\r\"\nwait text \"Press RETURN\" within 60 s");
    let flip = "flip --firmware basic --tape flip-1200.tap";
    scratch.run(flip, &again("pak 1")).success();
    scratch.run(flip, &again("load")).success();
    scratch.run("flip", &leave.replace("flipbee BASIC", "flipbee firmware")).success();
}

#[test]
fn a_choice_of_firmware_that_cannot_work_is_refused() {
    let scratch = with_hello();
    for name in ["hello.bas", "hello-300.tap"] {
        scratch
            .run(&format!("{name} --firmware monitor"), "")
            .failure(2, &[name, "--firmware basic"]);
    }
    scratch.run("basic --firmware monitor", "").failure(2, &["--firmware"]);
}

#[test]
fn a_saved_program_that_is_cut_short_or_too_big_is_refused() {
    let scratch = Scratch::new();
    let text: String = (1..100).map(|line| format!("{line} REM{}\n", "-".repeat(170))).collect();
    let program = tokenised(&text);
    scratch.write("big.mwb", program.bytes());
    scratch.run("big.mwb --ram 16", "").failure(2, &["big.mwb", "RAM ends at 3FFFH"]);
    scratch.write("cut.mwb", &program.bytes()[..1000]);
    scratch.run("cut.mwb", "").failure(2, &["cut.mwb", "ends at byte 1000"]);
}

#[test]
fn the_debugger_knows_the_source_of_each_basic() {
    let scratch = with_hello();
    for model in ["series3", "premium", "56k"] {
        let words = format!("debug hello.bas --headless --model {model}");
        let shown = scratch.flipbee_with_input(&words, "step\n").success();
        assert!(shown.contains("run_first_statement") && shown.contains("run.asm"), "{shown}");
    }
}
