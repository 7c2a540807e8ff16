//! `minewise puzzle`

use std::io::{self, Write};

use serde::Serialize;

use super::args::PuzzleOptions;
use super::console::Console;
use super::drawing::{self, Colour};
use super::error::Error;
use crate::coach::course::Topic;
use crate::coach::puzzles::{self, Kind, Order, Puzzle};
use crate::engine::board::{Cell, Tile};
use crate::engine::deal::Seed;
use crate::engine::solver::Cancel;
use crate::text::{Value, msg};

#[derive(Serialize)]
struct Report {
    kind: Kind,
    rating: u16,
    position: String,
    answers: Vec<Cell>,
    technique: &'static str,
    moves: usize,
}

pub fn run(options: &PuzzleOptions, console: &mut Console) -> Result<(), Error> {
    let order = Order { rating: options.rating, kind: options.kind, is_brief: false };
    let seed = options.seed.unwrap_or_else(|| Seed(rand::random()));
    // One seed must not give the same games at every rating.
    let series = seed.nth(options.rating.into());
    let seeds = (0..options.count.get()).map(|index| series.nth(index));
    for puzzle in seeds.filter_map(|seed| puzzles::find(order, seed, &Cancel::default())) {
        let position = puzzle.exercise.position();
        let report = Report {
            kind: puzzle.kind,
            rating: puzzle.rating,
            position: position.to_string(),
            answers: puzzle.answers().into_iter().filter_map(|it| position.in_view(it)).collect(),
            technique: match puzzle.topic {
                Topic::Technique(technique) => technique.id(),
                Topic::Speed(_) => "cheapest click",
                _ => "best guess",
            },
            moves: puzzle.moves(),
        };
        if options.json { console.json(&report) } else { describe(&puzzle, &report, console) }?;
        console.flush()?;
    }
    Ok(())
}

fn describe(puzzle: &Puzzle, report: &Report, console: &mut Console) -> io::Result<()> {
    let position = puzzle.exercise.position();
    drawing::board(console, position.size_in_view(), 2, |cell| {
        match position.tile_in_view(cell) {
            Tile::Covered => ("#".into(), Colour::Accent),
            Tile::Flagged => ("F".into(), Colour::Mine),
            Tile::Open(0) => (".".into(), Colour::Faint),
            Tile::Open(number) => (number.to_string(), Colour::Plain),
        }
    })?;
    console.say(&match position.total() {
        Some(mines) => msg!("cli-puzzle-total", mines),
        None => msg!("cli-puzzle-cuts", edges = position.cuts().names()),
    })?;
    console.say(&puzzle.exercise.goal.instruction())?;
    let answers = Value::sequence(report.answers.iter().map(Cell::to_string));
    let rating = report.rating.to_string();
    console.say(&msg!("cli-puzzle", rating, topic = puzzle.topic.title(), answers))?;
    writeln!(console)
}
