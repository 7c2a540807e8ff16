use proptest::prelude::*;

use super::*;
use crate::board::Position;
use crate::solver::Solver;
use crate::solver::tests::{enumerate, seeded, small_positions};

/// The layouts won by opening `cell` first and then playing perfectly, by plain search.
pub fn wins_after(cell: Cell, covered: &[Cell], layouts: &[&Vec<Cell>]) -> usize {
    let rest: Vec<Cell> = covered.iter().copied().filter(|&other| other != cell).collect();
    let showing = |number| {
        let shows = |mines: &&Vec<Cell>| {
            !mines.contains(&cell)
                && mines.iter().filter(|mine| mine.touches(cell)).count() == number
        };
        wins(&rest, &layouts.iter().copied().filter(shows).collect::<Vec<_>>())
    };
    (0..=8).map(showing).sum()
}

pub fn wins(covered: &[Cell], layouts: &[&Vec<Cell>]) -> usize {
    if layouts.len() <= 1 {
        return layouts.len();
    }
    covered.iter().map(|&cell| wins_after(cell, covered, layouts)).max().unwrap()
}

fn guess(text: &str, effort: Effort) -> Guess {
    let (position, mut solver) = (text.parse::<Position>().unwrap(), Solver::new());
    let analysis = solver.analyze(&position).unwrap();
    solver.guess(&position, &analysis, effort).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn small_endgames_are_played_perfectly(position in small_positions(8)) {
        let covered: Vec<Cell> = position.covered_cells().collect();
        let layouts = enumerate(&position);
        let layouts: Vec<_> = layouts.iter().collect();
        let best = wins(&covered, &layouts);
        let mut solver = Solver::new();
        let chance = solver.win_chance(&position, Effort::Normal);
        prop_assert_eq!(chance, Some(best as f64 / layouts.len() as f64), "{}", position);

        let analysis = solver.analyze(&position).unwrap();
        if let Some(cell) = solver.best_move(&position, &analysis, Effort::Normal) {
            prop_assert_eq!(wins_after(cell, &covered, &layouts), best, "{}", position);
        }
    }
}

#[test]
fn a_true_fifty_fifty_is_taken_at_once_though_safer_cells_exist() {
    let guess = guess("12x2x4\n1H3HHHHHHHHH\n1H3HHHHHHHHH", Effort::Quick);
    assert_eq!((guess.cell, guess.risk), (Cell::new(1, 0), 0.5));
    assert!(matches!(guess.why, Why::FiftyFifty(cells) if cells.len() == 2));
}

#[test]
fn a_pair_that_a_later_number_can_settle_is_no_fifty_fifty() {
    let guess = guess("12x3x4\n1HHHHHHHHHHH\n1HHHHHHHHHHH\nHHHHHHHHHHHH", Effort::Quick);
    assert!(!matches!(guess.why, Why::FiftyFifty(_)), "{guess:?}");
}

#[test]
fn an_untouched_board_is_opened_in_a_corner() {
    let board = Position::covered(crate::board::BoardSpec::EXPERT).to_string();
    for effort in [Effort::Quick, Effort::Normal, Effort::Deep] {
        assert_eq!(guess(&board, effort).cell, Cell::new(0, 0));
    }
}
