//! The whole app, driven without a window through egui_kittest.

mod assistant;
mod monkey;
mod playing;
mod screens;

use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{App, Launch, State};
use crate::board::{Cell, Layout};
use crate::formats::Document;
use crate::game::{Game, Status};

const LEFT: PointerButton = PointerButton::Primary;
const RIGHT: PointerButton = PointerButton::Secondary;
/// Long enough that slow work is always seen to finish.
const PATIENCE: Duration = Duration::from_secs(60);

struct Window(Harness<'static, App>);

impl Window {
    fn launched(launch: Launch) -> Self {
        Self::showing(App::detached(launch))
    }

    fn showing(mut app: App) -> Self {
        app.patience = PATIENCE;
        let harness = Harness::builder().with_size(vec2(1200.0, 720.0)).with_step_dt(0.05);
        let mut window = Self(harness.build_ui_state(|ui, app: &mut App| app.show(ui), app));
        window.settle();
        window
    }

    /// On mines drawn as for [`Layout::drawn`].
    fn on(picture: &str) -> Self {
        let document = Document::Board { layout: Layout::drawn(picture), start: None };
        Self::launched(Launch { document: Some(document), ..Launch::default() })
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    fn state(&self) -> &State {
        &self.0.state().state
    }

    fn game(&self) -> &Game {
        self.state().game().unwrap()
    }

    /// The position's rows, split by spaces.
    fn rows(&self) -> String {
        self.state().position().unwrap().to_string().lines().skip(1).collect::<Vec<_>>().join(" ")
    }

    fn point(&self, x: u8, y: u8) -> Pos2 {
        self.0.state().board.cell_rect(Cell::new(x, y)).unwrap().center()
    }

    /// All of them arrive in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.settle();
    }

    fn click_with(&mut self, button: PointerButton, x: u8, y: u8) {
        let point = self.point(x, y);
        self.send([Event::PointerMoved(point), down(button, point), up(button, point)]);
    }

    fn click(&mut self, x: u8, y: u8) {
        self.click_with(LEFT, x, y);
    }

    fn press(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.settle();
    }

    fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn configure(&mut self, change: impl FnOnce(&mut crate::store::Settings)) {
        let mut settings = self.state().settings.clone();
        change(&mut settings);
        self.0.state_mut().state.apply(super::Command::Configure(Box::new(settings)));
        self.settle();
    }
}

fn button(button: PointerButton, pos: Pos2, pressed: bool, modifiers: Modifiers) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers }
}

fn down(which: PointerButton, pos: Pos2) -> Event {
    button(which, pos, true, Modifiers::NONE)
}

fn up(which: PointerButton, pos: Pos2) -> Event {
    button(which, pos, false, Modifiers::NONE)
}
