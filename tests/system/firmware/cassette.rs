//! LOAD, SAVE and the tape's entries, against the media crate's reading and writing of tapes.

use std::time::Duration;

use flipbee_core::{Config, Key, Model, Ram, Registers};
use flipbee_media::tape::{Baud, File, Kind, Signal, Tape};

use super::{Bee, CLOCKS, PCG, SCREEN};

const SPEEDS: [Baud; 2] = [Baud::B300, Baud::B1200];
/// Long enough for a leader, a header and two blocks at 300 baud.
const PATIENCE_MS: u64 = 30_000;

fn data(length: usize) -> Vec<u8> {
    (0..length).map(|n| (n * 37 + n / 256) as u8).collect()
}

fn file(name: &str, load: u16, length: usize, baud: Baud) -> File {
    File::machine_code(name, &data(length), load, load, baud).unwrap()
}

pub fn signal(files: &[File]) -> Signal {
    Tape::from_files(files).into_signal()
}

/// The signal with each pulse changed, given its number and length.
fn reshaped(signal: &Signal, change: impl Fn(usize, f64) -> Option<f64>) -> Signal {
    let pulses = signal.pulses().iter().enumerate();
    pulses.filter_map(|(n, &pulse)| change(n, pulse.into())).map(|pulse| pulse as u64).collect()
}

fn loading(model: Model, signal: Signal, command: &str) -> Bee {
    let mut bee = Bee::at_prompt(model);
    bee.insert_tape(signal);
    bee.enter(command);
    bee
}

#[track_caller]
fn expect_start(bee: &mut Bee, load: u16, length: usize, within_ms: u64) {
    assert!(bee.reaches(load, within_ms), "{}", bee.screen());
    assert!(bee.bytes(load, length) == data(length));
    assert_eq!(bee.word(bee.machine.registers().sp), 0x8021);
}

pub fn recorded(bee: &mut Bee) -> Signal {
    let (edges, cpu_hz) = (bee.machine.take_recorded_edges(), bee.machine.model().cpu_hz());
    edges.windows(2).map(|pair| (pair[1].at - pair[0].at) * 1_000_000 / cpu_hz).collect()
}

#[test]
fn a_tape_loads_when_played_far_too_fast_or_slow() {
    for model in CLOCKS {
        for baud in SPEEDS {
            for stretch in [0.82, 1.35] {
                let true_signal = signal(&[file("SIXLET", 0x900, 260, baud)]);
                let signal = reshaped(&true_signal, |_, pulse| Some(pulse * stretch));
                let mut bee = loading(model, signal, "load sixlet");
                expect_start(&mut bee, 0x900, 260, PATIENCE_MS);
                assert!(bee.lines().contains(&"Loading SIXLET: block   2 of 2".into()));
            }
        }
    }
}

#[test]
fn a_tape_may_be_inverted_lopsided_and_cut_at_the_last_stop_bit() {
    let whole = signal(&[file("A", 0x900, 256, Baud::B1200)]);
    let last_long = whole.pulses().iter().rposition(|&pulse| pulse > 300).unwrap();
    for first in [0, 1] {
        let bias = |n: usize| if n.is_multiple_of(2) { 50.0 } else { -50.0 };
        let kept = first..last_long + 4 * 10;
        let cut = reshaped(&whole, |n, pulse| kept.contains(&n).then(|| pulse + bias(n)));
        expect_start(&mut loading(Model::PreIc, cut, "LOAD"), 0x900, 256, PATIENCE_MS);
    }
}

#[test]
fn a_long_fast_tape_loads_on_the_slow_machine_with_a_key_held() {
    let whole = signal(&[file("LONGER", 0x200, 101 * 256, Baud::B1200)]);
    let mut bee = loading(Model::PreIc, reshaped(&whole, |_, pulse| Some(pulse * 0.88)), "LOAD");
    bee.set(Key::SHIFT, true);
    expect_start(&mut bee, 0x200, 101 * 256, 250_000);
}

#[test]
fn a_file_may_lie_over_the_stack_the_screen_or_the_pcg() {
    for (load, length) in [(0x7E00, 0x200), (0x7EC0, 0x20), (SCREEN, 0x400), (PCG + 0x700, 0x100)] {
        let signal = signal(&[file("A", load, length, Baud::B1200)]);
        let mut bee = loading(Model::Series3, signal, "LOAD");
        expect_start(&mut bee, load, length, PATIENCE_MS);
        assert!(bee.machine.registers().sp <= load.min(0x7F00));
    }
}

