//! Holds the solver against plain enumeration. Other modules' tests share the generators.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;

use super::*;
use crate::engine::board::{BoardSpec, Layout, Tile};
use crate::engine::deal::{FirstClick, Seed, deal};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A dealt board with each safe cell open by the chance that `openness` gives it.
pub fn scattered(spec: BoardSpec, seed: u64, openness: impl Fn(Cell) -> f64) -> (Position, Layout) {
    let layout = deal(spec, FirstClick::Safe, Cell::default(), Seed(seed));
    let mut position = Position::covered(spec);
    let mut rng = Seed(seed).nth(1).rng();
    for cell in spec.size().cells() {
        if !layout.is_mine(cell) && rng.random_bool(openness(cell)) {
            position.set(cell, Tile::Open(layout.number(cell)));
        }
    }
    (position, layout)
}

/// Possible positions with few enough covered cells to enumerate.
pub fn small_positions(most_covered: usize) -> impl Strategy<Value = Position> {
    (1..7usize, 1..6usize, 0.05..0.45, 0.2..0.8, any::<u64>())
        .prop_map(|(width, height, density, openness, seed)| {
            let mines = (density * (width * height) as f64) as usize;
            scattered(BoardSpec::new(width, height, mines).unwrap(), seed, |_| openness).0
        })
        .prop_filter("too many to enumerate", move |p| p.covered_cells().count() <= most_covered)
}

/// Every layout that fits, as its mines, found by trying every set of covered cells.
pub fn enumerate(position: &Position) -> Vec<Vec<Cell>> {
    let covered: Vec<Cell> = position.covered_cells().collect();
    let around = |cell: Cell| {
        (0..covered.len()).fold(0u32, |m, i| m | u32::from(covered[i].touches(cell)) << i)
    };
    let rules: Vec<(u32, u8)> =
        position.size().cells().filter_map(|c| Some((around(c), position.number(c)?))).collect();
    (0..1u32 << covered.len())
        .filter(|set| set.count_ones() as usize == position.spec().mines())
        .filter(|set| {
            rules.iter().all(|&(cells, number)| (set & cells).count_ones() == u32::from(number))
        })
        .map(|set| (0..covered.len()).filter(|i| set >> i & 1 == 1).map(|i| covered[i]).collect())
        .collect()
}

fn assert_matches_enumeration(position: &Position) {
    let layouts = enumerate(position);
    let Ok(analysis) = Solver::new().analyze(position) else {
        return assert!(layouts.is_empty(), "refused a possible position:\n{position}");
    };
    assert!(analysis.is_exact() && !layouts.is_empty(), "{position}");
    for cell in position.covered_cells() {
        let mined = layouts.iter().filter(|mines| mines.contains(&cell)).count();
        let chance = analysis.chance(cell).unwrap();
        assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12, "{cell}\n{position}");
        assert_eq!((chance == 0.0, chance == 1.0), (mined == 0, mined == layouts.len()));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn odds_and_proofs_match_enumeration(position in small_positions(14)) {
        assert_matches_enumeration(&position);
    }

    #[test]
    fn a_changed_number_is_refused_exactly_when_nothing_fits(
        mut position in small_positions(14), place: prop::sample::Index, number in 0..5u8,
    ) {
        let cells: Vec<Cell> = position.size().cells().collect();
        position.set(*place.get(&cells), Tile::Open(number));
        assert_matches_enumeration(&position);
    }

    #[test]
    fn flags_change_nothing(position in small_positions(20), flags: u32) {
        let mut flagged = position.clone();
        let chosen = position.covered_cells().enumerate().filter(|(i, _)| flags >> i & 1 == 1);
        chosen.for_each(|(_, cell)| flagged.set(cell, Tile::Flagged));
        let mut solver = Solver::new();
        prop_assert_eq!(solver.analyze(&flagged), solver.analyze(&position));
    }

    #[test]
    fn advice_guesses_only_when_nothing_is_safe(position in small_positions(20)) {
        let mut solver = Solver::new();
        let analysis = solver.analyze(&position).unwrap();
        match solver.advise(&position, &Effort::Normal.style()).unwrap() {
            Advice::Safe(cells) => prop_assert!(cells.iter().all(|&cell| analysis.is_safe(cell))),
            Advice::Guess(guess) => {
                prop_assert_eq!(analysis.safe().count(), 0);
                prop_assert_eq!(solver.best_move(&position, &analysis, Effort::Normal), Some(guess.cell));
                prop_assert!((guess.risk - analysis.chance(guess.cell).unwrap()).abs() < 1e-12);
            }
            Advice::Finished => prop_assert!(position.covered_cells().all(|c| analysis.is_mine(c))),
        }
    }
}

#[test]
fn sampling_is_uniform_over_the_layouts() {
    let position: Position = "5x2x3\nHHHHH\nH1H2H".parse().unwrap();
    let layouts = enumerate(&position);
    let mut draws = vec![0; layouts.len()];
    let mut field = Field::new(&position);
    let mut counter = Counter::default();
    let mut rng = Seed(3).rng();
    for _ in 0..400 * layouts.len() {
        let mut budget = Budget::unlimited();
        let spots = counter.sample(&mut field, &mut rng, &mut budget).unwrap();
        let mut mines: Vec<Cell> = spots.iter().map(|&spot| field.frame().cell(spot)).collect();
        mines.sort();
        draws[layouts.iter().position(|layout| *layout == mines).unwrap()] += 1;
    }
    assert!(draws.len() > 5 && draws.iter().all(|n| (330..470).contains(n)), "{draws:?}");
}

fn assert_sound(analysis: &Analysis, layout: &Layout) {
    assert!(analysis.safe().count() > 0 && analysis.safe().all(|cell| !layout.is_mine(cell)));
    assert!(analysis.mines().all(|cell| layout.is_mine(cell)));
}

#[test]
fn the_largest_board_neither_overflows_nor_loses_a_mine() {
    let (position, layout) = scattered(BoardSpec::new(255, 255, 13_000).unwrap(), 1, |_| 0.02);
    let analysis = Solver::new().analyze(&position).unwrap();
    let expected_mines: f64 =
        position.covered_cells().filter_map(|cell| analysis.chance(cell)).sum();
    assert!(analysis.is_exact() && (expected_mines - 13_000.0).abs() < 1e-6);
    assert_sound(&analysis, &layout);
}

#[test]
fn a_position_too_hard_to_count_gives_only_what_is_proved() {
    let on_lattice = |cell: Cell| f64::from(cell.x % 2 == 1 && cell.y % 2 == 1);
    let (position, layout) = scattered(BoardSpec::new(60, 60, 1100).unwrap(), 1, on_lattice);
    let analysis = Solver::new().analyze(&position).unwrap();
    assert!(!analysis.is_exact());
    assert_sound(&analysis, &layout);
}
