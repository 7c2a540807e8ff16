//! F1: the rules in three pictures, and the keys.

use eframe::egui::{Grid, Ui, vec2};

use super::View;
use crate::app::board::{Scene, picture};
use crate::app::keys;
use crate::app::widgets::{strong, weak};
use crate::board::Position;

const RULES: [(&str, &str, &str); 3] = [
    (
        "5x3x2\n01HHH\n01HHH\n0112H",
        "Read the numbers",
        "Click to open a cell. A number tells how many mines touch it.",
    ),
    (
        "5x3x2\n01HHH\n01FHH\n0112H",
        "Flag the mines",
        "The corner 1 touches only one covered cell. Right-click it.",
    ),
    (
        "5x3x2\n01121\n01F2F\n01121",
        "Open all the rest",
        "Click a number that has its flags to open the rest: a chord.",
    ),
];

impl View<'_> {
    pub(super) fn help(&mut self, ui: &mut Ui) {
        self.heading(ui, "How to play", 700.0);
        ui.spacing_mut().item_spacing = vec2(14.0, 3.0);
        ui.label("You win by opening every cell that is not a mine. If you open a mine, you lose.");
        ui.columns(RULES.len(), |columns| {
            for (ui, (board, title, text)) in columns.iter_mut().zip(RULES) {
                ui.vertical(|ui| {
                    if let Ok(position) = board.parse::<Position>() {
                        picture(ui, &Scene::plain(&position), 24.0, self.palette);
                    }
                    ui.label(strong(title, 14.0));
                    ui.label(text);
                });
            }
        });
        ui.add_space(2.0);
        ui.separator();
        ui.spacing_mut().interact_size.y = 0.0;
        let (left, right) = keys::TABLE.split_at(keys::TABLE.len() / 2);
        Grid::new("keys").spacing(vec2(22.0, 2.0)).show(ui, |ui| {
            for pair in left.iter().zip(right) {
                for (key, does) in [pair.0, pair.1] {
                    ui.label(strong(*key, 13.0));
                    ui.label(eframe::egui::RichText::new(*does).size(13.0));
                }
                ui.end_row();
            }
        });
        ui.add_space(4.0);
        ui.label(weak("Both buttons, the middle one or Shift+click also chord. Ctrl+click or a long touch flags.").size(13.0));
    }
}
