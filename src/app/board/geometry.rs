//! Where each cell is on the screen. Cells are square, and their edges lie on whole pixels.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::engine::board::{Cell, Size};

/// Around the board, in points.
pub const MARGIN: f32 = 10.0;
pub const ZOOM_RANGE: [f32; 2] = [12.0, 120.0];
/// A board that fits only with cells smaller than this is scrolled instead.
const SMALLEST_FIT: f32 = 14.0;
const SCROLLED_SIDE: f32 = 24.0;

fn cells(size: Size) -> Vec2 {
    vec2(size.width.into(), size.height.into())
}

/// The side of a cell, in points.
pub fn cell_side(size: Size, room: Vec2, zoom: Option<f32>, pixels_per_point: f32) -> f32 {
    let fit = ((room - Vec2::splat(2.0 * MARGIN)) / cells(size)).min_elem();
    // A small board in a large window would otherwise be a long way for the mouse.
    let largest = (room.min_elem() / 12.0).max(52.0);
    let side = zoom.unwrap_or(if fit < SMALLEST_FIT { SCROLLED_SIDE } else { fit.min(largest) });
    (side * pixels_per_point).floor() / pixels_per_point
}

/// The space that the board takes, with its margin.
pub fn extent(size: Size, side: f32) -> Vec2 {
    cells(size) * side + Vec2::splat(2.0 * MARGIN)
}

/// From the top left of that space to the middle of a cell.
pub fn offset_of(cell: Cell, side: f32) -> Vec2 {
    (vec2(cell.x.into(), cell.y.into()) + Vec2::splat(0.5)) * side + Vec2::splat(MARGIN)
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub size: Size,
    pub side: f32,
    /// The width of one pixel, in points.
    pub pixel: f32,
    origin: Pos2,
}

impl Geometry {
    pub fn centred(size: Size, side: f32, space: Rect, pixels_per_point: f32) -> Self {
        let origin = (space.center() - cells(size) * side / 2.0).round_to_pixels(pixels_per_point);
        Self { size, side, pixel: 1.0 / pixels_per_point, origin }
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, cells(self.size) * self.side)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let offset = vec2(cell.x.into(), cell.y.into()) * self.side;
        Rect::from_min_size(self.origin + offset, Vec2::splat(self.side))
    }

    /// This share of a cell's side, in whole pixels and at least one.
    pub fn length(&self, share: f32) -> f32 {
        (share * self.side / self.pixel).round().max(1.0) * self.pixel
    }

    pub fn gap(&self) -> f32 {
        self.length(0.04)
    }

    /// The cell without the gap to its right and below.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.tile_at_origin().translate(self.rect(cell).min.to_vec2())
    }

    pub fn tile_at_origin(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side - self.gap()))
    }

    pub fn rounding(&self) -> f32 {
        (0.11 * self.side).floor()
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = ((point - self.origin) / self.side).floor();
        self.size.cell(place.x as i32, place.y as i32)
    }

    /// The cells that show in `view`, in reading order.
    pub fn visible(&self, view: Rect) -> impl Iterator<Item = Cell> + Clone + use<> {
        let limit =
            |point: Pos2| ((point - self.origin) / self.side).clamp(Vec2::ZERO, cells(self.size));
        let first = limit(view.min).floor();
        let end = limit(view.max).ceil();
        (first.y as u8..end.y as u8)
            .flat_map(move |y| (first.x as u8..end.x as u8).map(move |x| Cell::new(x, y)))
    }

    pub fn visible_count(&self, view: Rect) -> usize {
        (self.bounds().intersect(view).area() / (self.side * self.side)) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lie_on_whole_pixels_at_every_scale_and_the_border_is_no_cell() {
        let size = Size { width: 30, height: 16 };
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let space = Rect::from_min_size(Pos2::new(3.3, 51.7), vec2(871.0, 533.0));
            let geometry =
                Geometry::centred(size, cell_side(size, space.size(), None, scale), space, scale);
            let corner = geometry.tile(Cell::new(17, 9)).max.to_vec2() * scale;
            assert!((corner - corner.round()).length() < 0.01);
            assert!(space.contains_rect(geometry.bounds()));
            assert_eq!(geometry.cell_at(geometry.bounds().min), Some(Cell::new(0, 0)));
            assert_eq!(geometry.cell_at(geometry.bounds().min - vec2(0.4, 0.0)), None);
            assert_eq!(geometry.cell_at(geometry.bounds().max + vec2(0.1, -1.0)), None);
        }
    }
}
