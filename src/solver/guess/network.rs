//! A small neural network that estimates the chance of winning from a position's features.
//!
//! It only ranks guesses; no proof or displayed chance rests on it. It uses nothing but the four
//! operations and square roots, which give the same bits on every platform.

use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, Features};

pub const FIRST: usize = 64;
pub const SECOND: usize = 32;

/// A row of weights for each input, and a last row of biases.
#[derive(Clone, Debug)]
pub struct Dense<const OUTPUTS: usize>(pub Vec<[f32; OUTPUTS]>);

impl<const OUTPUTS: usize> Dense<OUTPUTS> {
    fn new(inputs: usize, weight: &mut impl FnMut() -> f32) -> Self {
        Self((0..=inputs).map(|_| std::array::from_fn(|_| weight())).collect())
    }

    #[inline]
    fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut outputs = self.0[inputs.len()];
        for (&input, row) in inputs.iter().zip(&self.0) {
            outputs.iter_mut().zip(row).for_each(|(output, weight)| *output += input * weight);
        }
        outputs
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    pub first: Dense<FIRST>,
    pub second: Dense<SECOND>,
    pub last: Dense<1>,
}

impl Network {
    /// The weights that ship, fitted by self-play.
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));
        Arc::clone(&FITTED)
    }

    /// Reads little-endian `f32`s, layer by layer and row by row.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&weight| f32::from_le_bytes(weight));
        Self::from_fn(|| weights.next().unwrap_or_default())
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            first: Dense::new(FEATURES, &mut weight),
            second: Dense::new(FIRST, &mut weight),
            last: Dense::new(SECOND, &mut weight),
        }
    }

    /// The outputs of both hidden layers, and the chance of winning.
    #[inline]
    pub fn activations(&self, features: &Features) -> ([f32; FIRST], [f32; SECOND], f32) {
        let first = self.first.apply(features).map(soft_ramp);
        let second = self.second.apply(&first).map(soft_ramp);
        let [score] = self.last.apply(&second);
        (first, second, 0.5 + 0.5 * score / (1.0 + score * score).sqrt())
    }

    pub fn win_chance(&self, features: &Features) -> f64 {
        self.activations(features).2.into()
    }
}

/// The width of the bend in [`soft_ramp`].
pub const BEND: f32 = 0.25;

/// Like `max(0, x)` without the corner: rival guesses differ so little that corners would decide.
#[inline]
fn soft_ramp(x: f32) -> f32 {
    0.5 * (x + (x * x + 4.0 * BEND).sqrt())
}
