//! The lessons, in order. Their words and boards are in `lessons.txt`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, Goal};
use crate::board::{BoardSpec, Cell, Layout};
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

    pub fn lesson(self) -> &'static Lesson {
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            include_str!("lessons.txt").split("\n# ").skip(1).map(Lesson::read).collect()
        });
        &LESSONS[Self::all().take_while(|&topic| topic != self).count()]
    }

    pub fn exercise(self) -> Exercise {
        let rows = &self.lesson().board;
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

pub struct Lesson {
    pub title: &'static str,
    pub paragraphs: Vec<String>,
    board: Vec<&'static str>,
}

impl Lesson {
    fn read(text: &'static str) -> Self {
        let (title, rest) = text.split_once('\n').unwrap_or_default();
        let (words, board) = rest.trim().rsplit_once("\n\n").unwrap_or_default();
        let paragraphs =
            words.split("\n\n").map(|lines| lines.lines().collect::<Vec<_>>().join(" "));
        Self { title, paragraphs: paragraphs.collect(), board: board.split_whitespace().collect() }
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
                let prover = Prover::new(exercise.game().position(), &Cancel::default());
                for step in prover.hint(Cell::default()).unwrap().unwrap() {
                    assert!(step.technique() <= taught, "{topic:?} needs {}", step.name());
                    step.safe.iter().for_each(|&cell| _ = exercise.attempt(Action::Open(cell)));
                }
            }
        }
    }
}
