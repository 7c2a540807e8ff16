//! How large the board is drawn, which way up, and which part of it is in view.

use eframe::egui::{Pos2, Rect, Ui, Vec2};

use super::geometry::{Geometry, MARGIN};
use super::scene::Scene;
use crate::app::look::Look;
use crate::engine::board::Cell;

/// The sides that a cell can be set to, in points. A board can be zoomed out further, to its whole.
pub const ZOOM_RANGE: [f32; 2] = [12.0, 120.0];

#[derive(Default)]
pub struct Camera {
    /// The side of a cell, for as long as this size of board is on show.
    zoom: Option<f32>,
    /// A size that holds for every board, while no zoom overrides it.
    pub pinned: Option<f32>,
    /// The side at which the whole board shows.
    whole_side: f32,
    /// From the board's top left to the view's, where the board does not fit.
    pub offset: Vec2,
    /// A cell to bring into view, and where on the screen it should be if that matters.
    pub seek: Option<(Cell, Option<Pos2>)>,
}

impl Camera {
    /// The board as it is drawn in this much room.
    pub fn fit(&mut self, ui: &Ui, scene: &Scene, room: Vec2, look: Look) -> Geometry {
        // Under the first, cells are too small to hit, and the board is moved about at the second.
        let (smallest, comfortable) = if look.is_narrow { (18.0, 30.0) } else { (14.0, 24.0) };
        let at = |side, is_turned| {
            Geometry::new(scene.position.size(), side, is_turned, ui.pixels_per_point())
        };
        let sides = |is_turned| (room - Vec2::splat(2.0 * MARGIN)) / at(1.0, is_turned).cells();
        let is_upright = look.is_narrow && ui.ctx().content_rect().aspect_ratio() < 1.0;
        let is_wide = scene.position.size().width > scene.position.size().height;
        let is_turned = scene.may_turn && is_upright && is_wide && sides(false).x < smallest;
        let sides = sides(is_turned);
        // A small board in a large window would otherwise be a long way for the mouse.
        let largest = (room.min_elem() / 12.0).max(scene.largest_side);
        self.whole_side = sides.min_elem().min(largest);
        let usual = match (self.whole_side, sides.max_elem()) {
            (whole, _) if whole >= smallest => whole,
            // It then moves only one way.
            (_, one_way) if one_way >= smallest => one_way.min(comfortable),
            _ => comfortable,
        };
        let pinned = self.pinned.map(|side| side.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]));
        at(self.zoom.or(pinned).map_or(usual, |side| self.within_range(side)), is_turned)
    }

    fn within_range(&self, side: f32) -> f32 {
        side.clamp(ZOOM_RANGE[0].min(self.whole_side), ZOOM_RANGE[1])
    }

    /// Puts the board in the middle of the view or, where it does not fit, as it has been moved.
    pub fn place(&mut self, board: Geometry, view: Rect) -> Geometry {
        let spare = board.extent() - view.size();
        if let Some((cell, place)) = self.seek.take().filter(|it| board.size.contains(it.0)) {
            let within = board.rect(cell).center().to_vec2();
            let now = view.min + within - self.offset;
            let clear = view.shrink2(Vec2::splat(2.5 * board.side).min(0.4 * view.size()));
            let usual = if view.contains(now) { clear.clamp(now) } else { view.center() };
            self.offset = within - (place.unwrap_or(usual) - view.min);
        }
        self.offset = self.offset.clamp(Vec2::ZERO, spare.max(Vec2::ZERO));
        board.moved_to(view.min - self.offset - spare.min(Vec2::ZERO) / 2.0)
    }

    /// `side` is that on show.
    pub fn zoom_by(&mut self, factor: f32, side: f32) {
        self.zoom = Some(self.within_range(self.zoom.unwrap_or(side) * factor));
    }

    pub fn unzoom(&mut self) {
        self.zoom = None;
    }

    pub fn shows_whole(&self) -> bool {
        self.zoom.is_some_and(|side| side <= self.whole_side)
    }

    /// To all of the board, and back.
    pub fn toggle_whole(&mut self) {
        self.zoom = (!self.shows_whole()).then_some(self.whole_side);
    }
}
