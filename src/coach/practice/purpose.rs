//! Why questions are being asked.

use std::sync::Arc;

use crate::coach::assist::clicks::Aim;
use crate::coach::course::Topic;
use crate::engine::board::Cell;
use crate::engine::game::Game;
use crate::files::formats::link;
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub enum Purpose {
    Lesson(Topic),
    Drill(Topic),
    /// A drill against the clock.
    Timed(Topic),
    /// Whatever the player most needs.
    Practice,
    /// Those that are due.
    Mistakes,
    Moments(Arc<[Moment]>),
    /// Rated: what is left of the day's three, or after those without end.
    Puzzles,
    /// One puzzle, which counts for nothing.
    Linked(Arc<link::Puzzle>),
    /// Ever harder, against the clock.
    Rush,
    /// A few puzzles that find where the course should start.
    Placement,
}

/// A move of a game, as a question.
#[derive(Clone, Debug)]
pub struct Moment {
    /// Just before it.
    pub game: Game,
    /// From 1.
    pub number: usize,
    pub played: Cell,
    /// What the question is about.
    pub aim: Aim,
    /// What the review says of the move.
    pub verdict: Message,
}

impl Purpose {
    pub fn title(&self) -> Message {
        match self {
            Self::Lesson(topic) | Self::Drill(topic) | Self::Timed(topic) => topic.title(),
            Self::Practice => msg!("practise"),
            Self::Mistakes => msg!("my-mistakes"),
            Self::Moments(_) => msg!("key-moments"),
            Self::Puzzles => msg!("puzzles"),
            Self::Linked(_) => msg!("puzzle-linked"),
            Self::Rush => msg!("rush"),
            Self::Placement => msg!("placement"),
        }
    }
}
