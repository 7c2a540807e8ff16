use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::figure::Playout;
use super::playout::{NeverLost, Player, Sequels};
use super::*;
use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Cell, Position, Tile};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::guess::tests::wins_after;
use crate::engine::solver::guess::{Reach, Style};
use crate::engine::solver::tests::{enumerate, scattered, seeded, small_positions};
use crate::engine::solver::{
    Advice, Budget, Cancel, Effort, Fact, Field, Landmarks, Outcomes, Solver, Stop, sample_layout,
};

fn chances(position: &Position, effort: Effort, seed: u64) -> WinChances {
    let analysis = Solver::new().analyze(position).unwrap();
    WinChances::new(position, &analysis, effort, seed, &Cancel::default())
}

fn number(mines: &[Cell], cell: Cell) -> u8 {
    mines.iter().filter(|mine| mine.touches(cell)).count() as u8
}

fn early_beginner() -> Position {
    let mut position = Position::covered(BoardSpec::BEGINNER);
    position.set(Cell::new(0, 0), Tile::Open(1));
    position
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_cell_of_a_small_position_has_the_chance_that_plain_search_finds(
        position in small_positions(8),
        asks_late: bool,
    ) {
        let covered: Vec<Cell> = position.covered_cells().collect();
        let layouts = enumerate(&position);
        let layouts: Vec<_> = layouts.iter().collect();
        let chance = |cell| wins_after(cell, &covered, &layouts) as f64 / layouts.len() as f64;
        let mut chances = chances(&position, Effort::Normal, 0);
        while asks_late && chances.refine() {}
        for &cell in &covered {
            prop_assert!(chances.ask(cell));
        }
        let table = chances.finish();
        if covered.len() == position.spec().mines() {
            prop_assert_eq!((table.win_chance, table.rows.len()), (Some(Figure::exact(1.0)), 0));
            return Ok(());
        }
        let best = covered.iter().map(|&cell| chance(cell)).fold(0.0, f64::max);
        prop_assert_eq!(table.win_chance, Some(Figure::exact(best)), "{}", position);
        prop_assert_eq!(table.rows.len(), covered.len());
        for row in &table.rows {
            prop_assert_eq!(row.win_chance, Some(Figure::exact(chance(row.cell))), "{}", position);
            prop_assert_eq!(row.merit == Merit::Worse, chance(row.cell) < best);
        }
    }

    #[test]
    fn outcomes_are_those_of_plain_enumeration(position in small_positions(10)) {
        let layouts = enumerate(&position);
        let always = |layouts: &[Vec<Cell>], is_mine| -> BTreeSet<Cell> {
            let agree = |cell: &Cell| layouts.iter().all(|mines| mines.contains(cell) == is_mine);
            position.covered_cells().filter(agree).collect()
        };
        for cell in position.covered_cells() {
            let mut by_number: BTreeMap<u8, Vec<Vec<Cell>>> = BTreeMap::new();
            for mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
                by_number.entry(number(mines, cell)).or_default().push(mines.clone());
            }
            let outcomes = Outcomes::of(&position, cell, &Cancel::default()).unwrap();
            prop_assert_eq!(outcomes.numbers.len(), by_number.len());
            for (outcome, (&number, left)) in outcomes.numbers.iter().zip(&by_number) {
                prop_assert_eq!(outcome.number, number);
                prop_assert!((outcome.chance - left.len() as f64 / layouts.len() as f64).abs() < 1e-12);
                for (proved, is_mine) in [(&outcome.safe, false), (&outcome.mines, true)] {
                    let new = &always(left, is_mine) - &always(&layouts, is_mine);
                    prop_assert!(proved.iter().eq(new.iter().filter(|&&other| other != cell)));
                }
                prop_assert_eq!(outcome.next_risk == Some(0.0), always(left, false).len() > 1);
            }
        }
    }

    #[test]
    fn dead_cells_and_fifty_fifties_are_those_of_plain_enumeration(position in small_positions(9)) {
        let layouts = enumerate(&position);
        let analysis = Solver::new().analyze(&position).unwrap();
        let landmarks = Landmarks::of(&position, &analysis, &Cancel::default());
        let undecided = |&cell: &Cell| !analysis.is_safe(cell) && !analysis.is_mine(cell);
        for cell in position.covered_cells().filter(undecided) {
            let sparing = layouts.iter().filter(|mines| !mines.contains(&cell));
            let numbers: BTreeSet<u8> = sparing.map(|mines| number(mines, cell)).collect();
            prop_assert_eq!(landmarks.is_dead(cell), numbers.len() == 1, "{}\n{}", cell, position);

            // A 50/50 is the cells that follow this one, if swapping them is never noticed.
            let follows = |other: &Cell| {
                let same = layouts.iter().map(|m| m.contains(other) == m.contains(&cell));
                same.collect::<BTreeSet<_>>().len() == 1
            };
            let chain: Vec<Cell> = position.covered_cells().filter(follows).collect();
            let is_true = layouts.iter().all(|mines| {
                let swapped = |c: &Cell| mines.contains(c) != chain.contains(c);
                let twin: Vec<Cell> = position.covered_cells().filter(swapped).collect();
                let mut witnesses = position.covered_cells().filter(|c| !chain.contains(c));
                layouts.contains(&twin)
                    && witnesses.all(|c| analysis.is_mine(c) || number(mines, c) == number(&twin, c))
            });
            let expected = is_true.then_some(chain.as_slice());
            prop_assert_eq!(landmarks.fifty_fifty(cell), expected, "{}\n{}", cell, position);
        }
    }
}

