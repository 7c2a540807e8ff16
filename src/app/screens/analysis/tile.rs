//! A button that looks like a cell.

use eframe::egui::accesskit::Role;
use eframe::egui::{Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::app::draft::Brush;
use crate::app::look::{Icon, Look, Type, paint_centred};
use crate::engine::board::Tile;
use crate::text::msg;

pub fn tile_button(ui: &mut Ui, look: Look, brush: Brush, side: f32, is_chosen: bool) -> Response {
    let palette = look.palette;
    let name = look.say(match brush {
        Brush::Tile(Tile::Covered) => msg!("tile-covered"),
        Brush::Tile(Tile::Flagged) => msg!("tile-flag"),
        Brush::Tile(Tile::Open(0)) => msg!("tile-blank"),
        Brush::Tile(Tile::Open(number)) => msg!("cell-number", number),
        Brush::Mine => msg!("tile-mine"),
    });
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    let is_open = matches!(brush, Brush::Tile(Tile::Open(_)));
    let ground = if is_open { palette.open } else { palette.covered };
    let stroke = if is_chosen { (3.0, palette.accent) } else { (1.0, palette.edge) };
    ui.painter().rect(rect, 6, ground, stroke, StrokeKind::Inside);
    if !is_open {
        // In the Classic theme only its relief tells a covered cell from a blank.
        let inner = rect.shrink(4.0);
        let corners = vec![inner.left_bottom(), inner.right_bottom(), inner.right_top()];
        ui.painter().line(corners, (3.0, palette.covered_edge));
    }
    let middle = rect.shrink(0.24 * side);
    match brush {
        Brush::Mine => _ = ui.painter().add(Icon::Mine.shape(middle, palette.text)),
        Brush::Tile(Tile::Flagged) => {
            _ = ui.painter().add(Icon::Flag.two_tone(middle, palette.text, palette.flag))
        }
        Brush::Tile(Tile::Open(number @ 1..)) => {
            let digit = look.line(ui, Type::Heading, name.clone(), palette.number(number), side);
            paint_centred(ui.painter(), rect.center(), digit);
        }
        Brush::Tile(_) => {}
    }
    look.focus_ring(ui, &response);
    response.on_hover_text(name)
}
