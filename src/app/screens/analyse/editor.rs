//! The editor's controls, under the board.

use eframe::egui::{Button, DragValue, RichText, Ui, vec2};

use super::Command;
use crate::app::look::{Icon, Keys, Look, bold};
use crate::app::view::View;
use crate::engine::board::{Position, Size, Tile};
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<Command>, board: &Position, brush: Option<Tile>) {
    ui.spacing_mut().item_spacing.y = 10.0;
    ui.horizontal(|ui| brushes(ui, view, brush));
    ui.horizontal(|ui| {
        measures(ui, view, board);
        let clear =
            view.look.tipped_button(ui, msg!("study-clear"), msg!("study-clear-tip"), Keys::None);
        view.on_click(clear, Command::Clear);
    });
}

fn brushes(ui: &mut Ui, view: &mut View<Command>, brush: Option<Tile>) {
    let look = view.look;
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    let named = [
        (None, msg!("brush-ask"), msg!("brush-ask-tip"), Keys::None),
        (
            Some(Tile::Covered),
            msg!("brush-cover"),
            msg!("brush-cover-tip"),
            Keys::BackspaceOverCell,
        ),
    ];
    for (tile, name, tip, keys) in named {
        let button = ui.add(Button::new(look.say(name)).selected(brush == tile));
        view.on_click(look.tip(button, tip, keys), Command::Brush(tile));
    }
    let flag = Some(Tile::Flagged);
    let button =
        look.icon_toggle(ui, Icon::Flag, msg!("brush-flag"), Keys::OverCell("F"), brush == flag);
    view.on_click(button, Command::Brush(flag));
    for (number, digit) in (0..).zip(["0", "1", "2", "3", "4", "5", "6", "7", "8"]) {
        let tile = Some(Tile::Open(number));
        let button = Button::new(RichText::new(digit).font(bold(15.0))).selected(brush == tile);
        let button = ui.add_sized(vec2(30.0, 30.0), button);
        view.on_click(
            look.tip(button, msg!("brush-number-tip"), Keys::OverCell(digit)),
            Command::Brush(tile),
        );
    }
}

/// A button for each thing that a cell can show. Returns the one that was pressed.
pub fn tile_choices(ui: &mut Ui, look: Look, current: Tile) -> Option<Tile> {
    let mut pressed = None;
    let mut offer = |ui: &mut Ui, tile, name: String, width| {
        let button = Button::new(name).selected(tile == current).min_size(vec2(width, 28.0));
        if ui.add(button).clicked() {
            pressed = Some(tile);
        }
    };
    offer(ui, Tile::Covered, look.say(msg!("tile-covered")), 76.0);
    offer(ui, Tile::Flagged, look.say(msg!("tile-flag")), 76.0);
    offer(ui, Tile::Open(0), look.say(msg!("tile-blank")), 76.0);
    ui.end_row();
    for number in 1..=8 {
        offer(ui, Tile::Open(number), number.to_string(), 27.0);
    }
    pressed
}

fn measures(ui: &mut Ui, view: &mut View<Command>, board: &Position) {
    /// In the field for the total, it stands for one that is not known.
    const UNKNOWN: i32 = -1;
    let size = board.size_in_view();
    let total = board.stated_total().map_or(UNKNOWN, |total| total as i32);
    let mut values = [size.width.into(), size.height.into(), total];
    let names = [msg!("width"), msg!("height"), msg!("study-all-mines")];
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
    }
    let typed = Size { width: values[0] as u8, height: values[1] as u8 };
    if typed != size {
        view.send(Command::Resize(typed));
    } else if values[2] != total {
        view.send(Command::SetTotal(usize::try_from(values[2]).ok()));
    }
}
