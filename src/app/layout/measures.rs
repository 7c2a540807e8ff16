//! All the measures of a game, folded behind one button.

use eframe::egui::{Grid, Popup, PopupCloseBehavior, RichText, Ui, vec2};

use crate::app::look::{Icon, Keys, Look, bold, two_columns};
use crate::engine::measures::{Measure, Scorecard};
use crate::text::msg;

impl Look {
    pub fn more_measures(self, ui: &mut Ui, card: &Scorecard) {
        let button = self.icon_button(ui, Icon::Down, msg!("more-measures"), Keys::None);
        let popup = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        popup.show(|ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            let grid = Grid::new("measures").spacing(vec2(16.0, 2.0));
            two_columns(ui, grid, &Measure::ALL, |ui, measure| {
                let [name, tip] = measure.names();
                self.tip(ui.label(self.weak(name)), tip.clone(), Keys::None);
                let value = RichText::new(measure.text(card)).font(bold(14.0));
                self.tip(ui.label(value), tip, Keys::None);
            });
        });
    }
}
