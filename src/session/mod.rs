//! A game as a person plays it: with a clock, undo, and a memory of any help taken.

pub mod records;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::{BoardSpec, Cell, Layout, Position};
use crate::deal::{Mode, Seed};
use crate::game::{Effect, Game, Millis, Move, Status, TimedMove, WinRule};
use crate::tutor::Grade;

/// A reading of a clock that never runs backwards. Only differences mean anything.
pub type Now = Duration;

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub mode: Mode,
    /// Deals the mines around the first click. With none, they were fixed beforehand.
    pub seed: Option<Seed>,
    /// The player may have seen this board before.
    pub familiar: bool,
    /// Where a fixed board should be started.
    pub start: Option<Cell>,
    pub grade: Option<Grade>,
}

impl Origin {
    pub fn dealt(mode: Mode, seed: Seed) -> Self {
        Self { mode, seed: Some(seed), familiar: false, start: None, grade: None }
    }

    pub fn fixed(mode: Mode, start: Option<Cell>) -> Self {
        Self { mode, seed: None, familiar: true, start, grade: None }
    }
}

/// Whether a game counts for records, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Fair,
    Assisted,
    KnownBoard,
    /// Flags could win it, so they could be tried without risk.
    FlagRule,
}

impl Standing {
    pub fn title(self) -> &'static str {
        match self {
            Self::Fair => "unassisted",
            Self::Assisted => "assisted",
            Self::KnownBoard => "known board",
            Self::FlagRule => "flags can win",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// Moves that were taken back, in the order that they were made.
    undone: Vec<TimedMove>,
    pub origin: Origin,
    pub assisted: bool,
    banked: Duration,
    running_since: Option<Now>,
}

impl Session {
    pub fn new(spec: BoardSpec, win_rule: WinRule, origin: Origin) -> Self {
        Self::resumed(Game::new(spec, win_rule), Vec::new(), origin, Millis(0))
    }

    /// A game with its clock stopped at `time`.
    pub fn resumed(game: Game, undone: Vec<TimedMove>, origin: Origin, time: Millis) -> Self {
        let banked = Duration::from_millis(time.max(game.time()).0.into());
        Self { game, undone, origin, assisted: false, banked, running_since: None }
    }

