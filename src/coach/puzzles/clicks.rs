//! Puzzles that ask for the cheapest way on.

use std::ops::RangeInclusive;

use super::puzzle::{Kind, Puzzle};
use crate::coach::assist::clicks::Prices;
use crate::coach::course::Topic;
use crate::coach::course::drill::drill;
use crate::coach::course::exercise::Goal;
use crate::coach::course::speed::Skill;
use crate::engine::deal::Seed;
use crate::engine::solver::Cancel;

/// Those that such puzzles come to.
pub const CLICK_RATINGS: RangeInclusive<u16> = 1000..=1900;
const BASE: usize = 850;
/// Each way that must be weighed, and each flag of the best.
const WAY: usize = 20;
const FLAG: usize = 100;
/// Where no way that saves most at once is good.
const TRAP: usize = 500;
const TRIES: u64 = 3;

fn rating(prices: &Prices) -> u16 {
    let most = prices.ways().iter().map(|(way, _)| prices.saving(*way)).max();
    let trap = if prices.good().any(|way| Some(prices.saving(way)) == most) { 0 } else { TRAP };
    (BASE + WAY * prices.ways().len() + FLAG * prices.flags(prices.best()).len() + trap) as u16
}

pub fn find(wanted: u16, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
    let topic = Topic::Speed(Skill::CheapestClick);
    let puzzles = (1..=TRIES).filter_map(|attempt| {
        let exercise = drill(topic, seed.nth(attempt), cancel)?;
        let Goal::Cheapest(pick) = &exercise.goal else { return None };
        Some(Puzzle { kind: Kind::Clicks, rating: rating(&pick.prices), topic, exercise })
    });
    puzzles.min_by_key(|puzzle| puzzle.rating.abs_diff(wanted))
}
