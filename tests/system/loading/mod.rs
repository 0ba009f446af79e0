//! Getting programs in: from tape, EPROM, plain files and archives, with any ROM.

mod dumps;
mod files;
mod paks;
mod roms;
mod tapes;

use flipbee_roms::FLIP;

use crate::bee::Address;
use crate::support::Scratch;

/// Leaves its mark at the top of the screen, and stays.
const MARKER: &str = "
start:  ld hl, mark
        ld de, 0F000h
        ld bc, 6
        ldir
        jr $
mark:   db \"MARKED\"";

/// A saved BASIC program of one line, which is 0, 10, 3, 91H in memory at 0900H.
fn saved_basic() -> Vec<u8> {
    [&[0; 0x11][..], &[0x09], &[0; 0x2E], &[0, 10, 3, 0x91, b'\r', 0xFF, 0xFF]].concat()
}

const SEE_MARK: &str = "wait text \"MARKED\" within 1 ms";

/// A folder that holds the marker, assembled for `origin` into a file of the given name.
fn with_marker(name: &str, origin: u16) -> Scratch {
    let scratch = Scratch::new();
    scratch.assemble(name, &format!(" org {origin}\n{MARKER}"));
    scratch
}

/// Steps that check Flip's image, once it has been started, and win a game.
pub fn win_flip() -> String {
    let image: Vec<_> = FLIP.bytes().iter().map(u8::to_string).collect();
    format!(
        "wait text \"Press RETURN\" within 200 s\nexpect memory 1000h {}\n\
         hold RETURN\nwait until {}\npoke {} 0x34 0xF3\nrelease RETURN\nwait text \"Moves:0\"\n\
         type \"zswazsszsww\"\nwait text \"Solved in 11 moves\"\n",
        image.join(" "),
        "dealt".resolve(&FLIP),
        "board".resolve(&FLIP),
    )
}
