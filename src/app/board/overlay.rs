//! What is drawn over the cells: an explanation's letters, frames, and the cursor.

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::geometry::Geometry;
use super::marks;
use super::scene::Scene;
use crate::app::look::{Icon, Look, Palette, bold, regular};
use crate::engine::board::Cell;
use crate::engine::tutor::{Explanation, Highlight, Role};
use crate::text::msg;

/// One colour for each highlight, the same on the board and in the sentence. A letter keeps its
/// colour from sentence to sentence, unless another has taken it.
pub fn tag_colours(explanation: &Explanation, palette: &Palette) -> Vec<Color32> {
    let tag = |index: usize| palette.tags[index % palette.tags.len()];
    let rows = explanation.highlights.iter().filter_map(|highlight| highlight.row);
    let mut taken: Vec<Color32> = rows.map(tag).collect();
    let colour = |highlight: &Highlight| {
        // Numbers take colours from one end and groups from the other, so that they seldom meet.
        let count = palette.tags.len();
        let ordinal = highlight.ordinal;
        let first = match highlight.role {
            _ if let Some(row) = highlight.row => return tag(row),
            Role::Known(_) => return palette.weak,
            Role::Clue(_) | Role::Numbers => ordinal,
            Role::Group => count - 1 - (ordinal + 1) % count,
        };
        let verdicts = [(&explanation.safe, palette.safe), (&explanation.mines, palette.danger)];
        let verdict = verdicts
            .into_iter()
            .find(|(cells, _)| highlight.cells.iter().all(|&cell| cells.has(cell)));
        let mut choices =
            verdict.map(|(_, colour)| colour).into_iter().chain((first..first + count).map(tag));
        let colour = choices.find(|colour| !taken.contains(colour)).unwrap_or(tag(first));
        taken.push(colour);
        colour
    };
    explanation.highlights.iter().map(colour).collect()
}

pub fn paint(ui: &Ui, scene: &Scene, geometry: Geometry, look: Look) {
    let painter = ui.painter();
    let palette = look.palette;
    let width = geometry.length(0.09).max(2.0);
    let frame = |rect: Rect, colour| {
        painter.rect_stroke(rect, geometry.rounding(), (width, colour), StrokeKind::Outside);
    };
    if !scene.position.cuts().is_empty() {
        for cell in geometry.visible(ui.clip_rect()).filter(|&it| !scene.position.is_in_view(it)) {
            painter.rect_filled(geometry.rect(cell), 0, palette.backdrop.gamma_multiply(0.75));
        }
    }
    for &cell in scene.doubtful.iter().chain(&scene.pondered) {
        let tile = geometry.tile(cell);
        let ink = palette.tags[4];
        painter.rect_filled(tile, geometry.rounding(), ink.gamma_multiply(0.2));
        painter.extend(marks::dashes(tile.shrink(1.0), Stroke::new(2.0, ink)));
    }
    marks::paint(ui, scene, geometry, palette);
    if let Some((cell, _)) = scene.revealed {
        frame(geometry.tile(cell), palette.accent);
    }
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
    for wasted in scene.wasted_clicks {
        let tile = geometry.tile(wasted.cell);
        if ui.clip_rect().intersects(tile) {
            marks::paint_waste(painter, wasted.waste, tile, palette);
        }
    }
    if let Some(cell) = scene.start {
        let place = geometry.tile(cell).shrink(0.18 * geometry.side);
        painter.add(Icon::Target.shape(place, palette.accent));
    }
    if scene.is_hidden {
        pause_sign(ui, geometry.bounds().intersect(ui.clip_rect()).center(), look);
    }
}

