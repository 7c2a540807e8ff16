use std::collections::HashSet;

use super::*;
use crate::engine::board::Tile;
use crate::engine::deal::{FirstClick, Seed, deal};
use crate::engine::game::{Effect, Game, Mark, Millis, Status, bbbv};

fn dealt(board: &str, count: u64) -> impl Iterator<Item = Layout> {
    let spec = board.parse().unwrap();
    (0..count).map(move |seed| deal(spec, FirstClick::Safe, Cell::default(), Seed(seed)))
}

/// Also plays the route, in which every click must count.
fn checked(layout: &Layout, par: Par) -> Par {
    let mut game = Game::on(layout.clone());
    for &play in &par.route {
        assert_ne!(game.play(play, Millis(0)), Effect::Nothing, "{layout:?}");
    }
    assert_eq!(game.status(), Status::Won, "{layout:?}");
    assert!(par.clicks() <= zini(layout), "{layout:?}");
    par
}

fn par(layout: &Layout) -> Par {
    checked(layout, Par::of(layout, &Cancel::default()))
}

/// Tries every order of every click in the real game, with wrong flags too.
fn fewest_by_playing(layout: &Layout) -> usize {
    let cells = || layout.size().cells();
    let mut games = vec![Game::on(layout.clone())];
    let mut seen = HashSet::new();
    let mut clicks = 0;
    while games.iter().all(|game| game.status() != Status::Won) {
        clicks += 1;
        for game in std::mem::take(&mut games) {
            let plays =
                cells().flat_map(|c| [Move::Open(c), Move::Chord(c), Move::Mark(c, Mark::Flag)]);
            for play in plays.filter(|&play| game.would_change(play)) {
                let mut next = game.clone();
                let is_alive = next.play(play, Millis(0)) != Effect::Exploded;
                let look =
                    |cell| (next.is_covered(cell), next.position().tile(cell) == Tile::Flagged);
                if is_alive && seen.insert(cells().map(look).collect::<Vec<_>>()) {
                    games.push(next);
                }
            }
        }
    }
    clicks
}

/// Tries every set of chords.
fn fewest_by_choosing(layout: &Layout) -> usize {
    let size = layout.size();
    let islands = Regions::islands(layout);
    let numbers: Vec<Cell> =
        size.cells().filter(|&cell| !layout.is_mine(cell) && !layout.is_zero(cell)).collect();
    let clicks = |choice: usize| {
        let mut chords = Grid::filled(size, false);
        for (place, &number) in numbers.iter().enumerate() {
            chords[number] = choice >> place & 1 == 1;
        }
        let needs_click = |&cell: &Cell| match size.within(cell, 1).any(|near| chords[near]) {
            true => chords[cell] || layout.is_mine(cell),
            false => islands.contains(cell),
        };
        size.cells().filter(needs_click).count() + Regions::chains(layout, &chords).count()
    };
    (0..1 << numbers.len()).map(clicks).min().unwrap()
}

#[test]
fn measures_of_a_drawn_board() {
    let layout = Layout::drawn("..*.* ..... ..*..");
    assert_eq!((openings(&layout), islands(&layout), bbbv(&layout)), (2, 1, 4));
    // A click, a flag and three chords, against eight plain clicks.
    let ring = Layout::drawn("... .*. ...");
    assert_eq!((openings(&ring), islands(&ring), zini(&ring), par(&ring).clicks()), (0, 1, 5, 5));
}

#[test]
fn no_way_of_playing_a_tiny_board_beats_par() {
    for layout in ["3x3x1", "3x3x2", "5x2x2", "7x1x2", "1x1x0"].iter().flat_map(|b| dealt(b, 5)) {
        assert_eq!(par(&layout).clicks(), fewest_by_playing(&layout), "{layout:?}");
    }
}

#[test]
fn no_set_of_chords_beats_par() {
    for layout in ["4x4x3", "5x3x2", "3x6x3", "8x2x3"].iter().flat_map(|board| dealt(board, 8)) {
        assert_eq!(par(&layout).clicks(), fewest_by_choosing(&layout), "{layout:?}");
    }
}

/// A mirror changes the order of the sweep, and so which sites and sketches are dropped.
#[test]
fn the_minimum_is_the_same_from_every_side() {
    for layout in dealt("12x12x28", 40).chain(dealt("12x12x16", 20)) {
        let seen = |turn: fn(Cell) -> Cell| {
            let par = par(&Layout::new(layout.spec(), layout.mines().map(turn)).unwrap());
            assert!(par.is_minimum);
            par.clicks()
        };
        let upright = seen(|cell| cell);
        assert_eq!(seen(|cell| Cell::new(cell.y, cell.x)), upright, "{layout:?}");
        assert_eq!(seen(|cell| Cell::new(11 - cell.x, 11 - cell.y)), upright, "{layout:?}");
    }
}

#[test]
fn strips_come_close_to_the_minimum_without_claiming_it() {
    let cancel = Cancel::default();
    let mut by_strips = 0;
    let mut least = 0;
    let mut greedy = 0;
    for layout in dealt("expert", 4) {
        let found = checked(&layout, Par::within(&layout, &mut Budget::new(0, &cancel), &cancel));
        let proved = par(&layout);
        assert!(!found.is_minimum && proved.is_minimum && proved.clicks() <= found.clicks());
        by_strips += found.clicks();
        least += proved.clicks();
        greedy += zini(&layout);
    }
    assert!(2 * (by_strips - least) < greedy - least, "{least} {by_strips} {greedy}");
}

#[test]
fn a_cancelled_search_still_clears_the_largest_board() {
    let cancel = Cancel::default();
    cancel.cancel();
    for layout in dealt("255x255x13000", 1) {
        assert!(!checked(&layout, Par::of(&layout, &cancel)).is_minimum);
    }
}
