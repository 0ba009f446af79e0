//! What reaches the sound device. ALSA writes to a pipe, which is emptied at a real card's pace.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, PATIENCE};

/// Eight wide channels fill the pipe's pages quickly, so that ALSA is woken often.
const ALSA_SETTINGS: &str = r#"
pcm.!default { type plug; slave { pcm pipe; format S32_LE; rate 48000; channels 8 } }
pcm.pipe { type file; slave.pcm null; file "speaker"; format raw }
"#;
const RATE: u32 = 48_000;
const BYTES_PER_SAMPLE: usize = 4 * 8;

/// A tenth of a second.
const PIECE: usize = RATE as usize / 10;

/// The first channel, as it is played. The pipe is closed once nobody is listening.
fn listen(pipe: &Path) -> Receiver<i32> {
    let (sender, samples) = mpsc::channel();
    // Opened for writing too, the pipe neither waits for ALSA nor ends when ALSA reopens it.
    let mut pipe = File::options().read(true).write(true).open(pipe).unwrap();
    thread::spawn(move || {
        let mut due = Instant::now();
        let mut millisecond = [[0; BYTES_PER_SAMPLE]; RATE as usize / 1000];
        while pipe.read_exact(millisecond.as_flattened_mut()).is_ok() {
            for [a, b, c, d, ..] in millisecond {
                if sender.send(i32::from_le_bytes([a, b, c, d])).is_err() {
                    return;
                }
            }
            // A card that has been kept waiting does not make up the time.
            due = due.max(Instant::now() - Duration::from_millis(20)) + Duration::from_millis(1);
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    });
    samples
}

/// The next piece that passes a test. On a busy host, any piece may have a gap in it.
#[track_caller]
fn hear(samples: &Receiver<i32>, what: &str, is_it: impl Fn(&[i32]) -> bool) -> Vec<i32> {
    let start = Instant::now();
    let next = || samples.recv_timeout(PATIENCE).expect("the device is given sound");
    loop {
        let piece: Vec<_> = std::iter::repeat_with(next).take(PIECE).collect();
        if is_it(&piece) {
            return piece;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
    }
}

/// Whether every wave is 48 samples long, give or take one.
fn is_steady_kilohertz(piece: &[i32]) -> bool {
    let rises: Vec<_> = (1..PIECE).filter(|&at| piece[at - 1] <= 0 && piece[at] > 0).collect();
    (99..=101).contains(&rises.len())
        && rises.windows(2).all(|two| (47..=49).contains(&(two[1] - two[0])))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tone_is_heard_at_its_pitch_except_when_muted_paused_or_in_turbo() {
    let mut desktop = Desktop::new();
    desktop.folder.write(".asoundrc", ALSA_SETTINGS);
    desktop.tool("mkfifo speaker");
    let samples = listen(&desktop.folder.path("speaker"));
    desktop.start_source(include_str!("tone.asm"), "", "");
    hear(&samples, "the tone", is_steady_kilohertz);
    for hotkey in ["F4", "F2", "F3"] {
        desktop.keys(hotkey);
        hear(&samples, "silence", |piece| piece.iter().all(|&sample| sample == 0));
        desktop.keys(hotkey);
        hear(&samples, "the tone to return", is_steady_kilohertz);
    }

    let peak = |piece: &[i32]| f64::from(*piece.iter().max().unwrap());
    let full = peak(&hear(&samples, "the tone", is_steady_kilohertz));
    desktop.keys(&"alt+Down ".repeat(5));
    hear(&samples, "a quarter of the swing", |piece| {
        is_steady_kilohertz(piece) && (0.2..0.3).contains(&(peak(piece) / full))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn sound_returns_on_a_device_that_takes_the_place_of_a_lost_one() {
    let mut desktop = Desktop::new();
    // With no converter in front of the pipe, as ALSA's aborts after a failed write.
    let settings = r#"pcm.!default { type file; slave.pcm null; file "speaker"; format raw }"#;
    let swings = |piece: &[i32]| piece.iter().any(|&it| it > 0) && piece.iter().any(|&it| it < 0);
    desktop.folder.write(".asoundrc", settings);
    desktop.tool("mkfifo speaker headphones");
    let [speaker, headphones] =
        ["speaker", "headphones"].map(|name| listen(&desktop.folder.path(name)));
    desktop.start_source(include_str!("tone.asm"), "", "");
    hear(&speaker, "the tone", swings);
    fs::rename(desktop.folder.path("headphones"), desktop.folder.path("speaker")).unwrap();
    drop(speaker);
    hear(&headphones, "the tone to return", swings);
}
