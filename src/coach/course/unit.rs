//! The units of the course: lessons, and a real game at the end.

use serde::{Deserialize, Serialize};

use super::boards::Board;
use super::exercise::{Exercise, Goal};
use super::topic::Topic;
use crate::coach::session::Standing;
use crate::coach::session::records::Record;
use crate::engine::board::{BoardSpec, Position};
use crate::engine::deal::Mode;
use crate::engine::game::Measures;
use crate::engine::tutor::Grade;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    FirstSteps,
    Patterns,
    HiddenPatterns,
    DeepLogic,
    Guessing,
    Speed,
}

/// A game to win without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub board: BoardSpec,
    /// The grade of a no-guess board. With none it is an ordinary board, guesses and all.
    pub grade: Option<Grade>,
    /// The least efficiency, in percent.
    pub efficiency: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    Lesson(Topic),
    Game(Checkpoint),
}

impl Unit {
    pub const ALL: [Self; 6] = [
        Self::FirstSteps,
        Self::Patterns,
        Self::HiddenPatterns,
        Self::DeepLogic,
        Self::Guessing,
        Self::Speed,
    ];

    pub fn title(self) -> Message {
        match self {
            Self::FirstSteps => msg!("unit-first-steps"),
            Self::Patterns => msg!("unit-patterns"),
            Self::HiddenPatterns => msg!("unit-hidden-patterns"),
            Self::DeepLogic => msg!("unit-deep-logic"),
            Self::Guessing => msg!("unit-guessing"),
            Self::Speed => msg!("unit-speed"),
        }
    }

    /// A unit of logic teaches the techniques of one grade, and ends in a board that needs them.
    pub fn checkpoint(self) -> Checkpoint {
        let (board, grade) = match self {
            Self::FirstSteps => (BoardSpec::BEGINNER, Some(Grade::Easy)),
            Self::Patterns => (BoardSpec::BEGINNER, Some(Grade::Medium)),
            Self::HiddenPatterns => (BoardSpec::INTERMEDIATE, Some(Grade::Hard)),
            Self::DeepLogic => (BoardSpec::INTERMEDIATE, Some(Grade::Evil)),
            Self::Guessing => (BoardSpec::EXPERT, None),
            Self::Speed => (BoardSpec::INTERMEDIATE, Some(Grade::Easy)),
        };
        Checkpoint { board, grade, efficiency: (self == Self::Speed).then_some(105) }
    }

    pub fn topics(self) -> Vec<Topic> {
        Topic::all().filter(|&topic| Self::teaching(topic) == self).collect()
    }

    fn teaching(topic: Topic) -> Self {
        match topic {
            Topic::Numbers | Topic::Chording => Self::FirstSteps,
            Topic::Technique(technique) => match technique.grade() {
                Grade::Easy => Self::FirstSteps,
                Grade::Medium => Self::Patterns,
                Grade::Hard => Self::HiddenPatterns,
                Grade::Evil => Self::DeepLogic,
            },
            Topic::Guessing(_) => Self::Guessing,
            Topic::Speed(_) => Self::Speed,
        }
    }

    pub fn waypoints(self) -> impl Iterator<Item = Waypoint> {
        self.topics().into_iter().map(Waypoint::Lesson).chain([Waypoint::Game(self.checkpoint())])
    }

    /// A board of one of its lessons.
    pub fn picture(self) -> Position {
        let Board { layout, open } = Board::named(match self {
            Self::FirstSteps => "satisfied-number",
            Self::Patterns => "1-2-2-1",
            Self::HiddenPatterns => "reduction",
            Self::DeepLogic => "corner",
            Self::Guessing => "fifty-fifty",
            Self::Speed => "chording",
        });
        Exercise::new(layout, open.into_iter(), true, Goal::ClearBoard).game().position().clone()
    }
}

impl Checkpoint {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Unit::ALL.into_iter().map(Unit::checkpoint)
    }

    /// Whether such a board is the very one that it asks for.
    pub fn deals(self, board: BoardSpec, mode: Mode) -> bool {
        let is_own_mode = match self.grade {
            Some(_) => mode == Mode::NoGuess(self.grade),
            None => matches!(mode, Mode::Plain(_)),
        };
        board == self.board && is_own_mode
    }

    /// Whether such a board is at least as large and as hard.
    pub fn accepts(self, board: BoardSpec, mode: Mode) -> bool {
        let rank = |board| BoardSpec::LEVELS.iter().position(|&preset| preset == board);
        let is_as_hard = match (mode, self.grade) {
            (Mode::Plain(_), _) if board == BoardSpec::EXPERT => true,
            (Mode::NoGuess(Some(grade)), Some(wanted)) => grade >= wanted,
            (_, wanted) => wanted == Some(Grade::Easy),
        };
        is_as_hard && rank(board) >= rank(self.board)
    }

    pub fn is_efficient_enough(self, measures: Measures) -> bool {
        self.efficiency
            .is_none_or(|percent| 100 * measures.bbbv_solved >= percent * measures.clicks)
    }

    pub(super) fn is_passed_by(self, record: &Record) -> bool {
        record.won
            && record.standing == Standing::Fair
            && self.accepts(record.board, record.mode)
            && self.is_efficient_enough(record.measures)
    }

    pub fn title(self) -> Message {
        match self.grade {
            _ if let Some(percent) = self.efficiency => {
                msg!("checkpoint-efficient", board = self.board.title(), percent)
            }
            Some(grade) => {
                msg!("checkpoint-graded", board = self.board.title(), grade = grade.name())
            }
            None => msg!("checkpoint-plain", board = self.board.title()),
        }
    }
}
