//! Slow work on a thread of its own.
//!
//! A task lives in the state that it was asked about. When that state goes, so does the task:
//! its work is cancelled, and its answer has nowhere to arrive.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use crate::solver::Cancel;

/// Asks for the window to be drawn again. It can be called from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Most answers take microseconds. Waiting this long for them saves drawing a frame without.
const GRACE: Duration = Duration::from_millis(2);

/// What the work is handed.
#[derive(Clone, Default)]
pub struct Handle {
    pub cancel: Cancel,
    progress: Arc<AtomicU32>,
}

impl Handle {
    /// Progress runs from 0 to 1, and never back.
    pub fn report(&self, progress: f32) {
        self.progress.fetch_max(progress.clamp(0.0, 1.0).to_bits(), Ordering::Relaxed);
    }
}

pub struct Task<T> {
    handle: Handle,
    inbox: mpsc::Receiver<T>,
    answer: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Handle) -> T + Send + 'static) -> Self {
        let (outbox, inbox) = mpsc::channel();
        let mut task = Self { handle: Handle::default(), inbox, answer: None };
        let (handle, waker) = (task.handle.clone(), Arc::clone(waker));
        std::thread::spawn(move || {
            let answer = work(&handle);
            if !handle.cancel.is_cancelled() && outbox.send(answer).is_ok() {
                waker();
            }
        });
        task.wait(GRACE);
        task
    }

    /// Takes delivery of the answer if it comes within `patience`.
    pub fn wait(&mut self, patience: Duration) -> Option<&T> {
        if self.answer.is_none() {
            self.answer = self.inbox.recv_timeout(patience).ok();
        }
        self.answer.as_ref()
    }

    /// The answer, once [`Self::wait`] has seen it.
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// Waits on the task in `slot`. If it is done, empties the slot and returns the answer.
    pub fn finish(slot: &mut Option<Self>, patience: Duration) -> Option<T> {
        slot.as_mut()?.wait(patience)?;
        slot.take()?.answer.take()
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.handle.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.handle.cancel.cancel();
    }
}
