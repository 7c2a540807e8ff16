//! What is known about each cell, and what single numbers prove.
//!
//! A field is built from a position's numbers alone: flags never reach it.

use std::ops::{Range, RangeInclusive};

use super::budget::Stop;
use super::plane::{Frame, LANES, Plane, Ring, Spot};
use crate::engine::board::Position;

/// What is known about a cell. The values are chosen so that one sum over the neighbours
/// counts the unknown cells in its low four bits and the mines in its high four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Fact {
    /// Open, proved safe, or off the board.
    Safe = 0,
    Unknown = 0x01,
    Mine = 0x10,
}

const UNKNOWN: u8 = Fact::Unknown as u8;
const MINE: u8 = Fact::Mine as u8;
const COVERED: u8 = Position::COVERED;
const MARGIN: u8 = COVERED + 1;

// What a number has to say about its unknown neighbours.
const ALL_SAFE: u8 = 1;
const ALL_MINES: u8 = 2;
const BROKEN: u8 = 4;

/// The unknown cells around a number hold exactly `need` mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub centre: Spot,
    pub cells: Ring,
    pub need: u8,
}

impl Rule {
    /// The rule for those neighbours of `centre` that are among `spots`.
    pub fn among(frame: &Frame, centre: Spot, spots: impl Iterator<Item = Spot>, need: u8) -> Self {
        let around = frame.around(centre);
        let directions = spots.filter_map(|spot| around.iter().position(|&near| near == spot));
        Self { centre, cells: Ring(directions.fold(0, |ring, way| ring | 1 << way)), need }
    }
}

/// How many cells are unknown, and how many mines they hold between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remaining {
    pub cells: usize,
    /// Negative if more mines are known than the board has.
    pub mines: isize,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    frame: Frame,
    total_mines: Option<usize>,
    /// A number, [`COVERED`] or [`MARGIN`].
    shown: Plane<u8>,
    /// A [`Fact`] each.
    facts: Plane<u8>,
    /// The spots that have changed since the last [`Self::settle`].
    changed: Option<Range<usize>>,
    gathered: Plane<u8>,
    /// All zero between passes.
    verdicts: Plane<u8>,
}

impl Field {
    pub fn new(position: &Position) -> Self {
        let mut field = Self::default();
        field.load(position);
        field
    }

    pub fn load(&mut self, position: &Position) {
        self.reframe(Frame::new(position.size()));
        self.total_mines = position.total();
        for (y, row) in position.numbers().rows().enumerate() {
            self.shown[self.frame.row(y)].copy_from_slice(row);
        }
        let body = self.frame.body();
        for (fact, &shown) in self.facts[body.clone()].iter_mut().zip(&self.shown[body.clone()]) {
            *fact = u8::from(shown == COVERED) * UNKNOWN;
        }
        self.changed = Some(body);
    }

    /// Like `clone_from`, without allocating or copying the scratch planes.
    pub fn copy_from(&mut self, other: &Self) {
        self.reframe(other.frame);
        self.total_mines = other.total_mines;
        self.shown.copy_from(&other.shown);
        self.facts.copy_from(&other.facts);
        self.changed.clone_from(&other.changed);
    }

