//! Asks where the course should start.

use eframe::egui::Ui;

use super::Command;
use crate::app::look::{Tone, Type, announce};
use crate::app::request::Route;
use crate::app::view::View;
use crate::coach::course::unit::Unit;
use crate::coach::practice::Purpose;
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let aims = [
        (Unit::FirstSteps, msg!("aim-new"), msg!("aim-new-about")),
        (Unit::Patterns, msg!("aim-win"), msg!("aim-win-about")),
        (Unit::Speed, msg!("aim-speed"), msg!("aim-speed-about")),
    ];
    look.card(ui, Tone::Asking, |ui| {
        announce(&look.write(ui, Type::Title, msg!("aim-question")));
        for (unit, name, about) in aims {
            view.on_click(look.option(ui, false, name, about), Command::StartAt(unit));
        }
        view.request(ui, look.link(msg!("aim-place-me")), Route::Practice(Purpose::Placement));
    });
}
