//! One step of auto-solve: what it will do and why, worked out from the position alone.

use super::clicks::Prices;
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Mark, Move};
use crate::engine::solver::{Analysis, Cancel, Effort, Solver};
use crate::engine::tutor::{Advice, Cells, Explanation, Prover, Script, explain_guess, unfold};
use crate::text::{Message, msg, percent};

#[derive(Clone, Debug)]
pub struct Plan {
    pub explanation: Explanation,
    /// The explanation a sentence at a time if it is long, or in brief for a guess. Never empty.
    pub pages: Vec<Explanation>,
    pub moves: Vec<Move>,
    /// The chance that it hits a mine, if it is a guess.
    pub risk: Option<f64>,
}

impl Plan {
    /// The first click, which the rules make safe.
    pub fn opening(position: &Position, start: Cell) -> Self {
        let mut script = Script::new(msg!("plan-first-click-title"));
        let cell = script.cell(start);
        script.say(msg!("plan-first-click", cell));
        Self::proved(position, script.finish(Cells::one(start), Cells::default()))
    }

    /// The simplest step near `focus`, or with `all_at_once` everything that is proved.
    pub fn next(
        position: &Position,
        focus: Cell,
        all_at_once: bool,
        effort: Effort,
        cancel: &Cancel,
    ) -> Option<Self> {
        if !all_at_once && let Ok(Some(step)) = Prover::new(position, cancel).next_step(focus) {
            let plan = Self::proved(position, step.explain());
            return Some(Self { pages: unfold(&[step]), ..plan });
        }
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        let safe: Cells = analysis.safe().collect();
        let mines: Cells = analysis.mines().filter(|&mine| !position.is_flagged(mine)).collect();
        match safe.is_empty() && mines.is_empty() {
            true => Self::guess(position, &analysis, effort, cancel),
            false => Some(Self::all_of(position, safe, mines, all_at_once)),
        }
    }

    /// The cheapest way on, or else the safe cells under flags, or else the best guess.
    pub fn for_clicks(position: &Position, effort: Effort, cancel: &Cancel) -> Option<Self> {
        if let Some(prices) = Prices::promptly(position, effort, cancel) {
            let plan = Self::proved(position, prices.explain(prices.best()));
            return Some(Self { moves: prices.moves(prices.best()), ..plan });
        }
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        match analysis.safe().next() {
            Some(_) => {
                Some(Self::all_of(position, analysis.safe().collect(), Cells::default(), true))
            }
            None => Self::guess(position, &analysis, effort, cancel),
        }
    }

    fn guess(
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
        cancel: &Cancel,
    ) -> Option<Self> {
        let guess = Solver::watching(cancel).guess(position, analysis, effort)?;
        let Advice { in_full, brief } = explain_guess(position, analysis, &guess, cancel);
        let moves = opening(position, guess.cell);
        Some(Self { pages: vec![brief], explanation: in_full, moves, risk: Some(guess.risk) })
    }

    fn all_of(position: &Position, safe: Cells, mines: Cells, is_wanted: bool) -> Self {
        let mut script = Script::new(msg!("plan-all-title"));
        script.say(msg!("plan-all", safe = safe.len(), mines = mines.len()));
        if !is_wanted {
            script.say(msg!("plan-too-hard"));
        }
        Self::proved(position, script.finish(safe, mines))
    }

    fn proved(position: &Position, explanation: Explanation) -> Self {
        let unflagged = explanation.mines.iter().filter(|&&mine| !position.is_flagged(mine));
        let flags = unflagged.map(|&mine| Move::Mark(mine, Mark::Flag));
        let moves = flags.chain(explanation.safe.iter().flat_map(|&cell| opening(position, cell)));
        Self { moves: moves.collect(), pages: vec![explanation.clone()], explanation, risk: None }
    }

    /// A line for the list of steps played.
    pub fn summary(&self) -> Message {
        let title = self.explanation.title.clone();
        match (self.risk, self.explanation.safe.len(), self.explanation.mines.len()) {
            (Some(risk), ..) => msg!("plan-summary-guess", title, risk = percent(risk)),
            (None, safe, 0) => msg!("plan-summary-safe", title, safe),
            (None, 0, mines) => msg!("plan-summary-mines", title, mines),
            (None, safe, mines) => msg!("plan-summary-both", title, safe, mines),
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
    use crate::engine::autoplay::{Autoplayer, Series};
    use crate::engine::board::BoardSpec;
    use crate::engine::deal::{Dealer, FirstClick, Seed};
    use crate::engine::game::{Game, Millis, Status};

    #[test]
    fn plans_make_the_guesses_that_autoplay_made() {
        let spec = BoardSpec::new(12, 10, 26).unwrap();
        let cancel = Cancel::default();
        for (index, effort) in (0..40).zip([Effort::Quick, Effort::Normal].into_iter().cycle()) {
            let series = Series::new(spec, FirstClick::Safe, Seed(4), effort.style());
            let mut played = series.start(index);
            let mut stepped = series.start(index);
            let score = Autoplayer::new(series.style.clone()).play(&mut played, |_| {});
            let mut guesses = 0;
            while stepped.status() == Status::Playing {
                let plan = Plan::next(stepped.position(), stepped.focus(), false, effort, &cancel);
                let Plan { moves, risk, .. } = plan.unwrap();
                guesses += u64::from(risk.is_some());
                for play in moves {
                    stepped.play(play, Millis(0));
                }
            }
            assert_eq!((guesses, stepped.exploded()), (score.guesses, played.exploded()));
            assert_eq!(stepped.position().numbers(), played.position().numbers());
        }
    }

    #[test]
    fn plans_win_a_no_guess_board_whatever_flags_stand_in_the_way() {
        let start = Cell::new(4, 4);
        let cancel = Cancel::default();
        for seed in 0..20 {
            let dealer = Dealer { spec: BoardSpec::BEGINNER, start, grade: None };
            let mut game = Game::on(dealer.deal(Seed(seed), &cancel, &|_| {}).unwrap().0);
            for cell in game.spec().size().cells().step_by(2 + seed as usize % 3) {
                game.play(Move::Mark(cell, Mark::Flag), Millis(0));
            }
            let mut plan = Some(Plan::opening(game.position(), start));
            while let Some(Plan { moves, risk, .. }) = plan.filter(|_| !game.status().is_over()) {
                assert_eq!(risk, None);
                for play in moves {
                    game.play(play, Millis(0));
                }
                plan = Plan::next(game.position(), start, seed % 2 == 0, Effort::Deep, &cancel);
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
}
