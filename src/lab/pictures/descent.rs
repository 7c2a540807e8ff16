//! Fits the classifier by gradient descent, with Adam.

use crate::files::pictures::classifier::{
    Classifier, FeatureMap, GLYPH_SIDE, Glyph, Layer, Symbol, in_runs, nonzero, patch,
};
use crate::files::pictures::drawing::Dice;
use crate::files::pictures::sampling::dot;

const BATCH: usize = 64;
const PEAK_RATE: f32 = 0.003;
const DECAY: f32 = 0.03;
/// The share of each label that is spread over all symbols, so that no belief is absolute.
const SMOOTHING: f32 = 0.002;

pub fn fit(examples: &[(Glyph, Symbol)], steps: usize, dice: &mut Dice) -> Classifier {
    let mut classifier = Classifier::zeroed();
    for (layer, spread) in classifier.layers().into_iter().zip([0.45, 0.18, 0.07, 0.15]) {
        layer.fill_with(|| dice.between(-spread, spread));
    }
    let [mut slopes, mut means, mut squares] = [(); 3].map(|()| Classifier::zeroed());
    for step in 0..steps {
        for _ in 0..BATCH {
            let (glyph, symbol) = &examples[dice.below(examples.len())];
            add_slopes(&classifier, &skewed(glyph, dice), *symbol, &mut slopes);
        }
        let progress = step as f32 / steps as f32;
        let rate = PEAK_RATE * (progress * 25.0).min(1.0 - progress);
        let moments = means.layers().into_iter().zip(squares.layers());
        for ((weights, slopes), (means, squares)) in
            classifier.layers().into_iter().zip(slopes.layers()).zip(moments)
        {
            let moments = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                // The tiny term keeps the moments of a dead unit from going subnormal, which is slow.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }
    classifier
}

/// Slightly moved, stretched and slanted, so that no example is seen twice.
fn skewed(glyph: &Glyph, dice: &mut Dice) -> Glyph {
    let [wide, tall, slant, right, down] =
        [0.12, 0.06, 0.08, 0.6, 0.6].map(|most| dice.between(-most, most));
    let gain = dice.between(0.85, 1.15);
    let middle = (GLYPH_SIDE - 1) as f32 / 2.0;
    std::array::from_fn(|at| {
        let [x, y] = [at % GLYPH_SIDE, at / GLYPH_SIDE].map(|v| v as f32 - middle);
        let from = [x * (1.0 + wide) + y * slant + right, y * (1.0 + tall) + down];
        let [x, y] = from.map(|v| (v + middle).clamp(0.0, 2.0 * middle - 0.001));
        let corner = y as usize * GLYPH_SIDE + x as usize;
        [0, 1, 2].map(|channel| {
            let row = |at: usize| {
                glyph[at][channel] * (1.0 - x.fract()) + glyph[at + 1][channel] * x.fract()
            };
            gain * (row(corner) * (1.0 - y.fract()) + row(corner + GLYPH_SIDE) * y.fract())
        })
    })
}

/// Adds the slopes of one example's cross-entropy.
fn add_slopes(classifier: &Classifier, glyph: &Glyph, symbol: Symbol, slopes: &mut Classifier) {
    let activity = classifier.activity(glyph);
    let mut errors = activity.belief.0.map(|chance| chance - SMOOTHING / Symbol::COUNT as f32);
    errors[symbol.index()] -= 1.0 - SMOOTHING;
    let mut hidden = activity.hidden.map(|_| 0.0);
    back(&classifier.symbols, &mut slopes.symbols, 0, &activity.hidden, &errors, &mut hidden);
    add_to_biases(&mut slopes.symbols, &errors);
    let inputs = activity.parts.values.as_flattened();
    let mut parts = vec![0.0; inputs.len()];
    back(&classifier.hidden, &mut slopes.hidden, 0, inputs, &hidden, &mut parts);
    add_to_biases(&mut slopes.hidden, &hidden);
    let inputs = &activity.strokes.values;
    let strokes = unconvolve(&classifier.parts, &mut slopes.parts, inputs, &activity.parts, &parts);
    unconvolve(&classifier.strokes, &mut slopes.strokes, glyph, &activity.strokes, &strokes);
}

fn add_to_biases<const N: usize>(slopes: &mut Layer<N>, errors: &[f32; N]) {
    for (slope, error) in slopes.0.last_mut().into_iter().flatten().zip(errors) {
        *slope += error;
    }
}

/// Passes errors back through the rows from `first` on, to the inputs that were not rectified.
fn back<const N: usize>(
    layer: &Layer<N>,
    slopes: &mut Layer<N>,
    first: usize,
    inputs: &[f32],
    errors: &[f32; N],
    blame: &mut [f32],
) {
    for (start, run) in in_runs(inputs) {
        for at in nonzero(run).map(|at| start + at) {
            let weights = &layer.0[first + at];
            let slopes = &mut slopes.0[first + at];
            *slopes = std::array::from_fn(|output| slopes[output] + inputs[at] * errors[output]);
            blame[at] += dot(weights, errors);
        }
    }
}

fn unconvolve<const INPUTS: usize, const N: usize>(
    layer: &Layer<N>,
    slopes: &mut Layer<N>,
    inputs: &[[f32; INPUTS]],
    outputs: &FeatureMap<N>,
    pooled_errors: &[f32],
) -> Vec<f32> {
    let mut errors = vec![[0.0; N]; inputs.len()];
    for (at, (&source, error)) in
        outputs.sources.as_flattened().iter().zip(pooled_errors).enumerate()
    {
        errors[source as usize][at % N] += error;
    }
    let mut blame = vec![[0.0; INPUTS]; inputs.len()];
    for (at, errors) in errors.iter().enumerate() {
        add_to_biases(slopes, errors);
        for (tap, places) in patch(at, inputs.len().isqrt()) {
            let inputs = &inputs[places.clone()];
            let blame = &mut blame[places];
            back(
                layer,
                slopes,
                tap * INPUTS,
                inputs.as_flattened(),
                errors,
                blame.as_flattened_mut(),
            );
        }
    }
    blame.into_flattened()
}
