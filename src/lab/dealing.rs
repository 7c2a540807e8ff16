//! No-guess dealing beside ms_toollib, on one core.

use super::timing::Times;
use crate::board::{BoardSpec, Cell};
use crate::deal::{Dealer, Seed};
use crate::game::bbbv;
use crate::solver::Cancel;

const START: Cell = Cell::new(3, 3);

fn deal(board: &str, count: u64) -> Times {
    let dealer = Dealer { spec: board.parse().expect("a board"), start: START, grade: None };
    let (mut times, mut total_bbbv) = (Times::default(), 0);
    for index in 0..count {
        let dealt = times.record(|| dealer.deal(Seed(9).nth(index), &Cancel::default(), &|_| {}));
        total_bbbv += bbbv(&dealt.expect("such a board exists").0);
    }
    println!("No-guess {board}: {times}, mean 3BV {:.0}", total_bbbv as f64 / count as f64);
    times
}

pub fn run() {
    const BOARDS: u64 = 1_000;
    let ours = deal("expert", BOARDS);
    let (spec, mut theirs) = (BoardSpec::EXPERT, Times::default());
    for _ in 0..BOARDS {
        let (x, y) = (START.x.into(), START.y.into());
        let (_, found) = theirs.record(|| {
            ms_toollib::laymine_solvable(spec.height(), spec.width(), spec.mines(), y, x, 1_000_000)
        });
        assert!(found);
    }
    println!(
        "  laymine_solvable: {theirs}\n  {:.1} times as many boards a second",
        theirs.total().div_duration_f64(ours.total())
    );
    deal("30x16x170", 100);
    deal("100x100x2000", 20);
}
