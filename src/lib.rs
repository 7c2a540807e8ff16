//! Minesweeper with an exact solver that explains itself.
//!
//! The library offers the solver: read a [`Position`] from text or build one, and hand it to a
//! [`Solver`].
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

// Much of the engine serves only the window. The default build finds what is really unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod assist;
mod autoplay;
mod board;
mod cli;
mod course;
mod deal;
mod fair_play;
mod formats;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
mod game;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod par;
mod picture;
mod review;
mod session;
mod solver;
mod store;
mod text;
mod tutor;

pub use board::{BoardSpec, Cell, Position, SpecError, Tile};
#[doc(hidden)]
pub use cli::run;
pub use formats::ReadError;
pub use solver::{Analysis, Effort, Impossible, Solver};
