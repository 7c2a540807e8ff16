//! The picture beside its reading, and the whole of it while its grid is being marked.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, DragValue, Id, Key, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui,
    Vec2, WidgetInfo,
};

use super::DraftBoard;
use crate::app::board::paint_verdict;
use crate::app::draft::Brush;
use crate::app::draft::screenshot::{Projection, Screenshot, rect_of, region_of};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce};
use crate::app::screens::analysis::command::{Command, EditCommand};
use crate::app::view::View;
use crate::engine::board::{Cell, Size};
use crate::engine::solver::Analysis;
use crate::files::pictures::Placement;
use crate::text::msg;

/// It must show on a picture of any colours, whatever the theme.
const GRID_INK: Color32 = Color32::from_rgb(0xFF, 0x2E, 0xC4);

/// What the assistant has to draw on the picture.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub analysis: Option<&'a Analysis>,
    pub best_guess: Option<Cell>,
}

impl DraftBoard {
    /// Draws the board's part of the picture as large as fits, with the marks on its cells.
    pub fn marked_picture(
        &self,
        ui: &Ui,
        view: &View<Command>,
        marks: Marks,
        room: Rect,
    ) -> Option<Projection> {
        let screenshot = self.draft.screenshot.as_ref()?;
        let placement = screenshot.reading.as_ref()?.placement();
        let cell = rect_of(placement.cell_region(Cell::default())).size();
        let shown =
            screenshot.paint(ui.painter(), rect_of(placement.region).expand2(0.5 * cell), room);
        let palette = view.look.palette;
        let place = |cell| {
            let whole = shown.on_screen(placement.cell_region(self.position.in_view(cell)?));
            Some(Rect::from_center_size(
                whole.center(),
                Vec2::splat(0.84 * whole.size().min_elem()),
            ))
        };
        let safe =
            marks.analysis.into_iter().flat_map(Analysis::safe).map(|cell| (cell, Icon::Tick));
        let mines = marks
            .analysis
            .into_iter()
            .flat_map(Analysis::mines)
            .filter(|&it| !self.position.is_flagged(it));
        for (cell, icon) in safe.chain(mines.map(|cell| (cell, Icon::GhostFlag))) {
            place(cell)
                .into_iter()
                .for_each(|tile| paint_verdict(ui.painter(), tile, icon, palette));
        }
        if let Some(tile) = marks.best_guess.and_then(place) {
            ui.painter().rect_filled(tile, 3, palette.accent);
            ui.painter().add(Icon::Star.shape(tile.shrink(0.15 * tile.width()), palette.on_strong));
        }
        for &cell in &self.draft.doubts.cells {
            ui.painter().rect_stroke(
                shown.on_screen(placement.cell_region(cell)),
                2,
                (2.0, GRID_INK),
                StrokeKind::Middle,
            );
        }
        Some(shown)
    }

    /// Takes its share of the board's room: above a wide board, and left of any other. Returns
    /// the rest.
    pub fn picture_pane(
        &self,
        ui: &mut Ui,
        view: &mut View<Command>,
        marks: Marks,
        room: Rect,
    ) -> Option<Rect> {
        let share = if view.look.is_narrow { 0.28 } else { 0.42 };
        let placement = self.draft.reading()?.placement();
        let grid = rect_of(placement.region);
        let (pane, rest) = match grid.aspect_ratio() > room.aspect_ratio() || view.look.is_narrow {
            true => room.split_top_bottom_at_fraction(share),
            false => room.split_left_right_at_fraction(share),
        };
        let response = canvas(ui, view, pane.shrink(space::S), Sense::click());
        let shown = self.marked_picture(ui, view, marks, response.rect)?;
        let pointed = response.hover_pos().and_then(|at| cell_at(placement, shown, at));
        let outline = |cell, colour| {
            let rect = shown.on_screen(placement.cell_region(cell));
            ui.painter().rect_stroke(rect, 2, (2.0, colour), StrokeKind::Middle);
        };
        let on_board = view.pointed.and_then(|cell| self.position.in_view(cell));
        for cell in [pointed, on_board, self.in_question()].into_iter().flatten() {
            outline(cell, Color32::BLACK);
            let inner = shown.on_screen(placement.cell_region(cell)).shrink(2.0);
            ui.painter().rect_stroke(inner, 1, (1.5, Color32::WHITE), StrokeKind::Middle);
        }
        if let Some(cell) = pointed.filter(|_| response.clicked()) {
            view.send(match self.brush {
                Some(Brush::Tile(tile)) => EditCommand::Correct(cell, tile),
                Some(Brush::Mine) | None => EditCommand::Inspect(Some(cell)),
            });
        }
        Some(rest)
    }