#[test]
fn a_file_that_does_not_fit_is_refused() {
    for (load, message) in [(0x3FF0, "3FF0-4000, but free RAM is 0200-3FFF"), (0x1FF, "01FF-020F")]
    {
        let mut config = Config::new(Model::PreIc);
        config.ram = Ram::K16;
        let mut bee = Bee::switched_on(config);
        bee.insert_tape(signal(&[file("A", load, 17, Baud::B1200)]));
        bee.wait_for_prompt();
        bee.enter("LOAD");
        bee.wait_for(message, PATIENCE_MS);
        bee.wait_for_prompt();
    }
}

#[test]
fn other_names_and_types_are_passed_over() {
    let mut source = file("MY ONE", 0x1000, 9, Baud::B1200);
    source.header.kind = Kind::Other(b'S');
    let files = [source, file("MY", 0x1000, 9, Baud::B300), file("MY ONE", 0x900, 9, Baud::B1200)];
    let mut bee = loading(Model::Series3, signal(&files), "LOAD\"my one\"");
    expect_start(&mut bee, 0x900, 9, PATIENCE_MS);
    assert_eq!(bee.lines()[3..5], ["Skipping MY ONE, type S", "Skipping MY, type M"]);
}

#[test]
fn a_basic_program_is_named_and_not_loaded() {
    let mut basic = file("GAME", 0x8C0, 9, Baud::B300);
    basic.header.kind = Kind::Basic;
    let mut bee = loading(Model::Series3, signal(&[basic]), "LOAD");
    bee.wait_for("GAME is a BASIC program", PATIENCE_MS);
    bee.wait_for("--rom", 100);
    bee.wait_for_prompt();
}

#[test]
fn a_bad_block_is_named_and_the_next_copy_loads() {
    let copy = file("A", 0x900, 600, Baud::B1200);
    let whole = signal(&[copy.clone(), file("OTHER", 0x2000, 9, Baud::B1200), copy]);
    let start = Tape::from_signal(whole.clone()).recordings()[0].end() - Duration::from_secs(2);
    let mut time = 0;
    let passed = |pulse: &&u16| {
        time += u128::from(**pulse);
        time < start.as_micros()
    };
    let hit = whole.pulses().iter().take_while(passed).count();
    for (pulses, length) in [(1, 20_000.0), (40, 417.0)] {
        let is_hit = |n| (hit..hit + pulses).contains(&n);
        let worn = reshaped(&whole, |n, pulse| Some(if is_hit(n) { length } else { pulse }));
        let mut bee = loading(Model::PreIc, worn, "LOAD");
        bee.wait_for("Bad block 2.", PATIENCE_MS);
        expect_start(&mut bee, 0x900, 600, PATIENCE_MS);
    }
}

#[test]
fn break_or_esc_stops_a_load_at_any_stage() {
    let tone = Signal::from_iter([208; 20_000]);
    let slow = signal(&[file("A", 0x900, 600, Baud::B300)]);
    for (signal, ms) in [(Signal::default(), 1000), (tone, 1000), (slow, 6000)] {
        for key in [Key::BREAK, Key::ESC] {
            let mut bee = loading(Model::PreIc, signal.clone(), "LOAD");
            bee.wait_ms(ms);
            bee.tap(key, 80);
            bee.wait_for("Stopped.", 0);
            assert!(bee.answer("exec").contains("Nothing has been loaded"));
        }
    }
}

