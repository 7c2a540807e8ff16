//! Limits on work. They count steps, not seconds, so a result is the same on any machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::engine::work::give_way;
use crate::text::msg;

/// Why counting stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Impossible,
    OverBudget,
}

/// Lets another thread end work whose answer nobody wants any more. Its clones are one switch.
///
/// Each long call has a form whose name ends in `_until`, which takes one.
///
/// ```
/// use minewise::{Cancel, Proof};
///
/// let cancel = Cancel::default();
/// let switch = cancel.clone();
/// std::thread::spawn(move || switch.cancel()).join().unwrap();
/// assert!(Proof::of_until(&"4x1x1\n1HHH".parse()?, &cancel).is_err());
/// # Ok::<(), minewise::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

/// The work was cancelled, and has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", msg!("cancelled"))]
#[non_exhaustive]
pub struct Cancelled;

impl Cancel {
    /// Ends the work that was given this, and any that is given it later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] has been called on it, or on a clone.
    pub fn is_cancelled(&self) -> bool {
        give_way();
        self.is_set()
    }

    fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Work that is cut short still returns something, which must not be mistaken for an answer.
    pub(crate) fn unless_cancelled<T>(&self, result: T) -> Result<T, Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(result) }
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
        give_way();
        Self { left: work, cancel: cancel.clone() }
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn unlimited() -> Self {
        Self::new(u64::MAX, &Cancel::default())
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        /// Asking whose turn it is takes as long as a small step.
        const BETWEEN_ASKS: u64 = 1 << 16;
        let before = self.left;
        self.left = before.saturating_sub(work as u64);
        if before / BETWEEN_ASKS != self.left / BETWEEN_ASKS {
            give_way();
        }
        if self.is_spent() { Err(Stop::OverBudget) } else { Ok(()) }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || self.cancel.is_set()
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
