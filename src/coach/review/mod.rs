//! Judges every move of a game.
//!
//! Start at [`Reviewer`], which replays a game and gives each move a [`Verdict`] from what was on
//! show. [`WinCurve`] then *weighs* the risky moves by playouts, and the other files sum up.
//!
//! An *index* counts all of a game's moves, and a *place* only those that changed something.
//! *Obvious* means proved one number at a time. A move's *excess risk* is the share of the chance of
//! winning that it gave away, found without playouts. Its [`MoveCost`] is what weighing found.

mod accuracy;
mod appraisal;
mod click_costs;
mod economy;
mod excess_risk;
mod fast_start;
mod knowledge;
mod losses;
mod moments;
mod move_cost;
mod reviewed;
mod reviewer;
mod subject;
#[cfg(test)]
mod tests;
mod thinking;
mod time_split;
mod uncounted;
pub mod verdict;
mod win_curve;

pub use accuracy::Accuracy;
pub use appraisal::{Appraisal, LossCause};
pub use click_costs::{ClickCosts, click_cost};
pub use economy::{Economy, Waste, WastedClick};
pub use fast_start::FastStart;
pub use losses::Losses;
pub use moments::key_moments;
pub use move_cost::{MoveCost, Rating, weigh};
pub use reviewed::ReviewedMove;
pub use reviewer::Reviewer;
pub use subject::Subject;
pub use thinking::{Cause, CauseTime, Thinking};
pub use time_split::TimeSplit;
use verdict::Verdict;
pub use win_curve::{Balance, WinCurve};

use crate::engine::deal::{Mode, Strictness};
use crate::engine::game::Game;
use crate::engine::solver::Cancel;
use crate::text::{Message, msg};

/// How a player plays now is told from this many of their latest games.
pub const RECENT_GAMES: usize = 100;
const HESITATIONS: usize = 5;

/// What sound play could count on in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// It may need luck.
    NeedsLuck,
    /// It wins, and a needless guess runs its real risk.
    Sure,
    /// It wins, and a needless guess is a mine.
    Strict,
}

#[derive(Clone, Debug, Default)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// `progress` is told, from 0 to 1, how far it has come. If cancelled, the review is cut short.
    pub fn of(game: &Game, cancel: &Cancel, progress: &dyn Fn(f32)) -> Self {
        let moves = Reviewer::new(game, cancel).map(|(reviewed, _)| reviewed);
        let report = |one: &ReviewedMove| progress(one.index as f32 / game.moves().len() as f32);
        Self { moves: moves.inspect(report).collect() }
    }

    /// Reviewing a larger game unasked would keep a core busy for seconds.
    pub fn is_quick_for(game: &Game) -> bool {
        game.spec().size().area() <= 5_000
    }

    pub fn stakes(&self, game: &Game, mode: Mode) -> Stakes {
        // A no-guess board keeps its promise only from the cell that it was dealt around.
        let is_forced = |one: &ReviewedMove| matches!(one.verdict(), Verdict::ForcedGuess { .. });
        match mode {
            Mode::FairPlay(Strictness::Strict) => Stakes::Strict,
            Mode::NoGuess(_) if !self.moves.iter().any(is_forced) => Stakes::Sure,
            _ if game.mines_move() => Stakes::Sure,
            _ => Stakes::NeedsLuck,
        }
    }

    /// The place in `moves` that follows the first click and any fast start.
    pub fn start(&self) -> Option<usize> {
        let is_blind =
            |one: &ReviewedMove| matches!(one.verdict(), Verdict::FirstClick | Verdict::FastStart);
        self.moves.iter().rposition(is_blind).map(|last| last + 1)
    }

    /// The places in `moves` of the mistakes.
    #[cfg(test)]
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&place| self.moves[place].verdict().is_mistake())
    }

    /// The places in `moves` of the longest pauses, longest first.
    pub fn hesitations(&self) -> Vec<usize> {
        let mut places: Vec<usize> =
            (0..self.moves.len()).filter(|&p| self.moves[p].is_pause()).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(self.moves[place].thinking));
        places.truncate(HESITATIONS);
        places
    }

    /// How many moves got each verdict.
    pub fn tally(&self) -> Vec<(Message, usize)> {
        let listed = [
            Verdict::Proven,
            Verdict::ForcedGuess { risk: 0.0, lowest: 0.0 },
            Verdict::NeedlessGuess { risk: 0.0, is_exact: true },
            Verdict::ProvableMine,
            Verdict::WrongFlag,
        ];
        let names = listed.iter().map(|verdict| verdict.name()).chain([msg!("verdict-other-name")]);
        let mut tally: Vec<_> = names.map(|name| (name, 0)).collect();
        for one in &self.moves {
            let is_alike = |kind: &Verdict| kind.id() == one.verdict().id();
            tally[listed.iter().position(is_alike).unwrap_or(listed.len())].1 += 1;
        }
        tally
    }
}