#[test]
fn what_one_machine_saves_the_other_loads() {
    for (saver, loader) in [(Model::PreIc, Model::Series3), (Model::Series3, Model::PreIc)] {
        for (command, length, baud) in [("save", 258, Baud::B300), ("savef", 512, Baud::B1200)] {
            let mut bee = Bee::at_prompt(saver);
            bee.poke(0x1000, &data(length));
            bee.machine.take_recorded_edges();
            bee.enter(&format!("{command} \"Mine\" 1000 {:X} 1000", 0xFFF + length));
            bee.wait_for("Saved.", PATIENCE_MS);
            let signal = recorded(&mut bee);

            // Each tone is right on average, and no half could be taken for the other tone.
            let halves = || signal.pulses().iter().map(|&pulse| f64::from(pulse));
            for (range, ideal) in [(150.0..290.0, 1e6 / 4800.0), (380.0..490.0, 1e6 / 2400.0)] {
                let these: Vec<_> = halves().filter(|half| range.contains(half)).collect();
                let mean = these.iter().sum::<f64>() / these.len() as f64;
                assert!((mean / ideal - 1.0).abs() < 0.015, "{mean}");
            }
            let is_odd =
                |half: &f64| !(150.0..290.0).contains(half) && !(380.0..490.0).contains(half);
            assert_eq!(halves().filter(is_odd).collect::<Vec<_>>(), [0.0; 0]);

            let tape = Tape::from_signal(signal.clone());
            let [recording] = tape.recordings() else { panic!("one file was saved") };
            let header = &recording.file().header;
            assert!(recording.is_whole() && recording.file().data == data(length));
            assert_eq!((header.name(), header.baud), ("Mine".into(), baud));
            expect_start(&mut loading(loader, signal, "LOAD MINE"), 0x1000, length, PATIENCE_MS);
        }
    }
}

#[test]
fn a_file_saved_with_no_start_waits_for_exec() {
    let mut bee = Bee::at_prompt(Model::Series3);
    bee.poke(0x1000, &data(5));
    bee.machine.take_recorded_edges();
    bee.enter("SAVEF A 1000 1004");
    bee.wait_for("Saved.", PATIENCE_MS);
    let mut bee = loading(Model::Series3, recorded(&mut bee), "LOAD");
    bee.wait_for("Loaded.", PATIENCE_MS);
    bee.paste("EXEC");
    bee.set(Key::RETURN, true);
    expect_start(&mut bee, 0x1000, 5, 100);
}

#[test]
fn programs_can_write_and_read_bytes_and_blocks() {
    for model in CLOCKS {
        for speed in [4, 1] {
            let mut bee = Bee::at_prompt(model);
            bee.poke(0xE9, &[speed]);
            bee.poke(0x1000, &data(5));
            bee.machine.take_recorded_edges();
            for byte in [0xFF00, 0xA500] {
                bee.call(0x8018, |r| r.af = byte).changing("");
            }
            for _ in 0..2 {
                bee.call(0x801B, |r| (r.hl, r.bc) = (0x1000, 5 << 8)).changing("af bc hl");
            }
            let signal = recorded(&mut bee);
            bee.insert_tape(signal);
            let mut bytes = (0..2).map(|_| bee.call(0x8012, |_| ()).changing("af").a());
            assert!(bytes.any(|byte| byte == 0xA5));
            // Each gives its own checksum, and the tape's twice.
            let mut read = |length: u16| {
                let set = |r: &mut Registers| (r.hl, r.bc, r.de) = (0x2000, length << 8, 1000);
                let call = bee.call(0x8015, set).changing("af bc de hl");
                let [tapes, computed] = call.after.bc.to_be_bytes();
                assert_eq!(call.a(), tapes);
                assert_eq!((call.after.hl, call.after.de), (0x2000 + length, 1000 - length));
                tapes == computed
            };
            assert!(read(5) && !read(4));
            assert_eq!(bee.bytes(0x2000, 5), data(5));
        }
    }
}

#[test]
fn the_tape_devices_write_and_read_records() {
    let line = [&[b'x'; 257][..], b"\r"].concat();
    for (device, speed) in [(1 << 2, 4), (1 << 3, 1)] {
        let mut bee = Bee::at_prompt(Model::PreIc);
        bee.poke(0xE2, &[device, 0, device]);
        bee.machine.take_recorded_edges();
        for &byte in b"A\r\n".iter().chain(&line).chain(b"\r") {
            bee.call(0x8042, |r| r.af = u16::from(byte) << 8).changing("");
        }
        let signal = recorded(&mut bee);

        bee.insert_tape(signal.clone());
        bee.poke(0xE9, &[speed]);
        let bytes = std::iter::repeat_with(|| bee.call(0x8012, |_| ()).a());
        let record: Vec<_> = bytes.skip_while(|&byte| byte == 0xFF).take(5).collect();
        assert_eq!(record, [0x2A, 2, b'A', b'\r', 0xD6]);

        bee.insert_tape(signal);
        bee.machine.take_speaker_edges();
        let read: Vec<_> = (0..260).map(|_| bee.call(0x803F, |_| ()).changing("af").a()).collect();
        assert_eq!(read, [b"A\r", &line[..]].concat());
        assert_eq!(bee.machine.take_speaker_edges(), [], "a wrong check rings the bell");
    }
}
