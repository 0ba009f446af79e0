//! The assembler and the disassembler, through their public interface.

mod cases;
mod disassembly;
mod hostile;
mod outputs;

use std::io::{self, ErrorKind};
use std::path::Path;

use flipbee_asm::{Assembler, Assembly, Diagnostics};

fn assemble(source: impl AsRef<[u8]>) -> Result<Assembly, Diagnostics> {
    Assembler::new(&files(&[("main.asm", source.as_ref())])).assemble("main.asm")
}

fn errors_in(source: impl AsRef<[u8]>) -> String {
    assemble(source).unwrap_err().to_string()
}

fn files(files: &[(&str, &[u8])]) -> impl Fn(&Path) -> io::Result<Vec<u8>> {
    move |path| {
        let found = files.iter().find(|(name, _)| Path::new(name) == path);
        found.map(|(_, bytes)| bytes.to_vec()).ok_or(ErrorKind::NotFound.into())
    }
}
