//! Geometry and plain data. Nothing here knows the rules of the game.

mod cell;
mod grid;
mod layout;
mod position;
mod spec;

pub use cell::{Cell, Size};
pub use grid::Grid;
pub use layout::{Layout, LayoutError};
pub use position::{Position, Tile};
pub use spec::{BoardSpec, PRESETS, SpecError};
