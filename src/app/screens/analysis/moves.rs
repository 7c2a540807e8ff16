//! Moves that leave the main line: the player's, and auto-solve's.

use super::command::VariationCommand;
use super::{AnalysisScreen, Source};
use crate::app::assistant::{AutoSolve, Turn};
use crate::app::layout::Transport;
use crate::app::platform::Task;
use crate::app::shared::Shared;
use crate::coach::variations::{Attempt, Board, Content};
use crate::engine::game::{Action, Move, Status};

/// Moves that are not in a variation yet.
pub struct Pending {
    pub attempt: Attempt,
    /// With none, it waits for the player to say what a cell holds.
    pub task: Option<Task<Attempt>>,
}

impl Pending {
    fn advancing(attempt: Attempt, by_chance: bool, shared: &mut Shared) -> Self {
        let luck = by_chance.then(|| shared.platform.draw_seed());
        let mut next = attempt.clone();
        let task = shared.platform.workers.spawn(move |handle| {
            next.advance(luck, &handle.cancel);
            next
        });
        Self { attempt, task: Some(task) }
    }
}

impl Source {
    /// The place on the main line, and its board.
    fn start(&self) -> (usize, Board) {
        match self {
            Self::Game(game) => (game.place, Board::of(&game.moment)),
            Self::Position(board) => (0, board.board()),
        }
    }
}

impl AnalysisScreen {
    pub(super) fn vary(&mut self, command: VariationCommand, shared: &mut Shared) {
        match command {
            VariationCommand::Try(action) => self.try_action(action, shared),
            VariationCommand::Suppose(content) => self.suppose(content, shared),
            VariationCommand::Solve => self.solve(false),
            VariationCommand::Cancel => {
                self.pending = None;
                self.auto = None;
            }
            VariationCommand::Enter(index) => {
                self.leave();
                self.variations.enter(index);
                if let (Some(line), Source::Game(game)) =
                    (self.variations.current(), &mut self.source)
                {
                    game.move_to(line.fork);
                }
            }
            VariationCommand::Leave => {
                self.leave();
                self.arrive();
            }
            VariationCommand::Delete => {
                self.vary(VariationCommand::Cancel, shared);
                self.variations.delete();
                self.rater = Default::default();
                self.arrive();
            }
        }
    }

    pub(super) fn leave(&mut self) {
        self.variations.leave();
        self.pending = None;
        self.auto = None;
    }

    /// Back on a game's main line, its move is explained again.
    fn arrive(&mut self) {
        if let (None, Source::Game(game)) = (self.variations.cursor(), &mut self.source)
            && !game.is_overview()
        {
            game.stop_at(Some(game.place));
        }
    }

    /// The board that the next move would be made on.
    fn board(&self) -> Board {
        self.variations.cursor().map_or_else(|| self.source.start().1, |it| it.board.clone())
    }

    fn try_action(&mut self, action: Action, shared: &mut Shared) {
        let controls = shared.settings().controls;
        if let (None, Source::Game(game)) = (self.variations.cursor(), &mut self.source) {
            let Some((place, moment)) = game.fork() else { return };
            let Some(play) = Board::of(&moment).interpret(action, controls) else { return };
            if game.move_at(place) == Some(play) {
                game.stop_at(Some(place + 1));
                return self.leave();
            }
            game.move_to(place);
        }
        if let Some(play) = self.board().interpret(action, controls) {
            self.auto = None;
            self.attempt([play], false, shared);
        }
    }

    fn attempt(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        by_chance: bool,
        shared: &mut Shared,
    ) {
        self.assistant.close();
        let mut attempt = Attempt::new(self.board(), moves);
        self.pending = Some(match attempt.board {
            Board::Unknown(..) => Pending::advancing(attempt, by_chance, shared),
            // It needs no solver, and a quick second click must find the first one made.
            Board::Known(_) => {
                attempt.advance(None, &Default::default());
                Pending { attempt, task: None }
            }
        });
    }

    fn suppose(&mut self, content: Option<Content>, shared: &mut Shared) {
        if let Some(Pending { mut attempt, .. }) = self.pending.take_if(|it| it.task.is_none()) {
            content.into_iter().for_each(|content| attempt.choose(content));
            self.pending = Some(Pending::advancing(attempt, content.is_none(), shared));
        }
    }

    /// Plays auto-solve's step if it is due, and puts the moves that are done into a variation.
    pub(super) fn follow_moves(&mut self, shared: &mut Shared) {
        if self.pending.is_none() && self.auto.as_mut().is_some_and(|auto| auto.is_due(shared)) {
            self.play_step(true, shared);
        }
        let Some(pending) = &mut self.pending else { return };
        if let Some(attempt) = Task::finish(&mut pending.task) {
            pending.attempt = attempt;
        }
        let is_done = |it: &mut Pending| it.task.is_none() && it.attempt.cell().is_none();
        let Some(Pending { attempt, .. }) = self.pending.take_if(is_done) else { return };
        self.auto.take_if(|_| attempt.clicks.is_empty() || attempt.board.status().is_over());
        for click in attempt.clicks {
            self.variations.play(click, || self.source.start());
        }
    }

    pub(super) fn drive(&mut self, transport: Transport, shared: &mut Shared) {
        let is_at_home = self.is_at_home();
        let is_playing = self.auto.as_ref().is_some_and(|auto| auto.is_playing);
        let must_stop =
            is_playing || self.auto.as_ref().is_some_and(|auto| auto.awaits_consent(shared));
        let will_play = matches!(transport, Transport::TogglePlay) && !must_stop;
        if let Source::Game(game) = &mut self.source
            && (is_at_home || matches!(transport, Transport::GoTo(_)))
        {
            game.drive(transport, shared.now);
            return self.leave();
        }
        match transport {
            _ if !self.is_exploring() => return,
            Transport::GoTo(_) | Transport::Back => return self.back(),
            _ if self.pending.is_some() && !is_playing => self.suppose(None, shared),
            Transport::Step | Transport::KeepStepping
                if self.auto.is_none() && self.variations.forward() =>
            {
                return;
            }
            Transport::Step if self.auto.as_mut().is_some_and(|auto| auto.turn(Turn::On)) => {}
            Transport::Step => self.play_step(false, shared),
            _ if !must_stop => self.play_step(will_play, shared),
            _ => {}
        }
        if self.auto.is_some() || self.pending.is_none() {
            self.solve(will_play);
        }
    }

    fn back(&mut self) {
        self.auto = None;
        if self.pending.take().is_none() {
            self.variations.back();
        }
        self.arrive();
    }

    fn solve(&mut self, is_playing: bool) {
        if !self.status().is_over() {
            self.assistant.close();
            self.auto.get_or_insert_default().is_playing = is_playing;
        }
    }

    fn play_step(&mut self, by_chance: bool, shared: &mut Shared) {
        if let Some(plan) = self.auto.as_mut().and_then(AutoSolve::take_plan) {
            self.attempt(plan.moves, by_chance, shared);
        }
    }

    pub(super) fn prepare_step(&mut self, shared: &mut Shared) {
        let first_click = match &self.source {
            Source::Game(game) if self.status() == Status::Ready => game.game().first_opened(),
            _ => None,
        };
        let focus = self.focus();
        let Some(auto) = self.auto.as_mut().filter(|_| self.pending.is_none()) else { return };
        auto.prepare(&self.assistant, first_click, focus, shared);
        self.auto.take_if(|auto| auto.is_stuck());
    }
}
