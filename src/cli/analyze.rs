//! `minewise analyze`

use std::io::{self, Write};

use serde::Serialize;

use super::args::AnalyzeOptions;
use super::clicks::ClickReport;
use super::console::Console;
use super::drawing::{self, Colour};
use super::error::{Error, complain};
use super::guesses::{self, GuessesReport};
use super::position::{self, DoubtsReport};
use super::source::Source;
use crate::engine::board::{Cell, Cuts, Edge, Position};
use crate::engine::solver::{Analysis, Cancel, Impossible, Solver, needed_cuts};
use crate::engine::tutor::{Grade, Prover, Step, TooHard};
use crate::files::formats::Document;
use crate::files::pictures::Doubts;
use crate::text::{Language, Message, msg, percent, short_percent};

/// Its cells are counted from the top left of what is in view.
#[derive(Serialize)]
struct Report {
    exact: bool,
    safe: Vec<Cell>,
    mine: Vec<Cell>,
    probability: Vec<Vec<Option<f64>>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    numbers_alone: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cut: Vec<&'static str>,
    #[serde(flatten)]
    doubts: DoubtsReport,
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
    #[serde(flatten)]
    clicks: Option<ClickReport>,
}

#[derive(Serialize)]
struct StepReport {
    technique: String,
    grade: Grade,
    clues: Vec<[i32; 2]>,
    mine_count: bool,
    safe: Vec<[i32; 2]>,
    mine: Vec<[i32; 2]>,
    text: String,
    #[serde(skip)]
    name: Message,
}

impl StepReport {
    fn new(step: &Step, cuts: Cuts, language: Language) -> Self {
        let places = |cells: &[Cell]| cells.iter().map(|&cell| cuts.coordinates(cell)).collect();
        Self {
            technique: step.id(),
            grade: step.technique().grade(),
            clues: places(&step.clue_cells()),
            mine_count: step.uses_mine_count(),
            safe: places(&step.safe),
            mine: places(&step.mines),
            text: step.explain().paragraph_within(cuts, language),
            name: step.name(),
        }
    }
}

struct Analysed {
    position: Position,
    analysis: Analysis,
    doubts: Doubts,
}

pub fn run(options: &AnalyzeOptions, console: &mut Console) -> Result<(), Error> {
    let source = Source(&options.file);
    let documents = source.documents().map_err(|cause| source.error(cause))?;
    let mut solver = Solver::new();
    let mut outcome = Ok(());
    for (index, read) in documents.enumerate() {
        let is_answered = read.as_ref().is_err_and(|error| error.is_late());
        let read = read.map_err(|error| error.message());
        match read.and_then(|document| analyse(document, options, &mut solver)) {
            Ok(analysed) => {
                if index > 0 && !options.json {
                    writeln!(console)?;
                }
                answer(options, &mut solver, analysed, console)?;
            }
            Err(cause) => {
                outcome = Err(Error::Reported);
                // A second answer to one position would put a bot out of step.
                if options.json && !is_answered {
                    console.json(&serde_json::json!({ "error": console.language.say(&cause) }))?;
                } else {
                    complain(&source.blame(cause), console.language);
                }
            }
        }
        console.flush()?;
    }
    outcome
}

fn analyse(
    document: Document,
    options: &AnalyzeOptions,
    solver: &mut Solver,
) -> Result<Analysed, Message> {
    // A whole position states its size and its total, so its edges are not in doubt.
    let may_be_cut = !matches!(&document, Document::Position(it) if it.total().is_some());
    let (board, doubts) = position::of(document, &options.given)?;
    let position = doubts.certain(&board)?;
    guesses::check_cells(&position, &options.cells)?;
    match solver.analyze(&position) {
        Ok(analysis) => Ok(Analysed { position, analysis, doubts }),
        Err(error) => Err(refusal(&error, &doubts.likely(&board)?, may_be_cut)),
    }
}

fn refusal(error: &Impossible, board: &Position, may_be_cut: bool) -> Message {
    let cause = error.message_within(board.cuts());
    let needed = may_be_cut.then(|| needed_cuts(board, &Cancel::default())).flatten();
    match needed.filter(|&cuts| cuts != board.cuts()) {
        Some(cuts) => {
            msg!("cli-impossible-unless-cut", cause, edges = cuts.names(), value = cuts.to_string())
        }
        None => msg!("cli-impossible", cause),
    }
}

