//! The player's own files. Each of these may take a while, and so is called on a worker.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::system::files as system;
use super::task::Handle;
use crate::engine::recording::{Fingerprint, Recording};
use crate::files::formats::folder::{self, FaultyFile, FolderContents};
use crate::files::formats::link::Link;
use crate::files::formats::{Document, ReadError};
use crate::store::{ImportedGame, backup};
pub use system::{reader, write};

/// Files of recordings, and the folders that could not be looked into.
pub type Listed = Vec<Result<PathBuf, FaultyFile>>;

pub enum Opened {
    Document(Document),
    Link(Link),
    Folder(PathBuf),
    Backup(PathBuf),
}

pub fn open(path: &Path) -> Result<Opened, ReadError> {
    if system::holds_many(path) {
        Ok(Opened::Folder(path.into()))
    } else if is_backup(path) {
        Ok(Opened::Backup(path.into()))
    } else {
        system::open(path).map(Opened::Document)
    }
}

pub fn is_backup(path: &Path) -> bool {
    system::can_peek(path) && reader(path).is_ok_and(backup::is_likely)
}

pub fn list(paths: &[PathBuf], handle: &Handle) -> Listed {
    paths.iter().flat_map(|path| system::list(path, &handle.cancel)).collect()
}

/// What to make of the games in some files.
pub struct Sieve {
    /// The ids of those that need not be judged, since the history has them.
    pub known: HashSet<Fingerprint>,
    /// Otherwise a game that is not over may be one whose file is half written.
    pub takes_unfinished: bool,
}

/// A game that the sieve holds back is `None`.
pub fn read_games(
    files: Listed,
    sieve: &Sieve,
    handle: &Handle,
) -> FolderContents<Option<ImportedGame>> {
    let progress = |done: usize, total: usize| handle.report(done as f32 / total as f32);
    let digest = |recording: Recording, filed| {
        let is_wanted = (sieve.takes_unfinished || recording.game.status().is_over())
            && !sieve.known.contains(&recording.print());
        is_wanted.then(|| ImportedGame::new(recording, filed, &handle.cancel))
    };
    system::apart(|| folder::read_all(files, system::LOAD, digest, &handle.cancel, &progress))
}
