//! Minesweeper with an exact solver that explains itself.
//!
//! | To | Start from |
//! |---|---|
//! | Find the safe cells, the odds and the best move | [`Solver`] |
//! | Explain them | [`Proof`] |
//! | Know the chance of winning | [`Chances`] |
//! | Deal a board, and measure it | [`Deal`], [`Board`] |
//! | Play it | [`Game`], and `examples/bot.rs` |
//! | Read and review a player's game | [`Recording`] |
//!
//! The first three take a [`Position`], which is read from text or built a cell at a time.
//!
//! ```
//! use minewise::{Cell, Effort, Position, Solver};
//!
//! let position: Position = "3x2x2\nHHH\n121".parse()?;
//! let mut solver = Solver::new();
//! let analysis = solver.analyze(&position)?;
//! assert_eq!(analysis.chance(Cell::new(0, 0)), Some(1.0));
//! assert_eq!(solver.best_move(&position, &analysis, Effort::Normal), Some(Cell::new(1, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some code serves only the window, or only the desktop. The default build finds what is unused.
#![cfg_attr(any(not(feature = "gui"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "gui")]
mod app;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
mod cli;
mod coach;
mod engine;
mod files;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
#[cfg(feature = "cli")]
mod store;
mod text;

#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use api::fuzz;
pub use api::{
    Board, Chances, Click, Deal, DealError, DealErrorKind, Estimate, Game, IdleClick, NextClick,
    Par, Proof, RatedCell, Recording, Review, ReviewedMove, Step, Verdict,
};
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[doc(hidden)]
pub use cli::run;
pub use engine::board::{BoardSpec, Cell, Position, SpecError, Tile};
pub use engine::deal::FirstClick;
pub use engine::game::Status;
pub use engine::measures::Measure;
pub use engine::solver::{Analysis, Cancel, Cancelled, Effort, Impossible, ImpossibleKind, Solver};
pub use engine::tutor::Grade;
pub use files::formats::{Place, ReadError, ReadErrorKind};

/// A browser has no command line.
#[cfg(all(feature = "gui", target_family = "wasm"))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    u8::from(app::launch(app::Launch::default()).is_err()).into()
}

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/reference/library.md")]
struct Manual;
