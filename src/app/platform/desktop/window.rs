//! Opens the real window, or says in one line why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};
use std::time::{Instant, SystemTime};

use eframe::CreationContext;
use eframe::egui::{self, Context, Ui, ViewportBuilder};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::locale::system_language;
use super::os::{self, Desktop};
use super::speaker::speaker;
use crate::app::platform::task::panic_message;
use crate::app::platform::{Arrival, Platform, Program, Waker, Workers};
use crate::engine::deal::Seed;
use crate::engine::solver::Effort;
use crate::files::pictures::{Picture, PictureError};
use crate::store::{Disk, Loaded, Store};
use crate::text::{Message, msg};

/// `assets/minewise.svg`, at 128 pixels.
const ICON: &[u8] = include_bytes!("icon.png");

/// Gives the app the real clock, and tells it when the window cannot be seen.
struct NativeWindow<'a, P> {
    app: P,
    opened: Instant,
    desktop: Desktop,
    #[cfg(target_os = "macos")]
    finder: objc2::rc::Retained<super::finder::Finder>,
    /// eframe has run the logic, and has not drawn since.
    is_undrawn: bool,
    /// How the last save went.
    closing: &'a mut Result<(), Message>,
}

impl<P: Program> eframe::App for NativeWindow<'_, P> {
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.desktop.translate(&mut input.events);
        input.system_theme = input.system_theme.or(self.desktop.theme());
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        #[cfg(target_os = "macos")]
        if let paths @ [_, ..] = &self.finder.take()[..] {
            self.app.receive(Arrival::Files(paths.into()));
        }
        let is_visible = ctx.input(|input| input.viewport().visible());
        let is_focused = ctx.input(|input| input.raw.focused);
        let has_missed_frame = std::mem::replace(&mut self.is_undrawn, true);
        // Wayland never says that a window is minimised. It only stops asking for frames.
        let is_hidden = is_visible == Some(false) || (has_missed_frame && !is_focused);
        if is_hidden || has_missed_frame {
            self.app.tick(self.opened.elapsed());
        }
        if is_hidden {
            self.app.pause();
        }
        self.app.schedule_wake(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.is_undrawn = false;
        self.app.show(ui, self.opened.elapsed());
        self.app.note_size(ui.ctx());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        *self.closing = self.app.close();
    }
}

pub fn run<P: Program>(
    start: impl FnOnce(Platform, Option<Store>, Loaded) -> P,
) -> Result<(), Message> {
    if !os::has_display() {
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
    #[cfg(target_os = "macos")]
    let finder = super::finder::Finder::listen(Arc::clone(&waker));
    let wake = Arc::clone(&waker);
    let open_store = |folders| Store::open(&Disk, &folders, move || wake());
    let (store, loaded) = Disk::usual_folders().map(open_store).unzip();
    let loaded = loaded.unwrap_or_default();

    let size = egui::Vec2::from(loaded.settings.window.map(f32::from)).max(P::SMALLEST.into());
    let viewport = ViewportBuilder::default()
        .with_app_id("minewise")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(size.min(egui::Vec2::splat(8_000.0)))
        .with_min_inner_size(P::SMALLEST);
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
        let mut app = start(platform(creation, waker), store, loaded);
        if !has_home {
            app.receive(Arrival::Fault(msg!("no-home")));
        }
        Ok(Box::new(NativeWindow {
            app,
            opened: Instant::now(),
            desktop,
            #[cfg(target_os = "macos")]
            finder,
            is_undrawn: false,
            closing: &mut closing,
        }))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| os::run("Minewise", options, create))) {
        Ok(outcome) => outcome.map_err(|error| explain(&error)).and(closing),
        Err(panic) if context.get().is_some() => {
            Err(msg!("launch-crashed", cause = panic_message(&*panic)))
        }
        Err(panic) => Err(explain(panic_message(&*panic))),
    }
}

fn platform(window: &CreationContext, waker: Waker) -> Platform {
    Platform {
        workers: Workers::threads(waker),
        effort: Effort::Deep,
        seeds: Seed(rand::random()).rng(),
        today: Box::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()),
        offset: |time| {
            let time = Timestamp::from_second(time.cast_signed()).unwrap_or_default();
            TimeZone::system().to_offset(time)
        },
        language: system_language(),
        has_system_fonts: true,
        browse: os::file_dialogs(window),
        home: std::env::home_dir(),
        clipboard_picture: Arc::new(clipboard_picture),
        can_watch: true,
        site: None,
        speaker: Some(speaker()),
    }
}

/// As the program that copied it gave it. Blocks until that program answers.
fn clipboard_picture() -> Result<Picture, PictureError> {
    let image = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
    let image = image.map_err(|_| PictureError::Broken)?;
    Picture::from_rgba(image.width, image.height, image.bytes.into_owned())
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
