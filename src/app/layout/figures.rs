//! Figures that several screens show.

use eframe::egui::{Button, Grid, Popup, PopupCloseBehavior, RichText, Ui, vec2};

use crate::app::look::{Icon, Keys, Look, bold, one_line, two_columns};
use crate::app::request::{Purpose, Route};
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::review::PatternTime;
use crate::engine::measures::{Measure, Scorecard};
use crate::engine::tutor::Technique;
use crate::text::msg;

impl Look {
    /// All the measures of a game, folded behind one button.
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

impl<C> View<'_, C> {
    /// The patterns that took longest, each with its timed drill.
    pub fn slow_patterns(
        &mut self,
        ui: &mut Ui,
        slowest: &[(Technique, PatternTime)],
        games: usize,
    ) {
        let look = self.look;
        for &(technique, time) in slowest {
            let topic = Topic::Technique(technique);
            let pattern = topic.title();
            let seconds = time.seconds() / games.max(1) as f64;
            let text = match games {
                1 => msg!("patterns-time", pattern, seconds = format!("{seconds:.1}")),
                _ => msg!("patterns-time-a-game", pattern, seconds = format!("{seconds:.2}")),
            };
            let seconds = format!("{:.2}", time.seconds_each());
            let tip = msg!("patterns-tip", count = time.sightings, seconds);
            let name = |_: &mut Self, ui: &mut Ui| {
                look.tip(one_line(ui, look.plain(text)), tip, Keys::None);
            };
            self.sides(ui, 24.0, name, |view, ui| {
                let drill = Button::new(look.plain(msg!("patterns-drill")).size(13.0)).small();
                view.go_on_click(ui.add(drill), Route::Practice(Purpose::Timed(topic)));
            });
        }
    }
}
