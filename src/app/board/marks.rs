//! Small marks over the cells: those of the odds view, wasted clicks, and a recorded pointer.

use eframe::egui::{Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::geometry::Geometry;
use super::ground::{TINTS, tint};
use super::scene::Scene;
use crate::app::look::Palette;
use crate::coach::review::Waste;
use crate::engine::game::{Millis, PointerPath};

const TRAIL: u32 = 700;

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
        for (reach, colour) in [(1.6 * width, palette.text), (0.8 * width, palette.panel)] {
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

/// The sign for a click that could have been spared.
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
            painter.rect_stroke(tile, 2, (width, palette.tags[3]), StrokeKind::Inside);
        }
        Waste::MissedChord { .. } => {
            let stroke = Stroke::new(width, palette.accent);
            painter.circle_stroke(tile.center(), side / 2.0 - width / 2.0, stroke);
        }
    }
}

/// A recorded pointer, with a trail that fades behind it.
pub fn paint_pointer(
    painter: &Painter,
    (path, time): (&PointerPath, Millis),
    geometry: Geometry,
    palette: &Palette,
) {
    let Some(tip) = path.position(time) else { return };
    let on_screen = |spot| geometry.on_screen(spot);
    let behind = path.between(Millis(time.0.saturating_sub(TRAIL)), time).chain([(time, tip)]);
    let points: Vec<(Millis, Pos2)> = behind.map(|(at, spot)| (at, on_screen(spot))).collect();
    for pair in points.windows(2) {
        let freshness = 1.0 - (time.0 - pair[1].0.0) as f32 / TRAIL as f32;
        let ink = palette.tags[3].gamma_multiply(0.9 * freshness);
        painter.line_segment([pair[0].1, pair[1].1], (1.0 + 2.0 * freshness, ink));
    }
    let arrow = [vec2(0.0, 0.0), vec2(12.0, 12.0), vec2(0.0, 17.0)].map(|it| on_screen(tip) + it);
    painter.add(Shape::convex_polygon(arrow.into(), palette.tags[3], (1.5, palette.panel)));
}
