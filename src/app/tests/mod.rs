//! The whole app, driven without a window through egui_kittest. Start at [`Window`].

mod analyse;
mod assistant;
mod comforts;
mod course;
mod fair_play;
mod following;
mod gallery;
mod guessing;
mod layout;
mod monkey;
mod playing;
mod proofs;
mod recordings;
mod review;
mod screens;
mod sharing;
mod shell;
mod speed;
mod states;
mod today;
mod variations;
mod words;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, UiBuilder, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::board::Scene;
use super::platform::{Arrival, Platform, Program, Work, Workers};
use super::request::{Dialog, Export, FileRequest, Request, Route, SettingsPage, Shareable};
use super::shared::Shared;
use super::shell::App;
use super::{Launch, LaunchFile};
use crate::coach::course::Topic;
use crate::coach::practice::Purpose;
use crate::coach::session::Session;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::deal::{Mode, Seed, Strictness};
use crate::engine::game::{Game, Status};
use crate::engine::tutor::{Grade, Technique};
use crate::files::formats::Document;
use crate::store::{Details, Disk, Folders, Loaded, Pace, Settings, Store, Theme};
use crate::text::{Language, Message};

const LEFT: PointerButton = PointerButton::Primary;
const RIGHT: PointerButton = PointerButton::Secondary;
const NEEDLESS: &str = ".*...*.";

/// Work that has been started, and runs only when a test says so.
#[derive(Clone, Default)]
struct Backlog(Arc<Mutex<VecDeque<Work>>>);

impl Backlog {
    fn platform(&self, seed: Seed) -> Platform {
        let queue = Arc::clone(&self.0);
        let workers = Workers::run_by(move |work| queue.lock().unwrap().push_back(work));
        Platform { workers, ..Platform::fixed(seed) }
    }

    fn len(&self) -> usize {
        self.0.lock().unwrap().len()
    }

    fn run(&self, index: usize) {
        let work = self.0.lock().unwrap().remove(index).unwrap();
        work();
    }

    fn window(&self, launch: Launch) -> Window {
        Window::with(self.platform(Seed(0)), launch)
    }

    fn finish(&self, window: &mut Window) {
        while self.len() > 0 {
            self.run(0);
            window.settle();
        }
    }
}

/// A game on mines drawn as for [`Layout::drawn`].
fn board(picture: &str) -> Launch {
    let document = Document::Board { layout: Layout::drawn(picture), start: None };
    Launch { file: Some(LaunchFile::Read(document)), ..Launch::default() }
}

