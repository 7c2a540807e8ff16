//! Tells which recordings have come into a folder. It only ever reads.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use super::files::Listed;
pub use super::system::Lookout;
use super::task::Handle;
use crate::engine::recording::UnixTime;
use crate::files::formats::folder;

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
