//! Auto-solve's next step, which is shown before its screen plays it.

use eframe::egui::Ui;

use super::{Assistant, Question, Turn};
use crate::app::look::Type;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::assist::clicks::Aim;
use crate::coach::assist::plan::Plan;
use crate::coach::session::Now;
use crate::engine::board::Cell;
use crate::engine::tutor::Explanation;
use crate::store::{Pace, Settings};
use crate::text::msg;

#[derive(Default)]
pub struct AutoSolve {
    pub is_playing: bool,
    step: Option<NextStep>,
}

struct NextStep {
    plan: Task<Option<Plan>>,
    /// Of its explanation.
    page: usize,
    pace: Pace,
    aim: Aim,
    /// When it will be played.
    due: Option<Now>,
}

impl AutoSolve {
    /// Works out a step for the assistant's position, unless it has one, and times it.
    pub fn prepare(
        &mut self,
        assistant: &Assistant,
        first_click: Option<Cell>,
        focus: Cell,
        shared: &Shared,
    ) {
        let Settings { pace, aim, .. } = *shared.settings();
        let effort = shared.platform.effort;
        self.step.take_if(|step| step.pace != pace || step.aim != aim);
        let step = self.step.get_or_insert_with(|| {
            let plan = assistant.spawn(move |position, handle| match first_click {
                Some(start) => Some(Plan::opening(position, start)),
                None if aim == Aim::FewestClicks => {
                    Plan::for_clicks(position, effort, &handle.cancel)
                }
                None => Plan::next(position, focus, pace == Pace::Instant, effort, &handle.cancel),
            });
            NextStep { plan, page: 0, pace, aim, due: None }
        });
        step.plan.poll();
        step.due = match self.is_playing && step.plan.answer().is_some_and(Option::is_some) {
            true => step.due.or(Some(shared.now + pace.pause())),
            false => None,
        };
    }

    /// The step on show.
    fn plan(&self) -> Option<&Plan> {
        self.step.as_ref()?.plan.answer()?.as_ref()
    }

    /// Hands it over, to be played.
    pub fn take_plan(&mut self) -> Option<Plan> {
        self.plan()?;
        self.step.take()?.plan.take()?
    }

    /// No step is to be had, as in an impossible position.
    pub fn is_stuck(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.plan.answer().is_some_and(Option::is_none))
    }

    /// When it will play by itself.
    pub fn due(&self) -> Option<Now> {
        self.step.as_ref()?.due.filter(|_| self.is_playing)
    }

    /// The cell of the step, if that is a guess.
    pub fn guess(&self) -> Option<Cell> {
        Some(self.plan().filter(|plan| plan.risk.is_some())?.moves.last()?.cell())
    }

    /// The step is a guess, which only a press of its own may take.
    pub fn awaits_consent(&self, shared: &Shared) -> bool {
        !shared.settings().guess_without_asking && self.guess().is_some()
    }

    /// Stops at a guess that needs consent, and says whether the step is to be played now.
    pub fn is_due(&mut self, shared: &Shared) -> bool {
        self.is_playing &= !self.awaits_consent(shared);
        self.due().is_some_and(|due| due <= shared.now)
    }

    /// The open page of the step, and its index. While steps play by themselves, it is the last.
    pub fn page(&self) -> Option<(&Explanation, usize)> {
        let pages = &self.plan()?.pages;
        let page = if self.is_playing { pages.len() - 1 } else { self.step.as_ref()?.page };
        Some((&pages[page], page))
    }

    /// False if there is no such page to turn to.
    pub fn turn(&mut self, turn: Turn) -> bool {
        let Some((plan, (_, page))) = self.plan().zip(self.page()) else { return false };
        let turned = turn.applied(page, plan.pages.len());
        if let Some(step) = &mut self.step {
            step.page = turned;
        }
        turned != page
    }

    pub fn card<C: From<Question>>(&self, ui: &mut Ui, view: &mut View<C>, close: C) {
        let Some((plan, (shown, page))) = self.plan().zip(self.page()) else {
            return view.look.thinking(ui, self.step.as_ref().map(|step| &step.plan));
        };
        view.titled_card(ui, shown.title.clone(), Some(close), |view, ui| {
            if !self.is_playing {
                view.pager(ui, page, plan.pages.len());
            }
            view.sentences(ui, shown, None, Type::Body);
            if !self.is_playing && plan.risk.is_some() {
                view.look.write(ui, Type::Note, msg!("auto-consent"));
            } else if !self.is_playing {
                view.technique_link(ui, shown);
            }
        });
    }
}
