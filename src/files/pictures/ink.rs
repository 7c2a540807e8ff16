//! Finds what is drawn in a cell, and frames it for the classifier. Only differences from the
//! cell's own ground count, so colours and their polarity do not matter.

use std::ops::Range;

use super::classifier::{GLYPH_SIDE, Glyph};
use super::geometry::Region;
use super::pixels::Picture;
use super::sampling::{Hue, hues, quantile};

/// The samples along a side of a cell.
const SIDE: usize = 32;
/// A glyph reaches into this part of the cell, and a bevel does not.
const CORE: Range<usize> = 9..23;
/// Anything fainter is noise or shading.
const FAINTEST: f32 = 13.0;
// Shares of a cell's contrast: from which a sample is ink, and from which it has the ink's own colour.
const INKED: f32 = 0.36;
const SOLID: f32 = 0.7;

/// The inside of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Interior {
    pub ground: Hue,
    pub ink: Option<Ink>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub colour: Hue,
    /// The least region that holds it.
    pub bounds: Region,
}

impl Interior {
    pub fn of(picture: &Picture, cell: Region) -> Self {
        let samples = hues(picture, cell, SIDE, SIDE);
        Self::sampled(&samples, cell, ground(&samples))
    }

    /// The same, with the ground given.
    pub fn on(picture: &Picture, cell: Region, ground: Hue) -> Self {
        Self::sampled(&hues(picture, cell, SIDE, SIDE), cell, ground)
    }

    fn sampled(samples: &[Hue], cell: Region, ground: Hue) -> Self {
        let strengths: Vec<f32> = samples.iter().map(|hue| hue.distance(ground)).collect();
        let contrast = quantile(core().map(|at| strengths[at]), 0.975);
        if contrast < FAINTEST {
            return Self { ground, ink: None };
        }
        if let Some(ground) = dithered(samples, contrast) {
            return Self { ground, ink: None };
        }
        let mut inked: Vec<bool> = strengths.iter().map(|&it| it > INKED * contrast).collect();
        peel(&mut inked);
        let glyph = joined_to_core(&mut inked);
        let solid = glyph.iter().filter(|&&at| strengths[at] > SOLID * contrast);
        let colour = Hue::median(solid.map(|&at| samples[at]));
        let bounds = Region::spanning([0, 1].map(|axis| {
            let places = glyph.iter().map(|at| [at % SIDE, at / SIDE][axis]);
            let span = cell.span(axis);
            let pixel = |at: usize| span.start + (span.end - span.start) * at as f32 / SIDE as f32;
            pixel(places.clone().min().unwrap_or(0))..pixel(places.max().unwrap_or(0) + 1)
        }));
        Self { ground, ink: Some(Ink { colour, bounds }) }
    }
}

impl Ink {
    pub fn is_two_tone(self, picture: &Picture, ground: Hue) -> bool {
        self.glyph(picture, ground).iter().filter(|&&[.., aside]| aside > 0.12).count() > 15
    }

    /// The ink in the middle of a square, at full contrast.
    pub fn glyph(self, picture: &Picture, ground: Hue) -> Glyph {
        let Region { width, height, .. } = self.bounds;
        let side = 1.12 * width.max(height) + 0.5;
        let square = self.bounds.grown((side - width) / 2.0, (side - height) / 2.0);
        let samples = hues(picture, square, GLYPH_SIDE, GLYPH_SIDE);
        // Beside a narrow glyph, the square may take in a bevel or a neighbour.
        let reach = [width, height].map(|length| length / side * GLYPH_SIDE as f32 / 2.0 + 1.0);
        let is_near = |at: &usize| {
            let offset = |v: usize| (v as f32 + 0.5 - GLYPH_SIDE as f32 / 2.0).abs();
            offset(at % GLYPH_SIDE) < reach[0] && offset(at / GLYPH_SIDE) < reach[1]
        };
        let near = (0..samples.len()).filter(is_near);
        let strength = |at: usize| samples[at].distance(ground);
        let contrast = quantile(near.clone().map(strength), 0.93).max(FAINTEST);
        let offset = |hue: Hue| [0, 1, 2].map(|channel| hue.0[channel] - ground.0[channel]);
        let main = offset(self.colour);
        let length = self.colour.distance(ground).max(1.0);
        let mut glyph = [[0.0; _]; _];
        for at in near {
            let along =
                offset(samples[at]).iter().zip(main).map(|(a, b)| a * b).sum::<f32>() / length;
            let aside = (strength(at).powi(2) - along * along).max(0.0).sqrt();
            glyph[at] = [strength(at), along, aside].map(|it| (it / contrast).clamp(-1.25, 1.25));
        }
        glyph
    }
}

