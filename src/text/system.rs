//! What the operating system says when something fails.

use std::io::{self, ErrorKind};

use super::{Message, Value, msg};

/// An [`io::Error`] that can be kept and compared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SystemError {
    pub kind: ErrorKind,
    /// The system's own words, for the kinds that have no message here.
    detail: String,
}

impl SystemError {
    pub fn message(&self) -> Message {
        match self.kind {
            ErrorKind::NotFound => msg!("system-not-found"),
            ErrorKind::PermissionDenied => msg!("system-permission-denied"),
            ErrorKind::AlreadyExists => msg!("system-already-exists"),
            ErrorKind::IsADirectory => msg!("system-is-a-folder"),
            ErrorKind::NotADirectory => msg!("system-not-a-folder"),
            ErrorKind::ReadOnlyFilesystem => msg!("system-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("system-disk-full"),
            _ => msg!("system-other", detail = self.detail.as_str()),
        }
    }
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: error.to_string() }
    }
}

impl From<&SystemError> for Value {
    fn from(error: &SystemError) -> Self {
        error.message().into()
    }
}
