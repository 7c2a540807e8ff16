//! Many recordings at once: finding them in folders and sets, and reading them on every core.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;

use super::error::{ReadError, printable, unreadable};
use super::open::{self, is_recording_extension};
use super::{evf, evfs};
use crate::engine::game::Status;
use crate::engine::recording::{Recording, UnixTime};
use crate::engine::solver::Cancel;
use crate::engine::work;
use crate::text::{Message, msg};

const MOST_RECORDINGS: usize = 200_000;
/// Files and folders of any kind, so that a whole disk is given up quickly.
const MOST_ENTRIES: usize = 400_000;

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
    some_or_fault(path, find(path, cancel))
}

/// The same, of the files that someone else has found in a folder.
#[cfg(any(test, target_family = "wasm"))]
pub fn recordings_among(
    folder: &Path,
    files: impl Iterator<Item = PathBuf>,
) -> Vec<Result<PathBuf, FaultyFile>> {
    let is_hidden = |file: &Path| file.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_wanted =
        |file: &PathBuf| is_recording_extension(&open::extension(file)) && !is_hidden(file);
    let files: std::collections::BTreeSet<PathBuf> = files.filter(is_wanted).collect();
    if files.len() > MOST_RECORDINGS {
        let cause = msg!("folder-too-many-recordings", limit = MOST_RECORDINGS);
        return vec![Err(FaultyFile { path: folder.into(), cause })];
    }
    some_or_fault(folder, files.into_iter().map(Ok).collect())
}

fn some_or_fault(
    path: &Path,
    found: Vec<Result<PathBuf, FaultyFile>>,
) -> Vec<Result<PathBuf, FaultyFile>> {
    let none = || FaultyFile { path: path.into(), cause: msg!("folder-no-recordings") };
    if found.is_empty() { vec![Err(none())] } else { found }
}

/// The same, where it is no fault to have none.
pub fn find(path: &Path, cancel: &Cancel) -> Vec<Result<PathBuf, FaultyFile>> {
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
    let mut folders = vec![root.to_owned()];
    let mut files = Vec::new();
    let mut faults = Vec::new();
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
    files.sort();
    faults.into_iter().map(Err).chain(files.into_iter().map(Ok)).collect()
}

pub fn is_recording(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    // Reading a pipe could wait for ever. A broken link is kept, to be named as a fault.
    extension.to_str().is_some_and(is_recording_extension) && (path.is_file() || !path.exists())
}

/// Whether it is a folder or a set of games.
pub fn holds_many(path: &Path) -> bool {
    path.is_dir() || is_set(path)
}

fn is_set(path: &Path) -> bool {
    let mut start = Vec::new();
    // To look into a pipe would use up its start.
    path.is_file()
        && File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && evfs::is_likely(&start)
}

/// What `digest` makes of each game of a set, on every core. `None` for any other file.
pub fn read_set<T: Send>(
    path: &Path,
    digest: impl Fn(Recording) -> Result<T, Message> + Sync,
) -> Option<Vec<Result<T, Message>>> {
    // A set that cannot be read at all is left to fail as any file does.
    let bytes = open::read_bytes(File::open(is_set(path).then_some(path)?).ok()?).ok()?;
    games_of_set(&bytes, digest)
}

fn games_of_set<T: Send>(
    bytes: &[u8],
    digest: impl Fn(Recording) -> Result<T, Message> + Sync,
) -> Option<Vec<Result<T, Message>>> {
    let files = evfs::files(bytes).ok().filter(|_| evfs::is_likely(bytes))?;
    Some(work::map(files.into_iter().enumerate().collect(), |(index, file)| {
        let recording = file.and_then(evf::read).map_err(|error| error.message());
        recording.and_then(&digest).map_err(|cause| msg!("at-game", number = index + 1, cause))
    }))
}

/// A file's content, and its date.
pub type Load = fn(&Path) -> Result<(Vec<u8>, UnixTime), ReadError>;

/// From the disk.
pub const LOAD: Load = |path| Ok((open::load(path)?, date_of(path).unwrap_or_default()));

/// What came of reading many files.
pub struct FolderContents<T> {
    pub games: Vec<T>,
    pub faults: Vec<FaultyFile>,
}

/// Reads the games of these files. `digest` is given each, with its file's date, on
/// the thread that read it. `progress` is told how many are done, and of how many. If cancelled,
/// the rest are left out.
pub fn read_all<T: Send>(
    listed: Vec<Result<PathBuf, FaultyFile>>,
    load: Load,
    digest: impl Fn(Recording, UnixTime) -> T + Sync,
    cancel: &Cancel,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> FolderContents<T> {
    let done = AtomicUsize::new(0);
    let total = listed.len();
    let outcomes = work::map(listed, |listed| {
        let outcomes = match listed {
            _ if cancel.is_cancelled() => return Vec::new(),
            Ok(path) => read_begun(&path, load, &digest),
            Err(fault) => vec![Err(fault)],
        };
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        outcomes
    });
    let mut contents = FolderContents { games: Vec::new(), faults: Vec::new() };
    for outcome in outcomes.into_iter().flatten() {
        match outcome {
            Ok(game) => contents.games.push(game),
            Err(fault) => contents.faults.push(fault),
        }
    }
    contents
}

fn read_begun<T: Send>(
    path: &Path,
    load: Load,
    digest: &(impl Fn(Recording, UnixTime) -> T + Sync),
) -> Vec<Result<T, FaultyFile>> {
    let blame = |cause| FaultyFile { path: path.into(), cause };
    let (bytes, date) = match load(path) {
        Ok(loaded) => loaded,
        Err(error) => return vec![Err(blame(error.message()))],
    };
    let if_begun = |recording: Recording| match recording.game.status() {
        Status::Ready => Err(msg!("read-nothing-opened")),
        _ => Ok(digest(recording, date)),
    };
    let alone = || open::read(&bytes, &open::extension(path))?.into_recording();
    let outcomes =
        games_of_set(&bytes, if_begun).unwrap_or_else(|| vec![alone().and_then(if_begun)]);
    outcomes.into_iter().map(|outcome| outcome.map_err(blame)).collect()
}

fn date_of(path: &Path) -> Option<UnixTime> {
    Some(fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
}
