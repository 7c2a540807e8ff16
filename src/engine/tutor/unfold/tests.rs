//! Reads each page as a player would: every count in its words must be there to see on the board.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::seq::SliceRandom;

use super::unfold;
use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Cell, Position, Tile};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::tests::{seeded, small_positions};
use crate::engine::solver::{Cancel, Effort, Solver};
use crate::engine::tutor::cells::Decided;
use crate::engine::tutor::tests::assert_well_spaced;
use crate::engine::tutor::{Cells, Explanation, Prover, Role, Step};
use crate::text::{Language, Value};

/// One sentence, and the board as it is drawn up to that sentence's own conclusion.
struct Reading<'a> {
    position: &'a Position,
    page: &'a Explanation,
    id: &'static str,
    arguments: &'a [(&'static str, Value)],
    marked: Decided,
}

impl Reading<'_> {
    fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// The cells that are lit for the first of these arguments that the sentence has.
    fn lit(&self, names: &[&str]) -> Cells {
        let of = |value: &Value| match value {
            Value::Link(link) => self.page.highlights[link.index].cells.to_vec(),
            _ => Vec::new(),
        };
        match names.iter().find_map(|name| self.argument(name)) {
            Some(Value::List(items)) => items.iter().flat_map(of).collect(),
            value => value.into_iter().flat_map(of).collect(),
        }
    }

    fn size(&self, name: &str) -> i64 {
        self.lit(&[name]).len() as i64
    }

    fn around(&self, number: Cell) -> Cells {
        let neighbours = self.position.size().neighbours(number);
        neighbours.filter(|&near| self.position.is_covered(near)).collect()
    }

    fn free_around(&self, number: Cell) -> Cells {
        self.around(number).without(&self.marked.cells())
    }

    fn found(&self, number: Cell) -> i64 {
        self.around(number).shared(&self.marked.mines).len() as i64
    }

    fn need(&self, number: Cell) -> i64 {
        i64::from(self.position.number(number).unwrap()) - self.found(number)
    }

    fn free(&self) -> Cells {
        self.position.covered_cells().collect::<Cells>().without(&self.marked.cells())
    }

    fn left(&self) -> i64 {
        self.position.spec().mines() as i64 - self.marked.mines.len() as i64
    }

    /// The number that the sentence is about.
    fn subject(&self) -> Cell {
        match self.id {
            "proof-clash-squeezed" => self.lit(&["a"])[0],
            _ => self.lit(&["clue", "large", "middle", "b"])[0],
        }
    }

    /// What the board gives for a figure. `None` for a sum of what earlier sentences showed.
    fn figure(&self, name: &str) -> Option<i64> {
        let need = |names: &[&str]| self.need(self.lit(names)[0]);
        Some(match (self.id, name) {
            ("proof-easy-run", "safe") => self.page.safe.len() as i64,
            ("proof-easy-run", "mines") => self.page.mines.len() as i64,
            ("proof-clash-squeezed", "most") => need(&["b"]),
            ("proof-between-fed-mines", "most") => {
                let side = self.lit(&["side"])[0];
                self.need(side) - self.size("mines")
            }
            ("proof-between-short", "sum") => self.need(self.subject()) - self.size("mines"),
            (_, "need") => self.need(self.subject()),
            (_, "found") => self.found(self.subject()),
            (_, "most") => need(&["small", "a"]),
            (_, "fewest") => self.need(self.subject()) - self.size("rest"),
            (_, "total") => self.position.spec().mines() as i64,
            (_, "left") => self.left(),
            (_, "before") => self.left() + self.size("supposed"),
            ("proof-count-safe", "sum") => self.left(),
            ("proof-count-mines", "sum") => self.left() - self.size("mines"),
            (_, "sum" | "groups") => return None,
            _ => need(&[name.strip_suffix("_need").expect("a figure that this test knows")]),
        })
    }

    /// The cells that a sentence must light, where it counts them or says that there are no others.
    fn counted(&self) -> Vec<(&'static str, Cells)> {
        let own = || self.free_around(self.subject());
        let mines_by = |numbers: Cells| -> Cells {
            let around = numbers.iter().flat_map(|&number| self.around(number).to_vec());
            around.filter(|&cell| self.marked.mines.has(cell)).collect()
        };
        let outside = |name| own().without(&self.lit(&[name]));
        let unheld = || self.free().without(&self.lit(&["held"]));
        match self.id {
            "proof-filled" => vec![("mines", self.around(self.subject()))],
            "proof-filled-after-safe" => vec![("mines", own())],
            "proof-filled-after-mines" => {
                vec![("mines", own()), ("known", mines_by(self.lit(&["clue"])))]
            }
            "proof-satisfied" | "proof-reduce-one" => {
                vec![("known", mines_by(self.lit(&["clue", "a"])))]
            }
            "proof-one-one-inner" => vec![("shared", own())],
            "proof-one-one-outer" => vec![("safe", outside("shared"))],
            "proof-count-clue" | "proof-one-two-one-apart" => vec![("cells", own())],
            "proof-one-two-mines" | "proof-then-one-two" => vec![("mines", outside("shared"))],
            "proof-between-gives" | "proof-clash-squeezed" => vec![("rest", outside("shared"))],
            "proof-clash-too-many" => vec![("mines", mines_by(self.lit(&["clue"])))],
            "proof-clash-too-few" => {
                vec![("rest", self.around(self.subject()).without(&self.marked.safe))]
            }
            "proof-count-left" => vec![("known", self.marked.mines.clone())],
            "proof-count-to-place" | "proof-count-overdrawn" => {
                vec![("supposed", self.page.supposed.mines.clone())]
            }
            "proof-count-all-found" | "proof-count-safe" => vec![("safe", unheld())],
            "proof-count-all-mines" | "proof-count-mines" => vec![("mines", unheld())],
            "proof-count-no-room" | "proof-count-too-few" => vec![("rest", unheld())],
            _ => Vec::new(),
        }
    }

    fn check(&self) {
        let report = || format!("{}\n{}", self.page.paragraph(Language::ENGLISH), self.position);
        for (name, value) in self.arguments {
            if let Value::Number(said) = *value {
                assert_eq!(self.figure(name).unwrap_or(said), said, "{name} in {}", report());
            }
        }
        for (name, cells) in self.counted() {
            assert_eq!(self.lit(&[name]), cells, "{name} in {}", report());
        }
        match self.id {
            "proof-satisfied" | "proof-then-satisfied" => {
                assert_eq!(self.need(self.subject()), 0, "{}", report());
            }
            "proof-then-filled" => {
                let room = self.free_around(self.subject()).len() as i64;
                assert_eq!(self.need(self.subject()), room, "{}", report());
            }
            "proof-all-satisfied" => {
                let numbers = self.lit(&["clues"]);
                assert!(numbers.iter().all(|&number| self.need(number) == 0), "{}", report());
            }
            _ => {}
        }
    }
}

