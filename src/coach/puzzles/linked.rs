//! Puzzles to and from links. Nothing in a link is trusted, so its question must have an answer.

use super::idea::Idea;
use super::puzzle::Kind;
use crate::coach::course::Topic;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::coach::course::speed::{Pick, Skill};
use crate::engine::game::Action;
use crate::engine::solver::{Cancel, Effort, Solver};
use crate::files::formats::link::{Puzzle, Question};

/// More than any of our own has. A larger one could take long to judge.
const MOST_CELLS: usize = 500;

/// Of an exercise that has not been begun.
pub fn link_to(exercise: &Exercise) -> Option<Puzzle> {
    let question = match exercise.goal {
        Goal::SafeCells { count, .. } => Question::Safe(count.try_into().ok()?),
        Goal::Mine => Question::Mine,
        Goal::BestGuess(_) | Goal::BestMove(_) => Question::Guess,
        Goal::Cheapest(_) => Question::Clicks,
        _ => return None,
    };
    let layout = exercise.game().layout()?.clone();
    Some(Puzzle { question, position: exercise.position().clone(), layout })
}

/// With what solves it. `None` if it makes no puzzle.
pub fn pose_linked(puzzle: &Puzzle, cancel: &Cancel) -> Option<(Exercise, Option<Topic>)> {
    let Puzzle { question, position, layout } = puzzle;
    let is_small = position.size().area() <= MOST_CELLS;
    let mut exercise = is_small.then(|| Exercise::showing(position, layout, Goal::Mine))??;
    let analysis = Solver::watching(cancel).analyze(position).ok()?;
    if !position.flags().all(|flag| analysis.is_mine(flag)) {
        return None;
    }
    let idea = |kind: Kind| Idea::easiest(position, &kind.proved(position), cancel);
    let topic = |kind| Some(Topic::Technique(idea(kind)?.key().technique()));
    let topic = match *question {
        Question::Safe(count) => {
            exercise.goal = Goal::safe_cells(count.into());
            can_be_solved(exercise.clone(), cancel).then(|| topic(Kind::Safe))?
        }
        Question::Mine => Some(topic(Kind::Mine)?),
        Question::Guess => {
            exercise.goal = Goal::BestMove(Effort::Normal);
            position.is_all_seen().then_some(None)?
        }
        Question::Clicks => {
            let pick = position.is_all_seen().then(|| Pick::near(exercise.game(), None, cancel));
            exercise.goal = Goal::Cheapest(Box::new(pick??));
            Some(Topic::Speed(Skill::CheapestClick))
        }
    };
    Some((exercise, topic))
}

fn can_be_solved(mut exercise: Exercise, cancel: &Cancel) -> bool {
    while !exercise.is_solved()
        && let Some(&safe) = Kind::Safe.proved(exercise.position()).first()
        && exercise.attempt(Action::Open(safe), cancel) == Some(true)
    {}
    exercise.is_solved()
}
