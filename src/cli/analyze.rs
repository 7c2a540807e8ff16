//! `minewise analyze`

use std::fs::File;
use std::io::{self, Read, Write};

use serde::Serialize;

use super::args::AnalyzeOptions;
use super::console::Console;
use super::drawing::{self, Ink};
use super::failure::{Failure, complain};
use super::guesses::{self, GuessesReport};
use crate::board::{Cell, Position};
use crate::formats::mine::Reader;
use crate::solver::{Analysis, Cancel, Impossible, Solver};
use crate::text::{Language, Message, SystemError, Value, msg, percent, short_percent};
use crate::tutor::{Grade, Prover, Step, TooHard};

#[derive(Serialize)]
struct PositionReport {
    exact: bool,
    safe: Vec<Cell>,
    mine: Vec<Cell>,
    probability: Vec<Vec<Option<f64>>>,
    /// Absent without `--best`, and null if nothing is left to open.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepReport>>,
    /// False if the work ran out before the steps had covered every proved cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    explained: Option<bool>,
    #[serde(flatten)]
    guesses: Option<GuessesReport>,
}

#[derive(Serialize)]
struct StepReport {
    technique: String,
    grade: Grade,
    clues: Vec<Cell>,
    mine_count: bool,
    safe: Vec<Cell>,
    mine: Vec<Cell>,
    text: String,
    #[serde(skip)]
    name: Message,
}

impl StepReport {
    fn new(step: &Step, language: Language) -> Self {
        Self {
            technique: step.id(),
            grade: step.technique().grade(),
            clues: step.clue_cells().to_vec(),
            mine_count: step.uses_mine_count(),
            safe: step.safe.to_vec(),
            mine: step.mines.to_vec(),
            text: step.explain().paragraph(language),
            name: step.name(),
        }
    }
}

pub fn run(options: &AnalyzeOptions, console: &mut Console) -> Result<(), Failure> {
    let (name, positions) = open(options)?;
    let mut solver = Solver::new();
    let mut outcome = Ok(());
    for (index, read) in positions.enumerate() {
        let is_answered = read.as_ref().is_err_and(|error| error.is_late());
        let analysed = read.map_err(|error| error.message()).and_then(|position| {
            guesses::check_cells(&position, &options.cells)?;
            let analysis = solver.analyze(&position);
            let impossible = |error: Impossible| msg!("cli-impossible", cause = error.message());
            Ok((position, analysis.map_err(impossible)?))
        });
        match analysed {
            Ok((position, analysis)) => {
                if index > 0 && !options.json {
                    writeln!(console)?;
                }
                answer(options, &mut solver, &position, &analysis, console)?;
            }
            Err(cause) => {
                outcome = Err(Failure::Reported);
                // A second answer to one position would put a bot out of step.
                if options.json && !is_answered {
                    console.json(&serde_json::json!({ "error": console.language.say(&cause) }))?;
                } else {
                    complain(&msg!("cli-in-file", file = name.clone(), cause), console.language);
                }
            }
        }
        console.flush()?;
    }
    outcome
}

/// The input's name, and its positions.
fn open(options: &AnalyzeOptions) -> Result<(Value, Reader<Box<dyn Read>>), Failure> {
    let path = options.file.as_path();
    if path.as_os_str() == "-" {
        return Ok((msg!("cli-standard-input").into(), Reader::live(Box::new(io::stdin()))));
    }
    let file = File::open(path).map_err(|error| {
        Failure::in_file(path, msg!("cli-cannot-open", cause = &SystemError::from(error)))
    })?;
    // A named pipe may be held open, as standard input is.
    let read = if path.is_file() { Reader::new } else { Reader::live };
    Ok((path.into(), read(Box::new(file) as Box<dyn Read>)))
}

fn answer(
    options: &AnalyzeOptions,
    solver: &mut Solver,
    position: &Position,
    analysis: &Analysis,
    console: &mut Console,
) -> io::Result<()> {
    let size = position.size();
    let row = |y| (0..size.width).map(|x| analysis.chance(Cell::new(x, y))).collect();
    let proof = options.explain.then(|| Prover::new(position, &Cancel::default()).explain_all());
    let guesses = options
        .guesses
        .then(|| GuessesReport::new(position, analysis, options.effort, &options.cells));
    let report = PositionReport {
        exact: analysis.is_exact(),
        safe: analysis.safe().collect(),
        mine: analysis.mines().collect(),
        probability: (0..size.height).map(row).collect(),
        best: options.best.then(|| match &guesses {
            Some(guesses) => guesses.best(),
            None => solver.best_move(position, analysis, options.effort),
        }),
        steps: proof.as_ref().map(|(steps, _)| {
            steps.iter().map(|step| StepReport::new(step, console.language)).collect()
        }),
        explained: proof.map(|(_, outcome)| outcome.is_ok()),
        guesses,
    };
    if options.json {
        console.json(&report)
    } else {
        describe(position, analysis, &report, console)
    }
}

fn describe(
    position: &Position,
    analysis: &Analysis,
    report: &PositionReport,
    console: &mut Console,
) -> io::Result<()> {
    drawing::board(console, position.size(), 4, |cell| match analysis.chance(cell) {
        None if position.number(cell) == Some(0) => (".".into(), Ink::Faint),
        None => (position.number(cell).unwrap_or_default().to_string(), Ink::Plain),
        Some(0.0) => ("o".into(), Ink::Safe),
        Some(1.0) => ("*".into(), Ink::Mine),
        Some(chance) => (short_percent(chance.clamp(0.01, 0.99)) + "%", Ink::Accent),
    })?;
    console.say(&msg!("cli-proved", safe = report.safe.len(), mines = report.mine.len()))?;
    if !report.exact {
        console.say(&msg!("cli-inexact"))?;
    }
    if let Some(best) = report.best {
        console.say(
            &match best.and_then(|cell| Some((cell.to_string(), analysis.chance(cell)?))) {
                Some((cell, 0.0)) => msg!("cli-best-move", cell),
                Some((cell, risk)) => msg!("cli-best-guess", cell, risk = percent(risk)),
                None => msg!("cli-nothing-left"),
            },
        )?;
    }
    if let Some(guesses) = &report.guesses {
        guesses.describe(console)?;
    }
    for (number, step) in (1..).zip(report.steps.iter().flatten()) {
        let line = msg!("cli-step", technique = step.name.clone(), text = step.text.as_str());
        console.say_after(&format!("{number:>3}. "), &line)?;
    }
    if report.explained == Some(false) {
        console.say(&TooHard.message().sentence())?;
    }
    Ok(())
}
