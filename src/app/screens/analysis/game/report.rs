//! All that is worked out about the game, as it comes in from a worker.

use std::sync::mpsc::{self, Receiver};

use crate::app::platform::{Platform, Task};
use crate::coach::course::Takeaway;
use crate::coach::review::{
    Appraisal, Balance, ClickCosts, Economy, Review, Reviewer, Stakes, WinCurve, key_moments,
};
use crate::coach::session::Session;
use crate::text::Message;

/// What the worker has found, as a change to the report.
type Update = Box<dyn FnOnce(&mut Report) + Send>;

/// What can be said once the moves are weighed.
pub struct Lessons {
    pub balance: Option<Balance>,
    pub takeaway: Takeaway,
    /// The places of the key moments.
    pub moments: Vec<usize>,
}

pub struct Report {
    pub economy: Economy,
    pub click_costs: Option<ClickCosts>,
    /// The moves that have been judged so far.
    pub review: Review,
    /// Comes when all have been.
    pub appraisal: Option<(Appraisal, Stakes)>,
    pub win_curve: WinCurve,
    pub lessons: Option<Lessons>,
    pub task: Task<()>,
    inbox: Receiver<Update>,
}

impl Report {
    pub fn on(session: &Session, platform: &Platform) -> Self {
        let game = session.game().clone();
        let mode = session.mode();
        let effort = platform.effort;
        let (outbox, inbox) = mpsc::channel::<Update>();
        let task = platform.workers.spawn(move |handle| {
            let cancel = &handle.cancel;
            let mut review = Review::default();
            let economy = Economy::of(&game);
            let _ = outbox.send(Box::new(move |report| report.economy = economy));
            for (one, _) in Reviewer::new(&game, cancel) {
                handle.report(one.index as f32 / game.moves().len() as f32);
                review.moves.push(one);
                let _ = outbox.send(Box::new(move |report| report.review.moves.push(one)));
            }
            let publish = |update: Update| {
                let _ = outbox.send(update);
                handle.wake();
            };
            let stakes = review.stakes(&game, mode);
            let appraisal = Appraisal::of(&game, &review);
            publish(Box::new(move |report| report.appraisal = Some((appraisal, stakes))));
            let click_costs = ClickCosts::of(&game, cancel);
            publish(Box::new(move |report| report.click_costs = click_costs));
            let mut has_lessons = false;
            let mut on_change = |win_curve: &WinCurve| {
                let curve = win_curve.clone();
                publish(Box::new(|report| report.win_curve = curve));
                if win_curve.is_weighed && !std::mem::replace(&mut has_lessons, true) {
                    let lessons = Lessons {
                        balance: win_curve.balance(&review),
                        takeaway: Takeaway::of(&game, &review, win_curve),
                        moments: key_moments(&game, &review, win_curve),
                    };
                    publish(Box::new(|report| report.lessons = Some(lessons)));
                }
            };
            let win_curve = WinCurve::of(&game, &review, stakes, effort, cancel, &mut on_change);
            on_change(&win_curve);
        });
        Self {
            economy: Economy::default(),
            click_costs: None,
            review: Review::default(),
            appraisal: None,
            win_curve: WinCurve::default(),
            lessons: None,
            task,
            inbox,
        }
    }

    pub fn update(&mut self) {
        self.task.poll();
        while let Ok(update) = self.inbox.try_recv() {
            update(self);
        }
    }

    pub fn is_judging(&self) -> bool {
        self.appraisal.is_none() && self.task.is_pending()
    }

    /// How much of the chance of winning the move at this place gave up.
    pub fn cost(&self, place: usize) -> f64 {
        self.win_curve.move_costs.get(&place).map_or(0.0, |move_cost| move_cost.cost.value)
    }

    /// The places of the moves that cost most clicks.
    pub fn costliest_clicks(&self) -> impl Iterator<Item = usize> {
        let indices = self.click_costs.iter().flat_map(|costs| &costs.costliest);
        indices
            .filter_map(|index| self.review.moves.binary_search_by_key(index, |one| one.index).ok())
    }

    /// What the move at this place cost in clicks, if that is worth telling.
    pub fn click_cost(&self, place: usize) -> Option<Message> {
        self.click_costs.as_ref()?.sentence_on(self.review.moves.get(place)?.index)
    }

    pub fn moments(&self) -> &[usize] {
        self.lessons.as_ref().map_or(&[], |lessons| &lessons.moments)
    }

    /// The places of the moves that cost something, and the wrong flags.
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.review.moves.len()).filter(|&place| self.win_curve.is_fault(&self.review, place))
    }
}
