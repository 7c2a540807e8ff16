//! Windows and macOS, where eframe and rfd need no help. Linux has its own version of this module.

use eframe::egui::{Event, Theme};
use eframe::{AppCreator, NativeOptions};

use super::Waker;
use super::dialogs::{Browsed, FileQuestion};

pub struct Desktop;

impl Desktop {
    pub fn watch(_: Waker) -> Self {
        Self
    }

    pub fn theme(&self) -> Option<Theme> {
        None
    }

    pub fn translate(&mut self, _: &mut Vec<Event>) {}
}

pub fn run(title: &str, options: NativeOptions, create: AppCreator) -> Result<(), String> {
    eframe::run_native(title, options, create).map_err(|error| error.to_string())
}

pub fn browse(question: &FileQuestion) -> Browsed {
    let mut dialog = rfd::FileDialog::new().set_title(&question.title);
    // Windows gives a bare name the filter's extension, and only then asks about replacing.
    for filter in &question.filters {
        dialog = dialog.add_filter(&filter.name, &filter.extensions);
    }
    let path = match &question.save_as {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    path.map_or(Browsed::Cancelled, Browsed::Chosen)
}

/// Started by a double click, so that whatever is printed goes nowhere.
#[cfg(windows)]
pub fn is_unwatched() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stdout().as_raw_handle().is_null() && std::io::stderr().as_raw_handle().is_null()
}

/// Started by the Finder or the Dock, whose programs are children of launchd.
#[cfg(not(windows))]
pub fn is_unwatched() -> bool {
    cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1
}

/// Shows an error in a box of the system's own, which needs no OpenGL. Blocks until it is closed.
pub fn alert(text: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Minewise")
        .set_description(text)
        .show();
}
