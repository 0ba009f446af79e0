//! Checks our tape sound against minimodem in both directions, and our reading against sox's wear.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flipbee_media::tape::{Baud, File, Tape, tap, wav};

/// The Kansas City standard, in minimodem's words.
const KANSAS_CITY: &str = "--quiet --mark 2400 --space 1200 --stopbits 2 -8";
const SIGNATURE_SIZE: usize = 13;
/// A leader, a header and its checksum.
const SLOW_PART: usize = 82;

/// Options for the output file, and effects.
const SOX_WEAR: [(&str, &str); 14] = [
    ("", "vol -1"),
    ("-r 11025 -b 8", "gain -32"),
    ("-r 8000", "gain -3"),
    ("-r 96000 -b 24", "gain -3 remix 0 1"),
    ("-r 48000 -e float -b 32", "gain -3 remix 1 1i"),
    ("-b 32", "gain -10 dcshift 0.5"),
    ("", "tremolo 3 90"),
    ("", "gain 30"),
    ("", "lowpass -1 700"),
    ("", "lowpass 700"),
    ("", "gain -6 highpass 1000"),
    ("", "gain -3 speed 0.92"),
    ("", "gain -3 speed 1.08"),
    ("-r 22050 -b 8", "gain -6 overdrive 20 lowpass -1 700 highpass 300 speed 1.08 tremolo 1 70"),
];

pub fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let data: Vec<u8> = (0..600u32).map(|index| (index * index / 3 + index) as u8).collect();
    for baud in [Baud::B300, Baud::B1200] {
        let file = File::machine_code("CHECK", &data, 0x900, 0x900, baud)?;
        let stream = tap::write([(&file, &[][..])]).split_off(SIGNATURE_SIZE);
        let mut sound = Vec::new();
        wav::write(Tape::from_files(std::slice::from_ref(&file)).signal(), &mut sound)?;
        fs::write(folder.join("ours.wav"), sound)?;

        if baud == Baud::B300 {
            let heard = run(folder, &format!("minimodem --rx -f ours.wav {KANSAS_CITY} 300"), &[])?;
            ensure!(heard == stream, "minimodem hears other bytes than we sent: {heard:02X?}");
            println!("minimodem reads all {} bytes of our 300-baud sound", heard.len());
        }
        let (header, blocks) = stream.split_at(SLOW_PART);
        run(folder, &format!("minimodem --tx -f header.wav {KANSAS_CITY} 300"), header)?;
        run(folder, &format!("minimodem --tx -f blocks.wav {KANSAS_CITY} {baud}"), blocks)?;
        run(folder, "sox header.wav blocks.wav theirs.wav", &[])?;
        expect(&file, &folder.join("theirs.wav")).context("minimodem's sound")?;

        for source in ["ours.wav", "theirs.wav"] {
            for (options, effects) in SOX_WEAR {
                let command = format!("sox -R {source} {options} worn.wav {effects}");
                run(folder, &command, &[])?;
                expect(&file, &folder.join("worn.wav")).context(command)?;
            }
        }
        println!(
            "{baud} baud: we read minimodem's sound, and both worn in {} ways by sox",
            SOX_WEAR.len()
        );
    }
    Ok(())
}

fn expect(file: &File, path: &Path) -> Result<()> {
    let tape = wav::read(&mut fs::File::open(path)?)?;
    let is_right = matches!(tape.recordings(), [only] if only.file() == file);
    ensure!(
        is_right && tape.faults().is_empty(),
        "misread at {} baud: {:?}",
        file.header.baud,
        tape.faults()
    );
    Ok(())
}

/// The standard output of a command, whose words are parted by spaces.
fn run(folder: &Path, command: &str, input: &[u8]) -> Result<Vec<u8>> {
    let input_path = folder.join("input");
    fs::write(&input_path, input)?;
    let words: Vec<_> = command.split_whitespace().collect();
    let mut command = Command::new(words[0]);
    crate::output(command.args(&words[1..]).current_dir(folder).stdin(fs::File::open(input_path)?))
}
