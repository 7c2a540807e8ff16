//! The assistant, as a part of any screen with a board: what has been worked out about the
//! position on show, and about no other. Start at [`Assistant::ask`]. *Aids* are shown unasked;
//! an *inquiry* is a question with its answer; the *ladder* is the hints, from vague to plain.

mod auto;
mod explanation;
mod guesses;
mod table;
mod view;
mod ways;

use std::sync::Arc;

use super::board::Scene;
use super::keys::{KeyPress, Shortcut};
use super::platform::{Handle, Platform, Task, Workers};
use crate::coach::assist::answer::{Answer, AnswerKind};
use crate::coach::assist::clicks::{Aim, Prices};
use crate::coach::assist::interior::Interior;
use crate::coach::assist::plan::Plan;
use crate::coach::review::verdict::Judgement;
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Game, Status};
use crate::engine::solver::{Analysis, Cancel, Effort, Impossible, Landmarks, Solver};
use crate::engine::tutor::Explanation;
use crate::store::{Aids, Details};
pub use auto::AutoSolve;
use guesses::{Facet, Guesses};
pub use view::Turn;

#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// The next rung of the ladder.
    Hint,
    Why(Cell),
    /// Makes the next click on the board ask why.
    PickCell,
    Turn(Turn),
    TurnTo(usize),
    /// A row of the table of guesses.
    Choose(Cell),
    Facet(Facet),
    Close,
}

impl Question {
    pub fn for_key(press: KeyPress) -> Option<Self> {
        match press.shortcut() {
            Some(Shortcut::Hint) => Some(Self::Hint),
            Some(Shortcut::Why) => Some(press.cell.map_or(Self::PickCell, Self::Why)),
            _ => Turn::for_key(press).map(Self::Turn),
        }
    }

    /// Whether it asks for something new, and does not just turn or close an answer.
    pub fn is_new(self) -> bool {
        matches!(self, Self::Hint | Self::Why(_) | Self::PickCell)
    }
}

/// The aids after a key that switches one of them.
pub fn aids_for_key(press: KeyPress, aids: Aids) -> Option<Aids> {
    match press.shortcut()? {
        Shortcut::Hints => Some(Aids { hints: !aids.hints, ..aids }),
        Shortcut::Odds => Some(Aids { odds: !aids.odds, ..aids }),
        _ => None,
    }
}

/// What is worked out unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    #[default]
    Nothing,
    Proofs,
    /// The dead cells and 50/50s too.
    Landmarks,
    /// The chances of winning too.
    Odds,
}

impl From<Aids> for Depth {
    fn from(aids: Aids) -> Self {
        match aids {
            Aids { odds: true, .. } => Self::Odds,
            Aids { hints: true, .. } => Self::Proofs,
            _ => Self::Nothing,
        }
    }
}

struct Inquiry {
    task: Task<Answer>,
    /// `None` until a page is turned.
    page: Option<usize>,
    is_hint: bool,
    /// The cell that it is about, if one was pointed at.
    asked: Option<Cell>,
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
    effort: Effort,
    aim: Aim,
    /// When it helps with clicks, the way that the hints show.
    cheapest: Option<Task<Option<Explanation>>>,
    depth: Depth,
    analysis: Option<Task<Result<(Analysis, Interior), Impossible>>>,
    landmarks: Option<Task<Landmarks>>,
    guesses: Option<Guesses>,
    /// A question has led to the table of guesses, and perhaps to one cell of it.
    comparison: Option<Option<Cell>>,
    inquiry: Option<Inquiry>,
    /// The next click on the board asks why.
    is_picking: bool,
}

impl Assistant {
    pub fn new(position: &Position, platform: &Platform) -> Self {
        Self::blank(position, platform.workers.clone(), platform.effort)
    }

    fn blank(position: &Position, workers: Workers, effort: Effort) -> Self {
        Self {
            position: Arc::new(position.clone()),
            workers,
            effort,
            aim: Aim::Winning,
            cheapest: None,
            depth: Depth::Nothing,
            analysis: None,
            landmarks: None,
            guesses: None,
            comparison: None,
            inquiry: None,
            is_picking: false,
        }
    }

