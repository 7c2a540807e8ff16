//! The patterns that took longest, each with its timed drill.

use eframe::egui::{Button, Ui};

use crate::app::look::{Keys, one_line};
use crate::app::request::{Purpose, Route};
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::review::PatternTime;
use crate::engine::tutor::Technique;
use crate::text::msg;

impl<C> View<'_, C> {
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