/// Checks every page, and returns the kinds of sentence that it met.
fn read(position: &Position, proof: &[Step]) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    let mut proved = Decided::default();
    for page in &unfold(proof) {
        assert_well_spaced(page);
        assert!(proved.cells().without(&page.known.cells()).is_empty(), "a mark was dropped");
        assert!(page.supposed.is_empty() || (page.safe.is_empty() && page.mines.is_empty()));
        assert!(!page.supposed.cells().meets(&page.known.cells()));
        assert!(
            page.highlights.iter().filter(|it| !matches!(it.role, Role::Known(_))).count() <= 6
        );
        let mut marked = page.known.clone();
        let mut named = BTreeSet::new();
        marked.add(&page.supposed);
        for line in &page.lines {
            let (id, arguments) = line.message.parts();
            let mut reading = Reading { position, page, id, arguments, marked: marked.clone() };
            if id.starts_with("proof-then") {
                reading.marked.safe = marked.safe.without(&reading.lit(&["safe"]));
                reading.marked.mines = marked.mines.without(&reading.lit(&["mines"]));
            }
            reading.check();
            marked.add(&line.proves);
            named.extend(page.spans(line, Language::ENGLISH).iter().filter_map(|span| span.link));
            seen.insert(id);
        }
        assert_eq!(named.len(), page.highlights.len(), "lit but not named: {page:?}");
        proved.add(&Decided { safe: page.safe.clone(), mines: page.mines.clone() });
    }
    assert_eq!(proved.cells(), proof.iter().flat_map(Step::cells).collect());
    seen
}

