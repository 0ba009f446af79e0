//! Solves the coach's puzzles in a worker, so that the page stays alive meanwhile.
//!
//! A worker shares no memory with the page, so a puzzle and its finding travel as JSON. Only Flip
//! and Hidden Path go there: the other puzzles are solved by algebra, with no search.

use flipbee_puzzles::flip::{self, Cursor, Goal, Graph, Node, Position, Rules};
use flipbee_puzzles::hidden_path::{Answer, Answers, Square};
use flipbee_session::coach::{Finding, Move, Plan, Puzzle, Thinker};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::page::Page;

pub struct WorkerThinker {
    page: Page,
    puzzle: Option<Puzzle>,
    is_in_worker: bool,
}

impl WorkerThinker {
    pub fn new(page: Page) -> Self {
        Self { page, puzzle: None, is_in_worker: false }
    }
}

impl Thinker for WorkerThinker {
    fn start(&mut self, puzzle: Puzzle) {
        let job = Job::of(&puzzle).and_then(|job| serde_json::to_string(&job).ok());
        job.iter().for_each(|job| self.page.start_job(job));
        (self.puzzle, self.is_in_worker) = (Some(puzzle), job.is_some());
    }

    fn is_ready(&self) -> bool {
        !self.is_in_worker || self.page.answer().is_some()
    }

    fn finish(&mut self) -> Finding {
        let Some(puzzle) = self.puzzle.take() else { return Finding::Unknown };
        match self.page.answer().filter(|_| self.is_in_worker) {
            Some(text) => serde_json::from_str(&text).map_or(Finding::Unknown, Reply::finding),
            // A page cannot wait for a worker, and a replay's `solve` step needs the answer now.
            None => puzzle.solve(),
        }
    }
}

/// The worker's part.
#[wasm_bindgen]
pub fn solve(job: &str) -> Result<String, JsError> {
    let puzzle = serde_json::from_str::<Job>(job)?.puzzle()?;
    Ok(serde_json::to_string(&Reply::of(puzzle.solve()))?)
}

#[derive(Serialize, Deserialize)]
enum Job {
    Flip(FlipJob),
    /// The answer at each square that has been guessed: how near it is, or `None` on the path.
    HiddenPath(Vec<(usize, Option<u8>)>),
}

#[derive(Serialize, Deserialize)]
struct FlipJob {
    /// The solver knows more about a grid than about the same links in a web.
    grid: Option<Vec<usize>>,
    links: Vec<(u16, u16)>,
    colour_count: usize,
    fire: usize,
    is_fastidious: bool,
    colours: Vec<u8>,
    /// The square of each cursor, and its trail.
    cursors: Vec<(u16, Vec<u16>)>,
}

impl Job {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        match puzzle {
            Puzzle::Flip(rules, position) => Some(Self::Flip(FlipJob::of(rules, position))),
            Puzzle::HiddenPath(answers) => {
                let guesses = Square::all().enumerate().filter_map(|(index, square)| {
                    answers.at(square).map(|answer| match answer {
                        Answer::Near(count) => (index, Some(count)),
                        Answer::OnPath => (index, None),
                    })
                });
                Some(Self::HiddenPath(guesses.collect()))
            }
            Puzzle::Grid(_) | Puzzle::Brev(_) => None,
        }
    }

    fn puzzle(self) -> Result<Puzzle, flip::Error> {
        match self {
            Self::Flip(job) => job.puzzle(),
            Self::HiddenPath(guesses) => {
                let mut answers = Answers::default();
                for (index, near) in guesses {
                    let answer = near.map_or(Answer::OnPath, Answer::Near);
                    Square::all().nth(index).into_iter().for_each(|it| answers.record(it, answer));
                }
                Ok(Puzzle::HiddenPath(answers))
            }
        }
    }
}

impl FlipJob {
    fn of(rules: &Rules, position: &Position) -> Self {
        let graph = rules.graph();
        let links_from = |from: Node| graph.exits(from).iter().map(move |to| (from.0, to.0));
        let trail = |cursor: &Cursor| cursor.trail().iter().map(|node| node.0).collect();
        Self {
            grid: graph.size().map(Vec::from),
            links: graph.nodes().flat_map(links_from).collect(),
            colour_count: rules.colours().into(),
            fire: rules.fire(),
            is_fastidious: rules.goal() == Goal::FirstColour,
            colours: position.colours().into(),
            cursors: position.cursors().iter().map(|it| (it.node().0, trail(it))).collect(),
        }
    }

    fn puzzle(self) -> Result<Puzzle, flip::Error> {
        let links = self.links.iter().map(|&(from, to)| (Node(from), Node(to)));
        let graph = match &self.grid {
            Some(size) => Graph::grid(size),
            None => Graph::from_links(self.colours.len(), links),
        };
        let rules = Rules::new(graph?)
            .with_goal(if self.is_fastidious { Goal::FirstColour } else { Goal::AnyColour })
            .with_colours(self.colour_count)?
            .with_cursors(self.cursors.len())?
            .with_fire(self.fire)?;
        let cursors = self.cursors.into_iter().map(|(node, trail)| {
            Cursor::new(Node(node), &Vec::from_iter(trail.into_iter().map(Node)))
        });
        let position = Position::new(&rules, self.colours, cursors.collect())?;
        Ok(Puzzle::Flip(rules, position))
    }
}

#[derive(Serialize, Deserialize)]
enum Reply {
    /// The moves, and the fewest and the most that a win takes.
    Plan(Vec<Step>, usize, usize),
    Impossible,
    Unknown,
}

#[derive(Serialize, Deserialize)]
enum Step {
    /// A cursor, and the square that it lands on.
    Flip(usize, u16),
    Guess(usize),
}

impl Reply {
    fn of(finding: Finding) -> Self {
        let step = |step| match step {
            Move::Flip(flip::Move { cursor, node }) => Some(Step::Flip(cursor, node.0)),
            Move::Guess(square) => Square::all().position(|it| it == square).map(Step::Guess),
            Move::Grid(_) | Move::Brev(_) => None,
        };
        match finding {
            Finding::Plan(Plan { moves, at_least, at_most }) => {
                Self::Plan(moves.into_iter().filter_map(step).collect(), at_least, at_most)
            }
            Finding::Impossible => Self::Impossible,
            Finding::Unknown => Self::Unknown,
        }
    }

    fn finding(self) -> Finding {
        let to_move = |step| match step {
            Step::Flip(cursor, node) => Some(Move::Flip(flip::Move { cursor, node: Node(node) })),
            Step::Guess(index) => Square::all().nth(index).map(Move::Guess),
        };
        match self {
            Self::Plan(steps, at_least, at_most) => {
                let moves = steps.into_iter().filter_map(to_move).collect();
                Finding::Plan(Plan { moves, at_least, at_most })
            }
            Self::Impossible => Finding::Impossible,
            Self::Unknown => Finding::Unknown,
        }
    }
}
