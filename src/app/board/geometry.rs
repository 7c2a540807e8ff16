//! Where each cell is on the screen. Cells are square, and their edges lie on whole pixels.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::engine::board::{Cell, Size};
use crate::engine::game::Point;

/// Around the board, in points.
pub const MARGIN: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub size: Size,
    pub side: f32,
    /// The width of one pixel, in points.
    pub pixel: f32,
    /// A quarter turn clockwise, which stands a wide board upright.
    pub is_turned: bool,
    origin: Pos2,
}

impl Geometry {
    /// With its margin's top left at the origin.
    pub fn new(size: Size, side: f32, is_turned: bool, pixels_per_point: f32) -> Self {
        let pixel = 1.0 / pixels_per_point;
        let side = (side * pixels_per_point + 0.001).floor().max(1.0) * pixel;
        Self { size, side, pixel, is_turned, origin: Pos2::ZERO }.moved_to(Pos2::ZERO)
    }

    pub fn moved_to(self, corner: Pos2) -> Self {
        Self { origin: (corner + Vec2::splat(MARGIN)).round_to_pixels(1.0 / self.pixel), ..self }
    }

    /// How many cells it has across and down the screen.
    pub fn cells(&self) -> Vec2 {
        let cells = vec2(self.size.width.into(), self.size.height.into());
        if self.is_turned { cells.yx() } else { cells }
    }

    /// The space that it takes, with its margin.
    pub fn extent(&self) -> Vec2 {
        self.cells() * self.side + Vec2::splat(2.0 * MARGIN)
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, self.cells() * self.side)
    }

    pub fn on_screen(&self, Point { x, y }: Point) -> Pos2 {
        let turned = vec2(f32::from(self.size.height) - y, x);
        self.origin + self.side * if self.is_turned { turned } else { vec2(x, y) }
    }

    /// In cells. It may be off the board.
    pub fn on_board(&self, point: Pos2) -> Point {
        let Vec2 { x, y } = (point - self.origin) / self.side;
        match self.is_turned {
            true => Point { x: y, y: f32::from(self.size.height) - x },
            false => Point { x, y },
        }
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let corner = Point { x: cell.x.into(), y: f32::from(cell.y) + f32::from(self.is_turned) };
        Rect::from_min_size(self.on_screen(corner), Vec2::splat(self.side))
    }

    /// This share of a cell's side, in whole pixels and at least one.
    pub fn length(&self, share: f32) -> f32 {
        (share * self.side / self.pixel).round().max(1.0) * self.pixel
    }

    /// Cells of a few pixels have none to spare.
    pub fn gap(&self) -> f32 {
        if self.side < 5.0 * self.pixel { 0.0 } else { self.length(0.045) }
    }

    /// The cell without the gap to its right and below.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.tile_at_origin().translate(self.rect(cell).min.to_vec2())
    }

    pub fn tile_at_origin(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side - self.gap()))
    }

    pub fn rounding(&self) -> f32 {
        (0.16 * self.side).floor()
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let Point { x, y } = self.on_board(point);
        self.size.cell(x.floor() as i32, y.floor() as i32)
    }

    /// The cells that show in `view`, in reading order.
    pub fn visible(&self, view: Rect) -> impl Iterator<Item = Cell> + Clone + use<> {
        let all = vec2(self.size.width.into(), self.size.height.into());
        let [a, b] = [view.min, view.max].map(|corner| {
            let Point { x, y } = self.on_board(corner);
            vec2(x, y).clamp(Vec2::ZERO, all)
        });
        let first = a.min(b).floor();
        let end = a.max(b).ceil();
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
    fn cells_lie_on_whole_pixels_at_every_scale_either_way_up_and_the_border_is_no_cell() {
        let size = Size { width: 30, height: 16 };
        for (scale, is_turned) in [(1.0, false), (1.25, true), (1.5, false), (2.0, true)] {
            let geometry = Geometry::new(size, 28.3, is_turned, scale).moved_to([3.3, 51.7].into());
            let corner = geometry.tile(Cell::new(17, 9)).max.to_vec2() * scale;
            assert!((corner - corner.round()).length() < 0.01);
            let bounds = geometry.bounds();
            assert_eq!(bounds.width() < bounds.height(), is_turned);
            for cell in size.cells() {
                let rect = geometry.rect(cell).shrink(0.1);
                assert!(bounds.contains_rect(rect) && geometry.visible(rect).eq([cell]));
                assert_eq!(geometry.cell_at(rect.min), Some(cell));
            }
            assert_eq!(geometry.cell_at(bounds.min + vec2(-0.4, 1.0)), None);
            assert_eq!(geometry.cell_at(bounds.max + vec2(0.1, -1.0)), None);
        }
    }
}
