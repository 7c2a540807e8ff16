//! The network that estimates the chance of winning from a position's features.
//!
//! It only ranks guesses; no proof or displayed chance rests on it.

use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, Features};
use crate::engine::network::{self, squash};

pub type Network = network::Network<FEATURES, 64, 32>;

impl Network {
    /// The weights that ship, fitted by self-play.
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!("network.bin")).expect("it is tested"))
        });
        Arc::clone(&FITTED)
    }

    pub fn win_chance(&self, features: &Features) -> f64 {
        squash(self.activations(features).2).into()
    }
}
