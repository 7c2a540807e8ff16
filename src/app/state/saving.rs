//! Keeps the store up to date with the state.

use std::time::Duration;

use super::{Screen, State};
use crate::course::progress::Evidence;
use crate::session::records::Summary;
use crate::session::{Now, Session};
use crate::store::{Job, SavedGame, Settings, Store, StoreEvent};

/// During a run of quick moves, the game is handed over no more often than this.
const INTERVAL: Duration = Duration::from_millis(250);

pub struct Saving {
    pub store: Option<Store>,
    settings: Settings,
    /// Hints are on only because of `--hints`, which is not to outlast this window.
    hints_are_lent: bool,
    is_stale: bool,
    saved_at: Option<Now>,
    /// The whole seconds on the clock, whether it ran, and whether help had been taken.
    saved_marks: (u32, bool, bool),
}

impl Saving {
    pub fn new(store: Option<Store>, settings: &Settings, with_hints: bool) -> Self {
        Self {
            store,
            settings: settings.clone(),
            hints_are_lent: with_hints && !settings.aids.hints,
            is_stale: true,
            saved_at: None,
            saved_marks: (0, false, false),
        }
    }

    pub fn send(&self, job: Job) {
        if let Some(store) = &self.store {
            store.send(job);
        }
    }

    /// The game has changed.
    pub fn touch(&mut self) {
        self.is_stale = true;
    }
}

impl State {
    pub(super) fn save(&mut self) {
        if self.saving.settings != self.settings {
            self.saving.settings = self.settings.clone();
            self.saving.hints_are_lent &= self.settings.aids.hints;
            let mut stored = self.settings.clone();
            stored.aids.hints &= !self.saving.hints_are_lent;
            self.saving.send(Job::Settings(Box::new(stored)));
        }
        let session = &self.table.session;
        let marks = (session.time(self.now).0 / 1000, session.is_running(), session.is_assisted());
        // While the clock runs, its next second is sure to bring another chance.
        let can_wait =
            session.is_running() && self.saving.saved_at.is_some_and(|at| self.now < at + INTERVAL);
        if marks != self.saving.saved_marks || (self.saving.is_stale && !can_wait) {
            self.save_games();
            self.saving.saved_marks = marks;
        }
    }

    fn save_games(&mut self) {
        (self.saving.is_stale, self.saving.saved_at) = (false, Some(self.now));
        if self.saving.store.is_some() {
            let save = |session: &Session| SavedGame::of(session, session.time(self.now));
            let games = self.table.shelved.iter().chain([&self.table.session]).map(save);
            self.saving.send(Job::Games(games.collect()));
        }
    }

    /// Saves for the last time, and waits for the disk.
    pub fn close(&mut self) {
        self.save_games();
        self.saving.store = None;
    }

    pub(super) fn learn_from(&mut self, evidence: Vec<Evidence>) {
        if !evidence.is_empty() {
            evidence.iter().for_each(|evidence| self.progress.apply(evidence));
            self.saving.send(Job::Progress(evidence));
        }
    }

    pub(super) fn read_store(&mut self) {
        let events: Vec<StoreEvent> = self.saving.store.iter().flat_map(Store::events).collect();
        for event in events {
            match event {
                StoreEvent::Notice(text) => self.warn_of_storage(text.to_string()),
                StoreEvent::History(history) => {
                    if let Screen::Records(league, summary) = &mut self.screen {
                        *summary = Summary::of(&history.records, *league);
                    }
                    self.history = Some(history);
                }
            }
        }
    }
}
