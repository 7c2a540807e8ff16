//! The lessons, in order. Their boards are in `lessons.txt`.

use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, Goal};
use crate::board::{BoardSpec, Cell, Layout};
use crate::text::{Message, msg};
use crate::tutor::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Numbers,
    Guessing,
    #[serde(untagged)]
    Technique(Technique),
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Numbers].into_iter().chain(Self::drilled())
    }

    /// The first lesson has no drills of its own: those of the second cover it.
    pub fn drilled() -> impl Iterator<Item = Self> {
        Technique::ALL.map(Self::Technique).into_iter().chain([Self::Guessing])
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&topic| topic != self).nth(1)
    }

    /// Finding those mines is what the first two topics teach. The others take them as read.
    pub fn flags_obvious_mines(self) -> bool {
        !matches!(self, Self::Numbers | Self::Technique(Technique::Filled))
    }

    pub fn title(self) -> Message {
        match self {
            Self::Numbers => msg!("lesson-numbers"),
            Self::Technique(Technique::Filled) => msg!("lesson-filled"),
            Self::Technique(Technique::Satisfied) => msg!("lesson-satisfied"),
            Self::Technique(Technique::OneOne) => msg!("lesson-one-one"),
            Self::Technique(Technique::OneTwo) => msg!("lesson-one-two"),
            Self::Technique(Technique::OneTwoOne) => msg!("lesson-one-two-one"),
            Self::Technique(Technique::OneTwoTwoOne) => msg!("lesson-one-two-two-one"),
            Self::Technique(Technique::Reduction) => msg!("lesson-reduction"),
            Self::Technique(Technique::Hole) => msg!("lesson-hole"),
            Self::Technique(Technique::Triangle) => msg!("lesson-triangle"),
            Self::Technique(Technique::Corner) => msg!("lesson-corner"),
            Self::Technique(Technique::Between) => msg!("lesson-between"),
            Self::Technique(Technique::Chain) => msg!("lesson-chain"),
            Self::Technique(Technique::Contradiction) => msg!("lesson-contradiction"),
            Self::Technique(Technique::MineCount) => msg!("lesson-mine-count"),
            Self::Guessing => msg!("lesson-guessing"),
        }
    }

    pub fn paragraphs(self) -> Vec<Message> {
        match self {
            Self::Numbers => {
                vec![msg!("lesson-numbers-1"), msg!("lesson-numbers-2"), msg!("lesson-numbers-3")]
            }
            Self::Technique(Technique::Filled) => {
                vec![msg!("lesson-filled-1"), msg!("lesson-filled-2")]
            }
            Self::Technique(Technique::Satisfied) => {
                vec![msg!("lesson-satisfied-1"), msg!("lesson-satisfied-2")]
            }
            Self::Technique(Technique::OneOne) => {
                vec![msg!("lesson-one-one-1"), msg!("lesson-one-one-2"), msg!("lesson-one-one-3")]
            }
            Self::Technique(Technique::OneTwo) => {
                vec![msg!("lesson-one-two-1"), msg!("lesson-one-two-2")]
            }
            Self::Technique(Technique::OneTwoOne) => {
                vec![msg!("lesson-one-two-one-1"), msg!("lesson-one-two-one-2")]
            }
            Self::Technique(Technique::OneTwoTwoOne) => {
                vec![msg!("lesson-one-two-two-one-1"), msg!("lesson-one-two-two-one-2")]
            }
            Self::Technique(Technique::Reduction) => {
                vec![msg!("lesson-reduction-1"), msg!("lesson-reduction-2")]
            }
            Self::Technique(Technique::Hole) => vec![msg!("lesson-hole-1"), msg!("lesson-hole-2")],
            Self::Technique(Technique::Triangle) => {
                vec![msg!("lesson-triangle-1"), msg!("lesson-triangle-2")]
            }
            Self::Technique(Technique::Corner) => {
                vec![msg!("lesson-corner-1"), msg!("lesson-corner-2")]
            }
            Self::Technique(Technique::Between) => {
                vec![msg!("lesson-between-1"), msg!("lesson-between-2")]
            }
            Self::Technique(Technique::Chain) => {
                vec![msg!("lesson-chain-1"), msg!("lesson-chain-2"), msg!("lesson-chain-3")]
            }
            Self::Technique(Technique::Contradiction) => {
                vec![msg!("lesson-contradiction-1"), msg!("lesson-contradiction-2")]
            }
            Self::Technique(Technique::MineCount) => {
                vec![msg!("lesson-mine-count-1"), msg!("lesson-mine-count-2")]
            }
            Self::Guessing => vec![
                msg!("lesson-guessing-1"),
                msg!("lesson-guessing-2"),
                msg!("lesson-guessing-3"),
            ],
        }
    }

    /// The rows of the lesson's board.
    fn board(self) -> Vec<&'static str> {
        let boards = include_str!("lessons.txt").split("\n# ").skip(1);
        let (_, board) = Self::all()
            .zip(boards)
            .find(|&(topic, _)| topic == self)
            .expect("each lesson has a board");
        board.lines().skip(1).collect()
    }

    pub fn exercise(self) -> Exercise {
        let rows = self.board();
        let letter = |cell: Cell| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let mines = rows.concat().matches('*').count();
        let spec =
            BoardSpec::new(rows[0].len(), rows.len(), mines).expect("a lesson's board is valid");
        let cells = |wanted| spec.size().cells().filter(move |&cell| letter(cell) == wanted);
        let layout = Layout::new(spec, cells(b'*')).expect("the mines were just counted");
        let goal = if self == Self::Guessing { Goal::SafestGuess } else { Goal::ClearBoard };
        Exercise::new(layout, cells(b'-'), self.flags_obvious_mines(), goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::drill::tests::assert_needs;
    use crate::game::Action;
    use crate::solver::Cancel;
    use crate::tutor::Prover;

    #[test]
    fn each_lesson_needs_its_technique_and_none_that_comes_later() {
        for topic in Topic::all() {
            let mut exercise = topic.exercise();
            assert_needs(topic, &exercise);
            let taught = match topic {
                Topic::Guessing => continue,
                Topic::Numbers => Technique::Satisfied,
                Topic::Technique(technique) => technique.max(Technique::Satisfied),
            };
            while !exercise.is_solved() {
                let mut prover = Prover::new(exercise.game().position(), &Cancel::default());
                for step in prover.hint(Cell::default()).unwrap().unwrap() {
                    assert!(step.technique() <= taught, "{topic:?} needs {}", step.id());
                    for &cell in step.safe.iter() {
                        exercise.attempt(Action::Open(cell));
                    }
                }
            }
        }
    }
}
