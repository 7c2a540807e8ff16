//! Counts of layouts.
//!
//! Counts are only ever added and multiplied, and each is zero or at least about one. So as long
//! as none overflows, a count is zero exactly when there is no such layout, however the digits
//! were rounded. That is what proofs rest on. `f64` cannot overflow on up to [`F64_CELLS`]
//! unknown cells, and [`Wide`] cannot at all.

use std::ops::{Add, Mul};

/// This many cells have at most 2^1000 layouts, which leaves room for small factors.
pub const F64_CELLS: usize = 1000;

pub trait Weight: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    /// The work of one multiplication and addition.
    const COST: usize;

    fn small(value: f64) -> Self;
    fn from_wide(value: Wide) -> Self;
    fn wide(self) -> Wide;
    fn is_zero(self) -> bool;
    /// `self` divided by `whole`.
    fn share_of(self, whole: Self) -> f64;
}

impl Weight for f64 {
    const COST: usize = 1;

    fn small(value: f64) -> Self {
        value
    }

    fn from_wide(value: Wide) -> Self {
        value.to_f64()
    }

    fn wide(self) -> Wide {
        Wide::new(self, 0)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `digits` × [`BASE`]^`scale`. Digits are below `BASE`, and at least 1 unless the scale is 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    digits: f64,
    scale: i32,
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn new(mut digits: f64, mut scale: i32) -> Self {
        while digits >= BASE {
            digits *= 1.0 / BASE;
            scale += 1;
        }
        Self { digits, scale: if digits == 0.0 { 0 } else { scale } }
    }

    /// Infinite if it does not fit.
    pub fn to_f64(self) -> f64 {
        scaled(self.digits, self.scale)
    }

    /// Within 0.09 of the true value. Plain arithmetic keeps it the same on every platform.
    pub fn rough_log2(self) -> f64 {
        self.digits.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0 + 256.0 * f64::from(self.scale)
    }
}

fn scaled(digits: f64, scale: i32) -> f64 {
    let factor = if scale < 0 { 1.0 / BASE } else { BASE };
    (0..scale.abs().min(6)).fold(digits, |value, _| value * factor)
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::new(large.digits + small.digits, large.scale),
            1 => Self::new(large.digits + small.digits * (1.0 / BASE), large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Weight for Wide {
    const COST: usize = 4;

    fn small(value: f64) -> Self {
        Self { digits: value, scale: 0 }
    }

    fn from_wide(value: Wide) -> Self {
        value
    }

    fn wide(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        scaled(self.digits / whole.digits, self.scale - whole.scale)
    }
}

/// Binomial coefficients, from a table of factorials that grows as needed.
#[derive(Debug, Default)]
pub struct Binomials {
    factorials: Vec<Wide>,
}

impl Binomials {
    /// The ways to choose `k` of `n`: zero if `k` is negative or over `n`.
    pub fn choose(&mut self, n: usize, k: isize) -> Wide {
        let Some(k) = usize::try_from(k).ok().filter(|&k| k <= n) else { return Wide::default() };
        while self.factorials.len() <= n {
            let factor = Wide::small(self.factorials.len() as f64);
            self.factorials.push(self.factorials.last().map_or(Wide::small(1.0), |&f| f * factor));
        }
        let above = self.factorials[n];
        let below = self.factorials[k] * self.factorials[n - k];
        let digits = above.digits / below.digits;
        let scale = above.scale - below.scale;
        if digits < 1.0 && scale > 0 {
            Wide::new(digits * BASE, scale - 1)
        } else {
            Wide::new(digits, scale)
        }
    }
}

/// The ways to put `mines` in a group of `size` cells, which is at most 8.
pub fn group_ways(size: u8, mines: u8) -> f64 {
    const PASCAL: [[f64; 9]; 9] = {
        let mut table = [[1.0; 9]; 9];
        let mut entry = 0;
        while entry < 81 {
            let n = entry / 9;
            let k = entry % 9;
            if 0 < k && k < n {
                table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            }
            entry += 1;
        }
        table
    };
    PASCAL[usize::from(size)][usize::from(mines)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binomials_hold_their_precision_on_the_largest_board() {
        let mut binomials = Binomials::default();
        assert!((binomials.choose(52, 5).to_f64() - 2_598_960.0).abs() < 1e-6);
        let share = binomials.choose(65_024, 29_999).share_of(binomials.choose(65_025, 30_000));
        assert!((share - 30_000.0 / 65_025.0).abs() < 1e-12);
        assert!(binomials.choose(5, 6).is_zero() && binomials.choose(5, -1).is_zero());
    }

    #[test]
    fn one_layout_among_astronomically_many_is_not_zero() {
        let huge = Binomials::default().choose(65_025, 30_000);
        let one = Wide::default() * huge + Wide::small(1.0);
        assert_eq!(one.to_f64(), 1.0);
        assert_eq!((huge + one).share_of(huge), 1.0);
    }
}
