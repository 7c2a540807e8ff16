//! Under the board during a game: the race against a ghost, or the live counter.

use eframe::egui::{Label, Ui, vec2};

use super::Command;
use crate::app::view::View;
use crate::coach::session::Ghost;
use crate::engine::game::ClickCount;
use crate::engine::measures::Measure;
use crate::text::msg;

pub fn race(ui: &mut Ui, view: &mut View<Command>, ghost: &Ghost) {
    let look = view.look;
    let session = &view.shared.games.current;
    let shares = ghost.standings(session.game(), session.time(view.shared.now));
    let names =
        [msg!("ghost-you"), msg!("ghost", seconds = format!("{:.2}", ghost.time.seconds()))];
    for (name, share) in names.into_iter().zip(shares) {
        ui.horizontal(|ui| {
            ui.add_sized(vec2(120.0, 30.0), Label::new(look.say(name.clone())).truncate());
            look.meter(ui, ui.available_width() - 10.0, share, name);
        });
    }
}

/// It has no 3BV, which would tell whether a number touches an opening that is still covered.
pub fn live_counter(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let session = &view.shared.games.current;
    let game = session.game();
    let seconds = session.time(view.shared.now).seconds();
    let clicks = ClickCount::of(game).made;
    let share = game.opened() as f64 / game.spec().safe_cells() as f64;
    let rate = clicks.total() as f64 / seconds;
    let rate = if seconds < 1.0 { "–".into() } else { format!("{rate:.1}") };
    let figures = [
        (Measure::Left.names(), clicks.left.to_string()),
        (Measure::Right.names(), clicks.right.to_string()),
        (Measure::Double.names(), clicks.double.to_string()),
        ([msg!("live-rate"), msg!("live-rate-tip")], rate),
        ([msg!("live-open"), msg!("live-open-tip")], format!("{:.0}%", (100.0 * share).floor())),
    ];
    ui.add_space(14.0);
    ui.columns(figures.len(), |columns| {
        for (ui, (names, value)) in columns.iter_mut().zip(figures) {
            ui.horizontal(|ui| look.figure(ui, names, &value, 20.0));
        }
    });
}
