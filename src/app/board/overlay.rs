//! What is drawn over the cells: an explanation's marks, frames, and the sign of a pause.

use eframe::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::geometry::Geometry;
use super::marks;
use super::scene::Scene;
use super::tags::{Sign, Tags, bit};
use crate::app::look::{Icon, Look, Palette, Type};
use crate::engine::tutor::Role;
use crate::text::msg;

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
        let ink = palette.tags[3];
        painter.rect_filled(tile, geometry.rounding(), ink.gamma_multiply(0.2));
        painter.extend(marks::dashes(tile.shrink(1.0), Stroke::new(2.0, ink)));
    }
    marks::paint(ui, scene, geometry, palette);
    if let Some((cell, _)) = scene.revealed {
        frame(geometry.tile(cell), palette.accent);
    }
    tags(ui, scene, geometry, palette);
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
    let sign = Rect::from_center_size(centre, vec2(240.0, 88.0));
    painter.rect(
        sign,
        palette.card_corner(),
        palette.panel,
        (1.0, palette.line),
        StrokeKind::Outside,
    );
    let line = |drop, text, font, colour| {
        painter.text(centre + vec2(0.0, drop), Align2::CENTER_CENTER, look.say(text), font, colour);
    };
    line(-13.0, msg!("paused"), Type::Title.font(), palette.text);
    line(17.0, msg!("paused-how"), Type::Body.font(), palette.weak);
}

fn tags(ui: &Ui, scene: &Scene, geometry: Geometry, palette: &Palette) {
    /// Under this side, a symbol in a corner and a figure cannot both be read.
    const ROOM_FOR_BOTH: f32 = 28.0;
    let painter = ui.painter();
    let highlights = scene.explanation.map_or(&[][..], |explanation| &explanation.highlights);
    for (index, highlight) in highlights.iter().enumerate() {
        let stroke = match highlight.role {
            _ if scene.lit == Some(index) => Stroke::new(geometry.length(0.1), palette.text),
            Role::Known(_) => Stroke::new(geometry.length(0.05), palette.weak),
            _ => continue,
        };
        for &cell in highlight.cells.iter() {
            let tile = geometry.tile(cell);
            painter.rect_stroke(tile, geometry.rounding(), stroke, StrokeKind::Outside);
        }
    }
    for (cell, tag, bits) in Tags::of(scene.explanation, scene.wrong, palette).cells {
        let tile = geometry.tile(cell);
        // The pointer may rest on a mark by chance, and the sentence still needs its numbers.
        let is_hidden = matches!(tag.sign, Sign::Symbol(_))
            && scene.lit.is_some_and(|lit| bits & bit(lit) == 0);
        if ui.clip_rect().intersects(tile) && !is_hidden {
            let has_figure = scene.odds.is_some() && geometry.side >= ROOM_FOR_BOTH;
            let is_blank = matches!(tag.sign, Sign::Symbol(_)) && scene.is_blank(cell);
            tag.paint(painter, tile, is_blank && !has_figure, palette);
        }
    }
}
