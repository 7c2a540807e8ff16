//! Benchmarks and tuning, behind the `lab` feature. None of this is part of the API.

mod chances;
mod click_fitting;
mod clicks;
mod counting;
mod dealing;
mod duel;
mod exchange;
mod fitting;
mod hard;
mod learning;
mod margins;
mod pictures;
mod race;
mod regret;
mod selfplay;
mod teaching;
mod timing;
mod tuning;

#[cfg(feature = "gui")]
mod window;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

/// Benchmarks and tuning. With no subcommand, runs every benchmark that takes only seconds.
#[derive(Parser)]
struct LabArguments {
    #[command(subcommand)]
    tool: Option<Tool>,
    /// Passed by `cargo bench`.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Tool {
    /// Time exact counting beside ms_toollib, on played Expert positions
    Counting,
    /// Time exact counting beside ms_toollib, on tangled positions or those in a .mine file
    Hard { file: Option<PathBuf> },
    /// Time a deep guess in positions made to be as hard as can be
    Worst,
    #[command(hide = true)]
    Peer { index: usize, peer: usize, file: Option<PathBuf> },
    /// Time no-guess dealing beside ms_toollib
    Dealing,
    /// Time the chances of winning at Expert guesses
    Chances(chances::ChanceOptions),
    /// Check the margins of those chances against exact values
    Margins(margins::MarginOptions),
    /// Count and time the clicks of playing for the fewest
    Clicks(clicks::ClickOptions),
    /// Time hints, puzzles and reviews
    Teaching,
    /// Time frames, and start-up on a long history
    #[cfg(feature = "gui")]
    Window,
    /// Watch the app's memory over 10,000 auto-solved games (Linux)
    #[cfg(feature = "gui")]
    Endurance,
    /// Check that ms_toollib reads the .evf files that we write
    Exchange,
    /// Compare guessing styles on the same boards
    Duel(duel::DuelOptions),
    /// Compare cells of one position by many playouts
    Race(race::RaceOptions),
    /// Measure how much of the game the solver's guesses give away, and where
    Regret(regret::RegretOptions),
    /// Fit the value network by self-play
    Fit(fitting::FitOptions),
    /// Tune the value network on playouts of close calls
    Tune(tuning::TuneOptions),

    /// Fit the network that weighs clicks, by self-play
    FitClicks(click_fitting::ClickFitOptions),
    /// Time the reading of screenshots
    Pictures,
    /// Read boards drawn in random looks, and count how many come out right
    Looks(pictures::trials::LookOptions),
    /// Fit the classifier that names the glyphs in a screenshot
    Glyphs(pictures::training::GlyphOptions),
}

pub fn run() {
    let quick = [
        Tool::Counting,
        Tool::Dealing,
        Tool::Teaching,
        #[cfg(feature = "gui")]
        Tool::Window,
        Tool::Exchange,
    ];
    for tool in LabArguments::parse().tool.map_or_else(|| quick.into(), |tool| vec![tool]) {
        match tool {
            Tool::Counting => counting::played(),
            Tool::Hard { file } => counting::hard(file.as_deref()),
            Tool::Worst => hard::worst(),
            Tool::Peer { file, index, peer } => counting::run_peer(file.as_deref(), index, peer),
            Tool::Dealing => dealing::run(),
            Tool::Chances(options) => chances::run(&options),
            Tool::Margins(options) => margins::run(&options),
            Tool::Clicks(options) => clicks::run(&options),
            Tool::Teaching => teaching::run(),
            #[cfg(feature = "gui")]
            Tool::Window => window::run(),
            #[cfg(feature = "gui")]
            Tool::Endurance => window::endurance(),
            Tool::Exchange => exchange::run(),
            Tool::Duel(options) => duel::run(&options),
            Tool::Race(options) => race::run(&options),
            Tool::Regret(options) => regret::run(&options),
            Tool::Fit(options) => fitting::run(&options),

            Tool::Tune(options) => tuning::run(&options),
            Tool::FitClicks(options) => click_fitting::fit(&options),
            Tool::Pictures => pictures::trials::speed(),
            Tool::Looks(options) => pictures::trials::accuracy(&options),
            Tool::Glyphs(options) => pictures::training::run(&options),
        }
    }
}
