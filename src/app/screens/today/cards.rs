//! A card for each thing that there is to do.

use eframe::egui::{Rect, Sense, Ui, Vec2};

use super::{Command, TodayScreen, calendar};
use crate::app::keys::Shortcut;
use crate::app::look::tokens::space;
use crate::app::look::{Button, Icon, Look, Tone, Type};
use crate::app::request::{FileRequest, Request};
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::practice::{Purpose, Round};
use crate::engine::deal::Daily;
use crate::text::{Message, Value, msg};

const DISC: f32 = 44.0;

/// Its icon gives way to a tick once it is done.
fn card(
    ui: &mut Ui,
    look: Look,
    (icon, is_done): (Icon, bool),
    [title, state]: [Message; 2],
    content: impl FnOnce(&mut Ui),
) {
    let palette = look.palette;
    look.card(ui, Tone::Plain, |ui| {
        ui.horizontal_top(|ui| {
            let (disc, _) = ui.allocate_exact_size(Vec2::splat(DISC), Sense::hover());
            let (icon, ground, ink) = match is_done {
                true => (Icon::Tick, palette.safe, palette.on_strong),
                false => (icon, palette.covered, palette.text),
            };
            ui.painter().circle_filled(disc.center(), DISC / 2.0, ground);
            ui.painter()
                .add(icon.shape(Rect::from_center_size(disc.center(), Vec2::splat(20.0)), ink));
            ui.add_space(space::XS);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                look.write(ui, Type::Heading, title);
                look.write_in(ui, Type::Body, palette.weak, state);
            });
        });
        ui.add_space(space::XS);
        content(ui);
    });
}

fn leading(look: Look, name: Message, is_next: bool) -> Button {
    let button = look.button(name).main_if(is_next).width(150.0);
    if is_next { button.keys(Shortcut::Next) } else { button }
}

impl TodayScreen {
    pub(super) fn board_card(&self, ui: &mut Ui, view: &mut View<Command>, is_next: bool) {
        let look = view.look;
        let shared = view.shared;
        let today = shared.day().date;
        let date = self.chosen.unwrap_or(today);
        let (board, grade) = Daily::terms(date);
        let first_try = shared.profile.days.boards.get(&date).copied();
        let (state, name) = match first_try {
            Some(None) if shared.is_daily_under_way(date) => {
                (msg!("daily-begun"), msg!("course-continue"))
            }
            Some(None) => (msg!("daily-given-up"), msg!("play-again")),
            Some(Some(result)) => (result.sentence(), msg!("play-again")),
            None => {
                let about = msg!("daily-about", grade = grade.name(), side = board.width());
                (about, msg!("daily-play"))
            }
        };
        let title = self.chosen.map_or(msg!("daily-board"), calendar::in_words);
        let is_done = first_try.flatten().is_some();
        card(ui, look, (Icon::Tiles, is_done), [title, state], |ui| {
            ui.horizontal_wrapped(|ui| {
                view.command(ui, leading(look, name, is_next), Command::Play(date));
                if let Some(result) = first_try.flatten() {
                    let copy = Request::File(FileRequest::CopyResult(date, result));
                    view.request(ui, look.button(msg!("daily-copy")), copy);
                }
                let fold = look.fold(ui, msg!("daily-earlier"), self.month.is_some());
                view.on_click(fold, Command::Browse(self.month.is_none().then_some(date)));
            });
            if let Some(month) = self.month {
                calendar::show(ui, view, month, date);
            }
        });
    }
}

pub fn puzzles(ui: &mut Ui, view: &mut View<Command>, is_next: bool) {
    let look = view.look;
    let profile = &view.shared.profile;
    let done = profile.rating.marks_on(view.shared.day().date).count();
    let count = Round::PUZZLES_A_DAY;
    let state = match profile.rating.sentence(None) {
        Some(rating) if done >= count => rating,
        Some(rating) => msg!("today-puzzles-state", done, count, rating),
        None => msg!("today-puzzles-about"),
    };
    let name = if done >= count { msg!("puzzles-more") } else { msg!("today-solve") };
    card(ui, look, (Icon::Bulb, done >= count), [msg!("today-puzzles"), state], |ui| {
        ui.horizontal_wrapped(|ui| {
            view.command(ui, leading(look, name, is_next), Command::Practise(Purpose::Puzzles));
            view.command(
                ui,
                look.button(msg!("rush")).icon(Icon::Clock),
                Command::Practise(Purpose::Rush),
            );
            let about = match profile.best_rush {
                0 => msg!("rush-about"),
                best => msg!("rush-best", best),
            };
            if look.is_narrow {
                ui.end_row();
            }
            ui.label(look.text(Type::Note, about));
        });
    });
}

/// It is left out until the player has something to practise.
pub fn practice(ui: &mut Ui, view: &mut View<Command>, is_next: bool) {
    let look = view.look;
    let shared = view.shared;
    let profile = &shared.profile;
    let today = shared.day().date;
    let mistakes = profile.mistakes.due(today).count();
    let purpose = super::due_practice(shared);
    let state = match purpose {
        Some(Purpose::Practice) => {
            let due = profile.course.due(shared.today()).into_iter().take(3);
            msg!("today-topics-due", topics = Value::sequence(due.map(Topic::title)))
        }
        Some(_) => msg!("today-mistakes-due", count = mistakes),
        None if profile.days.practised == Some(today) => msg!("today-practised"),
        None if profile.mistakes.count() > 0 => {
            msg!("mistakes-left", count = profile.mistakes.count())
        }
        None => return,
    };
    card(ui, look, (Icon::Target, purpose.is_none()), [msg!("today-practice"), state], |ui| {
        let has_own_button = mistakes > 0 && !matches!(purpose, Some(Purpose::Mistakes));
        if purpose.is_none() && !has_own_button {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            if let Some(purpose) = purpose {
                view.command(
                    ui,
                    leading(look, purpose.title(), is_next),
                    Command::Practise(purpose),
                );
            }
            if has_own_button {
                view.command(
                    ui,
                    look.button(msg!("my-mistakes")),
                    Command::Practise(Purpose::Mistakes),
                );
            }
        });
    });
}
