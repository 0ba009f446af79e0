//! What needs a hand inside the machine. The rest is tested through the command line.

use std::path::Path;

use flipbee_core::{Config, Model, Notch};
use flipbee_media::disk::{FileName, User, Volume};

use super::*;
use crate::formats::ImageFile;
use crate::host::memory::MemoryHost;

struct Bench {
    machine: Machine,
    keeper: DiskKeeper,
    format: Format,
}

impl Bench {
    fn new(host: &Host, medium: Medium) -> Self {
        let mut machine = Machine::new(Config::new(Model::Disk56k), 0);
        let (mut keeper, format) = (DiskKeeper::new(host), medium.format);
        let disk = keeper.take_in(Drive::A, medium, firmware::cpm_for(&machine));
        machine.insert_disk(Drive::A, disk, Notch::Writable);
        Self { machine, keeper, format }
    }

    fn keeping_unnamed_disk(host: &Host) -> Self {
        let mut medium = Medium::unnamed("cpm", Format::Ds40.blank_disk(), Format::Ds40);
        if let Home::Unnamed { keep, .. } = &mut medium.home {
            *keep = true;
        }
        Self::new(host, medium)
    }

    fn disk(&self) -> Disk {
        self.machine.disk(Drive::A).unwrap().clone()
    }

    fn swap(&mut self, disk: Disk) {
        self.machine.insert_disk(Drive::A, disk, Notch::Writable);
        self.keeper.flush(&self.machine);
    }

    fn write(&mut self, name: &str, letter: u8) {
        let mut volume = Volume::new(self.disk(), self.format);
        volume.write(User::default(), FileName::nearest(name), &[letter; 128]).unwrap();
        self.swap(volume.into_disk());
    }
}

fn read(host: &Host, name: &str) -> Vec<u8> {
    host.read(Path::new(name)).unwrap()
}

#[test]
fn an_image_follows_its_disk_back_in_time() {
    let host = &MemoryHost::default().host();
    let (path, blank) = (Path::new("a.ds82"), vec![0xE5; 819_200]);
    host.write(path, &blank).unwrap();
    let mut bench = Bench::new(host, Medium::open(host, path, None).unwrap());
    let older = bench.disk();
    bench.write("new", b'n');
    assert!(read(host, "a.ds82") != blank);
    bench.swap(older);
    assert!(read(host, "a.ds82") == blank);
}

#[test]
fn a_folder_follows_its_disk_back_in_time_and_keeps_what_is_undone() {
    let host = &MemoryHost::default().host();
    let folder = Path::new("");
    host.write(Path::new("score"), &[b'1'; 128]).unwrap();
    let mut bench = Bench::new(host, Medium::open(host, folder, None).unwrap());
    let older = bench.disk();
    bench.write("score", b'2');
    bench.write("new", b'n');
    bench.swap(older);
    assert_eq!(read(host, "score"), [b'1'; 128]);
    assert!(!host.exists(Path::new("NEW")));
    assert_eq!(read(host, "flipbee-backups/score.2"), [b'2'; 128]);
    assert_eq!(read(host, "flipbee-backups/NEW.1"), [b'n'; 128]);
}

#[test]
fn a_disk_with_no_file_can_be_kept() {
    let host = &MemoryHost::default().host();
    let mut bench = Bench::keeping_unnamed_disk(host);
    bench.write("work", b'w');
    let kept = ImageFile::open(host, Path::new("cpm-1.dsk"), None).unwrap().image().clone();
    assert!(!kept.format.has_system(&kept.disk));
    let work = Volume::new(kept.disk, kept.format).read(User::default(), FileName::nearest("work"));
    assert_eq!(work.unwrap(), [b'w'; 128]);
}

#[test]
fn a_kept_disk_that_another_run_has_changed_is_not_written_over() {
    let host = &MemoryHost::default().host();
    let mut bench = Bench::keeping_unnamed_disk(host);
    bench.write("one", b'1');
    bench.write("two", b'2');
    Bench::new(host, Medium::open(host, Path::new("cpm-1.dsk"), None).unwrap()).write("its", b'i');
    bench.write("three", b'3');
    let holds = |image: &str, name: &[u8]| read(host, image).windows(5).any(|it| it == name);
    assert!(holds("cpm-1.dsk", b"TWO  ") && holds("cpm-1.dsk", b"ITS  "));
    assert!(holds("cpm-2.dsk", b"THREE"));
}
