//! `minewise review`

use std::io::{self, Write};

use serde::Serialize;

use super::args::ReviewOptions;
use super::console::Console;
use super::drawing;
use super::failure::Failure;
use crate::board::Cell;
use crate::deal::{FirstClick, Mode};
use crate::formats;
use crate::game::{Game, Mark, Measures, Move};
use crate::review::verdict::Verdict;
use crate::review::{Appraisal, Downfall, Review, Reviewed, Reviewer};
use crate::session::{Recording, Scorecard};
use crate::solver::Cancel;
use crate::text::{Message, Value, msg};
use crate::tutor::Step;

#[derive(Serialize)]
struct GameReport {
    #[serde(flatten)]
    scorecard: Scorecard,
    result: &'static str,
    accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_to: Option<&'static str>,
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
            Verdict::FiftyFifty => (Some(0.5), Some(0.0)),
            _ => (None, None),
        };
        Self {
            seconds: reviewed.at.seconds(),
            action: match reviewed.play {
                Move::Open(_) => "open",
                Move::Chord(_) => "chord",
                Move::Mark(_, Mark::Flag) => "flag",
                Move::Mark(_, Mark::Question) => "question",
                Move::Mark(_, Mark::Clear) | Move::Aside(..) => "clear",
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

pub fn run(options: &ReviewOptions, console: &mut Console) -> Result<(), Failure> {
    let refuse = |cause| Failure::in_file(&options.file, cause);
    let document = formats::open(&options.file).map_err(|error| refuse(error.message()))?;
    let Recording { game, path, .. } = document.into_recording().map_err(refuse)?;
    let length = game.moves().len() as u64;
    let progress = drawing::progress_bar(length, console.language, |done, time| {
        msg!("cli-moves-done", done, total = length, time)
    });
    let (mut review, mut steps) = (Review::default(), Vec::new());
    for (reviewed, step) in Reviewer::new(&game, &Cancel::default()) {
        progress.set_position(reviewed.index as u64);
        review.moves.push(reviewed);
        steps.push(step.filter(|_| reviewed.verdict().is_notable()));
    }
    progress.finish_and_clear();

    let stakes = review.stakes(&game, Mode::Plain(FirstClick::Safe));
    let appraisal = Appraisal::of(&game, &review, stakes, &Cancel::default());
    let report = GameReport {
        scorecard: Scorecard::of(&game, &path),
        result: game.status().id(),
        accuracy: appraisal.accuracy,
        lost_to: appraisal.downfall.map(Downfall::id),
        moves: review.moves.iter().map(MoveReport::new).collect(),
    };
    match options.json {
        true => console.json(&report)?,
        false => describe(&game, &review, appraisal, &steps, console)?,
    }
    Ok(())
}

fn describe(
    game: &Game,
    review: &Review,
    appraisal: Appraisal,
    steps: &[Option<Step>],
    console: &mut Console,
) -> io::Result<()> {
    let (board, result) = (game.spec().title(), game.status().result());
    let seconds = format!("{:.3}", game.time().seconds());
    console.say(&msg!("cli-game", board, result, seconds))?;
    let figures = Measures::of(game).figures().map(|([name, _], value)| figure(name, value));
    let accuracy = figure(msg!("accuracy"), Appraisal::accuracy_text(appraisal.accuracy));
    let figures = Value::sequence(figures.into_iter().chain([accuracy]));
    console.say(&msg!("cli-figures", figures))?;
    let counts = review.tally().into_iter().map(|(name, count)| figure(name, count));
    console.say(&msg!("cli-tally", counts = Value::sequence(counts)))?;

    let clock = |one: &Reviewed| format!("{:>9.3}", one.at.seconds());
    for (one, step) in review.moves.iter().zip(steps).filter(|(one, _)| one.verdict().is_notable())
    {
        let verdict = one.verdict().name();
        let reason = one.judgement.explanation().paragraph(console.language);
        let line =
            msg!("cli-verdict", seconds = clock(one), play = name(one.play), verdict, reason);
        console.say_after("\n", &line)?;
        if let Some(step) = step {
            let text = step.explain().paragraph(console.language);
            console.say_after(&" ".repeat(13), &msg!("cli-step", technique = step.name(), text))?;
        }
    }
    writeln!(console)?;
    console.say(&msg!("cli-hesitations"))?;
    for place in review.hesitations() {
        let one = &review.moves[place];
        let (seconds, thought) = (clock(one), format!("{:.2}", one.thought.seconds()));
        console.say(&msg!(
            "cli-hesitation",
            seconds,
            play = name(one.play),
            thought,
            topic = one.topic()
        ))?;
    }
    Ok(())
}

fn figure(name: Message, value: impl Into<Value>) -> Message {
    msg!("cli-figure", name, value = value.into())
}

fn name(play: Move) -> Message {
    let cell = play.cell().to_string();
    match play {
        Move::Open(_) => msg!("cli-move-open", cell),
        Move::Chord(_) => msg!("cli-move-chord", cell),
        Move::Mark(_, Mark::Flag) => msg!("cli-move-flag", cell),
        Move::Mark(_, Mark::Question) => msg!("cli-move-question", cell),
        Move::Mark(_, Mark::Clear) | Move::Aside(..) => msg!("cli-move-clear", cell),
    }
}
