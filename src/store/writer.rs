//! The thread that does the store's jobs.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::file;
use super::history::History;
use super::saved::SavedGame;
use super::{Folders, Job, Loaded, Past, Settings, StoreEvent};
use crate::course::progress::{Evidence, Progress};
use crate::session::records::Record;

const MOST_WINDOWS: usize = 64;

#[derive(Default, Serialize, Deserialize)]
struct Unfinished {
    games: Vec<SavedGame>,
}

impl Unfinished {
    fn is_sound(&self) -> bool {
        self.games.iter().all(|game| game.restore().is_some())
    }
}

/// This window's file of unfinished games. Another window takes the next one.
struct Slot {
    path: PathBuf,
    _lock: File,
}

pub struct Writer {
    folders: Folders,
    history: History,
    slot: Option<Slot>,
    /// What could not be written yet. It is tried again with each later job of its kind.
    finished: Vec<(Record, SavedGame)>,
    evidence: Vec<Evidence>,
    told: HashSet<Fault>,
    emit: Box<dyn Fn(StoreEvent) + Send>,
}

impl Writer {
    pub fn open(folders: &Folders, emit: impl Fn(StoreEvent) + Send + 'static) -> (Self, Loaded) {
        let mut writer = Self {
            folders: folders.clone(),
            history: History::new(&folders.data),
            slot: None,
            finished: Vec::new(),
            evidence: Vec::new(),
            told: HashSet::new(),
            emit: Box::new(emit),
        };
        let loaded = Loaded {
            settings: writer.load(&writer.settings_path(), |_| true).unwrap_or_default(),
            progress: writer.load(&writer.progress_path(), |_| true).unwrap_or_default(),
            games: writer.claim_slot().games.iter().filter_map(SavedGame::restore).collect(),
        };
        (writer, loaded)
    }

    fn settings_path(&self) -> PathBuf {
        self.folders.config.join("settings.json")
    }

    fn progress_path(&self) -> PathBuf {
        self.folders.data.join("progress.json")
    }

    /// Tells the player of a fault, once.
    fn check<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        if let Err(fault) = &outcome
            && self.told.insert(fault.clone())
        {
            (self.emit)(StoreEvent::Notice(fault.message().sentence()));
        }
        outcome.ok()
    }

    /// `None` if the file must not be written.
    fn load<T: DeserializeOwned + Default>(
        &mut self,
        path: &Path,
        is_sound: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let loaded = file::load(path, is_sound);
        let is_clear = matches!(loaded, Err(Fault::SetAside { .. }));
        self.check(loaded).or_else(|| is_clear.then(T::default))
    }

    fn slot_path(&self, number: usize) -> PathBuf {
        self.folders.data.join(format!("game-{number}.json"))
    }

    /// Takes over the games of a window that has closed, which would otherwise wait unseen.
    fn adopt(&mut self, number: usize, own: &mut Unfinished) -> Option<()> {
        let path = Some(self.slot_path(number)).filter(|path| path.exists())?;
        let lock = file::lock_file(&path.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        let mut games = self.load(&path, Unfinished::is_sound)?.games;
        games.retain(|game| game.restore().is_some_and(|session| session.is_paused()));
        games.extend_from_slice(&own.games);
        self.save_games(games.clone())?;
        own.games = games;
        std::fs::remove_file(path).ok()
    }

    fn claim_slot(&mut self) -> Unfinished {
        for number in 1..=MOST_WINDOWS {
            let path = self.slot_path(number);
            let lock = file::lock_file(&path.with_extension("lock"));
            let Some(lock) = self.check(lock.map_err(|e| Fault::unwritable(&self.folders.data, e)))
            else {
                // A folder that cannot be written may still be read.
                return self.load(&path, Unfinished::is_sound).unwrap_or_default();
            };
            if lock.try_lock().is_ok()
                && let Some(mut unfinished) = self.load(&path, Unfinished::is_sound)
            {
                self.slot = Some(Slot { path, _lock: lock });
                (number + 1..=MOST_WINDOWS)
                    .for_each(|other| _ = self.adopt(other, &mut unfinished));
                return unfinished;
            }
        }
        Unfinished::default()
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            // Only the latest settings and games matter, so a slow disk skips the others.
            let (mut settings, mut games, mut refresh, mut progressed) = (None, None, false, false);
            for job in [first].into_iter().chain(jobs.try_iter()) {
                match job {
                    Job::Settings(latest) => settings = Some(latest),
                    Job::Games(latest) => games = Some(latest),
                    Job::Finished(record, game) => {
                        self.finished.push((record, *game));
                        refresh = true;
                    }
                    Job::Progress(evidence) => {
                        self.evidence.extend(evidence);
                        progressed = true;
                    }
                    Job::Refresh => refresh = true,
                }
            }
            // A finished game goes into the history before it leaves the unfinished ones.
            if refresh {
                self.update_history();
            }
            games.map(|games| self.save_games(games));
            settings.map(|settings| self.save_settings(&settings));
            progressed.then(|| self.save_progress());
        }
        if !self.finished.is_empty() {
            self.update_history();
        }
    }

    fn save_games(&mut self, games: Vec<SavedGame>) -> Option<()> {
        let saved = file::save(&self.slot.as_ref()?.path, &Unfinished { games });
        self.check(saved)
    }

    fn save_settings(&mut self, settings: &Settings) -> Option<()> {
        let _lock = self.check(file::lock(&self.folders.config))?;
        self.load::<Settings>(&self.settings_path(), |_| true)?;
        self.check(file::save(&self.settings_path(), settings))
    }

    /// Applies the evidence to the file as it is now, so that two windows add up.
    fn save_progress(&mut self) -> Option<()> {
        let _lock = self.check(file::lock(&self.folders.data))?;
        let mut progress: Progress = self.load(&self.progress_path(), |_| true)?;
        self.evidence.iter().for_each(|evidence| progress.apply(evidence));
        self.check(file::save(&self.progress_path(), &progress))?;
        self.evidence.clear();
        Some(())
    }

    fn update_history(&mut self) {
        let lock = self.check(file::lock(&self.folders.data));
        while let Some((record, game)) = self.finished.first().filter(|_| lock.is_some()) {
            if self.check(self.history.add(*record, game)).is_none() {
                break;
            }
            self.finished.remove(0);
        }
        let (mut records, outcome) = self.history.load();
        let is_whole = matches!(outcome, Ok(()) | Err(Fault::SetAside { .. }));
        self.check(outcome);
        records.extend(self.finished.iter().map(|(record, _)| *record));
        (self.emit)(StoreEvent::History(Past { records, is_whole }));
    }
}
