//! The file dialog of a desktop that has no portal.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output};

use crate::app::platform::dialogs::{Browsed, FileQuestion};

/// Blocks until the dialog closes.
pub fn browse(question: &FileQuestion) -> Browsed {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", &question.title]);
    for filter in &question.filters {
        let globs: Vec<_> = filter.globs().collect();
        zenity.arg(format!("--file-filter={} | {}", filter.name, globs.join(" ")));
    }
    if let Some(name) = &question.save_as {
        zenity.args(["--save", "--confirm-overwrite", "--filename", name]);
    }
    zenity.output().map_or(Browsed::Unavailable, |output| answer(&output))
}

pub(super) fn answer(output: &Output) -> Browsed {
    let path = output.stdout.strip_suffix(b"\n").unwrap_or(&output.stdout);
    match output.status.code() {
        Some(0) if !path.is_empty() => Browsed::Chosen(OsStr::from_bytes(path).into()),
        Some(1) => Browsed::Cancelled,
        _ => Browsed::Unavailable,
    }
}
