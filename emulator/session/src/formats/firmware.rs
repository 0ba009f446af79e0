//! Our ROMs and our CP/M: the current images, and those that version 1 replays need.

use flipbee_core::{Config, Machine, Model, Video};
use flipbee_media::disk::{Disk, Format};
use flipbee_roms::{BOOT, BOOT_BANKED, CPM, CPM_BANKED, Image};

use super::program::holds;

/// Our two ROMs for a ROM model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Firmware {
    Basic,
    Monitor,
}

/// The build of our BASIC that suits a machine: a ROM, or with disks a CP/M program.
pub fn basic_for(config: Config) -> &'static Image {
    match (config.model.has_disks(), config.video == Video::Premium) {
        (false, false) => &flipbee_roms::BASIC,
        (false, true) => &flipbee_roms::PREMIUM_BASIC,
        (true, false) => &flipbee_roms::DISK_BASIC,
        (true, true) => &flipbee_roms::PREMIUM_DISK_BASIC,
    }
}

/// The images of our firmware that a machine may run. Where two have a name or an address in
/// common, the likelier comes first.
pub fn images_for(config: Config) -> Vec<&'static Image> {
    let basic = basic_for(config);
    match (config.model.has_disks(), config.model.is_banked()) {
        (false, _) => vec![&flipbee_roms::MONITOR, basic],
        (true, false) => vec![&CPM, &BOOT, basic],
        (true, true) => vec![&CPM_BANKED, &CPM, &BOOT_BANKED, basic],
    }
}

/// Which release's firmware a machine gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    #[default]
    Current,
    /// A version 1 recording may run into the firmware and then check all of RAM, so it needs the
    /// very images with which it was made.
    ReplayVersion1,
}

impl Edition {
    pub fn monitor(self) -> &'static [u8] {
        match self {
            Self::Current => flipbee_roms::MONITOR.bytes(),
            Self::ReplayVersion1 => include_bytes!("../../stored/version-1/monitor.rom"),
        }
    }

    pub fn boot(self, model: Model) -> &'static [u8] {
        match self {
            _ if model.is_banked() => BOOT_BANKED.bytes(),
            Self::Current => BOOT.bytes(),
            Self::ReplayVersion1 => include_bytes!("../../stored/version-1/boot.rom"),
        }
    }
}

/// The CP/M of ours that suits a machine. The first release's boot ROM, which an old replay, an
/// old state or `--rom` may bring, can boot only that release's.
pub fn cpm_for(machine: &Machine) -> &'static [u8] {
    const MARK_OF_VERSION_1: &[u8] = b"fb\x01";
    if machine.model().is_banked() {
        CPM_BANKED.bytes()
    } else if holds(machine, address(&BOOT, "ROM_MARK"), MARK_OF_VERSION_1) {
        include_bytes!("../../stored/version-1/cpm.bin")
    } else {
        CPM.bytes()
    }
}

/// An empty disk with a system in its reserved tracks.
pub fn system_disk(system: &Image, format: Format) -> Disk {
    let mut disk = format.blank_disk();
    format.write_mark(&mut disk);
    format.write_system(&mut disk, system.bytes());
    disk
}

pub fn runs_banked_cpm(machine: &Machine) -> bool {
    let signature = address(&CPM_BANKED, "BIOS_SIGNATURE").to_le_bytes();
    holds(machine, address(&CPM_BANKED, "bios_signature"), &signature)
}

/// Where a disk model keeps the state of LOCK, unless a system that we do not know has replaced
/// the boot ROM's copy.
pub fn disk_lock_flag(machine: &Machine) -> Option<u16> {
    const JUMP: u8 = 0xC3;
    if runs_banked_cpm(machine) {
        return Some(address(&CPM_BANKED, "keys_lock"));
    }
    holds(machine, BOOT.origin(), &[JUMP]).then(|| address(&BOOT, "keys_lock"))
}

/// What the code plainly writes to port 50H, by which the 64K and later models switch their RAM.
pub fn bank_latch_values(code: &[u8]) -> impl Iterator<Item = u8> {
    code.windows(4).filter_map(|code| match *code {
        // ld a,value : out (50h),a
        [0x3E, value, 0xD3, 0x50] => Some(value),
        _ => None,
    })
}

/// The stretches of an image, each with the address at which it runs.
pub fn parts(image: &Image) -> impl Iterator<Item = (u16, &'static [u8])> {
    /// The label at which a stretch is stored, and the name of the address to which it is moved.
    const MOVED: [(&str, &str); 4] = [
        ("stored_basic", "FIRMWARE_ROM"),
        ("stored_image", "BOOT_ROM"),
        ("stored_bios", "BIOS_BASE"),
        ("stored_hidden", "HIDDEN_BASE"),
    ];
    let moved = MOVED.iter().filter_map(|(from, to)| symbol(image, from).zip(symbol(image, to)));
    let starts: Vec<_> = [(image.origin(), image.origin())].into_iter().chain(moved).collect();
    let mut rest = image.bytes();
    starts.into_iter().rev().map(move |(stored, runs)| {
        let part;
        (rest, part) = rest.split_at((stored - image.origin()).into());
        (runs, part)
    })
}

pub fn symbol(image: &Image, name: &str) -> Option<u16> {
    image.symbols().iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

/// The value of a name that the source of one of our images is known to have.
pub fn address(image: &Image, name: &str) -> u16 {
    symbol(image, name).unwrap_or_else(|| panic!("{} does not define {name}", image.source()))
}

#[cfg(test)]
mod tests {
    /// Games copy it into RAM, so the checksums of replays of every version depend on it.
    #[test]
    fn the_font_is_as_it_was_released() {
        assert!(flipbee_roms::FONT == include_bytes!("../../stored/version-1/font.rom"));
    }
}
