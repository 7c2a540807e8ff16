//! A page of a lesson or of an answer, with the board that its words are about.

use crate::board::Position;
use crate::text::Message;
use crate::tutor::{Cells, Explanation, Step};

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

impl Slide {
    pub fn new(position: &Position, explanation: Explanation) -> Self {
        Self { position: position.clone(), explanation, layout: None, shelves: Vec::new() }
    }

    /// A slide for each step, on which what the earlier ones proved stays marked. The steps that
    /// the flags on the board have made already are left out.
    pub fn of_proof(position: &Position, proof: &[Step]) -> Vec<Self> {
        let (mut safe, mut mines) = <(Cells, Cells)>::default();
        let mut slides = Vec::new();
        for step in proof {
            if step.cells().any(|cell| !position.is_flagged(cell)) {
                let mut explanation = step.explain();
                (safe, mines) = (safe.with(&step.safe), mines.with(&step.mines));
                (explanation.safe, explanation.mines) = (safe.clone(), mines.clone());
                slides.push(Self::new(position, explanation));
            }
        }
        slides
    }
}
