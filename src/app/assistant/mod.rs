//! The assistant, as a part of any screen with a board: what has been worked out about the
//! position on show, and about no other.

mod explanation;
mod view;

use std::sync::Arc;

use eframe::egui::Key;

use super::board::Scene;
use super::platform::{Handle, Task, Workers};
use super::screen::KeyPress;
use crate::assist::answer::{Answer, AnswerKind, Page};
use crate::assist::plan::{Plan, Recommendation};
use crate::board::{Cell, Position};
use crate::solver::{Analysis, Effort, Impossible, Solver, Why};
use crate::store::Aids;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// The next rung of the ladder.
    Hint,
    Why(Cell),
    /// Makes the next click on the board ask why.
    PickCell,
    TurnTo(usize),
    Close,
}

impl Question {
    pub fn for_key(press: KeyPress) -> Option<Self> {
        match press.plain()? {
            Key::T => Some(Self::Hint),
            Key::W => Some(press.cell.map_or(Self::PickCell, Self::Why)),
            _ => None,
        }
    }

    /// Whether it asks for something new, and does not just turn or close an answer.
    pub fn is_new(self) -> bool {
        matches!(self, Self::Hint | Self::Why(_) | Self::PickCell)
    }
}

/// The aids after a key that switches one of them.
pub fn aids_for_key(press: KeyPress, aids: Aids) -> Option<Aids> {
    match press.plain()? {
        Key::H => Some(Aids { hints: !aids.hints, ..aids }),
        Key::O => Some(Aids { odds: !aids.odds, ..aids }),
        _ => None,
    }
}

/// The slower half of the odds.
struct Advice {
    recommendation: Option<Recommendation>,
    /// With best play, once the endgame is small enough to search.
    win_chance: Option<f64>,
}

struct Inquiry {
    task: Task<Answer>,
    /// `None` until a page is turned.
    page: Option<usize>,
    is_hint: bool,
}

impl Inquiry {
    /// The answer and the index of its open page, once it has come.
    fn answer(&self) -> Option<(&Answer, usize)> {
        let answer = self.task.answer()?;
        Some((answer, self.page.unwrap_or(answer.first_page).min(answer.pages.len() - 1)))
    }
}

pub struct Assistant {
    position: Arc<Position>,
    workers: Workers,
    analysis: Option<Task<Result<Analysis, Impossible>>>,
    advice: Option<Task<Advice>>,
    inquiry: Option<Inquiry>,
    /// The next click on the board asks why.
    is_picking: bool,
}

impl Assistant {
    pub fn new(position: &Position, workers: &Workers) -> Self {
        Self {
            position: Arc::new(position.clone()),
            workers: workers.clone(),
            analysis: None,
            advice: None,
            inquiry: None,
            is_picking: false,
        }
    }

