//! Keeps the store up to date. It sees for itself what has changed, so nobody has to tell it.

use std::time::Duration;

use crate::coach::session::records::Record;
use crate::coach::session::{Now, OpenGames, Origin, Session};
use crate::engine::game::{TimedMove, WinRule};
use crate::store::{Job, SavedGame, Settings, Store, StoreEvent};
use crate::text::Message;

/// During a run of quick moves, the games are handed over no more often than this.
const INTERVAL: Duration = Duration::from_millis(250);

/// What is saved the moment that it changes.
#[derive(PartialEq)]
struct Outline {
    origin: Origin,
    win_rule: WinRule,
    whole_seconds: u32,
    is_running: bool,
    is_assisted: bool,
}

/// How many moves have been made and undone, and the latest.
type MoveCount = (usize, usize, Option<TimedMove>);

pub struct Saving {
    pub store: Option<Store>,
    /// The player's own, without what the command line has set for this run.
    pub settings: Settings,
    outlines: Vec<Outline>,
    moves: MoveCount,
    saved_at: Now,
}

impl Saving {
    pub fn new(store: Option<Store>, settings: Settings) -> Self {
        Self { store, settings, outlines: Vec::new(), moves: (0, 0, None), saved_at: Now::ZERO }
    }

    pub fn send(&self, job: Job) {
        if let Some(store) = &self.store {
            store.send(job);
        }
    }

    pub fn save_settings(&mut self, before: &Settings, after: &Settings) {
        self.settings = self.settings.with_changes(before, after);
        self.send(Job::Settings(Box::new(self.settings.clone())));
    }

    pub fn save_finished(&self, record: Record, session: &Session) {
        let game = SavedGame::of(session, session.game().time());
        self.send(Job::Finished(Box::new(record), Box::new(game)));
    }

    pub fn save_games(&mut self, games: &OpenGames, now: Now) {
        let outline = |session: &Session| Outline {
            origin: session.origin(),
            win_rule: session.game().win_rule(),
            whole_seconds: session.time(now).0 / 1000,
            is_running: session.is_running(),
            is_assisted: session.is_assisted(),
        };
        let outlines = games.all().map(outline).collect();
        let session = &games.current;
        let made = session.game().moves();
        let moves = (made.len(), session.undone().len(), made.last().copied());
        // While the clock runs, its next second is sure to bring another chance.
        let can_wait = session.is_running() && now < self.saved_at + INTERVAL;
        if self.outlines != outlines || (self.moves != moves && !can_wait) {
            self.outlines = outlines;
            self.moves = moves;
            self.saved_at = now;
            self.hand_over(games, now);
        }
    }

    fn hand_over(&self, games: &OpenGames, now: Now) {
        if let Some(store) = &self.store {
            let saved = games.all().map(|session| SavedGame::of(session, session.time(now)));
            store.send(Job::Games(saved.collect()));
        }
    }

    /// Fails with the last thing that the store had to say, since no notice can show it now.
    pub fn close(&mut self, games: &OpenGames, now: Now) -> Result<(), Message> {
        self.hand_over(games, now);
        let Some(mut store) = self.store.take() else { return Ok(()) };
        store.close();
        let mut outcome = Ok(());
        for event in store.events() {
            match event {
                StoreEvent::Notice(fault) => outcome = Err(fault),
                StoreEvent::Recovered(_) => outcome = Ok(()),
                StoreEvent::Appraised(_) | StoreEvent::History(_) | StoreEvent::Imported(_) => {}
            }
        }
        outcome
    }
}
