//! All that the store takes from the system. Nothing else in it touches a file, a thread or a clock.

use std::any::Any;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

/// Lasts until it is dropped. `None` where none can be had, as on some network disks.
pub type Lock = Option<Box<dyn Any + Send>>;

/// Another window has the lock.
pub struct Taken;

/// Does all the work that is waiting, and says how soon to try again what failed.
pub type Round = Box<dyn FnMut() -> Option<Duration> + Send>;

/// Asks for a round. Dropping it waits for a last one.
pub type Bell = Box<dyn Fn() + Send>;

/// Whatever writes also makes the folders that it needs.
pub trait Storage: Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// From an offset to where the file now ends.
    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn BufRead>>;

    /// `None` if nothing is there.
    fn length(&self, path: &Path) -> Option<u64>;

    /// Whole or not at all.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds whole lines, after `header` if the file is new, and returns their offset. On failure
    /// the file is as it was.
    fn append(&self, path: &Path, header: &[u8], lines: &[u8]) -> io::Result<u64>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Where a path leads, even if nothing is there yet.
    fn follow_links(&self, path: &Path) -> PathBuf;

    /// Keeps other windows out of the folder, waiting for them if need be.
    fn lock(&self, folder: &Path) -> Lock;

    fn try_lock(&self, path: &Path) -> Result<Lock, Taken>;

    /// Runs `round` whenever the bell is rung or it has asked to be, without holding up play.
    fn work_on(&self, round: Round) -> Bell;
}
