//! Finds positions that need one technique, with nothing easier to do.

use super::exercise::{Exercise, Goal};
use super::guessing::Dilemma;
use super::speed::{Pick, Skill, Sprint, sight};
use super::topic::Topic;
use crate::engine::board::{BoardSpec, Cell, Position};
use crate::engine::deal::{FirstClick, Seed, below, deal};
use crate::engine::game::{Game, Millis, Move, Status};
use crate::engine::solver::{Cancel, Solver};
use crate::engine::tutor::{Prover, Technique};

/// The width, the height and the fewest mines of the boards that are played.
const SMALL: [usize; 3] = [8, 7, 9];
const WIDE: [usize; 3] = [14, 11, 30];

/// Plays small boards until one comes to such a position. `None` only if cancelled.
pub fn drill(topic: Topic, seed: Seed, cancel: &Cancel) -> Option<Exercise> {
    let (technique, goal) = match topic {
        Topic::Guessing(tactic) => {
            return Dilemma::find(tactic, seed, cancel).map(Exercise::guessing);
        }
        Topic::Speed(Skill::CheapestClick) => {
            let pose = |game: &Game| Some(Goal::Cheapest(Box::new(Pick::posed(game, cancel)?)));
            return search(false, seed, cancel, pose);
        }
        Topic::Speed(Skill::NumbersInARow) => {
            let pose =
                |game: &Game| sight::needs_a_run(game.position()).then(|| Goal::safe_cells(1));
            return search(false, seed, cancel, pose);
        }
        Topic::Speed(Skill::FindingAMove) => {
            let pose =
                |game: &Game| sight::hides_its_move(game.position()).then(|| Goal::safe_cells(1));
            return search_on(WIDE, true, seed, cancel, pose);
        }
        Topic::Speed(skill) => {
            let pose = |game: &Game| Some(Goal::Sprint(Box::new(Sprint::posed(skill, game)?)));
            return search(false, seed, cancel, pose);
        }
        Topic::Numbers => (Technique::Filled, Goal::OneMove),
        Topic::Chording => (Technique::Satisfied, Goal::OneChord),
        Topic::Technique(technique) => (technique, Goal::OneMove),
    };
    let flags_obvious = topic.flags_obvious_mines();
    let pose = |game: &Game| needs(technique, flags_obvious, game.position()).then(|| goal.clone());
    search(flags_obvious, seed, cancel, pose)
}

/// `pose` gives the goal of a position that is wanted.
fn search(
    flags_obvious: bool,
    seed: Seed,
    cancel: &Cancel,
    pose: impl Fn(&Game) -> Option<Goal>,
) -> Option<Exercise> {
    search_on(SMALL, flags_obvious, seed, cancel, pose)
}

fn search_on(
    [width, height, mines]: [usize; 3],
    flags_obvious: bool,
    seed: Seed,
    cancel: &Cancel,
    pose: impl Fn(&Game) -> Option<Goal>,
) -> Option<Exercise> {
    let mut solver = Solver::watching(cancel);
    let mut attempts = (0..).take_while(|_| !cancel.is_cancelled());
    attempts.find_map(|attempt| {
        let mut rng = seed.nth(attempt).nth(1).rng();
        let spec = BoardSpec::new(width, height, mines + below(6, &mut rng)).ok()?;
        let start = Cell::new(below(width, &mut rng) as u8, below(height, &mut rng) as u8);
        let game =
            Game::started(deal(spec, FirstClick::Opening, start, seed.nth(attempt)), [start]);
        let (game, goal) = play_until(game, &mut solver, &pose)?;
        Exercise::on(&game, flags_obvious, goal)
    })
}

fn play_until(
    mut game: Game,
    solver: &mut Solver,
    pose: impl Fn(&Game) -> Option<Goal>,
) -> Option<(Game, Goal)> {
    while game.status() == Status::Playing {
        if let Some(goal) = pose(&game) {
            return Some((game, goal));
        }
        let safe: Vec<Cell> = solver.analyze(game.position()).ok()?.safe().collect();
        if safe.is_empty() {
            return None;
        }
        for cell in safe {
            game.play(Move::Open(cell), Millis(0));
        }
    }
    None
}

/// Whether the technique is the easiest way on.
fn needs(technique: Technique, after_obvious_mines: bool, position: &Position) -> bool {
    let prover = Prover::new(position, &Cancel::default());
    let steps = prover.options(after_obvious_mines).unwrap_or_default();
    !steps.is_empty() && steps.iter().all(|step| step.technique() == technique)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::coach::assist::answer::Answer;
    use crate::engine::tutor::Step;

    /// Checks the exercise as the player sees it, flags and all, by another road than `needs`.
    pub fn assert_needs(topic: Topic, exercise: &Exercise) {
        let position = exercise.game().position();
        let steps = Prover::new(position, &Cancel::default()).explain_all().0;
        let is_new = |step: &&Step| step.cells().any(|cell| !position.is_flagged(cell));
        let expected = match topic {
            Topic::Speed(Skill::CheapestClick) => {
                return assert!(steps.iter().any(|step| !step.safe.is_empty()), "{position}");
            }
            Topic::Speed(Skill::FindingAMove) => Some(Technique::Satisfied),
            Topic::Numbers | Topic::Speed(_) => Some(Technique::Filled),
            Topic::Technique(technique) => Some(technique),
            Topic::Chording => Some(Technique::Satisfied),
            Topic::Guessing(_) => {
                return assert!(steps.iter().all(|step| step.safe.is_empty()), "{position}");
            }
        };
        assert_eq!(steps.iter().find(is_new).map(Step::technique), expected, "{position}");
    }

    #[test]
    fn every_drill_needs_its_technique_and_its_hint_names_it() {
        for topic in Topic::drilled().filter(|topic| !matches!(topic, Topic::Guessing(_))) {
            for seed in 0..6 {
                let cancel = Cancel::default();
                let exercise = drill(topic, Seed(seed), &cancel).unwrap();
                assert_needs(topic, &exercise);
                if let Topic::Technique(technique) = topic {
                    let position = exercise.game().position();
                    let hint = Answer::hint_at_any_move(position, Cell::default(), &cancel);
                    assert_eq!(hint.pages.last().unwrap().explanation.technique, Some(technique));
                }
            }
        }
    }
}
