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
        dialog = dialog.add_filter(&filter.name, filter.extensions);
    }
    let path = match &question.save_as {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    path.map_or(Browsed::Cancelled, Browsed::Chosen)
}
