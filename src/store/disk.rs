//! The [`Storage`] of a desktop: writing that survives a crash, on whatever file system it has.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use super::storage::{Bell, Folders, Lock, Round, Storage, Taken};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Disk;

impl Disk {
    /// The system's usual places. `None` if the user has no home folder.
    pub fn usual_folders() -> Option<Folders> {
        let project = directories::ProjectDirs::from("", "", "Minewise")?;
        Some(Folders { config: project.config_dir().into(), data: project.data_dir().into() })
    }
}

impl Storage for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn BufRead>> {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        file.seek(SeekFrom::Start(offset.min(length)))?;
        Ok(Box::new(BufReader::new(file.take(length.saturating_sub(offset)))))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        Some(fs::metadata(path).ok()?.len())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder_for(path)?;
        write_atomically(path, bytes)
    }

    fn append(&self, path: &Path, header: &[u8], lines: &[u8]) -> io::Result<u64> {
        make_folder_for(path)?;
        // Where there are no locks, appending still keeps two windows from writing over each other.
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        let length = file.metadata()?.len();
        let mut lead = header;
        if length > 0 {
            // A crash may have left half a line, which must not swallow this one.
            let mut last = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
            lead = if last == *b"\n" { b"" } else { b"\n" };
        }
        if let Err(error) = file.write_all(&[lead, lines].concat()).and_then(|()| sync(&file)) {
            // Windows cannot cut a file through a handle that appends.
            let _ = File::options().write(true).open(path).and_then(|file| file.set_len(length));
            return Err(error);
        }
        Ok(length + lead.len() as u64)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn follow_links(&self, path: &Path) -> PathBuf {
        follow_links(path)
    }

    fn lock(&self, folder: &Path) -> Lock {
        let file = lock_file(&folder.join("lock"))?;
        file.lock().ok()?;
        Some(Box::new(file))
    }

    fn try_lock(&self, path: &Path) -> Result<Lock, Taken> {
        let Some(file) = lock_file(path) else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Err(Taken),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }

    fn work_on(&self, round: Round) -> Bell {
        let thread = WritingThread::start(round);
        Box::new(move || thread.ring())
    }
}

/// Dropping it waits for a last round.
struct WritingThread(Option<(Sender<()>, JoinHandle<()>)>);

impl WritingThread {
    fn start(mut round: Round) -> Self {
        let (bell, rings) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut retry = None;
            loop {
                let ring = match retry {
                    Some(delay) => rings.recv_timeout(delay),
                    None => rings.recv().map_err(RecvTimeoutError::from),
                };
                // One round answers every ring so far.
                while rings.try_recv().is_ok() {}
                retry = round();
                if ring == Err(RecvTimeoutError::Disconnected) {
                    return;
                }
            }
        });
        Self(Some((bell, thread)))
    }

    fn ring(&self) {
        if let Some((bell, _)) = &self.0 {
            let _ = bell.send(());
        }
    }
}

impl Drop for WritingThread {
    fn drop(&mut self) {
        if let Some((bell, thread)) = self.0.take() {
            drop(bell);
            let _ = thread.join();
        }
    }
}

fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))
}

/// Writes one of the player's own files, whole or not at all. One that exists and may not be
/// replaced gives [`ErrorKind::AlreadyExists`].
pub fn write_file(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    if may_replace { write_atomically(path, bytes) } else { create_atomically(path, bytes) }
}

/// Replaces a file whole or not at all. A link to it stays a link, and it keeps its permissions.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not have a file put in its place.
        return fs::write(path, bytes);
    }
    let path = follow_links(path);
    let draft = draft_for(&path, bytes)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.persist(path)?;
    Ok(())
}

/// Writes a new file whole or not at all, and fails with `AlreadyExists` sooner than replace one.
fn create_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_file() => Err(ErrorKind::AlreadyExists.into()),
        // A device or a pipe holds nothing to lose.
        Ok(_) => fs::write(path, bytes),
        Err(_) => {
            let path = follow_links(path);
            draft_for(&path, bytes)?.persist_noclobber(path)?;
            Ok(())
        }
    }
}

/// The bytes, safely on the disk under another name.
fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    Ok(draft)
}

fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if loses_data(&error) => Err(error),
        _ => Ok(()),
    }
}

/// A network disk may only tell at a sync that a write failed. Any other error there means that
/// it cannot sync, as SMB on macOS cannot, and then the write itself is all that can be done.
fn loses_data(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    let is_refused = matches!(
        error.kind(),
        ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::StaleNetworkFileHandle
    );
    is_refused || (cfg!(unix) && error.raw_os_error() == Some(EIO))
}

fn lock_file(path: &Path) -> Option<File> {
    make_folder_for(path).ok()?;
    let writable = File::options().create(true).truncate(false).write(true).open(path);
    writable.or_else(|_| File::open(path)).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_write_goes_through_links_and_keeps_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, real] = ["first", "second", "real"].map(|n| folder.path().join(n));
        symlink("second", &first).unwrap();
        symlink(&real, &second).unwrap();
        write_atomically(&first, b"new").unwrap();
        fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
        write_atomically(&first, b"newer").unwrap();
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"newer");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_sync_fails_a_save_only_if_data_was_lost() {
        // A pipe cannot be synced.
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(!loses_data(&ErrorKind::Unsupported.into()));
        assert!(loses_data(&ErrorKind::StorageFull.into()));
        assert!(loses_data(&io::Error::from_raw_os_error(5)));
    }
}
