//! The player's moves, in order. One that needs the solver is held, and later ones wait behind it.

use std::time::Duration;

use super::{Dialog, PlayScreen, can_assist, can_help};
use crate::app::assistant::Depth;
use crate::app::platform::Task;
use crate::app::platform::sound::Sound;
use crate::app::shared::Shared;
use crate::coach::fair_play::Ruling;
use crate::coach::review::verdict::Verdict;
use crate::coach::session::{DealtBoard, Now, Played};
use crate::engine::board::Cell;
use crate::engine::deal::Undealable;
use crate::engine::game::{Action, Effect, Mark, Move, Status};

/// A played position is judged in microseconds. If one takes longer than this, the guard asks.
const GUARD_PATIENCE: Duration = Duration::from_millis(150);

/// A ruling that takes longer than this is said to be under way.
const RULING_PATIENCE: Duration = Duration::from_millis(300);

pub enum HeldMove {
    /// The first click, until its board has been found.
    Deal(Task<Result<DealtBoard, Undealable>>),
    /// Until its verdict, or else the player, lets it through. With no deadline, it is asking.
    Guard { play: Move, clicked: Now, deadline: Option<Now>, verdict: Option<Task<Verdict>> },
    /// A move in fair play, until it has been judged. The guard, if it is on watch, goes by that.
    Ruling { task: Task<Ruling>, clicked: Now, is_guarded: bool, is_slow: bool },
}

impl HeldMove {
    pub fn next_wake(&self) -> Option<Now> {
        match self {
            Self::Deal(_) | Self::Ruling { is_slow: true, .. } => None,
            Self::Ruling { clicked, .. } => Some(*clicked + RULING_PATIENCE),
            Self::Guard { deadline, .. } => *deadline,
        }
    }
}

impl PlayScreen {
    /// Whether a move is with a worker.
    pub(super) fn is_waiting(&self) -> bool {
        matches!(self.held, Some(HeldMove::Deal(_) | HeldMove::Ruling { .. }))
    }

    pub(super) fn awaits_ruling(&self) -> bool {
        matches!(self.held, Some(HeldMove::Ruling { .. }))
    }

    /// The move that the guard is asking about.
    pub(super) fn questioned_move(&self) -> Option<Move> {
        let Some(HeldMove::Guard { play, deadline: None, .. }) = self.held else { return None };
        Some(play)
    }

    /// Gives up every move that has yet to be made, the player's and the solver's.
    pub(super) fn drop_moves(&mut self) {
        self.auto = None;
        self.held = None;
        self.queued.clear();
    }

    /// Brings the assistant into line with the game, and counts its help.
    pub(super) fn follow_game(&mut self, shared: &mut Shared) {
        self.assistant.follow(shared.games.current.game().position());
        self.assistant.aim_at(shared.settings().aim);
        if !can_assist(shared) {
            self.auto = None;
            // To the player, a move that awaits its ruling has been made, so it outlasts a pause.
            if !self.awaits_ruling() {
                self.drop_moves();
            }
            return self.assistant.look_into(Depth::Nothing);
        }
        self.prepare_step(shared);
        let settings = shared.settings();
        let session = &shared.games.current;
        // The guard's words depend on whether any cell is safe.
        let least = if settings.guard { Depth::Proofs } else { Depth::Nothing };
        self.assistant.look_into(match session.safe_first_click() {
            Some(_) => Depth::Nothing,
            // Its steps come too quickly for a chance of winning.
            None if self.is_auto_playing() => {
                Depth::from(settings.aids).min(Depth::Landmarks).max(least)
            }
            None => Depth::from(settings.aids).max(least),
        });
        let is_dimming = settings.dim_satisfied && can_help(shared);
        if self.assistant.is_helping() || self.auto.is_some() || is_dimming {
            shared.games.current.note_help();
        }
    }

