//! Settings, unfinished games, history and progress on disk. `docs/reference/stored-data.md` gives the formats.
//!
//! After start-up all writing happens on one thread, so a slow or failing disk never holds up
//! play. Every error comes back as a notice, and a write that failed is tried again.
//! Files and that thread are reached only through a [`Storage`], which on a desktop is [`Disk`].
//!
//! Start at [`Store::open`], then `writer.rs`. A [`Job`] goes in, a *bell* wakes the thread, and a
//! *round* writes all that is pending. Each running window has a *slot*, its file of unfinished games.
//! The *ledger* is the history's rows in memory, with the games that wait to be added.

mod appraisals;
pub mod backup;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod error;
pub mod export;
mod file;
mod history;
mod import;
mod job;
mod ledger;
mod saved;
mod settings;
mod slot;
pub mod storage;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::mpsc::{self, Receiver, Sender};

pub use appraisals::{AppraisalFile, Appraised};
#[cfg(not(target_family = "wasm"))]
pub use disk::{Disk, write_file};
pub use history::{History, LoadedHistory};
pub use import::{ImportCount, ImportedGame};
pub use job::{Job, Loaded, StoreEvent};
pub use saved::SavedGame;
pub use settings::{Aids, Details, Pace, Settings, Theme, WatchedFolder};
pub use storage::Folders;
pub use writer::peek_settings;

use storage::{Bell, Storage};
use writer::Writer;

/// Dropping it waits until everything is written.
pub struct Store {
    jobs: Sender<Job>,
    /// `None` once it is closed.
    bell: Option<Bell>,
    events: Receiver<StoreEvent>,
    history: History,
}

impl Store {
    /// `wake` is called whenever there is a new event.
    pub fn open(
        storage: &'static dyn Storage,
        folders: &Folders,
        wake: impl Fn() + Send + 'static,
    ) -> (Self, Loaded) {
        let (jobs, job_queue) = mpsc::channel();
        let (event_queue, events) = mpsc::channel();
        let (mut writer, loaded) = Writer::open(storage, folders, move |event| {
            if event_queue.send(event).is_ok() {
                wake();
            }
        });
        let bell = storage.work_on(Box::new(move || writer.round(job_queue.try_iter())));
        let history = History::new(storage, &folders.data);
        let store = Self { jobs, bell: Some(bell), events, history };
        store.send(Job::Refresh);
        (store, loaded)
    }

    pub fn send(&self, job: Job) {
        if let Some(ring) = &self.bell {
            let _ = self.jobs.send(job);
            ring();
        }
    }

    pub fn events(&self) -> impl Iterator<Item = StoreEvent> {
        self.events.try_iter()
    }

    /// Reads the moves of finished games, on any thread.
    pub fn history(&self) -> History {
        self.history.clone()
    }

    /// Writes all that is pending. Events can still be read afterwards.
    pub fn close(&mut self) {
        self.bell = None;
    }
}
