//! A private X server with flipbee's window on it, worked through xdotool.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use crate::picture::{ACCENT, Area, Picture};
use crate::support::{Outcome, Scratch};

/// Long enough for the busiest build machine. Nothing waits this long unless it is failing.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub const SETTINGS_FILE: &str = ".config/flipbee/settings.toml";

/// They give [`Area::WINDOW`], with dots of 1 x 2 pixels.
const SETTINGS: &str = "size = [672, 614]\nwhole-dots = true\n";

/// A child process that ends with the test.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(command: &mut Command) -> Self {
        let started = command.stdout(Stdio::piped()).spawn();
        let mut child = started.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[track_caller]
    fn read_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("the program prints a line")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub struct Desktop {
    flipbee: Option<Process>,
    server: Process,
    display: String,
    window: String,
    /// flipbee's working and home folder.
    pub folder: Scratch,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_layout("us")
    }

    /// The layout is given in the words of `setxkbmap`.
    pub fn with_layout(layout: &str) -> Self {
        let folder = Scratch::new();
        let server = Process::start(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1440x24", "-fbdir"])
                .arg(folder.path(""))
                .stderr(Stdio::null()),
        );
        let display = format!(":{}", server.read_line());
        let desktop = Self { flipbee: None, server, display, window: String::new(), folder };
        // The first synthetic key swaps in a keyboard of its own, which would undo the layout.
        desktop.xdotool("key shift");
        desktop.tool(&format!("setxkbmap {layout}"));
        // ALSA is pointed at a device that does not exist, so that tests make no noise.
        desktop.folder.write(".asoundrc", "pcm.!default { type hw; card 31 }\n");
        desktop.folder.write(SETTINGS_FILE, SETTINGS);
        desktop
    }

    /// Starts flipbee with a script, and gives its window the focus.
    pub fn start(&mut self, words: &str, script: &str) {
        self.folder.write("start.script", script);
        self.launch(&format!("{words} --script start.script"));
    }

    /// Starts flipbee in place of any that is running.
    pub fn launch(&mut self, words: &str) {
        self.flipbee = None;
        eventually("the last window to go", || self.find_window().is_none().then_some(()));
        self.flipbee = Some(Process::start(self.command(words).stdin(Stdio::piped())));
        self.window = eventually("a window", || self.find_window());
        self.on_window("windowmove", "0 0");
        self.focus();
    }

    /// flipbee on this desktop, with an input method that is not running.
    fn command(&self, words: &str) -> Command {
        let mut command = self.folder.command(words);
        command.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        command
    }

    /// Runs a window manager, for as long as it is kept.
    pub fn manage_windows(&self) -> Process {
        let mut command = Command::new("openbox");
        command.args(["--sm-disable", "--startup", "echo ready"]).stderr(Stdio::null());
        command.env("DISPLAY", &self.display).env("HOME", self.folder.path(""));
        let manager = Process::start(&mut command);
        manager.read_line();
        manager
    }

    pub fn kill_server(&mut self) {
        self.server.child.kill().unwrap();
    }

    /// Waits for flipbee to end.
    pub fn exit_status(&mut self) -> Option<i32> {
        let flipbee = &mut self.flipbee.as_mut().unwrap().child;
        eventually("flipbee to end", || flipbee.try_wait().unwrap()).code()
    }

    fn find_window(&self) -> Option<String> {
        // xdotool fails when it finds nothing.
        let found = self.tool("xdotool search --onlyvisible --name flipbee || true");
        found.lines().next().map(String::from)
    }

    /// Runs another flipbee to its end, and gives what it printed.
    #[track_caller]
    pub fn flipbee(&self, words: &str) -> String {
        Outcome::of(&mut self.command(words), "").success()
    }

    /// Puts text on the clipboard, for as long as its owner is kept.
    pub fn copy(&self, text: &str) -> Process {
        let xclip = |mode| {
            let mut command = Command::new("xclip");
            command.args([mode, "-selection", "clipboard"]).env("DISPLAY", &self.display);
            command
        };
        let mut owner = Process::start(xclip("-quiet").stdin(Stdio::piped()).stderr(Stdio::null()));
        owner.child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let is_there = || xclip("-out").output().unwrap().stdout == text.as_bytes();
        eventually("the clipboard", || is_there().then_some(()));
        owner
    }

    /// Opens a menu, types a name and presses Enter.
    pub fn choose(&self, hotkey: &str, name: &str) {
        self.keys(hotkey);
        self.xdotool(&format!("type {name}"));
        self.keys("Return");
    }

    #[track_caller]
    pub fn see_title(&self, title: &str) {
        eventually(title, || self.on_window("getwindowname", "").starts_with(title).then_some(()));
    }

    /// Assembles a program and starts it.
    pub fn start_source(&mut self, source: &str, options: &str, script: &str) {
        self.folder.assemble("test.bee", source);
        self.start(&format!("run test.bee {options}"), script);
    }

    /// Writes to flipbee's standard input.
    pub fn write(&self, text: &str) {
        let mut input = self.flipbee.as_ref().unwrap().child.stdin.as_ref().unwrap();
        input.write_all(text.as_bytes()).unwrap();
    }

    /// Waits for a badge, such as "Paused", to come or go at the end of the status line.
    #[track_caller]
    pub fn see_badge(&self, is_up: bool) {
        const TOP_EDGE: Area = Area { left: 620, top: 593, width: 30, height: 1 };
        self.see("a badge", |screen| (screen.has(ACCENT, TOP_EDGE) == is_up).then_some(()));
    }

    /// The next line that the script prints.
    #[track_caller]
    pub fn read_line(&self) -> String {
        self.flipbee.as_ref().unwrap().read_line()
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window));
    }

    /// Gives the focus to the root window, with the pointer away from ours.
    pub fn unfocus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name ''");
        self.xdotool(&format!("mousemove 1919 1439 windowfocus {}", root.trim()));
    }

    pub fn on_window(&self, action: &str, words: &str) -> String {
        self.xdotool(&format!("{action} {} {words}", self.window))
    }

    /// Presses and releases keys, named as xdotool names them, with no time between.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// Clicks at a pixel so many times, with no time between a press and its release.
    pub fn click(&self, (x, y): (usize, usize), times: usize) {
        self.xdotool(&format!("mousemove {x} {y} click --repeat {times} --delay 0 1"));
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.tool(&format!("xdotool {words}"))
    }

    /// Runs a line of the shell on this desktop, and gives what it printed.
    pub fn tool(&self, line: &str) -> String {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.folder.path("")).env("DISPLAY", &self.display);
        Outcome::of(&mut shell, "").success()
    }

    /// Waits until `look` finds what it wants on the screen.
    #[track_caller]
    pub fn see<T>(&self, what: &str, mut look: impl FnMut(&Picture) -> Option<T>) -> T {
        eventually(what, || look(&Picture::from_xwd(self.folder.read("Xvfb_screen0"))))
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}
