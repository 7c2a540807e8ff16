//! Windows and macOS, where eframe and rfd need no help. Linux has its own version of this module.

use std::sync::Arc;

use eframe::egui::{Event, Theme};
use eframe::{AppCreator, CreationContext, NativeOptions};

use crate::app::platform::Waker;
use crate::app::platform::dialogs::{Browse, Browsed, FileQuestion, Target};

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

pub fn has_display() -> bool {
    true
}

pub fn run(title: &str, options: NativeOptions, create: AppCreator) -> Result<(), String> {
    eframe::run_native(title, options, create).map_err(|error| error.to_string())
}

pub fn file_dialogs(window: &CreationContext) -> Browse {
    // The window gives its handle only on its own thread.
    let dialog = rfd::FileDialog::new().set_parent(window);
    Arc::new(move |question| browse(dialog.clone(), question))
}

fn browse(dialog: rfd::FileDialog, question: &FileQuestion) -> Browsed {
    let mut dialog = dialog.set_title(&question.title);
    // Windows gives a bare name the filter's extension, and only then asks about replacing.
    for filter in &question.filters {
        dialog = dialog.add_filter(&filter.name, &filter.extensions);
    }
    let path = match &question.target {
        Target::File => dialog.pick_file(),
        Target::Folder => dialog.pick_folder(),
        Target::NewFile(name) => dialog.set_file_name(name).save_file(),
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
