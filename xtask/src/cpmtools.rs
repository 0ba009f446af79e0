//! Has cpmtools read the disks that we write, and reads the disks that it writes.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flipbee_media::disk::{Container, FileName, Format, Hint, Image, User, Volume};

/// Around the ends of a record, a block, an extent and each size of directory entry.
const SIZES: [usize; 10] = [0, 128, 2048, 4224, 16_384, 16_512, 32_768, 32_896, 65_536, 65_664];

/// As published for each format: cylinders, sides, first sector number, reserved tracks, block size
/// and directory entries.
const DEFINITIONS: [(Format, [usize; 6]); 5] = [
    (Format::Ds40, [40, 2, 1, 2, 2048, 128]),
    (Format::Ss80, [80, 1, 1, 2, 2048, 128]),
    (Format::Ds80, [80, 2, 21, 4, 4096, 128]),
    (Format::Ds82, [80, 2, 1, 2, 2048, 256]),
    (Format::Ds84, [80, 2, 1, 2, 4096, 128]),
];

type Files = Vec<(User, FileName, Vec<u8>)>;

pub fn compare() -> Result<()> {
    for (format, [cylinders, sides, first, reserved, block, entries]) in DEFINITIONS {
        let tracks = cylinders * sides;
        let scratch = tempfile::tempdir()?;
        let definition = format!(
            "diskdef bee\n seclen 512\n tracks {tracks}\n sectrk 10\n blocksize {block}\n \
             maxdir {entries}\n skewtab 1,4,7,0,3,6,9,2,5,8\n boottrk {reserved}\n os 2.2\n \
             libdsk:format bee\nend\n"
        );
        fs::write(scratch.path().join("diskdefs"), definition)?;
        let geometry = format!(
            "[bee]\nsides=alt\ncylinders={cylinders}\nheads={sides}\nsectors=10\nsecbase={first}\n\
             secsize=512\ndatarate=SD\n"
        );
        fs::write(scratch.path().join(".libdskrc"), geometry)?;
        let (volume, files) = full_disk(format)?;
        for container in [Container::Raw, Container::Dsk, Container::ExtendedDsk] {
            let tools = Tools { folder: scratch.path(), format, container };
            let context = || format!("{format}, {container:?}");
            tools.read_ours(&volume, &files).with_context(context)?;
            tools.write_theirs(&files).with_context(context)?;
            println!("{}: a full disk of {} files agrees both ways", context(), files.len());
        }
    }
    Ok(())
}

fn full_disk(format: Format) -> Result<(Volume, Files)> {
    let (mut volume, mut files) = (Volume::new(format.blank_disk(), format), Files::new());
    for (index, size) in (0_u32..).zip(SIZES.map(Some).into_iter().chain([None])) {
        let size = size.unwrap_or(volume.free()?.bytes);
        let words = (index << 24..).map(|count| count.wrapping_mul(0x9E37_79B9));
        let content: Vec<u8> = words.flat_map(u32::to_be_bytes).take(size).collect();
        let user = User::new(index as u8 % 3).unwrap_or_default();
        let name = FileName::nearest(&format!("file{index}.dat"));
        volume.write(user, name, &content)?;
        files.push((user, name, content));
    }
    Ok((volume, files))
}

struct Tools<'a> {
    folder: &'a Path,
    format: Format,
    container: Container,
}

impl Tools<'_> {
    fn read_ours(&self, volume: &Volume, files: &Files) -> Result<()> {
        self.write_image(volume.clone())?;
        self.run("fsck.cpm", &["-n", "image"])?;
        for (user, name, content) in files {
            self.run("cpmcp", &["image", &format!("{}:{name}", user.number()), "copy"])?;
            ensure!(fs::read(self.folder.join("copy"))? == *content, "cpmtools misreads {name}");
        }
        Ok(())
    }

    fn write_theirs(&self, files: &Files) -> Result<()> {
        self.write_image(Volume::new(self.format.blank_disk(), self.format))?;
        for (user, name, content) in files {
            fs::write(self.folder.join("copy"), content)?;
            self.run("cpmcp", &["image", "copy", &format!("{}:{name}", user.number())])?;
        }
        let hint =
            Hint { extension: if self.format == Format::Ss80 { "ss80" } else { "" }, format: None };
        let Image { disk, format, .. } = Image::parse(&fs::read(self.folder.join("image"))?, hint)?;
        ensure!(format == self.format, "we take the disk for {format}");
        let volume = Volume::new(disk, format);
        ensure!(volume.files()?.len() == files.len(), "we list other files than were written");
        for (user, name, content) in files {
            ensure!(volume.read(*user, *name)? == *content, "we misread {name}");
        }
        Ok(())
    }

    fn write_image(&self, volume: Volume) -> Result<()> {
        let image =
            Image { disk: volume.into_disk(), format: self.format, container: self.container };
        Ok(fs::write(self.folder.join("image"), image.to_bytes()?)?)
    }

    fn run(&self, tool: &str, arguments: &[&str]) -> Result<()> {
        let driver = match self.container {
            Container::Dsk => "dsk",
            Container::ExtendedDsk => "edsk",
            _ => "raw",
        };
        let mut command = Command::new(tool);
        command.current_dir(self.folder).args(["-f", "bee", "-T", driver]).args(arguments);
        command.env("HOME", self.folder); // where libdsk looks for geometries
        crate::output(&mut command).map(drop)
    }
}
