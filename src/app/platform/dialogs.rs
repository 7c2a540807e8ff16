//! The system's file dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

/// What to ask, already in the player's language.
pub enum FileQuestion {
    Open { filters: Vec<FileFilter> },
    Save { name: String, filter: FileFilter },
}

pub struct FileFilter {
    pub name: String,
    pub extensions: &'static [&'static str],
}

pub enum Browsed {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog.
    Unavailable,
}

pub fn browse(question: &FileQuestion) -> Browsed {
    /// With no dialog to show, the answer is the same as for Cancel, but comes sooner than a hand could.
    const TOO_QUICK: Duration = Duration::from_millis(400);
    let filtered = |dialog: rfd::FileDialog, filter: &FileFilter| {
        dialog.add_filter(&filter.name, filter.extensions)
    };
    let (dialog, began) = (rfd::FileDialog::new(), Instant::now());
    let path = match question {
        FileQuestion::Open { filters } => filters.iter().fold(dialog, filtered).pick_file(),
        // Windows takes the extension for a bare name from the filter.
        FileQuestion::Save { name, filter } => {
            filtered(dialog, filter).set_file_name(name).save_file()
        }
    };
    match path {
        Some(path) => Browsed::Chosen(path),
        None if began.elapsed() < TOO_QUICK => Browsed::Unavailable,
        None => Browsed::Cancelled,
    }
}
