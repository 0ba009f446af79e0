//! Telling the format of an image, by reading it in each and seeing which makes most sense.

use super::{Container, Hint, Image, ImageError, raw};
use crate::disk::cpm::{RECORD, Volume};
use crate::disk::format::Format;
use crate::disk::surface::Disk;

/// For an image that keeps each sector's label. The labels tell every format from the others,
/// except ds82 from ds84.
pub(super) fn labelled(disk: Disk, container: Container, hint: Hint) -> Image {
    let misplaced = |format: Format| {
        let wanted = format.sectors(0..format.tracks());
        let found = wanted.filter(|&(place, number)| disk.sector(place, number).is_some()).count();
        let present: usize = disk.tracks().map(|(_, track)| track.sectors.len()).sum();
        // A short image lacks tracks, so a stray sector counts for far more than a missing one.
        (present - found) * 8 + (format.sectors(0..format.tracks()).count() - found)
    };
    let fewest = formats(hint).map(misplaced).min();
    let nearest = formats(hint).filter(|&format| Some(misplaced(format)) == fewest);
    let readings = nearest.map(|format| Image { disk: disk.clone(), format, container });
    likeliest(readings, hint).unwrap_or(Image { disk, format: Format::Ds40, container })
}

pub(super) fn raw(bytes: &[u8], hint: Hint) -> Result<Image, ImageError> {
    let size = bytes.len();
    if size == 0 {
        return Err(ImageError::Empty);
    }
    // An image of just the size of a small disk is not the start of a large one, unless named so.
    let is_whole = formats(hint).any(|format| format.raw_size() == size);
    let possible = formats(hint).filter(|&format| {
        let may_be_short = !is_whole || named_format(hint) == Some(format);
        size == format.raw_size() || size < format.raw_size() && may_be_short
    });
    let mut readings: Vec<Image> =
        possible.map(|format| raw::parse(bytes, format, Container::Raw)).collect();
    let by_side = has_extension(hint, &["nw", "img"]);
    if by_side && readings.iter().any(|image| image.format == Format::Ds40) {
        // Other tools also write .img, so only for .nw does this order win a tie.
        let rank = if has_extension(hint, &["nw"]) { 0 } else { readings.len() };
        readings.insert(rank, raw::parse(bytes, Format::Ds40, Container::RawBySide));
    }
    let image = likeliest(readings.into_iter(), hint)
        .ok_or(ImageError::TooLarge { size, format: hint.format.unwrap_or(Format::Ds80) })?;
    // Any file at all would pass for the start of a raw image, and be ruined by the first write.
    let is_named = hint.format.or(named_format(hint)).is_some()
        || has_extension(hint, &["dsk", "img", "nw"]) && size.is_multiple_of(RECORD);
    let is_disk = is_whole || is_named || evidence(&image) > 0;
    is_disk.then_some(image).ok_or(ImageError::Unrecognised)
}

/// By how many the sound entries of the directory outnumber the impossible ones.
fn evidence(image: &Image) -> usize {
    Volume::new(image.disk.clone(), image.format).evidence()
}

/// The reading that makes most sense. If several are equal, it is the first of them.
fn likeliest(readings: impl DoubleEndedIterator<Item = Image>, hint: Hint) -> Option<Image> {
    readings.rev().max_by_key(|image| {
        (
            image.format.is_marked_on(&image.disk),
            evidence(image),
            named_format(hint) == Some(image.format),
            Volume::new(image.disk.clone(), image.format).uses_first_block(),
        )
    })
}

fn formats(hint: Hint) -> impl DoubleEndedIterator<Item = Format> {
    Format::ALL.iter().copied().filter(move |&format| hint.format.is_none_or(|only| only == format))
}

fn named_format(hint: Hint) -> Option<Format> {
    hint.extension.trim_end_matches('_').parse().ok()
}

fn has_extension(hint: Hint, names: &[&str]) -> bool {
    names.iter().any(|name| hint.extension.trim_end_matches('_').eq_ignore_ascii_case(name))
}
