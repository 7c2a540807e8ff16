//! The board as a widget. Start at [`BoardView::show`]. A *scene* is what there is to see; a
//! *ground* is a bare tile, and a *stamp* a picture on one.

mod access;
mod geometry;
mod ground;
mod input;
mod marks;
mod overlay;
mod scene;
mod tiles;

use eframe::egui::scroll_area::ScrollSource;
use eframe::egui::{Id, LayerId, Pos2, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2};

pub use marks::{OddsMark, paint_waste, swatch};
pub use overlay::tag_colours;
pub use scene::Scene;

use super::look::Look;
use crate::engine::board::{Cell, Position, Size};
use crate::engine::game::{Action, Gesture, Point, Preview};
use geometry::Geometry;
pub use geometry::ZOOM_RANGE;

/// How long a cover takes to fade, in seconds. The number under it shows at once.
const FADE: f64 = 0.12;
/// A larger opening simply appears.
const MOST_FADING: usize = 1_500;

/// Where the board was last drawn. Input is read against this, since it is what the player saw.
#[derive(Clone, Copy)]
struct Shown {
    geometry: Geometry,
    /// The part of the screen in which it can be seen.
    view: Rect,
    layer: LayerId,
    under_menu: bool,
}

#[derive(Default)]
pub struct BoardView {
    shown: Option<Shown>,
    gesture: Gesture,
    pointer: Option<Pos2>,
    /// Ctrl has turned the left button that is down into a right one.
    control_click: bool,
    /// When and where a finger came down.
    touch: Option<(f64, Cell)>,
    cursor: Cell,
    /// The keyboard was used more lately than the pointer.
    cursor_in_use: bool,
    /// The cell size that the player has chosen, in points. With none, the board fits the window.
    zoom: Option<f32>,
    has_zoomed: bool,
    /// A size that holds for every board, while no zoom overrides it.
    pub pinned: Option<f32>,
    /// A cell to scroll to, and where on the screen it should be if that matters.
    seek: Option<(Cell, Option<Pos2>)>,
    spotlight: Option<Cell>,
    previous: Option<Position>,
    fading: Vec<(Cell, f64)>,
}

/// The cursor is the board's one stop for the Tab key.
fn cursor_id() -> Id {
    Id::unique("board cursor")
}

impl BoardView {
    /// The cell at the cursor or under the pointer, whichever moved last.
    pub fn cell_in_question(&self) -> Option<Cell> {
        if self.cursor_in_use { Some(self.cursor) } else { self.hovered() }
    }

    fn hovered(&self) -> Option<Cell> {
        self.cell_at(self.pointer?)
    }

    /// Where the pointer is, in cells. It may be off the board.
    pub fn pointer_spot(&self) -> Option<Point> {
        let geometry = self.shown?.geometry;
        let spot = (self.pointer? - geometry.bounds().min) / geometry.side;
        Some(Point { x: spot.x, y: spot.y })
    }

    fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.shown.filter(|shown| shown.view.contains(point))?.geometry.cell_at(point)
    }

    #[cfg(test)]
    pub fn cell_rect(&self, cell: Cell) -> Option<Rect> {
        self.shown.map(|shown| shown.geometry.rect(cell))
    }

    /// The part of the screen in which a click is the board's.
    pub fn area(&self) -> Option<Rect> {
        let shown = self.shown.filter(|shown| !shown.under_menu)?;
        Some(shown.geometry.bounds().intersect(shown.view))
    }

    pub fn was_under_menu(&self) -> bool {
        self.shown.is_some_and(|shown| shown.under_menu)
    }

    pub fn is_pressed(&self) -> bool {
        self.gesture.preview().is_some() && self.hovered().is_some()
    }

    /// If the zoom `is_kept` elsewhere, hands over any change to it: a size, or `None` to fit.
    pub fn take_zoom(&mut self, is_kept: bool) -> Option<Option<f32>> {
        let has_zoomed = std::mem::take(&mut self.has_zoomed);
        let zoom = self.zoom.take_if(|_| is_kept);
        (has_zoomed && is_kept).then_some(zoom)
    }

    /// For when the board that was drawn is no longer the one on the screen.
    pub fn hide(&mut self) {
        self.shown = None;
        self.gesture = Gesture::Idle;
    }

    /// Returns what a screen reader did. All other input comes through [`Self::read_pointer`] and
    /// [`Self::read_key`].
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, look: Look) -> Vec<Action> {
        self.follow(ui, scene);
        let size = scene.position.size();
        let room = ui.available_size();
        let zoom = self.zoom.or(self.pinned).map(|side| side.clamp(ZOOM_RANGE[0], ZOOM_RANGE[1]));
        let side = geometry::cell_side(size, room, zoom, ui.pixels_per_point());
        let extent = geometry::extent(size, side);
        let source = ScrollSource { scroll_bar: true, mouse_wheel: true, ..ScrollSource::NONE };
        let mut area = ScrollArea::new([extent.x > room.x, extent.y > room.y])
            .auto_shrink(false)
            .scroll_source(source)
            .animated(false);
        if let Some(offset) = self.scroll_offset(ui, side) {
            let furthest = (extent - room + Vec2::splat(12.0)).max(Vec2::ZERO);
            area = area.scroll_offset(offset.clamp(Vec2::ZERO, furthest));
        }
        let shown = area.show(ui, |ui| {
            let (space, _) =
                ui.allocate_exact_size(extent.max(ui.available_size()), Sense::hover());
            let geometry = Geometry::centred(size, side, space, ui.pixels_per_point());
            let view = ui.clip_rect();
            let under_menu = ui.ctx().any_popup_open();
            self.shown = Some(Shown { geometry, view, layer: ui.layer_id(), under_menu });
            self.paint(ui, scene, geometry, look);
            access::describe(ui, scene, geometry, self.cursor, look)
        });
        shown.inner
    }

    /// Keeps up with a change of position: the cursor, the zoom, and what fades or is scrolled to.
    fn follow(&mut self, ui: &Ui, scene: &Scene) {
        let position = scene.position;
        let now = ui.input(|input| input.time);
        self.fading.retain(|&(cell, since)| {
            now < since + FADE && position.size().contains(cell) && !position.is_covered(cell)
        });
        if self.previous.as_ref() != Some(position) {
            match self.previous.replace(position.clone()) {
                Some(previous) if previous.size() == position.size() => {
                    let opened =
                        previous.covered_cells().filter(|&cell| !position.is_covered(cell));
                    self.fading.extend(opened.take(MOST_FADING).map(|cell| (cell, now)));
                    if self.fading.len() >= MOST_FADING || ui.style().animation_time == 0.0 {
                        self.fading.clear();
                    }
                }
                _ => self.reset_for(position.size()),
            }
        }
        let spotlight = scene.spotlight();
        if std::mem::replace(&mut self.spotlight, spotlight) != spotlight {
            self.seek = spotlight.map(|cell| (cell, None)).or(self.seek);
        }
        if !self.fading.is_empty() {
            ui.ctx().request_repaint();
        }
    }

    fn reset_for(&mut self, size: Size) {
        self.zoom = None;
        self.seek = None;
        self.shown = None;
        self.cursor = Cell::new(size.width / 2, size.height / 2);
    }

    fn scroll_offset(&mut self, ui: &Ui, side: f32) -> Option<Vec2> {
        let shown = self.shown?;
        let (cell, place) = self.seek.take()?;
        let room = ui.available_rect_before_wrap();
        let rect = shown.geometry.rect(cell);
        let comfortable = shown.view.shrink(2.0 * side);
        let place = match place {
            Some(place) => place,
            None if comfortable.contains(rect.center()) => return None,
            None if shown.view.intersects(rect) && comfortable.is_positive() => {
                comfortable.clamp(rect.center())
            }
            None => room.center(),
        };
        Some(geometry::offset_of(cell, side) - (place - room.min))
    }

    fn paint(&self, ui: &Ui, scene: &Scene, geometry: Geometry, look: Look) {
        let now = ui.input(|input| input.time);
        let palette = look.palette;
        let pointed =
            self.hovered().filter(|_| scene.is_live && ui.rect_contains_pointer(ui.clip_rect()));
        // A left press on a number will chord, so it previews as one.
        let is_on_number = self.hovered().is_some_and(|cell| !scene.position.is_covered(cell));
        let is_block =
            |preview| preview == Preview::Block || (scene.left_click_chords && is_on_number);
        let reach = self.gesture.preview().map(is_block).map(u8::from);
        let touch = tiles::Touch { pointed, reach };
        tiles::paint(ui, scene, geometry, palette, touch);
        for &(cell, since) in self.fading.iter().filter(|_| !scene.is_hidden) {
            let left = 1.0 - ((now - since) / FADE) as f32;
            let cover = palette.covered.gamma_multiply(0.5 * left);
            ui.painter().rect_filled(geometry.tile(cell), geometry.rounding(), cover);
        }
        if let Some(recorded) = scene.pointer {
            marks::paint_pointer(ui.painter(), recorded, geometry, palette);
        }
        overlay::paint(ui, scene, geometry, look);
        if self.cursor_in_use && !scene.is_hidden {
            // Two lines, so that one of them stands out on any cell.
            let tile = geometry.tile(self.cursor);
            ui.painter().rect_stroke(tile, 3, (3.0, palette.panel), StrokeKind::Inside);
            ui.painter().rect_stroke(tile, 3, (2.0, palette.text), StrokeKind::Inside);
        }
    }
}

/// Draws a scene into a fixed space, as an illustration.
pub fn picture(ui: &mut Ui, scene: &Scene, side: f32, look: Look) {
    let size = scene.position.size();
    let side = (side * ui.pixels_per_point()).round() / ui.pixels_per_point();
    let (_, space) =
        ui.allocate_space(geometry::extent(size, side) - Vec2::splat(geometry::MARGIN));
    let geometry = Geometry::centred(size, side, space, ui.pixels_per_point());
    tiles::paint(ui, scene, geometry, look.palette, tiles::Touch::default());
    overlay::paint(ui, scene, geometry, look);
}
