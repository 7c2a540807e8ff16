//! The marks of the odds view: the best guess, dead cells and 50/50s.

use eframe::egui::{Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::geometry::Geometry;
use super::ground::{TINTS, tint};
use super::scene::Scene;
use crate::app::look::Palette;

#[derive(Clone, Copy)]
pub enum OddsMark {
    /// The tint of the cells away from the numbers, at their risk.
    Away(f64),
    Dead,
    FiftyFifty,
}

impl OddsMark {
    fn paint(self, painter: &Painter, tile: Rect, palette: &Palette) {
        let side = tile.width();
        match self {
            Self::Away(risk) => {
                _ = painter.rect_filled(tile, 2, tint((risk * TINTS).ceil() as u8, palette))
            }
            Self::Dead => {
                let corner = tile.right_bottom();
                let reach = (0.32 * side).max(5.0);
                let fold = vec![corner, corner - vec2(reach, 0.0), corner - vec2(0.0, reach)];
                painter.add(Shape::convex_polygon(fold, palette.text, Stroke::NONE));
            }
            Self::FiftyFifty => {
                painter.extend(dashes(tile.shrink(1.0), Stroke::new(1.5, palette.text)));
            }
        }
    }
}

pub fn dashes(square: Rect, stroke: Stroke) -> Vec<Shape> {
    let start = square.left_top();
    let outline = [start, square.right_top(), square.right_bottom(), square.left_bottom(), start];
    let dash = square.width() / 6.0;
    Shape::dashed_line(&outline, stroke, dash, dash)
}

pub fn paint(ui: &Ui, scene: &Scene, geometry: Geometry, palette: &Palette) {
    let painter = ui.painter();
    if let Some(landmarks) = scene.landmarks {
        for &cell in landmarks.dead.iter().filter(|&&cell| scene.is_marked_dead(cell)) {
            OddsMark::Dead.paint(painter, geometry.tile(cell), palette);
        }
        for &cell in landmarks.fifty_fifties.iter().flatten() {
            OddsMark::FiftyFifty.paint(painter, geometry.tile(cell), palette);
        }
    }
    if let Some(cell) = scene.best_guess {
        let tile = geometry.tile(cell);
        let width = geometry.length(0.1).max(2.0);
        for (reach, colour) in [(2.0 * width, palette.text), (width.min(2.0), palette.panel)] {
            painter.rect_stroke(tile, geometry.rounding(), (reach, colour), StrokeKind::Outside);
        }
    }
}

/// A mark on a tile of its own, for a legend.
pub fn swatch(ui: &mut Ui, mark: OddsMark, palette: &Palette) {
    let (tile, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
    ui.painter().rect_filled(tile, 2, palette.covered);
    mark.paint(ui.painter(), tile, palette);
}
