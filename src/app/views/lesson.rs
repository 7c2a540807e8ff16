//! A lesson or a drill: its words in the panel, and how it is going under the board.

use eframe::egui::{Label, Ui};

use super::View;
use crate::app::command::{Command, LearnCommand};
use crate::app::state::{Learn, Purpose};
use crate::app::widgets::{announce, strong, tip, weak};
use crate::course::Topic;

impl View<'_> {
    pub(super) fn lesson(&mut self, ui: &mut Ui, learn: &Learn) {
        let feedback = learn.exercise.as_ref().and_then(|exercise| {
            exercise
                .refusal
                .as_ref()
                .map(|refusal| &refusal.explanation)
                .or(exercise.answer.as_ref())
        });
        let (kicker, title, paragraphs) = match &learn.purpose {
            Purpose::Lesson(topic) => {
                let number = 1 + Topic::all().take_while(|other| other != topic).count();
                (
                    format!("Lesson {number} of {}", Topic::all().count()),
                    topic.title().to_string(),
                    topic.paragraphs(),
                )
            }
            Purpose::Drill(topic) | Purpose::Practice(topic) => {
                let skill = self.state.progress.skill(*topic);
                (
                    format!("Drill: {} right, {} wrong", skill.right, skill.wrong),
                    topic.title().to_string(),
                    Vec::new(),
                )
            }
            Purpose::Missed(_) => {
                ("From one of your games".into(), "A safe cell was here".into(), Vec::new())
            }
        };
        ui.label(weak(kicker).size(13.0));
        announce(&ui.heading(title));
        self.questions(ui);
        match feedback {
            _ if self.state.assistant.inquiry.is_some() => self.inquiry(ui, true),
            Some(explanation) => {
                let is_refusal =
                    learn.exercise.as_ref().is_some_and(|exercise| exercise.refusal.is_some());
                self.explanation(ui, explanation, is_refusal.then_some(Command::Escape), |_, _| {});
            }
            None => {}
        }
        paragraphs.iter().for_each(|paragraph| _ = ui.label(paragraph.to_string()));
        if let Purpose::Drill(topic) | Purpose::Practice(topic) = learn.purpose {
            self.on_click(ui.button("Read the lesson"), LearnCommand::Lesson(topic));
        }
    }

    pub(super) fn exercise_status(&mut self, ui: &mut Ui, learn: &Learn) {
        let Some(exercise) = &learn.exercise else { return };
        let palette = self.palette;
        let is_solved = exercise.is_solved();
        let text = match &exercise.refusal {
            Some(_) => {
                strong("Not that one. The board shows why. Try again.", 15.0).color(palette.danger)
            }
            None if is_solved => strong("Solved!", 17.0).color(palette.safe),
            None => exercise.goal.instruction().to_string().into(),
        };
        let onward = |view: &mut Self, ui: &mut Ui| {
            let name = match learn.purpose {
                _ if !is_solved => "Skip",
                Purpose::Lesson(topic) if topic.next().is_none() => "Finish",
                Purpose::Lesson(_) => "Next lesson",
                _ => "Another",
            };
            let button = if is_solved { ui.add(palette.primary(name)) } else { ui.button(name) };
            view.on_click(tip(button, name, "N"), LearnCommand::Continue);
            if let Purpose::Lesson(topic) = learn.purpose
                && is_solved
                && topic != Topic::Numbers
            {
                view.on_click(ui.button("Drill this"), LearnCommand::Drill(topic));
            }
        };
        self.sides(
            ui,
            ui.available_height(),
            |_, ui| announce(&ui.add(Label::new(text).wrap())),
            onward,
        );
    }
}
