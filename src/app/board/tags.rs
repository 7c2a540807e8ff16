//! The marks by which a sentence points at cells. A cell has one, so where two named groups
//! overlap, the larger is shown in the sentence by the marks of its parts.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};
use rustc_hash::FxHashMap;

use crate::app::look::{Icon, Palette, bold, paint_centred};
use crate::engine::board::Cell;
use crate::engine::tutor::{Cells, Explanation, Highlight, Role};

/// The first is kept for the first row of a table of guesses. The dot is too like a mine to come early.
const SYMBOLS: [Icon; 8] = {
    use Icon::*;
    [Star, Triangle, Square, Diamond, Plus, Hourglass, Bar, Dot]
};
/// The corners of each ring, and whether it is dashed.
const RINGS: [(u8, bool); 6] =
    [(32, false), (4, false), (6, false), (32, true), (4, true), (6, true)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Round a number, by its place in [`RINGS`].
    Ring(usize),
    /// On a covered cell.
    Symbol(Icon),
    /// The cell's own tick or flag, in a frame.
    Verdict(Icon),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag {
    pub sign: Sign,
    pub colour: Color32,
}

#[derive(Default)]
pub struct Tags {
    /// Each cell's tag, with a bit for each highlight that it is in.
    pub cells: Vec<(Cell, Tag, u64)>,
}

pub fn bit(highlight: usize) -> u64 {
    1 << (highlight % 63)
}

/// Stands for the cell of a wrong answer, which is always a part by itself.
const WRONG: u64 = 1 << 63;

/// Cells that are in just the same highlights, and the smallest of those.
struct Part<'a> {
    bits: u64,
    cells: Vec<Cell>,
    owner: Option<&'a Highlight>,
}

fn parts(highlights: &[Highlight], wrong: Option<Cell>) -> Vec<Part<'_>> {
    let named = || highlights.iter().enumerate().filter(|it| !matches!(it.1.role, Role::Known(_)));
    let mut bits = FxHashMap::from_iter(wrong.map(|cell| (cell, WRONG)));
    for (index, highlight) in named() {
        for &cell in highlight.cells.iter() {
            *bits.entry(cell).or_default() |= bit(index);
        }
    }
    let mut parts: Vec<Part> = Vec::new();
    for (cell, bits) in bits {
        match parts.iter_mut().find(|part| part.bits == bits) {
            Some(part) => part.cells.push(cell),
            None => {
                let around = named().filter(|&(index, _)| bits & bit(index) != 0).map(|it| it.1);
                let owner = around.min_by_key(|it| it.cells.len()).filter(|_| bits & WRONG == 0);
                parts.push(Part { bits, cells: vec![cell], owner });
            }
        }
    }
    // Rows have the first pick of marks, and then whole groups.
    parts.sort_by_key(|part| {
        let rank = |it: &Highlight| (it.row.is_none(), it.cells.len() != part.cells.len());
        (part.owner.map(rank), part.bits)
    });
    parts
}

impl Tags {
    pub fn of(explanation: Option<&Explanation>, wrong: Option<Cell>, palette: &Palette) -> Self {
        let parts = parts(explanation.map_or(&[], |it| &it.highlights), wrong);
        let is_all_of = |part: &Part, decided: &Cells| {
            let has_any = |part: &&Part| part.cells.iter().any(|&cell| decided.has(cell));
            part.cells.iter().all(|&it| decided.has(it))
                && parts.iter().filter(has_any).count() == 1
        };
        // Cells that are named over several pages must not change their mark on the last.
        let whole = explanation.filter(|it| !it.is_excerpt);
        let mut taken: Vec<Sign> = Vec::new();
        let mut tags = Self::default();
        for part in &parts {
            let free = |first: usize, sign: &dyn Fn(usize) -> Sign| {
                let index = (first..first + SYMBOLS.len()).find(|&it| !taken.contains(&sign(it)));
                index.map_or((sign(first), first), |index| (sign(index), index))
            };
            let colour = |index: usize| palette.tags[index % palette.tags.len()];
            let (sign, colour) = match part.owner {
                None => (Sign::Symbol(Icon::Cross), palette.danger),
                Some(owner) if owner.role.is_open() => {
                    let (sign, index) = free(owner.ordinal, &|it| Sign::Ring(it % RINGS.len()));
                    // Numbers take colours from the other end, so that they seldom meet a group's.
                    (sign, colour([0, 3, 5, 4, 2, 1][index % RINGS.len()]))
                }
                _ if whole.is_some_and(|it| is_all_of(part, &it.safe)) => {
                    (Sign::Verdict(Icon::Tick), palette.safe)
                }
                _ if whole.is_some_and(|it| is_all_of(part, &it.mines)) => {
                    (Sign::Verdict(Icon::GhostFlag), palette.danger)
                }
                Some(owner) => {
                    let first = owner.row.unwrap_or(1 + owner.ordinal % (SYMBOLS.len() - 1));
                    let (sign, index) =
                        free(first, &|it| Sign::Symbol(SYMBOLS[it % SYMBOLS.len()]));
                    (sign, colour(index % SYMBOLS.len()))
                }
            };
            taken.push(sign);
            tags.cells.extend(part.cells.iter().map(|&it| (it, Tag { sign, colour }, part.bits)));
        }
        tags
    }

