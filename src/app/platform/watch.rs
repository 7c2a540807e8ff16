//! Tells when recordings come into a folder, and which. It only ever reads.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use notify::{ErrorKind, Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::files::Listed;
use super::task::Handle;
use crate::engine::recording::UnixTime;
use crate::files::formats::folder;

/// It watches until it is dropped.
pub struct Lookout {
    _watcher: RecommendedWatcher,
    has_news: Arc<AtomicBool>,
}

impl Lookout {
    /// It wakes the window at each change. Starting may walk the whole folder.
    pub fn start(path: &Path, handle: &Handle) -> io::Result<Self> {
        let has_news = Arc::new(AtomicBool::new(true));
        let (flag, handle) = (Arc::clone(&has_news), handle.clone());
        let note = move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, may_bring_a_game) && !flag.swap(true, Ordering::Relaxed)
            {
                handle.wake();
            }
        };
        path.read_dir()?;
        let system_error = |error: notify::Error| match error.kind {
            ErrorKind::Io(error) => error,
            _ => io::Error::other(error),
        };
        let mut watcher = notify::recommended_watcher(note).map_err(system_error)?;
        watcher.watch(path, RecursiveMode::Recursive).map_err(system_error)?;
        Ok(Self { _watcher: watcher, has_news })
    }

    /// True at first, and then once after any change.
    pub fn take_news(&self) -> bool {
        self.has_news.swap(false, Ordering::Relaxed)
    }
}

/// Our own reading must not count, or it would never end.
fn may_bring_a_game(event: &Event) -> bool {
    let may_hold_one = |path: &PathBuf| folder::is_recording(path) || path.is_dir();
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(may_hold_one))
}

/// The recordings of a folder at one moment.
#[derive(Default)]
pub struct Inventory {
    /// Of each file's name, length and time, so that one which has grown is new again.
    hashes: HashSet<u64>,
    pub newest: UnixTime,
}

impl Inventory {
    /// With the files that `before` lacks, or with none before, those from `since` on.
    pub fn take(
        path: &Path,
        before: Option<&Self>,
        since: UnixTime,
        handle: &Handle,
    ) -> (Self, Listed) {
        let mut inventory = Self::default();
        let mut listed = folder::find(path, &handle.cancel);
        listed.retain(|file| {
            let Ok(file) = file else { return true };
            let Ok(facts) = file.metadata() else { return false };
            let times = [facts.modified().ok(), facts.created().ok()];
            let mut hasher = DefaultHasher::new();
            (file, facts.len(), times).hash(&mut hasher);
            let hash = hasher.finish();
            // A copy may keep the time of its original, and only its creation tells that it is new.
            let seconds = |time: SystemTime| time.duration_since(UNIX_EPOCH).ok();
            let time = times.into_iter().max().flatten().and_then(seconds);
            let time = time.map_or(since, |time| time.as_secs());
            inventory.hashes.insert(hash);
            inventory.newest = inventory.newest.max(time);
            before.map_or(time >= since, |before| !before.hashes.contains(&hash))
        });
        (inventory, listed)
    }
}
