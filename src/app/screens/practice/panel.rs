//! Beside the board: what this is, how far it has come, and the words for what is on show.

use eframe::egui::{Button, Color32, Rect, Sense, Ui, vec2};

use super::{Command, Phase, PracticeScreen, gallery};
use crate::app::look::{Icon, Keys, Look, announce};
use crate::app::request::{Purpose, Route};
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::course::path::Unit;
use crate::coach::course::practice::Subject;
use crate::coach::course::round::Round;
use crate::engine::tutor::Cells;
use crate::text::{Message, msg};

impl PracticeScreen {
    /// Returns the layout whose picture is being pointed at.
    pub(super) fn panel(&self, ui: &mut Ui, view: &mut View<Command>) -> Option<Cells> {
        let look = view.look;
        let topic = match (&self.purpose, self.subject()) {
            (&(Purpose::Lesson(topic) | Purpose::Drill(topic) | Purpose::Timed(topic)), _) => {
                Some(topic)
            }
            (_, Some(&Subject::Drill(topic))) => Some(topic),
            _ => None,
        };
        self.steps(ui, look);
        ui.label(look.weak(self.kicker()).size(13.0));
        let title = topic.map(Topic::title).or(self.subject().map(|_| msg!("missed-title")))?;
        announce(&ui.heading(look.say(title)));
        if let Some(slide) = self.slides().get(self.slide) {
            let is_feedback = self.phase == Phase::Asking;
            let close = (is_feedback && self.is_refusing()).then_some(Command::Escape);
            view.explanation(ui, &slide.explanation, None, close, |view, ui| {
                if is_feedback {
                    self.pager(ui, view);
                }
            });
            return gallery::show(ui, look, slide);
        }
        if self.is_live() {
            self.assistant.questions(ui, view, false);
            self.assistant.answer(ui, view, true);
        }
        let topic = topic?;
        ui.visuals_mut().hyperlink_color = look.palette.accent;
        ui.label(look.say(topic.rule()));
        if !self.example.is_empty() {
            let button = ui.link(look.say(msg!("lesson-see-example")));
            view.on_click(button, Command::ShowExample);
        } else if self.lesson().is_none() {
            let lesson = Route::Practice(Purpose::Lesson(topic));
            view.go_on_click(ui.link(look.say(msg!("drill-read-lesson"))), lesson);
        }
        None
    }

    fn kicker(&self) -> Message {
        let place = |topic| {
            Unit::ALL.into_iter().find_map(|unit| {
                let topics = unit.topics();
                let number = 1 + topics.iter().position(|&own| own == topic)?;
                Some(msg!("lesson-place", unit = unit.title(), number, count = topics.len()))
            })
        };
        let number = self.round.place() + 1;
        let in_round = msg!("round-place", number, count = Round::LENGTH, goal = Round::GOAL);
        self.lesson().and_then(place).unwrap_or(in_round)
    }

    /// A bar with a part for each slide and exercise of a lesson, or each position of a round.
    pub(super) fn steps(&self, ui: &mut Ui, look: Look) {
        const GAP: f32 = 4.0;
        let palette = look.palette;
        let (count, place) = match (self.lesson(), self.phase) {
            (None, _) => (Round::LENGTH, self.round.place()),
            (Some(_), Phase::Example) => (self.example.len() + 1, self.slide),
            (Some(_), _) => (self.example.len() + 1, self.example.len()),
        };
        let colour = |step: usize| -> Color32 {
            match self.round.marks().get(step).filter(|_| self.lesson().is_none()) {
                Some(true) => palette.safe,
                Some(false) => palette.danger,
                None if self.lesson().is_some() && self.is_solved() => palette.safe,
                None if step <= place => palette.accent,
                None => palette.control,
            }
        };
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        let pitch = (bar.width() + GAP) / count as f32;
        for step in 0..count {
            let corner = bar.min + vec2(pitch * step as f32, 0.0);
            let part = Rect::from_min_size(corner, vec2(pitch - GAP, bar.height()));
            ui.painter().rect_filled(part, 4, colour(step));
        }
    }

    fn pager(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let count = self.slides().len();
        if count < 2 {
            return;
        }
        let place = look.weak(msg!("slide-place", number = self.slide + 1, count));
        let turn = |view: &mut View<_>, ui: &mut Ui| {
            let next =
                ui.add_enabled(self.slide + 1 < count, Button::new(look.say(msg!("slide-next"))));
            view.on_click(next, Command::TurnTo(self.slide + 1));
            self.previous_slide(ui, view);
        };
        view.sides(ui, 30.0, |_, ui| _ = ui.label(place), turn);
    }

    pub(super) fn previous_slide(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Some(previous) = self.slide.checked_sub(1) {
            let button = view.look.icon_button(ui, Icon::Left, msg!("slide-previous"), Keys::None);
            view.on_click(button, Command::TurnTo(previous));
        }
    }
}
