//! Tests of the real window, each on an X server of its own.
//!
//! They need Xvfb, xdotool, xclip, xprop, setxkbmap and openbox:
//! `cargo test --test window -- --ignored`.

#![cfg(all(feature = "window", target_os = "linux"))]

mod aids;
mod arrows;
mod coach;
mod debugger;
mod desktop;
mod display;
mod flip;
mod keys;
mod mouse;
mod picture;
mod probe;
mod settings;
#[cfg(feature = "sound")]
mod sound;
#[expect(dead_code, reason = "the system tests use the rest of it")]
#[path = "../system/support.rs"]
mod support;
mod system;
mod workbench;
