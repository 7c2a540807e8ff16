//! The map of the course, under the one next thing to do. Start at [`LearnScreen::body`].

mod map;

use eframe::egui::{Button, Key, Ui, vec2};

use crate::app::board::BoardView;
use crate::app::look::{Keys, one_line, set_row_height};
use crate::app::request::{Purpose, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::course::path::{Journey, Milestone, Onward, Unit};
use crate::coach::course::practice::Practice;
use crate::engine::board::Position;
use crate::text::msg;

pub struct LearnScreen {
    /// For each unit.
    pictures: [Position; Unit::ALL.len()],
}

impl LearnScreen {
    pub fn new() -> Self {
        Self { pictures: Unit::ALL.map(Unit::picture) }
    }

    fn next_card(&self, ui: &mut Ui, view: &mut View<Onward>) {
        let look = view.look;
        let progress = &view.shared.progress;
        let onward = onward(view.shared);
        let due = progress.due(view.shared.today());
        let done = view.shared.journey.count_done();
        let count = Journey::milestones().count();
        let [kicker, title] = onward.describe(progress, view.shared.today());
        let describe = |_: &mut View<_>, ui: &mut Ui| {
            ui.vertical(|ui| {
                set_row_height(ui, 17.0, 3.0);
                one_line(ui, look.accented(kicker, 13.0));
                one_line(ui, look.strong(title, 21.0));
                ui.horizontal(|ui| {
                    look.meter(ui, 160.0, done as f32 / count as f32, msg!("progress"));
                    one_line(ui, look.weak(msg!("course-progress", done, count)).size(12.0));
                });
            });
        };
        let buttons = |view: &mut View<Onward>, ui: &mut Ui| {
            let is_new =
                onward == Onward::Milestone(Milestone::Lesson(Topic::Numbers)) && done == 0;
            let name = if is_new { msg!("course-start") } else { msg!("course-continue") };
            let button = ui.add(look.primary(name.clone()).min_size(vec2(150.0, 46.0)));
            view.on_click(look.tip(button, name, Keys::Plain("N")), onward);
            let about = match (progress.missed().len(), due.len()) {
                (0, 0) => msg!("practise-weakest", topic = progress.weakest().title()),
                (0, count) => msg!("practise-due", count),
                (count, _) => msg!("practise-missed", count = count.min(Practice::MOST_MISSES)),
            };
            if matches!(onward, Onward::Milestone(_)) && *progress != Default::default() {
                let button =
                    ui.add(Button::new(look.say(msg!("practise"))).min_size(vec2(90.0, 46.0)));
                let button = look.tip(button, about, Keys::None);
                view.go_on_click(button, Route::Practice(Purpose::Practice));
            }
        };
        let card =
            look.raised_card().stroke((2.0, look.palette.accent)).inner_margin(vec2(16.0, 12.0));
        card.show(ui, |ui| view.sides(ui, 70.0, describe, buttons));
    }
}

fn onward(shared: &Shared) -> Onward {
    shared.journey.onward(&shared.progress, shared.today())
}

impl Screen for LearnScreen {
    type Command = Onward;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Onward> {
        (press.plain()? == Key::N).then(|| onward(shared))
    }

    fn apply(&mut self, onward: Onward, shared: &mut Shared) {
        shared.go_onward(onward);
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Learn)
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<Onward>, _: &BoardView) {
        view.title(ui, msg!("learn"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Onward>, _: &mut BoardView) {
        view.page(ui, |view, ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            self.next_card(ui, view);
            for index in 0..Unit::ALL.len() {
                self.unit_card(ui, view, index);
            }
        });
    }
}
