//! Benchmarks and tuning, behind the `lab` feature. None of this is part of the API.

mod counting;
mod dealing;
mod duel;
mod exchange;
mod fitting;
mod selfplay;
mod teaching;
mod timing;
#[cfg(feature = "gui")]
mod window;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

/// Benchmarks and tuning. With no subcommand, runs every benchmark that takes only seconds.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    /// Passed by `cargo bench`.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Time exact counting beside ms_toollib, on played Expert positions
    Counting,
    /// Time exact counting beside ms_toollib, on the positions in a .mine file
    Hard { file: PathBuf },
    #[command(hide = true)]
    Peer { file: PathBuf, index: usize, peer: usize },
    /// Time no-guess dealing beside ms_toollib
    Dealing,
    /// Time hints and reviews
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
    Duel(duel::Options),
    /// Fit the value network by self-play
    Fit(fitting::Options),
}

pub fn run() {
    let quick = [
        Task::Counting,
        Task::Dealing,
        Task::Teaching,
        #[cfg(feature = "gui")]
        Task::Window,
        Task::Exchange,
    ];
    for task in Arguments::parse().task.map_or_else(|| quick.into(), |task| vec![task]) {
        match task {
            Task::Counting => counting::played(),
            Task::Hard { file } => counting::hard(&file),
            Task::Peer { file, index, peer } => counting::run_peer(&file, index, peer),
            Task::Dealing => dealing::run(),
            Task::Teaching => teaching::run(),
            #[cfg(feature = "gui")]
            Task::Window => window::run(),
            #[cfg(feature = "gui")]
            Task::Endurance => window::endurance(),
            Task::Exchange => exchange::run(),
            Task::Duel(options) => duel::run(&options),
            Task::Fit(options) => fitting::run(&options),
        }
    }
}
