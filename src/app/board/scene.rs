//! What there is to see on the board, whatever the screen.

use crate::app::state::{Screen, State};
use crate::board::{Cell, Position, Tile};
use crate::game::{Game, Mark, Status};
use crate::solver::Analysis;
use crate::tutor::{Cells, Explanation};

pub struct Scene<'a> {
    pub position: &'a Position,
    pub game: Option<&'a Game>,
    /// Paused: every cell looks covered.
    pub is_hidden: bool,
    /// Cells answer to the pointer.
    pub is_live: bool,
    pub left_click_chords: bool,
    pub hints: Option<&'a Analysis>,
    pub odds: Option<&'a Analysis>,
    /// Where a board from elsewhere should be started.
    pub start: Option<Cell>,
    pub explanation: Option<&'a Explanation>,
    /// The highlight whose phrase is being pointed at.
    pub lit: Option<usize>,
    pub area: Option<[Cell; 2]>,
    /// Mines that could be there.
    pub layout: Option<&'a Cells>,
    pub conflict: &'a [Cell],
    /// The cell of the move that comes next in a review.
    pub next_move: Option<Cell>,
}

/// What a cell shows, apart from any help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Number(u8),
    Covered(Mark),
    Mine,
    Exploded,
    WrongFlag,
}

impl<'a> Scene<'a> {
    pub fn plain(position: &'a Position) -> Self {
        Self {
            position,
            game: None,
            is_hidden: false,
            is_live: false,
            left_click_chords: false,
            hints: None,
            odds: None,
            start: None,
            explanation: None,
            lit: None,
            area: None,
            layout: None,
            conflict: &[],
            next_move: None,
        }
    }

    pub fn of(state: &'a State, lit: Option<usize>) -> Option<Self> {
        let plain = Self::plain(state.position()?);
        if state.is_paused() {
            return Some(Self { is_hidden: true, ..plain });
        }
        let (assistant, aids) = (&state.assistant, state.aids());
        let (page, plan) = (assistant.page(), assistant.planned());
        let mut scene = Self {
            game: state.game(),
            is_live: state.can_assist() && state.dialog.is_none(),
            left_click_chords: state.settings.controls.left_click_chords && state.game().is_some(),
            explanation: page.map(|page| &page.explanation).or(plan.map(|plan| &plan.explanation)),
            lit,
            area: page.and_then(|page| page.area),
            layout: page.and_then(|page| page.layout.as_ref()),
            conflict: assistant.impossible().map_or(&[], |error| error.cause().cells()),
            ..plain
        };
        match &state.screen {
            Screen::Learn(learn) if page.is_none() => {
                let exercise = learn.exercise.as_ref()?;
                let refusal = exercise.refusal.as_ref();
                scene.explanation =
                    refusal.map(|refusal| &refusal.explanation).or(exercise.answer.as_ref());
                scene.layout = refusal.and_then(|refusal| refusal.layout.as_ref());
            }
            Screen::Review(replay) => {
                scene.next_move = replay.upcoming().map(|next| next.play.cell())
            }
            _ => {}
        }
        // A layout needs the board to itself, and a guess is explained by its odds.
        let analysis = assistant.analysis().filter(|_| scene.layout.is_none());
        scene.hints = analysis.filter(|_| aids.hints);
        scene.odds = analysis.filter(|_| aids.odds || assistant.plans_guess());
        if scene.explanation.is_none() {
            let best = assistant.forecast().and_then(|forecast| forecast.recommendation.as_ref());
            scene.explanation = best.filter(|_| aids.odds).map(|best| &best.explanation);
            scene.start =
                state.first_click().filter(|_| state.table.session.origin().start.is_some());
        }
        Some(scene)
    }

    #[inline]
    pub fn content(&self, cell: Cell, status: Status) -> Content {
        let mark = match self.position.tile(cell) {
            _ if self.is_hidden => return Content::Covered(Mark::Clear),
            Tile::Open(number) => return Content::Number(number),
            Tile::Flagged => Mark::Flag,
            Tile::Covered => self.game.map_or(Mark::Clear, |game| game.mark(cell)),
        };
        let Some(game) = self.game.filter(|_| status.is_over()) else {
            return Content::Covered(mark);
        };
        match (game.layout().is_some_and(|layout| layout.is_mine(cell)), mark) {
            (true, _) if game.exploded().contains(&cell) => Content::Exploded,
            (true, _) if status == Status::Won => Content::Covered(Mark::Flag),
            (true, Mark::Clear | Mark::Question) => Content::Mine,
            (false, Mark::Flag) => Content::WrongFlag,
            _ => Content::Covered(mark),
        }
    }

    pub fn status(&self) -> Status {
        self.game.map_or(Status::Playing, Game::status)
    }

    /// The cell that must be in view.
    pub fn spotlight(&self) -> Option<Cell> {
        let middle = |[a, b]: [Cell; 2]| Cell::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
        let explained = self.explanation.and_then(|explanation| explanation.cells().next());
        self.area
            .map(middle)
            .or(explained)
            .or(self.next_move)
            .or(self.start)
            .or(self.conflict.first().copied())
    }
}
