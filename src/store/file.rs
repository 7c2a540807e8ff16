//! One versioned JSON file, which is replaced whole or not at all.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::StoreError;
use super::storage::Storage;

/// Raise it, keep a fixture of the old one, and migrate, whenever an old reader would lose data.
pub const VERSION: u64 = 3;

pub const PROGRESS: &str = "progress.json";

#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u64,
    #[serde(flatten)]
    pub content: T,
}

pub fn plain_line(content: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(content)?;
    line.push(b'\n');
    Ok(line)
}

pub fn versioned_line(content: &impl Serialize) -> io::Result<Vec<u8>> {
    plain_line(&Versioned { version: VERSION, content })
}

/// The version that a JSON object claims.
pub fn version(json: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Claim {
        version: u64,
    }
    serde_json::from_slice::<Claim>(json).ok().map(|claim| claim.version)
}

/// `None` if the file is not there. Whether it could be is found out on writing.
pub fn read(storage: &dyn Storage, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match storage.read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_missing(&error) => Ok(None),
        Err(error) => Err(StoreError::unreadable(path, error)),
    }
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// A missing file gives the default, and so does a damaged one once it has been moved aside.
/// `None` if the file must not be written over.
pub fn load<T: DeserializeOwned + Default>(
    storage: &dyn Storage,
    path: &Path,
    is_sound: impl Fn(&T) -> bool,
    errors: &mut Vec<StoreError>,
) -> Option<Versioned<T>> {
    let blank = || Versioned { version: VERSION, content: T::default() };
    let error = match read(storage, path) {
        Ok(None) => return Some(blank()),
        Ok(Some(bytes)) if version(&bytes) > Some(VERSION) => {
            StoreError::Newer { path: path.into() }
        }
        Ok(Some(bytes)) => match serde_json::from_slice::<Versioned<T>>(&bytes) {
            Ok(file) if is_sound(&file.content) => return Some(file),
            _ => {
                let real = storage.follow_links(path);
                set_aside(storage, &real, |copy| storage.rename(&real, copy))
            }
        },
        Err(error) => error,
    };
    let is_clear = matches!(error, StoreError::SetAside { .. });
    errors.push(error);
    is_clear.then(blank)
}

/// Returns what was written.
pub fn save(
    storage: &dyn Storage,
    path: &Path,
    content: &impl Serialize,
) -> Result<Vec<u8>, StoreError> {
    let write = || {
        let line = versioned_line(content)?;
        storage.replace(path, &line)?;
        Ok(line)
    };
    write().map_err(|error| StoreError::unwritable(path, error))
}

/// Has `keep` put a file under a name that is not taken, and returns the error to report.
pub fn set_aside(
    storage: &dyn Storage,
    path: &Path,
    keep: impl Fn(&Path) -> io::Result<()>,
) -> StoreError {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| storage.length(name).is_none()).unwrap_or_default();
    match keep(&copy) {
        Ok(()) => StoreError::SetAside { path: path.into(), copy },
        Err(error) => StoreError::unwritable(&copy, error),
    }
}
