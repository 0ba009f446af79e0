//! The advice, in words.

use std::fmt;

use super::games::{Game, Sight};
use super::puzzle::{Finding, Puzzle};
use super::{Coach, Par, verdict};

const THINKING: &str = "thinking...";

pub struct Report {
    pub headline: String,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub label: String,
    pub text: String,
    pub is_warning: bool,
}

impl Entry {
    fn new(label: &str, text: impl Into<String>) -> Self {
        Self { label: label.into(), text: text.into(), is_warning: false }
    }
}

impl Coach {
    /// What is known of the machine as it was at the last look.
    pub fn report(&self) -> Report {
        let (headline, entries) = match &self.sight {
            None => ("No game that the coach knows is running".into(), Vec::new()),
            Some(Sight { game: Some(game), .. }) => (game.title.into(), self.entries(game)),
            Some(idle) => (format!("{}: no game is in play", idle.program.title), Vec::new()),
        };
        Report { headline, entries }
    }

    fn entries(&self, game: &Game) -> Vec<Entry> {
        let par = self
            .course
            .deal()
            .map_or("unknown: the deal was not seen".into(), |deal| self.length(deal));
        let mut entries = vec![Entry::new("Par", par)];
        if game.puzzle.is_won() {
            entries.push(Entry::new("Won in", game.moves.to_string()));
        } else {
            entries.push(Entry::new("Moves made", game.moves.to_string()));
            entries.push(Entry::new("To go", self.length(&game.puzzle)));
            entries.extend(self.next_move(game));
        }
        entries.extend(self.last_move(game));
        entries
    }

    fn length(&self, puzzle: &Puzzle) -> String {
        match self.solver.finding(puzzle) {
            None => THINKING.into(),
            Some(Finding::Plan(plan)) => Par::of(plan).to_string(),
            Some(Finding::Impossible) => "it cannot be won".into(),
            Some(Finding::Unknown) => "no win was found".into(),
        }
    }

    fn next_move(&self, game: &Game) -> Option<Entry> {
        let plan = self.solver.plan(&game.puzzle)?;
        let instruction = game.controls.instruction(&game.puzzle, *plan.moves.first()?)?;
        Some(Entry::new("Next", instruction.name))
    }

    fn last_move(&self, game: &Game) -> Option<Entry> {
        let (made, earlier) = self.course.earlier()?;
        let label = if made == 1 { "Last move".into() } else { format!("Last {made} moves") };
        let verdict = match (earlier, &game.puzzle) {
            (Puzzle::HiddenPath(before), Puzzle::HiddenPath(after)) => {
                verdict::on_guesses(before, after)
            }
            _ => match self.solver.finding(earlier).zip(self.solver.finding(&game.puzzle)) {
                Some((before, after)) => verdict::on_moves(before, after, made),
                None => return Some(Entry::new(&label, THINKING)),
            },
        };
        Some(Entry { label, text: verdict.text, is_warning: verdict.lost_ground })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.headline)?;
        self.entries
            .iter()
            .try_for_each(|entry| writeln!(formatter, "{}: {}", entry.label, entry.text))
    }
}
