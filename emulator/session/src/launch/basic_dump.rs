//! Fits an owner's ROM at 8000H. A copy of the machine tries it out first, so that chips given in
//! any order work, and the user is told if the ROM does not start.

use anyhow::Result;
use flipbee_core::{Breakpoints, Machine, Socket, Stop, Video};
use flipbee_media::rom;

use crate::formats::program::holds;
use crate::formats::{catalogue, packaging};
use crate::host::Host;

const BANK: usize = 0x2000;
/// The most parts that are tried in every order: the four 4K chips of the earliest machines.
const MOST_PARTS_TRIED: usize = 4;
const TRIAL_SECONDS: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trial {
    Prompt,
    Text,
    Nothing,
}

/// `parts` are the files, with the likeliest start first. `name` is for messages.
pub fn fit(host: &Host, machine: &mut Machine, parts: &[Vec<u8>], name: &str) -> Result<()> {
    let images = arrangements(parts);
    let works = |image: &&Vec<u8>| images.len() > 1 && try_out(machine, image) == Trial::Prompt;
    let image = images.iter().find(works).unwrap_or(&images[0]);
    machine.fit_rom(Socket::Basic, image)?;
    remove_games_that_it_starts(host, machine, name)?;
    if let Some(trouble) = trouble(machine, image) {
        host.note(format!("the ROM in {name} {trouble}"));
    }
    Ok(())
}

/// The images that the parts could make, the likeliest first. The socket takes the bank at 8000H,
/// then A000H, and then a Premium's second bank for 8000H.
fn arrangements(parts: &[Vec<u8>]) -> Vec<Vec<u8>> {
    match parts {
        // A Premium's larger chip holds both banks.
        [banks, fixed] | [fixed, banks] if (banks.len(), fixed.len()) == (2 * BANK, BANK) => {
            vec![[&banks[..BANK], fixed, &banks[BANK..]].concat(), [&banks[..], fixed].concat()]
        }
        [first, rest @ ..] if parts.len() <= MOST_PARTS_TRIED => {
            orders(rest).into_iter().map(|rest| [&first[..], &rest].concat()).collect()
        }
        _ => vec![parts.concat()],
    }
}

/// The parts joined in each order, starting with the one given.
fn orders(parts: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let starting_with = |at: usize| {
        let others = [&parts[..at], &parts[at + 1..]].concat();
        orders(&others).into_iter().map(move |rest| [&parts[at][..], &rest].concat())
    };
    if parts.is_empty() {
        vec![Vec::new()]
    } else {
        (0..parts.len()).flat_map(starting_with).collect()
    }
}

fn try_out(machine: &Machine, image: &[u8]) -> Trial {
    let mut copy = machine.clone();
    // Nothing but the ROM may put up a screen.
    catalogue::paks().for_each(|(socket, _)| _ = copy.fit_rom(Socket::Pak(socket), &[]));
    _ = copy.fit_rom(Socket::Basic, image);
    copy.run_until(copy.now() + TRIAL_SECONDS * copy.model().cpu_hz());
    match copy.screen_text().trim() {
        "" => Trial::Nothing,
        text if text.ends_with('>') => Trial::Prompt,
        _ => Trial::Text,
    }
}

/// A PC85's ROM goes to the menu that it expects in a PAK socket.
fn remove_games_that_it_starts(host: &Host, machine: &mut Machine, name: &str) -> Result<()> {
    let entries: Breakpoints = [0, 3].map(|at| packaging::PAK_WINDOW + at).into_iter().collect();
    loop {
        let mut copy = machine.clone();
        let end = copy.now() + TRIAL_SECONDS * copy.model().cpu_hz();
        if copy.run_to_breakpoint(end, &entries) == Stop::Deadline {
            return Ok(());
        }
        let is_selected = |image: Vec<u8>| holds(&copy, packaging::PAK_WINDOW, &image);
        let mut games = catalogue::paks();
        let started =
            games.find(|(_, game)| packaging::rom(&game.program()).is_ok_and(is_selected));
        let Some((socket, game)) = started else { return Ok(()) };
        machine.fit_rom(Socket::Pak(socket), &[])?;
        let (number, title) = (socket.get(), game.title);
        host.note(format!(
            "the ROM in {name} starts PAK {number} by itself, so {title} is left out; \
             --pak {number}=FILE fits the ROM that it expects there"
        ));
    }
}

fn trouble(machine: &Machine, image: &[u8]) -> Option<&'static str> {
    let has_second_bank = image.len() > 2 * BANK;
    let trial = try_out(machine, image);
    let chips_in_a_row = || [&image[..BANK], &image[2 * BANK..], &image[BANK..2 * BANK]].concat();
    let begins_later = || image.chunks(BANK / 2).any(|part| rom::jump_table_length(part) > 1);
    Some(match trial {
        Trial::Prompt => return None,
        _ if rom::first_jump(image).is_none() && begins_later() => {
            "cannot start, as its parts seem to be joined in the wrong order; \
             give each chip with its own --rom basic=FILE"
        }
        _ if has_second_bank
            && matches!(machine.config().video, Video::Monochrome | Video::Colour) =>
        {
            "has a Premium's second bank, which only --model premium can switch in"
        }
        _ if has_second_bank && try_out(machine, &chips_in_a_row()) == Trial::Prompt => {
            "cannot start, as it seems to be a Premium's two chips joined in one file; \
             give each with its own --rom basic=FILE"
        }
        Trial::Nothing => {
            "shows nothing in its first two seconds; it may be damaged, or for another socket or model"
        }
        Trial::Text => return None,
    })
}
