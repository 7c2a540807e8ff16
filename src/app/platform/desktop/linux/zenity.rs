//! The dialogs that no portal offers, or that are needed where there is none.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output};

use crate::app::platform::dialogs::{Browsed, FileQuestion, Target};

/// Blocks until the dialog closes.
pub fn browse(question: &FileQuestion) -> Browsed {
    command(question).output().map_or(Browsed::Unavailable, |output| answer(&output))
}

/// It names no parent: zenity 3.44 and 4 ignore `--attach` here, and 3.9x refuses to run with it.
pub(super) fn command(question: &FileQuestion) -> Command {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", &question.title]);
    for filter in &question.filters {
        let globs: Vec<_> = filter.globs().collect();
        zenity.arg(format!("--file-filter={} | {}", filter.name, globs.join(" ")));
    }
    match &question.target {
        Target::File => &mut zenity,
        Target::Folder => zenity.arg("--directory"),
        Target::NewFile(name) => zenity.args(["--save", "--confirm-overwrite", "--filename", name]),
    };
    zenity
}

/// Blocks until the box is closed. Without zenity the error is left to the desktop's log.
pub fn alert(text: &str) {
    let text = format!("--text={text}");
    let _ =
        Command::new("zenity").args(["--error", "--title=Minewise", "--no-markup", &text]).output();
}

pub(super) fn answer(output: &Output) -> Browsed {
    let path = output.stdout.strip_suffix(b"\n").unwrap_or(&output.stdout);
    match output.status.code() {
        Some(0) if !path.is_empty() => Browsed::Chosen(OsStr::from_bytes(path).into()),
        Some(1) => Browsed::Cancelled,
        _ => Browsed::Unavailable,
    }
}
