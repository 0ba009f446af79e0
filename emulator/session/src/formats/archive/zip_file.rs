//! A zip whose members are stored, or packed by Deflate or the older Shrink, Reduce and Implode.

use std::io::{self, BufReader, Read};

use anyhow::{Context, Result, ensure};
use zip::{CompressionMethod, ZipArchive};

use crate::formats::file_kind::HEAD_SIZE;
use crate::host::{self, Consumer, Source};

pub struct ZipFile(ZipArchive<BufReader<Box<dyn Source>>>);

pub struct Entry {
    pub name: String,
    pub size: u64,
    /// Whether it can be unpacked without holding all of it, which the old methods cannot.
    pub can_stream: bool,
}

impl ZipFile {
    pub fn open(mut source: Box<dyn Source>) -> Result<Self> {
        let size = source.seek(io::SeekFrom::End(0))?;
        let zip = ZipArchive::new(BufReader::new(source))
            .context("the zip's directory, at the end of the file, cannot be read")?;
        // Members that share their data could make endless work out of a small file.
        let entries = (0..zip.len()).filter_map(|index| zip.by_index_data(index).ok());
        let packed: u128 = entries.map(|entry| u128::from(entry.compressed_size())).sum();
        ensure!(
            packed <= size.into(),
            "it is damaged: its members claim more bytes than the file has"
        );
        Ok(Self(zip))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Of members with the very same name, only the last is counted.
    pub fn hides_members(&self) -> bool {
        self.0.has_duplicate_names()
    }

    /// `None` for a folder.
    pub fn entry(&self, index: usize) -> Option<Entry> {
        let entry = self.0.by_index_data(index).ok().filter(|entry| !entry.is_dir())?;
        let name = entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw()));
        let method = entry.compression();
        Some(Entry {
            name: name.into_owned(),
            size: entry.size(),
            can_stream: matches!(method, CompressionMethod::Stored | CompressionMethod::Deflated),
        })
    }

    /// Also finds out whether the member can be unpacked at all.
    pub fn head(&mut self, index: usize) -> Result<Vec<u8>> {
        use CompressionMethod::{Deflated, Implode, Reduce, Shrink, Stored};
        let entry = self.0.by_index_data(index)?;
        ensure!(!entry.encrypted(), "it is encrypted, and flipbee cannot unpack it");
        ensure!(
            matches!(entry.compression(), Stored | Shrink | Reduce(_) | Implode | Deflated),
            "it is packed by a method later than Deflate, which flipbee cannot unpack"
        );
        Ok(host::read_start(Unzipping(self.0.by_index(index)?), HEAD_SIZE)?)
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.stream(index, &mut |content| {
            bytes = host::read_within_limit(content)?;
            Ok(())
        })?;
        Ok(bytes)
    }

    pub fn stream(&mut self, index: usize, consume: &mut Consumer) -> Result<()> {
        let member = self.0.by_index(index)?;
        let size = member.size();
        let mut content = Unzipping(member).take(size.saturating_add(1));
        consume(&mut content)?;
        // The checksum is checked at the end.
        io::copy(&mut content, &mut io::sink())?;
        ensure!(content.limit() == 1, "it is damaged: it is not of its stated size");
        Ok(())
    }
}

/// Reports any error in reading a member as damage.
struct Unzipping<R>(R);

impl<R: Read> Read for Unzipping<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|cause| {
            io::Error::other(format!("it is damaged: {}", cause.to_string().to_lowercase()))
        })
    }
}
