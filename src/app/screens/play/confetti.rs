//! A burst of paper over the card of a win.

use eframe::egui::emath::Rot2;
use eframe::egui::{Rect, Shape, Stroke, Ui, vec2};
use rand::RngExt;

use crate::app::look::Palette;
use crate::app::look::tokens::time::CELEBRATION;
use crate::engine::deal::Seed;

const PIECES: usize = 70;

/// `age` is in seconds. The same pieces fly in every frame, so nothing has to be kept.
pub fn paint(ui: &Ui, card: Rect, age: f32, palette: &Palette) {
    if age >= CELEBRATION {
        return;
    }
    let colours =
        [palette.covered, palette.flag, palette.accent, palette.number(1), palette.number(2)];
    let fade = (3.0 * (1.0 - age / CELEBRATION)).min(1.0);
    let mut rng = Seed(0).rng();
    for piece in 0..PIECES {
        let aim = vec2(rng.random_range(-0.55..0.55) * card.width(), rng.random_range(-50.0..90.0));
        let fall = rng.random_range(25.0..70.0) * age * age;
        let middle = card.center_top() + vec2(0.0, 36.0 + fall) + aim * (1.0 - (-5.0 * age).exp());
        let turn = Rot2::from_angle(rng.random_range(-6.0..6.0) * (age + 0.5));
        let corners = [vec2(-4.0, -2.5), vec2(4.0, -2.5), vec2(4.0, 2.5), vec2(-4.0, 2.5)];
        let corners = corners.map(|corner| middle + turn * corner).into();
        let colour = colours[piece % colours.len()].gamma_multiply(fade);
        ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
    ui.ctx().request_repaint();
}
