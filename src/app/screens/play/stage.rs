//! Round the board: the counter, the face and the timer over it, and a quiet line under it.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::{Command, PlayScreen};
use crate::app::board::{BoardView, Scene};
use crate::app::keys::Shortcut;
use crate::app::layout::Stage;
use crate::app::look::icons::{self, Mood};
use crate::app::look::tokens::{TOUCH_TARGET, space};
use crate::app::look::{Icon, Type, one_line};
use crate::app::request::Request;
use crate::app::view::View;
use crate::coach::fair_play::GuessCount;
use crate::coach::session::{DailyTry, Ghost};
use crate::engine::board::BoardSpec;
use crate::engine::deal::Mode;
use crate::engine::game::{ClickCount, Status};
use crate::engine::measures::Measure;
use crate::text::msg;

impl Stage<Command> for PlayScreen {
    fn header(&self, ui: &mut Ui, view: &mut View<Command>, board: &BoardView) {
        let look = view.look;
        let session = &view.shared.games.current;
        let status = session.game().status();
        let gap = TOUCH_TARGET + if look.is_narrow { space::S } else { space::L };
        let scene = Scene::of(session.game());
        view.mine_counter(ui, view.readout_place(ui, Align2::RIGHT_CENTER, gap), &scene);
        face(ui, view, board.is_pressed());
        let place = view.readout_place(ui, Align2::LEFT_CENTER, gap);
        let time = session.time(view.shared.now);
        if status == Status::Playing {
            // The timer is its own pause button.
            let (icon, name) = match session.is_paused() {
                true => (Icon::Play, msg!("resume")),
                false => (Icon::Pause, msg!("pause")),
            };
            view.timer_with(ui, place, icon, time, false);
            let target = Rect::from_center_size(place.center(), vec2(place.width(), look.target()));
            let button = ui.interact(target, ui.scope_id().with("pause"), Sense::click());
            look.describe(&button, Role::Button, name.clone());
            look.focus_ring(ui, &button);
            view.on_click(
                look.tip(button, name, Some(Shortcut::Pause.into())),
                Command::TogglePause,
            );
        } else {
            view.timer(ui, place, time, status.is_over());
        }
    }

    fn takes_flags(&self, view: &View<Command>) -> bool {
        let session = &view.shared.games.current;
        match session.game().status() {
            Status::Playing => !session.is_paused(),
            // Or the first click would plant a flag, with no telling why.
            Status::Ready => view.shared.settings().buttons_swapped,
            Status::Won | Status::Lost => false,
        }
    }

    fn footer_height(&self, ui: &Ui, view: &View<Command>) -> f32 {
        let has_figures = view.shared.rival().is_some() || view.shared.settings().live_counter;
        let facts = if ui.ctx().content_rect().height() < 500.0 { 0.0 } else { 24.0 };
        facts + if has_figures { 48.0 } else { 0.0 }
    }

    fn footer(&self, ui: &mut Ui, view: &mut View<Command>) {
        let shared = view.shared;
        match shared.rival() {
            Some(ghost) => race(ui, view, ghost),
            None if shared.settings().live_counter && shared.games.current.is_running() => {
                live_counter(ui, view)
            }
            None => {}
        }
        facts(ui, view);
    }

    fn folded_height(&self, view: &View<Command>, width: f32) -> Option<f32> {
        is_folded(view).then(|| Self::result_line_height(view, width))
    }

    fn controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        self.assistant_controls(ui, view);
    }

    fn story(&self, ui: &mut Ui, view: &mut View<Command>) {
        let is_folded = is_folded(view);
        match view.shared.games.current.conclusion() {
            Some(end) if is_folded => self.result_line(ui, view, end),
            Some(end) => self.result_card(ui, view, end),
            None if self.held_move(ui, view) => {}
            None if is_folded => {
                let show = view.look.link(msg!("panel-show")).keys(Shortcut::Panel);
                if view.shared.games.current.game().status() == Status::Ready {
                    ui.vertical_centered(|ui| view.command(ui, show, Command::TogglePanel));
                }
            }
            None => self.help(ui, view),
        }
    }

    fn extras(&self, ui: &mut Ui, view: &mut View<Command>) {
        match view.shared.games.current.game().status() {
            Status::Ready if self.auto.is_none() && !self.assistant.is_open() => {
                self.welcome(ui, view)
            }
            Status::Playing => self.more_help(ui, view),
            _ => {}
        }
    }
}

fn is_folded(view: &View<Command>) -> bool {
    !view.look.is_narrow && !view.shared.settings().panel_open
}

