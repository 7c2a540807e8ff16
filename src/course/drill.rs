//! Finds positions that need one technique, with nothing easier to do.

use super::exercise::{Exercise, Goal};
use super::topic::Topic;
use crate::board::{BoardSpec, Cell, Position};
use crate::deal::{FirstClick, Seed, below, deal};
use crate::game::{Game, Millis, Move, Status};
use crate::solver::{Cancel, Effort, Solver};
use crate::tutor::{Prover, Technique};

/// Plays small boards until one comes to such a position. `None` only if cancelled.
pub fn drill(topic: Topic, seed: Seed, cancel: &Cancel) -> Option<Exercise> {
    let mut solver = Solver::watching(cancel);
    let mut attempts = (0..).take_while(|_| !cancel.is_cancelled());
    attempts.find_map(|attempt| {
        let mut rng = seed.nth(attempt).nth(1).rng();
        let spec = BoardSpec::new(8, 7, 9 + below(6, &mut rng)).ok()?;
        let start = Cell::new(below(8, &mut rng) as u8, below(7, &mut rng) as u8);
        let mut game = Game::on(deal(spec, FirstClick::Opening, start, seed.nth(attempt)));
        game.play(Move::Open(start), Millis(0));
        search(topic, game, &mut solver)
    })
}

fn search(topic: Topic, mut game: Game, solver: &mut Solver) -> Option<Exercise> {
    let layout = game.layout()?.clone();
    while game.status() == Status::Playing {
        let position = game.position();
        if needs(topic, position, solver) {
            let open = position.size().cells().filter(|&cell| !position.is_covered(cell));
            let goal = if topic == Topic::Guessing { Goal::SafestGuess } else { Goal::OneMove };
            return Some(Exercise::new(layout, open, topic.flags_obvious_mines(), goal));
        }
        let safe: Vec<Cell> = solver.analyze(position).ok()?.safe().collect();
        if safe.is_empty() {
            return None;
        }
        for cell in safe {
            game.play(Move::Open(cell), Millis(0));
        }
    }
    None
}

/// Whether the topic is the easiest way on, once the obvious mines are flagged where it asks for that.
pub fn needs(topic: Topic, position: &Position, solver: &mut Solver) -> bool {
    let technique = match topic {
        Topic::Numbers => Technique::Filled,
        Topic::Technique(technique) => technique,
        Topic::Guessing => return has_clear_best_guess(position, solver),
    };
    let prover = Prover::new(position, &Cancel::default());
    let steps = prover.options(topic.flags_obvious_mines()).unwrap_or_default();
    !steps.is_empty() && steps.iter().all(|step| step.technique() == technique)
}

/// The safest cell must be the solver's choice too, and stand out enough to be worth finding.
fn has_clear_best_guess(position: &Position, solver: &mut Solver) -> bool {
    const MARGIN: f64 = 0.08;
    let Ok(analysis) = solver.analyze(position) else { return false };
    let Some((_, lowest)) = analysis.safest().filter(|&(_, lowest)| lowest > 0.0) else {
        return false;
    };
    let risks = position
        .covered_cells()
        .filter_map(|cell| analysis.chance(cell))
        .filter(|&risk| risk < 1.0);
    let (safest, others): (Vec<f64>, Vec<f64>) = risks.partition(|&risk| risk <= lowest + 1e-9);
    safest.len() < others.len()
        && others.iter().all(|&risk| risk > lowest + MARGIN)
        && solver
            .guess(position, &analysis, Effort::Normal)
            .is_some_and(|guess| guess.risk <= lowest + 1e-9)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::tutor::Step;

    /// Checks the exercise as the player sees it, flags and all, by another road than `needs`.
    pub fn assert_needs(topic: Topic, exercise: &Exercise) {
        let position = exercise.game().position();
        let steps = Prover::new(position, &Cancel::default()).explain_all().0;
        let is_new = |step: &&Step| step.cells().any(|cell| !position.is_flagged(cell));
        let expected = match topic {
            Topic::Numbers => Some(Technique::Filled),
            Topic::Technique(technique) => Some(technique),
            Topic::Guessing => {
                return assert!(steps.iter().all(|step| step.safe.is_empty()), "{position}");
            }
        };
        assert_eq!(steps.iter().find(is_new).map(Step::technique), expected, "{position}");
    }

    #[test]
    fn every_drill_needs_its_technique() {
        for topic in Topic::drilled() {
            for seed in 0..6 {
                assert_needs(topic, &drill(topic, Seed(seed), &Cancel::default()).unwrap());
            }
        }
    }
}
