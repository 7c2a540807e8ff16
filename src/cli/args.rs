//! The flags, and how their values are read. `help` says what each is for.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;

use crate::coach::puzzles::{Kind, RATINGS};
use crate::engine::board::{BoardSpec, Cell, Cuts};
use crate::engine::deal::{BbbvRange, FirstClick, Seed};
use crate::engine::solver::Effort;
use crate::engine::tutor::Grade;
use crate::text::{Language, Message, msg};

#[derive(Parser)]
#[command(name = "minewise", version, args_conflicts_with_subcommands = true)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowOptions,
    // It is read before clap runs, and declared for the pages of help.
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(Language::all().map(Language::tag)))]
    language: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(alias = "analyse")]
    Analyze(AnalyzeOptions),
    Autoplay(AutoplayOptions),
    Convert(ConvertOptions),
    Generate(GenerateOptions),
    Measure(MeasureOptions),
    Puzzle(PuzzleOptions),
    Records(RecordsOptions),
    Review(ReviewOptions),
}

#[derive(Args)]
pub struct WindowOptions {
    pub file: Option<PathBuf>,
    #[arg(long, value_parser = board)]
    pub board: Option<BoardSpec>,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    #[arg(long, value_parser = first_click())]
    pub first_click: Option<FirstClick>,
    #[arg(long, conflicts_with = "first_click")]
    pub no_guess: bool,
    #[arg(long, conflicts_with_all = ["first_click", "no_guess"])]
    pub fair_play: bool,
    #[arg(long, conflicts_with_all = ["first_click", "no_guess"])]
    pub strict: bool,
    #[arg(long)]
    pub hints: bool,
    #[arg(long, value_parser = effort())]
    pub effort: Option<Effort>,
    #[arg(long)]
    pub desktop: bool,
}

#[derive(Args)]
pub struct AnalyzeOptions {
    pub file: PathBuf,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub best: bool,
    #[arg(long)]
    pub guesses: bool,
    #[arg(long = "cell", value_name = "X,Y", value_parser = cell)]
    pub cells: Vec<Cell>,
    #[arg(long)]
    pub explain: bool,
    #[arg(long)]
    pub clicks: bool,
    #[arg(long, default_value = "normal", value_parser = effort())]
    pub effort: Effort,
    #[command(flatten)]
    pub given: GivenOptions,
}

/// What the input may leave unsaid.
#[derive(Args)]
pub struct GivenOptions {
    #[arg(long, value_name = "N", value_parser = mines, allow_negative_numbers = true)]
    pub mines: Option<usize>,
    #[arg(long, value_name = "EDGES", value_parser = cuts)]
    pub cut: Option<Cuts>,
    #[arg(long, value_name = "N", value_parser = count::<NonZeroUsize>)]
    pub reading: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct ConvertOptions {
    pub file: PathBuf,
    #[arg(long, value_name = "FORMAT")]
    pub to: OutputFormat,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "out")]
    pub force: bool,
    #[command(flatten)]
    pub given: GivenOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    Mine,
    Mbf,
    Code,
    Evf,
    Rawvf,
}

#[derive(Args)]
pub struct AutoplayOptions {
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "games", "seed", "no_guess", "first_click"])]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_parser = board, default_value = "expert")]
    pub board: BoardSpec,
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count::<NonZeroU64>)]
    pub games: NonZeroU64,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    #[arg(long)]
    pub no_guess: bool,
    #[arg(long, default_value = "safe", value_parser = first_click())]
    #[arg(default_value_if("no_guess", "true", "opening"))]
    pub first_click: FirstClick,
    #[arg(long, default_value = "normal", value_parser = effort())]
    pub effort: Effort,
    #[arg(long, value_name = "N", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    pub start: Option<Cell>,
    #[arg(long)]
    pub each: bool,
    #[arg(long)]
    pub clicks: bool,
}

