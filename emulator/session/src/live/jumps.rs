//! Taking a session to another moment: a stored state, or one of its own past.

use anyhow::Result;
use flipbee_core::{Cycle, Machine, State};

use super::past::{History, Journal};
use super::probe::Timeline;
use super::{Loader, Presentation, Session};
use crate::formats::catalogue::{self, BuiltIn};
use crate::formats::program::{Symbols, VIDEO_RAM};
use crate::formats::state_file::{Details, StateFile};
use crate::host::text;

/// Stored states.
impl Session {
    pub fn state_file(&self) -> StateFile {
        let Presentation { title, built_in, .. } = &self.presentation;
        let arrow_keys = built_in.and_then(BuiltIn::arrow_keys);
        let details = Details {
            title: title.clone(),
            built_in: built_in.map(|built_in| built_in.name.into()),
            arrow_keys: arrow_keys.map(|keys| keys.map(|key| key.to_string())),
            symbols: self.symbols.iter().map(|(name, value)| (name.into(), value)).collect(),
            disk_formats: self.disk_formats.map(|format| format.map(|it| it.to_string())),
            saving: self.tape_recorder.under_way(),
        };
        StateFile { machine: self.machine.state(None), details }
    }

    pub fn adopt(&mut self, StateFile { machine, details }: StateFile) -> Result<()> {
        self.stop_saving();
        self.disk_formats = details.disk_formats.map(|name| name?.parse().ok());
        self.jump_to(&machine);
        self.tape_recorder.resume(details.saving);
        let symbols = details.symbols.iter().map(|(name, &at)| (name.as_str(), at));
        self.symbols = Symbols::new(symbols.filter(|(name, _)| text::label(name) == *name));
        self.presentation.title = text::label(&details.title);
        self.presentation.built_in = details.built_in.as_deref().and_then(catalogue::find);
        self.note_outside_change();
        Ok(())
    }

    /// Half a SAVE is of no use, so one that was under way is dropped.
    fn jump_to(&mut self, state: &State) {
        self.flush();
        self.machine.restore(state);
        self.loader = None;
        self.tape_recorder.resume(None);
        self.serial = Default::default();
        for listener in self.listeners.each() {
            listener.jumped(&self.machine, self.disk_formats);
        }
    }
}

/// The session's own past.
impl Session {
    /// Starts taking snapshots, so that [`Self::rewind`] has somewhere to go.
    pub fn keep_history(&mut self) {
        self.history.get_or_insert_default();
    }

    /// Starts noting all that is done to the machine, from when its program is entered.
    pub fn keep_journal(&mut self) {
        self.journal = Some(Journal::new(self.presentation.built_in));
        self.history.iter_mut().for_each(History::note_new_journal);
        self.start_journal_once_loaded();
    }

    /// If the program has not been entered yet, the journal starts and ends here.
    pub fn end_journal(&mut self) -> Option<Journal> {
        self.loader = None;
        self.start_journal_once_loaded();
        self.journal.take()
    }

    pub(super) fn start_journal_once_loaded(&mut self) {
        // RUN has yet to measure a BASIC program, so a recording can put another in its place.
        let is_loaded = self.loader.as_ref().is_none_or(Loader::only_awaits_run);
        if is_loaded && self.journal.as_ref().is_some_and(|it| it.start().is_none()) {
            let state = self.state_file();
            self.journal.iter_mut().for_each(|journal| journal.start_from(state.clone()));
        }
    }

    /// Call after changing the machine other than by a [`super::Change`], as by changing a disk.
    /// Nothing can go back across such a change.
    pub fn note_outside_change(&mut self) {
        self.probe.iter_mut().for_each(|probe| probe.timeline = Timeline::starting(&self.machine));
        self.restart_past();
    }

    /// Rewinding and the journal carry on from the machine as it is now.
    pub(super) fn restart_past(&mut self) {
        self.history.iter_mut().for_each(|history| *history = History::default());
        if self.journal.is_some() {
            let state = self.state_file();
            self.journal.iter_mut().for_each(|journal| journal.note_jump(state.clone()));
        }
    }

    /// Goes back by at least `t_states`, or as far as it can. Returns whether it moved.
    pub fn rewind(&mut self, t_states: u64) -> bool {
        let (now, target) = (self.now(), Cycle(self.now().0.saturating_sub(t_states)));
        let past = self.history.as_mut().and_then(|history| history.back_to(target));
        let Some((state, entries)) = past.filter(|(state, _)| state.now() < now) else {
            return false;
        };
        self.jump_to(&state);
        match (&mut self.journal, entries) {
            (Some(journal), Some(entries)) => journal.truncate(entries),
            // The rewind has undone the whole recording, which now starts from here.
            (Some(_), None) => self.keep_journal(),
            (None, _) => {}
        }
        self.probe.iter_mut().for_each(|probe| probe.timeline.follow_rewind(&self.machine));
        true
    }

    /// Goes back to an instruction in the probe's timeline.
    pub fn go_back(&mut self, target: Cycle) {
        let state = self.probe_mut().timeline.go_back(target);
        self.jump_to(&state);
        self.restart_past();
    }
}

/// A number that differs if the time, the registers, RAM or the screen do.
pub fn checksum(machine: &Machine) -> u32 {
    let flipbee_core::Registers { af, bc, de, hl, ix, iy, sp, pc, .. } = machine.registers();
    let ram_end = if machine.model().is_banked() { VIDEO_RAM } else { machine.config().ram_end() };
    let addresses = (0..ram_end).chain(VIDEO_RAM..=u16::MAX);
    let bytes: Vec<_> = (machine.now().0.to_le_bytes().into_iter())
        .chain([af, bc, de, hl, ix, iy, sp, pc].into_iter().flat_map(u16::to_le_bytes))
        .chain(addresses.map(|address| machine.peek(address)))
        .collect();
    crc32fast::hash(&bytes)
}

/// A number that differs if the screen's dots or colours do.
pub fn screen_checksum(machine: &Machine) -> u32 {
    crc32fast::hash(&machine.screen_contents())
}
