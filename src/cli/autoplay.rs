//! `minewise autoplay`

use std::io;
use std::num::NonZeroUsize;
use std::time::Instant;

use serde::Serialize;

use super::args::AutoplayOptions;
use super::console::Console;
use super::drawing;
use super::failure::Failure;
use crate::autoplay::Series;
use crate::deal::Seed;
use crate::text::{SystemError, msg};

#[derive(Serialize)]
struct SeriesReport {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    guesses: u64,
    seconds: f64,
    seed: Seed,
}

pub fn run(options: &AutoplayOptions, console: &mut Console) -> Result<(), Failure> {
    let seed = options.seed.unwrap_or_else(Seed::random);
    let style = options.effort.style();
    let series = Series { spec: options.board, first_click: options.first_click, seed, style };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, NonZeroUsize::get))
        .build()
        .map_err(|error| {
            let cause = &SystemError::from(io::Error::other(error));
            Failure::Input(msg!("cli-no-threads", cause))
        })?;

    let total = options.games.get();
    let progress = drawing::progress_bar(total, console.language, |done, time| {
        msg!("cli-games-done", done, total, time)
    });
    let began = Instant::now();
    let score = pool.install(|| series.play(total, || progress.inc(1)));
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let (games, wins, guesses) = (score.games, score.wins, score.guesses);
    let (win_rate, interval) = (score.win_rate(), score.interval());
    if options.json {
        console.json(&SeriesReport { games, wins, win_rate, interval, guesses, seconds, seed })?;
    } else {
        let [rate, low, high] =
            [win_rate, interval[0], interval[1]].map(|share| format!("{:.2}%", 100.0 * share));
        console.say(&msg!(
            "cli-won",
            wins,
            games,
            board = options.board.title(),
            rate,
            low,
            high
        ))?;
        let [guesses, seconds] =
            [guesses as f64 / games as f64, seconds].map(|n| format!("{n:.2}"));
        console.say(&msg!("cli-series", guesses, seconds, seed = seed.0.to_string()))?;
    }
    Ok(())
}
