//! The board as a widget. Start at [`BoardView::show`]. A *scene* is what there is to see; a
//! *ground* is a bare tile, a *stamp* a picture on one, and a *tag* what a sentence points at it by.

mod access;
mod camera;
mod geometry;
mod ground;
mod input;
mod marks;
mod motion;
mod overlay;
mod scene;
mod tags;
mod tiles;

use eframe::egui::{Id, LayerId, Pos2, Rect, StrokeKind, Ui, UiBuilder, Vec2, pos2};

pub use camera::ZOOM_RANGE;
pub use marks::{OddsMark, paint_waste, swatch};
pub use scene::Scene;
pub use tags::{Tag, Tags, paint_verdict};

use super::look::Look;
use crate::engine::board::{Cell, Size};
use crate::engine::game::{Action, Gesture, Point, Preview};
use camera::Camera;
use geometry::{Geometry, MARGIN};
use input::Press;
use motion::Motion;

/// Where the board was last drawn. Input is read against this, since it is what the player saw.
#[derive(Clone, Copy)]
struct Shown {
    geometry: Geometry,
    /// The part of the screen in which it can be seen.
    view: Rect,
    layer: LayerId,
    under_menu: bool,
    is_canvas: bool,
}

impl Shown {
    fn overflows(self) -> bool {
        !self.view.expand(1.0).contains_rect(self.geometry.bounds())
    }
}

#[derive(Default)]
pub struct BoardView {
    shown: Option<Shown>,
    pub camera: Camera,
    motion: Motion,
    gesture: Gesture,
    pointer: Option<Pos2>,
    /// Ctrl has turned the left button that is down into a right one.
    control_click: bool,
    press: Option<Press>,
    /// A finger is down.
    is_touched: bool,
    /// The cells that a brush has been dragged over, until they are taken.
    pub stroked: Vec<Cell>,
    cursor: Cell,
    /// The keyboard was used more lately than the pointer.
    cursor_in_use: bool,
    size: Option<Size>,
    spotlight: Option<Cell>,
}

/// The board's size on the screen, before it has a place.
pub struct Fit(Geometry);

impl Fit {
    pub fn extent(&self) -> Vec2 {
        self.0.extent()
    }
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
        Some(self.shown?.geometry.on_board(self.pointer?))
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

    /// For when the board that was drawn is no longer the one on the screen.
    pub fn hide(&mut self) {
        self.shown = None;
        self.gesture = Gesture::Idle;
    }

    /// The next board is another screen's, so no change from this one is a move.
    pub fn cut(&mut self) {
        self.motion = Motion::default();
    }

    /// Keeps up with the scene, and sizes it for this much room.
    pub fn fit(&mut self, ui: &Ui, scene: &Scene, room: Vec2, look: Look) -> Fit {
        let size = scene.position.size();
        if self.size.replace(size) != Some(size) {
            let pinned = self.camera.pinned;
            self.camera = Camera::default();
            self.camera.pinned = pinned;
            self.cursor = Cell::new(size.width / 2, size.height / 2);
        }
        let spotlight = scene.spotlight();
        if std::mem::replace(&mut self.spotlight, spotlight) != spotlight {
            self.camera.seek = spotlight.map(|cell| (cell, None)).or(self.camera.seek);
        }
        Fit(self.camera.fit(ui, scene, room, look))
    }

    /// Returns what a screen reader did. All other input comes through [`Self::read_pointer`] and
    /// [`Self::read_key`].
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        (Fit(board), view): (Fit, Rect),
        look: Look,
    ) -> Vec<Action> {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(view));
        ui.shrink_clip_rect(view);
        if ui.rect_contains_pointer(view) {
            let wheel = ui.input(|input| input.smooth_scroll_delta());
            let is_sideways = board.extent().y <= view.height() + 1.0 && wheel.x == 0.0;
            self.camera.offset -= if is_sideways { wheel.yx() } else { wheel };
        }
        // A sheet that grows must not take the cell in question out of view.
        if self.shown.is_some_and(|shown| shown.view.height() > view.height()) {
            let ended = scene.game.filter(|game| look.is_narrow && game.status().is_over());
            let ended_at = ended.map(|game| game.focus());
            self.camera.seek =
                self.camera.seek.or(self.spotlight.or(ended_at).map(|it| (it, None)));
        }
        let geometry = self.camera.place(board, view);
        let under_menu = ui.ctx().any_popup_open();
        let is_canvas = scene.is_canvas;
        self.shown = Some(Shown { geometry, view, layer: ui.layer_id(), under_menu, is_canvas });
        self.motion.follow(scene, ui.input(|input| input.time), look.is_still);
        if self.motion.is_moving() {
            ui.ctx().request_repaint();
        }
        self.paint(ui, scene, geometry, look);
        access::describe(ui, scene, geometry, self.cursor, look)
    }

    fn paint(&self, ui: &Ui, scene: &Scene, geometry: Geometry, look: Look) {
        let palette = look.palette;
        let pointed =
            self.hovered().filter(|_| scene.is_live && ui.rect_contains_pointer(ui.clip_rect()));
        // A left press on a number will chord, so it previews as one.
        let is_on_number = self.hovered().is_some_and(|cell| !scene.position.is_covered(cell));
        let is_block =
            |preview| preview == Preview::Block || (scene.left_click_chords && is_on_number);
        let reach = self.gesture.preview().map(is_block).map(u8::from);
        let motion = Some(&self.motion).filter(|motion| motion.is_moving());
        tiles::paint(ui, scene, geometry, palette, tiles::Touch { pointed, reach }, motion);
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
        paint_reach(ui, geometry.bounds().expand(MARGIN), look);
    }
}

/// Along each edge that the board goes past, a bar that shows which part of it is in view.
fn paint_reach(ui: &Ui, board: Rect, look: Look) {
    let view = ui.clip_rect();
    let along = |point: Pos2| view.lerp_inside((point - board.min) / board.size());
    let first = along(view.min);
    let last = along(view.max);
    let end = view.max - Vec2::splat(2.0);
    let bars =
        [[pos2(first.x, end.y), pos2(last.x, end.y)], [pos2(end.x, first.y), pos2(end.x, last.y)]];
    for (axis, bar) in bars.into_iter().enumerate() {
        if board.size()[axis] > view.size()[axis] + MARGIN {
            ui.painter().line_segment(bar, (4.0, look.palette.accent));
        }
    }
}

/// Draws a scene into a fixed space, as an illustration.
pub fn picture(ui: &mut Ui, scene: &Scene, side: f32, look: Look) {
    let board = Geometry::new(scene.position.size(), side, false, ui.pixels_per_point());
    let (_, space) = ui.allocate_space(board.extent() - Vec2::splat(MARGIN));
    let geometry = board.moved_to(space.min - Vec2::splat(MARGIN / 2.0));
    tiles::paint(ui, scene, geometry, look.palette, tiles::Touch::default(), None);
    overlay::paint(ui, scene, geometry, look);
}
