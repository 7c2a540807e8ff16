//! A few minutes a day: its board, three puzzles, and what is due. Start at [`TodayScreen::body`].

mod calendar;
mod cards;

use std::time::Duration;

use eframe::egui::{Sense, Ui, Vec2};
use jiff::civil::Date;

use crate::app::board::BoardView;
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, one_line};
use crate::app::request::{Place, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::practice::{Purpose, Round};
use crate::coach::session::Now;
use crate::text::msg;

#[derive(Clone, Debug)]
pub enum Command {
    Play(Date),
    Practise(Purpose),
    /// Opens the calendar on the month of this date, or with none closes it.
    Browse(Option<Date>),
    Choose(Date),
}

/// What there is to do, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Board,
    Puzzles,
    Practice,
}

#[derive(Default)]
pub struct TodayScreen {
    /// The earlier day whose board is on offer.
    chosen: Option<Date>,
    /// A day of the month that the calendar shows.
    month: Option<Date>,
    midnight: Option<Now>,
}

/// What is due today, unless a round of it has been played. Nobody is nagged twice.
fn due_practice(shared: &Shared) -> Option<Purpose> {
    let profile = &shared.profile;
    let today = shared.day().date;
    match profile.days.practised {
        Some(date) if date == today => None,
        _ if profile.course.wants_warm_up(shared.today()) => Some(Purpose::Practice),
        _ => profile.mistakes.due(today).next().map(|_| Purpose::Mistakes),
    }
}

fn next_task(shared: &Shared) -> Option<Task> {
    let today = shared.day().date;
    let profile = &shared.profile;
    let first_try = profile.days.boards.get(&today);
    if first_try.is_none() || (first_try == Some(&None) && shared.is_daily_under_way(today)) {
        Some(Task::Board)
    } else if profile.rating.marks_on(today).count() < Round::PUZZLES_A_DAY {
        Some(Task::Puzzles)
    } else {
        due_practice(shared).map(|_| Task::Practice)
    }
}

fn heading(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let shared = view.shared;
    let day = shared.day();
    let days = &shared.profile.days;
    let count = days.streak(day);
    let is_kept = days.has_come_on(day.date);
    let date = |_: &mut View<Command>, ui: &mut Ui| {
        let kind = if look.is_narrow { Type::Heading } else { Type::Title };
        one_line(ui, look.text(kind, calendar::in_words(day.date)));
    };
    view.sides(ui, date, |_, ui| {
        if count > 0 {
            let ink = if is_kept { look.palette.gold } else { look.palette.weak };
            let streak = ui.label(look.text(Type::Strong, msg!("streak", count)).color(ink));
            look.tip(streak, msg!("streak-tip", best = days.best_streak), None);
            let (place, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
            ui.painter().add(Icon::Flame.shape(place, ink));
        }
    });
    let remark = match next_task(shared) {
        None => msg!("today-done"),
        Some(_) if is_kept => msg!("today-begun"),
        Some(_) if count > 0 => msg!("today-keep-streak"),
        Some(_) => msg!("today-about"),
    };
    look.write_in(ui, Type::Body, look.palette.weak, remark);
    ui.add_space(space::XS);
}

impl Screen for TodayScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        Some(Place::Today)
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        match next_task(shared).filter(|_| press.shortcut() == Some(Shortcut::Next))? {
            Task::Board => Some(Command::Play(shared.day().date)),
            Task::Puzzles => Some(Command::Practise(Purpose::Puzzles)),
            Task::Practice => due_practice(shared).map(Command::Practise),
        }
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Play(date) => shared.play_daily(date),
            Command::Practise(purpose) => shared.go(Route::Practice(purpose)),
            Command::Browse(month) => {
                self.month = month;
                self.chosen = month.and(self.chosen);
            }
            Command::Choose(date) => self.chosen = Some(date).filter(|&it| it != shared.day().date),
        }
    }

    fn update(&mut self, shared: &mut Shared) {
        let left = shared.day().seconds_left(shared.today());
        self.midnight = Some(shared.now + Duration::from_secs(left));
    }

    fn next_wake(&self) -> Option<Now> {
        self.midnight
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Today)
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        view.title(ui, msg!("today"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, _: &mut BoardView) {
        view.page(ui, 620.0, |view, ui| {
            heading(ui, view);
            // An earlier day's board is then what the player is after.
            let next = self.chosen.map_or(next_task(view.shared), |_| Some(Task::Board));
            self.board_card(ui, view, next == Some(Task::Board));
            cards::puzzles(ui, view, next == Some(Task::Puzzles));
            cards::practice(ui, view, next == Some(Task::Practice));
        });
    }
}
