//! What winit and eframe leave undone on a Linux desktop. Start at [`Desktop`]. The *portal* is
//! the service that speaks for the desktop.

mod event_loop;
mod file_chooser;
mod portal;
mod shortcuts;
#[cfg(test)]
mod tests;
mod theme;
mod zenity;

use std::sync::Arc;

use ashpd::WindowIdentifier;
use eframe::CreationContext;
use eframe::egui::mutex::Mutex;
use eframe::egui::{Event, Theme};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

pub use event_loop::run;
pub use zenity::alert;

use crate::app::platform::dialogs::{Browse, Browsed};
use crate::app::platform::{Waker, Workers};
use shortcuts::{Shortcuts, read_clipboard};

pub struct Desktop {
    theme: Arc<Mutex<Option<Theme>>>,
    shortcuts: Shortcuts,
}

impl Desktop {
    pub fn watch(waker: Waker) -> Self {
        let shortcuts = Shortcuts::new(Workers::threads(Arc::clone(&waker)), read_clipboard);
        let desktop = Self { theme: Arc::default(), shortcuts };
        let latest = Arc::clone(&desktop.theme);
        theme::watch(move |theme| {
            *latest.lock() = theme;
            waker();
        });
        desktop
    }

    /// The preference that winit does not report.
    pub fn theme(&self) -> Option<Theme> {
        *self.theme.lock()
    }

    /// Makes the input of a window opened by [`run`] what egui expects.
    pub fn translate(&mut self, events: &mut Vec<Event>) {
        event_loop::unmask(events);
        self.shortcuts.translate(events);
    }
}

pub fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// The portal's dialog, or failing that zenity's.
pub fn file_dialogs(window: &CreationContext) -> Browse {
    let window = window.winit_window().cloned();
    Arc::new(move |question| {
        let parent = window.as_deref().and_then(identify);
        let name = parent.as_ref().map(ToString::to_string).unwrap_or_default();
        match file_chooser::browse(question, &name) {
            Browsed::Unavailable => zenity::browse(question),
            answer => answer,
        }
    })
}

/// Names our window to the portal, which then keeps its dialog above it. Under Wayland the name
/// holds only until it is dropped, which must be before the window is.
fn identify(window: &Window) -> Option<WindowIdentifier> {
    let surface = window.window_handle().ok()?.as_raw();
    let display = window.display_handle().ok()?.as_raw();
    futures_lite::future::block_on(WindowIdentifier::from_raw_handle(&surface, Some(&display)))
}

/// Nothing tells a launcher from a script here, so the desktop entry passes `--desktop`.
pub fn is_unwatched() -> bool {
    false
}
