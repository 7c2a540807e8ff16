//! Chances with their margins, and how playouts give them.

use std::fmt;

use crate::text::{percent, short_percent};

/// Fewer playouts than this give no figure.
pub const FEWEST_PLAYOUTS: usize = 16;
/// Nor do playouts that leave this much of the chance undecided.
const MOST_DOUBT: f64 = 0.1;

/// A chance, or a difference between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    /// Half its 95% interval. Zero only if it is exact.
    pub margin: f64,
}

/// What one never-lost game says of the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playout {
    pub value: f64,
    /// How far off `value` may be because the game was not finished.
    doubt: f64,
}

impl Playout {
    pub fn finished(value: f64) -> Self {
        Self { value, doubt: 0.0 }
    }

    /// Leaving such a game out would favour the easy ones. So it stands for all that it could
    /// have come to, from nothing up to the chance of getting as far as it did.
    pub fn unfinished(alive: f64) -> Self {
        Self { value: alive / 2.0, doubt: alive / 2.0 }
    }

    pub fn times(self, safety: f64) -> Self {
        Self { value: self.value * safety, doubt: self.doubt * safety }
    }

    /// By how much it beats another on the same layout.
    pub fn lead_over(self, other: Self) -> Self {
        Self { value: self.value - other.value, doubt: self.doubt + other.doubt }
    }
}

impl Figure {
    pub fn exact(value: f64) -> Self {
        Self { value, margin: 0.0 }
    }

    pub fn is_exact(self) -> bool {
        self.margin == 0.0
    }

    /// The mean of some playouts, if they are enough.
    pub fn mean(playouts: impl Iterator<Item = Playout>) -> Option<Self> {
        let mut count = 0.0;
        let mut sum = 0.0;
        let mut squares = 0.0;
        let mut doubt = 0.0;
        for playout in playouts {
            count += 1.0;
            sum += playout.value;
            squares += playout.value * playout.value;
            doubt += playout.doubt;
        }
        if count < FEWEST_PLAYOUTS as f64 || doubt > MOST_DOUBT * count {
            return None;
        }
        let variance = (squares - sum * sum / count).max(0.0) / (count - 1.0);
        // The spread that was seen says nothing of a turn of events too rare to have come up.
        // One with a chance of 4 in `count` stays unseen less than 2% of the time.
        let unseen = 4.0 / count;
        let noise = (1.96 * 1.96 * variance / count + unseen * unseen).sqrt();
        Some(Self { value: sum / count, margin: noise + doubt / count })
    }

    /// Its size in percentage points: `2.5`, or `2.5 ± 0.7`.
    pub fn points(self) -> String {
        match 100.0 * self.value.abs() {
            points if !self.is_exact() => format!("{points:.1} ± {}", self.margin_points()),
            points if 0.0 < points && points < 0.1 => "<0.1".into(),
            points => format!("{points:.1}"),
        }
    }

    /// In whole points with a sign: `+3`, or `≈ −3` for an estimate.
    pub fn rough_change(self) -> String {
        let points = (100.0 * self.value).round();
        let sign = if points < 0.0 {
            "−"
        } else if points > 0.0 {
            "+"
        } else {
            ""
        };
        self.marked_if_rough(format!("{sign}{}", points.abs()))
    }

    /// `41%`, or `≈ 41%` for an estimate, which never reads as certain.
    pub fn rough_percent(self) -> String {
        let value = if self.is_exact() { self.value } else { self.value.clamp(0.01, 0.99) };
        self.marked_if_rough(format!("{}%", short_percent(value)))
    }

    fn marked_if_rough(self, text: String) -> String {
        if self.is_exact() { text } else { format!("≈\u{A0}{text}") }
    }

    /// Rounded up, so that it never reads as zero.
    pub fn margin_points(self) -> String {
        format!("{:.1}", (1000.0 * self.margin).ceil() / 10.0)
    }

    /// The sum of figures whose errors are unrelated.
    pub fn sum(figures: impl IntoIterator<Item = Self>) -> Self {
        figures.into_iter().fold(Self::exact(0.0), |sum, figure| Self {
            value: sum.value + figure.value,
            margin: sum.margin.hypot(figure.margin),
        })
    }

    /// The difference of two figures, with a margin that holds however they are related.
    pub fn minus(self, other: Self) -> Self {
        Self { value: self.value - other.value, margin: self.margin + other.margin }
    }
}

/// Writes `41.2%`, or `41.2% ± 0.9`.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_exact() {
            return f.write_str(&percent(self.value));
        }
        let uncertain = self.value.clamp(f64::MIN_POSITIVE, 1.0f64.next_down());
        write!(f, "{} ± {}", percent(uncertain), self.margin_points())
    }
}
