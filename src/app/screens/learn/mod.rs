//! The course as a path, under the one next thing to do. Start at [`LearnScreen::body`].

mod aims;
mod path;

use eframe::egui::Ui;

use crate::app::board::BoardView;
use crate::app::keys::{KeyPress, Shortcut};
use crate::app::layout::share_of_row;
use crate::app::look::tokens::space;
use crate::app::look::{Tone, Type};
use crate::app::request::{Place, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::path::{Journey, Onward};
use crate::coach::course::progress::Evidence;
use crate::coach::course::unit::{Unit, Waypoint};
use crate::coach::practice::Purpose;
use crate::engine::board::Position;
use crate::text::msg;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Go(Onward),
    /// Asks again where to start.
    Ask,
    StartAt(Unit),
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
    is_asking: bool,
}

impl LearnScreen {
    pub fn new(shared: &Shared) -> Self {
        let is_asking = shared.journey.is_unplaced();
        let unit = shared.journey.next_unit().filter(|_| !is_asking);
        Self { pictures: Unit::ALL.map(Unit::picture), unit, waypoint: None, is_asking }
    }
}

fn onward(shared: &Shared) -> Onward {
    shared.journey.onward(&shared.profile.course, shared.today())
}

fn next_card(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let progress = &view.shared.profile.course;
    let onward = onward(view.shared);
    let done = view.shared.journey.count_done();
    let count = Journey::waypoints().count();
    let [kicker, title] = onward.describe(progress, view.shared.today());
    let is_new = matches!(onward, Onward::Waypoint(_)) && !view.shared.journey.has_begun();
    let name = if is_new { msg!("course-start") } else { msg!("course-continue") };
    let can_practise = matches!(onward, Onward::Waypoint(_)) && view.shared.journey.has_begun();
    let about = match progress.due(view.shared.today()).len() {
        0 => msg!("practise-weakest", topic = progress.weakest().title()),
        count => msg!("practise-due", count),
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
            Command::Ask => self.is_asking = true,
            Command::StartAt(unit) => {
                shared.learn([Evidence::StartAt(unit)]);
                *self = Self::new(shared);
            }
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
            if self.is_asking {
                aims::show(ui, view)
            } else {
                next_card(ui, view)
            }
            ui.add_space(space::S);
            for index in 0..Unit::ALL.len() {
                self.unit_card(ui, view, index);
            }
            if !self.is_asking {
                let ask = ui.add(view.look.link(msg!("aim-change")));
                if ask.clicked() {
                    ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
                }
                view.on_click(ask, Command::Ask);
            }
        });
    }
}
