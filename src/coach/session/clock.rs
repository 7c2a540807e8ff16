//! Time, which is always passed in.

use std::time::Duration;

use crate::engine::game::Millis;

/// A reading of a clock that never runs backwards. Only differences mean anything.
pub type Now = Duration;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Now>,
}

impl Stopwatch {
    pub fn stopped_at(time: Millis) -> Self {
        Self { banked: Duration::from_millis(time.0.into()), running_since: None }
    }

    pub fn time(self, now: Now) -> Millis {
        Millis(self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX))
    }

    fn elapsed(self, now: Now) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self, now: Now) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Now) {
        *self = Self { banked: self.elapsed(now), running_since: None };
    }
}
