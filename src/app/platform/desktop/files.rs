//! The player's own files, on the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use crate::files::formats::folder::{LOAD, holds_many, list};
pub use crate::files::formats::open;
pub use crate::store::write_file as write;

pub fn reader(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// To look into a pipe would use up its start.
pub fn can_peek(path: &Path) -> bool {
    path.is_file()
}

/// Runs a batch on threads of its own. On the shared ones, hints would queue behind it.
pub fn apart<T: Send>(batch: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(own_threads) => own_threads.install(batch),
        Err(_) => batch(),
    }
}
