//! What the player loses to, and what to do about it.

use eframe::egui::{Button, Label, Layout, Ui, vec2};
use eframe::emath::Align;

use super::RecordsCommand;
use crate::app::look::Keys;
use crate::app::request::{Request, Route};
use crate::app::view::View;
use crate::coach::course::Takeaway;
use crate::coach::review::Losses;
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<RecordsCommand>, losses: &Losses, games: usize) {
    const NAME: f32 = 130.0;
    let look = view.look;
    let total = losses.total();
    ui.label(look.strong(msg!("losses-title", games), 14.0));
    ui.columns_const(|[bars, advice]| {
        bars.spacing_mut().item_spacing.y = 2.0;
        bars.spacing_mut().interact_size.y = 20.0;
        for &(cause, count) in &losses.causes {
            let name = cause.name().label();
            let row = bars.horizontal(|ui| {
                let layout = Layout::left_to_right(Align::Center);
                ui.allocate_ui_with_layout(vec2(NAME, 20.0), layout, |ui| {
                    ui.set_min_width(NAME);
                    ui.add(Label::new(look.say(name.clone())).truncate());
                });
                look.meter(ui, ui.available_width() - 60.0, count as f32 / total as f32, name);
                ui.label(count.to_string());
            });
            look.tip(row.response, cause.meaning(), Keys::None);
        }
        let Some(takeaway) = Takeaway::of_losses(losses) else { return };
        advice.with_layout(Layout::top_down(Align::LEFT), |ui| {
            ui.label(look.say(takeaway.sentence.clone()));
            let (name, purpose) = view.practice_for(&takeaway);
            let button = ui.add(Button::new(look.say(name)).truncate());
            view.request_on_click(button, Request::Go(Route::Exercise(purpose)));
        });
    });
}
