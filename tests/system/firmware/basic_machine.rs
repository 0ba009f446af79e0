//! BASIC's statements for the hardware that not every machine has: colour, HIRES2 and the tape deck.

use flipbee_core::{Config, Key, Model, Socket, Video};
use flipbee_media::tape::{Baud, File, Kind, Tape};
use flipbee_roms::{BASIC, Image, PREMIUM_BASIC};

use super::cassette::{recorded, signal};
use super::{Bee, CLOCKS, PCG, SCREEN};

const COLOUR_PORT: u16 = 0x08;
const PREMIUM_PORT: u16 = 0x1C;
/// Long enough for a leader, a header and a block at 300 baud.
const TAPE_MS: u64 = 20_000;

fn in_basic(rom: &Image, config: Config) -> Bee {
    let mut bee = Bee::switched_on(config);
    bee.machine.fit_rom(Socket::Basic, rom.bytes()).unwrap();
    bee.wait_ms(500);
    bee.wait_for_prompt();
    bee
}

fn plain(model: Model) -> Bee {
    in_basic(&BASIC, Config::new(model))
}

fn premium() -> Bee {
    let mut config = Config::new(Model::Series3);
    config.video = Video::Premium;
    in_basic(&PREMIUM_BASIC, config)
}

fn obey(bee: &mut Bee, line: &str) {
    bee.enter(line);
    bee.wait_ms(500);
}

fn colour_of(bee: &Bee, cell: u16) -> u8 {
    let mut copy = bee.clone();
    copy.machine.write_port(COLOUR_PORT, 0x40);
    copy.byte(PCG + cell)
}

#[test]
fn colours_go_with_characters_dots_and_scrolling() {
    let mut config = Config::new(Model::Series3);
    config.video = Video::Colour;
    let mut bee = in_basic(&BASIC, config);
    obey(&mut bee, r#"cls:color 5:colorb 3:curs 130:print"a";:lores:color 17:set 127,0"#);
    assert_eq!([0, 130, 1023].map(|cell| colour_of(&bee, cell)), [2, 5 + 3 * 32, 17 + 3 * 32]);
    obey(&mut bee, "color 1:curs 960");
    let after = [130 - 64, 1023 - 64, 1023].map(|cell| colour_of(&bee, cell));
    assert_eq!(after, [5 + 3 * 32, 17 + 3 * 32, 1 + 3 * 32]);
}

#[test]
fn a_premium_exchanges_red_and_blue_in_the_foreground() {
    let mut bee = premium();
    for (foreground, stored) in [(1, 0x14), (6, 0x13), (13, 0x1D), (18, 0x12)] {
        obey(&mut bee, &format!("color {foreground}:colorb 1:cls"));
        assert_eq!(colour_of(&bee, 500), stored);
    }
}

#[test]
fn hires2_gives_every_cell_a_glyph_of_its_own() {
    let mut bee = premium();
    obey(&mut bee, "hires2:ploth 208,83 to 210,83:set 511,0:invert 510,0:reset 511,0:out#0 off");
    assert_eq!((bee.byte(0xE5), bee.byte(0x8E), bee.byte(0xE7)), (4, 0xFF, 0));
    let mut lit = Vec::new();
    for bank in 0..8 {
        bee.machine.write_port(PREMIUM_PORT, 0x80 + bank);
        let lines = (PCG..=u16::MAX).map(|address| (bank, address, bee.byte(address)));
        lit.extend(lines.filter(|&(.., dots)| dots != 0));
    }
    assert_eq!(lit, [(3, PCG + 2 * 256 + 83, 0xE0), (7, 0xFFFF, 0x02)]);
    for (row, column) in (0..16).flat_map(|row| (0..64).map(move |column| (row, column))) {
        let [code, attribute] = [0x80, 0x90].map(|view| {
            bee.machine.write_port(PREMIUM_PORT, view);
            u16::from(bee.byte(SCREEN + 64 * row + column))
        });
        assert_eq!((code, attribute), (0x80 + 16 * (column % 8) + row, column / 8));
    }
}

#[test]
fn cls_ends_hires2_and_hires_still_works() {
    let mut bee = premium();
    obey(&mut bee, "hires2:set 9,9:a=point(9,9):b=point(9,8):c=point(0,256):cls:print a;b;c");
    assert_eq!((bee.lines()[0].as_str(), bee.byte(0x8E)), ("-1 0-1", 0));
    obey(&mut bee, "hires:plot 0,0 to 99,60:a=used:cls:print a");
    assert_eq!(bee.lines()[0], " 17");
    bee.machine.write_port(PREMIUM_PORT, 0x90);
    assert_eq!(bee.bytes(SCREEN, 0x400), [0; 0x400]);
}

#[test]
fn a_saved_program_is_a_type_b_file_that_loads_by_name() {
    for (model, command, baud) in
        [(CLOCKS[0], "save", Baud::B300), (CLOCKS[1], "savef", Baud::B1200)]
    {
        let mut bee = plain(model);
        obey(&mut bee, "10 print 6*7");
        bee.machine.take_recorded_edges();
        bee.enter(&format!("{command}\"answer\""));
        bee.wait_ms(TAPE_MS);
        let tape = Tape::from_signal(recorded(&mut bee));
        let [recording] = tape.recordings() else { panic!("one file was saved") };
        let file = recording.file().clone();
        assert!(recording.is_whole());
        assert_eq!((file.header.kind, file.header.baud), (Kind::Basic, baud));

        let mut bee = plain(CLOCKS[0]);
        let other = File::machine_code("OTHER", &[0xC9], 0x2000, 0x2000, baud).unwrap();
        bee.insert_tape(signal(&[other, file]));
        bee.enter("load\"answer\"");
        bee.wait_ms(TAPE_MS);
        obey(&mut bee, "run");
        assert_eq!(bee.lines()[2..], ["OTHER  M", "answer B  *", ">run", " 42.", ">"]);
    }
}

#[test]
fn machine_code_starts_by_itself_and_again_with_exec() {
    let code = [0x21, 0x00, 0x30, 0x34, 0xC9]; // ld hl,3000h : inc (hl) : ret
    let mut bee = plain(Model::Series3);
    bee.poke(0x3000, &[0]);
    bee.insert_tape(signal(&[
        File::machine_code("count", &code, 0x2000, 0x2000, Baud::B1200).unwrap()
    ]));
    obey(&mut bee, "10 rem kept");
    bee.enter("load");
    bee.wait_ms(TAPE_MS);
    obey(&mut bee, "exec");
    obey(&mut bee, "list");
    assert_eq!(bee.byte(0x3000), 2);
    bee.assert_shows("00010 REM kept");
}

#[test]
fn break_stops_a_load_and_leaves_no_half_program() {
    let mut file = File::machine_code("long", &[1; 2000], 0x8C0, 0, Baud::B300).unwrap();
    file.header.kind = Kind::Basic;
    for (ms, is_kept) in [(1000, true), (8000, false)] {
        let mut bee = plain(Model::Series3);
        obey(&mut bee, "10 rem kept");
        bee.insert_tape(signal(std::slice::from_ref(&file)));
        bee.enter("load");
        bee.wait_ms(ms);
        bee.tap(Key::BREAK, 80);
        obey(&mut bee, "list");
        bee.wait_for_prompt();
        assert_eq!((bee.shows("00010 REM kept"), bee.shows("Bad load")), (is_kept, !is_kept));
    }
}
