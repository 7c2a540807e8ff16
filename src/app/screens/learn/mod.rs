//! The course as a path, under the one next thing to do. Start at [`LearnScreen::body`].

mod path;

use eframe::egui::Ui;

use crate::app::board::BoardView;
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::layout::share_of_row;
use crate::app::look::tokens::space;
use crate::app::look::{Tone, Type};
use crate::app::request::{Place, Purpose, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::course::path::{Journey, Waypoint, Onward, Unit};
use crate::coach::course::practice::Practice;
use crate::engine::board::Position;
use crate::text::msg;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Go(Onward),
    ToggleUnit(Unit),
    ToggleWaypoint(Waypoint),
}

pub struct LearnScreen {
    /// For each unit.
    pictures: [Position; Unit::ALL.len()],
    /// The unit whose lessons show, at first the one that the player is in.
    unit: Option<Unit>,
    /// The step of it whose rule and buttons show.
    waypoint: Option<Waypoint>,
}

impl LearnScreen {
    pub fn new(shared: &Shared) -> Self {
        let next = shared.journey.next();
        let unit = Unit::ALL.into_iter().find(|unit| unit.waypoints().any(|it| Some(it) == next));
        Self { pictures: Unit::ALL.map(Unit::picture), unit, waypoint: None }
    }
}

fn onward(shared: &Shared) -> Onward {
    shared.journey.onward(&shared.progress, shared.today())
}

fn next_card(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let progress = &view.shared.progress;
    let onward = onward(view.shared);
    let done = view.shared.journey.count_done();
    let count = Journey::waypoints().count();
    let [kicker, title] = onward.describe(progress, view.shared.today());
    let is_new = onward == Onward::Waypoint(Waypoint::Lesson(Topic::Numbers)) && done == 0;
    let name = if is_new { msg!("course-start") } else { msg!("course-continue") };
    let can_practise = matches!(onward, Onward::Waypoint(_)) && *progress != Default::default();
    let about = match (progress.missed().len(), progress.due(view.shared.today()).len()) {
        (0, 0) => msg!("practise-weakest", topic = progress.weakest().title()),
        (0, count) => msg!("practise-due", count),
        (count, _) => msg!("practise-missed", count = count.min(Practice::MOST_MISSES)),
    };
    look.card(ui, Tone::Asking, |ui| {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            look.write_in(ui, Type::Kicker, look.palette.accent, kicker);
            look.write(ui, Type::Title, title);
        });
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 1 + usize::from(can_practise));
            let width = if look.is_narrow { width } else { 180.0 };
            view.command(
                ui,
                look.main_button(name).keys(Shortcut::Next).width(width),
                Command::Go(onward),
            );
            if can_practise {
                let practise = look.button(msg!("practise")).tip(about).width(width);
                view.request(ui, practise, Route::Practice(Purpose::Practice));
            }
        });
        if done > 0 {
            look.meter(ui, ui.available_width(), done as f32 / count as f32, msg!("progress"));
            look.write(ui, Type::Note, msg!("course-progress", done, count));
        }
    });
}

impl Screen for LearnScreen {
    type Command = Command;

    fn place(&self) -> Option<Place> {
        Some(Place::Learn)
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Command> {
        (press.shortcut()? == Shortcut::Next).then(|| Command::Go(onward(shared)))
    }

    fn apply(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Go(onward) => shared.go_onward(onward),
            Command::ToggleUnit(unit) => self.unit = (self.unit != Some(unit)).then_some(unit),
            Command::ToggleWaypoint(it) => {
                self.waypoint = (self.waypoint != Some(it)).then_some(it)
            }
        }
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Learn)
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Command>) {
        view.title(ui, msg!("learn"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Command>, _: &mut BoardView) {
        view.page(ui, 680.0, |view, ui| {
            next_card(ui, view);
            ui.add_space(space::S);
            for index in 0..Unit::ALL.len() {
                self.unit_card(ui, view, index);
            }
        });
    }
}
