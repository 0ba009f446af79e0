//! Our firmware loading our tapes in MAME.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flipbee_roms::FLIP;
use tempfile::TempDir;

use super::driver::Driver;
use super::trial::{Evidence, Medium};

/// From power-on.
pub const LOAD: &str = "wait 1500 ms\npress L\npress O\npress A\npress D\npress RETURN\nplay\n";
pub const FLIP_HAS_STARTED: &str = "wait text \"Press RETURN\"\n";

/// A folder with a program on every medium.
pub fn export(flipbee: &Path, what: &Path) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    crate::output(Command::new(flipbee).arg("export").args([what, folder.path()]))?;
    Ok(folder)
}

pub fn export_flip(flipbee: &Path) -> Result<TempDir> {
    export(flipbee, Path::new("flip"))
}

/// Checks that these steps, from power-on, bring Flip from the medium into MAME whole and start it.
pub fn check_flip_loads(driver: Driver, steps: &str, medium: Medium) -> Result<()> {
    let (origin, image) = (FLIP.origin(), FLIP.bytes());
    let steps = format!("{steps}{FLIP_HAS_STARTED}print memory {origin} {}\n", image.len());
    let run = Evidence::from_mame(driver, &steps, Some(medium))?;
    ensure!(run.printed[0] == image, "the image in memory differs");
    Ok(())
}

/// MAME makes its own sound of a `.tap`, and plays one that starts itself at 1200 baud always.
pub fn load(flipbee: &Path, driver: Driver) -> Result<String> {
    let sides = match driver {
        Driver::PRE_IC => ["flip-300.wav", "flip-1200.tap"],
        _ => ["flip-300.wav", "flip-1200.wav"],
    };
    let folder = export_flip(flipbee)?;
    for side in sides {
        check_flip_loads(driver, LOAD, Medium::Tape(&folder.path().join(side))).context(side)?;
    }
    Ok(format!("{} load byte for byte, and start", sides.join(" and ")))
}