#[derive(Args)]
pub struct GenerateOptions {
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_parser = board, default_value = "expert")]
    pub board: BoardSpec,
    #[arg(long, value_name = "N", default_value = "1", value_parser = count::<NonZeroU64>)]
    pub count: NonZeroU64,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    #[arg(long)]
    pub no_guess: bool,
    #[arg(long, value_parser = one_of(Grade::ALL.map(|grade| (grade.id(), grade))))]
    pub grade: Option<Grade>,
    #[arg(long, default_value = "opening", value_parser = first_click())]
    pub first_click: FirstClick,
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    pub start: Option<Cell>,
    #[arg(long, value_name = "MIN-MAX", value_parser = bbbv, allow_hyphen_values = true)]
    pub bbbv: Option<BbbvRange>,
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "DATE", value_parser = date)]
    #[arg(conflicts_with_all = ["board", "count", "seed", "grade", "first_click", "start", "bbbv"])]
    pub daily: Option<Date>,
}

#[derive(Args)]
pub struct PuzzleOptions {
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N", default_value = "1200", value_parser = rating, allow_negative_numbers = true)]
    pub rating: u16,
    #[arg(long, value_parser = one_of([("safe", Kind::Safe), ("mine", Kind::Mine), ("guess", Kind::Guess), ("clicks", Kind::Clicks)]))]
    pub kind: Option<Kind>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = count::<NonZeroU64>)]
    pub count: NonZeroU64,
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
}

#[derive(Args)]
pub struct MeasureOptions {
    pub file: PathBuf,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ReviewOptions {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, requires = "json")]
    pub clicks: bool,
    #[arg(long, requires = "json")]
    pub full: bool,
}

#[derive(Args)]
pub struct RecordsOptions {
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadValue(pub Message);

fn board(text: &str) -> Result<BoardSpec, BadValue> {
    BoardSpec::from_str(text).map_err(|error| BadValue(error.message()))
}

fn cell(text: &str) -> Result<Cell, BadValue> {
    let read =
        |(x, y): (&str, &str)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once([',', '，']).and_then(read).ok_or(BadValue(msg!("usage-cell")))
}

fn bbbv(text: &str) -> Result<BbbvRange, BadValue> {
    text.parse().map_err(|()| BadValue(msg!("usage-bbbv")))
}

fn date(text: &str) -> Result<Date, BadValue> {
    let date = Date::strptime("%Y-%m-%d", text.trim()).ok();
    date.filter(|date| date.year() >= 2000).ok_or(BadValue(msg!("usage-date")))
}

fn rating(text: &str) -> Result<u16, BadValue> {
    let [least, most] = [RATINGS.start(), RATINGS.end()].map(u16::to_string);
    let rating = text.parse().ok().filter(|rating| RATINGS.contains(rating));
    rating.ok_or(BadValue(msg!("usage-rating", least, most)))
}

fn mines(text: &str) -> Result<usize, BadValue> {
    text.parse().map_err(|_| BadValue(msg!("usage-mines")))
}

fn cuts(text: &str) -> Result<Cuts, BadValue> {
    text.parse().map_err(|_| BadValue(msg!("usage-cut")))
}

fn seed(text: &str) -> Result<Seed, BadValue> {
    text.parse().map(Seed).map_err(|_| BadValue(msg!("usage-seed", most = u64::MAX.to_string())))
}

fn count<T: FromStr>(text: &str) -> Result<T, BadValue> {
    text.parse().map_err(|_| BadValue(msg!("usage-count")))
}

fn threads(text: &str) -> Result<NonZeroUsize, BadValue> {
    const MOST: usize = 1024;
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST);
    threads.ok_or(BadValue(msg!("usage-threads", most = MOST)))
}

fn first_click() -> impl TypedValueParser<Value = FirstClick> {
    one_of([("safe", FirstClick::Safe), ("opening", FirstClick::Opening)])
}

fn effort() -> impl TypedValueParser<Value = Effort> {
    one_of([Effort::Quick, Effort::Normal, Effort::Deep].map(|effort| (effort.id(), effort)))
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
