//! Judges every move of a game.

pub mod verdict;

use std::mem::discriminant;

use crate::game::{Game, Millis, Move};
use crate::solver::{Cancel, Solver};
use crate::text::{Message, msg};
use crate::tutor::Technique;
use verdict::{Judgement, Verdict};

const HESITATIONS: usize = 5;

/// A move that changed something.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed {
    /// How many of the game's moves came before it, wasted ones too.
    pub index: usize,
    pub play: Move,
    pub at: Millis,
    /// The time since the move before.
    pub thought: Millis,
    pub judgement: Judgement,
    /// What proved the move or, for a mistake, what was there to be seen.
    pub technique: Option<Technique>,
}

impl Reviewed {
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// What there was to think about.
    pub fn topic(&self) -> Message {
        self.technique.map_or(self.verdict().name(), Technique::name)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Review {
    pub moves: Vec<Reviewed>,
}

impl Review {
    /// `progress` is told, from 0 to 1, how far it has come. If cancelled, the review is cut short.
    pub fn of(game: &Game, cancel: &Cancel, progress: &dyn Fn(f32)) -> Self {
        let (mut replay, mut solver) = (game.rewound(0), Solver::watching(cancel));
        let mut moves: Vec<Reviewed> = Vec::new();
        for (index, timed) in game.moves().iter().enumerate().take_while(|_| !cancel.is_cancelled())
        {
            let (play, at) = (timed.play, timed.at);
            if replay.would_change(play) {
                let judgement = Judgement::of(&replay, play, &mut solver);
                let technique = judgement.technique(replay.position(), play, cancel);
                let thought = Millis(at.0.saturating_sub(moves.last().map_or(0, |last| last.at.0)));
                moves.push(Reviewed { index, play, at, thought, judgement, technique });
                progress(index as f32 / game.moves().len() as f32);
            }
            replay.play(play, at);
        }
        Self { moves }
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
            let is_alike = |kind| discriminant(kind) == discriminant(&one.verdict());
            tally[listed.iter().position(is_alike).unwrap_or(listed.len())].1 += 1;
        }
        tally
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Layout};
    use crate::game::Mark;

    #[test]
    fn each_move_gets_its_verdict() {
        let open = |x| Move::Open(Cell::new(x, 0));
        let mark = |x, mark| Move::Mark(Cell::new(x, 0), mark);
        let script = [
            (open(0), Verdict::FirstClick),
            (mark(1, Mark::Flag), Verdict::Proven),
            (open(2), Verdict::ForcedGuess { risk: 0.25, lowest: 0.25 }),
            (open(7), Verdict::NeedlessGuess { risk: 2.0 / 6.0 }),
            (mark(3, Mark::Flag), Verdict::WrongFlag),
            (mark(3, Mark::Clear), Verdict::Note),
            (mark(8, Mark::Flag), Verdict::LuckyFlag),
            (Move::Chord(Cell::new(2, 0)), Verdict::Proven),
            (open(4), Verdict::ProvableMine),
        ];
        let mut game = Game::on(Layout::drawn(".*..*...*."));
        for (turn, &(play, _)) in (0..).zip(&script) {
            game.play(play, Millis(turn * turn));
            game.play(open(0), Millis(turn * turn));
        }
        let review = Review::of(&game, &Cancel::default(), &|_| {});
        let words = |verdict: Verdict| (verdict.name(), verdict.sentence());
        let verdicts: Vec<_> = review.moves.iter().map(|one| words(one.verdict())).collect();
        assert_eq!(verdicts, script.map(|(_, verdict)| words(verdict)));
        assert_eq!(review.mistakes().collect::<Vec<_>>(), [3, 4, 8]);
        let counts: Vec<_> = review.tally().into_iter().map(|(_, count)| count).collect();
        assert_eq!(counts, [2, 1, 1, 1, 1, 3]);
        assert_eq!(review.hesitations(), [8, 7, 6, 5, 4]);
        assert_eq!(review.moves[3].technique, Some(Technique::Satisfied));
    }
}