    /// The same mines again. `None` until they have been dealt.
    pub fn retry(&self) -> Option<Self> {
        let origin =
            Origin { grade: self.origin.grade, ..Origin::fixed(self.origin.mode, self.start()) };
        let mut retry = Self::new(self.game.spec(), self.game.win_rule(), origin);
        retry.lay(self.game.layout()?.clone());
        Some(retry)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn undone(&self) -> &[TimedMove] {
        &self.undone
    }

    /// The cell that the board was, or should be, started at.
    pub fn start(&self) -> Option<Cell> {
        self.origin.start.or(self.game.first_opened())
    }

    /// Whether a position is, or is nearly, a view of this game's mines.
    pub fn resembles(&self, position: &Position) -> bool {
        /// So many numbers do not agree by chance.
        const TELLING: usize = 12;
        let Some(layout) = self.game.layout().filter(|layout| layout.spec() == position.spec())
        else {
            return false;
        };
        let agrees =
            |cell| Some(position.number(cell)? == layout.number(cell) && !layout.is_mine(cell));
        let (same, other): (Vec<bool>, Vec<bool>) =
            layout.size().cells().filter_map(agrees).partition(|&agrees| agrees);
        same.len() >= self.game.opened().min(TELLING) && 10 * other.len() <= same.len()
    }

    /// The seed to deal from, if this move is a first click that the mines must be dealt around.
    pub fn seed_for(&self, play: Move) -> Option<Seed> {
        let opens = self.game.status() == Status::Ready && !self.game.targets(play).is_empty();
        self.origin.seed.filter(|_| opens)
    }

    pub fn lay(&mut self, layout: Layout) {
        self.game.lay(layout);
    }

    pub fn time(&self, now: Now) -> Millis {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        Millis((self.banked + running).as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.game.status() == Status::Playing && !self.is_running()
    }

    pub fn pause(&mut self, now: Now) {
        self.banked +=
            self.running_since.take().map_or(Duration::ZERO, |since| now.saturating_sub(since));
    }

    pub fn resume(&mut self, now: Now) {
        if self.is_paused() {
            self.running_since = Some(now);
        }
    }

    pub fn play(&mut self, play: Move, now: Now) -> Effect {
        // A click that does nothing must not cost the moves that could be redone.
        if self.is_paused() || !(self.game.would_change(play) || self.undone.is_empty()) {
            return Effect::Nothing;
        }
        self.undone.clear();
        let effect = self.game.play(play, self.time(now));
        self.follow_status(now);
        effect
    }

    /// Goes back, or forward again, to when `count` moves had been made.
    pub fn seek(&mut self, count: usize, now: Now) {
        let moves = [self.game.moves(), &self.undone].concat();
        let (made, undone) = moves.split_at(count.min(moves.len()));
        if made.len() != self.game.moves().len() {
            self.assisted |= self.game.status() != Status::Ready;
            self.game = self.game.replayed(made);
            self.undone = undone.to_vec();
            // Moves that are redone keep their times, so the clock must not be behind them.
            self.pause(now);
            self.banked = self.banked.max(Duration::from_millis(self.game.time().0.into()));
            self.follow_status(now);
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

    fn follow_status(&mut self, now: Now) {
        match self.game.status() {
            Status::Playing => self.resume(now),
            Status::Ready | Status::Won | Status::Lost => {
                self.running_since = None;
                self.banked = Duration::from_millis(self.game.time().0.into());
            }
        }
    }

    pub fn standing(&self) -> Standing {
        if self.assisted {
            Standing::Assisted
        } else if self.origin.familiar {
            Standing::KnownBoard
        } else if self.game.win_rule() == WinRule::OpeningOrFlagging {
            Standing::FlagRule
        } else {
            Standing::Fair
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::FirstClick;
    use crate::game::Mark;

    fn session() -> Session {
        let layout = Layout::drawn(".*.*.*.");
        let origin = Origin::dealt(Mode::Plain(FirstClick::Safe), Seed(0));
        let mut session = Session::new(layout.spec(), WinRule::Opening, origin);
        session.lay(layout);
        session
    }

    fn open(session: &mut Session, x: u8, millis: u64) -> Effect {
        session.play(Move::Open(Cell::new(x, 0)), at(millis))
    }

    fn at(millis: u64) -> Now {
        Duration::from_millis(millis)
    }

    #[test]
    fn the_clock_runs_from_the_first_opening_to_the_end_but_not_while_paused() {
        let mut session = session();
        session.play(Move::Mark(Cell::new(1, 0), Mark::Flag), at(1000));
        open(&mut session, 0, 5000);
        open(&mut session, 4, 5100);
        open(&mut session, 6, 5200);
        assert_eq!(session.time(at(5250)), Millis(250));
        session.pause(at(6000));
        assert_eq!(open(&mut session, 2, 7000), Effect::Nothing);
        session.resume(at(60_000));
        open(&mut session, 3, 60_007);
        assert_eq!((session.time(at(99_000)), session.standing()), (Millis(1007), Standing::Fair));
    }

    #[test]
    fn undo_takes_back_a_loss_and_marks_the_game_assisted() {
        let mut session = session();
        open(&mut session, 0, 0);
        open(&mut session, 1, 400);
        session.undo(at(9000));
        assert_eq!(
            (session.game().status(), session.time(at(9100))),
            (Status::Playing, Millis(500))
        );
        assert_eq!(session.standing(), Standing::Assisted);
        open(&mut session, 0, 9200);
        session.redo(at(9300));
        assert_eq!(session.game().status(), Status::Lost);
    }

    #[test]
    fn no_game_is_fair_in_which_flags_could_have_won() {
        let origin = session().origin;
        assert_eq!(
            Session::new(BoardSpec::BEGINNER, WinRule::OpeningOrFlagging, origin).standing(),
            Standing::FlagRule
        );
    }

    #[test]
    fn a_retry_has_the_same_mines_and_sets_no_record() {
        let mut session = session();
        open(&mut session, 2, 0);
        let retry = session.retry().unwrap();
        assert_eq!(retry.game().layout(), session.game().layout());
        assert_eq!(
            (retry.start(), retry.standing()),
            (Some(Cell::new(2, 0)), Standing::KnownBoard)
        );
        assert_eq!(retry.seed_for(Move::Open(Cell::new(0, 0))), None);
    }
}
