//! Fills the ROM sockets: with the user's dumps where given, and otherwise with our own.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::{Machine, PakNumber, Socket};
use flipbee_media::rom;

use super::basic_dump;
use super::options::{Media, Options, RomName};
use crate::formats::file_kind::{FileKind, SystemRom};
use crate::formats::firmware::basic_for;
use crate::formats::{Edition, Firmware, catalogue, packaging};
use crate::host::Host;

const KILOBYTE: usize = 1024;
/// A larger boot ROM is that of a banked model.
const LARGEST_56K_BOOT_ROM: usize = 4 * KILOBYTE;
const LARGEST_PAK: usize = 16 * KILOBYTE;

/// A socket, what it is called, and the sizes in K that it takes.
const SOCKETS: [(RomName, Socket, &str, &[usize]); 4] = [
    (RomName::Basic, Socket::Basic, "basic", &[16, 24]),
    (RomName::Boot, Socket::Boot, "boot", &[2, 4, 8, 16]),
    (RomName::Font, Socket::Font, "font", &[2, 4]),
    (RomName::Net, Socket::Net, "net", &[2, 4, 8, 16]),
];

pub fn fit(
    host: &Host,
    machine: &mut Machine,
    firmware: Firmware,
    options: &Options,
) -> Result<()> {
    let Options { media, edition, .. } = options;
    machine.fit_rom(Socket::Font, flipbee_roms::FONT)?;
    if machine.model().has_disks() {
        machine.fit_rom(Socket::Boot, edition.boot(machine.model()))?;
    } else {
        let rom = match firmware {
            Firmware::Basic => basic_for(machine.config()).bytes(),
            Firmware::Monitor => edition.monitor(),
        };
        machine.fit_rom(Socket::Basic, rom)?;
        for (number, game) in catalogue::paks() {
            machine.fit_rom(Socket::Pak(number), &packaging::rom(&game.program())?)?;
        }
    }
    for (name, socket, word, sizes) in SOCKETS {
        let paths = media.rom_parts(name);
        let has_socket =
            name == RomName::Font || (name == RomName::Boot) == machine.model().has_disks();
        if !has_socket || paths.is_empty() {
            continue;
        }
        let parts = read_system_rom(host, &paths, word, sizes)?;
        let image = parts.concat();
        if name == RomName::Basic && *edition == Edition::Current {
            basic_dump::fit(host, machine, &parts, &names(&paths))?;
            continue;
        }
        let is_for_banked = image.len() > LARGEST_56K_BOOT_ROM;
        if name != RomName::Boot || is_for_banked == machine.model().is_banked() {
            machine.fit_rom(socket, &image)?;
        } else if media.gives_rom(name) {
            let models = if is_for_banked { "64k, 128k or 128k-premium" } else { "56k" };
            let size = image.len() / KILOBYTE;
            bail!("{}: a boot ROM of {size}K needs --model {models}", names(&paths));
        }
    }
    for number in (0..).map_while(PakNumber::new) {
        let parts = media.paks.iter().filter(|(socket, _)| *socket == number);
        let paths: Vec<_> = parts.map(|(_, path)| path.as_path()).collect();
        if !paths.is_empty() {
            let image = read_pak(host, &paths)?;
            if selects_sockets(&image, *edition) {
                free_sockets(media).try_for_each(|free| machine.fit_rom(Socket::Pak(free), &[]))?;
                host.note(format!(
                    "{} switches between the PAK sockets, so the built-in games are left out",
                    names(&paths)
                ));
            }
            machine.fit_rom(Socket::Pak(number), &image)?;
        }
    }
    Ok(())
}

/// Fits the PAK that is to be run. One that selects the socket which it was made for must find
/// itself there, so it goes in all that are free.
pub fn fit_subject_pak(
    machine: &mut Machine,
    socket: PakNumber,
    image: &[u8],
    options: &Options,
) -> Result<()> {
    let others = free_sockets(&options.media).filter(|_| selects_sockets(image, options.edition));
    Ok(others.chain([socket]).try_for_each(|socket| machine.fit_rom(Socket::Pak(socket), image))?)
}

/// Whether the code writes a constant to port 0AH. Old replays keep the sockets that they had.
fn selects_sockets(image: &[u8], edition: Edition) -> bool {
    let selects = |code: &[u8]| matches!(code, [0x3E, 0..16, 0xD3, 0x0A]);
    edition == Edition::Current && image.windows(4).any(selects)
}

