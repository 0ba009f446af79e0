//! Our boot ROM and CP/M on MAME's disk controller.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flipbee_media::disk::Format;

use super::driver::Driver;
use super::tape::{check_flip_loads, export_flip};
use super::trial::Medium;

const TYPE_FLIP: &str = "wait text \"A>\"\npress F\npress L\npress I\npress P\npress RETURN\n";

/// MAME cannot write to a `.dsk`, so this only reads.
pub fn boot(flipbee: &Path, driver: Driver) -> Result<String> {
    let folder = export_flip(flipbee)?;
    let formats: Vec<_> = Format::ALL.iter().map(Format::to_string).collect();
    for format in &formats {
        let image = format!("{format}.dsk");
        let disk = |arguments: &[&str]| {
            let mut command = Command::new(flipbee);
            command.current_dir(&folder).arg("disk").args(arguments).args(["--format", format]);
            crate::output(&mut command)
        };
        let banked = driver.is_banked().then_some("--banked");
        disk(&[&["new", &image, "--system"], banked.as_slice()].concat())?;
        disk(&["put", &image, "flip.com"])?;
        let medium = Medium::Disk(&folder.path().join(image));
        check_flip_loads(driver, TYPE_FLIP, medium).context(format.clone())?;
    }
    Ok(format!("{} boot, and load Flip byte for byte", formats.join(", ")))
}
