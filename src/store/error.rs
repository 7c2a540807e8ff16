//! What can go wrong with stored data.

use std::io;
use std::path::{Path, PathBuf};

use crate::text::{Message, SystemError, msg};

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", self.message())]
pub enum StoreError {
    SetAside {
        path: PathBuf,
        copy: PathBuf,
    },
    Newer {
        path: PathBuf,
    },
    Unreadable {
        path: PathBuf,
        cause: SystemError,
    },
    Unwritable {
        path: PathBuf,
        cause: SystemError,
    },
    /// The thread that writes has panicked.
    Crashed,
    MovesUnsaved,
    MovesLost {
        path: PathBuf,
    },
}

impl StoreError {
    pub fn unreadable(path: &Path, error: io::Error) -> Self {
        Self::Unreadable { path: path.into(), cause: error.into() }
    }

    pub fn unwritable(path: &Path, error: io::Error) -> Self {
        Self::Unwritable { path: path.into(), cause: error.into() }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::SetAside { path, copy } => {
                msg!("store-set-aside", path = path.as_path(), copy = copy.as_path())
            }
            Self::Newer { path } => msg!("store-newer", path = path.as_path()),
            Self::Unreadable { path, cause } => {
                msg!("store-unreadable", path = path.as_path(), cause)
            }
            // It is what a browser says, where a file's name would mean nothing.
            Self::Unwritable { cause, .. } if cause.kind == io::ErrorKind::QuotaExceeded => {
                msg!("store-no-room")
            }
            Self::Unwritable { path, cause } => {
                msg!("store-unwritable", path = path.as_path(), cause)
            }
            Self::Crashed => msg!("store-crashed"),
            Self::MovesUnsaved => msg!("store-moves-unsaved"),
            Self::MovesLost { path } => msg!("store-moves-lost", path = path.as_path()),
        }
    }
}
