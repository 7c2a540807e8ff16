//! Opens the window, or says in one line why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use eframe::egui::{self, Context, ViewportBuilder};

use super::sound::Speaker;
use super::task::Waker;
use super::{App, Launch, icons};
use crate::store::{Folders, Store};

const SMALLEST: [f32; 2] = [800.0, 600.0];

pub fn launch(launch: Launch) -> Result<(), String> {
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|v| v.is_empty()))
    {
        return Err("there is no display to open the window on; `minewise --help` lists what works without one".into());
    }
    let context = Arc::new(OnceLock::<Context>::new());
    let shared = Arc::clone(&context);
    let waker: Waker =
        Arc::new(move || shared.get().into_iter().for_each(Context::request_repaint));
    let wake = Arc::clone(&waker);
    let (store, loaded) =
        Folders::usual().map(|folders| Store::open(&folders, move || wake())).unzip();
    let loaded = loaded.unwrap_or_default();

    let size = egui::Vec2::from(loaded.settings.window.map(f32::from)).max(SMALLEST.into());
    let viewport = ViewportBuilder::default()
        .with_app_id("minewise")
        .with_icon(icons::window_icon())
        .with_inner_size(size.min(egui::Vec2::splat(8_000.0)))
        .with_min_inner_size(SMALLEST);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    let usual_hook = Arc::new(panic::take_hook());
    let (hook, started) = (Arc::clone(&usual_hook), Arc::clone(&context));
    // A missing system library shows up as a panic before the first frame.
    panic::set_hook(Box::new(move |info| started.get().into_iter().for_each(|_| hook(info))));
    let create: eframe::AppCreator = Box::new(|creation| {
        let _ = context.set(creation.egui_ctx.clone());
        let has_home = store.is_some();
        let mut app = App::new(waker, store, loaded, launch);
        app.speaker = Some(Speaker::new());
        if !has_home {
            app.state.warn_of_storage("There is no home folder, so nothing will be saved.".into());
        }
        Ok(Box::new(app))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Minewise", options, create)))
    {
        Ok(outcome) => outcome.map_err(|error| explain(&error.to_string())),
        Err(panic) if context.get().is_some() => panic::resume_unwind(panic),
        Err(panic) => {
            let message = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(explain(message.unwrap_or("the window system failed")))
        }
    }
}

/// Names what is missing, from the window system's own words.
fn explain(error: &str) -> String {
    let mut words = error.split(|c: char| !(c.is_ascii_alphanumeric() || "-_.".contains(c)));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let lower = error.to_lowercase();
    let cause = match library {
        Some(library) => format!("the system library {} is missing", library.trim_end_matches('.')),
        None if lower.contains("xlib") => "libX11, libXcursor or libXi is missing".into(),
        None if ["glutin", "opengl", "gl config"].iter().any(|word| lower.contains(word)) => {
            "OpenGL is not available; a graphics driver or Mesa provides it".into()
        }
        None if ["xopendisplay", "connection to x", "compositor"]
            .iter()
            .any(|word| lower.contains(word)) =>
        {
            "the display cannot be reached; check DISPLAY or WAYLAND_DISPLAY".into()
        }
        // What comes before the last colon is the path of a source file.
        None => {
            error.rsplit(": ").next().unwrap_or(error).lines().next().unwrap_or_default().into()
        }
    };
    format!("cannot open the window: {cause}")
}

#[cfg(test)]
mod tests {
    use super::explain;

    #[test]
    fn a_missing_library_is_named() {
        let missing =
            |library| format!("cannot open the window: the system library {library} is missing");
        assert_eq!(
            explain("Library libxkbcommon-x11.so could not be loaded."),
            missing("libxkbcommon-x11.so")
        );
        assert_eq!(
            explain("os error at x.rs:1: opening failed (libXcursor.so.1: no file)"),
            missing("libXcursor.so.1")
        );
    }
}