fn pause_sign(ui: &Ui, centre: Pos2, look: Look) {
    let painter = ui.painter();
    let palette = look.palette;
    let sign = Rect::from_center_size(centre, vec2(230.0, 84.0));
    painter.rect(sign, palette.rounding(), palette.panel, (1.0, palette.line), StrokeKind::Outside);
    let line = |drop, text, font, colour| {
        painter.text(centre + vec2(0.0, drop), Align2::CENTER_CENTER, look.say(text), font, colour);
    };
    line(-13.0, msg!("paused"), bold(22.0), palette.text);
    line(17.0, msg!("paused-how"), regular(14.0), palette.weak);
}

fn highlights(
    ui: &Ui,
    explanation: &Explanation,
    lit: Option<usize>,
    geometry: Geometry,
    palette: &Palette,
) {
    let painter = ui.painter();
    let colours = tag_colours(explanation, palette);
    let in_view = |cell: &&Cell| ui.clip_rect().intersects(geometry.rect(**cell));
    let has_rows = explanation.highlights.iter().any(|highlight| highlight.row.is_some());
    let mut badges = Vec::new();
    for (index, (highlight, &colour)) in explanation.highlights.iter().zip(&colours).enumerate() {
        let is_lit = lit == Some(index);
        if lit.is_some() && !is_lit {
            continue;
        }
        // Beside the guesses of a table, the cells that one would free stay in the background.
        let is_aside = has_rows && highlight.row.is_none() && !is_lit;
        let usual = if is_aside { 0.03 } else { 0.07 };
        let stroke = Stroke::new(geometry.length(if is_lit { 0.12 } else { usual }), colour);
        let mut is_lettered = !highlight.letter.is_empty();
        for &cell in highlight.cells.iter().filter(in_view) {
            let tile = geometry.tile(cell);
            match highlight.role {
                Role::Clue(_) | Role::Numbers => {
                    let radius = tile.width() / 2.0 - stroke.width;
                    painter.circle(tile.center(), radius, colour.gamma_multiply(0.1), stroke);
                }
                Role::Group | Role::Known(_) => {
                    let is_marked =
                        explanation.certainty(cell).is_some() || highlight.role != Role::Group;
                    let wash = colour.gamma_multiply(if is_aside || is_marked { 0.0 } else { 0.2 });
                    painter.rect(tile, geometry.rounding(), wash, stroke, StrokeKind::Inside);
                }
            }
            if is_lettered {
                badges.push((cell, highlight, colour));
                is_lettered = !is_aside;
            }
        }
    }
    // A cell can carry several letters, each in a corner of its own.
    const CORNERS: [Align2; 4] =
        [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM];
    let mut taken: FxHashMap<Cell, usize> = FxHashMap::default();
    for (cell, highlight, colour) in badges {
        let count = taken.entry(cell).or_default();
        let tile = geometry.tile(cell);
        // A guess's figures are in its row, so on a small board its letter takes the whole cell.
        let fills_cell = highlight.row.is_some() && geometry.side < 28.0 && *count == 0;
        let (centre, height, rounding) = if fills_cell {
            (tile.center(), tile.height(), geometry.rounding())
        } else {
            let height = (0.4 * geometry.side).clamp(10.0, 20.0).round();
            let corner = CORNERS[*count % CORNERS.len()].to_sign();
            (tile.center() + corner * badge_offset(geometry.side, height), height, height / 2.0)
        };
        *count += 1;
        let font = bold(0.82 * height);
        let text = painter.layout_no_wrap(highlight.letter.clone(), font, palette.on_strong);
        let badge =
            Rect::from_center_size(centre, Vec2::splat(height).max(vec2(text.size().x + 2.0, 0.0)));
        painter.rect_filled(badge, rounding, colour);
        painter.galley(centre - text.mesh_bounds.center().to_vec2(), text, palette.on_strong);
    }
}

/// From the middle of a cell to that of a round badge which just clears the cell's digits.
fn badge_offset(side: f32, diameter: f32) -> Vec2 {
    let digits = vec2((0.25 * side).max(5.0), 0.25 * side);
    digits + Vec2::splat(diameter / 2.0 * std::f32::consts::FRAC_1_SQRT_2)
}