/// The chance that a style wins after opening a cell, by following every number that can show.
fn style_wins(position: &Position, cell: Cell, style: &Style) -> f64 {
    let outcomes = Outcomes::of(position, cell, &Cancel::default()).unwrap();
    let after = |number| {
        let mut position = position.clone();
        position.set(cell, Tile::Open(number));
        match Solver::new().advise(&position, style).unwrap() {
            Advice::Safe(cells) => style_wins(&position, cells[0], style),
            Advice::Guess(guess) => style_wins(&position, guess.cell, style),
            Advice::Finished => 1.0,
        }
    };
    outcomes.numbers.iter().map(|outcome| outcome.chance * after(outcome.number)).sum()
}

#[test]
fn playouts_are_unbiased_though_they_keep_most_of_a_layout_and_share_sequels() {
    let style = Style { endgame: Reach { layouts: 0, work: 0 }, ..Style::for_playouts() };
    let position: Position = "7x3x6\n1HHHHH2\nHHHHHHH\nHHHHHHH".parse().unwrap();
    let analysis = Solver::new().analyze(&position).unwrap();
    let cells = [Cell::new(1, 0), Cell::new(5, 1), Cell::new(3, 2)];
    let mut player = Player::default();
    let mut playouts = [const { Vec::new() }; 3];
    for seed in 0..4000 {
        let game =
            NeverLost::dealt(Field::new(&position), seed, &mut player, &mut Budget::unlimited());
        let game = game.unwrap();
        let mut sequels = Sequels::default();
        for (&cell, playouts) in cells.iter().zip(&mut playouts) {
            let game = game.clone();
            let playout =
                game.play_out(cell, &mut player, &style, &mut sequels, &mut Budget::unlimited());
            playouts.push(playout.times(1.0 - analysis.chance(cell).unwrap()));
        }
    }
    for (cell, playouts) in cells.into_iter().zip(playouts) {
        let figure = Figure::mean(playouts.into_iter()).unwrap();
        let truth = style_wins(&position, cell, &style);
        assert!(figure.margin < 0.01, "{figure}");
        assert!((figure.value - truth).abs() < 1.5 * figure.margin, "{cell}: {figure}, {truth}");
    }
}

#[test]
fn a_margin_holds_at_few_playouts_and_rare_events() {
    use rand::RngExt;
    let mut rng = Seed(1).rng();
    for (count, truth) in [(16, 0.5), (16, 0.85), (16, 0.99), (50, 0.9), (50, 0.05), (400, 0.99)] {
        let mut holds = || {
            let playouts = (0..count).map(|_| Playout::finished(rng.random_bool(truth).into()));
            let figure = Figure::mean(playouts).unwrap();
            figure.margin > 0.0 && (figure.value - truth).abs() <= figure.margin
        };
        assert!((0..1000).filter(|_| holds()).count() >= 945, "{count} playouts of {truth}");
    }
}

#[test]
fn a_margin_holds_the_best_play_though_playouts_fall_short_of_it() {
    let position: Position =
        include_str!("../../../../tests/positions/margin.mine").parse().unwrap();
    let table = chances(&position, Effort::Normal, WinChances::seed_for(&position)).finish();
    let estimate = table.win_chance.unwrap();
    assert!(!estimate.is_exact() && (estimate.value - 0.655).abs() < estimate.margin, "{estimate}");
}

#[test]
fn unfinished_games_widen_the_margin_and_then_leave_no_figure() {
    let mean = |unfinished| {
        let playout =
            |n| if n < unfinished { Playout::unfinished(1.0) } else { Playout::finished(0.5) };
        Figure::mean((0..100).map(playout)).map(|figure| (figure.margin * 100.0).round())
    };
    assert_eq!([mean(0), mean(10), mean(30)], [Some(4.0), Some(9.0), None]);
}

