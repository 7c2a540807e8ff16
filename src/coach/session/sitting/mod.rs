//! One game, with its clock, its undone moves and a memory of any help taken.

mod standing;
mod tracking;

use super::clock::{Now, Stopwatch};
use super::origin::{DailyTry, Origin, Setup};
use super::pending::{DealtBoard, PendingDeal, Played};
use super::records::Record;
use super::summary::Best;
use crate::coach::fair_play::{Guess, GuessCount, PendingRuling, Ruling, needs_ruling};
use crate::engine::board::{Cell, Layout};
use crate::engine::deal::{Daily, FirstClick, Mode, Order, Seed, deal};
use crate::engine::game::{
    Effect, Game, Mark, Millis, Move, PointerPath, Sample, Status, TimedMove, WinRule,
};
use crate::engine::recording::{Fingerprint, Provenance, UnixTime};
use crate::text::Message;

/// A step of auto-solve that has been played, or played and taken back.
#[derive(Clone, Debug)]
pub struct PlayedStep {
    pub summary: Message,
    moves_before: usize,
}

/// How a game ended.
#[derive(Clone, Debug)]
pub struct Conclusion {
    pub record: Record,
    pub bests: Vec<Best>,
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// Moves that were taken back, in the order that they were made.
    undone: Vec<TimedMove>,
    steps: Vec<PlayedStep>,
    /// In fair play, the guesses among the moves that are made or undone.
    pub guesses: Vec<Guess>,
    origin: Origin,
    assisted: bool,
    clock: Stopwatch,
    was_paused: bool,
    /// Given at the first opening, and changed after each ending.
    pub id: Option<Fingerprint>,
    /// When the game was last recorded as abandoned. Its next record replaces that one.
    pub abandoned_at: Option<UnixTime>,
    /// It was given up for a new game, and is kept only in case that was a slip.
    pub is_discarded: bool,
    conclusion: Option<Conclusion>,
    /// An ending that is reached by redo is in the history already.
    has_new_moves: bool,
    path: PointerPath,
    /// Where the pointer is, if that is on the board. The path may not have it yet.
    pointer: Option<Sample>,
    provenance: Option<Provenance>,
}

