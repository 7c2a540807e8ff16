//! Small pictures of layouts, cropped to the cells in doubt.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::Tags;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Look, Type};
use crate::coach::course::slide::Slide;
use crate::engine::board::{Cell, Tile};
use crate::engine::tutor::Cells;
use crate::text::{Value, msg};

/// Returns the layout that is being pointed at.
pub fn show(ui: &mut Ui, look: Look, slide: &Slide) -> Option<Cells> {
    let area = area(slide)?;
    let mut pointed = None;
    let tags = Tags::of(Some(&slide.explanation), None, look.palette);
    for shelf in &slide.shelves {
        look.write(ui, Type::Body, shelf.caption.clone().unwrap_or(msg!("gallery-tip")));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(space::XL, space::M);
            for mines in &shelf.layouts {
                let picture = picture(ui, look, (slide, &tags), area, mines);
                if picture.hovered() || picture.is_pointer_button_down_on() {
                    pointed = Some(slide.position.flags().chain(mines.iter().copied()).collect());
                }
            }
        });
    }
    pointed
}

/// The top left and bottom right cells of each picture.
fn area(slide: &Slide) -> Option<[Cell; 2]> {
    let layouts = slide.shelves.iter().flat_map(|shelf| &shelf.layouts);
    let mined = layouts.flat_map(|mines| mines.iter().copied());
    let cells: Vec<Cell> = mined.chain(slide.explanation.cells()).collect();
    let xs = cells.iter().map(|cell| cell.x);
    let ys = cells.iter().map(|cell| cell.y);
    Some([Cell::new(xs.clone().min()?, ys.clone().min()?), Cell::new(xs.max()?, ys.max()?)])
}

fn picture(
    ui: &mut Ui,
    look: Look,
    (slide, tags): (&Slide, &Tags),
    area: [Cell; 2],
    mines: &Cells,
) -> Response {
    let palette = look.palette;
    let position = &slide.position;

    let [first, last] = area;
    let extent = vec2(f32::from(last.x - first.x + 1), f32::from(last.y - first.y + 1));
    let side = (210.0 / extent.max_elem()).clamp(24.0, 36.0).floor();
    let (rect, response) = ui.allocate_exact_size(extent * side, Sense::CLICK);
    let cells = Value::list(mines.iter().map(Cell::to_string));
    look.describe(&response, Role::Image, msg!("gallery-picture", cells));
    let painter = ui.painter();
    let frame = if response.hovered() { palette.accent } else { palette.line };
    painter.rect(rect, 3, palette.open, (1.0, frame), StrokeKind::Outside);
    for cell in position.covered_cells() {
        let place = |at: u8, first: u8| (f32::from(at) - f32::from(first)) * side;
        let corner = rect.min + vec2(place(cell.x, first.x), place(cell.y, first.y));
        let tile = Rect::from_min_size(corner, Vec2::splat(side)).shrink(0.5);
        if !rect.contains_rect(tile) {
            continue;
        }
        if position.tile(cell) == Tile::Flagged {
            painter.add(Icon::Flag.shape(tile.shrink(0.2 * side), palette.covered_edge));
            continue;
        }
        painter.rect_filled(tile, 2, palette.covered);
        if mines.has(cell) {
            painter.add(Icon::Mine.two_tone(
                tile.shrink(0.18 * side),
                palette.text,
                palette.covered,
            ));
        }
        if let Some((_, tag, _)) = tags.cells.iter().find(|tagged| tagged.0 == cell) {
            tag.paint(painter, tile, false, palette);
        }
    }
    response
}
