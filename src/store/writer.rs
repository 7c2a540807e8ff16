//! Does the store's jobs, in rounds. What it cannot write it keeps, and tries again.

use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

use super::appraisals::Appraised;
use super::error::StoreError;
use super::file;
use super::import::ImportedGame;
use super::job::{Job, Loaded, StoreEvent};
use super::ledger::Ledger;
use super::saved::{Ending, SavedGame};
use super::settings::Settings;
use super::slot::{Slot, Unfinished};
use super::storage::{Folders, Storage};
use crate::coach::profile::{Event, Profile};
use crate::text::Message;

const RETRY: Duration = Duration::from_millis(500);

pub struct Writer {
    storage: &'static dyn Storage,
    folders: Folders,
    ledger: Ledger,
    /// The window has yet to hear of a change to the history.
    history_changed: bool,
    imports: Vec<Vec<ImportedGame>>,
    appraised: Appraised,
    slot: Slot,
    unfinished: Unfinished,
    is_slot_stale: bool,
    /// These two are what has not been written yet.
    settings: Option<Box<Settings>>,
    events: Vec<Event>,
    /// Those that have come up since the player was last told.
    errors: Vec<StoreError>,
    reported: HashSet<StoreError>,
    /// Why writes are failing. One notice does for all the files that a cause affects.
    write_failures: HashMap<ErrorKind, Message>,
    emit: Box<dyn Fn(StoreEvent) + Send>,
}

impl Writer {
    pub fn open(
        storage: &'static dyn Storage,
        folders: &Folders,
        emit: impl Fn(StoreEvent) + Send + 'static,
    ) -> (Self, Loaded) {
        let mut errors = Vec::new();
        let settings = file::load(storage, &settings_path(folders), |_| true, &mut errors);
        let progress = file::load(storage, &progress_path(folders), |_| true, &mut errors);
        let (slot, unfinished) = Slot::claim(storage, &folders.data, &mut errors);
        let loaded = Loaded {
            settings: settings.map(|file| file.content).unwrap_or_default(),
            profile: progress.map(|file| file.content).unwrap_or_default(),
            games: unfinished.games.iter().filter_map(SavedGame::restore).collect(),
        };
        let mut ledger = Ledger::new(storage, &folders.data, unfinished.unrecorded.clone());
        ledger.claim(loaded.settings.own_names.clone().unwrap_or_default());
        let writer = Self {
            storage,
            folders: folders.clone(),
            ledger,
            history_changed: false,
            imports: Vec::new(),
            appraised: Vec::new(),
            slot,
            unfinished,
            is_slot_stale: false,
            settings: None,
            events: Vec::new(),
            errors,
            reported: HashSet::new(),
            write_failures: HashMap::new(),
            emit: Box::new(emit),
        };
        (writer, loaded)
    }

    /// Does these jobs and all that is left from before. Says how soon to try again, if need be.
    pub fn round(&mut self, jobs: impl Iterator<Item = Job>) -> Option<Duration> {
        for job in jobs {
            self.accept(job);
        }
        // A finished game goes into the history before it leaves the unfinished ones.
        let steps = [
            Self::save_history,
            Self::save_games,
            Self::save_settings,
            Self::save_progress,
            Self::import,
            Self::save_appraisals,
        ];
        for step in steps {
            if panic::catch_unwind(AssertUnwindSafe(|| step(self))).is_err() {
                self.errors.push(StoreError::Crashed);
            }
        }
        // A panic would only come again, so it is not worth waking for.
        let has_crashed = self.errors.contains(&StoreError::Crashed);
        self.report();
        (self.is_behind() && !has_crashed).then_some(RETRY)
    }

    /// Only the latest settings and games matter, so a slow disk skips the others.
    fn accept(&mut self, job: Job) {
        match job {
            Job::Settings(latest) => {
                self.history_changed |=
                    self.ledger.claim(latest.own_names.clone().unwrap_or_default());
                self.settings = Some(latest);
            }
            Job::Games(latest) => {
                self.unfinished.games = latest;
                self.is_slot_stale = true;
            }
            Job::Finished(record, game) => {
                self.ledger.waiting.push(Ending { record: *record, game: *game });
                self.history_changed = true;
            }
            Job::Import(games) => self.imports.push(games),
            Job::Profile(events) => self.events.extend(events),
            Job::Appraised(more) => self.appraised.extend(more),
            Job::Refresh => self.history_changed = true,
        }
    }