/// The commonest colour on two rings that lie inside most bevels and outside most glyphs.
fn ground(samples: &[Hue]) -> Hue {
    const SPREAD: f32 = 14.0;
    let ring = |depth: usize| {
        let (near, far) = (depth, SIDE - 1 - depth);
        (near..far).step_by(2).flat_map(move |v| {
            let back = SIDE - 1 - v;
            [near * SIDE + v, v * SIDE + far, far * SIDE + back, back * SIDE + near]
        })
    };
    let rings: Vec<Hue> = ring(4).chain(ring(6)).map(|at| samples[at]).collect();
    let channels =
        [0, 1, 2].map(|channel| rings.iter().map(|it| it.0[channel]).collect::<Vec<_>>());
    let support = |hue: &&Hue| {
        // Channels apart and separate sums let the compiler use vectors.
        let [lumas, blues, reds] = channels.each_ref().map(|it| it.as_chunks::<8>().0);
        let mut sums = [0.0; 8];
        for ((lumas, blues), reds) in lumas.iter().zip(blues).zip(reds) {
            for at in 0..8 {
                sums[at] +=
                    (SPREAD * 2.0 - hue.distance(Hue([lumas[at], blues[at], reds[at]]))).max(0.0);
            }
        }
        sums.iter().sum::<f32>() as u32
    };
    let commonest = rings.iter().step_by(5).max_by_key(support).copied().unwrap_or_default();
    Hue::median(rings.iter().copied().filter(|hue| hue.distance(commonest) < SPREAD))
}

/// The mean colour, if the cell's contrast is all in a grain too fine to be a glyph.
fn dithered(samples: &[Hue], contrast: f32) -> Option<Hue> {
    let patches: [Hue; 9] = std::array::from_fn(|patch| {
        let corner = (7 + patch / 3 * 6) * SIDE + 7 + patch % 3 * 6;
        let places = (0..36).map(|at| corner + at / 6 * SIDE + at % 6);
        Hue([0, 1, 2].map(|it| places.clone().map(|at| samples[at].0[it]).sum::<f32>() / 36.0))
    });
    let mean = Hue::median(patches.into_iter());
    let is_even = patches.iter().all(|patch| patch.distance(mean) < 0.1 * contrast);
    // A line across a glyph changes between light and dark four times at most.
    let changes =
        |&at: &usize| (samples[at].luma() > mean.luma()) != (samples[at + 1].luma() > mean.luma());
    (is_even && core().filter(changes).count() > 5 * CORE.len()).then_some(mean)
}

fn core() -> impl Iterator<Item = usize> {
    CORE.flat_map(|y| CORE.map(move |x| y * SIDE + x))
}

/// Clears grid lines and bevels: near a side, whatever runs the length of it, and all beyond.
fn peel(inked: &mut [bool]) {
    let sides: [fn(usize, usize) -> usize; 4] = [
        |depth, along| depth * SIDE + along,
        |depth, along| (SIDE - 1 - depth) * SIDE + along,
        |depth, along| along * SIDE + depth,
        |depth, along| along * SIDE + SIDE - 1 - depth,
    ];
    let depths = sides.map(|at| {
        let is_line = |&depth: &usize| (4..SIDE - 4).filter(|&v| inked[at(depth, v)]).count() >= 23;
        (0..CORE.start).rfind(is_line).unwrap_or(0)
    });
    for (at, deepest) in sides.iter().zip(depths) {
        for depth in 0..=deepest {
            for along in 0..SIDE {
                inked[at(depth, along)] = false;
            }
        }
    }
}

/// Takes out the inked samples that a path joins to the core. The outermost must be clear.
fn joined_to_core(inked: &mut [bool]) -> Vec<usize> {
    let mut found: Vec<usize> = core().filter(|&at| std::mem::take(&mut inked[at])).collect();
    let mut next = 0;
    while let Some(&at) = found.get(next) {
        let around = [at - 1, at + 1, at - SIDE, at + SIDE];
        found.extend(around.into_iter().filter(|&near| std::mem::take(&mut inked[near])));
        next += 1;
    }
    found
}
