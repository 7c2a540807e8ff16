//! A page of a lesson or of an answer, with the board that its words are about.

use crate::engine::board::Position;
use crate::engine::tutor::{Cells, Explanation, Step, unfold};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Slide {
    pub position: Position,
    pub explanation: Explanation,
    /// Mines that could be there, to draw on the board.
    pub layout: Option<Cells>,
    pub shelves: Vec<Shelf>,
}

/// Layouts to show as small pictures, each as its unflagged mines.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub caption: Option<Message>,
    pub layouts: Vec<Cells>,
}

/// What is said of a move, on the board as it was before it.
#[derive(Clone, Debug)]
pub struct Feedback {
    pub verdict: Message,
    pub slides: Vec<Slide>,
}

impl Slide {
    pub fn new(position: &Position, explanation: Explanation) -> Self {
        Self { position: position.clone(), explanation, layout: None, shelves: Vec::new() }
    }

    /// A slide for each page of a proof. The steps that the flags on the board have made already
    /// are left out.
    pub fn of_proof(position: &Position, proof: &[Step]) -> Vec<Self> {
        let is_news = |step: &&Step| {
            !step.safe.is_empty() || step.cells().any(|cell| !position.is_flagged(cell))
        };
        let steps: Vec<Step> = proof.iter().filter(is_news).cloned().collect();
        unfold(&steps).into_iter().map(|page| Self::new(position, page)).collect()
    }
}
