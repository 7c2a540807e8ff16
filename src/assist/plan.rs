//! One step of auto-solve: what it will do and why, worked out from the position alone.

use crate::board::{Cell, Position};
use crate::game::{Mark, Move};
use crate::solver::{Analysis, Cancel, Effort, Guess, Solver};
use crate::tutor::words::{counted, percent};
use crate::tutor::{Cells, Explanation, Prover, Script, explain_guess};

/// The guess that the window recommends.
#[derive(Clone, Debug)]
pub struct Recommendation {
    pub guess: Guess,
    pub explanation: Explanation,
}

impl Recommendation {
    /// `None` if a cell is safe, or every covered cell is a mine.
    pub fn new(position: &Position, analysis: &Analysis, cancel: &Cancel) -> Option<Self> {
        analysis.safe().next().is_none().then_some(())?;
        let guess = Solver::watching(cancel).guess(position, analysis, Effort::Deep)?;
        Some(Self { explanation: explain_guess(position, analysis, &guess, cancel), guess })
    }
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub explanation: Explanation,
    pub moves: Vec<Move>,
    /// The chance that it hits a mine, if it is a guess.
    pub risk: Option<f64>,
}

impl Plan {
    /// The first click, which the rules make safe.
    pub fn opening(position: &Position, start: Cell) -> Self {
        let mut script = Script::new("First click");
        let cell = script.cell(start);
        script.say(format!("The first click is never a mine. Start with {cell}."));
        Self::proved(position, script.finish(Cells::one(start), Cells::default()))
    }

    /// The simplest step near `focus`, or with `all_at_once` everything that is proved.
    pub fn next(
        position: &Position,
        focus: Cell,
        all_at_once: bool,
        cancel: &Cancel,
    ) -> Option<Self> {
        if !all_at_once && let Ok(Some(step)) = Prover::new(position, cancel).next_step(focus) {
            return Some(Self::proved(position, step.explain()));
        }
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        let safe: Cells = analysis.safe().collect();
        let mines: Cells = analysis.mines().filter(|&mine| !position.is_flagged(mine)).collect();
        if safe.is_empty() && mines.is_empty() {
            let Recommendation { guess, explanation } =
                Recommendation::new(position, &analysis, cancel)?;
            return Some(Self {
                explanation,
                moves: opening(position, guess.cell),
                risk: Some(guess.risk),
            });
        }
        let mut script = Script::new("All at once");
        let (safe_count, mine_count) =
            (counted(safe.len(), "safe cell"), counted(mines.len(), "new mine"));
        script.say(format!("The numbers prove {safe_count} and {mine_count}."));
        if !all_at_once {
            script.say("This position is too hard to take apart into small steps.");
        }
        Some(Self::proved(position, script.finish(safe, mines)))
    }

    fn proved(position: &Position, explanation: Explanation) -> Self {
        let unflagged = explanation.mines.iter().filter(|&&mine| !position.is_flagged(mine));
        let flags = unflagged.map(|&mine| Move::Mark(mine, Mark::Flag));
        let moves = flags.chain(explanation.safe.iter().flat_map(|&cell| opening(position, cell)));
        Self { moves: moves.collect(), explanation, risk: None }
    }

    /// A line for the list of steps played.
    pub fn summary(&self) -> String {
        let Explanation { title, safe, mines, .. } = &self.explanation;
        match (self.risk, safe.len(), mines.len()) {
            (Some(risk), ..) => format!("{title}: {} risk", percent(risk)),
            (None, safe, 0) => format!("{title}: {safe} safe"),
            (None, 0, mines) => format!("{title}: {}", counted(mines, "mine")),
            (None, safe, mines) => format!("{title}: {safe} safe, {}", counted(mines, "mine")),
        }
    }
}

/// A flag in the way is taken off first.
fn opening(position: &Position, cell: Cell) -> Vec<Move> {
    let unflag = position.is_flagged(cell).then_some(Move::Mark(cell, Mark::Clear));
    unflag.into_iter().chain([Move::Open(cell)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::BoardSpec;
    use crate::deal::{Dealer, Seed};
    use crate::game::{Game, Millis, Status};

    #[test]
    fn plans_win_a_no_guess_board_whatever_flags_stand_in_the_way() {
        let (start, cancel) = (Cell::new(4, 4), Cancel::default());
        for seed in 0..20 {
            let dealer = Dealer { spec: BoardSpec::BEGINNER, start, grade: None };
            let mut game = Game::on(dealer.deal(Seed(seed), &cancel, &|_| {}).unwrap().0);
            for cell in game.spec().size().cells().step_by(2 + seed as usize % 3) {
                game.play(Move::Mark(cell, Mark::Flag), Millis(0));
            }
            let mut plan = Some(Plan::opening(game.position(), start));
            while let Some(Plan { moves, risk, .. }) = plan.filter(|_| !game.status().is_over()) {
                assert_eq!(risk, None);
                moves.into_iter().for_each(|play| _ = game.play(play, Millis(0)));
                plan = Plan::next(game.position(), start, seed % 2 == 0, &cancel);
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
}
