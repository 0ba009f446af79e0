//! Runs the sources in `tests/cases`, which state their own results in comments.
//!
//! The bytes after each `; =>` make up the whole image. Each `; error:` gives part of a message
//! that must be reported for that line, and there may be no others.

use std::fs;
use std::path::{Path, PathBuf};

use flipbee_asm::{Assembler, Dialect};

use crate::{assemble, errors_in};

pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The number of each line that has the mark, and the text after it.
fn marked<'a>(source: &'a str, mark: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    (1..)
        .zip(source.lines())
        .filter_map(move |(number, line)| Some((number, line.split_once(mark)?.1)))
}

fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    fs::read(path)
}

fn check_bytes(folder: &str, dialect: Dialect) {
    for (path, source) in sources(folder) {
        let expected: Vec<_> = marked(&source, "; => ").flat_map(|(_, it)| it.split(' ')).collect();
        let assembly = Assembler::new(&read).dialect(dialect).assemble(&path).unwrap();
        let found: Vec<_> = assembly.bytes().iter().map(|byte| format!("{byte:02X}")).collect();
        assert!(found == expected, "wrong bytes:\n{}", assembly.listing());
    }
}

#[test]
fn source_for_pasmo() {
    check_bytes("pasmo", Dialect::Common);
    check_bytes("pasmo", Dialect::Pasmo);
}

#[test]
fn extensions() {
    check_bytes("extensions", Dialect::Common);
}

#[test]
fn a_form_that_could_be_a_mistake_needs_its_dialect_and_the_error_says_which() {
    for (dialect, name) in [(Dialect::Pasmo, "pasmo"), (Dialect::M80, "m80")] {
        let folder = format!("{name}_dialect");
        check_bytes(&folder, dialect);
        for (path, _) in sources(&folder) {
            let shown = Assembler::new(&read).assemble(&path).unwrap_err().to_string();
            assert!(shown.contains(&format!("use --dialect {name}")), "{shown}");
        }
    }
}

#[test]
fn files_from_wordstar_and_edasm_are_known_by_their_content() {
    assert_eq!(assemble(b"\tin\xE3 a\r\x8A\tret\x8D\n").unwrap().bytes(), [0x3C, 0xC9]);
    let edasm = b"\x64\0\x08\tDEFR\t16\x6E\0\x08\tLD\tA,2A\x0A\x01\x04\tRET\xFF\xFFjunk";
    assert_eq!(assemble(edasm).unwrap().bytes(), [0x3E, 0x2A, 0xC9]);
    let cut: Vec<_> = (1..10).flat_map(|number| [number, 0, 4, b'\t', b'N', b'O', b'P']).collect();
    assert!(errors_in(cut).contains("damaged or cut short"));
}

#[test]
fn source_for_another_kind_of_assembler_gets_one_message() {
    for (source, cause) in [
        (" lxi h,1234h\nloop: mvi a,5\n add m\n jmp 0", "8080 mnemonics"),
        (" extrn print\n call print\n call other", "needs a linker"),
        (" db 1\n seek 4", "z80asm"),
    ] {
        let shown = errors_in(source);
        assert!(shown.contains(cause) && shown.matches("error").count() == 1, "{shown}");
    }
    assert!(errors_in(" jmp 0").contains("did you mean `jp`"));
}

#[test]
fn errors() {
    for (path, source) in sources("errors") {
        let shown = Assembler::new(&read).assemble(&path).unwrap_err().to_string();
        let reports: Vec<Vec<_>> = shown.split("\n\n").map(|it| it.lines().collect()).collect();
        for (line, message) in marked(&source, "; error: ") {
            let place = format!("{}:{line}:", path.display());
            let found = reports.iter().any(|it| it[0].contains(message) && it[1].contains(&place));
            assert!(found, "{place} should say \"{message}\":\n{shown}");
        }
        assert_eq!(reports.len(), marked(&source, "; error: ").count(), "{shown}");
    }
}
