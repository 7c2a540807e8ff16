//! A key moment: first as a question, and then with what was played and what was right.

use eframe::egui::{Ui, vec2};

use super::{Command, ReviewScreen};
use crate::app::look::{Keys, announce};
use crate::app::platform::Task;
use crate::app::request::ReviewPage;
use crate::app::view::View;
use crate::coach::course::exercise::Exercise;
use crate::engine::board::Cell;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Asking,
    /// The player's own answer is on show, with its reason.
    Solved,
    /// The move of the game is.
    Told,
}

#[derive(Default)]
pub struct Quiz {
    /// The cell that was last tried, and the exercise as that left it.
    pub attempt: Option<(Cell, Task<Option<Box<Exercise>>>)>,
    pub stage: Stage,
}

impl ReviewScreen {
    /// The page after this one, on the way through the key moments.
    pub(super) fn next_moment(&self) -> ReviewPage {
        let is_ahead = |&&place: &&usize| self.quiz().is_none() || place > self.place;
        let next = self.report.moments().iter().find(is_ahead);
        next.map_or(ReviewPage::Summary, |&place| ReviewPage::Moment(place))
    }

    pub(super) fn quiz_panel(&self, ui: &mut Ui, view: &mut View<Command>, quiz: &Quiz) {
        let look = view.look;
        let moments = self.report.moments();
        let ordinal = 1 + moments.partition_point(|&place| place < self.place);
        let count = moments.len().max(ordinal);
        let kicker = msg!("moment-place", ordinal, count, number = self.place + 1);
        ui.label(look.weak(kicker).size(13.0));
        let wide = vec2(ui.available_width(), 34.0);
        let button = |ui: &mut Ui, view: &mut View<Command>, name: Message, command| {
            let button = look.primary_if(quiz.stage != Stage::Asking, name.clone());
            view.on_click(look.tip(ui.add_sized(wide, button), name, Keys::Plain("N")), command);
        };
        let task = quiz.attempt.as_ref().map(|(_, task)| task);
        let marking = |ui: &mut Ui| {
            if let Some(Exercise { answer, refusal, .. }) =
                task.and_then(|it| it.answer()?.as_deref())
                && let Some(feedback) = answer.as_ref().or(refusal.as_ref())
            {
                let colour = if answer.is_some() { look.palette.safe } else { look.palette.danger };
                announce(&ui.label(look.plain(feedback.verdict.clone()).color(colour)));
            }
            look.thinking(ui, task);
        };
        match (quiz.stage, self.next_moment()) {
            (Stage::Asking, _) => {
                announce(&ui.label(look.strong(msg!("moment-question"), 17.0)));
                ui.label(look.say(msg!("moment-how")));
                button(ui, view, msg!("ask-answer"), Command::Reveal);
                marking(ui);
            }
            (Stage::Solved, _) => {
                button(ui, view, msg!("moment-see-game"), Command::Reveal);
                marking(ui);
                self.assistant.answer(ui, view, false);
            }
            (Stage::Told, next) => {
                let is_last = next == ReviewPage::Summary;
                let name = if is_last { msg!("moment-finish") } else { msg!("moment-next") };
                button(ui, view, name, Command::Show(next));
                ui.label(look.weak(msg!("moment-in-the-game")).size(13.0));
                self.verdict_and_reason(ui, view);
            }
        }
    }
}
