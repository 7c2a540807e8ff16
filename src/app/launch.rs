//! Opens the real window, or says in one line why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use eframe::egui::{self, Context, Ui, ViewportBuilder};

use super::look::tokens::SMALLEST_WINDOW;
use super::options::Launch;
use super::platform::desktop::{self, Desktop};
use super::platform::{self, Platform, Waker, open_store, panic_message};
use super::shell::App;
use crate::text::{Message, msg};

/// `assets/minewise.svg`, at 128 pixels.
const ICON: &[u8] = include_bytes!("look/icon.png");

/// Gives the app the real clock, and tells it when the window cannot be seen.
struct NativeWindow<'a> {
    app: App,
    desktop: Desktop,
    /// eframe has run the logic, and has not drawn since.
    is_undrawn: bool,
    /// How the last save went.
    closing: &'a mut Result<(), Message>,
}

impl eframe::App for NativeWindow<'_> {
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.desktop.translate(&mut input.events);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_visible = ctx.input(|input| input.viewport().visible());
        let is_focused = ctx.input(|input| input.raw.focused);
        let has_missed_frame = std::mem::replace(&mut self.is_undrawn, true);
        // Wayland never says that a window is minimised. It only stops asking for frames.
        let is_hidden = is_visible == Some(false) || (has_missed_frame && !is_focused);
        if is_hidden || has_missed_frame {
            self.app.tick(platform::now());
        }
        if is_hidden {
            self.app.pause();
        }
        self.app.schedule_wake(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.is_undrawn = false;
        self.app.desktop_theme = self.desktop.theme();
        self.app.show(ui, platform::now());
        self.app.note_size(ui.ctx());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        *self.closing = self.app.close();
    }
}

pub fn launch(launch: Launch) -> Result<(), Message> {
    if !desktop::has_display() {
        return Err(msg!("launch-no-display"));
    }
    let context = Arc::new(OnceLock::<Context>::new());
    let shared = Arc::clone(&context);
    let waker: Waker = Arc::new(move || {
        if let Some(context) = shared.get() {
            context.request_repaint();
        }
    });
    // The desktop has until the window has opened to answer, and is not waited for.
    let desktop = Desktop::watch(Arc::clone(&waker));
    let (store, loaded) = open_store(Arc::clone(&waker)).unzip();
    let loaded = loaded.unwrap_or_default();

    let size = egui::Vec2::from(loaded.settings.window.map(f32::from)).max(SMALLEST_WINDOW.into());
    let viewport = ViewportBuilder::default()
        .with_app_id("minewise")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(size.min(egui::Vec2::splat(8_000.0)))
        .with_min_inner_size(SMALLEST_WINDOW);
    let options =
        eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };

    let usual_hook = panic::take_hook();
    let started = Arc::clone(&context);
    // A missing system library shows up as a panic before the first frame.
    panic::set_hook(Box::new(move |info| {
        if started.get().is_some() {
            usual_hook(info);
        }
    }));
    let mut closing = Ok(());
    let create: eframe::AppCreator = Box::new(|creation| {
        let _ = context.set(creation.egui_ctx.clone());
        let has_home = store.is_some();
        let mut app = App::new(Platform::native(creation, waker), store, loaded, launch);
        if !has_home {
            app.shared.notices.alert(msg!("no-home"));
        }
        Ok(Box::new(NativeWindow { app, desktop, is_undrawn: false, closing: &mut closing }))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| desktop::run("Minewise", options, create))) {
        Ok(outcome) => outcome.map_err(|error| explain(&error)).and(closing),
        Err(panic) if context.get().is_some() => {
            Err(msg!("launch-crashed", cause = panic_message(&*panic)))
        }
        Err(panic) => Err(explain(panic_message(&*panic))),
    }
}

/// Names what is missing, from the window system's own words.
fn explain(error: &str) -> Message {
    let mut words = error.split(|c: char| !(c.is_ascii_alphanumeric() || "-_.".contains(c)));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let mentions = |words: &[&str]| words.iter().any(|word| error.to_lowercase().contains(word));
    match library {
        Some(library) => msg!("launch-no-library", library = library.trim_end_matches('.')),
        None if mentions(&["xlib"]) => msg!("launch-no-xlib"),
        None if mentions(&["glutin", "opengl", "gl config"]) => msg!("launch-no-opengl"),
        None if mentions(&["xopendisplay", "connection to x", "compositor"]) => {
            msg!("launch-unreachable")
        }
        None => {
            // What comes before the last colon is the path of a source file.
            let cause = error.rsplit(": ").next().and_then(|cause| cause.lines().next());
            msg!("launch-failed", cause = cause.unwrap_or_default())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::explain;

    #[test]
    fn a_missing_library_is_named() {
        for (error, library) in [
            ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11.so"),
            ("os error at x.rs:1: opening failed (libXcursor.so.1: no file)", "libXcursor.so.1"),
        ] {
            let told = format!("cannot open the window: the system library {library} is missing");
            assert_eq!(explain(error).to_string(), told);
        }
    }
}
