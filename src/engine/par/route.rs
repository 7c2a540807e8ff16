//! Puts a choice of chords in an order that a hand could follow: always the nearest click next.

use super::regions::Regions;
use crate::engine::board::{Cell, Grid, Layout, Size};
use crate::engine::game::{Game, Mark, Millis, Move};

pub fn route(layout: &Layout, islands: &Regions, chords: &Grid<bool>) -> Vec<Move> {
    let size = layout.size();
    let chains = Regions::chains(layout, chords);
    let mut game = Game::on(layout.clone());
    // By each chain's first cell.
    let mut is_started = Grid::filled(size, false);
    let mut hand = Cell::default();
    loop {
        let has_work = |cell: Cell| match (game.is_covered(cell), chains.group_of(cell)) {
            (true, Some(chain)) => !is_started[chain],
            (true, None) => islands.contains(cell) && !size.neighbours(cell).any(|n| chords[n]),
            (false, _) => {
                let is_left = |near| game.is_covered(near) && !layout.is_mine(near);
                chords[cell] && size.neighbours(cell).any(is_left)
            }
        };
        let Some(cell) = nearest(size, hand, has_work) else {
            return game.moves().iter().map(|timed| timed.play).collect();
        };
        if game.is_covered(cell) {
            game.play(Move::Open(cell), Millis(0));
            if let Some(chain) = chains.group_of(cell) {
                is_started[chain] = true;
            }
        } else {
            for mine in size.neighbours(cell).filter(|&near| layout.is_mine(near)) {
                if game.mark(mine) != Mark::Flag {
                    game.play(Move::Mark(mine, Mark::Flag), Millis(0));
                }
            }
            game.play(Move::Chord(cell), Millis(0));
        }
        hand = cell;
    }
}

/// Of cells as near as each other, the one furthest back along the board, so that few are left
/// behind to come back for.
fn nearest(size: Size, centre: Cell, test: impl Fn(Cell) -> bool) -> Option<Cell> {
    let (x, y) = (i32::from(centre.x), i32::from(centre.y));
    (0..i32::from(size.width.max(size.height))).find_map(|radius| {
        let sides = |along| [(-radius, along), (radius, along), (along, -radius), (along, radius)];
        let ring = (-radius..=radius).flat_map(sides);
        let cells = ring.filter_map(|(dx, dy)| size.cell(x + dx, y + dy));
        cells.filter(|&cell| test(cell)).min_by_key(|&cell| super::sweep_order(size, cell))
    })
}
