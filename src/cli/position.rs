//! The position that an input shows, with what the flags add and what stays in doubt.

use std::sync::Arc;

use serde::Serialize;

use super::args::GivenOptions;
use crate::engine::board::{Cell, Cuts, Position};
use crate::engine::solver::{Cancel, may_be_possible};
use crate::files::formats::{self, Document};
use crate::files::pictures::{self, Doubts, Picture, Reading, TotalSource};
use crate::text::{Message, Value, msg};

/// What a picture leaves in doubt, as JSON.
#[derive(Serialize)]
pub struct DoubtsReport {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<Cell>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    doubtful_grid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    likely_total: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_from: Option<TotalSource>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_total: Option<usize>,
}

impl From<&Doubts> for DoubtsReport {
    fn from(doubts: &Doubts) -> Self {
        Self {
            doubtful: doubts.cells.clone(),
            doubtful_grid: doubts.grid,
            likely_total: doubts.total.map(|(total, _)| total),
            total_from: doubts.total.map(|(_, source)| source),
            other_total: doubts.other_total,
        }
    }
}

/// The same in sentences, with how to settle each doubt.
pub fn sentences(doubts: &Doubts) -> Vec<Message> {
    let mut sentences = Vec::new();
    if !doubts.cells.is_empty() {
        let cells = Value::list(doubts.cells.iter().map(Cell::to_string));
        sentences.push(msg!("cli-doubtful", cells));
    }
    if !doubts.edges.is_empty() {
        sentences.push(msg!("cli-unsure-edges", edges = doubts.edges.names()));
    }
    if let Some((total, source)) = doubts.total {
        sentences.push(msg!("cli-likely-total", total = total.to_string(), why = source.message()));
    }
    sentences
        .extend(doubts.other_total.map(|total| msg!("cli-other-total", total = total.to_string())));
    sentences
}

/// What a player would see of the document, and what the flags leave in doubt.
pub fn of(document: Document, given: &GivenOptions) -> Result<(Position, Doubts), Message> {
    let board = match document {
        Document::Picture(picture) => return given.board_in(picture),
        Document::Position(position) => position,
        Document::Board { layout, .. } => Position::solved(&layout),
        Document::Ambiguous(readings) => {
            given.choice_of(&readings, given.only_possible(&readings))?
        }
        Document::Several(positions) => given.choice_of(&positions, None)?,
        Document::Recording(it) => it.game.position().clone(),
    };
    Ok((given.applied_to(&board)?, Doubts::default()))
}

impl GivenOptions {
    fn board_in(&self, picture: Arc<Picture>) -> Result<(Position, Doubts), Message> {
        let readings =
            pictures::find(picture, None, &Cancel::default()).1.map_err(|error| error.message())?;
        let chosen = match (self.reading, &readings[..]) {
            (Some(number), _) => readings.get(number.get() - 1),
            (None, [only]) => Some(only),
            (None, _) => None,
        };
        let reading = chosen.ok_or_else(|| {
            let choices = offers(readings.iter().map(whereabouts));
            msg!("cli-several-boards", count = readings.len(), choices)
        })?;
        let mut doubts = reading.doubts();
        if self.mines.is_some() {
            (doubts.total, doubts.other_total) = (None, None);
        }
        if self.cut.map_or(self.mines.is_some(), Cuts::is_empty) {
            doubts.edges = Cuts::NONE;
        }
        // A cut that the picture shows is no statement of the user's, for a flag to contradict.
        let shown = reading.board()?;
        let stated = self.applied_to(&shown.with_cuts(Cuts::NONE)?)?;
        Ok((stated.with_cuts(stated.cuts().union(shown.cuts()))?, doubts))
    }

    /// The one reading that these flags leave possible, if there is just one.
    fn only_possible<'a>(&self, readings: &'a [formats::Reading]) -> Option<&'a formats::Reading> {
        let mut possible = readings.iter().filter(|reading| {
            self.applied_to(&reading.board).is_ok_and(|it| may_be_possible(&it, &Cancel::default()))
        });
        possible.next().filter(|_| possible.next().is_none())
    }

    /// The reading that was asked for, or else the `obvious` one.
    fn choice_of(
        &self,
        readings: &[formats::Reading],
        obvious: Option<&formats::Reading>,
    ) -> Result<Position, Message> {
        let chosen = self.reading.map_or(obvious, |number| readings.get(number.get() - 1));
        chosen.map(|reading| reading.board.clone()).ok_or_else(|| {
            let choices = offers(readings.iter().map(|reading| reading.difference.clone()));
            msg!("cli-ambiguous", count = readings.len(), choices)
        })
    }

    /// Adds what the input leaves unsaid, and refuses what it says otherwise.
    pub fn applied_to(&self, board: &Position) -> Result<Position, Message> {
        if let Some((stated, given)) =
            board.stated_total().zip(self.mines).filter(|(one, other)| one != other)
        {
            return Err(msg!("cli-total-differs", stated, given));
        }
        if self.cut == Some(Cuts::NONE) && !board.cuts().is_empty() {
            return Err(msg!("cli-cut-differs", edges = board.cuts().names()));
        }
        let total = board.stated_total().or(self.mines);
        let cuts = board.cuts().union(self.cut.unwrap_or_default());
        Ok(Position::from_view(&board.tiles(), total, cuts)?)
    }
}

fn whereabouts(reading: &Reading) -> Message {
    let place = reading.placement();
    msg!(
        "cli-board-at",
        width = place.size.width,
        height = place.size.height,
        left = format!("{:.0}", place.region.left.max(0.0)),
        top = format!("{:.0}", place.region.top.max(0.0))
    )
}

/// Which `--reading` to give for each of these clauses.
fn offers(differences: impl Iterator<Item = Message>) -> Value {
    let offer = |(number, difference): (usize, Message)| msg!("cli-reading", number, difference);
    let offers = (1..).zip(differences).map(offer);
    Value::sequence(offers.reduce(|start, next| msg!("cli-readings", start, next)))
}
