//! Keeps emulated time level with real time, and measures how well that goes.
//!
//! A real time is a reading of the front end's clock, which may count from any moment.

use std::time::Duration;

/// The most that is caught up after a delay. Beyond it, a burst of speed is worse than a pause.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// Bounds on a tick, for programs that give the 6545 a frame that no monitor would take.
const SHORTEST_TICK: Duration = Duration::from_millis(5);
const LONGEST_TICK: Duration = Duration::from_millis(12);

const MEASURING_TIME: Duration = Duration::from_secs(1);

/// Within this many percent, a difference in speed comes from where the measuring cut a tick.
const JITTER: u32 = 2;

/// Counts from a running total, so that sleeping too long costs no speed.
pub struct Pacer {
    /// The real time that the machine has reached.
    reached: Duration,
}

impl Pacer {
    pub fn starting(now: Duration) -> Self {
        Self { reached: now }
    }

    /// The step in which the machine runs: half a frame, so that each frame is shown for equally
    /// long while keys and sound wait for less.
    pub fn tick(frame: Duration) -> Duration {
        (frame / 2).clamp(SHORTEST_TICK, LONGEST_TICK)
    }

    /// How long to sleep until the next tick is due.
    pub fn rest(&self, tick: Duration, now: Duration) -> Duration {
        (self.reached + tick).saturating_sub(now)
    }

    /// How long the machine should run now, in whole ticks.
    pub fn due(&mut self, tick: Duration, now: Duration) -> Duration {
        let behind = now.saturating_sub(self.reached);
        self.reached += behind.saturating_sub(LONGEST_CATCH_UP);
        tick * behind.min(LONGEST_CATCH_UP).div_duration_f64(tick) as u32
    }

    /// Notes how long the machine did run, which is a little more than was due.
    pub fn ran(&mut self, time: Duration) {
        self.reached += time;
    }
}

/// Measures the machine's speed against a real one's.
pub struct Speedometer {
    since: Duration,
    emulated: Duration,
    pub percent: u32,
}

impl Speedometer {
    pub fn starting(now: Duration) -> Self {
        Self { since: now, emulated: Duration::ZERO, percent: 100 }
    }

    pub fn ran(&mut self, time: Duration, now: Duration) {
        self.emulated += time;
        let real = now.saturating_sub(self.since);
        if real >= MEASURING_TIME {
            let percent = (100.0 * self.emulated.div_duration_f64(real)).round() as u32;
            let percent = if percent.abs_diff(100) <= JITTER { 100 } else { percent };
            *self = Self { percent, ..Self::starting(now) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Duration = Duration::from_micros(20_032);

    #[test]
    fn late_wakings_and_overruns_do_not_add_up() {
        let start = Duration::from_secs(7);
        let (mut pacer, tick) = (Pacer::starting(start), Pacer::tick(FRAME));
        let (mut now, mut emulated) = (start, Duration::ZERO);
        for round in 0..60_000 {
            now += pacer.rest(tick, now) + Duration::from_micros(round * 7919 % 15_000);
            let ran = pacer.due(tick, now) + Duration::from_micros(3);
            assert!(ran > tick);
            pacer.ran(ran);
            emulated += ran;
        }
        assert!(emulated.abs_diff(now - start) < tick);
    }

    #[test]
    fn a_long_sleep_of_the_host_is_not_caught_up() {
        let start = Duration::from_secs(7);
        let (mut pacer, tick) = (Pacer::starting(start), Pacer::tick(FRAME));
        let morning = start + Duration::from_secs(30_000);
        let due = pacer.due(tick, morning);
        assert!(due <= LONGEST_CATCH_UP);
        pacer.ran(due);
        assert_eq!(pacer.due(tick, morning), Duration::ZERO);
    }

    #[test]
    fn an_absurd_frame_gives_a_sensible_tick() {
        assert_eq!(Pacer::tick(Duration::ZERO), SHORTEST_TICK);
        assert_eq!(Pacer::tick(Duration::from_secs(1)), LONGEST_TICK);
    }
}
