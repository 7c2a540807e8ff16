//! The map of the course, under the one next thing to do.

mod map;

use eframe::egui::{Button, Key, Ui, vec2};

use crate::app::board::BoardView;
use crate::app::look::{Keys, one_line};
use crate::app::request::{Purpose, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::board::Position;
use crate::course::Topic;
use crate::course::path::{Checkpoint, Journey, Milestone, Onward, Unit};
use crate::course::practice::Practice;
use crate::deal::Mode;
use crate::text::{Value, msg};

#[derive(Clone, Debug)]
pub enum CourseCommand {
    Set(Purpose),
    Play(Checkpoint),
}

pub struct CourseScreen {
    /// For each unit.
    pictures: [Position; Unit::ALL.len()],
    journey: Journey,
    /// The edition of the history that the journey was read from.
    edition: usize,
}

impl CourseScreen {
    pub fn new(shared: &Shared) -> Self {
        Self {
            pictures: Unit::ALL.map(Unit::picture),
            journey: Journey::of(&shared.progress, shared.records()),
            edition: shared.history_edition,
        }
    }

    fn onward(&self, shared: &Shared) -> Onward {
        self.journey.onward(&shared.progress, shared.today())
    }

    fn next_card(&self, ui: &mut Ui, view: &mut View<CourseCommand>) {
        let (look, progress, onward) = (view.look, &view.shared.progress, self.onward(view.shared));
        let due = progress.due(view.shared.today());
        let (done, count) = (self.journey.count_done(), Journey::milestones().count());
        let (kicker, title) = match onward {
            Onward::Milestone(Milestone::Lesson(topic)) => {
                (msg!("course-next-lesson"), topic.title())
            }
            Onward::Milestone(Milestone::Game(game)) => (msg!("course-next-game"), game.title()),
            Onward::WarmUp => {
                let topics = Value::sequence(due.iter().take(3).map(|topic| topic.title()));
                (msg!("course-warm-up"), msg!("course-warm-up-topics", topics))
            }
            Onward::Practice => (msg!("course-complete"), msg!("course-keep-sharp")),
        };
        let describe = |_: &mut View<_>, ui: &mut Ui| {
            ui.vertical(|ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 17.0);
                one_line(ui, look.strong(kicker, 13.0).color(look.palette.accent));
                one_line(ui, look.strong(title, 21.0));
                ui.horizontal(|ui| {
                    look.meter(ui, 160.0, done as f32 / count as f32, msg!("progress"));
                    one_line(ui, look.weak(msg!("course-progress", done, count)).size(12.0));
                });
            });
        };
        let buttons = |view: &mut View<CourseCommand>, ui: &mut Ui| {
            let is_new =
                onward == Onward::Milestone(Milestone::Lesson(Topic::Numbers)) && done == 0;
            let name = if is_new { msg!("course-start") } else { msg!("course-continue") };
            let button = ui.add(look.primary(name.clone()).min_size(vec2(150.0, 46.0)));
            view.on_click(look.tip(button, name, Keys::Plain("N")), command_for(onward));
            let about = match (progress.missed().len(), due.len()) {
                (0, 0) => msg!("practise-weakest", topic = progress.weakest().title()),
                (0, count) => msg!("practise-due", count),
                (count, _) => msg!("practise-missed", count = count.min(Practice::MOST_MISSES)),
            };
            if matches!(onward, Onward::Milestone(_)) && *progress != Default::default() {
                let button =
                    ui.add(Button::new(look.say(msg!("practise"))).min_size(vec2(90.0, 46.0)));
                view.on_click(
                    look.tip(button, about, Keys::None),
                    CourseCommand::Set(Purpose::Practice),
                );
            }
        };
        let card =
            look.raised_card().stroke((2.0, look.palette.accent)).inner_margin(vec2(16.0, 12.0));
        card.show(ui, |ui| view.sides(ui, 70.0, describe, buttons));
    }
}

fn command_for(onward: Onward) -> CourseCommand {
    match onward {
        Onward::Milestone(Milestone::Lesson(topic)) => CourseCommand::Set(Purpose::Lesson(topic)),
        Onward::Milestone(Milestone::Game(checkpoint)) => CourseCommand::Play(checkpoint),
        Onward::WarmUp | Onward::Practice => CourseCommand::Set(Purpose::Practice),
    }
}

impl Screen for CourseScreen {
    type Command = CourseCommand;

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<CourseCommand> {
        (press.plain()? == Key::N).then(|| command_for(self.onward(shared)))
    }

    fn apply(&mut self, command: CourseCommand, shared: &mut Shared) {
        match command {
            CourseCommand::Set(purpose) => shared.go(Route::Exercise(purpose)),
            CourseCommand::Play(Checkpoint { board, grade }) => {
                // As settings, so that a new game after a loss is another try.
                shared.configure(|settings| {
                    let ordinary = Mode::Plain(settings.first_click);
                    settings.set_mode(if grade.is_some() {
                        Mode::NoGuess(grade)
                    } else {
                        ordinary
                    });
                    settings.board = board;
                    // With either of these on, the win would not count.
                    (settings.aids, settings.win_rule) = Default::default();
                });
                let game = shared.fresh_game();
                shared.begin_beside(game);
            }
        }
    }

    fn bookmark(&self) -> Option<Route> {
        Some(Route::Course)
    }

    fn update(&mut self, shared: &mut Shared) {
        if self.edition != shared.history_edition {
            *self = Self::new(shared);
        }
    }

    fn top_bar(&self, ui: &mut Ui, view: &mut View<CourseCommand>, _: &BoardView) {
        view.title(ui, msg!("learn"));
    }

    fn body(&self, ui: &mut Ui, view: &mut View<CourseCommand>, _: &mut BoardView) {
        view.page(ui, |view, ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            self.next_card(ui, view);
            for index in 0..Unit::ALL.len() {
                self.unit_card(ui, view, index);
            }
        });
    }
}
