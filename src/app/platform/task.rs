//! Slow work, which never holds up a frame.
//!
//! A task lives in the state that it was asked about. When that state goes, so does the task:
//! its work is cancelled, and its answer has nowhere to arrive.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use eframe::egui::mutex::Mutex;

use crate::engine::solver::Cancel;

/// Asks for the window to be drawn again. It can be called from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Workers {
    start: Arc<dyn Fn(Work) + Send + Sync>,
    waker: Waker,
    /// How long starting a task waits for its answer.
    grace: Duration,
    panics: Arc<Mutex<Vec<String>>>,
}

impl Workers {
    #[cfg(not(target_family = "wasm"))]
    pub fn threads(waker: Waker) -> Self {
        // Most answers take microseconds. Without a moment's wait, hints would blink at each move.
        let grace = Duration::from_millis(2);
        Self { grace, ..Self::run_by(|work| drop(std::thread::spawn(work))).waking(waker) }
    }

    pub fn run_by(start: impl Fn(Work) + Send + Sync + 'static) -> Self {
        let waker = Arc::new(|| {});
        Self { start: Arc::new(start), waker, grace: Duration::ZERO, panics: Arc::default() }
    }

    pub fn waking(self, waker: Waker) -> Self {
        Self { waker, ..self }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Handle) -> T + Send + 'static,
    ) -> Task<T> {
        let (outbox, inbox) = mpsc::channel();
        let waker = Arc::clone(&self.waker);
        let handle = Handle { cancel: Cancel::default(), progress: Arc::default(), waker };
        let mut task = Task { handle: handle.clone(), inbox: Some(inbox), answer: None };
        let panics = Arc::clone(&self.panics);
        (self.start)(Box::new(move || {
            match panic::catch_unwind(AssertUnwindSafe(|| work(&handle))) {
                Ok(_) if handle.cancel.is_cancelled() => return,
                Ok(answer) => _ = outbox.send(answer),
                Err(panic) => {
                    panics.lock().push(panic_message(&*panic).to_owned());
                    drop(outbox);
                }
            }
            handle.wake();
        }));
        task.wait(self.grace);
        task
    }

    /// What each worker that has panicked since the last call said.
    pub fn take_panics(&self) -> Vec<String> {
        std::mem::take(&mut self.panics.lock())
    }
}

pub fn panic_message(panic: &dyn std::any::Any) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

/// What the work is handed.
#[derive(Clone)]
pub struct Handle {
    pub cancel: Cancel,
    progress: Arc<AtomicU32>,
    waker: Waker,
}

impl Handle {
    /// Progress runs from 0 to 1, and never back.
    pub fn report(&self, progress: f32) {
        self.progress.fetch_max(progress.clamp(0.0, 1.0).to_bits(), Ordering::Relaxed);
    }

    pub fn wake(&self) {
        (self.waker)();
    }
}

/// With neither an inbox nor an answer, the worker has panicked or the answer has been taken.
pub struct Task<T> {
    handle: Handle,
    inbox: Option<mpsc::Receiver<T>>,
    answer: Option<T>,
}

impl<T> Task<T> {
    /// Takes delivery of the answer if it comes within `patience`.
    pub fn wait(&mut self, patience: Duration) {
        let Some(inbox) = &self.inbox else { return };
        // A browser has no clock to wait by.
        let answer = match inbox.try_recv() {
            Err(TryRecvError::Empty) if patience.is_zero() => return,
            Err(TryRecvError::Empty) => inbox.recv_timeout(patience),
            answer => answer.map_err(|_| RecvTimeoutError::Disconnected),
        };
        if matches!(answer, Err(RecvTimeoutError::Timeout)) {
            return;
        }
        self.answer = answer.ok();
        self.inbox = None;
    }

    pub fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    /// The answer, once [`Self::poll`] has seen it.
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.inbox.is_some()
    }

    /// Hands the answer over, once.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.answer.take()
    }

    /// Empties the slot once its task has ended, and returns the answer if it gave one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.take();
        slot.take_if(|task| !task.is_pending());
        answer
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_worker_that_panics_is_reported_and_not_waited_for() {
        let workers = Workers::threads(Arc::new(|| {}));
        let mut task = workers.spawn(|_| panic!("out of luck"));
        task.wait(Duration::MAX);
        assert!(!task.is_pending() && task.answer().is_none());
        assert_eq!(workers.take_panics(), ["out of luck"]);
    }
}
