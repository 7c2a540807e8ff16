//! `minewise review`

use std::io;

use super::args::ReviewOptions;
use super::console::Console;
use super::error::Error;
use super::game_report::GameReport;
use super::source::Source;
use super::wording::{accuracy_figures, clock, figure, name};
use super::{batch, drawing, speed};
use crate::coach::review::{
    Appraisal, FastStart, Review, ReviewedMove, Reviewer, Stakes, WinCurve,
};
use crate::engine::game::{Game, PointerPath, Status};
use crate::engine::measures::Scorecard;
use crate::engine::solver::Cancel;
use crate::engine::tutor::Step;
use crate::files::formats::{Document, folder};
use crate::text::{Message, Value, msg};

pub fn run(options: &ReviewOptions, console: &mut Console) -> Result<(), Error> {
    let source = match &options.files[..] {
        [file] if !folder::holds_many(file) => Source(file),
        several => return batch::run(several, options, console),
    };
    let recording = source.document().and_then(Document::into_recording);
    let recording = recording.map_err(|cause| source.error(cause))?;
    let game = &recording.game;
    let length = game.moves().len() as u64;
    let progress = drawing::progress_bar(length, console.language, |done, time| {
        msg!("cli-moves-done", done, total = length, time)
    });
    let mut review = Review::default();
    let mut steps = Vec::new();
    for (reviewed, step) in Reviewer::new(game, &Cancel::default()) {
        progress.set_position(reviewed.index as u64);
        review.moves.push(reviewed);
        steps.push(step.filter(|_| reviewed.verdict().is_notable()));
    }
    progress.finish_and_clear();

    let report = GameReport::new(&recording, &review, options);
    if options.json {
        return Ok(console.json(&report)?);
    }
    describe(game, &review, report.appraisal, &steps, console)?;
    let stakes = review.stakes(game, recording.provenance.mode.nearest());
    if let Some(title) = fatal_rating(game, &review, stakes) {
        console.say_after("\n", &msg!("cli-fatal-fault", title))?;
    }
    Ok(speed::describe(game, &review, console)?)
}

fn describe(
    game: &Game,
    review: &Review,
    appraisal: Appraisal,
    steps: &[Option<Step>],
    console: &mut Console,
) -> io::Result<()> {
    let board = game.spec().title();
    let result = game.status().result();
    let seconds = format!("{:.3}", game.time().seconds());
    console.say(&msg!("cli-game", board, result, seconds))?;
    let figures = Scorecard::of(game, &PointerPath::default())
        .headlines()
        .map(|([name, _], value)| figure(name, value));
    let figures = Value::sequence(figures.into_iter().chain(accuracy_figures(appraisal.accuracy)));
    console.say(&msg!("cli-figures", figures))?;
    let scale = appraisal.accuracy.share().map(|_| msg!("accuracy-scale"));
    let fast_start = appraisal.fast_start.map(FastStart::sentence);
    for remark in [scale, appraisal.accuracy.caveat(), fast_start].into_iter().flatten() {
        console.say(&remark)?;
    }
    let counts = review.tally().into_iter().map(|(name, count)| figure(name, count));
    console.say(&msg!("cli-tally", counts = Value::sequence(counts)))?;

    for (one, step) in review.moves.iter().zip(steps).filter(|(one, _)| one.verdict().is_notable())
    {
        let verdict = one.verdict().name();
        let reason = one.judgement.explanation().paragraph(console.language);
        let line =
            msg!("cli-verdict", seconds = clock(one.at), play = name(one.play), verdict, reason);
        console.say_after("\n", &line)?;
        if let Some(step) = step {
            let text = step.explain().paragraph(console.language);
            console.say_after(&" ".repeat(13), &msg!("cli-step", technique = step.name(), text))?;
        }
    }
    Ok(())
}

/// The rating of a fatal move that gave something away, weighed as the window weighs it.
fn fatal_rating(game: &Game, review: &Review, stakes: Stakes) -> Option<Message> {
    let is_fault = |last: &&ReviewedMove| last.judgement.excess_risk > 0.0;
    let fatal = review.moves.last().filter(is_fault).filter(|_| game.status() == Status::Lost)?;
    let weighed = WinCurve::of_fatal_move(game, review, stakes, &Cancel::default());
    let rating = weighed.rating(review, review.moves.len() - 1)?;
    rating.is_costly().then(|| rating.title(fatal.verdict()))
}
