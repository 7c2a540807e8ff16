//! `minewise review` of several files, a folder or a set: a line for each game, in the order given.

use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::args::ReviewOptions;
use super::console::Console;
use super::drawing;
use super::error::{Error, complain};
use super::game_report::GameReport;
use super::source::Source;
use super::wording::{accuracy_figures, figure};
use crate::coach::review::Review;
use crate::engine::measures::Measure;
use crate::engine::recording::Recording;
use crate::engine::solver::Cancel;
use crate::files::formats::folder::{self, FaultyFile};
use crate::files::formats::printable;
use crate::text::{Message, Value, msg};

/// Enough that the cores seldom wait for the slowest, and few enough to print as they come.
const GAMES_A_CORE: usize = 32;

#[derive(Serialize)]
struct FileLine<'a> {
    file: &'a str,
    /// Its place in a set, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<usize>,
    #[serde(flatten)]
    report: Option<&'a GameReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(paths: &[PathBuf], options: &ReviewOptions, console: &mut Console) -> Result<(), Error> {
    let json = options.json;
    let files: Vec<_> = paths.iter().flat_map(|it| folder::list(it, &Cancel::default())).collect();
    let total = files.len() as u64;
    let progress = drawing::progress_bar(total, console.language, |done, time| {
        msg!("cli-games-done", done, total, time)
    });
    let mut games = 0usize;
    let mut faulty = 0;
    for group in files.chunks(GAMES_A_CORE * rayon::current_num_threads()) {
        let reviewed = group.par_iter().with_max_len(1).map(|listed| match listed {
            Ok(path) => (path, review(path, options)),
            Err(FaultyFile { path, cause }) => (path, vec![(None, Err(cause.clone()))]),
        });
        let reviewed: Vec<_> = reviewed.inspect(|_| progress.inc(1)).collect();
        progress.suspend(|| {
            for (path, outcomes) in &reviewed {
                for (game, outcome) in outcomes {
                    games += 1;
                    faulty += usize::from(outcome.is_err());
                    print(path, *game, outcome, json, console)?;
                }
            }
            console.flush()
        })?;
    }
    progress.finish_and_clear();
    match faulty {
        0 => Ok(()),
        _ if json || games == 1 => Err(Error::Reported),
        _ => Err(Error::Input(msg!("cli-some-faulty", faulty, total = games))),
    }
}

/// Each game of a file, with its number if the file is a set.
fn review(
    path: &Path,
    options: &ReviewOptions,
) -> Vec<(Option<usize>, Result<GameReport, Message>)> {
    let report = |recording: Recording| {
        let review = Review::of(&recording.game, &Cancel::default(), &|_| {});
        Ok(GameReport::new(&recording, &review, options))
    };
    let alone = || Source(path).document()?.into_recording();
    match folder::read_set(path, report) {
        Some(outcomes) => (1..).map(Some).zip(outcomes).collect(),
        None => vec![(None, alone().and_then(report))],
    }
}

fn print(
    path: &Path,
    game: Option<usize>,
    outcome: &Result<GameReport, Message>,
    json: bool,
    console: &mut Console,
) -> std::io::Result<()> {
    let file = &path.display().to_string();
    let name = game.map_or(file.clone(), |game| format!("{file} #{game}"));
    match outcome {
        _ if json => {
            let error = outcome.as_ref().err().map(|cause| console.language.say(cause));
            console.json(&FileLine { file, game, report: outcome.as_ref().ok(), error })
        }
        Ok(report) => console.say(&summary(&name, report)),
        Err(cause) => {
            console.flush()?;
            complain(&Source(path).blame(cause.clone()), console.language);
            Ok(())
        }
    }
}

fn summary(file: &str, report: &GameReport) -> Message {
    let card = &report.scorecard;
    let measures = [Measure::Time, Measure::Bbbv, Measure::Speed, Measure::Ioe].map(|measure| {
        let [name, _] = measure.names();
        figure(name, measure.text(card))
    });
    let figures = measures.into_iter().chain(accuracy_figures(report.appraisal.accuracy));
    let figures = Value::sequence(figures);
    let board = card.board.title();
    let result = report.status.result();
    msg!("cli-game-in-brief", file = printable(file), board, result, figures)
}
