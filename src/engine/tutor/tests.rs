//! Checks every step with a prover of its own, and gives the techniques their ASCII boards.

use proptest::prelude::*;

use super::clue::Clue;
use super::*;
use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Cell, Position, Tile};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::tests::{enumerate, seeded, small_positions};
use crate::engine::solver::{Budget, Cancel, Effort, Fact, Field, Solver};
use crate::text::Language;

/// Rows split by spaces: a digit is a number, `-` is nothing, `*` a known mine and `.` covered.
/// `s` and `m` are covered too, and what the step should prove safe and mines.
struct Picture(Vec<Vec<char>>);

impl Picture {
    fn new(text: &str) -> Self {
        Self(text.split(' ').map(|row| row.chars().collect()).collect())
    }

    fn cells(&self, letters: &str) -> Cells {
        let row = |(y, row): (u8, &Vec<char>)| {
            let places = (0..).zip(row).filter(|(_, letter)| letters.contains(**letter));
            places.map(|(x, _)| Cell::new(x, y)).collect::<Vec<_>>()
        };
        (0..).zip(&self.0).flat_map(row).collect()
    }

    /// Each of the eight rotations and mirror images.
    fn turned(self) -> impl Iterator<Item = Self> {
        let turn = |Self(rows): &Self| {
            Self(
                (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect(),
            )
        };
        let mirror = Self(self.0.iter().rev().cloned().collect());
        [self, mirror]
            .into_iter()
            .flat_map(move |p| std::iter::successors(Some(p), move |p| Some(turn(p))).take(4))
    }

    /// The simplest steps. With no count of the mines left, the board is too large for it to matter.
    fn steps(&self, mines_left: Option<usize>) -> Vec<Step> {
        let known = self.cells("*");
        let (spare_rows, mines) = mines_left.map_or((60, 30), |left| (0, left + known.len()));
        let spec = BoardSpec::new(self.0[0].len(), self.0.len() + spare_rows, mines).unwrap();
        let mut position = Position::covered(spec);
        for number in 0..=8 {
            for &cell in self.cells(&number.to_string()).iter() {
                position.set(cell, Tile::Open(number));
            }
        }
        let mut field = Field::new(&position);
        let below = spec.size().cells().filter(|cell| usize::from(cell.y) == self.0.len());
        for cell in self.cells("-").iter().copied().chain(below) {
            field.open(field.frame().spot(cell), 0);
        }
        let frame = *field.frame();
        field.mute_all_but(self.cells("012345678").iter().map(|&cell| frame.spot(cell)));
        for &cell in known.iter() {
            field.learn(frame.spot(cell), Fact::Mine);
        }
        Prover::on(&position, field, Budget::unlimited()).simplest_steps(Cell::default()).unwrap()
    }
}

fn check(mines_left: Option<usize>, name: &str, picture: &str, should_find: bool) {
    for picture in Picture::new(picture).turned() {
        let steps = picture.steps(mines_left);
        let named = || steps.iter().filter(|step| step.id() == name);
        let report = || format!("{name} in {:?}: {steps:?}", picture.0);
        if should_find {
            let expected = (&picture.cells("s"), &picture.cells("m"));
            assert!(named().any(|step| (&step.safe, &step.mines) == expected), "{}", report());
        } else {
            assert_eq!(named().count(), 0, "{}", report());
        }
    }
}

pub fn assert_finds(name: &str, picture: &str) {
    check(None, name, picture, true);
}

pub fn assert_misses(name: &str, picture: &str) {
    check(None, name, picture, false);
}

pub fn assert_finds_with(mines_left: usize, name: &str, picture: &str) {
    check(Some(mines_left), name, picture, true);
}

pub fn assert_misses_with(mines_left: usize, name: &str, picture: &str) {
    check(Some(mines_left), name, picture, false);
}

/// Whether the step's claim holds however `cells` are filled to fit the clues and the total.
fn follows(step: &Step, clues: &[Clue], cells: &[Cell], total: Option<usize>) -> bool {
    let bits =
        |set: &Cells| (0..cells.len()).fold(0u32, |m, i| m | u32::from(set.has(cells[i])) << i);
    let rules: Vec<(u32, isize)> =
        clues.iter().map(|clue| (bits(&clue.cells), clue.need())).collect();
    let (safe, mines) = (bits(&step.safe), bits(&step.mines));
    (0..1u32 << cells.len())
        .filter(|set| total.is_none_or(|total| set.count_ones() as usize == total))
        .filter(|set| {
            rules.iter().all(|&(cells, need)| (set & cells).count_ones() as isize == need)
        })
        .all(|set| set & safe == 0 && set & mines == mines)
}

/// Replays steps from the bare position, checking that each is sound and has nothing to spare.
fn verify(position: &Position, steps: &[Step]) {
    let mut doubtful: Cells = position.covered_cells().collect();
    let mut mines = Cells::default();
    for step in steps {
        let total = step.uses_mine_count().then(|| position.spec().mines() - mines.len());
        let read = |cell: &Cell| Clue {
            cell: *cell,
            number: position.number(*cell).unwrap(),
            cells: doubtful.iter().copied().filter(|near| near.touches(*cell)).collect(),
            mines: mines.iter().copied().filter(|near| near.touches(*cell)).collect(),
            cleared: Cells::default(),
        };
        let clues: Vec<Clue> = step.clue_cells().iter().map(read).collect();
        assert!(step.cells().all(|cell| doubtful.has(cell)), "{position}{step:?}");
        assert!(follows(step, &clues, &doubtful, total), "unsound:\n{position}{step:?}");
        assert!(total.is_none() || !follows(step, &clues, &doubtful, None), "{position}{step:?}");
        for spare in 0..clues.len() {
            let fewer = [&clues[..spare], &clues[spare + 1..]].concat();
            assert!(!follows(step, &fewer, &doubtful, total), "spare clue:\n{position}{step:?}");
        }
        mines = mines.with(&step.mines);
        doubtful = doubtful.without(&step.mines).without(&step.safe);
    }
}

fn prover(position: &Position) -> Prover<'_> {
    Prover::new(position, &Cancel::default())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn steps_prove_all_that_is_provable_with_nothing_to_spare(position in small_positions(13)) {
        let (steps, outcome) = prover(&position).explain_all();
        prop_assert_eq!(outcome, Ok(()));
        verify(&position, &steps);
        let analysis = Solver::new().analyze(&position).unwrap();
        let proved: Cells = steps.iter().flat_map(Step::cells).collect();
        prop_assert_eq!(proved, analysis.safe().chain(analysis.mines()).collect());
    }

