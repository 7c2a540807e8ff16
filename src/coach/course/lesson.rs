//! A worked example on a board, and then an exercise.

use super::boards::Board;
use super::drill::drill;
use super::exercise::{Exercise, Goal};
use super::slide::Slide;
use super::speed::sight;
use super::topic::Topic;
use crate::engine::board::{Cell, Position};
use crate::engine::deal::Seed;
use crate::engine::solver::Cancel;
use crate::engine::tutor::{Cells, Prover, Role, Script, Technique};
use crate::text::{Message, msg};

pub struct Lesson {
    pub example: Vec<Slide>,
    pub exercise: Exercise,
}

impl Lesson {
    /// The player finishes the example's board, or gets a new one if the example was all that
    /// there was to do. `None` only if cancelled.
    pub fn on(topic: Topic, seed: Seed, cancel: &Cancel) -> Option<Self> {
        let name = match topic {
            Topic::Guessing(tactic) => {
                return Some(Self {
                    example: tactic.example(),
                    exercise: drill(topic, seed, cancel)?,
                });
            }
            Topic::Speed(skill) => {
                let mut models = (0..).map_while(|seed| drill(topic, Seed(seed), cancel));
                let example = models.find_map(|model| match &model.goal {
                    Goal::SafeCells { .. } => sight::example(skill, model.position()),
                    Goal::Sprint(model) => Some(model.example()),
                    Goal::Cheapest(model) if model.is_subtle() => Some(model.example()),
                    _ => None,
                })?;
                return Some(Self { example, exercise: drill(topic, seed.nth(1), cancel)? });
            }
            Topic::Numbers => "numbers",
            Topic::Chording => "chording",
            Topic::Technique(technique) => &technique.id().replace(' ', "-"),
        };
        let Board { layout, open } = Board::named(name);
        let goal = if topic == Topic::Chording { Goal::ClearByChords } else { Goal::ClearBoard };
        let exercise = Exercise::new(layout, open.into_iter(), topic.flags_obvious_mines(), goal);
        Some(Self { example: example(topic, exercise.game().position()), exercise })
    }
}

/// The idea as it stands on the board, and then the tutor's proof from the same numbers.
fn example(topic: Topic, position: &Position) -> Vec<Slide> {
    let mut script = Script::new(msg!("lesson-idea-title"));
    for line in introduce(topic, position, &mut script) {
        script.say(line);
    }
    let mut idea = script.finish_open();
    let numbers = idea.highlights.iter().filter(|it| matches!(it.role, Role::Clue(_)));
    let numbers: Cells = numbers.map(|it| it.cells[0]).collect();
    let mut prover = Prover::new(position, &Cancel::default());
    let proof = match topic {
        Topic::Numbers => prover.why(Cell::new(3, 3)).ok().flatten().unwrap_or_default(),
        _ => {
            let steps = prover.options(topic.flags_obvious_mines()).unwrap_or_default();
            let mut steps = steps.into_iter();
            Vec::from_iter(steps.find(|step| numbers.without(&step.clue_cells()).is_empty()))
        }
    };
    if topic == Topic::Chording {
        idea.safe = proof.iter().flat_map(|step| step.safe.iter().copied()).collect();
        return vec![Slide::new(position, idea)];
    }
    let mut slides = vec![Slide::new(position, idea)];
    for mut slide in Slide::of_proof(position, &proof) {
        // The technique's name is the lesson's heading already.
        slide.explanation.title = msg!("lesson-proof-title");
        slide.explanation.technique = None;
        slides.push(slide);
    }
    slides
}

