//! Boards as text, such as `OO.O/..OO/..OO/....`.

use anyhow::{Result, bail, ensure};

use super::{Game, counted};
use crate::flip::Graph;

/// The colours in each row, not yet checked against any rules.
#[derive(Clone, Debug)]
pub struct Board {
    rows: Vec<Vec<u8>>,
    layers: usize,
}

impl Board {
    /// Rows end at a `/` or a line's end, and layers at `//`. Empty rows and comments do not count.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.lines().map(without_comment).collect::<Vec<_>>().join("\n");
        let (mut rows, mut squares, mut heights) = (Vec::new(), 0, Vec::new());
        for layer in text.split("//") {
            let above = rows.len();
            for row in split_rows(layer) {
                let number = rows.len() + 1;
                squares += row.chars().filter(|symbol| !symbol.is_whitespace()).count();
                ensure!(squares <= Graph::MAX_NODES, "it has over {} squares", Graph::MAX_NODES);
                rows.push(parse_row(row, number)?);
            }
            heights.extend(Some(rows.len() - above).filter(|&height| height > 0));
        }
        ensure!(!rows.is_empty(), "it is empty; expected rows such as OO.O/..OO/..OO/....");
        for (number, &height) in (1..).zip(&heights) {
            let first = heights[0];
            ensure!(height == first, "layer {number} has {}, not {first}", counted(height, "row"));
        }
        Ok(Self { rows, layers: heights.len() })
    }

    /// The size that the text suggests. A lone row of 9, 16, 25... squares is folded into a square.
    pub fn shape(&self) -> Vec<usize> {
        let (height, width) = (self.rows.len() / self.layers, self.rows[0].len());
        match width.isqrt() {
            _ if self.layers > 1 => vec![self.layers, height, width],
            side @ 3.. if height == 1 && side * side == width => vec![side, side],
            _ => vec![height, width],
        }
    }

    /// The colour of each square, if the board suits the game.
    pub fn colours(&self, game: &Game) -> Result<Vec<u8>> {
        let (graph, count) = (game.rules.graph(), game.rules.colours());
        for (number, row) in (1..).zip(&self.rows) {
            if let Some(&[.., width]) = graph.size().filter(|_| self.rows.len() > 1) {
                let squares = counted(row.len(), "square");
                ensure!(row.len() == width, "row {number} has {squares}, not {width}");
            }
            if let Some((column, colour)) = (1..).zip(row).find(|&(_, &colour)| colour >= count) {
                bail!(
                    "row {number}, column {column}: colour {colour} needs --colours {} or more",
                    colour + 1
                );
            }
        }
        let (colours, squares) = (self.rows.concat(), graph.node_count());
        ensure!(
            colours.len() == squares,
            "it has {}, not {squares}",
            counted(colours.len(), "square")
        );
        Ok(colours)
    }
}

/// A `#` among nothing but squares was meant as one, and to drop the rest would change the board.
fn without_comment(line: &str) -> &str {
    let is_square = |symbol: char| "#./Oo".contains(symbol) || symbol.is_whitespace();
    match line.split_once('#') {
        Some((board, rest)) if line.trim() == "#" || !rest.chars().all(is_square) => board,
        _ => line,
    }
}

/// Spaces do not count, unless they are all that there is between rows.
fn split_rows(layer: &str) -> impl Iterator<Item = &str> {
    let layer = layer.trim();
    let is_spaced =
        !layer.contains(['/', '\n']) && layer.split_whitespace().all(|word| word.len() > 1);
    let is_end = move |symbol: char| "/\n".contains(symbol) || is_spaced && symbol.is_whitespace();
    layer.split(is_end).filter(|row| !row.trim().is_empty())
}

fn parse_row(row: &str, number: usize) -> Result<Vec<u8>> {
    let colour = |(column, symbol): (usize, char)| match symbol {
        '.' => Ok(0),
        'O' | 'o' => Ok(1),
        '0'..='9' => Ok(symbol as u8 - b'0'),
        _ => bail!("row {number}, column {column}: `{symbol}` is not `.`, `O` or a digit"),
    };
    (1..).zip(row.chars().filter(|symbol| !symbol.is_whitespace())).map(colour).collect()
}

impl Game {
    pub(super) fn symbol(&self, colour: u8) -> char {
        match colour {
            0 => '.',
            _ if self.rules.colours() == 2 => 'O',
            _ => char::from(b'0' + colour),
        }
    }

    /// The colours as rows joined by `/`, which [`Board::parse`] reads back.
    pub fn board_text(&self, colours: &[u8]) -> String {
        let width = self.rules.graph().size().and_then(|size| size.last().copied());
        let row = |row: &[u8]| row.iter().map(|&colour| self.symbol(colour)).collect::<String>();
        colours.chunks(width.unwrap_or(colours.len())).map(row).collect::<Vec<_>>().join("/")
    }
}
