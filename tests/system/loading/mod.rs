//! Getting programs in: from tape, EPROM, plain files and archives, with any ROM.

mod dumps;
mod files;
mod paks;
mod roms;
mod tapes;

use flipbee_roms::FLIP;

use crate::support::Scratch;

/// Leaves its mark at the top of the screen, and stays.
const MARKER: &str = "
start:  ld hl, mark
        ld de, 0F000h
        ld bc, 6
        ldir
        jr $
mark:   db \"MARKED\"";

const SEE_MARK: &str = "wait text \"MARKED\" within 1 ms";

/// A folder that holds the marker, assembled for `origin` into a file of the given name.
fn with_marker(name: &str, origin: u16) -> Scratch {
    let scratch = Scratch::new();
    scratch.assemble(name, &format!(" org {origin}\n{MARKER}"));
    scratch
}

/// Steps that check Flip's image, once it has been started, and win a game.
fn win_flip() -> String {
    let symbol = |name| FLIP.symbols().iter().find(|(known, _)| *known == name).unwrap().1;
    let image: Vec<_> = FLIP.bytes().iter().map(u8::to_string).collect();
    format!(
        "wait text \"Press RETURN\" within 200 s\nexpect memory 1000h {}\n\
         hold RETURN\nwait until {}\npoke {} 0x34 0xF3\nrelease RETURN\nwait text \"Moves:0\"\n\
         type \"zswazsszsww\"\nwait text \"Solved in 11 moves\"\n",
        image.join(" "),
        symbol("dealt"),
        symbol("board"),
    )
}
