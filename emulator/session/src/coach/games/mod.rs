//! Finds which game is running, and reads it. Each reader gives `None` for memory that makes no
//! sense as a position.

mod brev;
mod flip;
mod grid;
mod hidden_path;
mod super_flip;
mod typed;

pub use flip::NO_SQUARE;
use flipbee_core::{Key, Machine};

use super::controls::Controls;
use super::markers::Area;
use super::memory::{self, Memory, Variable};
use super::puzzle::{Move, Puzzle};
use crate::formats::catalogue::BuiltIn;

/// What a game shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Instructions,
    Board,
    Won,
    GaveUp,
    /// A grid's level, or Super Flip's menu.
    Choice,
    /// Super Flip's editor of webs.
    Editor,
}

impl Screen {
    pub fn shown(memory: &Memory) -> Option<Self> {
        use Screen::{Board, Choice, Editor, GaveUp, Instructions, Won};
        [Instructions, Board, Won, GaveUp, Choice, Editor]
            .get(memory.count("screen_shown")?)
            .copied()
    }
}

/// Where each square is on the screen, and the move that a click there asks for.
pub type Squares = Vec<(Area, Move)>;

struct Reader {
    name: &'static str,
    game: fn(&Memory) -> Option<Game>,
    squares: fn(&Memory) -> Option<Squares>,
}

const READERS: [Reader; 6] = [
    Reader { name: "flip", game: flip::read, squares: flip::squares },
    Reader { name: "super-flip", game: super_flip::read, squares: super_flip::squares },
    Reader { name: "flat-cube", game: grid::read_flat_cube, squares: grid::squares },
    Reader { name: "hampsons-plane", game: grid::read_hampsons_plane, squares: grid::squares },
    Reader { name: "brev", game: brev::read, squares: brev::squares },
    Reader { name: "hidden-path", game: hidden_path::read, squares: hidden_path::squares },
];

/// A built-in game that is running.
pub struct Sight {
    pub program: &'static BuiltIn,
    pub screen: Option<Screen>,
    /// A game in play, or just won.
    pub game: Option<Game>,
    /// There are none unless the board is shown.
    pub squares: Squares,
}

#[derive(Clone)]
pub struct Game {
    pub title: &'static str,
    pub puzzle: Puzzle,
    /// Where the program keeps it.
    pub deal: Option<Puzzle>,
    pub moves: usize,
    pub controls: Controls,
    /// All that the program needs in order to go on from this position.
    pub variables: Vec<Variable>,
    /// Tells apart deals that look alike.
    serial: Vec<u8>,
    /// In a puzzle whose moves are typed. The cursor goes to each move that is made.
    under_cursor: Option<Move>,
}

impl Game {
    fn new(
        memory: &Memory,
        puzzle: Puzzle,
        deal: Option<Puzzle>,
        controls: Controls,
        variables: Vec<Variable>,
    ) -> Option<Self> {
        let (title, moves) = (memory.program.title, memory.word("move_count")?.into());
        let serial = Vec::from_iter(memory.byte("game_number"));
        Some(Self { title, puzzle, deal, moves, controls, variables, serial, under_cursor: None })
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.is_dealt_like(other) && (self.moves, &self.puzzle) == (other.moves, &other.puzzle)
    }

    /// Whether this is the same game as one seen after fewer moves.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.is_dealt_like(earlier)
            && (self.deal.is_some()
                || flip::leads_to(&earlier.puzzle, &self.puzzle, self.moves - earlier.moves))
    }

    /// The move that led here, if `earlier` was just one before.
    pub fn move_since(&self, earlier: &Self) -> Option<Move> {
        let step = match (&earlier.puzzle, &self.puzzle) {
            (Puzzle::Flip(_, before), Puzzle::Flip(_, after)) => flip::move_between(before, after),
            _ => self.under_cursor,
        };
        step.filter(|_| self.moves == earlier.moves + 1)
    }

    fn is_dealt_like(&self, other: &Self) -> bool {
        (self.title, &self.serial, &self.deal) == (other.title, &other.serial, &other.deal)
    }
}

/// Reads the game as it will be once it has acted on its keys. `pass` gets the positions on the way.
pub fn look(machine: &Machine, mut pass: impl FnMut(&Game)) -> Option<Sight> {
    let program = memory::running_game(machine)?;
    let reader = READERS.iter().find(|reader| reader.name == program.name)?;
    let read = |memory: &Memory| {
        Screen::shown(memory).filter(|screen| matches!(screen, Screen::Board | Screen::Won))?;
        (reader.game)(memory)
    };
    let copy = memory::settle(program, machine, |memory| read(&memory).iter().for_each(&mut pass));
    let memory = copy.as_ref().map(|copy| Memory::new(program, copy));
    let screen = memory.as_ref().and_then(Screen::shown);
    let board = memory.filter(|_| screen == Some(Screen::Board));
    Some(Sight {
        program,
        screen,
        game: memory.as_ref().and_then(read),
        squares: board.as_ref().and_then(reader.squares).unwrap_or_default(),
    })
}

/// The keys that lead on from a screen that is not the board. A grid keeps its last level.
pub fn keys_to_leave_screen(memory: &Memory) -> Vec<Key> {
    let typed = match (Screen::shown(memory), memory.byte("level")) {
        (Some(Screen::Editor), _) => return Vec::from_iter(Key::with_cap('P')),
        (Some(Screen::Choice), Some(level)) if memory.byte("entry_length") == Some(0) => {
            level.to_string()
        }
        _ => String::new(),
    };
    typed.chars().filter_map(Key::with_cap).chain([Key::RETURN]).collect()
}

/// The key that a line such as `RETURN  Another game      Q  Quit` offers at a dot of the picture.
pub fn key_offered_at(memory: &Memory, screen_text: &str, x: usize, y: usize) -> Option<Key> {
    const GAP: &str = "   ";
    let cell = cells(memory, 0, 0, 1, 1);
    let mut column = x / cell.width;
    for offer in screen_text.lines().nth(y / cell.height)?.split(GAP) {
        if column < offer.chars().count() {
            return offer.trim_start().split_once("  ")?.0.parse().ok();
        }
        column = column.checked_sub(offer.chars().count() + GAP.len())?;
    }
    None
}

/// A rectangle of the game's character cells.
fn cells(memory: &Memory, column: usize, row: usize, columns: usize, rows: usize) -> Area {
    const CELL_DOTS: usize = 8;
    const SHORT_CELL_LINES: usize = 8;
    let lines = memory.constant("TALL_LINES").unwrap_or(SHORT_CELL_LINES);
    Area {
        left: column * CELL_DOTS,
        top: row * lines,
        width: columns * CELL_DOTS,
        height: rows * lines,
    }
}
