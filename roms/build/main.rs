//! Assembles the firmware and the games, and writes the statics that `src/lib.rs` includes.
//!
//! Each `games/NAME/NAME.asm` becomes a static.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use flipbee_asm::{Assembler, parse_glyphs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Every file that the assembler has read, by the path that it asked for.
type Sources = RefCell<BTreeMap<String, Vec<u8>>>;

const INCLUDE: &str = "include";
const FIRMWARE: &str = "firmware";
const GAMES: &str = "games";

/// The name of each image of firmware, and its main file.
const FIRMWARE_IMAGES: [(&str, &str); 9] = [
    ("monitor", "monitor.asm"),
    ("basic", "basic/basic.asm"),
    ("premium-basic", "basic/premium.asm"),
    ("disk-basic", "basic/disk/disk-basic.asm"),
    ("premium-disk-basic", "basic/disk/premium.asm"),
    ("boot", "boot/boot.asm"),
    ("boot-banked", "boot/boot_banked.asm"),
    ("cpm-banked", "cpm/cpm_banked.asm"),
    ("cpm", "cpm/cpm.asm"),
];

const GLYPHS_IN_A_SET: usize = 128;
const GLYPH_SLOT: usize = 16;

fn main() -> ExitCode {
    for folder in [INCLUDE, FIRMWARE, GAMES] {
        println!("cargo::rerun-if-changed={folder}");
    }
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let sources = Sources::default();
    let mut code = String::new();
    for (name, source) in FIRMWARE_IMAGES {
        code += &image(name, &Path::new(FIRMWARE).join(source), &sources)?;
    }
    for folder in entries(GAMES)?.iter().filter(|path| path.is_dir()) {
        let name = file_name(folder);
        code += &image(&name, &folder.join(format!("{name}.asm")), &sources)?;
    }
    code += &font_rom()?;
    code += &includes()?;
    code += &packed_sources(sources)?;
    Ok(fs::write(out_dir()?.join("roms.rs"), code)?)
}

/// The static for one assembled program.
fn image(name: &str, source: &Path, sources: &Sources) -> Result<String> {
    let read_and_keep = |path: &Path| -> io::Result<Vec<u8>> {
        let bytes = fs::read(path)?;
        sources.borrow_mut().insert(portable(path), bytes.clone());
        Ok(bytes)
    };
    let assembly = Assembler::new(&read_and_keep).include_dir(INCLUDE).assemble(source)?;
    let symbols: Vec<_> = assembly.symbols().collect();
    Ok(format!(
        "/// The program in `{source}`.\n\
         pub static {constant}: Image = \
         Image {{ bytes: {bytes}, origin: {origin}, entry: {entry}, \
         source: {source:?}, symbols: &{symbols:?} }};\n",
        source = portable(source),
        constant = name.to_uppercase().replace('-', "_"),
        bytes = embed(&format!("{name}.image"), assembly.bytes())?,
        origin = assembly.origin(),
        entry = assembly.entry().unwrap_or(assembly.origin()),
    ))
}

fn font_rom() -> Result<String> {
    let mut rom = Vec::new();
    for set in ["large_font.glyphs", "small_font.glyphs"] {
        let glyphs = read_glyphs(&Path::new(FIRMWARE).join(set))?;
        if glyphs.len() != GLYPHS_IN_A_SET || glyphs.iter().any(|glyph| glyph.len() > GLYPH_SLOT) {
            let needed = format!("{GLYPHS_IN_A_SET} glyphs of at most {GLYPH_SLOT} lines");
            return Err(format!("{set} must hold {needed}").into());
        }
        for mut glyph in glyphs {
            glyph.resize(GLYPH_SLOT, 0);
            rom.extend(glyph);
        }
    }
    Ok(format!("const FONT_ROM: &[u8] = {};\n", embed("font.rom", &rom)?))
}

fn includes() -> Result<String> {
    let mut rows = String::new();
    let mut add = |path: &Path, bytes: &[u8]| -> Result<()> {
        let name = file_name(path);
        rows += &format!("({name:?}, {}),\n", embed(&name, bytes)?);
        Ok(())
    };
    for path in entries(INCLUDE)? {
        add(&path, &fs::read(&path)?)?;
        // Users of `INCLUDES` may look the art's bytes up by this name.
        if path.extension().is_some_and(|extension| extension == "glyphs") {
            add(&path.with_extension("bin"), &read_glyphs(&path)?.concat())?;
        }
    }
    Ok(format!("const INCLUDE_FILES: &[(&str, &[u8])] = &[\n{rows}];\n"))
}

fn packed_sources(sources: Sources) -> Result<String> {
    const TIGHTEST: u8 = 9;
    let mut rows = String::new();
    for (number, (path, bytes)) in sources.into_inner().iter().enumerate() {
        let packed = miniz_oxide::deflate::compress_to_vec(bytes, TIGHTEST);
        rows += &format!("({path:?}, {}),\n", embed(&format!("{number}.packed"), &packed)?);
    }
    Ok(format!("static PACKED_SOURCES: &[(&str, &[u8])] = &[\n{rows}];\n"))
}

fn portable(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

fn read_glyphs(path: &Path) -> Result<Vec<Vec<u8>>> {
    parse_glyphs(fs::read_to_string(path)?.lines().map(str::as_bytes))
        .map_err(|error| format!("{}:{}: {}", path.display(), error.line + 1, error.message).into())
}

/// Saves bytes beside the generated code, and gives the expression that includes them.
fn embed(name: &str, bytes: &[u8]) -> Result<String> {
    fs::write(out_dir()?.join(name), bytes)?;
    Ok(format!("include_bytes!({name:?})"))
}

fn out_dir() -> Result<PathBuf> {
    Ok(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?.into())
}

/// What a folder holds, in order of name, without hidden files.
fn entries(folder: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