    fn is_behind(&self) -> bool {
        self.is_slot_stale
            || self.settings.is_some()
            || !self.events.is_empty()
            || !self.ledger.waiting.is_empty()
    }

    fn save_history(&mut self) {
        let waited = self.ledger.waiting.len();
        if waited == 0 && !self.history_changed {
            return;
        }
        // Set first, so that the games are kept in the slot even if what follows panics.
        self.is_slot_stale |= self.history_changed && waited > 0;
        self.ledger.update(&mut self.errors);
        let has_added = self.ledger.waiting.len() < waited;
        self.is_slot_stale |= has_added;
        if std::mem::take(&mut self.history_changed) || has_added {
            self.tell_history();
        }
    }

    fn tell_history(&mut self) {
        (self.emit)(StoreEvent::Appraised(self.ledger.new_appraisals()));
        (self.emit)(StoreEvent::History(self.ledger.past()));
    }

    fn save_appraisals(&mut self) {
        if !self.appraised.is_empty() {
            self.ledger.add_appraisals(std::mem::take(&mut self.appraised));
        }
    }

    fn import(&mut self) {
        for games in std::mem::take(&mut self.imports) {
            let count = self.ledger.import(games, &mut self.errors);
            self.tell_history();
            (self.emit)(StoreEvent::Imported(count));
        }
    }

    fn save_games(&mut self) {
        if self.is_slot_stale {
            self.unfinished.unrecorded.clone_from(&self.ledger.waiting);
            match self.slot.save(&self.unfinished) {
                Ok(()) => self.is_slot_stale = false,
                Err(error) => self.errors.push(error),
            }
        }
    }

    fn save_settings(&mut self) {
        let Some(settings) = &self.settings else { return };
        let _lock = self.storage.lock(&self.folders.config);
        let path = settings_path(&self.folders);
        if file::load::<Settings>(self.storage, &path, |_| true, &mut self.errors).is_some() {
            match file::save(self.storage, &path, settings) {
                Ok(_) => self.settings = None,
                Err(error) => self.errors.push(error),
            }
        }
    }

    /// Applies the events to the file as it is now, so that two windows add up.
    fn save_progress(&mut self) {
        if self.events.is_empty() {
            return;
        }
        let _lock = self.storage.lock(&self.folders.data);
        let path = progress_path(&self.folders);
        let Some(mut file) = file::load::<Profile>(self.storage, &path, |_| true, &mut self.errors)
        else {
            return;
        };
        for event in &self.events {
            file.content.apply(event);
        }
        match file::save(self.storage, &path, &file.content) {
            Ok(_) => self.events.clear(),
            Err(error) => self.errors.push(error),
        }
    }

    /// Tells the player of each error once, and of the end of a spell of failed writes.
    fn report(&mut self) {
        if self.errors.is_empty() && !self.write_failures.is_empty() && !self.is_behind() {
            let notices = self.write_failures.drain().map(|(_, notice)| notice).collect();
            (self.emit)(StoreEvent::Recovered(notices));
        }
        let is_behind = self.is_behind();
        for error in self.errors.drain(..) {
            let notice = error.message().sentence();
            let is_new = match &error {
                StoreError::Unwritable { cause, .. } if is_behind => {
                    let is_new = !self.write_failures.contains_key(&cause.kind);
                    self.write_failures.entry(cause.kind).or_insert_with(|| notice.clone());
                    is_new
                }
                _ => self.reported.insert(error.clone()),
            };
            if is_new {
                (self.emit)(StoreEvent::Notice(notice));
            }
        }
    }
}

/// Without a change to any file. `None` if there are none that can be read.
pub fn peek_settings(storage: &dyn Storage, folders: &Folders) -> Option<Settings> {
    serde_json::from_slice(&storage.read(&settings_path(folders)).ok()?).ok()
}

fn settings_path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.json")
}

fn progress_path(folders: &Folders) -> PathBuf {
    folders.data.join(file::PROGRESS)
}
