//! Lays a lattice on a region exactly: its pitch to a fraction of a pixel, and its lines on the
//! borders between cells.

use std::f32::consts::TAU;

use super::geometry::{Lattice, Region};
use super::pixels::Picture;
use super::ridges::{Ridges, strength};
use super::sampling::{hues, quantile};

/// The cells that are averaged to find the borders.
const SAMPLED: usize = 50;

/// The lattice near `rough` that fits the region best. Its sites keep their numbers. `shift`
/// moves it off the borders that seem likeliest, in cells. Without one it is only trued, and keeps
/// to the half of a cell that it was on.
pub fn align(
    picture: &Picture,
    ridges: &Ridges,
    region: Region,
    rough: Lattice,
    shift: Option<[f32; 2]>,
) -> Lattice {
    let region = region.grown(0.2 * rough.pitch[0], 0.2 * rough.pitch[1]).within(picture.bounds());
    let mut lattice = rough;
    for axis in [0, 1] {
        let span = region.span(axis);
        let middle = (span.start + span.end) / 2.0;
        lattice.pitch[axis] = best_pitch(&ridges.profile(region, axis), rough.pitch[axis]);
        lattice.origin[axis] =
            middle + (rough.origin[axis] - middle) * lattice.pitch[axis] / rough.pitch[axis];
    }
    for (axis, border) in borders(picture, region, lattice).into_iter().enumerate() {
        let (offset, step) = shift.map_or((border, 0.5), |shift| (border + shift[axis], 1.0));
        lattice.origin[axis] += (offset - step * (offset / step).round()) * lattice.pitch[axis];
    }
    lattice
}

/// The pitch at which the profile, wound round a circle, stays sharpest.
fn best_pitch(profile: &[f32], rough: f32) -> f32 {
    let periods = (profile.len() as f32 / rough).max(1.0);
    let reach = (0.2 * rough).max(4.0).min(0.03 * rough * periods) / periods;
    let best_near = |centre: f32, step: f32| {
        let pitches = (-10..=10).map(|steps| centre + steps as f32 * step);
        let scored = pitches.map(|pitch| (pitch, sharpness(profile, pitch, rough)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(centre, |best| best.0)
    };
    best_near(best_near(rough, reach / 10.0), reach / 80.0)
}

/// The power of the profile at the pitch's harmonics. The higher count for more, since what the
/// cells hold sways them less.
fn sharpness(profile: &[f32], pitch: f32, rough: f32) -> f32 {
    const HARMONICS: usize = 12;
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    let angles: [f32; HARMONICS] = std::array::from_fn(|k| TAU * (k + 1) as f32 / pitch);
    let (cosines, sines) = (angles.map(f32::cos), angles.map(f32::sin));
    let (mut real, mut imaginary) = ([0.0; HARMONICS], [0.0; HARMONICS]);
    for value in profile {
        for k in 0..HARMONICS {
            let turned = real[k] * cosines[k] - imaginary[k] * sines[k];
            imaginary[k] = real[k] * sines[k] + imaginary[k] * cosines[k];
            real[k] = turned + value - mean;
        }
    }
    let audible = ((rough / 3.0) as usize).min(HARMONICS);
    (0..audible).map(|k| (k + 1) as f32 * (real[k] * real[k] + imaginary[k] * imaginary[k])).sum()
}

/// How far past the lattice's lines the cells' borders lie, in cells.
fn borders(picture: &Picture, region: Region, lattice: Lattice) -> [f32; 2] {
    let side = (lattice.pitch[0].max(lattice.pitch[1]) as usize).clamp(12, 28);
    let block = lattice.block_in(region, 0.3);
    // The mean strength of edge at each place in a cell, by axis, then across it, then along it.
    let mut means = [(); 2].map(|()| vec![vec![0.0; side]; side]);
    // The sums of each place's brightness and of its square.
    let mut moments = vec![[0.0; 2]; side * side];
    let stride = (block.count() / SAMPLED) | 1;
    for site in block.sites().step_by(stride) {
        let [across, down] = lattice.pitch.map(|pitch| pitch / side as f32);
        let wide = side + 2;
        let samples = hues(picture, lattice.site_region(site).grown(across, down), wide, wide);
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let at = (y + 1) * wide + x + 1;
            let [sum, squares] = &mut moments[y * side + x];
            let luma = samples[at].luma();
            (*sum, *squares) = (*sum + luma, *squares + luma * luma);
            means[0][x][y] += strength(samples[at + 1].distance(samples[at - 1]));
            means[1][y][x] += strength(samples[at + wide].distance(samples[at - wide]));
        }
    }
    let count = block.count().div_ceil(stride).max(1) as f32;
    let spread =
        |[sum, squares]: [f32; 2]| (squares / count - (sum / count).powi(2)).max(0.0).sqrt();
    [0, 1].map(|axis| {
        let along =
            |share| means[axis].iter().map(move |it| quantile(it.iter().copied(), share) / count);
        let place =
            |across: usize, along: usize| [along * side + across, across * side + along][axis];
        let variety = |across| {
            (0..side).map(|it| spread(moments[place(across, it)])).sum::<f32>() / side as f32
        };
        // A border runs the whole length of a cell, and a glyph's stroke does not.
        let (border, clarity) = centre_of(&along(0.3).collect::<Vec<_>>());
        let (glyph, business) = centre_of(&along(0.8).collect::<Vec<_>>());
        // Without borders, cells differ from one another most in their middles.
        let (middle, difference) = centre_of(&(0..side).map(variety).collect::<Vec<_>>());
        // Gloss can draw a line through the middle too, which leaves the two in balance.
        let floor = quantile(along(0.3), 0.4);
        let raised: f32 = along(0.3).map(|strength| (strength - floor).max(0.0)).sum();
        if along(0.15).any(|strength| strength > floor + 0.2) && clarity > 0.4 * raised {
            border
        } else if difference > 0.7 * side as f32 {
            middle + 0.5
        } else if clarity > 0.2 * business {
            border
        } else {
            glyph + 0.5
        }
    })
}

/// The centre of mass of values set round a circle, in turns, and how far it is from the middle.
fn centre_of(values: &[f32]) -> (f32, f32) {
    let angle = |at: usize| TAU * (at as f32 + 0.5) / values.len() as f32;
    let [x, y] = [f32::cos, f32::sin].map(|part| {
        values.iter().enumerate().map(|(at, value)| value * part(angle(at))).sum::<f32>()
    });
    (y.atan2(x) / TAU, x.hypot(y))
}
