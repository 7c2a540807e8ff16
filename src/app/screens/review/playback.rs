//! Playing the game back by its own clock.

use std::time::Duration;

use super::ReviewScreen;
use crate::coach::session::Now;
use crate::engine::game::Millis;

/// With no pointer to watch, a long think is cut to this.
const LONGEST_WAIT: u32 = 3_000;
const FRAME: Duration = Duration::from_millis(16);

#[derive(Clone, Copy)]
pub struct Playback {
    /// The game's time on show, and when it was last moved on.
    pub time: Millis,
    updated: Now,
}

impl ReviewScreen {
    pub(super) fn play_back_from(&mut self, place: usize, now: Now) {
        self.move_to(place);
        let time = self.upcoming().map(|next| Millis(next.at.0 - next.thought.0));
        self.playback = time.map(|time| Playback { time, updated: now });
    }

    pub(super) fn follow_clock(&mut self, now: Now) {
        let Some(Playback { mut time, updated }) = self.playback else { return };
        let passed = ((now - updated) / self.slowness).as_millis() as u32;
        time.0 = time.0.saturating_add(passed);
        while self.upcoming().is_some_and(|next| next.at <= time) && self.place < self.last_place()
        {
            self.move_to(self.place + 1);
        }
        let Some(next) = self.upcoming().filter(|next| next.at > time) else {
            self.playback = None;
            return;
        };
        if self.recorded.session.path().samples().is_empty() {
            time = time.max(Millis(next.at.0.saturating_sub(LONGEST_WAIT)));
        }
        // What is left of a millisecond is kept for the next frame.
        let updated = updated + self.slowness * Duration::from_millis(passed.into());
        self.playback = Some(Playback { time, updated });
    }

    pub(super) fn next_frame(&self) -> Option<Now> {
        self.playback.map(|playback| playback.updated + FRAME)
    }

    /// The game's time at the moment on show.
    pub(super) fn time(&self) -> Millis {
        let at_rest = || self.upcoming().map_or(self.game().time(), |next| next.at);
        self.playback.map_or_else(at_rest, |playback| playback.time)
    }
}
