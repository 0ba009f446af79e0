//! Raw images: each track's sectors in ascending order, and nothing else.

use super::{Container, Image, Misfit};
use crate::disk::format::{Format, SECTOR_SIZE, SECTORS_PER_TRACK};
use crate::disk::surface::{Density, Place};

pub(super) fn parse(bytes: &[u8], format: Format, container: Container) -> Image {
    let mut disk = format.blank_disk();
    for ((place, number), data) in order(format, container).zip(bytes.chunks(SECTOR_SIZE)) {
        if let Some(sector) = disk.sector_mut(place, number) {
            sector.data[..data.len()].copy_from_slice(data);
        }
    }
    Image { disk, format, container }
}

/// Interleave, the side in each label, and faults have no place in the file, and are dropped.
pub(super) fn write(Image { disk, format, container }: &Image) -> Result<Vec<u8>, Misfit> {
    let spec = format.spec();
    for (place, track) in disk.tracks() {
        let fits = place.cylinder < spec.cylinders
            && place.side < spec.sides
            && track.density == Density::Double
            && track.sectors.len() == SECTORS_PER_TRACK
            && track.sectors.iter().all(|sector| sector.id.cylinder == place.cylinder);
        if !fits {
            return Err(Misfit::track(place));
        }
    }
    let mut bytes = Vec::with_capacity(format.raw_size());
    for (place, number) in order(*format, *container) {
        let sector = disk.sector(place, number).filter(|sector| sector.data.len() == SECTOR_SIZE);
        bytes.extend(&sector.ok_or(Misfit::track(place))?.data);
    }
    Ok(bytes)
}

fn order(format: Format, container: Container) -> impl Iterator<Item = (Place, u8)> {
    let mut tracks: Vec<usize> = (0..format.tracks()).collect();
    if container == Container::RawBySide {
        tracks.sort_by_key(|&track| format.place(track).side);
    }
    format.sectors(tracks.into_iter())
}
