//! All that is worked out about the game, as it comes in from a worker.

use std::sync::mpsc::{self, Receiver};

use crate::app::platform::{Platform, Task};
use crate::coach::course::Takeaway;
use crate::coach::review::{
    Appraisal, Balance, Economy, Review, ReviewedMove, Stakes, WinCurve, key_moments,
};
use crate::coach::session::Session;

enum ReportUpdate {
    Economy(Economy),
    Judged(ReviewedMove),
    Appraised(Box<Appraisal>, Stakes),
    WinCurve(WinCurve),
    Lessons(Lessons),
}

/// What can be said once the moves are weighed.
pub struct Lessons {
    pub balance: Option<Balance>,
    pub takeaway: Takeaway,
    /// The places of the key moments.
    pub moments: Vec<usize>,
}

pub struct Report {
    pub economy: Economy,
    /// The moves that have been judged so far.
    pub review: Review,
    /// Comes when all have been.
    pub appraisal: Option<(Appraisal, Stakes)>,
    pub win_curve: WinCurve,
    pub lessons: Option<Lessons>,
    pub task: Task<()>,
    inbox: Receiver<ReportUpdate>,
}

impl Report {
    pub fn on(session: &Session, platform: &Platform) -> Self {
        let game = session.game().clone();
        let mode = session.mode();
        let effort = platform.effort;
        let (outbox, inbox) = mpsc::channel();
        let task = platform.workers.spawn(move |handle| {
            let cancel = &handle.cancel;
            let mut review = Review::default();
            let _ = outbox.send(ReportUpdate::Economy(Economy::of(&game)));
            Review::streamed(&game, cancel, &mut |one| {
                handle.report(one.index as f32 / game.moves().len() as f32);
                review.moves.push(one);
                let _ = outbox.send(ReportUpdate::Judged(one));
            });
            let publish = |update| {
                let _ = outbox.send(update);
                handle.wake();
            };
            let stakes = review.stakes(&game, mode);
            let appraisal = Appraisal::of(&game, &review);
            publish(ReportUpdate::Appraised(appraisal.into(), stakes));
            let mut has_lessons = false;
            let mut on_change = |win_curve: &WinCurve| {
                publish(ReportUpdate::WinCurve(win_curve.clone()));
                if win_curve.is_weighed && !std::mem::replace(&mut has_lessons, true) {
                    publish(ReportUpdate::Lessons(Lessons {
                        balance: win_curve.balance(&review),
                        takeaway: Takeaway::of(&game, &review, win_curve),
                        moments: key_moments(&game, &review, win_curve),
                    }));
                }
            };
            let win_curve = WinCurve::of(&game, &review, stakes, effort, cancel, &mut on_change);
            on_change(&win_curve);
        });
        let (economy, review, win_curve) = Default::default();
        Self { economy, review, appraisal: None, win_curve, lessons: None, task, inbox }
    }

    pub fn update(&mut self) {
        self.task.poll();
        for update in self.inbox.try_iter() {
            match update {
                ReportUpdate::Economy(economy) => self.economy = economy,
                ReportUpdate::Judged(one) => self.review.moves.push(one),
                ReportUpdate::Appraised(appraisal, stakes) => {
                    self.appraisal = Some((*appraisal, stakes))
                }
                ReportUpdate::WinCurve(win_curve) => self.win_curve = win_curve,
                ReportUpdate::Lessons(lessons) => self.lessons = Some(lessons),
            }
        }
    }

    pub fn is_judging(&self) -> bool {
        self.appraisal.is_none() && self.task.is_pending()
    }

    pub fn moments(&self) -> &[usize] {
        self.lessons.as_ref().map_or(&[], |lessons| &lessons.moments)
    }

    /// The places of the moves that cost something, and the wrong flags.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.review.moves.len()).filter(|&place| self.win_curve.is_fault(&self.review, place))
    }
}
