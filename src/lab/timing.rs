//! Times of many different inputs, and their percentiles.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Position};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::{Effort, Solver};

#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn record<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = black_box(work());
        self.0.push(began.elapsed());
        result
    }

    pub fn push(&mut self, time: Duration) {
        self.0.push(time);
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[(sorted.len() - 1) * percent / 100]
    }

    pub fn each(&self) -> &[Duration] {
        &self.0
    }

    pub fn total(&self) -> Duration {
        self.0.iter().sum()
    }

    /// How many times as fast as `other` this is at the median.
    pub fn lead_over(&self, other: &Self) -> f64 {
        other.percentile(50).div_duration_f64(self.percentile(50))
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, tail, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        let runs = self.0.len();
        let mean = self.total() / self.0.len() as u32;
        write!(
            f,
            "median {median:.2?}, mean {mean:.2?}, p99 {tail:.2?}, worst {worst:.2?} ({runs} runs)"
        )
    }
}

pub fn expert_series() -> Series {
    let style = Effort::Quick.style();
    Series::new(BoardSpec::EXPERT, FirstClick::Opening, Seed(2), style)
}

/// Every position that the solver thinks about in some Expert games.
pub fn played_positions(games: u64) -> Vec<Position> {
    let series = expert_series();
    (0..games).flat_map(|index| series.positions(index)).collect()
}

/// The first positions with no safe cell in Expert games from a corner.
pub fn guess_positions(count: usize) -> Vec<Position> {
    let series = Series::new(BoardSpec::EXPERT, FirstClick::Safe, Seed(2), Effort::Quick.style());
    let mut solver = Solver::new();
    let is_stuck =
        |position: &Position| solver.analyze(position).is_ok_and(|it| it.safe().next().is_none());
    (0..).flat_map(|index| series.positions(index)).filter(is_stuck).take(count).collect()
}
