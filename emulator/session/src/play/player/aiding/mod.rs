//! The puzzle aids, which the coach gives in the built-in games.

#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::Player;
use crate::coach::{Aid, Coach, FlipBoard, Marker, Standing};
use crate::host::failure;
use crate::live::Session;
use crate::live::sound::Loudspeaker;
use crate::picture::Spot;
use crate::play::action::{Action, Page};
use crate::play::frontend::Request;
use crate::play::keyboard::Hearing;
use crate::play::records::{self, Tally};

/// Clicks are ignored for so long after a win, or a double click would deal over the result.
const PAUSE_AFTER_WIN: Duration = Duration::from_millis(600);

impl Player {
    /// What to draw over the picture, the lowest first.
    pub fn markers(&self) -> Vec<Marker> {
        let pointer = self.coaching.pointer.filter(|_| self.hearing() == Hearing::Machine);
        self.run.coach.markers(pointer.map(|Spot { x, y }| (x, y)))
    }

    /// For a game that is in play, or just won.
    pub fn standing(&self) -> Option<Standing> {
        self.run.coach.standing()
    }

    pub fn records(&self) -> Result<Vec<Tally>> {
        let folder =
            self.frontend.data_folder().context("there is no folder to keep records in")?;
        records::tallies(&self.host, &folder)
    }

    /// Goes straight to a board of Flip, given as its rows or as a par. It starts Flip if need be.
    pub fn deal_flip(&mut self, text: &str) -> Result<()> {
        self.deal_board(FlipBoard::chosen(text, self.seed_from_clock())?)
    }

    pub(super) fn deal_with_par(&mut self, par: u8) -> Result<()> {
        self.deal_board(FlipBoard::with_par(par, self.seed_from_clock())?)
    }

    pub(super) fn deal_board(&mut self, board: FlipBoard) -> Result<()> {
        if let Some(refusal) = self.refusal(Action::FlipWithPar(1)) {
            bail!(refusal);
        }
        self.deliver_keys_to_game()?;
        if !self.run.coach.is_flip() {
            self.perform(Action::Start("flip"));
            self.run.coach.look(self.run.session.machine());
            ensure!(self.run.coach.is_flip(), "Flip has not started");
        }
        self.let_coach_run(|coach, session| coach.deal(board, session))
    }

    /// The clock, read at a moment of the person's choosing, is random enough for a deal.
    fn seed_from_clock(&self) -> u64 {
        self.frontend.now().as_nanos() as u64
    }

    /// Why an action of the Puzzle menu cannot be done at present.
    pub(super) fn refusal_to_aid(&self, action: Action) -> Option<&'static str> {
        let coach = &self.run.coach;
        match action {
            Action::Aid(_) | Action::FlipWithPar(_) if self.run.session.is_held() => {
                Some("The debugger has stopped the machine")
            }
            Action::Aid(aid) => coach.refusal(aid),
            Action::FlipWithPar(_) | Action::Show(Page::Deal) if !coach.is_flip() => {
                self.refusal(Action::Start("flip"))
            }
            Action::CopyDeal if self.standing().and_then(|it| it.board).is_none() => {
                Some("No deal of Flip is in play")
            }
            _ => None,
        }
    }

    pub(super) fn give_aid(&mut self, aid: Aid) -> Result<()> {
        self.notices.clear_notice();
        self.let_coach_run(|coach, session| coach.give(aid, session))
    }

    pub(super) fn copy_deal(&mut self) {
        if let Some(board) = self.standing().and_then(|standing| standing.board) {
            self.say(format!("Copied {board}"));
            self.requests.push(Request::WriteClipboard(board));
        }
    }

    pub(super) fn click(&mut self, Spot { x, y }: Spot) {
        if self.hearing() == Hearing::Nobody || !self.run.coach.sees_game() {
            return;
        }
        let outcome = self.deliver_keys_to_game().and_then(|()| {
            let is_won = self.standing().is_some_and(|standing| standing.is_won);
            let is_too_soon = |won_at| self.frontend.now() < won_at + PAUSE_AFTER_WIN;
            if is_won && self.coaching.won_at.is_some_and(is_too_soon) {
                return Ok(None);
            }
            self.notices.clear_notice();
            self.let_coach_run(|coach, session| coach.click(x, y, session))
        });
        match outcome {
            Ok(refusal) => refusal.into_iter().for_each(|refusal| self.say(refusal)),
            Err(error) => self.complain("The click came to nothing", &error),
        }
    }

    /// Has the game act on the keys that were typed before, and lets go of any that are held.
    pub(super) fn deliver_keys_to_game(&mut self) -> Result<()> {
        if self.is_spectator() || !self.run.coach.sees_game() {
            return Ok(());
        }
        self.stop_diversion();
        self.coaching.stop_demonstration(&mut self.run.session);
        self.deliver_keys()?;
        self.keyboard.queue.clear();
        self.match_keys();
        self.run.coach.look(self.run.session.machine());
        self.note_win();
        Ok(())
    }

    /// The coach runs the machine for a while at once, and that is neither seen nor heard.
    fn let_coach_run<T>(
        &mut self,
        task: impl FnOnce(&mut Coach, &mut Session) -> Result<T>,
    ) -> Result<T> {
        let (start, session) = (self.run.session.now(), &mut self.run.session);
        let outcome = task(&mut self.run.coach, session);
        if session.now() != start {
            self.screen.follow_jump(session.machine_mut());
            session.listeners.get_mut().map(Loudspeaker::take_samples);
        }
        self.note_win();
        outcome
    }

    /// Adds a win that the coach has seen to the records.
    pub(super) fn note_win(&mut self) {
        let Some(win) = self.run.coach.take_win().filter(|_| !self.is_spectator()) else { return };
        self.coaching.won_at = Some(self.frontend.now());
        let Some(folder) = self.frontend.data_folder() else { return };
        self.say(match records::add(&self.host, &folder, win) {
            Ok(Tally { is_aided, wins, wins_in_par, .. }) => {
                let how = if is_aided { "with" } else { "without" };
                format!("Wins {how} aids: {wins}, and {wins_in_par} in par")
            }
            Err(error) => format!("This win is not recorded: {}", failure::describe(&error)),
        });
    }
}
