//! How alike two cells look, whatever their size.

use super::geometry::Region;
use super::pixels::Picture;
use super::sampling::hues;

const SIDE: usize = 16;
const VALUES: usize = 3 * SIDE * SIDE;

/// A small picture of a cell. Each value comes with the range that it would have if the cell
/// were moved a little, since at a fractional pitch no two cells meet the pixels alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    values: [u8; VALUES],
    lows: [u8; VALUES],
    highs: [u8; VALUES],
    /// The mean brightness of the middle. A dither has such wide ranges that only this tells it apart.
    middle: u8,
}

impl Thumbnail {
    pub fn of(picture: &Picture, cell: Region) -> Self {
        const WIDE: usize = SIDE + 2;
        let step = [cell.width, cell.height].map(|length| length / SIDE as f32);
        let samples = hues(picture, cell.grown(step[0], step[1]), WIDE, WIDE);
        let mut thumbnail =
            Self { values: [0; VALUES], lows: [0; VALUES], highs: [0; VALUES], middle: 0 };
        for index in 0..SIDE * SIDE {
            let at = (index / SIDE + 1) * WIDE + index % SIDE + 1;
            for (channel, bias) in [0.5, 128.5, 128.5].into_iter().enumerate() {
                let own = samples[at].0[channel];
                let around =
                    [at - 1, at + 1, at - WIDE, at + WIDE].map(|it| samples[it].0[channel]);
                let towards = |other: f32| (own + 0.5 * (other - own) + bias) as u8;
                thumbnail.values[3 * index + channel] = towards(own);
                thumbnail.lows[3 * index + channel] =
                    towards(around.into_iter().fold(own, f32::min));
                thumbnail.highs[3 * index + channel] =
                    towards(around.into_iter().fold(own, f32::max));
            }
        }
        let middle = (4..12).flat_map(|y| (4..12).map(move |x| 3 * (y * SIDE + x)));
        thumbnail.middle =
            (middle.map(|at| u32::from(thumbnail.values[at])).sum::<u32>() / 64) as u8;
        thumbnail
    }

    /// The root mean square of the differences that moving cannot explain, in levels of grey.
    pub fn distance(&self, other: &Self) -> f32 {
        let sum = sum_of_squares(&self.gaps(other));
        (sum as f32 / (SIDE * SIDE) as f32)
            .sqrt()
            .max(f32::from(self.middle.abs_diff(other.middle)) / 5.0)
    }

    /// The same for the outer part alone, which a glyph leaves clear.
    pub fn rim_distance(&self, other: &Self) -> f32 {
        let mut gaps = self.gaps(other);
        for row in gaps.chunks_mut(3 * SIDE).skip(3).take(SIDE - 6) {
            row[9..3 * SIDE - 9].fill(0);
        }
        let sum = sum_of_squares(&gaps);
        (sum as f32 / (SIDE * SIDE - (SIDE - 6) * (SIDE - 6)) as f32).sqrt()
    }

    pub fn brightness(&self) -> f32 {
        self.middle.into()
    }

    /// Whether it changes across, and down. A tile or a glyph does both, and a frame only one.
    pub fn variation(&self) -> [bool; 2] {
        [(1, SIDE), (SIDE, 1)].map(|(step, stride)| {
            (1..SIDE - 1).any(|line| {
                let run = (0..SIDE).map(|at| self.values[3 * (line * stride + at * step)]);
                run.clone().max().zip(run.min()).is_some_and(|(high, low)| high - low > 12)
            })
        })
    }

    fn gaps(&self, other: &Self) -> [u8; VALUES] {
        let mut gaps = [0; VALUES];
        for (one, other) in [(self, other), (other, self)] {
            let ranges = other.lows.iter().zip(&other.highs);
            for ((gap, &value), (low, &high)) in gaps.iter_mut().zip(&one.values).zip(ranges) {
                *gap = (*gap).max(value.saturating_sub(high) | low.saturating_sub(value));
            }
        }
        gaps
    }

    /// Whether the pictures are as good as the same, so that one need not be read again.
    pub fn is_twin(&self, other: &Self) -> bool {
        let rows = self.values.as_chunks::<48>().0.iter().zip(other.values.as_chunks::<48>().0);
        rows.into_iter().all(|(own, its)| {
            own.iter().zip(its).fold(0, |most, (a, b)| a.abs_diff(*b).max(most)) < 6
        })
    }
}

fn sum_of_squares(gaps: &[u8]) -> i32 {
    gaps.iter().map(|&gap| i32::from(gap) * i32::from(gap)).sum()
}
