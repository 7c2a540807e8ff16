use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Position};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::Solver;
use crate::engine::solver::chance::{NeverLost, Player, Sequels};
use crate::engine::solver::tests::{enumerate, seeded, small_positions};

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
    let position = text.parse::<Position>().unwrap();
    let mut solver = Solver::new();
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
    let text = "12x2x4\n1H3HHHHHHHHH\n1H3HHHHHHHHH";
    let pair = vec![Cell::new(1, 0), Cell::new(1, 1)];
    let Guess { cell, why, .. } = guess(text, Effort::Quick);
    assert_eq!((cell, why), (pair[0], Why::WalledIn { cells: pair, clear_chance: 0.5 }));
    let guess = unsearched_guess(text);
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
    let board = Position::covered(BoardSpec::EXPERT).to_string();
    for effort in [Effort::Quick, Effort::Normal, Effort::Deep] {
        assert_eq!(guess(&board, effort).cell, Cell::new(0, 0));
    }
}

/// [`wins`] with a memory, for positions with a few more cells. It prunes nothing.
struct PlainSearch {
    covered: Vec<Cell>,
    layouts: Vec<Vec<Cell>>,
    known: HashMap<Vec<usize>, usize>,
}

impl PlainSearch {
    fn of(position: &Position) -> Self {
        let covered = position.covered_cells().collect();
        let layouts = enumerate(position);
        Self { covered, layouts, known: HashMap::new() }
    }

    /// `None` if the cell would neither tell nor risk anything.
    fn wins_after(&mut self, cell: Cell, set: &[usize]) -> Option<usize> {
        let mut by_number: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &index in set.iter().filter(|&&index| !self.layouts[index].contains(&cell)) {
            let number = self.layouts[index].iter().filter(|mine| mine.touches(cell)).count();
            by_number.entry(number).or_default().push(index);
        }
        let tells = by_number.values().all(|part| part.len() < set.len());
        tells.then(|| by_number.into_values().map(|part| self.wins(part)).sum())
    }

    fn wins(&mut self, set: Vec<usize>) -> usize {
        if set.len() == 1 || self.known.contains_key(&set) {
            return self.known.get(&set).copied().unwrap_or(1);
        }
        let cells = self.covered.clone().into_iter();
        let wins = cells.filter_map(|cell| self.wins_after(cell, &set)).max().unwrap();
        self.known.insert(set, wins);
        wins
    }

    /// The layouts that opening the cell first gives away.
    fn regret(&mut self, cell: Cell) -> usize {
        let all: Vec<usize> = (0..self.layouts.len()).collect();
        self.wins(all.clone()) - self.wins_after(cell, &all).unwrap()
    }
}

/// The positions of small, dense games in which nothing is safe and few cells are covered.
fn played_stalls(games: u64) -> Vec<Position> {
    let positions = |index: u64| {
        let spec = ["9x2x5", "7x3x6", "5x5x7"][index as usize % 3].parse().unwrap();
        Series::new(spec, FirstClick::Safe, Seed(17), Effort::Quick.style()).positions(index)
    };
    let is_small_stall = |position: &Position| {
        position.covered_cells().count() <= 13
            && Solver::new().analyze(position).unwrap().safe().next().is_none()
    };
    (0..games).flat_map(positions).filter(is_small_stall).collect()
}

#[test]
fn each_choice_that_is_called_as_good_as_any_is_so_by_plain_search() {
    let mut guesser = Guesser::default();
    let mut met = BTreeMap::<&str, usize>::new();
    for position in played_stalls(2_500) {
        let mut search = PlainSearch::of(&position);
        let style = Effort::Normal.style();
        let budget = &mut Budget::new(style.work, &Cancel::default());
        let guess = guesser.choose(&Field::new(&position), &style, budget).unwrap();
        let kind = match guess.why {
            Why::WalledIn { .. } => "pocket",
            Why::Endgame { .. } => "endgame",
            _ => panic!("{guess:?} was not searched in\n{position}"),
        };
        assert_eq!(search.regret(guess.cell), 0, "{guess:?}\n{position}");
        *met.entry(kind).or_default() += 1;

        let root = &guesser.plies[0];
        if let Some(unavoidable) = symmetry::unavoidable(root) {
            let [one, other] = unavoidable.sides.map(|side| search.regret(root.cell(side)));
            assert_eq!(one.min(other), 0, "{position}");
            let kind = match unavoidable.why(root, root.frame().spot(guess.cell)) {
                _ if one != other => "unequal sides",
                Why::FiftyFifty(_) => "50/50",
                _ => "free try",
            };
            *met.entry(kind).or_default() += 1;
        }
    }
    assert!(met.len() == 5 && met.values().all(|&count| count >= 3), "{met:?}");
}

