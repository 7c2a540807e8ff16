//! Geometry and plain data. Nothing here knows the rules of the game.

mod cell;
mod cuts;
mod grid;
mod layout;
mod partial;
mod position;
mod spec;

pub use cell::{Cell, Size};
pub use cuts::{Cuts, Edge};
pub use grid::Grid;
pub use layout::{Layout, LayoutError};
pub use partial::PartialBoard;
pub use position::{Position, Tile};
pub use spec::{BoardSpec, PRESETS, SpecError};
