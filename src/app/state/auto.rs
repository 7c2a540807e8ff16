//! Auto-solve: each step is shown, and then played as ordinary moves.

use super::State;
use crate::app::command::Transport;
use crate::session::Now;
use crate::store::Pace;

#[derive(Default)]
pub struct AutoSolve {
    /// The next step is being shown.
    pub is_active: bool,
    pub is_playing: bool,
    /// When the step that is shown will be played.
    pub due: Option<Now>,
}

impl State {
    pub(super) fn drive_auto(&mut self, transport: Transport) {
        if self.is_paused() || self.table.dealing.is_some() {
            return;
        }
        let was_playing = std::mem::take(&mut self.auto.is_playing);
        self.auto.due = None;
        self.settings.panel_open = true;
        match transport {
            Transport::Step => self.play_step(),
            Transport::KeepStepping | Transport::TogglePlay
                if was_playing || self.awaits_consent() => {}
            Transport::KeepStepping => self.play_step(),
            Transport::TogglePlay => {
                self.play_step();
                self.auto.is_playing = true;
            }
            Transport::Back => {
                let played = self.table.session.steps_played();
                played.checked_sub(1).into_iter().for_each(|entry| self.go_to_entry(entry));
            }
            Transport::GoTo(entry) => self.go_to_entry(entry),
        }
        if self.can_assist() {
            self.assistant.close();
            self.auto.is_active = true;
        } else {
            self.stop_auto();
        }
    }

    fn go_to_entry(&mut self, entry: usize) {
        self.table.session.go_to_step(entry, self.now);
        self.after_seek();
    }

    pub(super) fn stop_auto(&mut self) {
        (self.auto.is_active, self.auto.is_playing, self.auto.due) = (false, false, None);
        self.assistant.plan = None;
    }

    pub(super) fn prepare_step(&mut self) {
        if self.auto.is_active && self.assistant.plan.is_none() && self.table.dealing.is_none() {
            let all_at_once = self.settings.pace == Pace::Instant;
            self.assistant.make_plan(
                self.first_click(),
                self.table.session.game().focus(),
                all_at_once,
            );
            self.auto.due = None;
        }
    }

    fn play_step(&mut self) {
        let Some(plan) = self.assistant.planned().cloned() else { return };
        self.assistant.plan = None;
        let played = self.table.session.play_step(
            crate::text::msg!("label", name = plan.summary()),
            &plan.moves,
            self.now,
        );
        self.follow(played);
    }

    /// The step on show is a guess, which only a press of its own may take.
    pub fn awaits_consent(&self) -> bool {
        !self.settings.guess_without_asking && self.assistant.plans_guess()
    }

    pub(super) fn tick_auto(&mut self) {
        if !self.auto.is_playing || self.assistant.planned().is_none() {
            return;
        }
        if self.awaits_consent() {
            (self.auto.is_playing, self.auto.due) = (false, None);
        } else if self.now >= *self.auto.due.get_or_insert(self.now + self.settings.pace.pause()) {
            self.auto.due = None;
            self.play_step();
        }
    }
}