fn face(ui: &mut Ui, view: &mut View<Command>, is_pressed: bool) {
    let look = view.look;
    let rect = Rect::from_center_size(ui.max_rect().center(), Vec2::splat(TOUCH_TARGET));
    let response = ui.interact(rect, ui.scope_id().with("face"), Sense::click());
    look.describe(&response, Role::Button, msg!("new-game"));
    let mood = match view.shared.games.current.game().status() {
        Status::Won => Mood::Cool,
        Status::Lost => Mood::Dead,
        Status::Ready | Status::Playing if is_pressed => Mood::Tense,
        Status::Ready | Status::Playing => Mood::Calm,
    };
    look.hover_ground(ui, &response);
    let inset = if response.is_pointer_button_down_on() { 5.0 } else { 3.0 };
    ui.painter().add(icons::face(rect.shrink(inset), mood));
    if look.tip(response, msg!("new-game"), Some(Shortcut::NewGame.into())).clicked() {
        view.requests.push(Request::NewGame);
    }
}

/// Whatever sets this game apart from a plain one on a preset.
fn facts(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let session = &view.shared.games.current;
    let origin = session.origin();
    let board = session.game().spec();
    let mode = match (origin.mode, origin.grade) {
        (_, Some(grade)) => Some(Mode::NoGuess(Some(grade)).title()),
        (Mode::Plain(_), None) => None,
        (mode, None) => Some(mode.title()),
    };
    let guesses = session.guess_count().filter(|_| session.game().status() == Status::Playing);
    let facts = match origin.daily {
        Some(DailyTry { date, is_first }) => {
            let date = date.to_string();
            let name = if is_first {
                msg!("daily-first-try", date)
            } else {
                msg!("daily-later-try", date)
            };
            [Some(name), mode, None, session.standing().caveat().filter(|_| session.is_assisted())]
        }
        None => [
            (!BoardSpec::LEVELS.contains(&board)).then(|| board.title()),
            mode,
            guesses.map(GuessCount::so_far),
            session.standing().caveat().map(|reason| msg!("no-record", reason)),
        ],
    };
    let facts: Vec<String> = facts.into_iter().flatten().map(|it| look.say(it.label())).collect();
    if !facts.is_empty() {
        let line = RichText::new(facts.join("  ·  ")).font(Type::Note.font()).weak();
        ui.vertical_centered(|ui| one_line(ui, line));
    }
}

fn race(ui: &mut Ui, view: &mut View<Command>, ghost: &Ghost) {
    const ROW: f32 = 20.0;
    let look = view.look;
    let session = &view.shared.games.current;
    let shares = ghost.standings(session.game(), session.time(view.shared.now));
    let time = session.time(view.shared.now);
    let lead =
        ghost.lead(session.game(), time).filter(|_| session.game().status() == Status::Playing);
    let seconds = format!("{:.1}", lead.unwrap_or_default().abs());
    let you = match lead {
        Some(0.05..) => msg!("ghost-you-ahead", seconds),
        Some(..=-0.05) => msg!("ghost-you-behind", seconds),
        _ => msg!("ghost-you"),
    };
    let names = [you, msg!("ghost", seconds = ghost.time.hundredths())];
    ui.spacing_mut().interact_size.y = ROW;
    ui.spacing_mut().item_spacing.y = 2.0;
    for (name, share) in names.into_iter().zip(shares) {
        ui.horizontal(|ui| {
            ui.add_sized(
                vec2(130.0, ROW),
                Label::new(look.text(Type::Note, name.clone())).truncate(),
            );
            look.meter(ui, ui.available_width(), share, name);
        });
    }
}

/// It has no 3BV, which would tell whether a number touches an opening that is still covered.
fn live_counter(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let session = &view.shared.games.current;
    let game = session.game();
    let seconds = session.time(view.shared.now).seconds();
    let clicks = ClickCount::of(game).made;
    let share = game.opened() as f64 / game.spec().safe_cells() as f64;
    let rate = clicks.total() as f64 / seconds;
    let rate = if seconds < 1.0 { "–".into() } else { format!("{rate:.1}") };
    let figures = [
        (Measure::Left.names(), clicks.left.to_string()),
        (Measure::Right.names(), clicks.right.to_string()),
        (Measure::Double.names(), clicks.double.to_string()),
        ([msg!("live-rate"), msg!("live-rate-tip")], rate),
        ([msg!("live-open"), msg!("live-open-tip")], format!("{:.0}%", (100.0 * share).floor())),
    ];
    ui.columns(figures.len(), |columns| {
        for (ui, (names, value)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| look.figure(ui, names, &value, Type::Heading));
        }
    });
}
