//! `minewise analyze`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

use serde::Serialize;

use super::args::AnalyzeOptions;
use super::drawing::{self, Ink};
use super::{Failure, complain, write_json};
use crate::board::{Cell, Position};
use crate::formats::mine::Reader;
use crate::solver::{Analysis, Cancel, Solver};
use crate::tutor::words::{capitalised, counted, percent, sentence, short_percent};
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
}

impl StepReport {
    fn new(step: &Step) -> Self {
        Self {
            technique: step.id(),
            grade: step.technique().grade(),
            clues: step.clue_cells().to_vec(),
            mine_count: step.uses_mine_count(),
            safe: step.safe.to_vec(),
            mine: step.mines.to_vec(),
            text: step.explain().paragraph(crate::text::Language::ENGLISH),
        }
    }
}

pub fn run(options: &AnalyzeOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (name, input): (String, Box<dyn BufRead>) = if options.file.as_os_str() == "-" {
        ("standard input".into(), Box::new(io::stdin().lock()))
    } else {
        let name = options.file.display().to_string();
        let file = File::open(&options.file)
            .map_err(|error| Failure::Input(format!("{name}: cannot be opened: {error}")))?;
        (name, Box::new(BufReader::new(file)))
    };
    let mut solver = Solver::new();
    let mut outcome = Ok(());
    for (index, position) in Reader::new(input).enumerate() {
        let analysed = position.map_err(|error| error.to_string()).and_then(|position| {
            let analysis = solver.analyze(&position);
            Ok((position, analysis.map_err(|error| format!("impossible position: {error}"))?))
        });
        match analysed {
            Ok((position, analysis)) => {
                if index > 0 && !options.json {
                    writeln!(out)?;
                }
                answer(options, &mut solver, &position, &analysis, out)?;
            }
            Err(error) => {
                outcome = Err(Failure::Reported);
                if options.json {
                    write_json(out, &serde_json::json!({ "error": error }))?;
                } else {
                    complain(&format!("{name}: {error}"));
                }
            }
        }
        out.flush()?;
    }
    outcome
}

fn answer(
    options: &AnalyzeOptions,
    solver: &mut Solver,
    position: &Position,
    analysis: &Analysis,
    out: &mut impl Write,
) -> io::Result<()> {
    let size = position.size();
    let row = |y| (0..size.width).map(|x| analysis.chance(Cell::new(x, y))).collect();
    let proof = options.explain.then(|| Prover::new(position, &Cancel::default()).explain_all());
    let report = PositionReport {
        exact: analysis.is_exact(),
        safe: analysis.safe().collect(),
        mine: analysis.mines().collect(),
        probability: (0..size.height).map(row).collect(),
        best: options.best.then(|| solver.best_move(position, analysis, options.effort)),
        steps: proof.as_ref().map(|(steps, _)| steps.iter().map(StepReport::new).collect()),
        explained: proof.map(|(_, outcome)| outcome.is_ok()),
    };
    if options.json { write_json(out, &report) } else { describe(position, analysis, &report, out) }
}

fn describe(
    position: &Position,
    analysis: &Analysis,
    report: &PositionReport,
    out: &mut impl Write,
) -> io::Result<()> {
    drawing::board(out, position.size(), 4, |cell| match analysis.chance(cell) {
        None if position.number(cell) == Some(0) => (".".into(), Ink::Faint),
        None => (position.number(cell).unwrap_or_default().to_string(), Ink::Plain),
        Some(0.0) => ("o".into(), Ink::Safe),
        Some(1.0) => ("*".into(), Ink::Mine),
        Some(chance) => (short_percent(chance.clamp(0.01, 0.99)) + "%", Ink::Accent),
    })?;
    let (safe, mines) =
        (counted(report.safe.len(), "safe cell"), counted(report.mine.len(), "mine"));
    writeln!(out, "Proved: {safe} (o) and {mines} (*). A percentage is the chance of a mine.")?;
    if !report.exact {
        writeln!(
            out,
            "Too hard to count exactly: more may be provable, and the chances are estimates."
        )?;
    }
    if let Some(best) = report.best {
        match best.and_then(|cell| Some((cell, analysis.chance(cell)?))) {
            Some((cell, 0.0)) => writeln!(out, "Best move: open {cell}, which is safe.")?,
            Some((cell, risk)) => {
                writeln!(out, "Best guess: {cell}. Its chance of a mine is {}.", percent(risk))?
            }
            None => writeln!(out, "Nothing is left to open.")?,
        }
    }
    for (number, step) in (1..).zip(report.steps.iter().flatten()) {
        writeln!(out, "{number:>3}. {}: {}", capitalised(&step.technique), step.text)?;
    }
    if report.explained == Some(false) {
        writeln!(out, "{}", sentence(TooHard))?;
    }
    Ok(())
}
