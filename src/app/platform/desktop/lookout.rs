//! Tells when something comes into a folder. It only ever reads.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use notify::{ErrorKind, Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::platform::Handle;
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
