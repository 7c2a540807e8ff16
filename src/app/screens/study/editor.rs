//! The editor's controls, under the board.

use eframe::egui::{Button, DragValue, RichText, Ui, vec2};

use super::StudyCommand;
use crate::app::look::{Icon, Keys, bold};
use crate::app::view::View;
use crate::board::{BoardSpec, Tile};
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<StudyCommand>, spec: BoardSpec, brush: Option<Tile>) {
    ui.spacing_mut().item_spacing.y = 10.0;
    ui.horizontal(|ui| brushes(ui, view, brush));
    ui.horizontal(|ui| {
        measures(ui, view, spec);
        let clear =
            view.look.tipped_button(ui, msg!("study-clear"), msg!("study-clear-tip"), Keys::None);
        view.on_click(clear, StudyCommand::Clear);
    });
}

fn brushes(ui: &mut Ui, view: &mut View<StudyCommand>, brush: Option<Tile>) {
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
        view.on_click(look.tip(button, tip, keys), StudyCommand::Brush(tile));
    }
    let flag = Some(Tile::Flagged);
    let button =
        look.icon_toggle(ui, Icon::Flag, msg!("brush-flag"), Keys::OverCell("F"), brush == flag);
    view.on_click(button, StudyCommand::Brush(flag));
    for (number, digit) in (0..).zip(["0", "1", "2", "3", "4", "5", "6", "7", "8"]) {
        let tile = Some(Tile::Open(number));
        let button = Button::new(RichText::new(digit).font(bold(15.0))).selected(brush == tile);
        let button = ui.add_sized(vec2(30.0, 30.0), button);
        view.on_click(
            look.tip(button, msg!("brush-number-tip"), Keys::OverCell(digit)),
            StudyCommand::Brush(tile),
        );
    }
}

fn measures(ui: &mut Ui, view: &mut View<StudyCommand>, spec: BoardSpec) {
    let mut values = [spec.width(), spec.height(), spec.mines()];
    let names = [msg!("width"), msg!("height"), msg!("study-all-mines")];
    let ranges = [1..=255, 1..=255, 0..=spec.size().area() - 1];
    for ((name, value), range) in names.into_iter().zip(&mut values).zip(ranges) {
        let label = ui.label(view.look.say(name));
        // Taking each digit as it is typed would shrink the board on the way to a larger size.
        ui.add(DragValue::new(value).range(range).speed(0.1).update_while_editing(false))
            .labelled_by(label.id);
    }
    let [width, height, mines] = values;
    if let Some(resized) =
        BoardSpec::new(width, height, mines.min(width * height - 1)).ok().filter(|&new| new != spec)
    {
        view.send(StudyCommand::Resize(resized));
    }
}
