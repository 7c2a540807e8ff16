//! A key moment: first as a question, and then with what was played and what was right.

use eframe::egui::Ui;

use super::{Command, ReviewScreen};
use crate::app::keys::Shortcut;
use crate::app::look::{Tone, Type, announce};
use crate::app::platform::Task;
use crate::app::request::ReviewPage;
use crate::app::view::View;
use crate::coach::course::exercise::Exercise;
use crate::engine::board::Cell;
use crate::engine::game::{Game, Mark, Move};
use crate::text::msg;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Asking,
    /// The player's own answer is on show.
    Solved,
    /// The move of the game is.
    Told,
}

#[derive(Default)]
pub struct Quiz {
    /// The cell that was last tried, and the exercise as that left it.
    pub attempt: Option<(Cell, Task<Option<Box<Exercise>>>)>,
    pub stage: Stage,
    pub is_judged: bool,
    /// The game after a right answer that was proved safe.
    pub opened: Option<Box<Game>>,
}

impl Quiz {
    pub fn tried(&self) -> Option<Cell> {
        self.attempt.as_ref().map(|(cell, _)| *cell)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.attempt.as_ref()?.1.answer()?.as_deref()
    }

    /// Whether the answer was right, once and as soon as that is known.
    pub fn take_verdict(&mut self, moment: &Game) -> Option<bool> {
        let (cell, task) = self.attempt.as_mut().filter(|_| !self.is_judged)?;
        task.poll();
        let exercise = task.answer()?.as_ref()?;
        self.is_judged = true;
        if exercise.is_solved() {
            self.stage = Stage::Solved;
        }
        if !exercise.game().is_covered(*cell) {
            let mut game = moment.clone();
            for play in [Move::Mark(*cell, Mark::Clear), Move::Open(*cell)] {
                game.play(play, game.time());
            }
            self.opened = Some(Box::new(game));
        }
        Some(exercise.is_solved())
    }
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
        look.write(ui, Type::Kicker, kicker);
        let onward = |name| look.main_button(name).keys(Shortcut::Next).wide();
        let feedback = quiz.exercise().and_then(|it| it.answer.as_ref().or(it.refusal.as_ref()));
        let tone = match quiz.stage {
            Stage::Asking if feedback.is_some() => Tone::Wrong,
            Stage::Asking => Tone::Asking,
            Stage::Solved => Tone::Right,
            Stage::Told => {
                let next = self.next_moment();
                let is_last = next == ReviewPage::Summary;
                let name = if is_last { msg!("moment-finish") } else { msg!("moment-next") };
                view.command(ui, onward(name), Command::Show(next));
                look.write(ui, Type::Kicker, msg!("moment-in-the-game"));
                return self.verdict_and_reason(ui, view);
            }
        };
        look.card(ui, tone, |ui| {
            if let Some(feedback) = feedback {
                announce(&look.write_in(
                    ui,
                    Type::Strong,
                    look.ink(tone),
                    feedback.verdict.clone(),
                ));
            } else {
                announce(&look.write(ui, Type::Heading, msg!("moment-question")));
                look.write(ui, Type::Body, msg!("moment-how"));
                look.thinking(ui, quiz.attempt.as_ref().map(|(_, task)| task));
            }
            if quiz.stage == Stage::Asking {
                return view.command(
                    ui,
                    onward(msg!("ask-answer")).main_if(false),
                    Command::Reveal,
                );
            }
            view.command(ui, onward(msg!("moment-see-game")), Command::Reveal);
            if !self.assistant.is_answering() {
                view.command(ui, look.link(msg!("show-why")), Command::ExplainAnswer);
            }
        });
        self.assistant.answer(ui, view, true);
    }
}
