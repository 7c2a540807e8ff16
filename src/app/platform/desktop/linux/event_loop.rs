//! Runs eframe with the middle button in disguise.
//!
//! On a middle click egui-winit reads the primary selection, on the window's thread, and waits for
//! as long as the program that owns it hangs. Here that click is a chord. So it passes through
//! egui-winit as the Forward button, for which the game has no use.

use std::sync::OnceLock;

use eframe::egui::{Event, PointerButton};
use eframe::{AppCreator, EframeWinitApplication, NativeOptions, UserEvent};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::x11::EventLoopExtX11;
use winit::window::WindowId;

/// Returns when the window closes.
pub fn run(title: &str, mut options: NativeOptions, create: AppCreator) -> Result<(), String> {
    let event_loop = EventLoop::with_user_event().build().map_err(|error| error.to_string())?;
    // On X11 the keys come through as keys, and `Shortcuts` gives them their meaning.
    options.clipboard_shortcuts = !event_loop.is_x11();
    if log::set_logger(&FIRST_ERROR).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let mut handler = Handler(eframe::create_native(title, options, create, &event_loop));
    event_loop.run_app(&mut handler).map_err(|error| error.to_string())?;
    FIRST_ERROR.0.get().cloned().map_or(Ok(()), Err)
}

pub(super) fn mask(button: MouseButton) -> Option<MouseButton> {
    match button {
        MouseButton::Middle => Some(MouseButton::Forward),
        MouseButton::Forward => None,
        other => Some(other),
    }
}

pub fn unmask(events: &mut [Event]) {
    for event in events {
        if let Event::PointerButton { button: button @ PointerButton::Extra2, .. } = event {
            *button = PointerButton::Middle;
        }
    }
}

struct Handler<'a>(EframeWinitApplication<'a>);

impl ApplicationHandler<UserEvent> for Handler<'_> {
    fn window_event(&mut self, active: &ActiveEventLoop, id: WindowId, mut event: WindowEvent) {
        if let WindowEvent::MouseInput { button, .. } = &mut event {
            let Some(masked) = mask(*button) else { return };
            *button = masked;
        }
        self.0.window_event(active, id, event);
    }

    fn new_events(&mut self, active: &ActiveEventLoop, cause: StartCause) {
        self.0.new_events(active, cause);
    }

    fn resumed(&mut self, active: &ActiveEventLoop) {
        self.0.resumed(active);
    }

    fn user_event(&mut self, active: &ActiveEventLoop, event: UserEvent) {
        self.0.user_event(active, event);
    }

    fn device_event(&mut self, active: &ActiveEventLoop, id: DeviceId, event: DeviceEvent) {
        self.0.device_event(active, id, event);
    }

    fn about_to_wait(&mut self, active: &ActiveEventLoop) {
        self.0.about_to_wait(active);
    }

    fn exiting(&mut self, active: &ActiveEventLoop) {
        self.0.exiting(active);
    }
}

/// Why eframe gave up. On an event loop that is not its own, it only logs that.
struct FirstError(OnceLock<String>);

static FIRST_ERROR: FirstError = FirstError(OnceLock::new());

impl log::Log for FirstError {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target() == "eframe::native::run"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            self.0.get_or_init(|| record.args().to_string());
        }
    }

    fn flush(&self) {}
}
