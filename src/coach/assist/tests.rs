//! Boards with no total or with cut edges, from the solver up to the answers.

use proptest::prelude::*;

use super::answer::{Answer, AnswerKind};
use super::interior::Interior;
use crate::engine::board::{BoardSpec, Cell, Cuts, Edge, Grid, Layout, Position, Size, Tile};
use crate::engine::solver::chance::WinChances;
use crate::engine::solver::tests::{scattered, seeded};
use crate::engine::solver::{Cancel, Effort, Solver, needed_cuts};
use crate::engine::tutor::{Cells, Prover, Step, witnesses};

/// A part of a dealt board.
#[derive(Clone, Debug)]
struct Crop {
    position: Position,
    layout: Layout,
    /// Where the part's top left lies in the layout.
    corner: Cell,
}

impl Crop {
    /// For a cell of the part's position, which may be beyond a cut.
    fn is_mine(&self, cell: Cell) -> bool {
        let [x, y] = self.position.cuts().coordinates(cell);
        let (x, y) = (x + i32::from(self.corner.x), y + i32::from(self.corner.y));
        self.layout.is_mine(self.layout.size().cell(x, y).unwrap())
    }
}

fn crops(longest: u8) -> impl Strategy<Value = Crop> {
    let parts = (1..=longest, 1..=longest, any::<[bool; 4]>(), 0.1..0.3, 0.3..0.9, any::<u64>());
    parts.prop_map(|(width, height, is_cut, density, openness, seed)| {
        let [top, right, bottom, left] = is_cut.map(|is_cut| 3 * u8::from(is_cut));
        let whole = Size { width: left + width + right, height: top + height + bottom };
        let mines = (density * whole.area() as f64) as usize;
        let spec = BoardSpec::new(whole.width.into(), whole.height.into(), mines).unwrap();
        let (position, layout) = scattered(spec, seed, |_| openness);
        let tile = |cell: Cell| position.tile(Cell::new(left + cell.x, top + cell.y));
        let cuts = Edge::ALL.into_iter().filter(|&edge| is_cut[edge as usize]).collect();
        let tiles = Grid::from_fn(Size { width, height }, tile);
        let position = Position::from_view(&tiles, None, cuts).unwrap();
        Crop { position, layout, corner: Cell::new(left, top) }
    })
}

fn fits(position: &Position, is_mine: impl Fn(Cell) -> bool) -> bool {
    let around = |cell| position.size().neighbours(cell).filter(|&near| is_mine(near)).count();
    let holds = |cell| position.number(cell).is_none_or(|it| usize::from(it) == around(cell));
    position.size().cells().all(holds)
}