    #[test]
    fn every_cell_has_a_proof_or_two_layouts(position in small_positions(12), pick: prop::sample::Index) {
        let covered: Vec<Cell> = position.covered_cells().collect();
        prop_assume!(!covered.is_empty());
        let cell = *pick.get(&covered);
        if let Some(proof) = prover(&position).why(cell).unwrap() {
            verify(&position, &proof);
            prop_assert!(proof.last().unwrap().cells().any(|own| own == cell));
        } else {
            let Witnesses { with_mine, without } = witnesses(&position, cell, &Cancel::default()).unwrap();
            let layouts = enumerate(&position);
            prop_assert!(layouts.contains(&with_mine.to_vec()) && layouts.contains(&without.to_vec()));
            prop_assert!(with_mine.has(cell) && !without.has(cell));
        }
    }

    #[test]
    fn a_hint_stands_alone_and_ends_in_a_safe_cell(position in small_positions(12)) {
        let has_safe = Solver::new().analyze(&position).unwrap().safe().count() > 0;
        let hint = prover(&position).hint(Cell::default()).unwrap();
        prop_assert_eq!(hint.as_ref().is_some_and(|steps| !steps.last().unwrap().safe.is_empty()), has_safe);
        verify(&position, &hint.unwrap_or_default());
    }
}

