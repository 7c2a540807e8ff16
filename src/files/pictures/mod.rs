//! Reads a screenshot of a Minesweeper: pixels in, a position and its doubts out.
//!
//! It knows no game's colours or sprites. `docs/develop/pictures.md` explains the method.
//!
//! Start at [`find`]. `search.rs` finds a *placement*, which is where a grid lies. `transcript.rs`
//! says what each of its cells shows. A [`Reading`] adds the cuts, a likely total and the [`Doubts`].

mod alignment;
mod breaches;
mod cell_doubts;
pub mod classifier;
mod counter;
#[cfg(feature = "pictures")]
mod decoding;
mod doubts;
#[cfg(any(all(test, feature = "pictures"), feature = "lab"))]
pub mod drawing;
mod edges;
mod error;
mod evidence;
mod extent;
mod geometry;
mod groups;
mod guided;
pub mod ink;
mod likeness;
mod marks;
mod merit;
mod period;
mod pieces;
mod pixels;
mod reading;
mod ridges;
pub mod sampling;
mod search;
mod settle;
#[cfg(test)]
#[cfg(feature = "pictures")]
mod tests;
mod tilt;
mod total;
mod transcript;
mod trimming;
mod twins;
mod walls;

pub use doubts::Doubts;
pub use error::PictureError;
pub use geometry::{Placement, Region};
pub use pixels::Picture;
pub use reading::Reading;
pub use total::TotalSource;

use std::sync::Arc;

use crate::engine::board::Size;
use crate::engine::solver::Cancel;
use search::Search;

/// What is known of a picture before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointers<'a> {
    /// A rectangle that someone has dragged round the board.
    pub region: Option<Region>,
    /// The board's columns and rows. They count only together with `region`.
    pub size: Option<Size>,
    /// An earlier reading, perhaps of the same game. Its corrections carry over, and its grid is
    /// tried first. If it is of something else, it does no harm.
    pub earlier: Option<&'a Reading>,
}

/// As [`read`], for what may be a photograph. If it reads better once it is straightened, that
/// is the picture which comes back, and the one that the readings lie in.
pub fn find(
    picture: Arc<Picture>,
    earlier: Option<&Reading>,
    cancel: &Cancel,
) -> (Arc<Picture>, Result<Vec<Reading>, PictureError>) {
    let pointers = Pointers { earlier, ..Pointers::default() };
    let readings = read(&picture, pointers, cancel);
    let Some(straight) = tilt::straightened(&picture) else { return (picture, readings) };
    let others = read(&straight, pointers, cancel);
    let merit = |readings: &Result<Vec<Reading>, _>| {
        readings.iter().flatten().map(Reading::merit).fold(0.0, f32::max)
    };
    if merit(&others) >= merit(&readings) { (straight.into(), others) } else { (picture, readings) }
}

/// Every board in the picture, from the top left, and at least one. A region has only one.
pub fn read(
    picture: &Picture,
    pointers: Pointers,
    cancel: &Cancel,
) -> Result<Vec<Reading>, PictureError> {
    let corrections = pointers.earlier.map(|it| it.corrections().clone()).unwrap_or_default();
    let search = Search::new(picture, &corrections, cancel);
    let region = pointers.region.map(|region| region.within(picture.bounds()));
    let found = match (region, pointers.size) {
        (Some(region), Some(size)) => Vec::from_iter(search.follow(Placement { region, size })),
        (Some(region), None) => Vec::from_iter(search.marked(region)),
        (None, _) => match pointers.earlier.and_then(|earlier| search.again(earlier)) {
            Some(same_game) => vec![same_game],
            None => search.every_board(),
        },
    };
    let conclude = |candidate| Reading::new(picture, candidate, corrections.clone(), cancel);
    let readings: Vec<_> = found.into_iter().map(conclude).collect();
    if cancel.is_cancelled() {
        Err(PictureError::Cancelled)
    } else if readings.is_empty() {
        Err(PictureError::NoBoard)
    } else {
        Ok(readings)
    }
}
