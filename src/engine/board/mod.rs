//! Geometry and plain data. Nothing here knows the rules of the game.
//!
//! Start at [`Position`], which is what a player sees, and [`Layout`], which is where the mines
//! are. The *total* is a board's number of mines. A *cut* is an edge at which it goes on out of view.

mod cell;
mod cuts;
mod grid;
mod hash;
mod layout;
mod position;
mod spec;

pub use cell::{Cell, Size};
pub use cuts::{Cuts, Edge};
pub use grid::Grid;
pub use hash::hash;
pub use layout::{Layout, LayoutError};
pub use position::{Position, Tile};
pub use spec::{BoardSpec, PRESETS, SpecError};