/// The covered cells in view, each with its chance at one mine in five, by trying every layout.
fn chances_by_trial(position: &Position) -> Vec<(Cell, f64)> {
    let covered: Vec<Cell> = position.covered_cells().collect();
    let mut all = 0.0;
    let mut mined = vec![0.0; covered.len()];
    for set in 0..1u32 << covered.len() {
        if fits(position, |cell| covered.binary_search(&cell).is_ok_and(|i| set >> i & 1 == 1)) {
            let weight = 0.25f64.powi(set.count_ones() as i32);
            all += weight;
            for (index, sum) in mined.iter_mut().enumerate() {
                *sum += weight * f64::from(set >> index & 1);
            }
        }
    }
    let chances = covered.into_iter().zip(mined).map(|(cell, mined)| (cell, mined / all));
    chances.filter(|&(cell, _)| position.is_in_view(cell)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_part_gets_just_what_its_numbers_prove(
        position in crops(4)
            .prop_map(|crop| crop.position)
            .prop_filter("too many to try", |position| position.covered_cells().count() <= 13),
    ) {
        let analysis = Solver::new().analyze(&position).unwrap();
        prop_assert!(!analysis.is_exact() && analysis.lacks_only_total());
        for (cell, chance) in chances_by_trial(&position) {
            prop_assert!((analysis.chance(cell).unwrap() - chance).abs() < 1e-12, "{}", position);
            prop_assert_eq!((analysis.is_safe(cell), analysis.is_mine(cell)), (chance == 0.0, chance == 1.0));
        }
    }

    #[test]
    fn what_is_proved_of_a_part_is_true_of_the_whole_and_has_steps(crop in crops(9)) {
        let position = crop.position.clone();
        prop_assert_eq!(&position.with_cuts(position.cuts()).unwrap(), &position);
        let analysis = Solver::new().analyze(&position).unwrap();
        let (steps, outcome) = Prover::new(&position, &Cancel::default()).explain_all();
        prop_assert!(outcome.is_ok() && !steps.iter().any(Step::uses_mine_count));
        let mut decided = Cells::default();
        for step in &steps {
            prop_assert!(step.safe.iter().all(|&cell| !crop.is_mine(cell)));
            prop_assert!(step.mines.iter().all(|&cell| crop.is_mine(cell)));
            prop_assert!(step.premises().iter().all(|&cell| decided.has(cell)));
            decided = decided.with(&step.cells().collect());
        }
        let in_view: Cells = decided.iter().copied().filter(|&it| position.is_in_view(it)).collect();
        prop_assert_eq!(in_view, analysis.safe().chain(analysis.mines()).collect());
        prop_assert!(analysis.mines().all(|cell| crop.is_mine(cell)));
        prop_assert!(analysis.safe().all(|cell| !crop.is_mine(cell)));
    }

    #[test]
    fn answers_about_a_part_stay_in_view_and_offer_no_chance_of_winning(crop in crops(6)) {
        let position = crop.position.clone();
        let cancel = Cancel::default();
        let analysis = Solver::new().analyze(&position).unwrap();
        let hint = Answer::hint(&position, Cell::default(), &cancel);
        let shown = &hint.pages.last().unwrap().explanation.safe;
        prop_assert_eq!(shown.iter().any(|&cell| analysis.is_safe(cell)), analysis.safe().next().is_some());
        prop_assert!(Interior::of(&position, &analysis).labelled.is_none_or(|it| position.is_in_view(it)));
        if let Some((cell, _)) = analysis.safest().filter(|&(_, risk)| risk > 0.0) {
            let both = witnesses(&position, cell, &cancel).unwrap();
            prop_assert!(both.with_mine.has(cell) && fits(&position, |it| both.with_mine.has(it)));
            prop_assert!(!both.without.has(cell) && fits(&position, |it| both.without.has(it)));
            prop_assert_eq!(Answer::why(&position, cell, &cancel).kind, AnswerKind::Guess(Some(cell)));
            let table = WinChances::new(&position, &analysis, Effort::Quick, 0, &cancel).finish();
            prop_assert!(table.win_chance.is_none() && !table.has_exact_risks);
            prop_assert!(table.rows.iter().all(|row| position.is_in_view(row.cell)));
        }
    }

    #[test]
    fn the_cuts_that_are_suggested_make_a_part_possible(crop in crops(7)) {
        let walled = crop.position.with_cuts(Cuts::NONE).unwrap();
        let is_possible = |board: &Position| Solver::new().analyze(board).is_ok();
        let cuts = needed_cuts(&walled, &Cancel::default()).unwrap();
        prop_assert_eq!(cuts.is_empty(), is_possible(&walled));
        let is_mended = is_possible(&walled.with_cuts(cuts).unwrap());
        prop_assert!(is_mended);
    }
}

#[test]
fn a_number_in_a_corner_needs_either_edge_and_one_inside_cannot_be_helped() {
    let needed = |number, cell| {
        let mut tiles = Grid::filled(Size { width: 5, height: 5 }, Tile::Covered);
        tiles[cell] = Tile::Open(number);
        tiles[Cell::new(3, 3)] = Tile::Open(0);
        needed_cuts(&Position::from_view(&tiles, None, Cuts::NONE).unwrap(), &Cancel::default())
    };
    assert_eq!(needed(4, Cell::new(0, 0)), "top,left".parse().ok());
    assert_eq!(needed(6, Cell::new(2, 0)), "top".parse().ok());
    assert_eq!(needed(3, Cell::new(0, 0)), Some(Cuts::NONE));
    assert_eq!(needed(8, Cell::new(2, 2)), None);
}
