//! An exercise's words in the panel, and how it is going under the board.

use eframe::egui::{Label, Ui};

use super::{ExerciseCommand, ExerciseScreen};
use crate::app::look::{Keys, announce};
use crate::app::request::{Purpose, Request, Route};
use crate::app::view::View;
use crate::course::Topic;
use crate::course::practice::Subject;
use crate::text::msg;

impl ExerciseScreen {
    pub(super) fn panel(&self, ui: &mut Ui, view: &mut View<ExerciseCommand>) {
        let look = view.look;
        let (kicker, title) = match (&self.purpose, &self.subject) {
            (&Purpose::Lesson(topic), _) => {
                let number = 1 + Topic::all().take_while(|&other| other != topic).count();
                (msg!("lesson-place", number, count = Topic::all().count()), topic.title())
            }
            (&Purpose::Drill(topic), _) | (_, &Some(Subject::Drill(topic))) => {
                let skill = view.shared.progress.skill(topic);
                (msg!("drill-score", right = skill.right, wrong = skill.wrong), topic.title())
            }
            (_, Some(Subject::Missed(_))) => (msg!("missed-source"), msg!("missed-title")),
            (_, None) => return,
        };
        ui.label(look.weak(kicker).size(13.0));
        announce(&ui.heading(look.say(title)));
        ui.add_enabled_ui(self.can_assist(), |ui| self.assistant.questions(ui, view, false));
        self.assistant.answer(ui, view, true);
        if let Some(explanation) = self.feedback().filter(|_| !self.assistant.is_answering()) {
            let close = self.is_refusing().then_some(ExerciseCommand::Escape);
            view.explanation(ui, explanation, close, |_, _| {});
        }
        match (&self.purpose, &self.subject) {
            (Purpose::Lesson(topic), _) => {
                for paragraph in topic.paragraphs() {
                    ui.label(look.say(paragraph));
                }
            }
            (_, &Some(Subject::Drill(topic))) => {
                let lesson = Request::Go(Route::Exercise(Purpose::Lesson(topic)));
                view.request_on_click(look.button(ui, msg!("drill-read-lesson")), lesson);
            }
            _ => {}
        }
    }

    pub(super) fn status(&self, ui: &mut Ui, view: &mut View<ExerciseCommand>) {
        let (look, is_solved) = (view.look, self.is_solved());
        let text = match &self.exercise {
            None if self.search.is_some() => look.weak(msg!("exercise-finding")),
            None => look.plain(msg!("exercise-unusable")),
            _ if self.is_refusing() => {
                look.strong(msg!("exercise-refused"), 15.0).color(look.palette.danger)
            }
            _ if is_solved => look.strong(msg!("exercise-solved"), 17.0).color(look.palette.safe),
            Some(exercise) => look.plain(exercise.goal.instruction()),
        };
        let onward = |view: &mut View<_>, ui: &mut Ui| {
            let name = match self.purpose {
                _ if !is_solved => msg!("exercise-skip"),
                Purpose::Lesson(topic) if topic.next().is_none() => msg!("exercise-finish"),
                Purpose::Lesson(_) => msg!("exercise-next-lesson"),
                _ => msg!("exercise-another"),
            };
            let button = if is_solved {
                ui.add(look.primary(name.clone()))
            } else {
                look.button(ui, name.clone())
            };
            view.on_click(look.tip(button, name, Keys::Plain("N")), ExerciseCommand::Continue);
            if let Purpose::Lesson(topic) = self.purpose
                && is_solved
                && topic != Topic::Numbers
            {
                let drill = Request::Go(Route::Exercise(Purpose::Drill(topic)));
                view.request_on_click(look.button(ui, msg!("exercise-drill-this")), drill);
            }
        };
        view.sides(
            ui,
            ui.available_height(),
            |_, ui| announce(&ui.add(Label::new(text).wrap())),
            onward,
        );
    }
}