fn answer(
    options: &AnalyzeOptions,
    solver: &mut Solver,
    Analysed { position, analysis, doubts }: Analysed,
    console: &mut Console,
) -> io::Result<()> {
    let position = &position;
    let analysis = &analysis;
    let size = position.size_in_view();
    let cuts = position.cuts();
    let chance = |x, y| analysis.chance(cuts.to_position(Cell::new(x, y)));
    let row = |y| (0..size.width).map(|x| chance(x, y)).collect();
    let in_view = |cell| position.in_view(cell);
    let proof = options.explain.then(|| Prover::new(position, &Cancel::default()).explain_all());
    let guesses = (options.guesses || !options.cells.is_empty())
        .then(|| GuessesReport::new(position, analysis, options.effort, &options.cells));
    let clicks =
        options.clicks.then(|| ClickReport::new(position, analysis, solver, options.effort));
    let mut best = || solver.best_move(position, analysis, options.effort);
    let report = Report {
        exact: analysis.is_exact(),
        safe: analysis.safe().filter_map(in_view).collect(),
        mine: analysis.mines().filter_map(in_view).collect(),
        probability: (0..size.height).map(row).collect(),
        numbers_alone: position.total().is_none(),
        cut: cuts.edges().map(Edge::id).collect(),
        doubts: DoubtsReport::from(&doubts),
        best: options.best.then(|| best().and_then(in_view)),
        steps: proof.as_ref().map(|(steps, _)| {
            steps.iter().map(|step| StepReport::new(step, cuts, console.language)).collect()
        }),
        explained: proof.map(|(_, outcome)| outcome.is_ok()),
        guesses,
        clicks,
    };
    if options.json {
        console.json(&report)
    } else {
        describe(position, analysis, &doubts, &report, console)
    }
}

fn describe(
    position: &Position,
    analysis: &Analysis,
    doubts: &Doubts,
    report: &Report,
    console: &mut Console,
) -> io::Result<()> {
    if doubts.grid {
        return console.say(&msg!("cli-doubtful-grid").sentence());
    }
    let cuts = position.cuts();
    let number = |seen| position.number(cuts.to_position(seen));
    let chance = |seen| analysis.chance(cuts.to_position(seen));
    drawing::board(console, position.size_in_view(), 4, |cell| match chance(cell) {
        None => match number(cell) {
            None => ("?".into(), Colour::Accent),
            Some(0) => (".".into(), Colour::Faint),
            Some(number) => (number.to_string(), Colour::Plain),
        },
        Some(0.0) => ("o".into(), Colour::Safe),
        Some(1.0) => ("*".into(), Colour::Mine),
        Some(chance) => (short_percent(chance.clamp(0.01, 0.99)) + "%", Colour::Accent),
    })?;
    console.say(&msg!("cli-proved", safe = report.safe.len(), mines = report.mine.len()))?;
    if !doubts.edges.includes(cuts) {
        console.say(&msg!("cli-cut-off", edges = cuts.names()))?;
    } else if !doubts.is_empty() && report.numbers_alone {
        console.say(&msg!("cli-numbers-alone"))?;
    } else if report.numbers_alone {
        console.say(&msg!("cli-no-total"))?;
    }
    for sentence in position::sentences(doubts) {
        console.say(&sentence)?;
    }
    if !report.exact && !analysis.lacks_only_total() {
        console.say(&msg!("cli-inexact"))?;
    }
    if let Some(best) = report.best {
        console.say(&match best.and_then(|cell| Some((cell.to_string(), chance(cell)?))) {
            Some((cell, 0.0)) => msg!("cli-best-move", cell),
            Some((cell, risk)) => msg!("cli-best-guess", cell, risk = percent(risk)),
            None => msg!("cli-nothing-left"),
        })?;
    }
    if let Some(guesses) = &report.guesses {
        guesses.describe(console)?;
    }
    if let Some(clicks) = &report.clicks {
        clicks.describe(console)?;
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
