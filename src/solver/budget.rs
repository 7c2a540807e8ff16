//! Limits on work. They count steps, not seconds, so a result is the same on any machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why counting stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Impossible,
    OverBudget,
}

/// Lets another thread end work whose answer nobody wants any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that is left, in units of about a nanosecond on a desktop processor. Each cost that
/// is spent is a rough time for that step in those units. Only its order of size matters, but a
/// change may alter what a seed gives.
#[derive(Debug)]
pub struct Budget {
    left: u64,
    cancel: Cancel,
}

impl Budget {
    pub fn new(work: u64, cancel: &Cancel) -> Self {
        Self { left: work, cancel: cancel.clone() }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.left = self.left.saturating_sub(work as u64);
        if self.is_spent() { Err(Stop::OverBudget) } else { Ok(()) }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || self.cancel.is_cancelled()
    }

    /// Runs `task` with at most `work` of what is left.
    pub fn lend<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(work);
        self.left -= kept;
        let result = task(self);
        self.left += kept;
        result
    }
}
