//! Gradient descent on the value network.

use super::games::{Example, Siblings};
use crate::solver::guess::features::FEATURES;
use crate::solver::guess::motifs::FIRST_GAIN;
use crate::solver::guess::network::{
    BEND, Dense, FIRST, INPUTS, Network, SECOND, TRAIT_LIMIT, TRAITS,
};

/// In groups of siblings.
const BATCH: usize = 128;
/// For each layer: its share of the rate, and the slope below which a weight moves less. Traits
/// are added up by the hundred, and a rare one must not be tossed about by its few examples.
const TEMPERS: [(f32, f32); 4] = [(0.25, 1e-3), (1.0, 1e-6), (1.0, 1e-6), (1.0, 1e-6)];
/// An example with no siblings is from a long stretch of play, and has far more luck in it.
const LONE_WEIGHT: f32 = 0.12;
const TRAIT_DECAY: f32 = 0.02;

/// Adam.
pub struct Learner {
    pub network: Network,
    means: Network,
    squares: Network,
    steps: i32,
    /// The share of the error that siblings have in common which is ignored. Only their
    /// differences choose a guess.
    contrast: f32,
}

/// Root mean square errors.
pub struct Misfit {
    pub plain: f64,
    pub among_siblings: f64,
}

struct Pass {
    inputs: [f32; INPUTS],
    first: [f32; FIRST],
    second: [f32; SECOND],
    error: f32,
}

impl Learner {
    pub fn new(network: Network, contrast: f32) -> Self {
        let zeros = || Network::from_fn(|| 0.0);
        Self { network, means: zeros(), squares: zeros(), steps: 0, contrast }
    }

    pub fn learn(&mut self, groups: &[Siblings], rate: f32) -> Misfit {
        let (mut count, mut plain, mut among_siblings) = (0.0, 0.0, 0.0);
        for batch in groups.chunks(BATCH) {
            let mut gradient = Network::from_fn(|| 0.0);
            for siblings in batch {
                let passes: Vec<Pass> = siblings.iter().map(|it| self.forward(it)).collect();
                let common =
                    passes.iter().map(|pass| pass.error).sum::<f32>() / passes.len() as f32;
                let (ignored, weight) = if passes.len() > 1 {
                    (self.contrast * common, 1.0)
                } else {
                    (0.0, LONE_WEIGHT)
                };
                for (example, pass) in siblings.iter().zip(&passes) {
                    // The error stands in for the slope, as under a cross-entropy loss.
                    self.backward(example, pass, weight * (pass.error - ignored), &mut gradient);
                    count += 1.0;
                    plain += f64::from(pass.error).powi(2);
                    among_siblings += f64::from(pass.error - common).powi(2);
                }
            }
            self.step(gradient, rate);
        }
        Misfit { plain: (plain / count).sqrt(), among_siblings: (among_siblings / count).sqrt() }
    }

    fn forward(&self, example: &Example) -> Pass {
        let inputs = example.inputs(&self.network);
        let (first, second, chance) = self.network.activations(&inputs);
        Pass { inputs, first, second, error: chance - example.win_chance }
    }

    fn backward(&self, example: &Example, pass: &Pass, slope: f32, gradient: &mut Network) {
        let network = &self.network;
        let second = slopes_before(&network.last, &pass.second, &[slope]);
        let first = slopes_before(&network.second, &pass.first, &second);
        accumulate(&mut gradient.last, &pass.second, &[slope]);
        accumulate(&mut gradient.second, &pass.first, &second);
        accumulate(&mut gradient.first, &pass.inputs, &first);
        let sums: [[f32; TRAITS]; 2] = [FEATURES, FEATURES + TRAITS].map(|start| {
            std::array::from_fn(|it| {
                let room = (1.0 - (pass.inputs[start + it] / TRAIT_LIMIT).powi(2)).max(0.0);
                dot(&network.first.0[start + it], &first) * room * room.sqrt()
            })
        });
        for &(motif, weight) in &example.motifs {
            let (row, slopes) =
                (usize::from(motif), sums[usize::from(usize::from(motif) >= FIRST_GAIN)]);
            gradient.traits[row] =
                std::array::from_fn(|it| gradient.traits[row][it] + weight * slopes[it]);
        }
    }

    fn step(&mut self, mut gradient: Network, rate: f32) {
        self.steps += 1;
        let rate =
            rate * (self.steps as f32 / 200.0).min(1.0) * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        for weight in self.network.traits.as_flattened_mut() {
            *weight *= 1.0 - TRAIT_DECAY * rate;
        }
        let moments = self.means.layers().into_iter().zip(self.squares.layers());
        let layers = self.network.layers().into_iter().zip(gradient.layers()).zip(moments);
        for (((weights, slopes), (means, squares)), (share, floor)) in layers.zip(TEMPERS) {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // Left to fade, those of unused traits would become subnormal, and very slow.
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
                *square = 0.999 * *square + 0.001 * slope.powi(2) + 1e-20;
                *weight -= share * rate * *mean / (square.sqrt() + floor);
            }
        }
    }
}

/// Adds one layer's gradient, given the slopes of the loss at its outputs.
fn accumulate<const N: usize>(gradient: &mut Dense<N>, inputs: &[f32], slopes: &[f32; N]) {
    for (row, input) in gradient.0.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        *row = std::array::from_fn(|it| row[it] + input * slopes[it]);
    }
}

/// The slopes of the loss before the ramps that feed `layer`, given those after it.
fn slopes_before<const I: usize, const N: usize>(
    layer: &Dense<N>,
    ramps: &[f32; I],
    slopes: &[f32; N],
) -> [f32; I] {
    std::array::from_fn(|i| dot(&layer.0[i], slopes) * ramps[i].powi(2) / (ramps[i].powi(2) + BEND))
}

/// In eight running sums, which vectorise.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for index in 0..N {
        sums[index % 8] += a[index] * b[index];
    }
    sums.into_iter().sum()
}
