//! Many recordings at once: finding them in folders, and reading them on every core.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;

use rayon::prelude::*;

use super::document::{self, is_recording_extension};
use super::error::{printable, unreadable};
use crate::game::Status;
use crate::session::{Recording, UnixTime};
use crate::solver::Cancel;
use crate::text::{Message, msg};

const MOST_RECORDINGS: usize = 20_000;
/// Files and folders of any kind, so that a whole disk is given up quickly.
const MOST_ENTRIES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultyFile {
    pub path: PathBuf,
    pub cause: Message,
}

impl FaultyFile {
    pub fn message(&self) -> Message {
        let file = printable(&self.path.display().to_string());
        msg!("cli-in-file", file, cause = self.cause.clone())
    }
}

/// The recordings in a folder and its subfolders, in order of name, with any subfolder that
/// cannot be read. They are known by their extensions. Hidden names are passed over, and so are
/// links to folders, which may lead in a circle. Any other path stands for itself.
pub fn list(path: &Path, cancel: &Cancel) -> Vec<Result<PathBuf, FaultyFile>> {
    list_within(path, [MOST_RECORDINGS, MOST_ENTRIES], cancel)
}

pub(super) fn list_within(
    root: &Path,
    [most_recordings, most_entries]: [usize; 2],
    cancel: &Cancel,
) -> Vec<Result<PathBuf, FaultyFile>> {
    if !root.is_dir() {
        return vec![Ok(root.into())];
    }
    let refused = |cause| vec![Err(FaultyFile { path: root.into(), cause })];
    let (mut folders, mut files, mut faults) = (vec![root.to_owned()], Vec::new(), Vec::new());
    let mut seen = 0;
    while let Some(folder) = folders.pop().filter(|_| !cancel.is_cancelled()) {
        let fault = |error| FaultyFile { path: folder.clone(), cause: unreadable(error).message() };
        let entries = fs::read_dir(&folder).map_err(|error| faults.push(fault(error)));
        for entry in entries.into_iter().flatten() {
            seen += 1;
            match entry {
                Err(error) => faults.push(fault(error)),
                Ok(entry) if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
                Ok(entry) if entry.file_type().is_ok_and(|kind| kind.is_dir()) => {
                    folders.push(entry.path());
                }
                Ok(entry) => files.extend(Some(entry.path()).filter(|path| is_recording(path))),
            }
            if files.len() > most_recordings {
                return refused(msg!("folder-too-many-recordings", limit = most_recordings));
            }
            if seen > most_entries {
                return refused(msg!("folder-too-many-files", limit = most_entries));
            }
        }
    }
    if files.is_empty() && faults.is_empty() {
        return refused(msg!("folder-no-recordings"));
    }
    files.sort();
    faults.into_iter().map(Err).chain(files.into_iter().map(Ok)).collect()
}

fn is_recording(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    // Reading a pipe could wait for ever. A broken link is kept, to be named as a fault.
    extension.to_str().is_some_and(is_recording_extension) && (path.is_file() || !path.exists())
}

/// What came of reading many files.
pub struct FolderContents<T> {
    pub games: Vec<T>,
    pub faults: Vec<FaultyFile>,
}

/// Reads the games of these files and folders. `digest` is given each, with its file's date, on
/// the thread that read it. `progress` is told how many are done, and of how many. If cancelled,
/// the rest are left out.
pub fn read_all<T: Send>(
    paths: &[PathBuf],
    digest: impl Fn(Recording, UnixTime) -> T + Sync,
    cancel: &Cancel,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> FolderContents<T> {
    let listed: Vec<_> = paths.iter().flat_map(|path| list(path, cancel)).collect();
    let (done, total) = (AtomicUsize::new(0), listed.len());
    let wanted = listed.into_par_iter().filter(|_| !cancel.is_cancelled());
    let outcomes = wanted.map(|listed| {
        let outcome = listed.and_then(|path| match read_begun(&path) {
            Ok(recording) => Ok(digest(recording, date_of(&path).unwrap_or_default())),
            Err(cause) => Err(FaultyFile { path, cause }),
        });
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        outcome.map_or_else(rayon::iter::Either::Right, rayon::iter::Either::Left)
    });
    let (games, faults) = outcomes.partition_map(|outcome| outcome);
    FolderContents { games, faults }
}

fn read_begun(path: &Path) -> Result<Recording, Message> {
    let recording = document::open(path).map_err(|error| error.message())?.into_recording()?;
    match recording.game.status() {
        Status::Ready => Err(msg!("read-nothing-opened")),
        _ => Ok(recording),
    }
}

fn date_of(path: &Path) -> Option<UnixTime> {
    Some(fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}
