//! Tries at a checkpoint of the course. It has settings of its own, which are never stored.

use super::Shared;
use crate::coach::course::unit::Checkpoint;
use crate::coach::session::{Session, Standing};
use crate::engine::deal::Mode;
use crate::engine::game::{Measures, Status};
use crate::store::Settings;

pub struct CheckpointRun {
    checkpoint: Checkpoint,
    /// The settings to go back to.
    pub own: Settings,
}

impl Shared {
    /// The checkpoint that a new game would be another try at.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoint_run.as_ref().map(|run| run.checkpoint)
    }

    pub(super) fn begin_checkpoint(&mut self, checkpoint: Checkpoint) {
        self.leave_checkpoint();
        self.enter_checkpoint(checkpoint);
        self.new_game_beside();
    }

    /// Takes up a try that the window was closed on, which the player's aids would otherwise void.
    pub(super) fn resume_checkpoint(&mut self) {
        let session = &self.games.current;
        if session.is_paused()
            && session.standing() == Standing::Fair
            && let Some(checkpoint) = Checkpoint::all().find(|&it| is_try_at(it, session))
            && settings_for(checkpoint, &self.settings) != self.settings
        {
            self.enter_checkpoint(checkpoint);
        }
    }

    /// The tries end with a win that counts, or when another game is taken up.
    pub fn follow_checkpoint(&mut self) {
        let session = &self.games.current;
        let is_passed = |checkpoint: Checkpoint| {
            session.game().status() == Status::Won
                && session.standing() == Standing::Fair
                && checkpoint.is_efficient_enough(Measures::of(session.game()))
        };
        if self.checkpoint().is_some_and(|it| is_passed(it) || !is_try_at(it, session)) {
            self.leave_checkpoint();
        }
    }

    /// As [`Self::configure`], where the player picks a board or a mode, and so ends the tries.
    pub fn choose_game(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.setup();
        self.leave_checkpoint();
        self.follow_setup(before);
        self.configure(change);
    }

    fn enter_checkpoint(&mut self, checkpoint: Checkpoint) {
        let settings = settings_for(checkpoint, &self.settings);
        let own = std::mem::replace(&mut self.settings, settings);
        self.checkpoint_run = Some(CheckpointRun { checkpoint, own });
    }

    fn leave_checkpoint(&mut self) {
        if let Some(run) = self.checkpoint_run.take() {
            self.settings = run.own;
        }
    }
}

fn is_try_at(checkpoint: Checkpoint, session: &Session) -> bool {
    checkpoint.deals(session.game().spec(), session.origin().mode)
}

fn settings_for(checkpoint: Checkpoint, own: &Settings) -> Settings {
    // With any aid on, or with flags that can win, the win would not count.
    let Settings { aids, guard, win_rule, bbbv, .. } = Settings::default();
    let mut settings =
        Settings { board: checkpoint.board, aids, guard, win_rule, bbbv, ..own.clone() };
    settings.set_mode(match checkpoint.grade {
        Some(grade) => Mode::NoGuess(Some(grade)),
        None => Mode::Plain(own.first_click),
    });
    settings
}
