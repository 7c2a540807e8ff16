//! Judges every move of a game.

mod knowledge;
mod reviewer;
#[cfg(test)]
mod tests;
pub mod verdict;

pub use reviewer::{Reviewed, Reviewer};
use verdict::Verdict;

use crate::game::Game;
use crate::solver::Cancel;
use crate::text::{Message, msg};

const HESITATIONS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Review {
    pub moves: Vec<Reviewed>,
}

impl Review {
    /// `progress` is told, from 0 to 1, how far it has come. If cancelled, the review is cut short.
    pub fn of(game: &Game, cancel: &Cancel, progress: &dyn Fn(f32)) -> Self {
        let mut moves = Vec::new();
        Self::streamed(game, cancel, &mut |reviewed| {
            progress(reviewed.index as f32 / game.moves().len() as f32);
            moves.push(reviewed);
        });
        Self { moves }
    }

    /// Hands out the moves in order, each as soon as it is judged.
    pub fn streamed(game: &Game, cancel: &Cancel, on_move: &mut dyn FnMut(Reviewed)) {
        for (reviewed, _) in Reviewer::new(game, cancel) {
            on_move(reviewed);
        }
    }

    /// The places in `moves` of the mistakes.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(|&place| self.moves[place].verdict().is_mistake())
    }

    /// The places in `moves` of the longest thoughts, longest first.
    pub fn hesitations(&self) -> Vec<usize> {
        let mut places: Vec<usize> =
            (0..self.moves.len()).filter(|&p| self.moves[p].thought.0 > 0).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(self.moves[place].thought));
        places.truncate(HESITATIONS);
        places
    }

    /// How many moves got each verdict.
    pub fn tally(&self) -> Vec<(Message, usize)> {
        let listed = [
            Verdict::Proven,
            Verdict::ForcedGuess { risk: 0.0, lowest: 0.0 },
            Verdict::NeedlessGuess { risk: 0.0 },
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
