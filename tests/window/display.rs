//! The picture in the window.

use crate::desktop::{Desktop, eventually};
use crate::picture::{AMBER, Area, BLACK, GREEN, Picture};
use crate::probe;
use crate::support::flipbee;

/// Whether a window shows the probe's checkerboard, in its middle, with every dot of this size.
fn is_even(screen: &Picture, window: Area, (across, down): (usize, usize), lit: u32) -> bool {
    let (width, height) = (512 * across, 256 * down);
    let has_room = |stage: &Area| stage.width >= width && stage.height >= height;
    let Some(window) = screen.stage(window).filter(has_room) else { return false };
    let (left, top) = ((window.width - width) / 2, (window.height - height) / 2);
    window.points().all(|(x, y)| {
        let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
        let is_lit = inside && ((x - left) / across + (y - top) / down) % 2 == 0;
        screen.at(window, (x, y)) == if is_lit { lit } else { BLACK }
    })
}

fn see_even(desktop: &Desktop, window: Area, dot: (usize, usize), lit: u32) {
    let what = format!("dots of {dot:?} in {window:?}");
    desktop.see(&what, |screen| is_even(screen, window, dot, lit).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_whole_dots_a_checkerboard_is_even_at_every_window_size() {
    let desktop = probe::start("--scale 2");
    desktop.keys("alt+i");
    see_even(&desktop, Area::window(1344, 1120), (2, 4), GREEN);
    for (width, height, dot) in [(701, 563, (1, 2)), (1633, 1361, (3, 5)), (555, 331, (1, 1))] {
        desktop.on_window("windowsize", "3 2");
        desktop.on_window("windowsize", &format!("{width} {height}"));
        see_even(&desktop, Area::window(width, height), dot, GREEN);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_picture_fills_a_window_of_any_size_in_its_true_shape() {
    const TRUE_SHAPE: f64 = 512.0 / (256.0 * 1.83);
    let desktop = probe::start("--no-settings");
    let geometry = desktop.on_window("getwindowgeometry", "");
    assert!(geometry.contains("1316x1152"), "four fifths of the screen: {geometry}");
    for (width, height) in [(1200, 950), (700, 1001), (1900, 611)] {
        desktop.on_window("windowsize", &format!("{width} {height}"));
        desktop.see("a full picture", |screen| {
            let stage = screen.stage(Area::window(width, height))?;
            let picture = screen.bounds(GREEN, stage)?;
            let spare = (stage.width - picture.width).min(stage.height - picture.height);
            let shape = picture.width as f64 / picture.height as f64;
            ((15..35).contains(&spare) && (shape / TRUE_SHAPE - 1.0).abs() < 0.01).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_still_picture_comes_back_after_being_hidden() {
    let desktop = probe::start("");
    see_even(&desktop, Area::WINDOW, (1, 2), GREEN);
    desktop.on_window("windowunmap", "");
    desktop.on_window("windowmap", "");
    see_even(&desktop, Area::WINDOW, (1, 2), GREEN);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_screenshot_is_what_the_window_shows() {
    let desktop = probe::start("");
    let window = Area::WINDOW;
    desktop.keys("F8");
    see_even(&desktop, window, (1, 2), AMBER);
    desktop.keys("F9 F9");
    eventually("two files", || desktop.folder.path("flipbee-002.png").exists().then_some(()));
    see_even(&desktop, window, (1, 2), AMBER);

    let shown: Vec<_> = desktop.see("the screen", |screen| {
        let pixels = Area::STAGE.points().map(|point| screen.at(Area::STAGE, point).to_be_bytes());
        Some(pixels.map(|[_, guns @ ..]| guns).collect())
    });
    assert!(desktop.folder.read_pixels("flipbee-001.png") == shown);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_picture_that_no_monitor_could_hold_gets_a_badge() {
    // The probe's table is for 3.375 MHz, and gives too slow a line rate at 2 MHz.
    let desktop = probe::start("--model pre-ic");
    desktop.see_badge(true);
}

#[test]
fn with_no_display_the_error_points_to_headless() {
    flipbee("", "").failure(2, &["--headless"]);
}
