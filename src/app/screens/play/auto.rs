//! Auto-solve: each step is shown, and then played as ordinary moves.

use super::{PlayScreen, can_assist, unfold_panel};
use crate::app::assistant::{AutoSolve, Turn};
use crate::app::layout::Transport;
use crate::app::shared::Shared;

impl PlayScreen {
    /// False if there is no such page to turn to.
    pub(super) fn turn_plan(&mut self, turn: Turn) -> bool {
        self.auto.as_mut().is_some_and(|auto| auto.turn(turn))
    }

    pub(super) fn is_auto_playing(&self) -> bool {
        self.auto.as_ref().is_some_and(|auto| auto.is_playing)
    }

    pub(super) fn awaits_consent(&self, shared: &Shared) -> bool {
        self.auto.as_ref().is_some_and(|auto| auto.awaits_consent(shared))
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
        let session = &shared.games.current;
        auto.prepare(&self.assistant, session.safe_first_click(), session.game().focus(), shared);
    }

    /// Plays the step on show if it is due. True if it did.
    pub(super) fn advance_auto(&mut self, shared: &mut Shared) -> bool {
        let is_due = self.auto.as_mut().is_some_and(|auto| auto.is_due(shared));
        if is_due {
            self.play_step(shared);
        }
        is_due
    }

    fn play_step(&mut self, shared: &mut Shared) {
        let Some(plan) = self.auto.as_mut().and_then(AutoSolve::take_plan) else { return };
        let session = &mut shared.games.current;
        let is_guess = plan.risk.is_some();
        let played = session.play_step(plan.summary(), &plan.moves, is_guess, shared.now);
        self.is_ended_by_step = session.game().status().is_over();
        self.follow_up(played, shared.now, shared);
    }
}