    /// Takes in finished work, and drops whatever was about another position. Flags change no
    /// proof, so they drop nothing.
    pub fn follow(&mut self, position: &Position) {
        if (self.position.spec(), self.position.numbers()) != (position.spec(), position.numbers())
        {
            *self = Self::new(position, &self.workers);
        } else if *self.position != *position {
            self.position = Arc::new(position.clone());
        }
        if let Some(task) = &mut self.analysis {
            task.poll();
        }
        if let Some(task) = &mut self.advice {
            task.poll();
        }
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.task.poll();
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Position, &Handle) -> T + Send + 'static,
    ) -> Task<T> {
        let position = Arc::clone(&self.position);
        self.workers.spawn(move |handle| work(&position, handle))
    }

    pub fn analyse(&mut self, with_advice: bool) {
        if self.analysis.is_none() {
            self.analysis = Some(
                self.spawn(|position, handle| Solver::watching(&handle.cancel).analyze(position)),
            );
        }
        if let Some(analysis) =
            self.analysis().filter(|_| with_advice && self.advice.is_none()).cloned()
        {
            self.advice = Some(self.spawn(move |position, handle| {
                let recommendation = Recommendation::new(position, &analysis, &handle.cancel);
                let win_chance = match recommendation.as_ref().map(|best| &best.guess.why) {
                    Some(Why::Endgame { win_chance }) => Some(*win_chance),
                    Some(Why::Lookahead { .. } | Why::Safest) => None,
                    _ => Solver::watching(&handle.cancel).win_chance(position, Effort::Deep),
                };
                Advice { recommendation, win_chance }
            }));
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.answer()?.as_ref().ok()
    }

    fn impossible(&self) -> Option<&Impossible> {
        self.analysis.as_ref()?.answer()?.as_ref().err()
    }

    fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()?.answer()
    }

    pub fn page(&self) -> Option<&Page> {
        let (answer, page) = self.inquiry.as_ref()?.answer()?;
        answer.pages.get(page)
    }

    /// Whether it knows anything that the player might not.
    pub fn is_helping(&self) -> bool {
        self.analysis.is_some() || self.inquiry.is_some()
    }

    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    pub fn is_answering(&self) -> bool {
        self.inquiry.is_some()
    }

    /// Whether [`Question::Close`] would close anything.
    pub fn is_open(&self) -> bool {
        self.is_picking || self.inquiry.is_some()
    }

    pub fn close(&mut self) {
        (self.inquiry, self.is_picking) = (None, false);
    }

    /// `focus` is where the player was working.
    pub fn ask(&mut self, question: Question, focus: Cell) {
        match question {
            Question::Hint => self.hint(focus),
            Question::Why(cell) => {
                self.inquire(move |position, handle| Answer::why(position, cell, &handle.cancel));
            }
            Question::PickCell => self.is_picking ^= true,
            Question::TurnTo(page) => {
                if let Some(inquiry) = &mut self.inquiry {
                    inquiry.page = Some(page);
                }
            }
            Question::Close => self.close(),
        }
    }

    pub fn inquire(&mut self, work: impl FnOnce(&Position, &Handle) -> Answer + Send + 'static) {
        self.is_picking = false;
        self.inquiry = Some(Inquiry { task: self.spawn(work), page: None, is_hint: false });
    }

    pub fn explain_first_click(&mut self, start: Cell) {
        self.inquire(move |position, _| Answer::single(Plan::opening(position, start).explanation));
    }

    /// Starts a ladder, or climbs the one that is open.
    fn hint(&mut self, focus: Cell) {
        if let Some(inquiry) = self.inquiry.as_mut().filter(|inquiry| inquiry.is_hint) {
            let rung = inquiry.answer().filter(|(answer, _)| answer.kind == AnswerKind::Ladder);
            inquiry.page = rung.map(|(_, page)| page + 1).or(inquiry.page);
            return;
        }
        let task =
            self.spawn(move |position, handle| Answer::hint(position, focus, &handle.cancel));
        (self.inquiry, self.is_picking) =
            (Some(Inquiry { task, page: None, is_hint: true }), false);
    }

    /// Adds all that it has to show to a board. An answer replaces the board's own explanation.
    pub fn adorn<'a>(&'a self, mut scene: Scene<'a>, aids: Aids) -> Scene<'a> {
        if let Some(page) = self.page() {
            (scene.explanation, scene.area) = (Some(&page.explanation), page.area);
            scene.layout = page.layout.as_ref();
        }
        scene.conflict = self.impossible().map_or(&[], |error| error.cause().cells());
        // A layout needs the board to itself.
        let analysis = self.analysis().filter(|_| scene.layout.is_none());
        scene.hints = analysis.filter(|_| aids.hints);
        scene.odds = analysis.filter(|_| aids.odds);
        let best = self.advice().and_then(|advice| advice.recommendation.as_ref());
        scene.explanation =
            scene.explanation.or(best.filter(|_| aids.odds).map(|best| &best.explanation));
        scene
    }
}
