//! `minewise autoplay`

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use serde::Serialize;

use super::args::AutoplayOptions;
use super::{Failure, drawing, write_json};
use crate::autoplay::Series;
use crate::deal::Seed;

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

pub fn run(options: &AutoplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let seed = options.seed.unwrap_or_else(Seed::random);
    let style = options.effort.style();
    let series = Series { spec: options.board, first_click: options.first_click, seed, style };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, NonZeroUsize::get))
        .build()
        .map_err(|error| Failure::Input(format!("cannot start the threads: {error}")))?;

    let progress = drawing::progress_bar(options.games.get(), "games");
    let began = Instant::now();
    let score = pool.install(|| series.play(options.games.get(), || progress.inc(1)));
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let (games, wins, guesses) = (score.games, score.wins, score.guesses);
    let (win_rate, interval) = (score.win_rate(), score.interval());
    if options.json {
        write_json(out, &SeriesReport { games, wins, win_rate, interval, guesses, seconds, seed })?;
    } else {
        let [rate, low, high] = [win_rate, interval[0], interval[1]].map(|share| 100.0 * share);
        let board = options.board.title();
        writeln!(
            out,
            "Won {wins} of {games} on {board}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )?;
        writeln!(
            out,
            "{:.2} guesses a game, {seconds:.2} s, seed {}",
            guesses as f64 / games as f64,
            seed.0
        )?;
    }
    Ok(())
}