#[test]
fn a_hint_is_near_the_player_and_skips_mines_already_flagged() {
    let position: Position = "11x1x3\n1F1HHHHH1H1".parse().unwrap();
    let hint = |x| {
        let steps = prover(&position).hint(Cell::new(x, 0)).unwrap().unwrap();
        steps.iter().map(|step| step.explain().paragraph(Language::ENGLISH)).collect::<Vec<_>>()
    };
    assert_eq!(hint(0), ["The 1 at [2, 0] already touches its one mine, so cell [3, 0] is safe."]);
    assert_eq!(hint(10).len(), 1, "a flagged mine four cells further is less to read");
    let unflagged: Position = "11x1x3\n1H1HHHHH1H1".parse().unwrap();
    let steps = prover(&unflagged).hint(Cell::new(10, 0)).unwrap().unwrap();
    assert_eq!(
        steps.iter().flat_map(Step::cells).collect::<Vec<_>>(),
        [Cell::new(9, 0), Cell::new(7, 0)]
    );
}

/// Chinese has a space between a Han character and a letter or digit, and none between two of its own.
pub fn assert_well_spaced(explanation: &Explanation) {
    let chinese = Language::matching("zh-CN").unwrap();
    let spans = explanation.lines.iter().flat_map(|line| explanation.spans(line, chinese));
    for text in [spans.map(|span| span.text).collect(), explanation.paragraph(chinese)] {
        let letters: Vec<char> = text.chars().collect();
        let is_han = |letter: char| !letter.is_ascii() && letter.is_alphabetic();
        let is_mark = |letter: char| !letter.is_ascii() && !letter.is_alphabetic();
        for three in letters.windows(3) {
            let (a, b, c) = (three[0], three[1], three[2]);
            let is_cramped =
                (is_han(a) && b.is_ascii_graphic()) || (a.is_ascii_graphic() && is_han(b));
            let is_loose = b == ' ' && (is_mark(a) || is_mark(c) || (is_han(a) && is_han(c)));
            assert!(!is_cramped && !is_loose, "{three:?} in {text}");
        }
    }
}

#[test]
fn marks_keep_their_links_in_every_language() {
    let position: Position = "9x2x3\nHHHHHHHHH\n11HHHHHHH".parse().unwrap();
    let explanation = prover(&position).hint(Cell::default()).unwrap().unwrap()[0].explain();
    let links = |tag| {
        let spans = explanation.spans(&explanation.lines[1], Language::matching(tag).unwrap());
        let ordinal = |index: usize| explanation.highlights[index].ordinal;
        spans
            .into_iter()
            .filter_map(|span| Some(format!("{}: {}", ordinal(span.link?), span.text)))
            .collect::<Vec<_>>()
    };
    assert_eq!(links("en"), ["1: The #", "0: the # cells", "1: the # cells"]);
    assert_eq!(links("zh-CN"), ["0: # 区", "1: #", "1: # 区"]);
}

#[test]
fn every_step_of_real_games_is_spelled_out() {
    let style = Effort::Quick.style();
    let series = Series::new(BoardSpec::EXPERT, FirstClick::Opening, Seed(5), style);
    let mut seen = std::collections::BTreeSet::new();
    for position in &Vec::from_iter((0..25).flat_map(|index| series.positions(index))) {
        for step in prover(position).explain_all().0 {
            let text = step.explain().paragraph(Language::ENGLISH);
            assert!(text.ends_with('.') && !text.contains("too many cases"), "{position}{text}");
            assert_well_spaced(&step.explain());
            seen.insert(step.technique());
        }
    }
    assert!(seen.contains(&Technique::Contradiction) && seen.contains(&Technique::MineCount));
}

#[test]
fn a_cancelled_prover_says_that_it_gave_up() {
    let position = "3x2x2\nHHH\n121".parse().unwrap();
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(Prover::new(&position, &cancel).explain_all().1, Err(TooHard));
}
