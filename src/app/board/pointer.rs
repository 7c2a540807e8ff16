//! A recorded pointer, with a trail that fades behind it.

use eframe::egui::{Painter, Pos2, Shape, vec2};

use super::geometry::Geometry;
use crate::app::look::Palette;
use crate::engine::game::{Millis, Point, PointerPath};

const TRAIL: u32 = 700;

pub fn paint(
    painter: &Painter,
    (path, time): (&PointerPath, Millis),
    geometry: Geometry,
    palette: &Palette,
) {
    let Some(tip) = path.position(time) else { return };
    let on_screen = |spot: Point| geometry.bounds().min + geometry.side * vec2(spot.x, spot.y);
    let behind = path.between(Millis(time.0.saturating_sub(TRAIL)), time).chain([(time, tip)]);
    let points: Vec<(Millis, Pos2)> = behind.map(|(at, spot)| (at, on_screen(spot))).collect();
    for pair in points.windows(2) {
        let freshness = 1.0 - (time.0 - pair[1].0.0) as f32 / TRAIL as f32;
        let ink = palette.tags[4].gamma_multiply(0.9 * freshness);
        painter.line_segment([pair[0].1, pair[1].1], (1.0 + 2.0 * freshness, ink));
    }
    let arrow = [vec2(0.0, 0.0), vec2(12.0, 12.0), vec2(0.0, 17.0)].map(|it| on_screen(tip) + it);
    painter.add(Shape::convex_polygon(arrow.into(), palette.tags[4], (1.5, palette.panel)));
}
