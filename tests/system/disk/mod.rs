//! Disk images and folders: the tools, running from them, and that nothing is lost.

mod folders;
mod images;
mod kills;
mod models;
mod preserved;
mod running;
mod tools;

use std::fs;
use std::path::Path;

use crate::support::{Scratch, quoted};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/disk");
const AT_PROMPT: &str = "wait text \"A>\"\n";

/// Assembles one of the programs in `tests/data/disk`.
fn build(scratch: &Scratch, program: &str, output: &str, options: &str) {
    let source = quoted(&format!("{SOURCES}/{program}.asm"));
    fs::create_dir_all(scratch.path(output).parent().unwrap()).unwrap();
    scratch.flipbee(&format!("asm {source} -o {output} {options}")).success();
}

/// What to have `writer.asm` do.
#[derive(Clone, Copy)]
struct Writer {
    rounds: u8,
    records: u16,
    pause: u8,
    /// The drive and the name, as in an FCB.
    file: &'static [u8; 12],
}

impl Writer {
    const ONCE: Self = Self { rounds: 1, records: 1, pause: 0, file: b"\0DATA    DAT" };
    const ON_B: Self = Self { file: b"\x02DATA    DAT", ..Self::ONCE };

    /// A folder in which it is `a/writer.com`.
    fn scratch() -> Scratch {
        let scratch = Scratch::new();
        build(&scratch, "writer", "a/writer.com", "");
        scratch
    }

    /// The script that sets it going, once it has been entered.
    fn start(self) -> String {
        let [low, high] = self.records.to_le_bytes();
        let bytes = [self.rounds, low, high, self.pause].into_iter().chain(*self.file);
        format!("poke 0x103 {}\n", bytes.map(|byte| byte.to_string()).collect::<Vec<_>>().join(" "))
    }

    fn until(self, text: &str) -> String {
        format!("{}wait text \"{text}\" within 200 s\n", self.start())
    }
}

/// Runs the lines at the prompt.
fn commands(lines: &[&str]) -> String {
    let typed = lines.iter().map(|line| format!("type \"{line}\\r\"\nwait 5 s\n"));
    AT_PROMPT.to_owned() + &typed.collect::<String>()
}

fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}
