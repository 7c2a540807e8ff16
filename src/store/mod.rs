//! Settings, unfinished games, history and progress on disk. `docs/files.md` gives the formats.
//!
//! After start-up all writing happens on one thread, so a slow or failing disk never holds up
//! play. Every fault comes back as a notice, and a write that failed is tried again.

mod disk;
mod fault;
mod file;
mod history;
mod import;
mod job;
mod ledger;
mod saved;
mod settings;
mod slot;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

pub use disk::{create_atomically, write_atomically};
pub use history::{History, LoadedHistory};
pub use import::ImportedGame;
pub use job::{Folders, Job, Loaded, StoreEvent};
pub use saved::SavedGame;
pub use settings::{Aids, Pace, Settings, Theme};

use writer::Writer;

/// Dropping it waits until everything is written.
pub struct Store {
    jobs: Option<Sender<Job>>,
    events: Receiver<StoreEvent>,
    history: History,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// `wake` is called whenever there is a new event.
    pub fn open(folders: &Folders, wake: impl Fn() + Send + 'static) -> (Self, Loaded) {
        let (jobs, job_queue) = mpsc::channel();
        let (event_queue, events) = mpsc::channel();
        let (writer, loaded) = Writer::open(folders, move |event| {
            if event_queue.send(event).is_ok() {
                wake();
            }
        });
        let thread = std::thread::spawn(move || writer.run(&job_queue));
        let store = Self {
            jobs: Some(jobs),
            events,
            history: History::new(&folders.data),
            thread: Some(thread),
        };
        store.send(Job::Refresh);
        (store, loaded)
    }

    pub fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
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
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
