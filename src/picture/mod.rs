//! Reads a screenshot of any Minesweeper: pixels in, a position and its doubts out.
//!
//! It knows no game's colours or sprites. `docs/pictures.md` explains the method.

mod alignment;
mod breaches;
mod cell_doubts;
pub mod classifier;
mod counter;
#[cfg(any(test, feature = "lab"))]
pub mod drawing;
mod error;
mod evidence;
mod extent;
mod geometry;
mod groups;
mod guided;
pub mod ink;
mod likeness;
mod merit;
mod period;
mod pixels;
mod reading;
mod ridges;
pub mod sampling;
mod search;
mod settle;
#[cfg(test)]
mod tests;
mod total;
mod transcript;
mod trimming;
mod walls;

pub use error::PictureError;
pub use geometry::{PixelRegion, Placement};
pub use pixels::Picture;
pub use reading::PictureReading;
pub use total::TotalSource;

use crate::board::Size;
use crate::solver::Cancel;
use search::Scout;

/// What is known of a picture before it is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointers<'a> {
    /// A rectangle that someone has dragged round the board.
    pub region: Option<PixelRegion>,
    /// The board's columns and rows. They count only together with `region`.
    pub size: Option<Size>,
    /// An earlier reading, perhaps of the same game. Its corrections carry over, and its grid is
    /// tried first. If it is of something else, it does no harm.
    pub earlier: Option<&'a PictureReading>,
}

pub fn read(picture: &Picture, cancel: &Cancel) -> Result<PictureReading, PictureError> {
    read_with(picture, Pointers::default(), cancel)
}

pub fn read_with(
    picture: &Picture,
    pointers: Pointers,
    cancel: &Cancel,
) -> Result<PictureReading, PictureError> {
    let corrections = pointers.earlier.map(|it| it.corrections().clone()).unwrap_or_default();
    let (scout, bounds) = (Scout::new(picture, &corrections, cancel), picture.bounds());
    let found = match (pointers.region.map(|region| region.within(bounds)), pointers.size) {
        (Some(region), Some(size)) => scout.follow(Placement { region, size }),
        (Some(region), None) => scout.marked(region),
        (None, _) => match pointers.earlier {
            Some(earlier) => scout.again(earlier),
            None => scout.search(bounds),
        },
    };
    let reading = found.map(|it| PictureReading::new(picture, it, corrections, cancel));
    match reading {
        _ if cancel.is_cancelled() => Err(PictureError::Cancelled),
        reading => reading.ok_or(PictureError::NoBoard),
    }
}