/// The app, and the folder of its data if it stores any.
struct Window(Harness<'static, App>, Option<TempDir>);

impl Window {
    fn launched(launch: Launch) -> Self {
        Self::with(Platform::fixed(Seed(0)), launch)
    }

    fn with(platform: Platform, launch: Launch) -> Self {
        Self::showing(App::new(platform, None, Loaded::default(), launch))
    }

    /// With a folder for its data, and the history read.
    fn stored(launch: Launch) -> Self {
        Self::stored_with(Platform::fixed(Seed(0)), tempfile::tempdir().unwrap(), launch)
    }

    fn stored_with(platform: Platform, folder: TempDir, launch: Launch) -> Self {
        let folders = Folders { config: folder.path().into(), data: folder.path().into() };
        let (store, loaded) = Store::open(&Disk, &folders, || {});
        let mut window = Self::showing(App::new(platform, Some(store), loaded, launch));
        window.1 = Some(folder);
        window.wait_until(|window| window.shared().history.is_some());
        window
    }

    /// Closes, and opens again on the same data.
    fn restart(&mut self, launch: Launch) {
        self.0.state_mut().close().unwrap();
        *self = Self::stored_with(Platform::fixed(Seed(0)), self.1.take().unwrap(), launch);
    }

    fn file(&self, name: &str) -> PathBuf {
        self.1.as_ref().unwrap().path().join(name)
    }

    fn showing(app: App) -> Self {
        let harness = Harness::builder().with_size(vec2(1200.0, 720.0)).with_step_dt(0.05);
        let harness =
            harness.with_context_setup(|ctx| ctx.add_plugin(gallery::Textures::default()));
        let show = |ui: &mut eframe::egui::Ui, app: &mut App| {
            // Without the harness's margin.
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.ctx().content_rect()));
            app.show(ui, Duration::from_secs_f64(ui.input(|input| input.time)));
        };
        let mut window = Self(harness.build_ui_state(show, app), None);
        window.settle();
        window
    }

    /// For the store, which has a thread of its own.
    fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        for _ in 0..1_000 {
            if is_ready(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
            self.0.step();
        }
        panic!("it never came");
    }

    fn on(picture: &str) -> Self {
        Self::launched(board(picture))
    }

    /// After a click on this cell of the top row.
    fn started(picture: &str, x: u8) -> Self {
        let mut window = Self::on(picture);
        window.click(x, 0);
        window
    }

    fn practising(purpose: Purpose) -> Self {
        let mut window = Self::launched(Launch::default());
        window.request(Request::Go(Route::Practice(purpose)));
        window
    }

    fn pasted(text: &str) -> Self {
        let mut window = Self::launched(Launch::default());
        window.send([Event::Paste(text.into())]);
        window.0.run_steps(10);
        window
    }

    fn settle(&mut self) {
        self.0.run_steps(3);
    }

    fn wait(&mut self, seconds: f64) {
        self.0.input_mut().time = Some(self.0.ctx.time() + seconds);
        self.0.step();
        self.0.input_mut().time = None;
        self.0.run_steps(if seconds < 1.0 { 0 } else { 8 });
    }

    /// How soon it has asked to be drawn again.
    fn next_frame(&self) -> Duration {
        self.0.output().viewport_output.values().next().unwrap().repaint_delay
    }

    fn shared(&self) -> &Shared {
        &self.0.state().shared
    }

    fn session(&self) -> &Session {
        &self.shared().games.current
    }

    fn scene(&self) -> Option<Scene<'_>> {
        self.0.state().screen.scene(self.shared())
    }

    fn game(&self) -> &Game {
        self.scene().unwrap().game.unwrap()
    }

    /// The position's rows, split by spaces.
    fn rows(&self) -> String {
        self.scene().unwrap().position.to_string().lines().skip(1).collect::<Vec<_>>().join(" ")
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

    /// After a pause, so that it is no part of a fast start.
    fn look_and_click(&mut self, x: u8, y: u8) {
        self.0.run_steps(6);
        self.click(x, y);
    }

    /// On [`NEEDLESS`]: a forced guess, and then a fatal one while the fourth cell is safe.
    fn lose_needlessly(&mut self) {
        for x in [0, 2, 5] {
            self.look_and_click(x, 0);
        }
    }

    fn press(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.settle();
    }

    /// The last of that name, as in a dialog.
    fn press_last(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    /// Opens every fold.
    fn unfold(&mut self) {
        let all = Details {
            guesses: true,
            steps: true,
            result: true,
            review: true,
            progress: true,
            career: true,
        };
        self.configure(|settings| settings.details = all);
    }

    fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    fn open_settings(&mut self, page: SettingsPage) {
        self.request(Request::Open(Dialog::Settings(page)));
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn assert_shows(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.shows(text), "{text} is not among {:?}", words::all_text(self));
        }
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.0.state_mut().shared.configure(change);
        self.settle();
    }

    fn open_file(&mut self, path: PathBuf) {
        self.0.state_mut().receive(Arrival::Files(vec![path]));
        self.settle();
    }

    fn request(&mut self, request: Request) {
        self.0.state_mut().request(request);
        self.settle();
    }

    /// Opens every safe cell.
    fn win(&mut self) {
        let layout = self.game().layout().unwrap().clone();
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            if self.game().is_covered(cell) {
                self.click(cell.x, cell.y);
            }
        }
    }
}

fn on_board(spec: &str) -> Launch {
    Launch { board: Some(spec.parse().unwrap()), ..Launch::default() }
}

fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

fn button(button: PointerButton, pos: Pos2, pressed: bool, modifiers: Modifiers) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers }
}

fn left_click(pos: Pos2) -> [Event; 3] {
    [Event::PointerMoved(pos), down(LEFT, pos), up(LEFT, pos)]
}

fn down(which: PointerButton, pos: Pos2) -> Event {
    button(which, pos, true, Modifiers::NONE)
}

fn up(which: PointerButton, pos: Pos2) -> Event {
    button(which, pos, false, Modifiers::NONE)
}
