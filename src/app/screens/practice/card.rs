//! Under the board: the teaching, the question or how it went, with its buttons beside it.

use eframe::egui::Ui;

use super::{Command, Phase, PracticeScreen, gallery};
use crate::app::assistant::Question;
use crate::app::keys::Shortcut;
use crate::app::layout::share_of_row;
use crate::app::look::tokens::space;
use crate::app::look::{Button, Tone, Type, announce};
use crate::app::request::Route;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::practice::{Moment, Problem, Purpose, Subject};
use crate::engine::tutor::Cells;
use crate::store::Aids;
use crate::text::msg;

const BUTTON_WIDTH: f32 = 200.0;

impl PracticeScreen {
    fn tone(&self) -> Tone {
        match self.phase {
            Phase::Asking if self.is_refusing() => Tone::Wrong,
            Phase::Asking if self.is_solved() => Tone::Right,
            _ => Tone::Plain,
        }
    }

    /// Returns the layout whose picture is being pointed at.
    pub(super) fn card(&self, ui: &mut Ui, view: &mut View<Command>) -> Option<Cells> {
        let look = view.look;
        let mut pointed = None;
        look.card(ui, self.tone(), |ui| {
            ui.horizontal_top(|ui| {
                let reserved = if look.is_narrow { 0.0 } else { BUTTON_WIDTH + space::XL };
                ui.spacing_mut().item_spacing.x = space::XL;
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.x = space::S;
                    ui.set_width(ui.available_width() - reserved);
                    self.words(ui, view);
                });
                if !look.is_narrow {
                    ui.vertical(|ui| self.buttons(ui, view));
                }
            });
            pointed =
                self.slides().get(self.slide).and_then(|slide| gallery::show(ui, look, slide));
        });
        pointed
    }

    fn words(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let Some(exercise) = self.exercise() else {
            return announce(&look.write(ui, Type::Lead, msg!("exercise-finding")));
        };
        let slide = self.slides().get(self.slide);
        let verdict = self.feedback().map(|feedback| feedback.verdict.clone());
        let heading = match self.tone() {
            Tone::Right => match &self.problem {
                _ if self.lesson().is_some() => Some(msg!("lesson-done")),
                Some(Problem {
                    subject: Subject::Puzzle(_) | Subject::Linked | Subject::Mistake(_),
                    topic: Some(topic),
                    ..
                }) => Some(msg!("puzzle-solved-by", topic = topic.title())),
                _ => verdict,
            },
            Tone::Wrong => verdict,
            _ if self.phase == Phase::Example => None,
            _ => Some(exercise.goal.instruction()),
        };
        if let Some(heading) = heading.or(self.is_solved().then(|| msg!("exercise-solved"))) {
            announce(&look.write_in(ui, Type::Heading, look.ink(self.tone()), heading));
        }
        if let Some(slide) = slide {
            look.write(ui, Type::Kicker, slide.explanation.title.clone());
            return view.sentences(ui, &slide.explanation, None, Type::Lead);
        }
        if self.assistant.is_open() {
            return self.assistant.answer_inside(ui, view, Type::Lead);
        }
        match self.topic() {
            Some(topic) if self.is_live() => self.reminder(ui, view, topic),
            _ if self.is_live() && !exercise.position().cuts().is_empty() => {
                look.write_in(ui, Type::Body, look.palette.weak, msg!("puzzle-is-cut"));
            }
            _ if self.is_solved() && !self.is_rush() => self.moral(ui, view),
            _ => {}
        }
    }

    /// A drill's rule, and the way to more.
    fn reminder(&self, ui: &mut Ui, view: &mut View<Command>, topic: Topic) {
        let look = view.look;
        look.write(ui, Type::Body, topic.rule());
        if !self.example().is_empty() {
            view.command(ui, look.link(msg!("lesson-see-example")), Command::ShowExample);
        } else if self.lesson().is_none() {
            let lesson = Route::Practice(Purpose::Lesson(topic));
            view.request(ui, look.link(msg!("drill-read-lesson")), lesson);
        }
    }

    /// What solved it, or what was played in the game.
    fn moral(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if let Some(Moment { verdict, .. }) = self.moment().cloned() {
            view.write_glossed(ui, Type::Body, msg!("moment-played", verdict));
        }
        let Some(Problem { subject, topic: Some(topic), .. }) = &self.problem else { return };
        look.write(ui, Type::Body, topic.rule());
        if let Subject::Drill(_) = subject {
            return;
        }
        let lesson = Route::Practice(Purpose::Lesson(*topic));
        ui.horizontal_wrapped(|ui| {
            view.request(ui, look.link(msg!("drill-read-lesson")), lesson);
            if let (Subject::Puzzle(rating), Purpose::Puzzles) = (subject, &self.round.purpose) {
                ui.label(look.text(Type::Note, msg!("puzzle-rated", rating = rating.to_string())));
            }
        });
    }

    /// In a column beside the words, or in a row at the foot of a narrow window.
    pub(super) fn buttons(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let mut buttons = self.ways_on(view);
        let width = if look.is_narrow { share_of_row(ui, buttons.len()) } else { BUTTON_WIDTH };
        if look.is_narrow {
            buttons.reverse();
        }
        for (button, command) in buttons {
            view.command(ui, button.width(width), command);
        }
    }

    /// The likeliest first.
    fn ways_on(&self, view: &View<Command>) -> Vec<(Button, Command)> {
        let look = view.look;
        let onward = |name| (look.main_button(name).keys(Shortcut::Next), Command::Continue);
        let has_later = self.slide + 1 < self.slides().len();
        let later = (
            look.button(msg!("slide-next")).keys(Shortcut::Later),
            Command::TurnTo(self.slide + 1),
        );
        let earlier =
            self.slide.checked_sub(1).filter(|_| !self.slides().is_empty()).map(|slide| {
                (look.link(msg!("slide-previous")).keys(Shortcut::Earlier), Command::TurnTo(slide))
            });
        let is_drill =
            self.problem.as_ref().is_some_and(|it| matches!(it.subject, Subject::Drill(_)));
        let cost = if is_drill { msg!("exercise-skip-tip") } else { msg!("puzzle-help-tip") };
        let is_scored = matches!(self.round.purpose, Purpose::Puzzles | Purpose::Rush)
            && !self.round.is_answered();
        let name = if is_scored { msg!("puzzle-skip") } else { msg!("exercise-skip") };
        let skip = look.link(name).tip(cost).keys(Shortcut::Next);
        let skip = self.lesson().is_none().then_some((skip, Command::Continue));
        let ways = match self.tone() {
            _ if self.search.is_some() => vec![],
            _ if self.phase == Phase::Example => {
                let name = if has_later { msg!("slide-next") } else { msg!("lesson-try") };
                vec![Some(onward(name)), earlier]
            }
            Tone::Right if self.is_rush() => vec![],
            Tone::Wrong if self.is_rush() => {
                let name = if self.round.is_over() {
                    msg!("course-continue")
                } else {
                    msg!("puzzle-next")
                };
                vec![Some(onward(name)), has_later.then_some(later), earlier]
            }
            _ if self.is_rush() => vec![skip],
            Tone::Right => {
                let has_drills = self.lesson().is_some_and(|topic| topic.has_drills());
                let name =
                    if has_drills { msg!("lesson-start-drill") } else { msg!("course-continue") };
                let has_reason = self.feedback().is_some_and(|it| !it.slides.is_empty());
                let reason = (look.link(msg!("show-why")), Command::ShowReason);
                let reason = (has_reason && !self.shows_reason).then_some(reason);
                vec![Some(onward(name)), has_later.then_some(later), reason.or(earlier)]
            }
            Tone::Wrong => {
                let again = look.button(msg!("exercise-try-again")).main_if(!has_later);
                let later = has_later.then(|| (later.0.main_if(true), later.1));
                vec![later, Some((again, Command::Escape)), earlier.or(skip)]
            }

            _ => {
                let hint = match is_scored {
                    true => look.button(msg!("puzzle-hint")).keys(Shortcut::Hint),
                    false => self.assistant.hint_button(look, Aids::default(), true),
                };
                let why = (self.assistant.why_button(look), Question::PickCell.into());
                vec![Some((hint, Question::Hint.into())), is_drill.then_some(why), skip]
            }
        };
        ways.into_iter().flatten().collect()
    }
}
