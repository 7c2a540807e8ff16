//! Why the player loses, and what to do about it.

use eframe::egui::{Ui, vec2};

use super::Command;
use crate::app::look::{Type, one_line};
use crate::app::view::View;
use crate::coach::course::Takeaway;
use crate::coach::review::Losses;
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<Command>, losses: &Losses, games: usize) {
    const NAME: f32 = 130.0;
    let look = view.look;
    look.write(ui, Type::Kicker, msg!("losses-title", games));
    if let Some(takeaway) = Takeaway::of_losses(losses) {
        view.write_glossed(ui, Type::Body, takeaway.sentence);
        let (name, route) = view.way_to_learn(takeaway.topic);
        view.request(ui, look.main_button(name), route);
    }
    ui.spacing_mut().interact_size.y = 0.0;
    for &(cause, count) in &losses.causes {
        let name = cause.name().label();
        let row = ui.horizontal(|ui| {
            ui.allocate_ui(vec2(NAME, 20.0), |ui| {
                ui.set_min_width(NAME);
                one_line(ui, look.text(Type::Body, name.clone()));
            });
            let width = (ui.available_width() - 40.0).min(300.0);
            look.meter(ui, width, count as f32 / losses.total() as f32, name);
            ui.label(count.to_string());
        });
        look.tip(row.response, cause.meaning(), None);
    }
}
