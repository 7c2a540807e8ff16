//! What a file dialog is asked, and what it can answer.

use std::path::PathBuf;

/// Already in the player's language.
pub struct FileQuestion {
    pub title: String,
    pub filters: Vec<FileFilter>,
    /// The name to suggest for a new file. With none, the dialog opens one.
    pub save_as: Option<String>,
}

pub struct FileFilter {
    pub name: String,
    pub extensions: Vec<&'static str>,
}

#[cfg(target_os = "linux")]
impl FileFilter {
    pub fn globs(&self) -> impl Iterator<Item = String> {
        self.extensions.iter().map(|&extension| match extension {
            "*" => extension.to_owned(),
            _ => format!("*.{extension}"),
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Browsed {
    /// Exactly the path that the dialog asked about replacing, so nothing may be added to it.
    Chosen(PathBuf),
    Cancelled,
    /// The dialog failed, or was closed by other means than its buttons. A portal does not say which.
    #[cfg_attr(not(any(target_os = "linux", test)), expect(dead_code))]
    Interrupted,
    /// The system has no file dialog that works.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Unavailable,
}
