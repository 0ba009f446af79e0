//! The formats that people type.

use std::hint::black_box;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Result;
use flipbee_asm::Assembler;
use flipbee_media::basic::{Listing, Program, is_listing};
use flipbee_puzzles::flip::notation::{Board, Game, parse_links};
use flipbee_puzzles::flip::{Cursor, Graph, Node, Position, Rules};
use flipbee_session::formats::program::Symbols;
use flipbee_session::host::memory::MemoryHost;
use flipbee_session::host::text;
use flipbee_session::script::{Replay, ScriptText};

/// The bytes are the main file, which may include itself and the standard files.
pub fn assembler(bytes: &[u8]) {
    let sources = |path: &Path| {
        let mut files = flipbee_roms::INCLUDES.iter().copied().chain([("main.asm", bytes)]);
        let file = files.find(|(name, _)| path.ends_with(name)).ok_or(ErrorKind::NotFound)?;
        Ok(file.1.to_vec())
    };
    let shown = match Assembler::new(&sources).assemble("main.asm") {
        Ok(assembly) => assembly.listing() + &assembly.symbol_file(),
        Err(errors) => errors.to_string(),
    };
    assert!(!shown.contains(|it: char| it.is_control() && !"\n\t".contains(it)), "{shown:?}");
}

/// The bytes are read both as a BASIC listing and as a saved program.
pub fn listing(bytes: &[u8]) {
    let text = text::decode_seven_bit(bytes);
    black_box(is_listing(&text));
    let typed = Listing::read(&text).and_then(|listing| listing.tokenise(listing.dialect()));
    for program in [typed, Program::from_saved(bytes)].into_iter().flatten() {
        black_box((program.dialect(), program.needs_premium()));
        let text = program.to_text();
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
    }
}

/// The bytes are read as a replay if they can be, and otherwise as a script.
pub fn script(bytes: &[u8]) {
    let (host, path) = (MemoryHost::default().host(), Path::new("input"));
    host.write(path, bytes).unwrap();
    let steps = Replay::read(&host, path).map_or_else(
        |_| ScriptText { name: "input".into(), text: text::decode(bytes), folder: ".".into() },
        |replay| replay.steps,
    );
    let symbols = Symbols::new([("board", 0x1000), ("move_count", 0xFFFF)]);
    if let Err(error) = steps.parse(&host, &symbols) {
        assert!(error.to_string().starts_with("input:"), "{error}");
    }
}

/// A line each for the rules' options, the board and a cursor, and then any graph file.
pub fn graph(bytes: &[u8]) -> Result<()> {
    let text = text::decode(bytes);
    let mut parts = text.splitn(4, '\n');
    let [options, board, cursor, links] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let option = |name, default| {
        let mut words = options.split_whitespace().skip_while(|&word| word != name);
        words.nth(1).map_or(Ok(default), str::parse)
    };
    let rules = |graph| -> Result<Rules> {
        let rules = Rules::new(graph).with_colours(option("--colours", 2)?)?;
        Ok(rules.with_cursors(option("--cursors", 1)?)?.with_fire(option("--fire", 1)?)?)
    };
    let game = if links.is_empty() {
        Game::new(rules(Graph::grid(&Board::parse(board)?.shape())?)?)
    } else {
        let (graph, names) = parse_links(links, "input")?;
        Game::with_names(rules(graph)?, names)?
    };
    let colours = Board::parse(board)?.colours(&game)?;
    assert_eq!(Board::parse(&game.board_text(&colours)).unwrap().colours(&game).unwrap(), colours);

    let mut cursors = vec![game.parse_cursor(cursor)?];
    black_box(game.cursor_text(&cursors[0]));
    cursors.resize(game.rules().cursors(), Cursor::new(Node(0), &[]));
    black_box(game.drawing(&Position::new(game.rules(), colours, cursors)?, &[]));
    Ok(())
}