    fn reframe(&mut self, frame: Frame) {
        if self.frame != frame {
            self.frame = frame;
            self.shown.reset(&frame, MARGIN);
            for plane in [&mut self.facts, &mut self.gathered, &mut self.verdicts] {
                plane.reset(&frame, 0);
            }
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn fact(&self, spot: Spot) -> Fact {
        match self.facts[spot] {
            UNKNOWN => Fact::Unknown,
            MINE => Fact::Mine,
            _ => Fact::Safe,
        }
    }

    /// Every [`Self::fact`] at once, as bytes.
    pub fn facts(&self) -> &Plane<u8> {
        &self.facts
    }

    pub fn is_unknown(&self, spot: Spot) -> bool {
        self.facts[spot] == UNKNOWN
    }

    pub fn is_covered(&self, spot: Spot) -> bool {
        self.shown[spot] == COVERED
    }

    /// Whether the spot could ever show a number: it is on the board and not a proved mine.
    pub fn can_speak(&self, spot: Spot) -> bool {
        self.shown[spot] != MARGIN && self.facts[spot] != MINE
    }

    pub fn number(&self, spot: Spot) -> Option<u8> {
        Some(self.shown[spot]).filter(|&shown| shown < COVERED)
    }

    pub fn mines_around(&self, spot: Spot) -> u8 {
        self.frame.around(spot).iter().map(|&near| self.facts[near]).sum::<u8>() / MINE
    }

    pub fn unknown_around(&self, spot: Spot) -> Ring {
        Ring::of(self.frame.around(spot).map(|near| self.facts[near]), UNKNOWN)
    }

    /// The numbers that the spot could show, going by its neighbours alone.
    pub fn possible_numbers(&self, spot: Spot) -> RangeInclusive<u8> {
        let fewest = self.mines_around(spot);
        fewest..=fewest + self.unknown_around(spot).len()
    }

    /// [`Self::unknown_around`] for every spot at once.
    pub fn gather_rings(&self, rings: &mut Plane<u8>) {
        rings.reset(&self.frame, 0);
        self.frame
            .gather(self.frame.body(), &self.facts, rings, |facts| Ring::of(facts, UNKNOWN).0);
    }

    /// Sets each spot of the body by whether it [is unknown](Self::is_unknown), and whether it
    /// [can speak](Self::can_speak).
    #[inline]
    pub fn map_body(&self, plane: &mut Plane<u8>, value: impl Fn(bool, bool) -> u8) {
        let body = self.frame.body();
        let cells = self.facts[body.clone()].iter().zip(&self.shown[body.clone()]);
        for (own, (&fact, &shown)) in plane[body].iter_mut().zip(cells) {
            *own = value(fact == UNKNOWN, (shown != MARGIN) & (fact != MINE));
        }
    }

    /// Fills `row` with one value for each kind of cell in row `y`.
    #[inline]
    pub fn map_row<T: Copy>(&self, y: usize, row: &mut [T], [safe, unknown, mine, open]: [T; 4]) {
        let values = [safe, unknown, mine, open];
        let cells = self.facts[self.frame.row(y)].iter().zip(&self.shown[self.frame.row(y)]);
        for (value, (&fact, &shown)) in row.iter_mut().zip(cells) {
            // Without a branch: safe is 0, unknown 1, a mine's 0x10 folds down to 2, and open is 3.
            *value = values[usize::from((fact | fact >> 3 | (u8::from(shown < COVERED) * 3)) % 4)];
        }
    }

    pub fn learn(&mut self, spot: Spot, fact: Fact) {
        self.facts[spot] = fact as u8;
        let at = spot.index();
        self.changed = Some(match self.changed.take() {
            Some(changed) => changed.start.min(at)..changed.end.max(at + 1),
            None => at..at + 1,
        });
    }

    pub fn open(&mut self, spot: Spot, number: u8) {
        self.shown[spot] = number;
        self.learn(spot, Fact::Safe);
    }

    /// Forgets every number but these, as if their cells were not there.
    pub fn mute_all_but(&mut self, kept: impl Iterator<Item = Spot>) {
        let kept: Vec<(Spot, u8)> = kept.map(|spot| (spot, self.shown[spot])).collect();
        let numbers = self.shown[self.frame.body()].iter_mut().filter(|shown| **shown < COVERED);
        for shown in numbers {
            *shown = MARGIN;
        }
        for (spot, number) in kept {
            self.shown[spot] = number;
        }
    }

    pub fn has_total(&self) -> bool {
        self.total_mines.is_some()
    }

    /// Its mines mean something only if the field [has a total](Self::has_total).
    pub fn remaining(&self) -> Remaining {
        let mut cells = 0;
        let mut mines = 0;
        // Fifteen facts at a time cannot overflow either half of a byte.
        for blocks in self.facts[self.frame.body()].as_chunks::<LANES>().0.chunks(15) {
            let mut sums = [0u8; LANES];
            for block in blocks {
                for (sum, fact) in sums.iter_mut().zip(block) {
                    *sum += fact;
                }
            }
            cells += usize::from(sums.iter().map(|sum| u16::from(sum % MINE)).sum::<u16>());
            mines += usize::from(sums.iter().map(|sum| u16::from(sum / MINE)).sum::<u16>());
        }
        Remaining { cells, mines: self.total_mines.unwrap_or(0) as isize - mines as isize }
    }

    /// Visits the covered cells with this fact, in reading order.
    pub fn each_covered(&self, fact: Fact, visit: impl FnMut(Spot)) {
        let test = |shown, known| (shown == COVERED) & (known == fact as u8);
        self.frame.scan([&self.shown, &self.facts], test, visit);
    }

    pub fn covered(&self, fact: Fact) -> Vec<Spot> {
        let mut spots = Vec::new();
        self.each_covered(fact, |spot| spots.push(spot));
        spots
    }

    /// The rule of the number at `centre`, if it touches an unknown cell.
    pub fn rule(&self, centre: Spot) -> Option<Rule> {
        let need = self.number(centre)?.saturating_sub(self.mines_around(centre));
        let cells = self.unknown_around(centre);
        (!cells.is_empty()).then_some(Rule { centre, cells, need })
    }

    /// Replaces `rules` with every [`Self::rule`], in reading order.
    pub fn list_rules(&mut self, rules: &mut Vec<Rule>) {
        rules.clear();
        self.frame.gather(self.frame.body(), &self.facts, &mut self.gathered, sum);
        let live = |shown, around| (shown < COVERED) & (around % MINE != 0);
        self.frame.scan([&self.shown, &self.gathered], live, |centre| {
            let need = self.shown[centre].saturating_sub(self.gathered[centre] / MINE);
            rules.push(Rule { centre, cells: self.unknown_around(centre), need });
        });
    }

    /// Learns all that follows from reading one number at a time.
    pub fn settle(&mut self) -> Result<(), Stop> {
        while let Some(changed) = self.changed.take() {
            let range = self.frame.widen(changed);
            let verdicts = self.judge_numbers(range.clone());
            if verdicts & BROKEN != 0 {
                self.verdicts[range].fill(0);
                return Err(Stop::Impossible);
            }
            if verdicts != 0 {
                self.apply_verdicts(range);
            }
        }
        Ok(())
    }

    /// Fills in the verdict of each number in `range`, and returns their union.
    fn judge_numbers(&mut self, range: Range<usize>) -> u8 {
        self.frame.revise(
            range,
            [&self.facts, &self.shown],
            &mut self.verdicts,
            |around, shown, _| {
                let around = sum(around);
                let room = around % MINE;
                let need = shown.wrapping_sub(around / MINE);
                let is_number = shown < COVERED;
                let is_live = room != 0;
                (u8::from(is_number & is_live & (need == 0)) * ALL_SAFE)
                    | (u8::from(is_number & is_live & (need == room)) * ALL_MINES)
                    | (u8::from(is_number & (need > room)) * BROKEN)
            },
        )
    }

    fn apply_verdicts(&mut self, judged: Range<usize>) {
        let blocks = self.verdicts[judged.clone()].as_chunks::<LANES>().0;
        let speaks = |block: &[u8; LANES]| *block != [0; LANES];
        let first = blocks.iter().position(speaks).unwrap_or(0);
        let last = blocks.iter().rposition(speaks).unwrap_or(0);
        let speakers = judged.start + first * LANES..judged.start + (last + 1) * LANES;
        let range = self.frame.widen(speakers.clone());
        // A cell told both things becomes a mine, which breaks the other number in the next pass.
        self.frame.revise(
            range.clone(),
            [&self.verdicts; 2],
            &mut self.facts,
            |around, _, fact| {
                let told = around.into_iter().fold(0, |all, one| all | one);
                let learned = u8::from(told & ALL_MINES != 0) * MINE;
                if (fact == UNKNOWN) & (told != 0) { learned } else { fact }
            },
        );
        self.verdicts[speakers].fill(0);
        self.changed = Some(range);
    }
}

#[inline(always)]
fn sum(around: [u8; 8]) -> u8 {
    around.into_iter().fold(0, u8::wrapping_add)
}