fn prover(position: &Position) -> Prover<'_> {
    Prover::new(position, &Cancel::default())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_count_is_of_marked_cells(mut position in small_positions(13), flags: u16) {
        read(&position, &prover(&position).explain_all().0);
        // A hint leaves out the mines that are flagged, and must still mark those that it counts.
        let analysis = Solver::new().analyze(&position).unwrap();
        for (index, mine) in analysis.mines().enumerate() {
            if flags >> (index % 16) & 1 == 1 {
                position.set(mine, Tile::Flagged);
            }
        }
        read(&position, &prover(&position).hint(Cell::default()).unwrap().unwrap_or_default());
        for cell in analysis.safe().chain(analysis.mines()) {
            read(&position, &prover(&position).why(cell).unwrap().unwrap());
        }
    }
}

#[test]
fn every_count_in_real_games_is_of_marked_cells() {
    let style = Effort::Quick.style();
    let series = Series::new(BoardSpec::EXPERT, FirstClick::Opening, Seed(5), style);
    let mut seen = BTreeSet::new();
    for position in &Vec::from_iter((0..25).flat_map(|index| series.positions(index))) {
        seen.extend(read(position, &prover(position).explain_all().0));
    }
    for id in ["proof-all-satisfied", "proof-between-short", "proof-count-left"] {
        assert!(seen.contains(id), "{id} is not among {seen:?}");
    }
}

/// Numbers that are scattered over a board call for suppositions, which games seldom do.
#[test]
fn every_count_under_a_supposition_is_of_marked_cells() {
    let spec = BoardSpec::new(7, 6, 11).unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..800 {
        let mut cells: Vec<Cell> = spec.size().cells().collect();
        cells.shuffle(&mut Seed(seed).rng());
        let (mines, safe) = cells.split_at(spec.mines());
        let mut position = Position::covered(spec);
        for &cell in &safe[..12] {
            let number = mines.iter().filter(|mine| mine.touches(cell)).count();
            position.set(cell, Tile::Open(number as u8));
        }
        seen.extend(read(&position, &prover(&position).explain_all().0));
    }
    let kinds = "then-filled then-satisfied then-one-one then-one-two clash-too-many clash-too-few \
                 clash-squeezed case-safe count-to-place count-too-many count-too-few";
    for kind in kinds.split(' ') {
        assert!(seen.contains(format!("proof-{kind}").as_str()), "{kind} is not among {seen:?}");
    }
}

#[test]
fn a_long_proof_is_a_few_short_pages() {
    let position = include_str!("../../../../tests/positions/long-proof.mine").parse().unwrap();
    let proof = prover(&position).why(Cell::new(28, 15)).unwrap().unwrap();
    read(&position, &proof);
    let pages = unfold(&proof);
    assert_eq!((proof.len(), pages.len()), (68, 13));
    for page in &pages {
        let spans = page.lines.iter().flat_map(|line| page.spans(line, Language::ENGLISH));
        let words = spans.map(|span| span.text).collect::<String>().split(' ').count();
        assert!(words <= 30 && page.highlights.len() <= 2, "{page:?}");
    }
}
