//! One board for each date, the same on every machine and in every version.
//!
//! It is the first of a run of plain boards that has the day's grade, so it depends on no budget
//! and no repair. It does depend on what each grade means, which a test pins.

use jiff::civil::{Date, Weekday};

use super::logic::Logician;
use super::plain::{FirstClick, Seed, below, deal};
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::solver::{Budget, Cancel};
use crate::engine::tutor::Grade;

/// Far more than any day has needed.
const SEEDS_A_DAY: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub layout: Layout,
    pub start: Cell,
    pub grade: Grade,
    /// It gives the same mines as a plain board with that start.
    pub seed: Seed,
}

impl Daily {
    /// It grows harder from Monday to Sunday.
    pub fn terms(date: Date) -> (BoardSpec, Grade) {
        let (side, mines, grade) = match date.weekday() {
            Weekday::Monday => (10, 14, Grade::Easy),
            Weekday::Tuesday => (10, 16, Grade::Medium),
            Weekday::Wednesday => (12, 24, Grade::Medium),
            Weekday::Thursday => (12, 26, Grade::Hard),
            Weekday::Friday => (14, 36, Grade::Hard),
            Weekday::Saturday => (14, 39, Grade::Evil),
            Weekday::Sunday => (16, 54, Grade::Evil),
        };
        (BoardSpec::new(side, side, mines).expect("the mines fit"), grade)
    }

    pub fn on(date: Date) -> Self {
        let (spec, grade) = Self::terms(date);
        let digits = u64::from(date.year().unsigned_abs()) * 10_000
            + u64::from(date.month().unsigned_abs()) * 100
            + u64::from(date.day().unsigned_abs());
        let mut rng = Seed(digits).rng();
        let mut inside = || 1 + below(spec.width() - 2, &mut rng) as u8;
        let start = Cell::new(inside(), inside());
        let mut logician = Logician::default();
        let mut budget = Budget::new(u64::MAX, &Cancel::default());
        let fitting = |seed| {
            let layout = deal(spec, FirstClick::Opening, start, seed);
            let fits = logician.play(&layout, start, grade, &mut budget).ok()? == 0
                && logician.grade(&layout, start, &mut budget).ok()? == grade;
            fits.then_some(Self { layout, start, grade, seed })
        };
        (digits * SEEDS_A_DAY..).map(Seed).find_map(fitting).expect("the run has no end")
    }
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;
    use jiff::civil::date;

    use super::*;
    use crate::engine::game::{Game, Millis, Move, Status};
    use crate::engine::solver::Solver;

    /// If this fails, friends on two versions would play different boards. Do not change the sum.
    #[test]
    fn two_years_of_boards_are_as_they_always_were_and_need_no_guess() {
        let mut sum = crc32fast::Hasher::new();
        for day in date(2026, 1, 1).series(1.day()).take(730) {
            let Daily { layout, start, .. } = Daily::on(day);
            for cell in layout.mines().chain([start]) {
                sum.update(&[cell.x, cell.y]);
            }
            let mut game = Game::started(layout, [start]);
            while game.status() == Status::Playing {
                let analysis = Solver::new().analyze(game.position()).unwrap();
                assert!(analysis.safe().count() > 0, "{day}");
                analysis.safe().for_each(|cell| _ = game.play(Move::Open(cell), Millis(0)));
            }
        }
        assert_eq!(sum.finalize(), 1_558_573_692);
    }
}
