//! `minewise autoplay`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;

use super::args::AutoplayOptions;
use super::boards::{self, Dealing, mode};
use super::console::Console;
use super::drawing;
use super::error::Error;
use crate::engine::autoplay::{Autoplayer, Score, play_for_clicks};
use crate::engine::board::{Cell, Layout};
use crate::engine::deal::Seed;
use crate::engine::game::Game;
use crate::files::formats::code;
use crate::text::{SystemError, msg};

#[derive(Serialize)]
struct Summary {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    guesses: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    #[serde(flatten)]
    clicks: Option<ClickFigures>,
}

/// Of the games that were won.
#[derive(Clone, Copy, Serialize)]
struct ClickFigures {
    clicks: f64,
    efficiency: f64,
}

impl ClickFigures {
    fn of(Score { wins, clicks, bbbv, .. }: Score) -> Option<Self> {
        let [wins, clicks, bbbv] = [wins, clicks, bbbv].map(|count| count as f64);
        (clicks > 0.0).then(|| Self { clicks: clicks / wins, efficiency: bbbv / clicks })
    }
}

#[derive(Serialize)]
struct GameLine {
    game: u64,
    won: bool,
    guesses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fatal: Option<Cell>,
    code: String,
    #[serde(flatten)]
    clicks: Option<ClickFigures>,
}

/// Enough that the threads seldom wait for the slowest game, and few enough to print as they come.
const GAMES_A_THREAD: usize = 256;

/// Game number `n` depends only on `n`, so threads do not change the result.
enum Boards {
    Dealt(Dealing, u64),
    Given(Vec<(Layout, Cell)>),
}

impl Boards {
    fn new(options: &AutoplayOptions) -> Result<Self, Error> {
        if !options.files.is_empty() {
            return boards::given(&options.files, options.start).map(Self::Given);
        }
        let mode = mode(options.first_click, options.no_guess, None)?;
        let dealing = Dealing::new(options.board, mode, options.start, options.seed)?;
        Ok(Self::Dealt(dealing, options.games.get()))
    }

    fn count(&self) -> u64 {
        match self {
            Self::Dealt(_, count) => *count,
            Self::Given(boards) => boards.len() as u64,
        }
    }

    /// Just after its first click.
    fn game(&self, index: u64) -> Result<Game, Error> {
        let (layout, start) = match self {
            Self::Dealt(dealing, _) => (dealing.board(index, &|| {})?.0, dealing.order.start),
            Self::Given(boards) => boards[index as usize].clone(),
        };
        Ok(Game::started(layout, [start]))
    }
}

pub fn run(options: &AutoplayOptions, console: &mut Console) -> Result<(), Error> {
    let boards = Boards::new(options)?;

    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, NonZeroUsize::get))
        .build()
        .map_err(|error| {
            let cause = &SystemError::from(io::Error::other(error));
            Error::Input(msg!("cli-no-threads", cause))
        })?;

    let total = boards.count();
    let progress = drawing::progress_bar(total, console.language, |done, time| {
        msg!("cli-games-done", done, total, time)
    });
    let play = |player: &mut Autoplayer, index| -> Result<(Game, Score), Error> {
        let mut game = boards.game(index)?;
        let score = match options.clicks {
            true => play_for_clicks(&mut game, &mut player.solver, options.effort),
            false => player.play(&mut game, |_| {}),
        };
        progress.inc(1);
        Ok((game, score))
    };
    let player = || Autoplayer::new(options.effort.style());
    let played = |indices: Range<u64>| indices.into_par_iter().map_init(player, play);
    let began = Instant::now();
    let mut score = Score::default();
    if options.each {
        let batch = GAMES_A_THREAD * pool.current_num_threads();
        for first in (0..total).step_by(batch) {
            let indices = first..total.min(first.saturating_add(batch as u64));
            let games = pool.install(|| played(indices).collect::<Result<Vec<_>, _>>())?;
            progress.suspend(|| {
                for (index, (game, own)) in (first..).zip(games) {
                    score = score + own;
                    tell(index, &game, own, options.json, console)?;
                }
                console.flush()
            })?;
        }
    } else {
        let scores = played(0..total).map(|played| played.map(|(_, score)| score));
        score = pool.install(|| scores.try_reduce(Score::default, |sum, one| Ok(sum + one)))?;
    }
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let seed = match boards {
        Boards::Dealt(dealing, _) => Some(dealing.seed(0)),
        Boards::Given(_) => None,
    };
    let report = Summary {
        games: score.games,
        wins: score.wins,
        win_rate: score.win_rate(),
        interval: score.interval(),
        guesses: score.guesses,
        seconds,
        seed,
        clicks: ClickFigures::of(score),
    };
    Ok(if options.json { console.json(&report) } else { describe(&report, options, console) }?)
}

fn describe(report: &Summary, options: &AutoplayOptions, console: &mut Console) -> io::Result<()> {
    let Summary { games, wins, .. } = *report;
    let percent = |share: f64| format!("{:.2}%", 100.0 * share);
    let rate = percent(report.win_rate);
    let [low, high] = report.interval.map(percent);
    let board =
        if report.seed.is_some() { options.board.title() } else { msg!("cli-given-boards") };
    console.say(&msg!("cli-won", wins, games, board, rate, low, high))?;
    if let Some(ClickFigures { clicks, efficiency }) = report.clicks {
        console.say(&msg!(
            "cli-clicks-a-win",
            clicks = format!("{clicks:.1}"),
            efficiency = percent(efficiency)
        ))?;
    }
    let guesses = format!("{:.2}", report.guesses as f64 / games as f64);
    let series = msg!("cli-series", guesses, seconds = format!("{:.2}", report.seconds));
    console.say(&match report.seed {
        Some(seed) => msg!("cli-with-seed", series, seed = seed.0.to_string()),
        None => series,
    })?;
    if options.each {
        console.say(&msg!("cli-replay", effort = options.effort.id()))?;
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
    let won = score.wins > 0;
    let guesses = score.guesses;
    if json {
        let fatal = game.exploded().first().copied();
        return console.json(&GameLine {
            game: index,
            won,
            guesses,
            fatal,
            code,
            clicks: ClickFigures::of(score),
        });
    }
    console.say(&msg!("cli-played", result = game.status().result(), guesses, code))
}
