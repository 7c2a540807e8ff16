//! Weighs the ways on.

use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, Features, describe};
use super::outlook::{Outlook, State};
use super::way::Way;
use crate::engine::board::{Cell, Position};
use crate::engine::network;
use crate::engine::solver::Analysis;
use crate::engine::work::give_way;

/// It gives a way's cost, plus a constant of the position.
pub type Network = network::Network<FEATURES, 48, 16>;

static FITTED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::from_bytes(include_bytes!("network.bin")).expect("it is tested"))
});

#[derive(Debug)]
pub struct Planner {
    network: Arc<Network>,
    outlook: Outlook,
    /// The score of the cheapest way.
    least: f32,
}

impl Default for Planner {
    fn default() -> Self {
        Self::with(Arc::clone(&FITTED))
    }
}

impl Planner {
    pub fn with(network: Arc<Network>) -> Self {
        Self { network, outlook: Outlook::default(), least: 0.0 }
    }

    /// Every way with its cost, the cheapest first. The methods below are then about this position.
    pub fn rank(&mut self, position: &Position, analysis: &Analysis) -> Vec<(Way, f32)> {
        let ways = Way::all(position, analysis);
        if !ways.is_empty() {
            self.outlook.load(position, analysis);
        }
        let mut ranked: Vec<_> =
            ways.into_iter().inspect(|_| give_way()).map(|way| (way, self.score(way))).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        self.least = ranked.first().map_or(0.0, |best| best.1);
        ranked.iter_mut().for_each(|(_, score)| *score -= self.least);
        ranked
    }

    /// Of any way, if there was one to rank.
    pub fn cost(&self, way: Way) -> f32 {
        (self.score(way) - self.least).max(0.0)
    }

    fn score(&self, way: Way) -> f32 {
        self.network.activations(&self.features(way)).2
    }

    pub fn features(&self, way: Way) -> Features {
        describe(&self.outlook, way)
    }

    /// The likeliest use of opening a safe cell.
    pub fn motive(&self, cell: Cell) -> Motive {
        let Outlook { frame, state, zero, island, chorded, .. } = &self.outlook;
        let spot = frame.spot(cell);
        let is_blank = frame.around(spot).iter().all(|&it| {
            !matches!(state[it], State::Unknown | State::Mine | State::Flag | State::Unseen)
        });
        match zero[spot] {
            _ if is_blank => Motive::Blank,
            0.2.. => Motive::LikelyBlank,
            _ if chorded[spot] >= 0.3 => Motive::ChordSite,
            _ if island[spot] >= 0.7 => Motive::Lone,
            _ => Motive::Look,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    /// It is proved to be a zero.
    Blank,
    LikelyBlank,
    ChordSite,
    /// Nothing cheaper is likely to reach it.
    Lone,
    /// For what its number tells.
    Look,
}
