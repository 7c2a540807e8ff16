use super::cells::Cells;
use crate::engine::board::Cell;
use crate::engine::solver::{Fact, Field, Frame, Rule};

/// An open number, as it stands at one point of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub cell: Cell,
    pub number: u8,
    /// Its neighbours that are still in doubt.
    pub cells: Cells,
    /// Its neighbours that are known, or supposed, to be mines.
    pub mines: Cells,
    /// Its neighbours that are still covered, but known or supposed to be safe.
    pub cleared: Cells,
}

impl Clue {
    pub fn read(field: &Field, rule: Rule) -> Self {
        let frame = field.frame();
        let covered = |fact| {
            let around = frame.around(rule.centre).into_iter();
            let spots = around.filter(|&spot| field.is_covered(spot) && field.fact(spot) == fact);
            spots.map(|spot| frame.cell(spot)).collect::<Cells>()
        };
        let mines = covered(Fact::Mine);
        Self {
            cell: frame.cell(rule.centre),
            number: rule.need + mines.len() as u8,
            cells: covered(Fact::Unknown),
            mines,
            cleared: covered(Fact::Safe),
        }
    }

    /// The clue for the counting engine. It must not be broken.
    pub fn rule(&self, frame: &Frame) -> Rule {
        let spots = self.cells.iter().map(|&cell| frame.spot(cell));
        Rule::among(frame, frame.spot(self.cell), spots, self.need() as u8)
    }

    /// The mines still missing. Negative if a supposition has given it too many.
    pub fn need(&self) -> isize {
        isize::from(self.number) - self.mines.len() as isize
    }

    /// The mines that it has already.
    pub fn found(&self) -> usize {
        self.mines.len()
    }

    /// How many of its doubtful cells are safe. Negative if it cannot get enough mines.
    pub fn slack(&self) -> isize {
        self.cells.len() as isize - self.need()
    }

    pub fn learn(&mut self, safe: &Cells, mines: &Cells) {
        self.mines = self.mines.with(&self.cells.shared(mines));
        self.cleared = self.cleared.with(&self.cells.shared(safe));
        self.cells = self.cells.without(safe).without(mines);
    }

    /// The covered neighbours that have been decided.
    pub fn decided(&self) -> Cells {
        self.mines.with(&self.cleared)
    }
}

/// The places in `clues`, which are in reading order, of the others that share a cell with `clue`.
pub fn overlapping<'a>(clues: &'a [Clue], clue: &'a Clue) -> impl Iterator<Item = usize> + 'a {
    let (x, y) = (clue.cell.x, clue.cell.y);
    let row = move |y| {
        let start = clues.partition_point(|other| other.cell < Cell::new(x.saturating_sub(2), y));
        let end = Cell::new(x.saturating_add(2), y);
        (start..clues.len()).take_while(move |&index| clues[index].cell <= end)
    };
    (y.saturating_sub(2)..=y.saturating_add(2))
        .flat_map(row)
        .filter(|&index| clues[index].cell != clue.cell && clues[index].cells.meets(&clue.cells))
}

/// The clues that `start` leads to through shared cells, nearest first.
pub fn linked(clues: &[Clue], start: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut found = Vec::from_iter(start);
    let mut seen: rustc_hash::FxHashSet<usize> = found.iter().copied().collect();
    let mut next = 0;
    while let Some(&index) = found.get(next) {
        found.extend(overlapping(clues, &clues[index]).filter(|&other| seen.insert(other)));
        next += 1;
    }
    found
}

/// Splits clues into sets that share no cell with each other.
pub fn clusters(clues: &[Clue]) -> Vec<Vec<&Clue>> {
    let mut taken = vec![false; clues.len()];
    let mut clusters = Vec::new();
    for start in 0..clues.len() {
        if !taken[start] && !clues[start].cells.is_empty() {
            let members = linked(clues, [start]);
            for &member in &members {
                taken[member] = true;
            }
            clusters.push(members.into_iter().map(|member| &clues[member]).collect());
        }
    }
    clusters
}

/// Every cell that is in doubt around any of the clues.
pub fn cells_of<'a>(clues: impl IntoIterator<Item = &'a Clue>) -> Cells {
    clues.into_iter().flat_map(|clue| clue.cells.iter().copied()).collect()
}
