//! Under the board: what to do or how it went, and the way on.

use eframe::egui::{Label, RichText, Ui, vec2};

use super::{Command, Phase, PracticeScreen};
use crate::app::look::{Keys, Look, announce};
use crate::app::request::Route;
use crate::app::view::View;
use crate::text::{Message, msg};

impl PracticeScreen {
    pub(super) fn strip(&self, ui: &mut Ui, view: &mut View<Command>) {
        let status = Label::new(self.status(view.look)).wrap();
        let status = |_: &mut View<_>, ui: &mut Ui| announce(&ui.add(status));
        view.sides(ui, ui.available_height(), status, |view, ui| self.buttons(ui, view));
    }

    fn status(&self, look: Look) -> RichText {
        let verdict = self.feedback().map(|feedback| feedback.verdict.clone());
        match (&self.exercise, verdict) {
            (None, _) if self.search.is_some() => look.weak(msg!("exercise-finding")),
            (None, _) => look.plain(msg!("exercise-unusable")),
            _ if self.phase == Phase::Example => look.strong(msg!("lesson-example"), 15.0),
            (_, Some(verdict)) if self.is_refusing() => {
                look.strong(verdict, 15.0).color(look.palette.danger)
            }
            (_, verdict) if self.is_solved() => {
                let done = self.lesson().map(|_| msg!("lesson-done"));
                let words = done.or(verdict).unwrap_or(msg!("exercise-solved"));
                look.strong(words, 17.0).color(look.palette.safe)
            }
            (Some(exercise), _) => look.strong(exercise.goal.instruction(), 15.0),
        }
    }

    fn buttons(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        match self.lesson() {
            _ if self.search.is_some() => {}
            _ if self.phase == Phase::Example => {
                let is_last = self.slide + 1 == self.example.len();
                onward(ui, view, if is_last { msg!("lesson-try") } else { msg!("slide-next") });
                self.previous_slide(ui, view);
            }
            Some(topic) if self.is_solved() && topic.has_drills() => {
                onward(ui, view, msg!("lesson-start-drill"));
                let later = look.button(ui, msg!("lesson-drill-later"));
                view.go_on_click(later, Route::Learn);
            }
            _ if self.is_solved() => onward(ui, view, msg!("course-continue")),
            Some(_) => {}
            None => {
                let tip = msg!("exercise-skip-tip");
                let skip = look.tipped_button(ui, msg!("exercise-skip"), tip, Keys::Plain("N"));
                view.on_click(skip, Command::Continue);
            }
        }
    }
}

fn onward(ui: &mut Ui, view: &mut View<Command>, name: Message) {
    let button = ui.add(view.look.primary(name.clone()).min_size(vec2(120.0, 40.0)));
    view.on_click(view.look.tip(button, name, Keys::Plain("N")), Command::Continue);
}
