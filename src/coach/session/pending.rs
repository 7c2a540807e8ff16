//! What comes of a move: its effect, or slow work that must be done first.

use crate::coach::fair_play::PendingRuling;
use crate::engine::board::Layout;
use crate::engine::deal::{Order, Seed, Undealable};
use crate::engine::game::Effect;
use crate::engine::solver::Cancel;
use crate::engine::tutor::Grade;

#[derive(Debug)]
pub enum Played {
    Made(Effect),
    /// The move is a first click whose board takes time to find.
    AwaitsDeal(PendingDeal),
    /// The move may be a guess, in fair play.
    AwaitsRuling(Box<PendingRuling>),
}

/// A search for a board, which can run on any thread.
#[derive(Debug)]
pub struct PendingDeal {
    pub(super) order: Order,
    pub(super) seed: Seed,
}

/// What that found, for the session to start on.
#[derive(Debug)]
pub struct DealtBoard {
    pub(super) layout: Layout,
    pub(super) grade: Option<Grade>,
    pub(super) order: Order,
}

impl PendingDeal {
    pub fn run(self, cancel: &Cancel, progress: &dyn Fn(f32)) -> Result<DealtBoard, Undealable> {
        let (layout, grade) = self.order.deal(self.seed, cancel, progress)?;
        Ok(DealtBoard { layout, grade, order: self.order })
    }
}
