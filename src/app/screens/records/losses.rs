//! What the player loses to, and what to do about it.

use eframe::egui::{Layout, Ui, vec2};
use eframe::emath::Align;

use super::Command;
use crate::app::look::{Keys, fixed_cell, one_line, set_row_height};
use crate::app::view::View;
use crate::coach::course::Takeaway;
use crate::coach::review::Losses;
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<Command>, losses: &Losses, games: usize) {
    const NAME: f32 = 130.0;
    let look = view.look;
    let total = losses.total();
    ui.label(look.strong(msg!("losses-title", games), 14.0));
    ui.columns_const(|[bars, advice]| {
        set_row_height(bars, 20.0, 2.0);
        for &(cause, count) in &losses.causes {
            let name = cause.name().label();
            let row = bars.horizontal(|ui| {
                fixed_cell(ui, vec2(NAME, 20.0), |ui| one_line(ui, look.plain(name.clone())));
                look.meter(ui, ui.available_width() - 60.0, count as f32 / total as f32, name);
                ui.label(count.to_string());
            });
            look.tip(row.response, cause.meaning(), Keys::None);
        }
        let Some(takeaway) = Takeaway::of_losses(losses) else { return };
        advice.with_layout(Layout::top_down(Align::LEFT), |ui| {
            ui.label(look.say(takeaway.sentence.clone()));
            view.practice_button(ui, &takeaway);
        });
    });
}