fn introduce(topic: Topic, position: &Position, script: &mut Script) -> [Message; 2] {
    let mut at = |x, y| {
        let cell = Cell::new(x, y);
        script.number(cell, position.number(cell).expect("a lesson names only open cells"))
    };
    let Topic::Technique(technique) = topic else {
        return match topic {
            Topic::Chording => [msg!("lesson-chording-1", a = at(2, 2)), msg!("lesson-chording-2")],
            _ => {
                let a = at(2, 3);
                let around = position.size().neighbours(Cell::new(2, 3));
                let cells = script.group(&around.filter(|&it| position.is_covered(it)).collect());
                [msg!("lesson-numbers-1"), msg!("lesson-numbers-2", a, cells)]
            }
        };
    };
    match technique {
        Technique::Filled => [msg!("lesson-filled-1"), msg!("lesson-filled-2", a = at(2, 2))],
        Technique::Satisfied => {
            [msg!("lesson-satisfied-1"), msg!("lesson-satisfied-2", a = at(0, 1))]
        }
        Technique::OneOne => {
            [msg!("lesson-one-one-1"), msg!("lesson-one-one-2", a = at(2, 4), b = at(2, 3))]
        }
        Technique::OneTwo => {
            [msg!("lesson-one-two-1", a = at(3, 3), b = at(2, 3)), msg!("lesson-one-two-2")]
        }
        Technique::OneTwoOne => [
            msg!("lesson-one-two-one-1", a = at(3, 3), b = at(3, 2), c = at(3, 4)),
            msg!("lesson-one-two-one-2"),
        ],
        Technique::OneTwoTwoOne => [
            msg!(
                "lesson-one-two-two-one-1",
                a = at(3, 2),
                b = at(2, 2),
                c = at(4, 2),
                d = at(5, 2)
            ),
            msg!("lesson-one-two-two-one-2"),
        ],
        Technique::Reduction => [
            msg!("lesson-reduction-1"),
            msg!("lesson-reduction-2", a = at(1, 1), b = at(2, 1), c = at(3, 1)),
        ],
        Technique::Hole => {
            let (a, b) = (at(2, 2), at(1, 2));
            [msg!("lesson-hole-1", b), msg!("lesson-hole-2", a)]
        }
        Technique::Triangle => {
            [msg!("lesson-triangle-1"), msg!("lesson-triangle-2", a = at(2, 2), b = at(1, 2))]
        }
        Technique::Corner => [
            msg!("lesson-corner-1", a = at(1, 3), b = at(1, 2), c = at(2, 3)),
            msg!("lesson-corner-2"),
        ],
        Technique::Between => [
            msg!("lesson-between-1", a = at(2, 3), b = at(2, 1), c = at(2, 4)),
            msg!("lesson-between-2"),
        ],
        Technique::Chain => [msg!("lesson-chain-1"), msg!("lesson-chain-2")],
        Technique::Contradiction => {
            [msg!("lesson-contradiction-1"), msg!("lesson-contradiction-2")]
        }
        Technique::MineCount => {
            [msg!("lesson-mine-count-1"), msg!("lesson-mine-count-2", a = at(1, 2), b = at(4, 2))]
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::coach::course::drill::tests::assert_needs;
    use crate::engine::game::Action;

    pub fn lesson(topic: Topic) -> Lesson {
        Lesson::on(topic, Seed(0), &Cancel::default()).unwrap()
    }

    #[test]
    fn each_lesson_needs_its_technique_and_none_that_comes_later() {
        for topic in Topic::all() {
            let mut exercise = lesson(topic).exercise;
            assert_needs(topic, &exercise);
            let taught = match topic {
                Topic::Guessing(_) | Topic::Speed(_) | Topic::Chording => continue,
                Topic::Numbers => Technique::Satisfied,
                Topic::Technique(technique) => technique.max(Technique::Satisfied),
            };
            while !exercise.is_solved() {
                let mut prover = Prover::new(exercise.game().position(), &Cancel::default());
                for step in prover.hint(Cell::default()).unwrap().unwrap() {
                    assert!(step.technique() <= taught, "{topic:?} needs {}", step.id());
                    for &cell in step.safe.iter() {
                        exercise.attempt(Action::Open(cell), &Cancel::default());
                    }
                }
            }
        }
    }

    #[test]
    fn each_example_proves_something_from_the_numbers_that_it_names_by_the_same_marks() {
        for technique in Technique::ALL {
            let Lesson { example, exercise } = lesson(Topic::Technique(technique));
            let [idea, proof @ ..] = &example[..] else { panic!("{technique:?}") };
            assert_eq!(&proof[0].position, exercise.game().position());
            for number in &idea.explanation.highlights {
                let is_named = proof.iter().any(|it| it.explanation.highlights.contains(number));
                assert!(is_named, "{technique:?}: {number:?}");
            }
        }
    }

    #[test]
    fn the_chording_lesson_is_cleared_by_flags_and_chords_alone() {
        let Lesson { example, mut exercise } = lesson(Topic::Chording);
        let safe = &example[0].explanation.safe;
        assert_eq!(safe.len(), 3);
        assert_eq!(exercise.attempt(Action::Open(safe[0]), &Cancel::default()), Some(false));
        let size = exercise.game().spec().size();
        for cell in (0..size.area()).flat_map(|_| size.cells()) {
            let steps = Prover::new(exercise.game().position(), &Cancel::default()).options(false);
            for step in steps.unwrap().iter().filter(|it| it.technique() == Technique::Filled) {
                for &mine in step.mines.iter() {
                    exercise.attempt(Action::CycleMark(mine), &Cancel::default());
                }
            }
            assert_ne!(exercise.attempt(Action::Chord(cell), &Cancel::default()), Some(false));
        }
        assert!(exercise.is_solved());
    }
}