impl Session {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        // Flags cannot be on exactly the mines while those have no settled place.
        let win_rule = if setup.mode.is_fair_play() { WinRule::Opening } else { setup.win_rule };
        let game = Game::new(setup.board, win_rule);
        // Nor has the board a settled 3BV.
        let bbbv = setup.bbbv.filter(|_| !setup.mode.is_fair_play());
        Self::resumed(
            game,
            Vec::new(),
            Origin { bbbv, ..Origin::dealt(setup.mode, seed) },
            Millis(0),
        )
    }

    /// The player chose the seed, and so may know the board.
    pub fn with_chosen_seed(setup: Setup, seed: Seed) -> Self {
        let mut session = Self::new(setup, seed);
        session.origin.familiar = true;
        session
    }

    /// On mines from a file or a code.
    pub fn on(layout: Layout, start: Option<Cell>, win_rule: WinRule) -> Self {
        let mut game = Game::new(layout.spec(), win_rule);
        game.lay(layout);
        let origin = Origin::fixed(Mode::Plain(FirstClick::Safe), start);
        Self::resumed(game, Vec::new(), origin, Millis(0))
    }

    /// Anyone can look the board up, so it sets no record.
    pub fn on_daily(board: Daily, daily: DailyTry) -> Self {
        let origin = Origin::fixed(Mode::NoGuess(Some(board.grade)), Some(board.start));
        let origin = Origin { grade: Some(board.grade), daily: Some(daily), ..origin };
        Self::resumed(Game::on(board.layout), Vec::new(), origin, Millis(0))
    }

    /// A game with its clock stopped at `time`.
    pub fn resumed(mut game: Game, undone: Vec<TimedMove>, origin: Origin, time: Millis) -> Self {
        game.set_mines_move(origin.mode.is_fair_play());
        Self {
            clock: Stopwatch::stopped_at(time.max(game.time())),
            was_paused: game.status() == Status::Playing,
            game,
            undone,
            steps: Vec::new(),
            guesses: Vec::new(),
            origin,
            assisted: false,
            id: None,
            abandoned_at: None,
            is_discarded: false,
            conclusion: None,
            has_new_moves: false,
            path: PointerPath::default(),
            pointer: None,
            provenance: None,
        }
    }

    /// The same mines again, which stay where they are. `None` until they have been dealt.
    pub fn retry(&self) -> Option<Self> {
        self.game.layout()?;
        let mode = match self.origin.mode {
            mode @ Mode::FairPlay(_) => Mode::Plain(mode.first_click()),
            mode => mode,
        };
        let daily = self.origin.daily.map(|it| DailyTry { is_first: false, ..it });
        let origin =
            Origin { grade: self.origin.grade, daily, ..Origin::fixed(mode, self.start()) };
        Some(Self::resumed(self.game.rewound(0), Vec::new(), origin, Millis(0)))
    }

    /// The same game under those rules that differ between two setups. `None` once its mines are
    /// down for good.
    pub fn with_changes(&self, old: Setup, new: Setup) -> Option<Self> {
        let setup = Setup {
            board: if old.board == new.board { self.game.spec() } else { new.board },
            mode: if old.mode == new.mode { self.origin.mode } else { new.mode },
            win_rule: if old.win_rule == new.win_rule {
                self.game.win_rule()
            } else {
                new.win_rule
            },
            bbbv: if (old.bbbv, old.mode) == (new.bbbv, new.mode) {
                self.origin.bbbv
            } else {
                new.bbbv
            },
        };
        let mut session = Self::new(setup, self.origin.seed?);
        session.origin.familiar = self.origin.familiar || self.game.layout().is_some();
        (self.game.status() == Status::Ready).then_some(session)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn undone(&self) -> &[TimedMove] {
        &self.undone
    }

    /// `None` outside fair play.
    pub fn guess_count(&self) -> Option<GuessCount> {
        let count = GuessCount::of(&self.guesses, self.game.moves().len());
        self.origin.mode.is_fair_play().then_some(count)
    }

    /// The cell that the board was, or should be, started at.
    pub fn start(&self) -> Option<Cell> {
        self.origin.start.or(self.game.first_opened())
    }

    /// What a board code holds: the mines, and a safe cell to start on.
    pub fn shareable(&self) -> Option<(&Layout, Cell)> {
        self.game.layout().zip(self.start()).filter(|&(layout, start)| !layout.is_mine(start))
    }

    /// Where to start, while the game is waiting for a first click that is known to be safe.
    pub fn safe_first_click(&self) -> Option<Cell> {
        let dealt_around = |_| self.origin.mode.first_click().best_start(self.game.spec());
        let start = self.origin.start.or(self.origin.seed.map(dealt_around));
        start.filter(|_| self.game.status() == Status::Ready)
    }

    pub fn time(&self, now: Now) -> Millis {
        self.clock.time(now)
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_paused(&self) -> bool {
        self.game.status() == Status::Playing && !self.is_running()
    }

    pub fn pause(&mut self, now: Now) {
        self.was_paused |= self.is_running();
        self.clock.stop(now);
    }

    pub fn resume(&mut self, now: Now) {
        if self.is_paused() {
            self.clock.start(now);
        }
    }

    /// Makes a move, after dealing the mines around it if it is the first click.
    pub fn play(&mut self, play: Move, now: Now) -> Played {
        if let Mode::FairPlay(strictness) = self.origin.mode
            && !self.is_paused()
            && needs_ruling(&self.game, play)
        {
            let seed = self.origin.seed.unwrap_or_default();
            let pending = PendingRuling::new(&self.game, play, strictness, seed);
            return Played::AwaitsRuling(Box::new(pending));
        }
        self.play_proved(play, now)
    }

    fn play_proved(&mut self, play: Move, now: Now) -> Played {
        let opens = self.game.status() == Status::Ready && !self.game.targets(play).is_empty();
        // Everyone starts a daily board alike, and nobody loses their first try to the first click.
        if opens && let Some((start, _)) = self.origin.start.zip(self.origin.daily) {
            if self.game.mark(start) == Mark::Flag {
                self.make(Move::Mark(start, Mark::Clear), now);
            }
            return Played::Made(self.make(Move::Open(start), now));
        }
        if opens && let Some(seed) = self.origin.seed {
            let order = self.order(play.cell());
            if order.may_take_time() {
                return Played::AwaitsDeal(PendingDeal { order, seed });
            }
            self.game.lay(deal(order.spec, order.mode.first_click(), order.start, seed));
        }
        Played::Made(self.make(play, now))
    }

    fn order(&self, start: Cell) -> Order {
        Order { spec: self.game.spec(), mode: self.origin.mode, start, bbbv: self.origin.bbbv }
    }

    /// Makes the first click that was waiting for this board.
    pub fn start_on(&mut self, dealt: DealtBoard, now: Now) -> Effect {
        // The game may have been set up anew while the board was being dealt.
        if dealt.order != self.order(dealt.order.start) {
            return Effect::Nothing;
        }
        self.game.lay(dealt.layout);
        self.origin.grade = dealt.grade;
        self.make(Move::Open(dealt.order.start), now)
    }

    /// Makes the move that was waiting for this ruling. `clicked` is when it was asked for.
    pub fn play_as_ruled(&mut self, ruling: Ruling, clicked: Now) -> Effect {
        if self.is_paused() {
            return Effect::Nothing;
        }
        // Undone moves might not fit new mines, but a move that opens anything ends them anyway.
        if let Some(layout) = ruling.layout {
            self.game.lay(layout);
        }
        let moves_before = self.game.moves().len();
        let effect = self.make(ruling.play, clicked);
        self.guesses.extend(ruling.guess.map(|kind| Guess(moves_before, kind)));
        effect
    }

    fn make(&mut self, play: Move, now: Now) -> Effect {
        // A click that does nothing must not cost the moves that could be redone.
        if self.is_paused() || !(self.game.would_change(play) || self.undone.is_empty()) {
            return Effect::Nothing;
        }
        if !std::mem::take(&mut self.undone).is_empty() {
            self.steps.truncate(self.steps_played());
        }
        self.guesses.retain(|&Guess(before, _)| before < self.game.moves().len());
        let before = self.game.status();
        let effect = self.game.play(play, self.time(now).max(self.game.time()));
        if !before.is_over() && self.game.status() != Status::Ready {
            self.track_click(before == Status::Ready);
        }
        self.has_new_moves |= effect != Effect::Nothing;
        if self.id.is_none() && self.game.status() != Status::Ready {
            self.id = Some(self.identity(now));
        }
        self.follow_status(now);
        effect
    }

    /// Two games on the same mines are not begun at the same nanosecond of the clock.
    fn identity(&self, now: Now) -> Fingerprint {
        let mines =
            self.game.layout().into_iter().flat_map(Layout::mines).flat_map(<[u8; 2]>::from);
        let moment = now.as_nanos().to_le_bytes();
        Fingerprint::of(
            &mines.chain(moment).chain([self.origin.familiar.into()]).collect::<Vec<_>>(),
        )
    }

    /// Makes the moves of one step of auto-solve, and returns the last that did anything.
    pub fn play_step(
        &mut self,
        summary: Message,
        moves: &[Move],
        is_guess: bool,
        now: Now,
    ) -> Played {
        self.assisted = true;
        self.undone.clear();
        self.steps.truncate(self.steps_played());
        self.steps.push(PlayedStep { summary, moves_before: self.game.moves().len() });
        let mut last = Effect::Nothing;
        for &play in moves {
            match if is_guess { self.play(play, now) } else { self.play_proved(play, now) } {
                Played::Made(Effect::Nothing) => {}
                Played::Made(effect) => last = effect,
                waiting => return waiting,
            }
        }
        Played::Made(last)
    }

    pub fn steps(&self) -> &[PlayedStep] {
        &self.steps
    }

    /// How many of those have not been taken back.
    pub fn steps_played(&self) -> usize {
        self.steps.partition_point(|step| step.moves_before < self.game.moves().len())
    }

    /// Goes back, or forward again, to just before a step.
    pub fn go_to_step(&mut self, index: usize, now: Now) {
        if let Some(step) = self.steps.get(index) {
            self.seek(step.moves_before, now);
        }
    }

    pub fn undo(&mut self, now: Now) {
        if let Some(count) = self.game.undo_point() {
            self.seek(count, now);
        }
    }

    pub fn redo(&mut self, now: Now) {
        if let Some(wasted) =
            self.undone.iter().position(|timed| self.game.would_change(timed.play))
        {
            self.seek(self.game.moves().len() + wasted + 1, now);
        }
    }

    /// Goes to when `count` moves had been made.
    fn seek(&mut self, count: usize, now: Now) {
        let moves = [self.game.moves(), &self.undone].concat();
        let (made, undone) = moves.split_at(count.min(moves.len()));
        if made.len() != self.game.moves().len() {
            self.assisted |= self.game.status() != Status::Ready;
            self.game = self.game.replayed(made);
            self.undone = undone.to_vec();
            self.conclusion = None;
            self.has_new_moves = false;
            // Moves that are redone keep their times, so the clock must not be behind them.
            self.clock = Stopwatch::stopped_at(self.time(now).max(self.game.time()));
            self.follow_status(now);
        }
    }

    fn follow_status(&mut self, now: Now) {
        match self.game.status() {
            Status::Playing => self.clock.start(now),
            Status::Ready | Status::Won | Status::Lost => {
                self.clock = Stopwatch::stopped_at(self.game.time());
            }
        }
        // A click that waited for its ruling, or was redone, ends the game at an earlier time.
        if self.game.status().is_over() {
            self.path.end_at(self.game.time());
        }
    }
}
