//! Benchmarks and tuning, behind the `lab` feature. None of this is part of the API.

mod counting;
mod duel;
mod fitting;
mod selfplay;
mod timing;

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
    /// Compare guessing styles on the same boards
    Duel(duel::Options),
    /// Fit the value network by self-play
    Fit(fitting::Options),
}

pub fn run() {
    match Arguments::parse().task {
        Some(Task::Counting) | None => counting::played(),
        Some(Task::Hard { file }) => counting::hard(&file),
        Some(Task::Duel(options)) => duel::run(&options),
        Some(Task::Fit(options)) => fitting::run(&options),
    }
}
