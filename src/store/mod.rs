//! Settings, unfinished games, history and progress on disk. `docs/files.md` gives the formats.
//!
//! After start-up all writing happens on one thread, so a slow or failing disk never holds up
//! play. Every fault comes back as a notice.

mod fault;
mod file;
mod history;
mod saved;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

pub use file::write_atomically;
pub use history::History;
pub use saved::SavedGame;
pub use settings::{Aids, Pace, Settings, Theme};

use crate::course::progress::{Evidence, Progress};
use crate::session::Session;
use crate::session::records::Record;
use crate::text::Message;
use writer::Writer;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places. `None` if the user has no home folder.
    pub fn usual() -> Option<Self> {
        let project = directories::ProjectDirs::from("", "", "Minewise")?;
        Some(Self { config: project.config_dir().into(), data: project.data_dir().into() })
    }
}

/// What is read before the window opens. The history follows as a [`StoreEvent`].
#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    /// The game in progress last, after any that were put aside for it.
    pub games: Vec<Session>,
    pub progress: Progress,
}

pub enum Job {
    Settings(Box<Settings>),
    Games(Vec<SavedGame>),
    Finished(Record, Box<SavedGame>),
    Progress(Vec<Evidence>),
    /// Reads the history again, for the games of other windows.
    Refresh,
}

pub struct Past {
    /// Oldest first.
    pub records: Vec<Record>,
    /// False if the file could not be read, so that no game can be known to be a record.
    pub is_whole: bool,
}

pub enum StoreEvent {
    History(Past),
    /// A whole sentence.
    Notice(Message),
}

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
