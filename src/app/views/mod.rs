//! Everything around the board. A view draws the state and notes what the player asked for.

mod assistant;
mod auto;
mod course;
mod dialogs;
mod explanation;
mod help;
mod lesson;
mod menus;
mod records;
mod review;
mod settings;
mod strip;
mod study;
mod top_bar;

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Response, ScrollArea, Ui};

use super::board::{BoardView, Scene};
use super::command::Command;
use super::state::{Screen, State};
use super::theme::Palette;
use super::widgets::tip;
use crate::store::Settings;

/// Below this width the top bar and the panel take their compact forms.
const NARROW: f32 = 1060.0;

/// What has been typed into dialogs and not yet confirmed.
#[derive(Default)]
pub struct Forms {
    custom: Option<[String; 3]>,
    path: String,
}

pub struct View<'a> {
    pub state: &'a State,
    pub palette: &'static Palette,
    pub commands: Vec<Command>,
    /// The highlight whose phrase is being pointed at.
    pub lit: Option<usize>,
}

impl View<'_> {
    pub fn show(&mut self, ui: &mut Ui, board: &mut BoardView, forms: &mut Forms) {
        let (state, palette) = (self.state, self.palette);
        let bar = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(12, 0));
        Panel::top("top bar")
            .exact_size(54.0)
            .frame(bar)
            .show(ui, |ui| self.top_bar(ui, board.is_pressed()));

        let has_panel = match state.screen {
            Screen::Play | Screen::Study(_) => state.settings.panel_open,
            Screen::Learn(_) | Screen::Review(_) => true,
            Screen::Course | Screen::Records(..) => false,
        };
        if has_panel {
            let width = (0.27 * ui.available_width()).clamp(300.0, 380.0).round();
            let panel = Panel::right("panel")
                .resizable(false)
                .exact_size(width)
                .frame(Frame::new().fill(palette.panel));
            panel.show(ui, |ui| self.panel(ui));
        }

        let backdrop = Frame::new().fill(palette.backdrop);
        let scene = Scene::of(state, self.lit);
        if scene.is_some() || !state.notices.is_empty() {
            // Always there, so that the board does not move when it has something to say.
            let strip = Panel::bottom("strip")
                .resizable(false)
                .exact_size(strip::HEIGHT)
                .show_separator_line(false);
            strip
                .frame(backdrop.inner_margin(Margin { left: 10, right: 10, top: 0, bottom: 10 }))
                .show(ui, |ui| self.strip(ui));
        }
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| match (&scene, &state.screen) {
            (Some(scene), _) => board.show(ui, scene, palette, &mut self.commands),
            (None, screen) => {
                board.hide();
                match screen {
                    Screen::Records(league, summary) => self.records(ui, *league, summary),
                    Screen::Course => self.course(ui),
                    _ => _ = ui.centered_and_justified(|ui| ui.label("Finding a position…")),
                }
            }
        });
        self.dialog(ui.ctx(), forms);
    }

    fn panel(&mut self, ui: &mut Ui) {
        let state = self.state;
        if matches!(state.screen, Screen::Play) {
            let frame = Frame::new().inner_margin(Margin::symmetric(14, 12));
            let height = if state.auto.is_active { 124.0 } else { 54.0 };
            Panel::bottom("auto-solve")
                .resizable(false)
                .exact_size(height)
                .frame(frame)
                .show(ui, |ui| self.auto_controls(ui));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(14).show(ui, |ui| match &state.screen {
                Screen::Learn(learn) => self.lesson(ui, learn),
                Screen::Review(replay) => self.review_panel(ui, replay),
                _ => self.assistant(ui),
            });
        });
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    fn on_click(&mut self, response: Response, command: impl Into<Command>) {
        if response.clicked() {
            self.send(command);
        }
    }

    /// A plain button whose tooltip says more, and names its key.
    fn button(
        &mut self,
        ui: &mut Ui,
        name: &str,
        (more, key): (&str, &str),
        command: impl Into<Command>,
    ) {
        self.on_click(tip(ui.button(name), more, key), command);
    }

    /// Lets controls edit a copy of the settings, and asks for it if they did.
    fn with_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.state.settings.clone();
        edit(&mut settings);
        if settings != self.state.settings {
            self.send(Command::Configure(Box::new(settings)));
        }
    }
}

/// A column of readable width in the middle of a page that scrolls.
fn page(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    const WIDEST: f32 = 980.0;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let width = (ui.available_width() - 40.0).min(WIDEST);
        ui.add_space(16.0);
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - width) / 2.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                content(ui);
            });
        });
        ui.add_space(16.0);
    });
}