fn free_sockets(media: &Media) -> impl Iterator<Item = PakNumber> {
    let all = (0..PakNumber::COUNT).filter_map(PakNumber::new);
    all.filter(|socket| media.paks.iter().all(|(taken, _)| taken != socket))
}

/// Whether the boot ROM that `--rom` gives, if it gives one, is that of a banked model.
pub fn given_boot_rom_is_banked(host: &Host, media: &Media) -> Result<Option<bool>> {
    let read = || read_parts(host, &media.rom_parts(RomName::Boot), rom::jump_table_length);
    let image = media.gives_rom(RomName::Boot).then(read).transpose()?;
    Ok(image.map(|parts| parts.concat().len() > LARGEST_56K_BOOT_ROM))
}

/// A socket for a PAK that is to be run: its usual one if it has one, and else the first free.
pub fn socket_for(usual: Option<PakNumber>, media: &Media) -> Result<PakNumber> {
    let free = usual.filter(|&usual| free_sockets(media).any(|free| free == usual));
    free.or(free_sockets(media).next()).context("--pak fills every socket")
}

fn read_system_rom(
    host: &Host,
    paths: &[&Path],
    word: &str,
    sizes: &[usize],
) -> Result<Vec<Vec<u8>>> {
    let parts = read_parts(host, paths, rom::jump_table_length)?;
    let image = parts.concat();
    if !sizes.iter().any(|size| size * KILOBYTE == image.len()) {
        if rom::kind(&image) == Some(rom::Kind::BankedBoot) && word != "boot" {
            bail!("{}: {}", names(paths), SystemRom::of(rom::Kind::BankedBoot));
        }
        let allowed: Vec<_> = sizes.iter().map(|size| format!("{size}K")).collect();
        let is_part = image.len() < sizes[0] * KILOBYTE && image.len().is_multiple_of(KILOBYTE);
        let hint = format!("; if it is in parts, give each with its own --rom {word}=FILE");
        bail!(
            "{}: {} bytes, but a {word} ROM has {}{}",
            names(paths),
            image.len(),
            allowed.join(" or "),
            if is_part { &hint } else { "" }
        );
    }
    Ok(parts)
}

fn read_dump(host: &Host, path: &Path) -> Result<Vec<u8>> {
    let dump = host.read(path)?;
    let is_chip_sized = dump.len().is_power_of_two() && dump.len() >= 2 * KILOBYTE;
    match FileKind::by_signature(&dump) {
        Some(FileKind::Code | FileKind::Basic) if is_chip_sized => Ok(dump),
        Some(FileKind::Archive) => bail!("{} is an archive; unpack its ROMs", path.display()),
        Some(kind) => {
            let (name, noun) = (path.display(), kind.noun());
            bail!("{name} is {noun}, not a ROM; run it with `flipbee {name}`")
        }
        None => Ok(dump),
    }
}

pub fn read_pak(host: &Host, paths: &[&Path]) -> Result<Vec<u8>> {
    let image = read_parts(host, paths, |part| rom::first_jump(part).is_some())?.concat();
    let check = || {
        let size = image.len();
        ensure!(size <= LARGEST_PAK, "its {size} bytes are too big for a PAK, which has up to 16K");
        if let Some(kind) = rom::kind(&image).filter(|&kind| kind != rom::Kind::Pak) {
            bail!(SystemRom::of(kind));
        }
        let found = image.first().map_or("nothing".into(), |byte| format!("{byte:02X}H"));
        ensure!(
            rom::first_jump(&image).is_some(),
            "a PAK must start with a jump (C3H), but byte 0 holds {found}; \
             if this is part of a ROM, give each part with its own --pak or --rom"
        );
        Ok(())
    };
    check().with_context(|| names(paths))?;
    Ok(image)
}

/// The parts of one ROM in the order given, except that the one most like a start goes first.
fn read_parts<L: Ord>(
    host: &Host,
    paths: &[&Path],
    likeness: impl Fn(&[u8]) -> L,
) -> Result<Vec<Vec<u8>>> {
    let mut parts = paths.iter().map(|path| read_dump(host, path)).collect::<Result<Vec<_>>>()?;
    if let Some(first) = (0..parts.len()).rev().max_by_key(|&part| likeness(&parts[part])) {
        parts[..=first].rotate_right(1);
    }
    Ok(parts)
}

fn names(paths: &[&Path]) -> String {
    paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(" and ")
}
