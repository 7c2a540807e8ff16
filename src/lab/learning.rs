//! Gradient descent for a [`Network`].

use crate::engine::network::{BEND, Dense, Network};

/// How many examples make a step, and how large the first steps are.
#[derive(Clone, Copy)]
pub struct Pace {
    pub batch: usize,
    pub rate: f32,
}

/// Adds one layer's gradient, given the slopes of the loss at its outputs.
fn accumulate<const N: usize>(gradient: &mut Dense<N>, inputs: &[f32], slopes: &[f32; N]) {
    for (row, input) in gradient.0.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        for (sum, slope) in row.iter_mut().zip(slopes) {
            *sum += input * slope;
        }
    }
}

/// The slopes of the loss before the ramps that feed `layer`, given those after it.
fn slopes_before<const I: usize, const N: usize>(
    layer: &Dense<N>,
    ramps: &[f32; I],
    slopes: &[f32; N],
) -> [f32; I] {
    std::array::from_fn(|i| {
        let onward: f32 = layer.0[i].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum();
        onward * ramps[i].powi(2) / (ramps[i].powi(2) + BEND)
    })
}

/// Adds the gradient for one input, given the slope of the loss at its output.
pub fn add_gradient<const I: usize, const F: usize, const S: usize>(
    gradient: &mut Network<I, F, S>,
    network: &Network<I, F, S>,
    inputs: &[f32; I],
    (first, second, slope): &([f32; F], [f32; S], f32),
) {
    let second_slopes = slopes_before(&network.last, second, &[*slope]);
    let first_slopes = slopes_before(&network.second, first, &second_slopes);
    accumulate(&mut gradient.last, second, &[*slope]);
    accumulate(&mut gradient.second, first, &second_slopes);
    accumulate(&mut gradient.first, inputs, &first_slopes);
}

/// One pass of Adam, with a rate that falls to zero. `add` adds an example to the gradient and
/// gives its squared error. Returns the root of their mean.
pub fn learn<const I: usize, const F: usize, const S: usize, Example>(
    network: &mut Network<I, F, S>,
    examples: &[Example],
    Pace { batch, rate }: Pace,
    add: impl Fn(&mut Network<I, F, S>, &Network<I, F, S>, &Example) -> f32,
) -> f64 {
    let mut moments = vec![(0.0, 0.0); network.weights().count()];
    let batches = examples.len().div_ceil(batch);
    let mut squares = 0.0;
    for (step, batch) in (1..).zip(examples.chunks(batch)) {
        let mut gradient = Network::from_fn(|| 0.0);
        for example in batch {
            squares += f64::from(add(&mut gradient, network, example));
        }
        let warm_up = (step as f32 / 100.0).min(1.0) * (1.0 - 0.999f32.powi(step)).sqrt();
        let rate = rate * warm_up * (1.0 - step as f32 / batches as f32);
        let slopes = gradient.weights().zip(&mut moments);
        for (weight, (slope, (mean, square))) in network.weights().zip(slopes) {
            *mean = 0.9 * *mean + 0.1 * *slope;
            *square = 0.999 * *square + 0.001 * slope.powi(2);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
    (squares / examples.len() as f64).sqrt()
}
