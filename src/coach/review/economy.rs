//! The clicks that a player could have spared, knowing only what was on show.

use super::knowledge::Knowledge;
use crate::engine::board::{Cell, Grid, Position, Tile};
use crate::engine::game::{ClickCount, Game, Mark, Move, Status};
use crate::engine::solver::Fact;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// As players' measures count them.
    Click,
    /// A right flag that no chord needed.
    UnusedFlag,
    /// A chord, and the flags that it lacked, would have done for more left clicks than that.
    MissedChord { opens: usize, flags: usize },
}

impl Waste {
    pub fn clicks(self) -> usize {
        match self {
            Self::Click | Self::UnusedFlag => 1,
            Self::MissedChord { opens, flags } => opens.saturating_sub(flags + 1),
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::Click => msg!("waste-click"),
            Self::UnusedFlag => msg!("waste-flag"),
            Self::MissedChord { opens, flags } => {
                msg!("waste-chord", opens, flags, saved = self.clicks())
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WastedClick {
    /// How many of the game's moves came before it.
    pub index: usize,
    /// For a missed chord, its number.
    pub cell: Cell,
    pub waste: Waste,
}

#[derive(Clone, Debug, Default)]
pub struct Economy {
    /// In the order of play.
    pub wasted_clicks: Vec<WastedClick>,
}

impl Economy {
    pub fn of(game: &Game) -> Self {
        let mut wasted_clicks = missed_chords(game);
        let wastes = ClickCount::wastes(game);
        let mut is_needed = needed_flags(game);
        // The advice must not be to drop a flag and also to chord with it.
        for cell in
            wasted_clicks.iter().flat_map(|wasted| game.spec().size().neighbours(wasted.cell))
        {
            is_needed[cell] = true;
        }
        for (index, (timed, is_wasted)) in game.moves().iter().zip(wastes).enumerate() {
            let waste = match timed.play {
                _ if is_wasted => Waste::Click,
                Move::Mark(cell, Mark::Flag) if !is_needed[cell] => Waste::UnusedFlag,
                _ => continue,
            };
            wasted_clicks.push(WastedClick { index, cell: timed.play.cell(), waste });
        }
        wasted_clicks.sort_by_key(|wasted| wasted.index);
        Self { wasted_clicks }
    }

    /// The clicks that were wasted, spent on unused flags, and lost to missed chords.
    pub fn clicks(&self) -> [usize; 3] {
        let mut clicks = [0; 3];
        for wasted in &self.wasted_clicks {
            let kind = match wasted.waste {
                Waste::Click => 0,
                Waste::UnusedFlag => 1,
                Waste::MissedChord { .. } => 2,
            };
            clicks[kind] += wasted.waste.clicks();
        }
        clicks
    }

    /// An example of each kind, with its name and meaning, in the order of [`Self::clicks`].
    pub fn kinds() -> [(Waste, [Message; 2]); 3] {
        let chord = Waste::MissedChord { opens: 2, flags: 0 };
        [
            (Waste::Click, [msg!("waste-clicks"), msg!("waste-clicks-tip")]),
            (Waste::UnusedFlag, [msg!("waste-flags"), msg!("waste-flags-tip")]),
            (chord, [msg!("waste-chords"), msg!("waste-chords-tip")]),
        ]
    }

    /// Those of the moves from the first index to the last.
    pub fn among(&self, first: usize, last: usize) -> &[WastedClick] {
        let until = &self.wasted_clicks
            [..self.wasted_clicks.partition_point(|wasted| wasted.index <= last)];
        &until[until.partition_point(|wasted| wasted.index < first)..]
    }
}

/// Where a flag served a chord or the win, or still could have if the game had gone on.
fn needed_flags(game: &Game) -> Grid<bool> {
    let size = game.spec().size();
    let position = game.position();
    let is_cleared = game.opened() == game.spec().safe_cells();
    let mut is_needed = Grid::filled(size, game.status() == Status::Won && !is_cleared);
    let chords = game.effective_moves().filter(|timed| matches!(timed.play, Move::Chord(_)));
    let used = chords.flat_map(|timed| size.neighbours(timed.play.cell()));
    let unopened = size.cells().filter(|&it| !is_cleared && position.tile(it) == Tile::Covered);
    for cell in used.chain(unopened.flat_map(|cell| size.within(cell, 2))) {
        is_needed[cell] = true;
    }
    is_needed
}

/// No left click is counted for two of them, so their savings add up.
fn missed_chords(game: &Game) -> Vec<WastedClick> {
    let mut spare = SpareClicks::of(game);
    let mut replay = game.rewound(0);
    let mut knowledge = Knowledge::of(replay.position());
    let mut wasted_clicks = Vec::new();
    for (index, timed) in game.moves().iter().enumerate() {
        let position = replay.position();
        let opened = replay.targets(timed.play);
        if matches!(timed.play, Move::Open(cell) if spare.is_clicked[cell]) && !opened.is_empty() {
            let numbers = position.size().neighbours(timed.play.cell());
            let chords = numbers.filter_map(|cell| {
                Some(WastedClick { index, cell, waste: spare.chord(cell, position, &knowledge)? })
            });
            if let Some(best) = chords.max_by_key(|wasted| wasted.waste.clicks()) {
                spare.spend(best.cell, position);
                wasted_clicks.push(best);
            }
        }
        replay.play(timed.play, timed.at);
        knowledge.see(replay.position(), opened);
    }
    wasted_clicks
}

/// The safe cells that the player opened by hand, and that no missed chord has claimed yet.
struct SpareClicks {
    is_clicked: Grid<bool>,
}

impl SpareClicks {
    fn of(game: &Game) -> Self {
        let mut is_clicked = Grid::filled(game.spec().size(), false);
        for timed in game.effective_moves() {
            if let Move::Open(cell) = timed.play {
                is_clicked[cell] = !game.is_covered(cell);
            }
        }
        Self { is_clicked }
    }

    /// `None` unless single numbers prove all of the number's mines, and the chord pays.
    fn chord(&self, number: Cell, position: &Position, knowledge: &Knowledge) -> Option<Waste> {
        let mut unproved = position.number(number)?;
        let mut opens = 0;
        let mut flags = 0;
        for cell in position.size().neighbours(number).filter(|&it| position.is_covered(it)) {
            match (knowledge.obvious_fact(cell), position.is_flagged(cell)) {
                (Fact::Mine, is_flagged) => {
                    unproved -= 1;
                    flags += usize::from(!is_flagged);
                }
                (_, true) => return None,
                (_, false) => opens += usize::from(self.is_clicked[cell]),
            }
        }
        let waste = Waste::MissedChord { opens, flags };
        (unproved == 0 && waste.clicks() > 0).then_some(waste)
    }

    fn spend(&mut self, number: Cell, position: &Position) {
        for cell in position.size().neighbours(number) {
            self.is_clicked[cell] = false;
        }
    }
}
