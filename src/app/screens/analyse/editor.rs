//! The editor's controls: what a click paints, and the size, total and edges of the board.

use eframe::egui::accesskit::Role;
use eframe::egui::{DragValue, Grid, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use super::{AnalyseScreen, Command};
use crate::app::layout::share_of_row;
use crate::app::look::tokens::{TOUCH_TARGET, space};
use crate::app::look::{Icon, Look, Type, paint_centred};
use crate::app::view::View;
use crate::engine::board::{Edge, Position, Size, Tile};
use crate::text::msg;

pub const TILE: f32 = TOUCH_TARGET;

impl AnalyseScreen {
    pub(super) fn editor(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.draft.screenshot.is_none() {
            look.write(ui, Type::Body, msg!("analyse-how"));
        }
        Grid::new("measures").show(ui, |ui| measures(ui, view, &self.draft.board));
        look.write(ui, Type::Kicker, msg!("edges"));
        look.write(ui, Type::Note, msg!("edges-tip"));
        let cuts = self.position.cuts();
        ui.horizontal_wrapped(|ui| {
            let width = share_of_row(ui, 2) - 1.0;
            for edge in Edge::ALL {
                let button = look.button(edge.name().label()).on(cuts.has(edge)).width(width);
                view.command(ui, button, Command::SetCuts(cuts.toggled(edge)));
            }
        });
        view.command(ui, look.link(msg!("analyse-clear")), Command::Clear);
    }
}

/// Each thing that a cell can show, as a cell that shows it. Returns the one that was pressed.
pub fn tiles(ui: &mut Ui, look: Look, chosen: Option<Tile>) -> Option<Tile> {
    let palette = look.palette;
    let all: Vec<Tile> =
        [Tile::Covered, Tile::Flagged].into_iter().chain((0..=8).map(Tile::Open)).collect();
    let side = if look.is_narrow { TILE } else { look.target() };
    let fitting = ((ui.available_width() + space::XS) / (side + space::XS)).max(1.0) as usize;
    let per_row = all.len().div_ceil(all.len().div_ceil(fitting));
    let mut pressed = None;
    let mut offer = |ui: &mut Ui, tile: Tile| {
        let name = look.say(match tile {
            Tile::Covered => msg!("tile-covered"),
            Tile::Flagged => msg!("tile-flag"),
            Tile::Open(0) => msg!("tile-blank"),
            Tile::Open(number) => msg!("cell-number", number),
        });
        let is_chosen = chosen == Some(tile);
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
        let ground = if let Tile::Open(_) = tile { palette.open } else { palette.covered };
        let stroke = if is_chosen { (3.0, palette.accent) } else { (1.0, palette.edge) };
        ui.painter().rect(rect, 6, ground, stroke, StrokeKind::Inside);
        if !matches!(tile, Tile::Open(_)) {
            // In the Classic theme only its relief tells a covered cell from a blank.
            let inner = rect.shrink(4.0);
            let corners = vec![inner.left_bottom(), inner.right_bottom(), inner.right_top()];
            ui.painter().line(corners, (3.0, palette.covered_edge));
        }
        match tile {
            Tile::Flagged => {
                ui.painter().add(Icon::Flag.two_tone(
                    rect.shrink(0.24 * side),
                    palette.text,
                    palette.flag,
                ));
            }
            Tile::Open(number @ 1..) => {
                let digit =
                    look.line(ui, Type::Heading, name.clone(), palette.number(number), side);
                paint_centred(ui.painter(), rect.center(), digit);
            }
            _ => {}
        }
        look.focus_ring(ui, &response);
        pressed = pressed.or(response.on_hover_text(name).clicked().then_some(tile));
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        for row in all.chunks(per_row) {
            ui.horizontal(|ui| {
                let width = per_row as f32 * (side + space::XS) - space::XS;
                ui.add_space(((ui.available_width() - width) / 2.0).max(0.0));
                row.iter().for_each(|&tile| offer(ui, tile));
            });
        }
    });
    pressed
}

fn measures(ui: &mut Ui, view: &mut View<Command>, board: &Position) {
    /// In the field for the total, it stands for one that is not known.
    const UNKNOWN: i32 = -1;
    let size = board.size_in_view();
    let total = board.stated_total().map_or(UNKNOWN, |total| total as i32);
    let mut values = [size.width.into(), size.height.into(), total];
    let names = [msg!("width"), msg!("height"), msg!("analyse-all-mines")];
    let ranges = [1..=255, 1..=255, UNKNOWN..=size.area() as i32 - 1];
    for ((name, value), range) in names.into_iter().zip(&mut values).zip(ranges) {
        let label = ui.label(view.look.say(name));
        let field = DragValue::new(value)
            .range(range)
            .speed(0.1)
            .custom_formatter(|value, _| if value < 0.0 { "?".into() } else { value.to_string() })
            .custom_parser(|text| match text.trim() {
                "" | "?" | "？" => Some(UNKNOWN.into()),
                digits => digits.parse().ok(),
            });
        // Taking each digit as it is typed would shrink the board on the way to a larger size.
        ui.add(field.update_while_editing(false)).labelled_by(label.id);
        ui.end_row();
    }
    let typed = Size { width: values[0] as u8, height: values[1] as u8 };
    if typed != size {
        view.send(Command::Resize(typed));
    } else if values[2] != total {
        view.send(Command::SetTotal(usize::try_from(values[2]).ok()));
    }
}
