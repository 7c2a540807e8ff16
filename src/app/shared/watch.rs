//! Follows the watched folder, and gives the files that have come into it.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::app::platform::files::Listed;
use crate::app::platform::watch::{Inventory, Lookout};
use crate::app::platform::{Task, Workers};
use crate::coach::session::Now;
use crate::engine::recording::UnixTime;
use crate::files::formats::printable;
use crate::store::WatchedFolder;
use crate::text::{Message, SystemError, msg};

/// Most files are whole by then. One that is not is read again when it grows.
const SETTLING: Duration = Duration::from_millis(500);

pub struct Watch {
    pub folder: WatchedFolder,
    starting: Option<Task<io::Result<Lookout>>>,
    lookout: Option<Lookout>,
    /// When to look at what has changed.
    pub due: Option<Now>,
    looking: Option<Task<(Inventory, Listed)>>,
    inventory: Option<Arc<Inventory>>,
    /// Why the folder, or a file of the latest look, could not be read.
    pub fault: Option<Message>,
}

impl Watch {
    pub fn start(folder: WatchedFolder, workers: &Workers) -> Self {
        let path = PathBuf::from(&folder.path);
        let starting = Some(workers.spawn(move |handle| Lookout::start(&path, handle)));
        Self {
            folder,
            starting,
            lookout: None,
            due: None,
            looking: None,
            inventory: None,
            fault: None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.starting.is_none() && self.lookout.is_none()
    }

    /// The time of the newest file that it has given.
    pub fn newest(&self) -> Option<UnixTime> {
        self.inventory.as_ref().map(|inventory| inventory.newest)
    }

    /// Fails once, if the folder cannot be watched.
    pub fn new_files(&mut self, now: Now, workers: &Workers) -> Result<Listed, Message> {
        if let Some(started) = Task::finish(&mut self.starting) {
            let fault = |error| {
                let path = printable(&self.folder.path);
                msg!("watch-failed", path, cause = &SystemError::from(error))
            };
            let started = started.map_err(fault);
            self.fault = started.as_ref().err().cloned();
            self.lookout = Some(started?);
        }
        if self.due.is_none()
            && self.looking.is_none()
            && self.lookout.as_ref().is_some_and(Lookout::take_news)
        {
            self.due = Some(now + SETTLING);
        }
        if self.due.take_if(|due| *due <= now).is_some() {
            let (WatchedFolder { path, since }, before) =
                (self.folder.clone(), self.inventory.clone());
            let look =
                move |handle: &_| Inventory::take(path.as_ref(), before.as_deref(), since, handle);
            self.looking = Some(workers.spawn(look));
        }
        let Some((inventory, files)) = Task::finish(&mut self.looking) else {
            return Ok(Vec::new());
        };
        self.inventory = Some(inventory.into());
        // The news that came during the look has woken nobody.
        self.due = self.lookout.as_ref().is_some_and(Lookout::take_news).then_some(now + SETTLING);
        Ok(files)
    }
}