    /// Those that stand for a highlight in a sentence.
    pub fn naming(&self, highlight: usize) -> Vec<Tag> {
        let within = self.cells.iter().filter(|(.., bits)| bits & bit(highlight) != 0);
        let mut tags: Vec<Tag> = within.map(|&(_, tag, _)| tag).collect();
        tags.dedup();
        tags
    }
}

fn ring(index: usize, tile: Rect, stroke: Stroke) -> Vec<Shape> {
    let (corners, is_dashed) = RINGS[index];
    let reach = (tile.width() - stroke.width) / 2.0 * if corners == 4 { 1.28 } else { 1.0 };
    let turn = if corners == 4 { 0.125 } else { 0.25 };
    let corner = |step: u8| {
        tile.center() + reach * Vec2::angled(TAU * (turn + f32::from(step) / f32::from(corners)))
    };
    let mut outline: Vec<Pos2> = (0..corners).map(corner).collect();
    if !is_dashed {
        return vec![Shape::closed_line(outline, stroke)];
    }
    outline.push(outline[0]);
    Shape::dashed_line(&outline, stroke, reach / 2.0, reach / 4.0)
}

impl Tag {
    /// A symbol fills a tile that `is_blank`, and keeps to the corner of any other.
    pub fn paint(self, painter: &Painter, tile: Rect, is_blank: bool, palette: &Palette) {
        let side = tile.width();
        let corner = (0.16 * side).floor();
        let stroke = Stroke::new((0.07 * side).max(1.5), self.colour);
        let square = |middle, side| Rect::from_center_size(middle, Vec2::splat(side));
        match self.sign {
            Sign::Ring(index) => painter.extend(ring(index, tile, stroke)),
            Sign::Verdict(_) => _ = painter.rect_stroke(tile, corner, stroke, StrokeKind::Inside),
            Sign::Symbol(icon) if is_blank => {
                painter.rect_filled(tile, corner, self.colour);
                painter.add(icon.shape(square(tile.center(), 0.54 * side), palette.on_strong));
            }
            Sign::Symbol(icon) => {
                let size = (0.38 * side).clamp(10.0, 22.0).round();
                let badge = Rect::from_min_size(tile.min - Vec2::splat(1.0), Vec2::splat(size));
                painter.rect_stroke(tile, corner, stroke, StrokeKind::Inside);
                painter.rect_filled(badge, corner.min(size / 4.0), self.colour);
                painter.add(icon.shape(square(badge.center(), 0.66 * size), palette.on_strong));
            }
        }
    }

    /// A small copy of a cell that has it, with its number if it is one.
    pub fn paint_copy(self, painter: &Painter, tile: Rect, number: Option<u8>, palette: &Palette) {
        let side = tile.width();
        match (self.sign, number) {
            (Sign::Verdict(icon), _) => paint_verdict(painter, tile, icon, palette),
            (Sign::Ring(_), Some(number)) => {
                let ink = palette.number(number);
                let digit = painter.layout_no_wrap(number.to_string(), bold(0.66 * side), ink);
                paint_centred(painter, tile.center(), digit);
            }
            _ => {}
        }
        self.paint(painter, tile, true, palette);
    }
}

/// A small copy of a cell that is proved: a tick, or the ghost of a flag.
pub fn paint_verdict(painter: &Painter, tile: Rect, icon: Icon, palette: &Palette) {
    let (ground, ink) = match icon {
        Icon::Tick => (palette.risks[0], palette.safe),
        _ => (palette.risks[2], palette.text),
    };
    painter.rect_filled(tile, 3, ground);
    painter.add(icon.shape(tile.shrink(0.22 * tile.width()), ink));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::autoplay::Series;
    use crate::engine::board::BoardSpec;
    use crate::engine::deal::{FirstClick, Seed};
    use crate::engine::solver::{Cancel, Effort};
    use crate::engine::tutor::{Prover, unfold};
    use crate::store::Theme;

    #[test]
    fn the_marks_in_a_sentence_are_on_just_the_cells_that_it_means() {
        let style = Effort::Quick.style();
        let series = Series::new(BoardSpec::EXPERT, FirstClick::Opening, Seed(5), style);
        let mut overlaps = 0;
        for position in (0..6).flat_map(|index| series.positions(index)) {
            for page in unfold(&Prover::new(&position, &Cancel::default()).explain_all().0) {
                let wrong = page.cells().last();
                let tags = Tags::of(Some(&page), wrong, Palette::of(Theme::Light, None));
                for (index, highlight) in page.highlights.iter().enumerate() {
                    let signs: Vec<Sign> = tags.naming(index).iter().map(|it| it.sign).collect();
                    let marked = tags.cells.iter().filter(|it| signs.contains(&it.1.sign));
                    let marked: Vec<Cell> = marked.map(|it| it.0).collect();
                    let is_exact = marked.len() == highlight.cells.len()
                        && marked.iter().all(|&cell| highlight.cells.has(cell));
                    assert!(is_exact || matches!(highlight.role, Role::Known(_)), "{page:?}");
                    overlaps += usize::from(signs.len() > 1);
                }
            }
        }
        assert!(overlaps > 0);
    }
}
