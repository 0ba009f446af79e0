//! The dialog in which a board of Flip is typed or clicked together, or a par is typed.

use super::dialog::Dialog;
use super::font::Face;
use super::rect::Rect;
use super::scene::{Scene, Target};
use super::theme;
use crate::coach::FlipBoard;
use crate::play::{Event, HostKey};

const WIDTH: i32 = 470;
const SQUARE: i32 = 34;
const FIELD_HEIGHT: i32 = 28;
const GAP: i32 = 16;
const LONGEST_TEXT: usize = 40;

const ADVICE: &str = "Click the squares, or type their rows, such as ..O./.OO./O..O/..O.\n\
                      Or type a par, from 1 to 26, for a board that takes so many moves.";

pub struct DealDialog {
    pub text: String,
    /// Whether typing replaces the text, as it was not typed.
    is_offered: bool,
    /// What the squares show: the last text that was a board.
    board: FlipBoard,
    /// Why the text was not taken.
    pub complaint: Option<String>,
}

impl DealDialog {
    /// It starts with the deal in play, if there is one.
    pub fn new(deal: Option<String>) -> Self {
        let text = deal.unwrap_or_default();
        Self { board: text.parse().unwrap_or_default(), text, is_offered: true, complaint: None }
    }

    pub fn take(&mut self, event: Event) {
        match event {
            Event::Down(HostKey::Backspace, _) => _ = self.text.pop(),
            Event::Down(_, Some(typed)) | Event::Character(typed) if !typed.is_control() => {
                if self.is_offered {
                    self.text.clear();
                }
                self.text.extend(Some(typed).filter(|_| self.text.len() < LONGEST_TEXT));
            }
            _ => return,
        }
        (self.is_offered, self.complaint) = (false, None);
        self.board = self.text.parse().unwrap_or(self.board);
    }

    pub fn flip(&mut self, square: usize) {
        self.board = self.board.with_flipped(square);
        (self.text, self.is_offered, self.complaint) = (self.board.to_string(), true, None);
    }

    pub fn lay_out(&self, scene: &mut Scene, room: Rect) {
        let (square, gap) = (scene.px(SQUARE), scene.px(GAP));
        let dialog = Dialog {
            title: "Flip with a chosen board or par",
            is_alarm: false,
            accept: Some("Play"),
        };
        let mut body = dialog.lay_out(scene, room, scene.px(WIDTH), 4 * square + gap).body;
        let board = body.cut_left(4 * square);
        for (index, is_white) in (0..).zip(self.board.whites()) {
            let (left, top) = (board.left + index % 4 * square, board.top + index / 4 * square);
            let area = Rect { left, top, width: square, height: square };
            if scene.target(area, Target::Row(index as usize)) {
                scene.fill_rounded(area, theme::SELECTION);
            }
            let colour = if is_white { theme::TEXT } else { theme::BAR };
            scene.fill_rounded(area.inset(scene.px(2), scene.px(2)), colour);
        }

        body.cut_left(gap);
        let field = body.cut_top(scene.px(FIELD_HEIGHT));
        scene.fill_rounded(field, theme::WELL);
        let mut rest = field.inset(scene.px(10), 0);
        if self.is_offered {
            let width = scene.fonts.width(Face::Code, &self.text);
            scene.fill(Rect { width, ..rest }.inset(0, scene.px(5)), theme::SELECTION);
        }
        scene.write(&mut rest, &self.text, Face::Code, theme::TEXT);
        scene.fill(rest.cut_left(scene.px(3)).centre(scene.px(1), scene.px(16)), theme::ACCENT);

        let (words, ink) = match &self.complaint {
            Some(complaint) => (&complaint[..], theme::WARNING),
            None => (ADVICE, theme::FAINT),
        };
        for paragraph in words.lines() {
            body.cut_top(gap / 2);
            scene.write_wrapped(&mut body, paragraph, Face::Plain, ink);
        }
    }
}