#[test]
fn a_search_finds_the_better_side_of_a_fifty_fifty_and_of_an_open_endgame() {
    let table = |text: &str| {
        let mut chances = chances(&text.parse().unwrap(), Effort::Normal, 0);
        chances.ask(Cell::new(28, 5));
        chances.ask(Cell::new(29, 5));
        chances.finish()
    };
    let sides = table(include_str!("../../../../tests/positions/wrong-side.mine"));
    let chance = |x| sides.row(Cell::new(x, 5)).unwrap().win_chance.unwrap();
    assert_eq!([chance(28), chance(29)], [1.0 / 3.0, 0.5].map(Figure::exact));
    assert_eq!(sides.win_chance, Some(Figure::exact(0.5)));
    let open = table(include_str!("../../../../tests/positions/open-endgame.mine"));
    assert_eq!(open.win_chance, Some(Figure::exact(129.0 / 287.0)));
}

#[test]
fn the_table_leads_with_the_guess_of_a_hint_and_of_autoplay() {
    let spec = BoardSpec::new(10, 8, 18).unwrap();
    let series = Series::new(spec, FirstClick::Safe, Seed(3), Effort::Quick.style());
    let mut solver = Solver::new();
    let is_stuck = |it: &Position| Solver::new().analyze(it).unwrap().safe().next().is_none();
    let stuck: Vec<_> =
        (0..).flat_map(|it| series.positions(it)).filter(is_stuck).take(12).collect();
    for (effort, count) in [(Effort::Quick, 12), (Effort::Normal, 12), (Effort::Deep, 3)] {
        for position in &stuck[..count] {
            let analysis = solver.analyze(position).unwrap();
            let guess = solver.guess(position, &analysis, effort).unwrap();
            let mut chances = chances(position, effort, 5);
            chances.refine();
            assert_eq!(chances.table().rows[0].cell, guess.cell, "{position}");
            assert_eq!(solver.advise(position, &effort.style()), Ok(Advice::Guess(guess)));
        }
    }
}

#[test]
fn a_cell_asked_about_later_catches_up_and_no_work_is_lost() {
    let mut chances = chances(&early_beginner(), Effort::Normal, 1);
    while chances.refine() {}
    let before = chances.table();
    let late = Cell::new(1, 1);
    assert!(chances.ask(late) && !chances.ask(Cell::new(0, 0)) && !chances.ask(Cell::new(9, 0)));
    let waiting = chances.table();
    assert_eq!((waiting.win_chance, waiting.is_final), (before.win_chance, false));
    assert_eq!(waiting.row(late).unwrap().merit, Merit::Unrated);
    let after = chances.finish();
    assert!(after.is_final && after.playouts >= before.playouts);
    assert_eq!(after.row(late).unwrap().merit, Merit::Worse);
}

#[test]
fn the_figures_do_not_depend_on_the_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| chances(&early_beginner(), Effort::Quick, 7).finish())
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn there_is_no_figure_once_cancelled_or_on_a_board_too_tangled() {
    let position = early_beginner();
    let cancel = Cancel::default();
    let analysis = Solver::new().analyze(&position).unwrap();
    let mut cancelled = WinChances::new(&position, &analysis, Effort::Deep, 0, &cancel);
    cancel.cancel();
    assert!(!cancelled.refine());
    assert_eq!(cancelled.table().win_chance, None);

    let on_lattice = |cell: Cell| f64::from(cell.x % 2 == 1 && cell.y % 2 == 1);
    let (tangled, _) = scattered(BoardSpec::new(30, 30, 280).unwrap(), 1, on_lattice);
    let table = chances(&tangled, Effort::Quick, 0).finish();
    assert_eq!((table.win_chance, table.is_final), (None, true));
    assert_eq!(table.rows[0].merit, Merit::Best);
}

#[test]
fn a_sample_is_uniform_among_the_layouts_that_fit_what_is_given() {
    let position: Position = "5x2x3\n1HHHH\nHHHHH".parse().unwrap();
    let safe = Cell::new(1, 0);
    let mine = Cell::new(4, 1);
    let mut rng = Seed(1).rng();
    let mut sample =
        |given: &[_]| sample_layout(&position, given, &mut rng, &mut Budget::unlimited());
    let mut seen: BTreeMap<Vec<Cell>, usize> = BTreeMap::new();
    for _ in 0..5000 {
        let layout = sample(&[(safe, Fact::Safe), (mine, Fact::Mine)]).unwrap();
        *seen.entry(layout.mines().collect()).or_default() += 1;
    }
    let mut fitting = enumerate(&position);
    fitting.retain(|mines| mines.contains(&mine) && !mines.contains(&safe));
    fitting.sort();
    assert!(seen.keys().eq(&fitting));
    assert!(seen.values().all(|count| count.abs_diff(5000 / fitting.len()) < 75), "{seen:?}");
    for given in [
        [(safe, Fact::Mine), (Cell::new(0, 1), Fact::Mine)],
        [(safe, Fact::Safe), (safe, Fact::Mine)],
    ] {
        assert_eq!(sample(&given), Err(Stop::Impossible));
    }
}
