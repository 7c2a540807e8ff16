//! What has been worked out about the position on the screen, and about no other.

use std::sync::Arc;
use std::time::Duration;

use crate::app::task::{Handle, Task, Waker};
use crate::assist::answer::{Answer, AnswerKind, Page};
use crate::assist::plan::{Plan, Recommendation};
use crate::board::{Cell, Position};
use crate::solver::{Analysis, Effort, Impossible, Solver, Why};

/// The slower half of the odds.
pub struct Forecast {
    pub recommendation: Option<Recommendation>,
    /// With best play, once the endgame is small enough to search.
    pub win_chance: Option<f64>,
}

pub struct Inquiry {
    task: Task<Answer>,
    /// `None` until a page is turned.
    page: Option<usize>,
    is_hint: bool,
}

impl Inquiry {
    /// The answer and the index of its open page, once it has come.
    pub fn answer(&self) -> Option<(&Answer, usize)> {
        let answer = self.task.answer()?;
        Some((answer, self.page.unwrap_or(answer.first_page).min(answer.pages.len() - 1)))
    }
}

pub struct Assistant {
    position: Arc<Position>,
    waker: Waker,
    analysis: Option<Task<Result<Analysis, Impossible>>>,
    forecast: Option<Task<Forecast>>,
    pub inquiry: Option<Inquiry>,
    pub plan: Option<Task<Option<Plan>>>,
    /// The next click on the board asks why.
    pub picking: bool,
}

impl Assistant {
    pub fn new(position: &Position, waker: &Waker) -> Self {
        Self {
            position: Arc::new(position.clone()),
            waker: Arc::clone(waker),
            analysis: None,
            forecast: None,
            inquiry: None,
            plan: None,
            picking: false,
        }
    }

    /// Drops whatever was about another position. Flags change no proof, only what to do next.
    pub fn follow(&mut self, position: &Position) {
        if *self.position != *position {
            if (self.position.spec(), self.position.numbers())
                != (position.spec(), position.numbers())
            {
                self.reset();
            }
            self.plan = None;
            self.position = Arc::new(position.clone());
        }
    }

    pub fn reset(&mut self) {
        (self.analysis, self.forecast, self.plan) = (None, None, None);
        self.close();
    }

    pub fn close(&mut self) {
        (self.inquiry, self.picking) = (None, false);
    }

    pub fn is_helping(&self) -> bool {
        self.analysis.is_some() || self.inquiry.is_some() || self.plan.is_some()
    }

    fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Position, &Handle) -> T + Send + 'static,
    ) -> Task<T> {
        let position = Arc::clone(&self.position);
        Task::spawn(&self.waker, move |handle| work(&position, handle))
    }

    pub fn wait(&mut self, patience: Duration) {
        self.analysis.as_mut().map(|task| task.wait(patience));
        self.forecast.as_mut().map(|task| task.wait(patience));
        self.inquiry.as_mut().map(|inquiry| inquiry.task.wait(patience));
        self.plan.as_mut().map(|task| task.wait(patience));
    }

    pub fn analyse(&mut self, with_forecast: bool) {
        if self.analysis.is_none() {
            self.analysis = Some(
                self.spawn(|position, handle| Solver::watching(&handle.cancel).analyze(position)),
            );
        }
        if let Some(analysis) =
            self.analysis().filter(|_| with_forecast && self.forecast.is_none()).cloned()
        {
            self.forecast = Some(self.spawn(move |position, handle| {
                let recommendation = Recommendation::new(position, &analysis, &handle.cancel);
                let win_chance = match recommendation.as_ref().map(|best| &best.guess.why) {
                    Some(Why::Endgame { win_chance }) => Some(*win_chance),
                    Some(Why::Lookahead { .. } | Why::Safest) => None,
                    _ => Solver::watching(&handle.cancel).win_chance(position, Effort::Deep),
                };
                Forecast { recommendation, win_chance }
            }));
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.answer()?.as_ref().ok()
    }

    /// For the guard, which must answer before a move is made.
    pub fn analysis_within(&mut self, patience: Duration) -> Option<&Analysis> {
        self.analysis.as_mut()?.wait(patience)?.as_ref().ok()
    }

    pub fn impossible(&self) -> Option<&Impossible> {
        self.analysis.as_ref()?.answer()?.as_ref().err()
    }

    pub fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref()?.answer()
    }

    pub fn page(&self) -> Option<&Page> {
        let (answer, page) = self.inquiry.as_ref()?.answer()?;
        answer.pages.get(page)
    }

    pub fn planned(&self) -> Option<&Plan> {
        self.plan.as_ref()?.answer()?.as_ref()
    }

    /// Whether the step on show is a guess.
    pub fn plans_guess(&self) -> bool {
        self.planned().is_some_and(|plan| plan.risk.is_some())
    }

    pub fn make_plan(&mut self, first_click: Option<Cell>, focus: Cell, all_at_once: bool) {
        self.plan = Some(self.spawn(move |position, handle| match first_click {
            Some(start) => Some(Plan::opening(position, start)),
            None => Plan::next(position, focus, all_at_once, &handle.cancel),
        }));
    }

    pub fn inquire(&mut self, work: impl FnOnce(&Position, &Handle) -> Answer + Send + 'static) {
        self.picking = false;
        self.inquiry = Some(Inquiry { task: self.spawn(work), page: None, is_hint: false });
    }

    pub fn explain_first_click(&mut self, start: Cell) {
        self.inquire(move |position, _| Answer::single(Plan::opening(position, start).explanation));
    }

    pub fn why(&mut self, cell: Cell) {
        self.inquire(move |position, handle| Answer::why(position, cell, &handle.cancel));
    }

    /// Starts a ladder, or climbs the one that is open.
    pub fn hint(&mut self, focus: Cell) {
        match self.inquiry.as_ref().filter(|inquiry| inquiry.is_hint).map(Inquiry::answer) {
            Some(Some((answer, page))) if answer.kind == AnswerKind::Ladder => {
                self.turn_to(page + 1)
            }
            Some(_) => {}
            None => {
                self.inquire(move |position, handle| Answer::hint(position, focus, &handle.cancel));
                self.inquiry.iter_mut().for_each(|inquiry| inquiry.is_hint = true);
            }
        }
    }

    pub fn turn_to(&mut self, page: usize) {
        self.inquiry.iter_mut().for_each(|inquiry| inquiry.page = Some(page));
    }
}
