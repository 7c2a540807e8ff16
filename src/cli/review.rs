//! `minewise review`

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, args, drawing, write_json};
use crate::board::Cell;
use crate::formats::{self, Document};
use crate::game::{Game, Mark, Measures, Move};
use crate::review::verdict::Verdict;
use crate::review::{Review, Reviewed, Reviewer};
use crate::solver::Cancel;
use crate::tutor::Step;
use crate::tutor::words::capitalised;

#[derive(Serialize)]
struct GameReport {
    width: usize,
    height: usize,
    mines: usize,
    seconds: f64,
    bbbv: usize,
    bbbv_solved: usize,
    clicks: usize,
    result: &'static str,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    seconds: f64,
    action: &'static str,
    cell: Cell,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest_risk: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    risky_cell: Option<Cell>,
}

impl MoveReport {
    fn new(reviewed: &Reviewed) -> Self {
        let (risk, lowest_risk) = match reviewed.verdict() {
            Verdict::ForcedGuess { risk, lowest } => (Some(risk), Some(lowest)),
            Verdict::NeedlessGuess { risk } => (Some(risk), Some(0.0)),
            _ => (None, None),
        };
        Self {
            seconds: reviewed.at.seconds(),
            action: match reviewed.play {
                Move::Open(_) => "open",
                Move::Chord(_) => "chord",
                Move::Mark(_, Mark::Flag) => "flag",
                Move::Mark(_, Mark::Question) => "question",
                Move::Mark(_, Mark::Clear) => "clear",
                Move::Aside(..) => "miss",
            },
            cell: reviewed.play.cell(),
            verdict: reviewed.verdict().id(),
            risk,
            lowest_risk,
            technique: reviewed.technique.map(|technique| technique.id()),
            risky_cell: reviewed.judgement.risky_cell(),
        }
    }
}

pub fn run(options: &args::ReviewOptions, out: &mut impl Write) -> Result<(), Failure> {
    let refuse = |cause: &str| Failure::Input(format!("{}: {cause}", options.file.display()));
    let game = match formats::open(&options.file).map_err(|error| refuse(&error.to_string()))? {
        Document::Recording(game) => game,
        Document::Position(_) => {
            return Err(refuse("this is a position, not a recorded game: use analyze"));
        }
        Document::Board { .. } => {
            return Err(refuse("this is a board with no moves, not a recorded game"));
        }
    };
    let length = game.moves().len() as u64;
    let progress = drawing::progress_bar(length, "moves");
    let (mut review, mut steps) = (Review::default(), Vec::new());
    for (reviewed, step) in Reviewer::new(&game, &Cancel::default()) {
        progress.set_position(reviewed.index as u64);
        review.moves.push(reviewed);
        steps.push(step.filter(|_| reviewed.verdict().is_notable()));
    }
    progress.finish_and_clear();

    let (spec, measures) = (game.spec(), Measures::of(&game));
    let report = GameReport {
        width: spec.width(),
        height: spec.height(),
        mines: spec.mines(),
        seconds: measures.time.seconds(),
        bbbv: measures.bbbv,
        bbbv_solved: measures.bbbv_solved,
        clicks: measures.clicks,
        result: game.status().id(),
        moves: review.moves.iter().map(MoveReport::new).collect(),
    };
    Ok(if options.json {
        write_json(out, &report)
    } else {
        describe(&game, &review, &steps, &report, out)
    }?)
}

fn describe(
    game: &Game,
    review: &Review,
    steps: &[Option<Step>],
    report: &GameReport,
    out: &mut impl Write,
) -> io::Result<()> {
    let measures = Measures::of(game);
    writeln!(out, "{}, {} after {:.3} s", game.spec().title(), report.result, report.seconds)?;
    let figures: Vec<String> =
        measures.figures().iter().map(|(name, value)| format!("{name} {value}")).collect();
    writeln!(out, "{}", figures.join(", "))?;
    let tally: Vec<String> =
        review.tally().iter().map(|(name, count)| format!("{name} {count}")).collect();
    writeln!(out, "Moves: {}", tally.join(", "))?;

    let headline = |place: usize| {
        let one = &report.moves[place];
        format!("{:>9.3} s  {} {}", one.seconds, one.action, one.cell)
    };
    for (place, one) in
        review.moves.iter().enumerate().filter(|(_, one)| one.verdict().is_notable())
    {
        writeln!(
            out,
            "\n{}: {}. {}",
            headline(place),
            one.verdict().name(),
            one.judgement.explanation().paragraph(crate::text::Language::ENGLISH)
        )?;
        if let Some(step) = &steps[place] {
            writeln!(
                out,
                "{:13}{}: {}",
                "",
                capitalised(&step.id()),
                step.explain().paragraph(crate::text::Language::ENGLISH)
            )?;
        }
    }
    writeln!(out, "\nLongest hesitations:")?;
    for place in review.hesitations() {
        let one = &review.moves[place];
        writeln!(out, "{} after {:.2} s: {}", headline(place), one.thought.seconds(), one.topic())?;
    }
    Ok(())
}
