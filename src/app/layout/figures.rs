//! Figures that several screens show.

use eframe::egui::{RichText, Ui};

use crate::app::look::{Icon, Type, one_line};
use crate::app::request::Route;
use crate::app::view::View;
use crate::coach::course::Topic;
use crate::coach::practice::Purpose;
use crate::coach::review::CauseTime;
use crate::engine::measures::{Measure, Scorecard};

use crate::text::msg;

impl<C> View<'_, C> {
    pub fn pinned_measures(&self) -> impl Iterator<Item = Measure> {
        Measure::ALL.into_iter().filter(|it| self.shared.settings().pinned.contains(it.id()))
    }

    /// Every measure of a game, each with a pin that puts it on the card at the end of a game.
    pub fn all_measures(&mut self, ui: &mut Ui, card: &Scorecard) {
        let look = self.look;
        look.write(ui, Type::Note, msg!("pin-how"));
        self.gloss(ui, &look.say(msg!("measure-bbbv")));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for measure in Measure::ALL {
                let [name, meaning] = measure.names();
                let is_pinned = self.shared.settings().pinned.contains(measure.id());
                let pin = look.icon_button(Icon::Pin, msg!("pin", measure = name.clone()));
                let words = |_: &mut Self, ui: &mut Ui| {
                    look.tip(one_line(ui, look.text(Type::Body, name)), meaning, None);
                };
                self.sides(ui, words, |view, ui| {
                    if ui.add(pin.on(is_pinned)).clicked() {
                        view.configure(|settings| match is_pinned {
                            true => _ = settings.pinned.remove(measure.id()),
                            false => _ = settings.pinned.insert(measure.id().into()),
                        });
                    }
                    ui.label(RichText::new(measure.text(card)).font(Type::Strong.font()));
                });
            }
        });
    }

    /// What the thinking of so many games went on, each cause with its timed drill.
    pub fn causes(&mut self, ui: &mut Ui, causes: &[CauseTime], games: usize) {
        let look = self.look;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for time in causes {
                let cause = time.cause.name();
                let seconds = time.seconds / games.max(1) as f64;
                let text = match games {
                    1 => msg!("causes-time", cause, seconds = format!("{seconds:.1}")),
                    _ => msg!("causes-time-a-game", cause, seconds = format!("{seconds:.2}")),
                };
                let seconds = format!("{:.2}", time.seconds / time.sightings.max(1) as f64);
                let tip = msg!("causes-tip", count = time.sightings, seconds);
                let name = |_: &mut Self, ui: &mut Ui| {
                    look.tip(one_line(ui, look.text(Type::Body, text)), tip, None);
                };
                self.sides(ui, name, |view, ui| {
                    let drill = Route::Practice(Purpose::Timed(Topic::for_cause(time.cause)));
                    view.request(ui, look.link(msg!("causes-drill")), drill);
                });
            }
        });
    }
}
