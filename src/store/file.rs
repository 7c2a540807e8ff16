//! One versioned JSON file, which is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fault::Fault;

/// Raise it, keep a fixture of the old one, and migrate, whenever an old reader would lose data.
pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u64,
    #[serde(flatten)]
    pub content: T,
}

pub fn to_line(content: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(&Versioned { version: VERSION, content })?;
    line.push(b'\n');
    Ok(line)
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
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(Fault::unreadable(path, error)),
    }
}

/// A missing file gives the default. A damaged one is moved aside.
pub fn load<T: DeserializeOwned + Default>(
    path: &Path,
    is_sound: impl Fn(&T) -> bool,
) -> Result<T, Fault> {
    let Some(bytes) = read(path)? else { return Ok(T::default()) };
    if version(&bytes) > Some(VERSION) {
        return Err(Fault::Newer { path: path.into() });
    }
    match serde_json::from_slice::<Versioned<T>>(&bytes) {
        Ok(file) if is_sound(&file.content) => Ok(file.content),
        _ => Err(set_aside(path, |path, copy| fs::rename(path, copy))),
    }
}

pub fn save(path: &Path, content: &impl Serialize) -> Result<(), Fault> {
    to_line(content)
        .and_then(|line| write_atomically(path, &line))
        .map_err(|e| Fault::unwritable(path, e))
}

/// Moves or copies a file to a name that is not taken, and returns the fault to report.
pub fn set_aside(path: &Path, keep: impl Fn(&Path, &Path) -> io::Result<()>) -> Fault {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| !name.exists()).unwrap_or_default();
    match keep(path, &copy) {
        Ok(()) => Fault::SetAside { path: path.into(), copy },
        Err(error) => Fault::unwritable(&copy, error),
    }
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A file that exists only to be locked. Its folder is made if need be.
pub fn lock_file(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().create(true).truncate(false).write(true).open(path)
}

/// Keeps other windows out of the folder until it is dropped.
pub fn lock(folder: &Path) -> Result<File, Fault> {
    let locked = lock_file(&folder.join("lock")).and_then(|file| file.lock().map(|()| file));
    locked.map_err(|error| Fault::unwritable(folder, error))
}