    /// Takes in finished work, and drops whatever was about another position. Flags change no
    /// proof, so they drop only an answer that speaks of them.
    pub fn follow(&mut self, position: &Position) {
        let has_changed = *self.position != *position;
        if has_changed && self.position.fingerprint() != position.fingerprint() {
            *self =
                Self { aim: self.aim, ..Self::blank(position, self.workers.clone(), self.effort) };
        } else if has_changed {
            self.position = Arc::new(position.clone());
            self.cheapest = None;
            self.inquiry.take_if(|inquiry| inquiry.task.answer().is_some_and(|it| it.reads_flags));
        }
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.task.poll();
            if let Some(&Answer { kind: AnswerKind::Guess(Some(cell)), .. }) = inquiry.task.answer()
            {
                self.compare(Some(cell));
            }
        }
        self.work();
    }

    pub fn aim_at(&mut self, aim: Aim) {
        if std::mem::replace(&mut self.aim, aim) != aim {
            self.cheapest = None;
            self.inquiry.take_if(|inquiry| inquiry.is_hint);
            self.work();
        }
    }

    fn cheapest(&self) -> Option<&Explanation> {
        self.cheapest.as_ref()?.answer()?.as_ref()
    }

    /// Holds until the position changes.
    pub fn look_into(&mut self, depth: Depth) {
        if std::mem::replace(&mut self.depth, depth) != depth {
            self.work();
        }
    }

    /// Starts what is wanted, and stops what no longer is.
    fn work(&mut self) {
        let depth = if self.comparison.is_some() { Depth::Odds } else { self.depth };
        if depth >= Depth::Proofs && self.analysis.is_none() {
            self.analysis = Some(self.spawn(|position, handle| {
                let analysis = Solver::watching(&handle.cancel).analyze(position)?;
                let interior = Interior::of(position, &analysis);
                Ok((analysis, interior))
            }));
        }
        self.analysis.iter_mut().for_each(Task::poll);
        if depth >= Depth::Proofs && self.aim == Aim::FewestClicks && self.cheapest.is_none() {
            let effort = self.effort;
            self.cheapest = Some(self.spawn(move |position, handle| {
                Prices::promptly(position, effort, &handle.cancel).map(|it| it.explain(it.best()))
            }));
        }
        self.cheapest.iter_mut().for_each(Task::poll);
        if depth >= Depth::Landmarks
            && self.landmarks.is_none()
            && let Some(analysis) = self.analysis().cloned()
        {
            let task =
                self.spawn(move |position, it| Landmarks::of(position, &analysis, &it.cancel));
            self.landmarks = Some(task);
        }
        self.landmarks.iter_mut().for_each(Task::poll);
        if depth < Depth::Odds {
            self.guesses = None;
        } else if self.guesses.is_none()
            && let Some(analysis) = self.analysis().cloned()
        {
            let mut guesses = Guesses::new(&self.position, analysis, self.effort, &self.workers);
            guesses.choose(self.comparison.flatten());
            self.guesses = Some(guesses);
        }
        if let Some(guesses) = &mut self.guesses {
            guesses.update();
        }
    }

    fn compare(&mut self, cell: Option<Cell>) {
        self.inquiry = None;
        self.comparison = Some(cell);
        if let Some(guesses) = &mut self.guesses {
            guesses.choose(cell);
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Position, &Handle) -> T + Send + 'static,
    ) -> Task<T> {
        let position = Arc::clone(&self.position);
        self.workers.spawn(move |handle| work(&position, handle))
    }

    fn counted(&self) -> Option<&(Analysis, Interior)> {
        self.analysis.as_ref()?.answer()?.as_ref().ok()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.counted().map(|(analysis, _)| analysis)
    }

    fn impossible(&self) -> Option<&Impossible> {
        self.analysis.as_ref()?.answer()?.as_ref().err()
    }

    /// Whether it knows anything that the player might not.
    pub fn is_helping(&self) -> bool {
        self.analysis.is_some() || self.inquiry.is_some()
    }

    /// Works it out as a hint would, unless it is at that already.
    pub fn ask_for_best_guess(&mut self) {
        if self.comparison.is_none() {
            self.compare(None);
            self.work();
        }
    }

    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    pub fn is_answering(&self) -> bool {
        self.inquiry.is_some() || self.comparison.is_some()
    }

    /// Whether [`Question::Close`] would close anything.
    pub fn is_open(&self) -> bool {
        self.is_picking || self.is_answering()
    }

    pub fn close(&mut self) {
        self.compare(None);
        self.comparison = None;
        self.is_picking = false;
    }

    /// Whether the aids on show have said already that nothing can be proved safe.
    fn shows_need_to_guess(&self, aids: Aids) -> bool {
        let is_stuck = |it: &Analysis| it.safe().next().is_none() && it.safest().is_some();
        aids != Aids::default() && self.analysis().is_some_and(is_stuck)
    }

    /// `focus` is where the player was working, and `aids` are those on show.
    pub fn ask(&mut self, question: Question, focus: Cell, aids: Aids) {
        match question {
            Question::Hint if self.shows_need_to_guess(aids) => self.compare(None),
            Question::Hint if self.aim == Aim::FewestClicks => self.hint_at_clicks(focus, aids),
            Question::Hint => self.hint(Answer::hint, focus),
            Question::Why(cell) => {
                self.inquire(move |position, handle| Answer::why(position, cell, &handle.cancel));
                self.inquiry.iter_mut().for_each(|inquiry| inquiry.asked = Some(cell));
            }
            Question::PickCell => self.is_picking ^= true,
            Question::Turn(turn) => {
                if let Some(inquiry) = &mut self.inquiry {
                    let open = inquiry.answer();
                    inquiry.page =
                        open.map(|(answer, page)| turn.applied(page, answer.pages.len()));
                }
            }
            Question::TurnTo(page) => {
                if let Some(inquiry) = &mut self.inquiry {
                    inquiry.page = Some(page);
                }
            }
            Question::Choose(cell) => self.compare(Some(cell)),
            Question::Facet(facet) => {
                if let Some(guesses) = &mut self.guesses {
                    guesses.facet = facet;
                }
            }
            Question::Close => self.close(),
        }
    }

    fn hint_at_clicks(&mut self, focus: Cell, aids: Aids) {
        let effort = self.effort;
        let ladder = move |position: &Position, focus, cancel: &Cancel| {
            let answer = Answer::hint_at_clicks(position, focus, effort, cancel);
            // The hints have shown where it is already.
            let first_page = usize::from(aids.hints && answer.kind == AnswerKind::Clicks);
            Answer { first_page, ..answer }
        };
        self.hint(ladder, focus);
    }

    fn inquire(&mut self, work: impl FnOnce(&Position, &Handle) -> Answer + Send + 'static) {
        self.is_picking = false;
        self.inquiry =
            Some(Inquiry { task: self.spawn(work), page: None, is_hint: false, asked: None });
    }

    pub fn explain_first_click(&mut self, start: Cell) {
        self.inquire(move |position, _| Answer::single(Plan::opening(position, start).explanation));
    }

    /// Why the game's move at this index was right or wrong.
    pub fn explain_move(&mut self, game: &Game, index: usize, judgement: Judgement) {
        let was_fatal = game.status() == Status::Lost && index + 1 == game.moves().len();
        let game = game.clone();
        self.inquire(move |_, handle| {
            let before = game.rewound(index);
            Answer::judged(before.position(), judgement, was_fatal, &handle.cancel)
                .after_any_fatal_chord(&before, game.moves()[index].play)
        });
        self.inquiry.iter_mut().for_each(|inquiry| inquiry.asked = Some(judgement.cell));
    }

    /// Starts a ladder, or climbs the one that is open.
    pub fn hint(
        &mut self,
        ladder: impl FnOnce(&Position, Cell, &Cancel) -> Answer + Send + 'static,
        focus: Cell,
    ) {
        if let Some(inquiry) = self.inquiry.as_mut().filter(|inquiry| inquiry.is_hint) {
            match inquiry.answer().map(|(answer, page)| (answer.kind, page)) {
                Some((AnswerKind::Ladder | AnswerKind::Clicks, page)) => {
                    inquiry.page = Some(page + 1)
                }
                Some((AnswerKind::Guess(_), _)) => self.compare(None),
                _ => {}
            }
            return;
        }
        if self.comparison.is_some() {
            return self.compare(None);
        }
        let task = self.spawn(move |position, handle| ladder(position, focus, &handle.cancel));
        self.inquiry = Some(Inquiry { task, page: None, is_hint: true, asked: None });
        self.is_picking = false;
    }

    /// Adds all that it has to show to a board. An answer replaces the board's own explanation.
    /// `details` says whether the guesses are being compared.
    pub fn adorn<'a>(&'a self, mut scene: Scene<'a>, aids: Aids, details: Details) -> Scene<'a> {
        if let Some((answer, index)) = self.inquiry.as_ref().and_then(Inquiry::answer) {
            let page = &answer.pages[index];
            scene.before = answer.before.as_ref().filter(|_| index >= answer.aftermath);
            // The steps on the way are about other cells.
            let asked = self.inquiry.as_ref().and_then(|inquiry| inquiry.asked);
            let is_unmarked = |&cell: &Cell| page.explanation.cells().all(|it| it != cell);
            scene.next_move = asked.filter(is_unmarked).or(scene.next_move);
            scene.explanation = Some(&page.explanation);
            scene.area = page.area;
            scene.layout = page.layout.as_ref();
        }
        scene.conflict = self.impossible().map_or(&[], |error| error.cells());
        let counted = self.counted();
        // Every tick and flag would hide the one way, and flash up while that is worked out.
        let has_way =
            self.cheapest.as_ref().is_some_and(|it| it.answer().is_none_or(Option::is_some));
        scene.hints = counted.map(|(analysis, _)| analysis).filter(|_| aids.hints && !has_way);
        if aids.hints && !self.is_answering() {
            scene.explanation = scene.explanation.or(self.cheapest());
        }
        let shows_odds = aids.odds || (self.comparison.is_some() && details.guesses);
        if let Some((analysis, interior)) = counted.filter(|_| shows_odds) {
            scene.odds = Some(analysis);
            scene.interior = Some(interior);
            scene.landmarks = self.landmarks();
        }
        let is_free =
            self.inquiry.is_none() && (scene.explanation.is_none() || self.comparison.is_some());
        if let Some(guesses) = self.guesses.as_ref().filter(|_| is_free) {
            let derivation = guesses.derivation().and_then(Task::answer).and_then(Option::as_ref);
            let derivation = derivation.filter(|_| details.guesses);
            let said = if details.guesses { guesses.verdict() } else { guesses.brief() };
            scene.explanation = derivation.map(|page| &page.explanation).or(said);
            scene.area = derivation.and_then(|page| page.area);
            let best = guesses.table.as_ref().and_then(|table| table.best());
            scene.best_guess =
                best.filter(|best| best.is_guess() && derivation.is_none()).map(|best| best.cell);
        }
        scene
    }

    pub fn landmarks(&self) -> Option<&Landmarks> {
        self.landmarks.as_ref()?.answer()
    }
}
