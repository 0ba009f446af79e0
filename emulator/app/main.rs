//! The `flipbee` command: everything that touches the host.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic if the stream fails")]

#[macro_use]
mod console;

mod cli;
mod commands;
mod files;
mod signals;
mod terminal;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::process::ExitCode;

use flipbee_session::host::failure;

const UNMET: u8 = 1;
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    window::prepare_environment();
    let status = cli::parse().perform().map_or_else(|error| report(&error), |()| 0);
    ExitCode::from(signals::status().unwrap_or(status))
}

/// Tells the user of the error that ends the program, and gives the exit status.
fn report(error: &anyhow::Error) -> u8 {
    let message = failure::describe(error);
    let prefix = if message.starts_with("error") { "" } else { "error: " };
    tell!("{prefix}{message}");
    if failure::is_unmet(error) { UNMET } else { BAD_INPUT }
}
