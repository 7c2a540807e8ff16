//! What is drawn over the cells: an explanation's letters, frames, and the cursor.

use eframe::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::scene::Scene;
use crate::app::look::Icon;
use crate::app::look::{Look, Palette, bold, regular};
use crate::board::Cell;
use crate::text::msg;
use crate::tutor::{Explanation, Highlight, Role};

/// One colour for each highlight, the same on the board and in the sentence.
pub fn tag_colours(explanation: &Explanation, palette: &Palette) -> Vec<Color32> {
    let mut tags = palette.tags.iter().copied().cycle();
    let colour = |highlight: &Highlight| match highlight.role {
        Role::Known(_) => palette.weak,
        Role::Group if highlight.cells.iter().all(|&cell| explanation.safe.has(cell)) => {
            palette.safe
        }
        Role::Group if highlight.cells.iter().all(|&cell| explanation.mines.has(cell)) => {
            palette.danger
        }
        Role::Clue(_) | Role::Group => tags.next().unwrap_or(palette.accent),
    };
    explanation.highlights.iter().map(colour).collect()
}

pub fn paint(ui: &Ui, scene: &Scene, geometry: Geometry, look: Look) {
    let (painter, palette) = (ui.painter(), look.palette);
    let frame = |rect: Rect, colour| {
        painter.rect_stroke(
            rect,
            geometry.rounding(),
            (geometry.length(0.09).max(2.0), colour),
            StrokeKind::Outside,
        );
    };
    if let Some(explanation) = scene.explanation {
        highlights(ui, explanation, scene.lit, geometry, palette);
    }
    if let Some([first, last]) = scene.area {
        frame(geometry.tile(first).union(geometry.tile(last)), palette.accent);
    }
    for &cell in scene.conflict {
        frame(geometry.tile(cell), palette.danger);
    }
    if let Some(cell) = scene.next_move {
        frame(geometry.tile(cell), palette.accent);
    }
    if let Some(cell) = scene.start {
        painter.add(
            Icon::Target.shape(geometry.tile(cell).shrink(0.18 * geometry.side), palette.accent),
        );
    }
    if scene.is_hidden {
        let sign = Rect::from_center_size(
            geometry.bounds().intersect(ui.clip_rect()).center(),
            vec2(230.0, 84.0),
        );
        painter.rect(
            sign,
            palette.rounding(),
            palette.panel,
            (1.0, palette.line),
            StrokeKind::Outside,
        );
        painter.text(
            sign.center() - vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            look.say(msg!("paused")),
            bold(22.0),
            palette.text,
        );
        let how = look.say(msg!("paused-how"));
        painter.text(
            sign.center() + vec2(0.0, 17.0),
            Align2::CENTER_CENTER,
            how,
            regular(14.0),
            palette.weak,
        );
    }
}

fn highlights(
    ui: &Ui,
    explanation: &Explanation,
    lit: Option<usize>,
    geometry: Geometry,
    palette: &Palette,
) {
    let (painter, colours) = (ui.painter(), tag_colours(explanation, palette));
    let in_view = |cell: &&Cell| ui.clip_rect().intersects(geometry.rect(**cell));
    let mut badges = Vec::new();
    for (index, (highlight, &colour)) in explanation.highlights.iter().zip(&colours).enumerate() {
        let is_lit = lit == Some(index);
        if lit.is_some() && !is_lit {
            continue;
        }
        let stroke = Stroke::new(geometry.length(if is_lit { 0.12 } else { 0.07 }), colour);
        for &cell in highlight.cells.iter().filter(in_view) {
            let tile = geometry.tile(cell);
            match highlight.role {
                Role::Clue(_) => {
                    painter.circle(
                        tile.center(),
                        tile.width() / 2.0 - stroke.width,
                        colour.gamma_multiply(0.1),
                        stroke,
                    );
                }
                Role::Known(_) if !is_lit => {}
                Role::Group | Role::Known(_) => {
                    let wash = if explanation.certainty(cell).is_some() { 0.0 } else { 0.2 };
                    painter.rect(
                        tile,
                        geometry.rounding(),
                        colour.gamma_multiply(wash),
                        stroke,
                        StrokeKind::Inside,
                    );
                }
            }
            badges.extend((!highlight.letter.is_empty()).then_some((
                cell,
                &highlight.letter,
                colour,
            )));
        }
    }
    // A cell can carry several letters, each in a corner of its own.
    const CORNERS: [Align2; 4] =
        [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM];
    let mut taken: FxHashMap<Cell, usize> = FxHashMap::default();
    let height = (0.42 * geometry.side).clamp(11.0, 22.0).round();
    for (cell, letter, colour) in badges {
        let count = taken.entry(cell).or_default();
        let text = painter.layout_no_wrap(letter.clone(), bold(0.82 * height), palette.on_strong);
        let size = Vec2::splat(height).max(vec2(text.size().x + 3.0, 0.0));
        let overhang = (height - 0.4 * geometry.side).max(0.0) + 1.0;
        let badge = CORNERS[*count % CORNERS.len()]
            .align_size_within_rect(size, geometry.tile(cell).expand(overhang.min(3.0)));
        *count += 1;
        painter.rect_filled(badge, height / 3.0, colour);
        painter.galley(
            badge.center() - text.mesh_bounds.center().to_vec2(),
            text,
            palette.on_strong,
        );
    }
}

/// Two lines, so that one of them stands out on any cell.
pub fn cursor(ui: &Ui, rect: Rect, palette: &Palette) {
    ui.painter().rect_stroke(rect, 3, (3.0, palette.panel), StrokeKind::Inside);
    ui.painter().rect_stroke(rect, 3, (2.0, palette.text), StrokeKind::Inside);
}
