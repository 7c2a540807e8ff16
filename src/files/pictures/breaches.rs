//! Counts where a reading breaks the rules. The solver says only whether a position is possible,
//! and choosing between readings needs to know how nearly.

use crate::engine::board::{Cell, Cuts, Edge, Size, Tile};

const WALL: u8 = 9;
const UNKNOWN: u8 = 10;
const MINE: u8 = 11;
const SAFE: u8 = 12;

/// What is wrong with a reading.
#[derive(Clone, Debug, Default)]
pub struct Breaches {
    /// Numbers that cannot be met, going by one number at a time.
    pub broken: Vec<Cell>,
    /// Blanks that share a side with a covered cell, which a game would have opened.
    pub unflooded: Vec<Cell>,
    /// The covered cells that single numbers prove, each with whether it is a mine.
    pub proved: Vec<(Cell, bool)>,
}

impl Breaches {
    /// `tiles` are in reading order. Flags count as covered cells.
    pub fn of(size: Size, tiles: &[Tile], cuts: Cuts) -> Self {
        let (mut states, stride) = bordered(size, tiles, cuts);
        let cell = |at: usize| Cell::new((at % stride - 1) as u8, (at / stride - 1) as u8);
        let sides = |at: usize| [at - stride, at - 1, at + 1, at + stride];
        let around = |at: usize| {
            let [up, left, right, down] = sides(at);
            [up - 1, up, up + 1, left, right, down - 1, down, down + 1]
        };
        let mut breaches = Self::default();
        let mut waiting: Vec<usize> = (0..states.len()).filter(|&at| states[at] < WALL).collect();
        for &at in waiting.iter().filter(|&&at| states[at] == 0) {
            let is_in_view = |near: usize| {
                size.cell((near % stride) as i32 - 1, (near / stride) as i32 - 1).is_some()
            };
            if sides(at).into_iter().any(|near| states[near] == UNKNOWN && is_in_view(near)) {
                breaches.unflooded.push(cell(at));
            }
        }
        let mut has_learnt = true;
        while std::mem::take(&mut has_learnt) {
            waiting.retain(|&at| {
                let count =
                    |state| around(at).iter().filter(|&&it| states[it] == state).count() as u8;
                let number = states[at];
                let mines = count(MINE);
                let unknown = count(UNKNOWN);
                if number < mines || number > mines + unknown {
                    breaches.broken.push(cell(at));
                    return false;
                }
                if number > mines && number < mines + unknown {
                    return true;
                }
                for near in around(at) {
                    if states[near] == UNKNOWN {
                        states[near] = if number == mines { SAFE } else { MINE };
                        has_learnt = true;
                    }
                }
                false
            });
        }
        let place = |cell: Cell| (usize::from(cell.y) + 1) * stride + usize::from(cell.x) + 1;
        let states = size.cells().map(|cell| (cell, states[place(cell)]));
        breaches
            .proved
            .extend(states.filter(|it| it.1 >= MINE).map(|(cell, state)| (cell, state == MINE)));
        breaches
    }
}

/// The board in a border that is wall, or unknown beyond a cut, and the length of its rows.
fn bordered(size: Size, tiles: &[Tile], cuts: Cuts) -> (Vec<u8>, usize) {
    let width = usize::from(size.width);
    let beyond = |edge| if cuts.has(edge) { UNKNOWN } else { WALL };
    let margin = |edge| {
        let corner = |side| beyond(edge).min(beyond(side));
        let middle = std::iter::repeat_n(beyond(edge), width);
        [corner(Edge::Left)].into_iter().chain(middle).chain([corner(Edge::Right)])
    };
    let mut states: Vec<u8> = margin(Edge::Top).collect();
    for row in tiles.chunks(width) {
        states.push(beyond(Edge::Left));
        states.extend(row.iter().map(|tile| match tile {
            Tile::Open(number) => *number,
            Tile::Covered | Tile::Flagged => UNKNOWN,
        }));
        states.push(beyond(Edge::Right));
    }
    states.extend(margin(Edge::Bottom));
    (states, width + 2)
}
