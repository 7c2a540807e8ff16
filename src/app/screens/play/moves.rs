//! The player's moves, in order. One that needs the solver is held, and later ones wait behind it.

use std::time::Duration;

use super::{PlayDialog, PlayScreen, can_assist};
use crate::app::assistant::Depth;
use crate::app::platform::Task;
use crate::app::platform::sound::Sound;
use crate::app::shared::Shared;
use crate::assist::guard;
use crate::deal::Undealable;
use crate::game::{Effect, Mark, Move, Status};
use crate::session::{DealtBoard, Now, Played};

/// A played position is analysed in microseconds. If one takes longer than this, the guard asks.
const GUARD_PATIENCE: Duration = Duration::from_millis(150);

pub enum HeldMove {
    /// The first click, until its no-guess board has been found.
    Deal(Task<Result<DealtBoard, Undealable>>),
    /// Until the analysis, or else the player, lets it through. With no deadline, it is asking.
    Guard { play: Move, deadline: Option<Now> },
}

impl HeldMove {
    pub fn next_wake(&self) -> Option<Now> {
        match self {
            Self::Deal(_) => None,
            Self::Guard { deadline, .. } => *deadline,
        }
    }
}

impl PlayScreen {
    pub(super) fn is_dealing(&self) -> bool {
        matches!(self.held, Some(HeldMove::Deal(_)))
    }

    pub(super) fn is_guard_asking(&self) -> bool {
        matches!(self.held, Some(HeldMove::Guard { deadline: None, .. }))
    }

    /// Brings the assistant into line with the game, and counts its help.
    pub(super) fn follow_game(&mut self, shared: &mut Shared) {
        self.assistant.follow(shared.games.current.game().position());
        if !can_assist(shared) {
            (self.auto, self.held) = (None, None);
            self.queued.clear();
            return self.assistant.look_into(Depth::Nothing);
        }
        self.prepare_step(shared);
        let (settings, session) = (shared.settings(), &shared.games.current);
        let needs_proofs = settings.guard || self.plan().is_some_and(|plan| plan.risk.is_some());
        let least = if needs_proofs { Depth::Proofs } else { Depth::Nothing };
        self.assistant.look_into(match session.safe_first_click() {
            Some(_) => Depth::Nothing,
            // Its steps come too quickly for a chance of winning.
            None if self.is_auto_playing() => {
                Depth::from(settings.aids).min(Depth::Proofs).max(least)
            }
            None => Depth::from(settings.aids).max(least),
        });
        if self.assistant.is_helping() || self.auto.is_some() {
            shared.games.current.note_help();
        }
    }

    /// Takes one step with the moves that are waiting. False if none can be taken yet.
    pub(super) fn advance_moves(&mut self, shared: &mut Shared) -> bool {
        let game = shared.games.current.game();
        match &mut self.held {
            None => {
                let Some(action) = self.queued.pop_front() else { return false };
                let play = shared.settings().controls.interpret(action, game);
                if shared.settings().guard && guard::watches(game, play) {
                    let deadline = Some(shared.now + GUARD_PATIENCE);
                    self.held = Some(HeldMove::Guard { play, deadline });
                } else {
                    self.make(play, shared);
                }
            }
            Some(HeldMove::Guard { play, deadline }) => {
                let objects =
                    self.assistant.analysis().map(|known| guard::objects(game, *play, known));
                if objects != Some(false) {
                    if deadline.take_if(|end| objects.is_some() || *end <= shared.now).is_some() {
                        self.queued.clear();
                    }
                    return false;
                }
                self.insist(shared);
            }
            Some(HeldMove::Deal(task)) => {
                let dealt = task.take();
                if task.is_pending() {
                    return false;
                }
                self.held = None;
                if let Some(Ok(dealt)) = dealt {
                    let effect = shared.games.current.start_on(dealt, shared.now);
                    self.follow_up(Played::Made(effect), shared);
                } else {
                    self.escape();
                    self.dialog = dealt.and_then(Result::err).map(PlayDialog::Undealable);
                }
            }
        }
        true
    }

    pub(super) fn insist(&mut self, shared: &mut Shared) {
        if let Some(HeldMove::Guard { play, .. }) = self.held {
            self.held = None;
            self.make(play, shared);
        }
    }

    fn make(&mut self, play: Move, shared: &mut Shared) {
        let played = shared.games.current.play(play, shared.now);
        self.follow_up(played, shared);
    }

    pub(super) fn follow_up(&mut self, played: Played, shared: &Shared) {
        match played {
            Played::Made(Effect::Nothing) => {}
            Played::Made(effect) => {
                shared.sound(sound(effect, shared.games.current.game().status()))
            }
            Played::AwaitsDeal(pending) => {
                self.held = Some(HeldMove::Deal(shared.platform.workers.spawn(move |handle| {
                    pending.run(&handle.cancel, &|done| handle.report(done))
                })));
            }
        }
    }
}

fn sound(effect: Effect, status: Status) -> Sound {
    /// Opening more cells than a chord can sounds like an opening.
    const CHORD: usize = 8;
    match effect {
        _ if status == Status::Won => Sound::Win,
        Effect::Exploded => Sound::Lose,
        Effect::Marked(Mark::Flag) => Sound::Flag,
        Effect::Marked(_) | Effect::Nothing => Sound::Unflag,
        Effect::Opened(count) if count > CHORD => Sound::Flood,
        Effect::Opened(_) => Sound::Open,
    }
}
