//! The `.state` file: a signature, a version, and then gzipped CBOR with its fields by name.
//!
//! It holds the ROMs and the media themselves and no path, so it opens in any later release and
//! on any computer, and cannot lead a run to write anywhere.

use std::collections::BTreeMap;
use std::io::{BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use flipbee_core::State;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::host::{self, Host};

pub const SIGNATURE: &[u8] = b"flipbee state\n";
const VERSION: u16 = 1;
/// Unpacked. Three hours of tape take 104 MB.
const SIZE_LIMIT: u64 = 192 << 20;

#[derive(Clone)]
pub struct StateFile {
    pub machine: State,
    pub details: Details,
}

/// What a state holds apart from the machine.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Details {
    pub title: String,
    /// The name of the built-in program that was started.
    pub built_in: Option<String>,
    /// The names of the keys for up, down, left and right. Only the first release reads them.
    pub arrow_keys: Option<[String; 4]>,
    pub symbols: BTreeMap<String, u16>,
    /// The format of the disk in each drive.
    pub disk_formats: [Option<String>; 2],
    /// A SAVE that is under way: its pulses in microseconds, and the T-state of its last edge.
    pub saving: Option<(Vec<u64>, u64)>,
}

#[derive(Serialize, Deserialize)]
struct Body {
    machine: ByteBuf,
    #[serde(rename = "notes")]
    details: Details,
}

impl StateFile {
    pub fn write(&self, host: &Host, path: &Path) -> Result<()> {
        let body = Body { machine: self.machine.to_bytes().into(), details: self.details.clone() };
        let mut cbor = Vec::new();
        ciborium::into_writer(&body, &mut cbor)?;
        let (name, megabytes) = (path.display(), SIZE_LIMIT >> 20);
        ensure!(cbor.len() as u64 <= SIZE_LIMIT, "cannot write {name}: it is over {megabytes} MB");
        let heading = [SIGNATURE, &VERSION.to_le_bytes()].concat();
        let mut packer = GzEncoder::new(heading, Compression::default());
        packer.write_all(&cbor)?;
        host.write(path, &packer.finish()?)
    }

    pub fn read(host: &Host, path: &Path) -> Result<Self> {
        host.stream(path, Self::parse)
    }

    fn parse(file: &mut dyn Read) -> Result<Self> {
        let mut file = BufReader::new(file);
        let heading = host::read_start(&mut file, SIGNATURE.len() as u64 + 2)?;
        let Some(&[low, high]) = heading.strip_prefix(SIGNATURE) else {
            bail!("it is not a flipbee state file");
        };
        let version = u16::from_le_bytes([low, high]);
        ensure!(
            version == VERSION,
            "it is a version {version} state, and this flipbee reads up to version {VERSION}"
        );
        let mut cbor = Vec::new();
        GzDecoder::new(file).take(SIZE_LIMIT + 1).read_to_end(&mut cbor).map_err(|cause| {
            anyhow!("it is damaged or cut short, within {} unpacked bytes: {cause}", cbor.len())
        })?;
        ensure!(cbor.len() as u64 <= SIZE_LIMIT, "it unpacks to over {} MB", SIZE_LIMIT >> 20);
        let body: Body = ciborium::from_reader(&cbor[..]).context("its content is damaged")?;
        drop(cbor);
        Ok(Self { machine: State::from_bytes(&body.machine)?, details: body.details })
    }
}
