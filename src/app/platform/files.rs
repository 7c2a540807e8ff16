//! The player's own files. Each of these may take a while, and so is called on a worker.

use std::path::{Path, PathBuf};

use super::task::Handle;
use crate::files::formats::folder::{self, FolderContents};
use crate::files::formats::{self, Document, ReadError};
use crate::store::ImportedGame;
pub use crate::store::write_file as write;

pub enum Opened {
    Document(Document),
    Folder(PathBuf),
}

pub fn open(path: &Path) -> Result<Opened, ReadError> {
    if folder::holds_many(path) {
        return Ok(Opened::Folder(path.into()));
    }
    formats::open(path).map(Opened::Document)
}

/// The recordings in these files and folders.
pub fn read_games(paths: &[PathBuf], handle: &Handle) -> FolderContents<ImportedGame> {
    let progress = |done: usize, total: usize| handle.report(done as f32 / total as f32);
    folder::read_all(paths, ImportedGame::new, &handle.cancel, &progress)
}