    /// Takes one step with the moves that are waiting. False if none can be taken yet.
    pub(super) fn advance_moves(&mut self, shared: &mut Shared) -> bool {
        let game = shared.games.current.game();
        match &mut self.held {
            None => {
                let Some((action, clicked)) = self.queued.pop_front() else { return false };
                let play = shared.settings().controls.interpret(action, game);
                let is_flagging = shared.settings().flag_neighbours && can_help(shared);
                let mines = action
                    .cell()
                    .filter(|_| is_flagging && !matches!(action, Action::CycleMark(_)));
                let mines = mines.map(|cell| game.unflagged_mines_around(cell)).unwrap_or_default();
                if !mines.is_empty() {
                    self.flag(&mines, clicked, shared);
                    return true;
                }
                let cells = game.targets(play);
                let is_watched = shared.settings().guard
                    && game.status() == Status::Playing
                    && !cells.is_empty();
                if is_watched && !game.mines_move() {
                    let deadline = Some(shared.now + GUARD_PATIENCE);
                    let position = game.position().clone();
                    let verdict = Some(shared.platform.workers.spawn(move |handle| {
                        Verdict::on_opening(&position, &cells, &handle.cancel)
                    }));
                    self.held = Some(HeldMove::Guard { play, clicked, deadline, verdict });
                } else {
                    self.make(play, clicked, shared);
                    if let Some(HeldMove::Ruling { is_guarded, .. }) = &mut self.held {
                        *is_guarded = is_watched;
                    }
                }
            }
            Some(HeldMove::Guard { clicked, deadline, verdict, .. }) => {
                let objects =
                    Task::finish(verdict).map(|it| it.is_mistake() || it == Verdict::Unjudged);
                if objects != Some(false) {
                    if deadline.take_if(|end| objects.is_some() || *end <= shared.now).is_some() {
                        self.queued.clear();
                    }
                    return false;
                }
                let clicked = *clicked;
                self.insist(clicked, shared);
            }
            Some(HeldMove::Ruling { task, clicked, is_guarded, is_slow }) => {
                *is_slow = *clicked + RULING_PATIENCE <= shared.now;
                task.poll();
                if task.is_pending() || shared.games.current.is_paused() {
                    return false;
                }
                let ruling = task.take();
                let clicked = *clicked;
                let is_guarded = *is_guarded;
                self.held = None;
                match ruling {
                    Some(ruling) if is_guarded && ruling.is_mistake => {
                        let play = ruling.play;
                        self.held =
                            Some(HeldMove::Guard { play, clicked, deadline: None, verdict: None });
                        self.queued.clear();
                    }
                    Some(ruling) => {
                        let effect = shared.games.current.play_as_ruled(ruling, clicked);
                        self.follow_up(Played::Made(effect), clicked, shared);
                    }
                    None => self.escape(),
                }
            }
            Some(HeldMove::Deal(task)) => {
                let dealt = task.take();
                if task.is_pending() {
                    return false;
                }
                self.held = None;
                if let Some(Ok(dealt)) = dealt {
                    let effect = shared.games.current.start_on(dealt, shared.now);
                    self.follow_up(Played::Made(effect), shared.now, shared);
                } else {
                    self.escape();
                    self.dialog = dealt.and_then(Result::err).map(Dialog::Undealable);
                }
            }
        }
        true
    }

    /// No ranked site would accept flags that are planted for the player.
    fn flag(&mut self, mines: &[Cell], clicked: Now, shared: &mut Shared) {
        let session = &mut shared.games.current;
        session.note_help();
        for &mine in mines {
            session.play(Move::Mark(mine, Mark::Flag), clicked);
        }
        shared.sound(Sound::Flag);
    }

    pub(super) fn insist(&mut self, clicked: Now, shared: &mut Shared) {
        if let Some(HeldMove::Guard { play, .. }) = self.held {
            self.held = None;
            self.make(play, clicked, shared);
        }
    }

    fn make(&mut self, play: Move, clicked: Now, shared: &mut Shared) {
        let played = shared.games.current.play(play, clicked);
        self.follow_up(played, clicked, shared);
    }

    pub(super) fn follow_up(&mut self, played: Played, clicked: Now, shared: &Shared) {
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
            Played::AwaitsRuling(pending) => {
                let task = shared.platform.workers.spawn(move |handle| pending.run(&handle.cancel));
                self.held =
                    Some(HeldMove::Ruling { task, clicked, is_guarded: false, is_slow: false });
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
