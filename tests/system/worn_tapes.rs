//! Worn recordings, loaded by the firmware on the emulated machine.

#[path = "../../emulator/media/tests/tape/wear.rs"]
mod wear;

use flipbee_media::tape::{Baud, File, Signal, Tape};
use wear::{NEW, Wear};

use crate::support::{Outcome, Scratch};

const SPEEDS: [Baud; 2] = [Baud::B300, Baud::B1200];
const CLOCKS: [&str; 2] = ["series3", "pre-ic"];
/// `JR $`
const STAY: [u8; 2] = [0x18, 0xFE];

fn program(seed: u64, baud: Baud) -> File {
    let data = [&STAY[..], &wear::program_bytes(seed, 30)].concat();
    File::machine_code("worn", &data, 0x900, 0x900, baud).unwrap()
}

fn signal_of(file: &File, copies: usize) -> Signal {
    Tape::from_files(&vec![file.clone(); copies]).into_signal()
}

/// The signal without the tone that follows its last stop bit.
fn cut_dead(signal: Signal) -> Signal {
    const LEAD_OUT_PULSES: usize = 4800;
    let kept = signal.pulses().len() - LEAD_OUT_PULSES;
    signal.pulses()[..kept].iter().map(|&pulse| pulse.into()).collect()
}

/// Runs the sound, and checks that the file arrives in memory.
fn load(sound: &[u8], file: &File, model: &str) -> Outcome {
    let scratch = Scratch::with("worn.wav", sound);
    let bytes: Vec<_> = file.data.iter().map(u8::to_string).collect();
    let script = format!("expect memory 0x900 {}", bytes.join(" "));
    scratch.run(&format!("worn.wav --model {model}"), &script)
}

#[test]
fn every_kind_of_wear_loads_at_both_speeds() {
    for (seed, (name, wear)) in (0..).zip(wear::cases()) {
        for (index, baud) in SPEEDS.into_iter().enumerate() {
            let (file, model) = (program(seed, baud), CLOCKS[(seed as usize + index) % 2]);
            let sound = Wear { seed, ..wear.clone() }.record(&signal_of(&file, 1));
            let outcome = load(&sound, &file, model);
            assert_eq!(outcome.status, 0, "{name} at {baud} baud on {model}: {outcome:?}");
        }
    }
}

#[test]
fn a_recording_cut_after_its_last_stop_bit_loads() {
    for baud in SPEEDS {
        let file = program(0, baud);
        load(&NEW.record(&cut_dead(signal_of(&file, 1))), &file, CLOCKS[0]).success();
    }
}

#[test]
fn a_dropout_is_named_and_the_next_copy_loads() {
    for baud in SPEEDS {
        let file = program(0, baud);
        let wear = Wear { dropout: 3.25..3.35, hiss: Some(-20.0), rate: 22_050, ..NEW };
        let outcome = load(&wear.record(&signal_of(&file, 2)), &file, CLOCKS[0]);
        outcome.warning(&["block 1 of \"WORN\"", "0:03.2"]);
        let outcome = load(&wear.record(&signal_of(&file, 1)), &file, CLOCKS[0]);
        outcome.failure(2, &["worn.wav", "block 1"]);
    }
}
