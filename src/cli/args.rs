//! The flags, and how their values are read.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::board::{BoardSpec, Cell};
use crate::deal::{FirstClick, Seed};
use crate::solver::Effort;
use crate::tutor::Grade;

/// Minesweeper with an exact solver that explains itself.
///
/// With no subcommand, opens the window.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Verb>,
    #[command(flatten)]
    pub window: WindowOptions,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Find every safe cell and mine in a position, and the odds of the rest
    Analyze(AnalyzeOptions),
    /// Let the solver play whole games, and report how often it wins
    Autoplay(AutoplayOptions),
    /// Deal boards, plain or solvable without a guess
    Generate(GenerateOptions),
    /// Judge every move of a recorded game
    Review(ReviewOptions),
}

const BOARD_HELP: &str =
    "beginner, intermediate, expert, small, wide, tournament-beginner or WxHxM";

#[derive(Args)]
pub struct WindowOptions {
    /// A position, board or recorded game to open
    pub file: Option<PathBuf>,
    #[arg(long, help = BOARD_HELP)]
    pub board: Option<BoardSpec>,
    /// The same seed and first click always give the same board
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Whether the first click is merely safe, or opens an area
    #[arg(long, value_parser = first_click())]
    pub first_click: Option<FirstClick>,
    /// Deal boards that can be won by logic alone
    #[arg(long, conflicts_with = "first_click")]
    pub no_guess: bool,
    /// Start with hints on
    #[arg(long)]
    pub hints: bool,
}

#[derive(Args)]
pub struct AnalyzeOptions {
    /// Positions as .mine text, or - for standard input
    pub file: PathBuf,
    /// Print one JSON object for each position
    #[arg(long)]
    pub json: bool,
    /// Name the cell to open next
    #[arg(long)]
    pub best: bool,
    /// Give the reason for every proved cell, simplest first
    #[arg(long)]
    pub explain: bool,
    /// How hard to think about a guess
    #[arg(long, default_value = "normal", value_parser = effort())]
    pub effort: Effort,
}

#[derive(Args)]
pub struct AutoplayOptions {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[arg(long, help = BOARD_HELP, default_value = "expert")]
    pub board: BoardSpec,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count::<NonZeroU64>)]
    pub games: NonZeroU64,
    /// The same seed gives the same games [default: random]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Whether the first click is merely safe, or opens an area
    #[arg(long, default_value = "safe", value_parser = first_click())]
    pub first_click: FirstClick,
    /// How hard to think about a guess
    #[arg(long, default_value = "normal", value_parser = effort())]
    pub effort: Effort,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct GenerateOptions {
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
    #[arg(long, help = BOARD_HELP, default_value = "expert")]
    pub board: BoardSpec,
    /// How many boards to deal
    #[arg(long, value_name = "N", default_value = "1", value_parser = count::<NonZeroU64>)]
    pub count: NonZeroU64,
    /// The same seed gives the same boards [default: random]
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Deal only boards that can be won by logic alone
    #[arg(long)]
    pub no_guess: bool,
    /// The hardest technique that a board must need; implies --no-guess
    #[arg(long, value_parser = one_of(Grade::ALL.map(|grade| (grade.id(), grade))))]
    pub grade: Option<Grade>,
    /// The first click, counted from 0,0 at the top left [default: near that corner]
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    pub start: Option<Cell>,
    /// Also write each board to this folder as an .mbf file
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct ReviewOptions {
    /// An .evf or .rawvf file
    pub file: PathBuf,
    /// Print the review as JSON
    #[arg(long)]
    pub json: bool,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let read =
        |(x, y): (&str, &str)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(read).ok_or("give a column and a row from 0 to 254, such as 3,3")
}

fn seed(text: &str) -> Result<Seed, String> {
    text.parse().map(Seed).map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

fn count<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "give a whole number of at least 1")
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    count(text).ok().filter(|n: &NonZeroUsize| n.get() <= 1024).ok_or("give 1 to 1024 threads")
}

fn first_click() -> impl TypedValueParser<Value = FirstClick> {
    one_of([("safe", FirstClick::Safe), ("opening", FirstClick::Opening)])
}

fn effort() -> impl TypedValueParser<Value = Effort> {
    one_of([("quick", Effort::Quick), ("normal", Effort::Normal), ("deep", Effort::Deep)])
}

/// Keeps clap's traits off the library's types, where they would become part of its API.
fn one_of<T, const N: usize>(options: [(&'static str, T); N]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(options.map(|(name, _)| name)).try_map(move |text| {
        options.iter().find(|(name, _)| *name == text).map(|&(_, value)| value).ok_or("unknown")
    })
}
