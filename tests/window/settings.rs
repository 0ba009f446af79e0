//! The settings file, and the status line.

use std::fs;

use crate::desktop::{Desktop, SETTINGS_FILE as FILE, eventually};
use crate::picture::{ALARM, AMBER, Area, BAR, GREEN};
use crate::probe;

fn with_settings(text: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.folder.write(FILE, text);
    desktop
}

fn see(desktop: &Desktop, colour: u32, area: Area) {
    desktop.see(&format!("{colour:06X}"), |screen| screen.has(colour, area).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_is_changed_in_the_window_holds_for_the_next_run_unless_a_flag_overrules_it() {
    let mut desktop = probe::start("");
    see(&desktop, BAR, Area { left: 0, top: 600, width: 4, height: 4 });
    desktop.keys("F8 alt+Down alt+Down alt+k alt+i");
    desktop.on_window("windowsize", "1400 1200");
    let lines = [
        "phosphor = \"amber\"",
        "volume = 80",
        "keys = \"position\"",
        "status-line = false",
        "size = [1400, 1200]",
    ];
    let kept = eventually("the settings", || {
        let text = fs::read_to_string(desktop.folder.path(FILE)).ok()?;
        lines.iter().all(|line| text.contains(line)).then_some(text)
    });

    desktop.start("test.bee", "");
    see(&desktop, AMBER, Area { left: 1000, top: 1000, width: 8, height: 8 });
    probe::start_on(&mut desktop, "--scale 1 --phosphor green");
    see(&desktop, GREEN, Area { left: 90, top: 100, width: 8, height: 8 });
    desktop.keys("shift+2 minus apostrophe q");
    assert_eq!(desktop.folder.read_text(FILE), kept);
    assert_eq!(probe::text(&probe::finish(desktop)), "\":@q");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_damaged_file_is_reported_and_left_alone() {
    let mut desktop = with_settings("scale = = 2");
    desktop.start("monitor", "");
    see(&desktop, ALARM, Area::WINDOW);
    desktop.keys("Escape F8");
    see(&desktop, AMBER, Area::WINDOW);
    assert_eq!(desktop.folder.read_text(FILE), "scale = = 2");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kept_rom_is_fitted_in_the_window_alone() {
    const PEEK: &str = "print memory 8000h 1\n";
    let mut desktop = with_settings("");
    desktop.folder.write("halt.rom", [0x76; 0x4000]);
    desktop.start("monitor --rom basic=halt.rom --save-settings", "");
    desktop.start("monitor", PEEK);
    assert_eq!(desktop.read_line(), "76");
    desktop.start("monitor --no-settings", PEEK);
    assert_eq!(desktop.read_line(), "C3");
    desktop.start("cpm", "wait text \"A>\"\nprint memory 0 1");
    assert_eq!(desktop.read_line(), "C3");

    desktop.folder.write("ours.replay", "run monitor\nexpect memory 8000h 0C3h");
    desktop.flipbee("replay --window ours.replay");
    desktop.folder.write("steps", PEEK);
    assert_eq!(desktop.flipbee("monitor --headless --script steps"), "C3\n");
}

/// The file names its ROMs by whole paths, which lead through `/proc` to the current folder.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_setting_that_the_first_release_stored_still_holds() {
    const STORED: &str = include_str!("../data/formats/version-1/settings.toml");
    let mut desktop = with_settings(STORED);
    // Each ROM is filled with a byte of its own. The BASIC ROM's is HALT.
    for (name, byte, length) in [
        ("basic-a.rom", 0x76, 0x2000),
        ("basic-b.rom", 0xBB, 0x2000),
        ("net.rom", 0xEE, 0x1000),
        ("boot.rom", 0x76, 0x1000),
        ("font.rom", 0xFF, 0x1000),
    ] {
        desktop.folder.write(name, vec![byte; length]);
    }
    desktop.start("cpm", "print memory 0E000h 2");
    assert_eq!(desktop.read_line(), "76 76");
    desktop.start("monitor", "print memory 9FFFh 2\nprint memory 0E000h 1");
    assert_eq!([desktop.read_line(), desktop.read_line()], ["76 BB", "EE"]);

    // Our firmware comes back for the probe, and the font of solid blocks stays.
    let our_firmware = STORED.lines().filter(|line| !line.starts_with("basic"));
    desktop.folder.write(FILE, our_firmware.collect::<Vec<_>>().join("\n"));
    desktop.start("monitor", "");
    let middle = Area { left: 700, top: 700, width: 32, height: 64 };
    desktop.see("solid amber, at twice the size and with no status line", |screen| {
        let is_solid = middle.points().all(|point| screen.at(middle, point) == AMBER);
        (is_solid && !screen.has(BAR, Area { top: 1110, ..Area::window(1344, 10) })).then_some(())
    });
    probe::start_on(&mut desktop, "");
    desktop.keys("alt+Down shift+2 minus");
    eventually("a volume of one step under 80", || {
        fs::read_to_string(desktop.folder.path(FILE)).ok()?.contains("volume = 70").then_some(())
    });
    assert_eq!(probe::text(&probe::finish(desktop)), "\":");
}
