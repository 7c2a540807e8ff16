//! Auto-solve: each step is shown, and then played as ordinary moves.

use super::{PlayScreen, can_assist, unfold_panel};
use crate::app::assistant::Turn;
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::assist::clicks::Aim;
use crate::coach::assist::plan::Plan;
use crate::coach::session::Now;
use crate::engine::tutor::Explanation;
use crate::store::{Pace, Settings};

#[derive(Default)]
pub struct AutoSolve {
    pub is_playing: bool,
    pub step: Option<NextStep>,
}

pub struct NextStep {
    pub plan: Task<Option<Plan>>,
    /// Of its explanation.
    page: usize,
    pace: Pace,
    aim: Aim,
    /// When it will be played.
    due: Option<Now>,
}

impl PlayScreen {
    pub(super) fn next_step(&self) -> Option<&NextStep> {
        self.auto.as_ref()?.step.as_ref()
    }

    /// When auto-solve will play by itself.
    pub(super) fn step_due(&self) -> Option<Now> {
        self.next_step()?.due.filter(|_| self.is_auto_playing())
    }
    /// The step on show.
    pub(super) fn plan(&self) -> Option<&Plan> {
        self.next_step()?.plan.answer()?.as_ref()
    }

    pub(super) fn is_step_a_guess(&self) -> bool {
        self.plan().is_some_and(|plan| plan.risk.is_some())
    }

    /// The open page of that step, and its index. While steps play by themselves, it is the last.
    pub(super) fn plan_page(&self) -> Option<(&Explanation, usize)> {
        let pages = &self.plan()?.pages;
        let step = self.next_step()?;
        let page = if self.is_auto_playing() { pages.len() - 1 } else { step.page };
        Some((&pages[page], page))
    }

    /// False if there is no such page to turn to.
    pub(super) fn turn_plan(&mut self, turn: Turn) -> bool {
        let Some((plan, (_, page))) = self.plan().zip(self.plan_page()) else { return false };
        let turned = turn.applied(page, plan.pages.len());
        if let Some(step) = self.auto.as_mut().and_then(|auto| auto.step.as_mut()) {
            step.page = turned;
        }
        turned != page
    }

    pub(super) fn is_auto_playing(&self) -> bool {
        self.auto.as_ref().is_some_and(|auto| auto.is_playing)
    }

    /// The step on show is a guess, which only a press of its own may take.
    pub(super) fn awaits_consent(&self, shared: &Shared) -> bool {
        !shared.settings().guess_without_asking && self.is_step_a_guess()
    }

    pub(super) fn drive(&mut self, transport: Transport, shared: &mut Shared) {
        if shared.games.current.is_paused() || self.held.is_some() || shared.checkpoint().is_some()
        {
            return;
        }
        unfold_panel(shared);
        let must_stop = self.is_auto_playing() || self.awaits_consent(shared);
        let session = &mut shared.games.current;
        let steps_played = session.steps_played();
        let mut go_to = |step| {
            session.go_to_step(step, shared.now);
            self.auto = None;
        };
        match transport {
            Transport::GoTo(step) => go_to(step),
            Transport::Back if steps_played > 0 => go_to(steps_played - 1),
            Transport::Step if self.turn_plan(Turn::On) => {}
            Transport::Step => self.play_step(shared),
            Transport::KeepStepping | Transport::TogglePlay if !must_stop => self.play_step(shared),
            _ => {}
        }
        if can_assist(shared) {
            self.assistant.close();
            let auto = self.auto.get_or_insert_default();
            auto.is_playing = matches!(transport, Transport::TogglePlay) && !must_stop;
        }
    }

    pub(super) fn prepare_step(&mut self, shared: &Shared) {
        let Some(auto) = self.auto.as_mut().filter(|_| self.held.is_none()) else { return };
        let Settings { pace, aim, .. } = *shared.settings();
        let session = &shared.games.current;
        let effort = shared.platform.effort;
        auto.step.take_if(|step| step.pace != pace || step.aim != aim);
        let step = auto.step.get_or_insert_with(|| {
            let first_click = session.safe_first_click();
            let focus = session.game().focus();
            let plan = self.assistant.spawn(move |position, handle| match first_click {
                Some(start) => Some(Plan::opening(position, start)),
                None if aim == Aim::FewestClicks => {
                    Plan::for_clicks(position, effort, &handle.cancel)
                }
                None => Plan::next(position, focus, pace == Pace::Instant, effort, &handle.cancel),
            });
            NextStep { plan, page: 0, pace, aim, due: None }
        });
        step.plan.poll();
        step.due = match auto.is_playing && step.plan.answer().is_some_and(Option::is_some) {
            true => step.due.or(Some(shared.now + pace.pause())),
            false => None,
        };
    }

    /// Plays the step on show if it is due. True if it did.
    pub(super) fn advance_auto(&mut self, shared: &mut Shared) -> bool {
        let must_stop = self.awaits_consent(shared);
        let Some(auto) = &mut self.auto else { return false };
        auto.is_playing &= !must_stop;
        let is_due = self.step_due().is_some_and(|due| due <= shared.now);
        if is_due {
            self.play_step(shared);
        }
        is_due
    }

    fn play_step(&mut self, shared: &mut Shared) {
        let Some(plan) = self.plan() else { return };
        let session = &mut shared.games.current;
        let is_guess = plan.risk.is_some();
        let played = session.play_step(plan.summary(), &plan.moves, is_guess, shared.now);
        if let Some(auto) = &mut self.auto {
            auto.step = None;
        }
        self.is_ended_by_step = session.game().status().is_over();
        self.follow_up(played, shared.now, shared);
    }
}
