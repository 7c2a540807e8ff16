//! Presets, the mine counter, the face and the timer. Nothing here moves as digits change.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Align2, Button, Layout, Popup, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use super::{NARROW, View};
use crate::app::command::{Command, GameCommand, LearnCommand};
use crate::app::icons::{self, Icon, Mood};
use crate::app::state::Screen;
use crate::app::theme::bold;
use crate::app::widgets::{strong, tip};
use crate::board::PRESETS;
use crate::game::Status;

const FACE: f32 = 40.0;
const READOUT: Vec2 = vec2(100.0, 34.0);

impl View<'_> {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, is_pressed: bool) {
        let bar = ui.max_rect();
        let is_wide = bar.width() > NARROW + 80.0;
        let part = |layout| UiBuilder::new().max_rect(bar).layout(layout);
        let is_playing = matches!(self.state.screen, Screen::Play);
        ui.scope_builder(part(Layout::left_to_right(Align::Center)), |ui| match is_playing {
            true => self.presets(ui, is_wide),
            false => self.title(ui),
        });
        if is_playing {
            self.face(ui, Rect::from_center_size(bar.center(), Vec2::splat(FACE)), is_pressed);
        }
        self.readouts(ui, bar);
        ui.scope_builder(part(Layout::right_to_left(Align::Center)), |ui| {
            self.tools(ui, is_wide, is_playing)
        });
    }

    fn presets(&mut self, ui: &mut Ui, is_wide: bool) {
        let (state, palette) = (self.state, self.palette);
        let current = state.table.session.game().spec();
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        let main = if is_wide { &PRESETS[..3] } else { &[] };
        for &(_, spec) in main {
            let about = format!("{}×{} with {} mines", spec.width(), spec.height(), spec.mines());
            self.on_click(
                tip(
                    ui.add(Button::new(spec.title().to_string()).selected(spec == current)),
                    &about,
                    "",
                ),
                GameCommand::NewOn(spec),
            );
        }
        let more = if is_wide {
            let is_other = main.iter().all(|&(_, spec)| spec != current);
            palette.icon_button(ui, Icon::Down, "More boards", "", is_other.then_some(true))
        } else {
            let button = Button::new(current.title().to_string())
                .right_text("   ")
                .min_size(vec2(124.0, 0.0))
                .truncate();
            let button = ui.add_sized(vec2(124.0, 30.0), button);
            let arrow = Rect::from_center_size(
                button.rect.right_center() - vec2(14.0, 0.0),
                Vec2::splat(13.0),
            );
            ui.painter().add(Icon::Down.shape(arrow, palette.text));
            tip(button, "Choose a board", "")
        };
        Popup::menu(&more).show(|ui| self.board_menu(ui, main.len()));
        ui.add_space(6.0);
        self.with_settings(|settings| {
            tip(
                palette.switch(ui, &mut settings.no_guess, "No-guess"),
                "Deal only boards that logic alone can win",
                "",
            );
        });
    }

    fn title(&mut self, ui: &mut Ui) {
        let back = self.palette.icon_button(ui, Icon::Left, "Back", "Esc", None);
        let (title, command) = match self.state.screen {
            Screen::Learn(_) => ("Learn", LearnCommand::Course.into()),
            Screen::Course => ("Learn", Command::BackToGame),
            Screen::Records(..) => ("Records", Command::BackToGame),
            Screen::Review(_) => ("Review", Command::BackToGame),
            Screen::Study(_) | Screen::Play => ("Analyse a position", Command::BackToGame),
        };
        self.on_click(back, command);
        ui.label(strong(title, 17.0));
    }

    fn face(&mut self, ui: &mut Ui, rect: Rect, is_pressed: bool) {
        let response = ui.allocate_rect(rect, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "New game"));
        let mood = match self.state.table.session.game().status() {
            Status::Won => Mood::Cool,
            Status::Lost => Mood::Dead,
            Status::Ready | Status::Playing if is_pressed => Mood::Tense,
            Status::Ready | Status::Playing => Mood::Calm,
        };
        let visuals = ui.style().interact(&response);
        ui.painter().rect(
            rect,
            visuals.corner_radius,
            visuals.weak_bg_fill,
            visuals.bg_stroke,
            StrokeKind::Inside,
        );
        ui.painter().add(icons::face(
            rect.shrink(if response.is_pointer_button_down_on() { 6.5 } else { 5.0 }),
            mood,
        ));
        self.on_click(tip(response, "New game", "F2"), GameCommand::New);
    }

    fn readouts(&self, ui: &mut Ui, bar: Rect) {
        let state = self.state;
        let Some(position) = state.position() else { return };
        let flags_off = || position.spec().mines() as i32 - position.flags().count() as i32;
        let mines = state.game().map_or_else(flags_off, |game| game.mines_left());
        let time = match &state.screen {
            Screen::Play => Some(state.table.session.time(state.now)),
            Screen::Review(replay) => Some(replay.moment.time()),
            _ => None,
        };
        let shift = vec2((FACE + READOUT.x) / 2.0 + 8.0, 0.0);
        self.readout(
            ui,
            bar.center() - shift,
            Icon::Mine,
            "Mines left",
            mines.to_string().replace('-', "−"),
        );
        if let Some(time) = time {
            let is_exact =
                state.game().is_some_and(|game| game.status().is_over()) && time.0 < 1_000_000;
            let text = if is_exact {
                format!("{:.2}", (time.0 / 10) as f64 / 100.0)
            } else {
                (time.0 / 1000).to_string()
            };
            self.readout(ui, bar.center() + shift, Icon::Clock, "Seconds", text);
        }
    }

    fn readout(
        &self,
        ui: &mut Ui,
        centre: eframe::egui::Pos2,
        icon: Icon,
        name: &str,
        value: String,
    ) {
        let (palette, rect) = (self.palette, Rect::from_center_size(centre, READOUT));
        let response = ui.allocate_rect(rect, Sense::hover()).on_hover_text(name);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
        ui.painter().rect(
            rect,
            palette.rounding(),
            palette.backdrop,
            palette.outline(),
            StrokeKind::Inside,
        );
        let picture =
            Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(16.0));
        ui.painter().add(icon.two_tone(picture, palette.weak, palette.backdrop));
        ui.painter().text(
            rect.right_center() - vec2(9.0, 0.0),
            Align2::RIGHT_CENTER,
            value,
            bold(19.0),
            palette.text,
        );
    }

    /// From right to left.
    fn tools(&mut self, ui: &mut Ui, is_wide: bool, is_playing: bool) {
        let (state, palette) = (self.state, self.palette);
        ui.spacing_mut().item_spacing.x = 5.0;
        let menu = palette.icon_button(ui, Icon::Menu, "Menu", "", None);
        Popup::menu(&menu).show(|ui| self.main_menu(ui));
        if matches!(state.screen, Screen::Play | Screen::Study(_)) {
            self.with_settings(|settings| {
                let button = palette.icon_button(
                    ui,
                    Icon::Bulb,
                    "Assistant",
                    "B",
                    Some(settings.panel_open),
                );
                settings.panel_open ^= button.clicked();
            });
        }
        if matches!(state.screen, Screen::Play | Screen::Learn(_)) {
            let swap = palette.icon_button(
                ui,
                Icon::Flag,
                "Click to flag",
                "X",
                Some(state.buttons_swapped),
            );
            self.on_click(swap, Command::SwapButtons);
        }
        if is_playing {
            let (icon, name) =
                if state.is_paused() { (Icon::Play, "Resume") } else { (Icon::Pause, "Pause") };
            let can_pause = state.table.session.game().status() == Status::Playing;
            let pause =
                ui.add_enabled_ui(can_pause, |ui| palette.icon_button(ui, icon, name, "P", None));
            self.on_click(pause.inner, GameCommand::TogglePause);
            ui.add_space(4.0);
            if is_wide {
                self.button(
                    ui,
                    "Records",
                    ("Best times and past games", "R"),
                    Command::ShowRecords(None),
                );
            }
            self.button(ui, "Learn", ("Lessons and drills", "L"), LearnCommand::Course);
        }
    }
}
