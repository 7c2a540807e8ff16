//! What many games were lost to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::appraisal::{Appraisal, LossCause};
use crate::engine::tutor::Technique;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Losses {
    /// With the games lost to each, most first.
    pub causes: Vec<(LossCause, usize)>,
    /// The technique that would have saved most games, and how many.
    pub most_missed: Option<(Technique, usize)>,
}

impl Losses {
    pub fn of(games: &[Appraisal]) -> Self {
        let overlooked = games.iter().filter(|game| game.cause != Some(LossCause::WrongFlag));
        Self {
            causes: ranked(games.iter().filter_map(|game| game.cause)),
            most_missed: ranked(overlooked.filter_map(|game| game.missed)).first().copied(),
        }
    }

    pub fn total(&self) -> usize {
        self.causes.iter().map(|&(_, count)| count).sum()
    }
}

fn ranked<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
