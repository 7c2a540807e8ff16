//! No-guess dealing beside ms_toollib, on one core.

use super::timing::Times;
use crate::engine::board::{BoardSpec, Cell};
use crate::engine::deal::{Dealer, Seed};
use crate::engine::game::bbbv;
use crate::engine::solver::Cancel;
use crate::engine::tutor::Grade;

const START: Cell = Cell::new(3, 3);

fn deal(board: &str, count: u64) -> Times {
    let dealer = Dealer { spec: board.parse().expect("a board"), start: START, grade: None };
    let mut times = Times::default();
    let mut total_bbbv = 0;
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
    let spec = BoardSpec::EXPERT;
    let mut theirs = Times::default();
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
    deal("255x255x20000", 3);
    refusals();
}

/// Requests that are too sparse for their grade, too dense, or too narrow.
fn refusals() {
    let hopeless = [
        ("255x255x0", Some(Grade::Evil)),
        ("255x255x100", Some(Grade::Evil)),
        ("30x16x2", Some(Grade::Hard)),
        ("255x255x65016", Some(Grade::Medium)),
        ("255x255x58000", None),
        ("255x255x40000", Some(Grade::Hard)),
        ("100x100x8000", None),
        ("255x1x40", Some(Grade::Evil)),
    ];
    let mut times = Times::default();
    for (board, grade) in hopeless {
        let dealer =
            Dealer { spec: board.parse().expect("a board"), start: Cell::new(3, 0), grade };
        let dealt = times.record(|| dealer.deal(Seed(1), &Cancel::default(), &|_| {}));
        assert!(dealt.is_none(), "{board} was dealt");
    }
    println!("Refusing a hopeless request: {times}");
}