#[test]
fn the_side_of_a_fifty_fifty_whose_number_helps_is_taken_at_every_effort() {
    let text = include_str!("../../../../tests/positions/wrong-side.mine");
    for effort in [Effort::Quick, Effort::Normal, Effort::Deep] {
        let Guess { cell, why, .. } = guess(text, effort);
        assert_eq!((cell, why), (Cell::new(29, 5), Why::Endgame { win_chance: 0.5 }));
    }
}

/// Look-ahead only estimates, so it is judged over many positions and not by one.
#[test]
fn without_a_search_the_better_side_of_a_fifty_fifty_is_mostly_found() {
    let mut guesser = Guesser::default();
    let mut unequal = 0;
    let mut found = 0;
    for position in played_stalls(20_000) {
        let budget = &mut Budget::unlimited();
        guesser.survey(&Field::new(&position), budget).unwrap();
        let root = &guesser.plies[0];
        let Some(unavoidable) = symmetry::unavoidable(root) else { continue };
        let mut search = PlainSearch::of(&position);
        let [one, other] = unavoidable.sides.map(|side| search.regret(root.cell(side)));
        if one != other {
            unequal += 1;
            found += usize::from(search.regret(unsearched_guess(&position.to_string()).cell) == 0);
        }
    }
    assert!(unequal >= 10 && 3 * found >= 2 * unequal, "{found} of {unequal}");
}

fn unsearched_guess(text: &str) -> Guess {
    let style = Style { endgame: Reach { layouts: 0, work: 0 }, ..Effort::Normal.style() };
    let budget = &mut Budget::new(style.work, &Cancel::default());
    Guesser::default().choose(&Field::new(&text.parse().unwrap()), &style, budget).unwrap()
}

#[test]
fn looking_deeper_than_there_is_room_for_keeps_the_last_whole_round() {
    let style = Style { depth: 12, close_call: 0.0, work: 30_000_000, ..Effort::Normal.style() };
    let field = Field::new(&Position::covered(BoardSpec::INTERMEDIATE));
    let budget = &mut Budget::new(style.work, &Cancel::default());
    let guess = Guesser::default().choose(&field, &style, budget).unwrap();
    assert!(matches!(guess.why, Why::Lookahead { .. }));
}

#[test]
fn an_open_endgame_of_a_few_hundred_layouts_is_searched_at_normal_effort() {
    let guess =
        guess(include_str!("../../../../tests/positions/open-endgame.mine"), Effort::Normal);
    assert_eq!(guess.why, Why::Endgame { win_chance: 129.0 / 287.0 });
}

/// From a corner of Expert, by never-lost games.
fn win_rate(style: &Style) -> f64 {
    const GAMES: u64 = 2_000;
    let series = Series::new(BoardSpec::EXPERT, FirstClick::Safe, Seed(41), style.clone());
    let play = |player: &mut Player, index| {
        let budget = &mut Budget::unlimited();
        let field = Field::new(series.start(index).position());
        let seed = Seed(41).nth(index).nth(1);
        let mut game = NeverLost::dealt(field, seed.0, player, budget).unwrap();
        if !game.advance(player, budget).unwrap() {
            return 1.0;
        }
        let Guess { cell, risk, .. } = game.guess(player, style, budget).unwrap();
        (1.0 - risk) * game.play_out(cell, player, style, &mut Sequels::default(), budget).value
    };
    (0..GAMES).into_par_iter().map_init(Player::default, play).sum::<f64>() / GAMES as f64
}

/// It wins 41.2% of these boards. One as strong would differ by up to 0.3 points of luck.
#[test]
fn the_solver_has_not_become_clearly_weaker() {
    const FLOOR: f64 = 0.406;
    let rate = win_rate(&Effort::Normal.style());
    assert!(rate > FLOOR, "{rate}");
    let weaker = win_rate(&Effort::Quick.style());
    assert!(weaker < FLOOR, "the floor lets the quick effort through: {weaker}");
}
