//! Straightens a photograph of a screen. Lines that were parallel meet in a point, so each axis
//! gets the *pencil* of lines through a point along which its edges pile up most sharply.

use super::pixels::Picture;
use super::sampling::{hues, resample};
use crate::engine::work::give_way_at;

/// The longest side at which edges are looked for, and that of the result.
const SURVEYED: usize = 900;
const LARGEST: usize = 1_700;
const MOST_EDGES: usize = 5_000;
/// The most lean and convergence that is looked for, and the first step of the search.
const STEEPEST: f32 = 0.2;
const STEP: f32 = 0.008;
/// Edges that pile up so much better as they are than at any slight lean are upright.
const PLAINLY_UPRIGHT: f32 = 1.3;

/// Across the edge and along it, from the picture's middle, in halves of its longest side.
type Edge = [f32; 2];

/// The line that is at `u` in the middle is at `u * (1 + convergence * along) - lean * along`.
#[derive(Clone, Copy, Default)]
struct Pencil {
    lean: f32,
    convergence: f32,
}

impl Pencil {
    fn sharpness(self, edges: &[Edge], bins: usize) -> f32 {
        let mut piles = vec![0.0; 2 * bins + 2];
        for &[across, along] in edges {
            let line = (across + self.lean * along) / (1.0 + self.convergence * along);
            let place = ((line / 2.0 + 1.0) * bins as f32).clamp(0.0, (2 * bins) as f32);
            let share = place - (place as usize) as f32;
            piles[place as usize] += 1.0 - share;
            piles[place as usize + 1] += share;
        }
        piles.windows(3).map(|it| (it[2] - it[0]).powi(2)).sum()
    }

    /// The sharpest of those within `reach` steps of it.
    fn best_near(self, edges: &[Edge], step: f32, reach: i32, bins: usize) -> Self {
        let offsets = || (-reach..=reach).map(|steps| steps as f32 * step);
        let near = offsets().flat_map(|one| {
            offsets().map(move |other| Self {
                lean: self.lean + one,
                convergence: self.convergence + other,
            })
        });
        let scored = near.map(|it| (it.sharpness(edges, bins), it));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self, |best| best.1)
    }

    fn of(edges: &[Edge]) -> Self {
        let rough = Self::default().best_near(edges, STEP, (STEEPEST / STEP) as i32, SURVEYED / 2);
        let nearer = rough.best_near(edges, STEP / 3.0, 4, SURVEYED);
        nearer.best_near(edges, STEP / 12.0, 4, SURVEYED)
    }
}

fn is_upright(edges: &[Edge]) -> bool {
    let sharpness = |lean| Pencil { lean, convergence: 0.0 }.sharpness(edges, 2 * SURVEYED);
    [-0.012, 0.012].into_iter().all(|lean| sharpness(0.0) >= PLAINLY_UPRIGHT * sharpness(lean))
}

/// `None` if it is straight already.
pub fn straightened(picture: &Picture) -> Option<Picture> {
    let [upright, level] = edges(picture);
    if is_upright(&upright) && is_upright(&level) {
        return None;
    }
    let pencils = [Pencil::of(&upright), Pencil::of(&level)];
    let is_slight = |it: &Pencil| it.lean.abs().max(it.convergence.abs()) < STEP / 3.0;
    (!pencils.iter().all(is_slight)).then(|| warped(picture, pencils))?
}

fn fitted(picture: &Picture, longest: usize) -> [usize; 2] {
    let sides = [picture.width(), picture.height()];
    sides.map(|side| (side * longest / sides[0].max(sides[1]).max(longest)).max(1))
}

/// Points of those that are nearly upright, and of those that are nearly level.
fn edges(picture: &Picture) -> [Vec<Edge>; 2] {
    const FAINTEST: f32 = 24.0;
    let [width, height] = fitted(picture, SURVEYED);
    let lumas: Vec<f32> =
        hues(picture, picture.bounds(), width, height).iter().map(|it| it.luma()).collect();
    let half = width.max(height) as f32 / 2.0;
    [(1, width), (width, 1)].map(|(across, along)| {
        let rise = |at: usize, over: usize, beside: usize| {
            let steps =
                [at - beside, at, at + beside].map(|it| lumas[it + over] - lumas[it - over]);
            steps.iter().sum::<f32>().abs()
        };
        let edge = |(x, y): (usize, usize)| {
            let at = y * width + x;
            give_way_at(at);
            let own = Some(rise(at, across, along)).filter(|&own| own > FAINTEST)?;
            let [before, after] = [at - across, at + across].map(|it| rise(it, across, along));
            (own > before && own >= after && own > 3.0 * rise(at, along, across)).then(|| {
                let offset = (after - before) / (4.0 * own - 2.0 * before - 2.0 * after);
                let mut place =
                    [x as f32 + 0.5 - width as f32 / 2.0, y as f32 + 0.5 - height as f32 / 2.0];
                place.rotate_left(usize::from(across > 1));
                [(place[0] + offset) / half, place[1] / half]
            })
        };
        let inner = (2..height.saturating_sub(2))
            .flat_map(|y| (2..width.saturating_sub(2)).map(move |x| (x, y)));
        let all: Vec<Edge> = inner.filter_map(edge).collect();
        all.iter().copied().step_by(all.len() / MOST_EDGES + 1).collect()
    })
}

fn warped(picture: &Picture, [upright, level]: [Pencil; 2]) -> Option<Picture> {
    /// Room for the corners, which turning moves outwards.
    const MARGIN: f32 = 1.1;
    let opaque =
        |[red, green, blue]: [f32; 3]| [red, green, blue, 255.0].map(|it| (it + 0.5) as u8);
    // Shrinking first evens out the pattern of a screen's own pixels.
    let [width, height] = fitted(picture, LARGEST);
    let small = resample(picture, picture.bounds(), width, height).into_iter().flat_map(opaque);
    let small = Picture::from_rgba(width, height, small.collect()).ok()?;
    let half = width.max(height) as f32 / 2.0;
    let [columns, rows] = [width, height].map(|side| (side as f32 * MARGIN) as usize);
    let pixel = |at: usize| {
        give_way_at(at);
        let u = ((at % columns) as f32 - columns as f32 / 2.0) / half;
        let v = ((at / columns) as f32 - rows as f32 / 2.0) / half;
        let scale = half / (1.0 - level.convergence * u - upright.convergence * v);
        let source = [
            (u - upright.lean * v) * scale + width as f32 / 2.0,
            (v - level.lean * u) * scale + height as f32 / 2.0,
        ];
        opaque(small.colour_at(source))
    };
    Picture::from_rgba(columns, rows, (0..columns * rows).flat_map(pixel).collect()).ok()
}
