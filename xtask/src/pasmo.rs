//! Compares our assembler with pasmo, on every instruction and on the cases written in its dialect.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use flipbee_asm::{Assembler, disassemble};

const ORIGIN: u16 = 0x1000;
const DISPLACEMENTS: [u8; 2] = [0x12, 0xEE];

pub fn compare() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let output = scratch.path().join("pasmo.bin");

    let (source, count, lacking) = every_instruction();
    let instructions = scratch.path().join("instructions.asm");
    fs::write(&instructions, source)?;
    compare_file(&instructions, &output)?;
    println!("{count} opcodes agree; pasmo has no syntax for {lacking} more");

    let mut cases = 0;
    for entry in fs::read_dir(crate::root().join("asm/tests/cases/pasmo"))? {
        compare_file(&entry?.path(), &output)?;
        cases += 1;
    }
    println!("{cases} cases agree");
    Ok(())
}

/// The source, how many opcodes are in it, and how many were left out.
fn every_instruction() -> (String, usize, usize) {
    let mut source = format!(" org {ORIGIN}\n");
    let mut address = ORIGIN;
    let (mut included, mut lacking) = (BTreeSet::new(), BTreeSet::new());
    for operand in DISPLACEMENTS {
        let prefixes: [&[u8]; 7] = [
            &[],
            &[0xCB],
            &[0xED],
            &[0xDD],
            &[0xFD],
            &[0xDD, 0xCB, operand],
            &[0xFD, 0xCB, operand],
        ];
        for (page, prefix) in prefixes.into_iter().enumerate() {
            for opcode in (0..=u8::MAX).filter(|&opcode| !continues_prefix(prefix, opcode)) {
                let instruction =
                    disassemble(&[prefix, &[opcode, operand, 0xA5]].concat(), address);
                let text = instruction.to_string();
                if text.starts_with("db ") {
                    continue;
                } else if pasmo_lacks(prefix, opcode) {
                    lacking.insert((page, opcode));
                } else {
                    included.insert((page, opcode));
                    source += &format!(" {text}\n");
                    address += instruction.length() as u16;
                }
            }
        }
    }
    (source, included.len(), lacking.len())
}

fn continues_prefix(prefix: &[u8], byte: u8) -> bool {
    matches!((prefix, byte), ([], 0xCB | 0xDD | 0xED | 0xFD) | ([0xDD | 0xFD], 0xCB))
}

/// `in (c)`, `out (c), 0`, and the indexed operations that copy their result to a register.
fn pasmo_lacks(prefix: &[u8], opcode: u8) -> bool {
    match prefix {
        [0xED] => matches!(opcode, 0x70 | 0x71),
        [_, 0xCB, _] => opcode & 7 != 6,
        _ => false,
    }
}

fn compare_file(source: &Path, output: &Path) -> Result<()> {
    let ours = Assembler::new(&|path: &Path| fs::read(path)).assemble(source)?;
    let folder = source.parent().context("the source has no folder")?;
    crate::output(Command::new("pasmo").current_dir(folder).args([source, output]))?;

    let (name, theirs) = (source.display(), fs::read(output)?);
    if let Some(at) = ours.bytes().iter().zip(&theirs).position(|(our, their)| our != their) {
        let line = ours.source_line(ours.origin() + at as u16).map_or(0, |place| place.line);
        let text = fs::read_to_string(source)?;
        let text = text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
        bail!(
            "{name}:{line}: `{text}`: we have {:02X}, pasmo {:02X}",
            ours.bytes()[at],
            theirs[at]
        );
    }
    let (our, their) = (ours.bytes().len(), theirs.len());
    ensure!(our == their, "{name}: we make {our} bytes, pasmo {their}");
    Ok(())
}
