//! The editor's controls, under the board.

use eframe::egui::{Button, DragValue, Ui, vec2};

use super::View;
use crate::app::command::StudyCommand;
use crate::app::icons::Icon;
use crate::app::state::Study;
use crate::app::widgets::{strong, tip};
use crate::board::{BoardSpec, Tile};

impl View<'_> {
    pub(super) fn editor(&mut self, ui: &mut Ui, study: &Study) {
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.horizontal(|ui| self.brushes(ui, study.brush));
        ui.horizontal(|ui| {
            self.measures(ui, study.position.spec());
            self.button(ui, "Clear", ("Cover every cell", ""), StudyCommand::Clear);
        });
    }

    fn brushes(&mut self, ui: &mut Ui, brush: Option<Tile>) {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let ask = ui.add(Button::new("Ask").selected(brush.is_none()));
        self.on_click(
            tip(ask, "A click asks why, and changes nothing", ""),
            StudyCommand::Brush(None),
        );
        let cover = ui.add(Button::new("Cover").selected(brush == Some(Tile::Covered)));
        self.on_click(
            tip(cover, "A click covers a cell", "Backspace over the cell"),
            StudyCommand::Brush(Some(Tile::Covered)),
        );
        let flag = self.palette.icon_button(
            ui,
            Icon::Flag,
            "Flag",
            "F over the cell",
            Some(brush == Some(Tile::Flagged)),
        );
        self.on_click(flag, StudyCommand::Brush(Some(Tile::Flagged)));
        for number in 0..=8 {
            let tile = Some(Tile::Open(number));
            let button = ui.add_sized(
                vec2(30.0, 30.0),
                Button::new(strong(number.to_string(), 15.0)).selected(brush == tile),
            );
            self.on_click(
                tip(button, "A click writes this number", &format!("{number} over the cell")),
                StudyCommand::Brush(tile),
            );
        }
    }

    fn measures(&mut self, ui: &mut Ui, spec: BoardSpec) {
        let mut values = [spec.width(), spec.height(), spec.mines()];
        let ranges = [1..=255, 1..=255, 0..=spec.size().area() - 1];
        for ((name, value), range) in
            ["Width", "Height", "All mines"].into_iter().zip(&mut values).zip(ranges)
        {
            let label = ui.label(name);
            // Taking each digit as it is typed would shrink the board on the way to a larger size.
            ui.add(DragValue::new(value).range(range).speed(0.1).update_while_editing(false))
                .labelled_by(label.id);
        }
        let [width, height, mines] = values;
        if let Some(resized) = BoardSpec::new(width, height, mines.min(width * height - 1))
            .ok()
            .filter(|&new| new != spec)
        {
            self.send(StudyCommand::Resize(resized));
        }
    }
}
