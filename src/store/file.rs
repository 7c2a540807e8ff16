//! One versioned JSON file, which is replaced whole or not at all.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::storage::Storage;

/// Raise it, keep a fixture of the old one, and migrate, whenever an old reader would lose data.
pub const VERSION: u64 = 2;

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
pub fn read(storage: &dyn Storage, path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    match storage.read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(Fault::unreadable(path, error)),
    }
}

/// A missing file gives the default, and so does a damaged one once it has been moved aside.
/// `None` if the file must not be written over.
pub fn load<T: DeserializeOwned + Default>(
    storage: &dyn Storage,
    path: &Path,
    is_sound: impl Fn(&T) -> bool,
    faults: &mut Vec<Fault>,
) -> Option<Versioned<T>> {
    let blank = || Versioned { version: VERSION, content: T::default() };
    let fault = match read(storage, path) {
        Ok(None) => return Some(blank()),
        Ok(Some(bytes)) if version(&bytes) > Some(VERSION) => Fault::Newer { path: path.into() },
        Ok(Some(bytes)) => match serde_json::from_slice::<Versioned<T>>(&bytes) {
            Ok(file) if is_sound(&file.content) => return Some(file),
            _ => {
                let real = storage.follow_links(path);
                set_aside(storage, &real, |copy| storage.rename(&real, copy))
            }
        },
        Err(fault) => fault,
    };
    let is_clear = matches!(fault, Fault::SetAside { .. });
    faults.push(fault);
    is_clear.then(blank)
}

/// Returns what was written.
pub fn save(
    storage: &dyn Storage,
    path: &Path,
    content: &impl Serialize,
) -> Result<Vec<u8>, Fault> {
    let write = || {
        let line = versioned_line(content)?;
        storage.replace(path, &line)?;
        Ok(line)
    };
    write().map_err(|error| Fault::unwritable(path, error))
}

/// Has `keep` put a file under a name that is not taken, and returns the fault to report.
pub fn set_aside(
    storage: &dyn Storage,
    path: &Path,
    keep: impl Fn(&Path) -> io::Result<()>,
) -> Fault {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| storage.length(name).is_none()).unwrap_or_default();
    match keep(&copy) {
        Ok(()) => Fault::SetAside { path: path.into(), copy },
        Err(error) => Fault::unwritable(&copy, error),
    }
}
