//! `minewise autoplay`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;

use super::args::AutoplayOptions;
use super::console::Console;
use super::drawing;
use super::failure::Failure;
use super::generate::starting_cell;
use crate::autoplay::{Score, Series};
use crate::board::Cell;
use crate::deal::Seed;
use crate::formats::code;
use crate::game::Game;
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

#[derive(Serialize)]
struct PlayedReport {
    game: u64,
    won: bool,
    guesses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fatal: Option<Cell>,
    code: String,
}

/// Enough that the threads seldom wait for the slowest game, and few enough to print as they come.
const GAMES_A_THREAD: usize = 256;

pub fn run(options: &AutoplayOptions, console: &mut Console) -> Result<(), Failure> {
    let seed = options.seed.unwrap_or_else(Seed::random);
    let style = options.effort.style();
    let start = starting_cell(options.board, options.first_click, options.start)?;
    let series = Series { start, ..Series::new(options.board, options.first_click, seed, style) };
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
    let mut score = Score::default();
    if options.each {
        let batch = GAMES_A_THREAD * pool.current_num_threads();
        for first in (0..total).step_by(batch) {
            let indices = first..total.min(first.saturating_add(batch as u64));
            let games: Vec<_> = pool.install(|| series.each(indices, || progress.inc(1)).collect());
            progress.suspend(|| {
                for (index, (game, own)) in (first..).zip(games) {
                    score = score + own;
                    tell(index, &game, own, options.json, console)?;
                }
                console.flush()
            })?;
        }
    } else {
        score = pool.install(|| series.play(total, || progress.inc(1)));
    }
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
        if options.each {
            console.say(&msg!("cli-replay", effort = options.effort.id()))?;
        }
    }
    Ok(())
}

fn tell(
    index: u64,
    game: &Game,
    score: Score,
    json: bool,
    console: &mut Console,
) -> io::Result<()> {
    let board = game.layout().zip(game.first_opened());
    let code = board.map(|(layout, start)| code::write(layout, start)).unwrap_or_default();
    let (won, guesses) = (score.wins > 0, score.guesses);
    match json {
        true => {
            let fatal = game.exploded().first().copied();
            console.json(&PlayedReport { game: index, won, guesses, fatal, code })
        }
        false => console.say(&msg!("cli-played", result = game.status().result(), guesses, code)),
    }
}
