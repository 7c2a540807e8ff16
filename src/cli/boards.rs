//! The boards that `generate` prints and `autoplay` plays.

use std::path::PathBuf;

use serde::Deserialize;

use super::error::Error;
use super::source::Source;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::deal::{FirstClick, Mode, Order, Seed};
use crate::engine::solver::Cancel;
use crate::engine::tutor::Grade;
use crate::files::formats;
use crate::text::{Message, msg};

/// The mode that some flags ask for.
pub fn mode(first_click: FirstClick, no_guess: bool, grade: Option<Grade>) -> Result<Mode, Error> {
    match first_click {
        _ if !no_guess && grade.is_none() => Ok(Mode::Plain(first_click)),
        FirstClick::Opening => Ok(Mode::NoGuess(grade)),
        FirstClick::Safe => Err(Error::Usage(msg!("usage-no-guess-opens"))),
    }
}

/// An endless run of boards from one seed.
pub struct Dealing {
    pub order: Order,
    seed: Seed,
}

impl Dealing {
    pub fn new(
        spec: BoardSpec,
        mode: Mode,
        start: Option<Cell>,
        seed: Option<Seed>,
    ) -> Result<Self, Error> {
        let start = start.unwrap_or(mode.first_click().best_start(spec));
        if !spec.size().contains(start) {
            let refusal = msg!("usage-start", cell = start.to_string(), board = spec.to_string());
            return Err(Error::Usage(refusal));
        }
        // Short enough to read out, and to survive JSON readers that hold numbers as floats.
        let seed = seed.unwrap_or_else(|| Seed(rand::random::<u32>().into()));
        Ok(Self { order: Order { spec, mode, start, bbbv: None }, seed })
    }

    /// The seed that gives this board by itself.
    pub fn seed(&self, index: u64) -> Seed {
        // JSON readers that hold numbers as floats would round a longer one.
        if index == 0 { self.seed } else { Seed(self.seed.nth(index).0 >> 11) }
    }

    /// With its grade, if it needs no guess. `tick` is called while that is sought.
    pub fn board(&self, index: u64, tick: &dyn Fn()) -> Result<(Layout, Option<Grade>), Error> {
        let dealt = self.order.deal(self.seed(index), &Cancel::default(), &|_| tick());
        dealt.map_err(|error| Error::Input(error.message()))
    }
}

/// The boards in some files, each with its first click. `start` overrules their own.
pub fn given(paths: &[PathBuf], start: Option<Cell>) -> Result<Vec<(Layout, Cell)>, Error> {
    let mut boards = Vec::new();
    for path in paths {
        let source = Source(path);
        let blame = |cause| source.error(cause);
        for (number, (layout, own_start)) in (1..).zip(boards_in(&source).map_err(blame)?) {
            let start = start.or(own_start).unwrap_or_else(|| layout.easy_start());
            let cell = start.to_string();
            if !layout.size().contains(start) {
                return Err(blame(msg!("cli-start-off-board", cell, number)));
            }
            if layout.is_mine(start) {
                return Err(blame(msg!("cli-start-on-mine", cell, number)));
            }
            boards.push((layout, start));
        }
    }
    Ok(boards)
}

/// A list has a code, a link or an object on each line. Anything else is one board.
fn boards_in(source: &Source) -> Result<Vec<(Layout, Option<Cell>)>, Message> {
    let bytes = formats::read_bytes(source.open()?)?;
    let text = formats::text(&bytes);
    let is_object = text.trim_start().starts_with('{');
    if !is_object
        && text.lines().filter(|line| formats::count_codes(line) > 0).count() < 2
        && formats::count_codes(&text) < 2
    {
        return Ok(vec![formats::read(&bytes, &source.extension())?.into_board()?]);
    }
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let read = |(line, text): (usize, &str)| {
        listed_board(text).map_err(|cause| msg!("at-line", line, cause))
    };
    lines.map(read).collect()
}

fn listed_board(line: &str) -> Result<(Layout, Option<Cell>), Message> {
    /// What `generate --json` writes.
    #[derive(Deserialize)]
    struct Generated {
        width: usize,
        height: usize,
        layout: Vec<Cell>,
        start: Cell,
    }

    match serde_json::from_str::<Generated>(line) {
        Ok(board) => {
            let spec = BoardSpec::new(board.width, board.height, board.layout.len())?;
            let layout = Layout::new(spec, board.layout)?;
            Ok((layout, Some(board.start)))
        }
        Err(_) if formats::count_codes(line) == 1 => {
            formats::read(line.as_bytes(), "")?.into_board()
        }
        Err(_) => Err(msg!("cli-not-listed-board")),
    }
}
