//! The calls that are under way, known from watching each one made rather than from guessing at
//! the words on the stack.

use flipbee_core::{Activity, Executed};

/// Runaway recursion keeps only its innermost calls.
const MOST_FRAMES: usize = 256;
/// How far past a jump a routine that has popped its return address is taken to reach.
const ROUTINE_REACH: u16 = 128;

#[derive(Clone, Copy)]
pub struct Frame {
    /// The address that was called.
    pub routine: u16,
    /// The call, or the instruction that an interrupt put off.
    pub site: u16,
    pub is_interrupt: bool,
    /// Where the return address was put, and what it was.
    pub slot: u16,
    pub returns_to: u16,
    /// The last value loaded into SP, which tells one stack from another.
    base: Option<u16>,
}

#[derive(Clone, Default)]
pub struct Calls {
    /// The outermost first.
    frames: Vec<Frame>,
    forgotten: usize,
    base: Option<u16>,
}

/// What a step did to the calls under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallChange {
    None,
    Entered,
    Left,
}

impl Calls {
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// How many calls lie outside those in `frames`.
    pub fn forgotten(&self) -> usize {
        self.forgotten
    }

    pub fn depth(&self) -> usize {
        self.forgotten + self.frames.len()
    }

    pub fn follow(&mut self, step: &Executed) -> CallChange {
        let rise = step.next_sp.wrapping_sub(step.sp).cast_signed();
        match (step.activity, step.bytes) {
            (Activity::Idle, _) => CallChange::None,
            (Activity::Interrupt, _) => self.enter(step, 0),
            // CALL and CALL cc, then RST.
            (_, [code, ..]) if rise == -2 && (code == 0xCD || code & 0xC7 == 0xC4) => {
                self.enter(step, 3)
            }
            (_, [code, ..]) if code & 0xC7 == 0xC7 => self.enter(step, 1),
            // RET, RET cc, RETI and RETN. With no call's address at SP, it is only a jump.
            (_, [code, second, ..])
                if rise == 2
                    && (code == 0xC9
                        || code & 0xC7 == 0xC0
                        || code == 0xED && second & 0xC7 == 0x45) =>
            {
                let by_slot = self.frames.iter().rposition(|frame| frame.slot == step.sp);
                self.leave(by_slot.or(self.returning_to(step.next_pc)))
            }
            // LD SP in all its forms.
            (_, [0x31 | 0xF9, ..] | [0xDD | 0xFD, 0xF9, ..] | [0xED, 0x7B, ..]) => {
                self.load_sp(step.next_sp)
            }
            // JP (HL), (IX) and (IY): the return of a routine that took its data from after the call.
            (_, [0xE9, ..] | [0xDD | 0xFD, 0xE9, ..]) => {
                self.leave(self.popped(step.sp).or(self.returning_to(step.next_pc)))
            }
            // JP and JR, out of a routine that has thrown its return address away.
            (_, [0xC3 | 0x18, ..]) => self.leave(self.popped(step.sp).filter(|&index| {
                let body = self.frames[index].routine..step.pc.saturating_add(ROUTINE_REACH);
                !body.contains(&step.next_pc)
            })),
            _ => CallChange::None,
        }
    }

    fn enter(&mut self, step: &Executed, length: u16) -> CallChange {
        let new = Frame {
            routine: step.next_pc,
            site: step.pc,
            is_interrupt: step.activity == Activity::Interrupt,
            slot: step.next_sp,
            returns_to: step.pc.wrapping_add(length),
            base: self.base,
        };
        // A routine may pop its return address and then call others, but if the same call comes
        // round again, the last one was abandoned.
        let is_stale =
            |old: &Frame| old.slot == new.slot && (old.site == new.site || old.base != new.base);
        self.leave(self.frames.iter().position(is_stale));
        if self.frames.len() == MOST_FRAMES {
            self.frames.remove(0);
            self.forgotten += 1;
        }
        self.frames.push(new);
        CallChange::Entered
    }

    /// Going back to where SP once was abandons the calls made since. Any other value is a switch
    /// to another stack, from which the routine may well come back.
    fn load_sp(&mut self, sp: u16) -> CallChange {
        self.base = Some(sp);
        let was_made_since =
            |frame: &Frame| frame.base == Some(sp) || frame.slot == sp.wrapping_sub(2);
        self.leave(self.frames.iter().position(was_made_since))
    }

    /// The innermost call, if it returns there: a routine may carry its address to another stack.
    fn returning_to(&self, address: u16) -> Option<usize> {
        (self.frames.last()?.returns_to == address).then(|| self.frames.len() - 1)
    }

    /// The outermost of the calls whose return address has just been taken off the stack.
    fn popped(&self, sp: u16) -> Option<usize> {
        let top = self.frames.last()?;
        let is_popped = |frame: &&Frame| {
            frame.base == top.base && (2..=16).contains(&sp.wrapping_sub(frame.slot))
        };
        let count = self.frames.iter().rev().take_while(is_popped).count();
        (count > 0).then(|| self.frames.len() - count)
    }

    fn leave(&mut self, from: Option<usize>) -> CallChange {
        let Some(from) = from else { return CallChange::None };
        self.frames.truncate(from);
        CallChange::Left
    }
}
