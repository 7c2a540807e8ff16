//! The game in hand, and the unfinished ones that can be gone back to.

use super::clock::Now;
use super::records::Record;
use super::sitting::Session;
use crate::engine::board::{Layout, Position};
use crate::engine::game::{Game, Status};
use crate::engine::recording::UnixTime;

/// More than one, because a hand that slipped onto F2 may go on to start and restart another game.
const DISCARDS_KEPT: usize = 3;

#[derive(Debug)]
pub struct OpenGames {
    pub current: Session,
    /// All paused, the latest last.
    earlier: Vec<Session>,
}

impl OpenGames {
    /// Takes up the last of the stored games, or `fresh` if that one is over or was never touched.
    pub fn resume(mut stored: Vec<Session>, fresh: Session) -> Self {
        let is_untouched = |game: &Game| game.layout().is_none() && game.moves().is_empty();
        let last = stored
            .pop()
            .filter(|last| !last.game().status().is_over() && !is_untouched(last.game()));
        let mut current = last.unwrap_or(fresh);
        current.is_discarded = false;
        Self { current, earlier: stored }
    }

    /// The current game last.
    pub fn all(&self) -> impl Iterator<Item = &Session> {
        self.earlier.iter().chain([&self.current])
    }

    /// The game that [`Self::go_back`] leads to.
    pub fn previous(&self) -> Option<&Session> {
        self.earlier.last()
    }

    /// Starts a game, and puts the one in progress aside for as long as it takes.
    pub fn begin_beside(&mut self, next: Session, now: Now) {
        self.current.pause(now);
        let left = std::mem::replace(&mut self.current, next);
        if left.game().status() == Status::Playing {
            self.earlier.push(left);
        }
    }

    /// Starts a game in place of the current one. If that was in progress, it counts as not won,
    /// and its record is returned. It can still be gone back to for a while.
    pub fn begin(&mut self, next: Session, now: Now, today: UnixTime) -> Option<Record> {
        let is_abandoned = self.current.game().status() == Status::Playing;
        let record = is_abandoned.then(|| self.current.record(today));
        self.current.is_discarded = true;
        self.current.abandoned_at = Some(today);
        self.begin_beside(next, now);
        if self.earlier.iter().filter(|game| game.is_discarded).count() > DISCARDS_KEPT
            && let Some(oldest) = self.earlier.iter().position(|game| game.is_discarded)
        {
            self.earlier.remove(oldest);
        }
        record
    }

    /// The game that is left goes to the back, so that each comes round in turn.
    pub fn go_back(&mut self, now: Now) {
        if let Some(mut previous) = self.earlier.pop() {
            previous.is_discarded = false;
            let waiting = self.earlier.len();
            self.begin_beside(previous, now);
            self.earlier.rotate_left(waiting);
        }
    }

    /// Makes the latest game that is wanted the current one. False if there is none.
    pub fn take_up(&mut self, is_wanted: impl Fn(&Session) -> bool, now: Now) -> bool {
        if !is_wanted(&self.current)
            && let Some(place) = self.earlier.iter().rposition(&is_wanted)
        {
            let mut wanted = self.earlier.remove(place);
            wanted.is_discarded = false;
            self.begin_beside(wanted, now);
        }
        is_wanted(&self.current)
    }

    /// Takes in games in progress from elsewhere. Of two copies, that which got further is kept.
    pub fn adopt(&mut self, games: impl DoubleEndedIterator<Item = Session>, now: Now) {
        for game in games.rev().filter(|it| it.game().status() == Status::Playing) {
            let is_copy = |own: &&mut Session| own.id == game.id;
            let Some(own) = self.earlier.iter_mut().chain([&mut self.current]).find(is_copy) else {
                self.earlier.insert(0, game);
                continue;
            };
            if own.is_paused() && own.time(now) < game.time(now) {
                *own = game;
            }
        }
    }

    /// Help counts against the game that it is about, even if that was pasted or put aside.
    pub fn note_help_with(&mut self, position: &Position) {
        for game in self.earlier.iter_mut().chain([&mut self.current]) {
            game.note_help_with(position);
        }
    }

    /// Playing a board again tells of its mines, which helps any try that was put aside.
    pub fn note_played_again(&mut self) {
        let layout = self.current.game().layout();
        self.earlier
            .iter_mut()
            .filter(|it| it.game().layout() == layout)
            .for_each(Session::note_help);
    }

    /// These mines have left the window, in a file or a code.
    pub fn note_shared(&mut self, layout: &Layout) {
        for game in self.earlier.iter_mut().chain([&mut self.current]) {
            if game.game().layout() == Some(layout) {
                game.note_mines_shared();
            }
        }
    }
}
