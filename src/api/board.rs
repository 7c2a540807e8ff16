use std::path::Path;
use std::str::FromStr;

use super::click::Click;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::deal::{FirstClick, Mode, Order, Seed};
use crate::engine::solver::{Cancel, Cancelled};
use crate::engine::tutor::Grade;
use crate::engine::{game, par};
use crate::files::formats::{self, Document, ReadError, code};
use crate::text::{Message, msg};

/// How to deal boards.
///
/// ```
/// use minewise::{BoardSpec, Cell, Deal, FirstClick};
///
/// let deal = Deal::plain(BoardSpec::EXPERT, FirstClick::Safe).starting_at(Cell::new(29, 15));
/// assert_eq!(deal.board(7)?, deal.board(7)?);
/// assert_eq!(deal.board(7)?.mines().count(), 99);
/// assert!(Deal::no_guess("2x2x1".parse()?, None).board(7).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    spec: BoardSpec,
    start: Cell,
    mode: Mode,
}

/// Why no board was dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct DealError {
    kind: DealErrorKind,
    message: Message,
}

/// The kinds of [`DealError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealErrorKind {
    /// This start is off the board.
    StartOffBoard(Cell),
    /// No no-guess board of that size and grade turned up.
    NotFound,
}

impl DealError {
    /// The cause.
    pub fn kind(&self) -> DealErrorKind {
        self.kind
    }
}

impl Deal {
    /// Uniformly random boards. A seed gives the same one in every version. They start in a
    /// corner, or for an opening a little way in from one.
    pub fn plain(spec: BoardSpec, first_click: FirstClick) -> Self {
        Self { spec, start: first_click.best_start(spec), mode: Mode::Plain(first_click) }
    }

    /// Boards that start with an opening and can be won by logic alone, of exactly this grade or
    /// of any. A seed's board may change between versions, so keep its [code](Board::code).
    pub fn no_guess(spec: BoardSpec, grade: Option<Grade>) -> Self {
        Self { mode: Mode::NoGuess(grade), ..Self::plain(spec, FirstClick::Opening) }
    }

    /// The same, with another first click.
    #[must_use]
    pub fn starting_at(self, start: Cell) -> Self {
        Self { start, ..self }
    }

    /// The board for a seed.
    ///
    /// # Errors
    ///
    /// If the start is off the board, or a second or two of work finds no such no-guess board.
    pub fn board(self, seed: u64) -> Result<Board, DealError> {
        self.deal(Seed(seed), &Cancel::default())
    }

    /// As [`Self::board`], unless it is cancelled first.
    pub fn board_until(
        self,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Result<Board, DealError>, Cancelled> {
        cancel.unless_cancelled(self.deal(Seed(seed), cancel))
    }

    fn deal(self, seed: Seed, cancel: &Cancel) -> Result<Board, DealError> {
        let Self { spec, start, mode } = self;
        if !spec.size().contains(start) {
            let message = msg!("usage-start", cell = start.to_string(), board = spec.to_string());
            return Err(DealError { kind: DealErrorKind::StartOffBoard(start), message });
        }
        let dealt = Order { spec, mode, start, bbbv: None }.deal(seed, cancel, &|_| {});
        let kind = DealErrorKind::NotFound;
        let (layout, _) = dealt.map_err(|error| DealError { kind, message: error.message() })?;
        Ok(Board { layout, start: Some(start) })
    }
}

/// Where the mines are, and perhaps where to start.
///
/// It is read from a board code, or from a grid that shows its mines:
///
/// ```
/// use minewise::Board;
///
/// let board: Board = "...\n.*.\n...".parse()?;
/// assert_eq!((board.bbbv(), board.openings(), board.islands(), board.zini()), (8, 0, 1, 5));
/// let par = board.par();
/// assert_eq!((par.route.len(), par.is_minimum), (5, true));
/// # Ok::<(), minewise::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) layout: Layout,
    pub(super) start: Option<Cell>,
}

/// The shortest way found to clear a board, for someone who knows its mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// From a board with every cell covered, whatever its start.
    pub route: Vec<Click>,
    /// Whether it is proved that no route is shorter.
    pub is_minimum: bool,
}

impl Board {
    /// Reads a board or a recording, in any format that Minewise knows.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or does not say where its mines are.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Self::of(formats::open(path.as_ref())?)
    }

    fn of(document: Document) -> Result<Self, ReadError> {
        let (layout, start) = document.into_board().map_err(ReadError::other_kind)?;
        Ok(Self { layout, start })
    }

    /// Its size and its total of mines.
    pub fn spec(&self) -> BoardSpec {
        self.layout.spec()
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.layout.mines()
    }

    /// A safe first click, unless it was read from something that has none.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// One word that the window and the command line open. `None` if it has no start.
    pub fn code(&self) -> Option<String> {
        self.start.map(|start| code::write(&self.layout, start))
    }

    /// Its 3BV: the fewest left clicks that clear it.
    pub fn bbbv(&self) -> usize {
        game::bbbv(&self.layout)
    }

    /// Its connected groups of zeros.
    pub fn openings(&self) -> usize {
        par::openings(&self.layout)
    }

    /// Its connected groups of safe numbers that touch no zero.
    pub fn islands(&self) -> usize {
        par::islands(&self.layout)
    }

    /// The greedy estimate of its fewest clicks, with flags.
    pub fn zini(&self) -> usize {
        par::zini(&self.layout)
    }

    /// Searches for the fewest clicks. On Expert that takes some tens of milliseconds.
    pub fn par(&self) -> Par {
        self.search(&Cancel::default())
    }

    /// As [`Self::par`], unless it is cancelled first.
    pub fn par_until(&self, cancel: &Cancel) -> Result<Par, Cancelled> {
        cancel.unless_cancelled(self.search(cancel))
    }

    fn search(&self, cancel: &Cancel) -> Par {
        let found = par::Par::of(&self.layout, cancel);
        let route = found.route.into_iter().filter_map(Click::of).collect();
        Par { route, is_minimum: found.is_minimum }
    }
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::of(formats::read_to_end(text.as_bytes(), "")?)
    }
}
