//! Runs `flipbee` in a scratch folder, and reads what it did. The window tests use this too.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FLIPBEE: &str = env!("CARGO_BIN_EXE_flipbee");

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        // A run that refuses its arguments never reads its input.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().expect("no signal ended the program"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, having checked that all went well.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Standard output, having checked that all went well and that nothing was remarked on.
    #[track_caller]
    pub fn quiet_success(self) -> String {
        assert_eq!(self.stderr, "");
        self.success()
    }

    /// Checks that all went well, and that the notes and warnings hold each of the `parts`.
    #[track_caller]
    pub fn warning(self, parts: &[&str]) -> Self {
        self.failure(0, parts)
    }

    /// Checks the exit status, and that the message holds each of the `parts`.
    #[track_caller]
    pub fn failure(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        for part in parts {
            assert!(self.stderr.contains(part), "{part:?} is not in:\n{}", self.stderr);
        }
        self
    }
}

/// The bytes that `print memory` has printed.
pub fn printed_bytes(printed: &str) -> Vec<u8> {
    printed.split_whitespace().map(|hex| u8::from_str_radix(hex, 16).unwrap()).collect()
}

pub fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A word that may hold spaces, quotes or backslashes, made fit for a command line.
pub fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap().into()
}

/// As [`Scratch::flipbee_with_input`], for a command that needs no files.
pub fn flipbee(words: &str, input: &str) -> Outcome {
    Scratch::new().flipbee_with_input(words, input)
}

/// What such a command answers with `--json`.
pub fn json_of(words: &str, input: &str) -> serde_json::Value {
    serde_json::from_str(&flipbee(&format!("{words} --json"), input).success()).unwrap()
}

/// As [`Scratch::run`], for a run that needs no files.
pub fn run(words: &str, script: &str) -> Outcome {
    Scratch::new().run(words, script)
}

/// An empty folder to work in.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds one file.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let scratch = Self::new();
        scratch.write(name, content);
        scratch
    }

    /// A folder in which `flipbee WORDS` has succeeded.
    #[track_caller]
    pub fn after(words: &str) -> Self {
        let scratch = Self::new();
        scratch.flipbee(words).success();
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The red, green and blue of each pixel of a PNG file.
    #[track_caller]
    pub fn read_pixels(&self, name: &str) -> Vec<[u8; 3]> {
        let mut reader = png::Decoder::new(Cursor::new(self.read(name))).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut bytes).unwrap().color_type, png::ColorType::Rgb);
        bytes.as_chunks().0.into()
    }

    /// The samples of a WAV file.
    #[track_caller]
    pub fn read_samples(&self, name: &str) -> Vec<i16> {
        let mut reader = hound::WavReader::open(self.path(name)).unwrap();
        reader.samples().map(Result::unwrap).collect()
    }

    /// For how many hundredths of a second a GIF file shows each of its frames.
    #[track_caller]
    pub fn read_gif_delays(&self, name: &str) -> Vec<u32> {
        let frames = gif::Decoder::new(Cursor::new(self.read(name))).unwrap().into_iter();
        frames.map(|frame| frame.unwrap().delay.into()).collect()
    }

    /// The names in a folder, sorted.
    #[track_caller]
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `flipbee WORDS`, not yet started. The words are split as a shell splits them.
    pub fn command(&self, words: &str) -> Command {
        self.prepare(Command::new(FLIPBEE), words)
    }

    /// As [`Self::command`], after a line for the shell, such as one that sets a limit.
    #[cfg(unix)]
    pub fn command_after(&self, line: &str, words: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{line}; exec \"$0\" \"$@\""), FLIPBEE]);
        self.prepare(shell, words)
    }

    /// The program works in this folder, and finds neither a display nor the user's settings.
    fn prepare(&self, mut command: Command, words: &str) -> Command {
        command.args(shlex::split(words).unwrap()).current_dir(&self.0).env("HOME", self.0.path());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs `flipbee WORDS` to its end.
    pub fn flipbee(&self, words: &str) -> Outcome {
        self.flipbee_with_input(words, "")
    }

    pub fn flipbee_with_input(&self, words: &str, input: &str) -> Outcome {
        Outcome::of(&mut self.command(words), input)
    }

    /// `flipbee run WORDS --headless`, under a script.
    pub fn run(&self, words: &str, script: &str) -> Outcome {
        self.flipbee_with_input(&format!("run {words} --headless --script -"), script)
    }

    /// Assembles `source` into a file of the given name.
    #[track_caller]
    pub fn assemble(&self, output: &str, source: &str) {
        self.write("source.asm", source);
        self.flipbee(&format!("asm source.asm -o {output}")).success();
    }
}