    /// The whole picture, on which a box can be dragged round the cells.
    pub(super) fn marking(&self, ui: &mut Ui, view: &mut View<Command>, screenshot: &Screenshot) {
        let placement = screenshot.reading.as_ref().map(|reading| reading.placement());
        view.backdrop(ui, |view, ui| {
            ui.add_space(space::M);
            view.column(ui, 640.0, |view, ui| self.marking_controls(ui, view, placement));
            // The words above change, and the picture must not move under the box for that.
            let room = ui.max_rect().with_min_y(ui.max_rect().top() + 3.2 * view.look.target());
            let response =
                canvas(ui, view, room, Sense::drag()).on_hover_cursor(CursorIcon::Crosshair);
            let whole = rect_of(screenshot.picture.bounds());
            let shown = screenshot.paint(ui.painter(), whole, response.rect.shrink(10.0));
            let anchor = Id::unique("corner of the box");
            if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
                ui.data_mut(|data| data.insert_temp(anchor, origin));
            }
            let ends = ui.data(|data| data.get_temp(anchor)).zip(response.interact_pointer_pos());
            let Some((from, to)) = ends else {
                if let Some(grid) = placement {
                    lines(ui.painter(), grid, shown);
                }
                return;
            };
            let dragged = Rect::from_two_pos(from, to).intersect(shown.place);
            ui.painter().rect_stroke(dragged, 0, (2.0, GRID_INK), StrokeKind::Middle);
            if response.drag_stopped() && dragged.size().min_elem() > 8.0 {
                let marked = Rect::from_two_pos(shown.in_picture(from), shown.in_picture(to));
                view.send(EditCommand::Mark(region_of(marked), None));
            }
        });
    }

    fn marking_controls(&self, ui: &mut Ui, view: &mut View<Command>, grid: Option<Placement>) {
        let look = view.look;
        let advice = match grid {
            _ if self.reader.is_some() => msg!("photo-reading"),
            Some(_) if !self.has_missed => msg!("photo-mark-how"),
            _ if self.marked.is_some() => msg!("photo-mark-missed"),
            _ => msg!("photo-no-board"),
        };

        let region = self.marked.filter(|_| self.has_missed).or(grid.map(|grid| grid.region));
        let counts = |view: &mut View<Command>, ui: &mut Ui| {
            let Some(region) = region else { return };
            let size = grid.map_or(Size { width: 9, height: 9 }, |grid| grid.size);
            let mut sides = [size.width, size.height];
            for (name, side) in
                [msg!("photo-columns"), msg!("photo-rows")].into_iter().zip(&mut sides)
            {
                let label = ui.label(look.say(name));
                let field =
                    DragValue::new(side).range(1..=253).speed(0.1).update_while_editing(false);
                ui.add(field).labelled_by(label.id);
            }
            let typed = Size { width: sides[0], height: sides[1] };
            let is_asked = self.has_missed && ui.add(look.link(msg!("photo-read"))).clicked();
            if typed != size || is_asked {
                view.send(EditCommand::Mark(region, Some(typed)));
            }
        };
        view.sides(ui, counts, |view, ui| {
            let name = if grid.is_some() { msg!("photo-mark-done") } else { msg!("cancel") };
            view.command(ui, look.main_button(name).keys(Key::Escape), EditCommand::ToggleMarking);
        });
        announce(&look.write(ui, Type::Body, advice));
    }
}

fn canvas(ui: &Ui, view: &View<Command>, place: Rect, sense: Sense) -> Response {
    let response = ui.interact(place, Id::unique("picture"), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, view.look.say(msg!("photo"))));
    response
}

fn cell_at(placement: Placement, shown: Projection, point: Pos2) -> Option<Cell> {
    let grid = shown.on_screen(placement.region);
    let share = (point - grid.min) / grid.size();
    let index = |share: f32, side: u8| (share * f32::from(side)).floor() as i32;
    placement.size.cell(index(share.x, placement.size.width), index(share.y, placement.size.height))
}

fn lines(painter: &Painter, placement: Placement, shown: Projection) {
    let grid = shown.on_screen(placement.region);
    let Size { width, height } = placement.size;
    for column in 0..=width {
        let x = grid.left() + grid.width() * f32::from(column) / f32::from(width);
        painter.vline(x, grid.y_range(), (1.0, GRID_INK));
    }
    for row in 0..=height {
        let y = grid.top() + grid.height() * f32::from(row) / f32::from(height);
        painter.hline(grid.x_range(), y, (1.0, GRID_INK));
    }
}
