//! The signs for clicks that could have been spared.

use eframe::egui::{Painter, Rect, Stroke, StrokeKind, vec2};

use crate::app::look::Palette;
use crate::coach::review::Waste;

/// Each kind has a shape of its own, so that colour is not needed to tell them apart.
pub fn paint_waste(painter: &Painter, waste: Waste, tile: Rect, palette: &Palette) {
    let side = tile.width();
    let width = (0.09 * tile.width()).max(1.5);
    match waste {
        Waste::Click => {
            // In a corner, where it leaves the number readable.
            let radius = (0.22 * side).max(5.0);
            let centre = tile.right_top() + 0.8 * vec2(-radius, radius);
            painter.circle_filled(centre, radius, palette.danger);
            for arm in [vec2(0.45, 0.45), vec2(0.45, -0.45)].map(|arm| radius * arm) {
                painter.line_segment([centre - arm, centre + arm], (1.4, palette.on_strong));
            }
        }
        Waste::UnusedFlag => {
            painter.rect_stroke(tile, 2, (width, palette.tags[4]), StrokeKind::Inside);
        }
        Waste::MissedChord { .. } => {
            let stroke = Stroke::new(width, palette.accent);
            painter.circle_stroke(tile.center(), side / 2.0 - width / 2.0, stroke);
        }
    }
}
