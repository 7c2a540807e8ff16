//! Draws layouts that fit a position.

use rand::Rng;

use super::budget::{Budget, Stop};
use super::counter::Counter;
use super::field::{Fact, Field};
use crate::engine::board::{Cell, Layout, Position};

/// Draws uniformly from the layouts that fit the position and in which each `given` cell is
/// [`Fact::Safe`] or a [`Fact::Mine`], as it says. [`Stop::Impossible`] proves that there is none.
/// The position must have a total, as a game's has.
pub fn sample_layout(
    position: &Position,
    given: &[(Cell, Fact)],
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Layout, Stop> {
    let mut field = Field::new(position);
    let frame = *field.frame();
    for &(cell, fact) in given.iter().filter(|(_, fact)| *fact != Fact::Unknown) {
        match field.fact(frame.spot(cell)) {
            Fact::Unknown => field.learn(frame.spot(cell), fact),
            known if known != fact => return Err(Stop::Impossible),
            _ => {}
        }
    }
    let mines = Counter::default().sample(&mut field, rng, budget)?;
    let mines = mines.into_iter().map(|spot| frame.cell(spot));
    Ok(Layout::new(position.spec(), mines).expect("a sample holds each mine once"))
}
