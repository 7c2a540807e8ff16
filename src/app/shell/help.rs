//! The rules in three pictures.

use eframe::egui::Ui;

use crate::app::board::{Scene, picture};
use crate::app::layout::has_touch;
use crate::app::look::Type;
use crate::app::look::tokens::space;
use crate::app::request::{Dialog, Request, SettingsPage};
use crate::app::view::View;
use crate::engine::board::Position;
use crate::text::{Message, msg};

pub fn show<C>(view: &mut View<C>, ui: &mut Ui) {
    let look = view.look;
    look.write(ui, Type::Lead, msg!("help-goal"));
    ui.add_space(space::S);
    let flags = if has_touch(ui) { msg!("help-flags-touch") } else { msg!("help-flags") };
    let rules = [
        ("5x3x2\n01HHH\n01HHH\n0112H", msg!("help-numbers-title"), msg!("help-numbers")),
        ("5x3x2\n01HHH\n01FHH\n0112H", msg!("help-flags-title"), flags),
        ("5x3x2\n01121\n01F2F\n01121", msg!("help-chords-title"), msg!("help-chords")),
    ];
    let rule = |ui: &mut Ui, (board, title, text): (&str, Message, Message)| {
        if let Ok(position) = board.parse::<Position>() {
            picture(ui, &Scene::plain(&position), if look.is_narrow { 22.0 } else { 34.0 }, look);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            look.write(ui, Type::Strong, title);
            look.write(ui, Type::Body, text);
        });
    };
    if look.is_narrow {
        for one in rules {
            ui.horizontal_top(|ui| rule(ui, one));
        }
    } else {
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns(rules.len(), |columns| {
            for (ui, one) in columns.iter_mut().zip(rules) {
                ui.vertical(|ui| rule(ui, one));
            }
        });
    }
    ui.add_space(space::S);
    if has_touch(ui) {
        look.write(ui, Type::Note, msg!("help-touch"));
        return;
    }
    look.write(ui, Type::Note, msg!("help-mouse"));
    let keys = Request::Open(Dialog::Settings(SettingsPage::Keys(None)));
    view.request(ui, look.link(msg!("help-keys")), keys);
}
