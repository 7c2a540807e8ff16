//! Where the seconds and the clicks went.

use eframe::egui::{Align, Button, Layout, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::{Command, ReviewScreen};
use crate::app::board::paint_waste;
use crate::app::layout::{Transport, as_rows};
use crate::app::look::{Keys, Look, bold, one_line, set_row_height};
use crate::app::view::View;
use crate::coach::review::{Economy, TimeSplit};
use crate::engine::game::Status;
use crate::text::{Message, msg};

const LISTED: usize = 3;

impl ReviewScreen {
    pub(super) fn speed_panel(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        ui.spacing_mut().item_spacing.y = 5.0;
        if self.game().time().0 > 0 {
            ui.label(look.strong(msg!("speed-seconds"), 14.0));
            time_bar(ui, look, self.split);
            self.pauses(ui, view);
            ui.separator();
        }
        self.clicks(ui, view);
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (names, value) in self.scorecard.headlines() {
                look.figure(ui, names, &value, 14.0);
            }
            look.more_measures(ui, &self.scorecard);
        });
    }

    fn pauses(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let review = &self.report.review;
        let Some((appraisal, _)) = &self.report.appraisal else { return };
        let hesitations = review.hesitations();
        if !hesitations.is_empty() {
            ui.label(look.strong(msg!("review-hesitations"), 14.0));
        }
        let rows = hesitations.into_iter().map(|place| {
            let one = &review.moves[place];
            let seconds = format!("{:.1}", one.thinking.seconds());
            let topic = one.subject.name();
            (msg!("review-hesitation", seconds, topic), place)
        });
        links(ui, view, rows);
        let slowest = appraisal.patterns.slowest();
        if !slowest.is_empty() {
            ui.label(look.strong(msg!("patterns-title"), 14.0));
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                view.slow_patterns(ui, &slowest[..slowest.len().min(LISTED)], 1);
            });
        }
    }

    fn clicks(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let clicks = self.scorecard.measures.clicks;
        // Par is for the whole board.
        match self.par().filter(|_| self.game().status() == Status::Won) {
            Some(par) => {
                ui.label(look.strong(msg!("speed-against-par", clicks, par = par.clicks()), 14.0));
                let sureness = match par.is_minimum {
                    true => msg!("speed-par-minimum"),
                    false => msg!("speed-par-found"),
                };
                ui.label(look.weak(sureness).size(12.0));
            }
            None => _ = ui.label(look.strong(msg!("speed-clicks", clicks), 14.0)),
        }
        ui.horizontal_wrapped(|ui| {
            let route = Button::new(look.say(msg!("speed-route")));
            view.on_click(ui.add_enabled(self.par().is_some(), route), Command::WalkPar);
            let race =
                look.tipped_button(ui, msg!("speed-race"), msg!("speed-race-tip"), Keys::None);
            view.on_click(race, Command::Race);
        });
        let economy = &self.report.economy;
        ui.scope(|ui| {
            set_row_height(ui, 20.0, 0.0);
            for ((waste, [name, tip]), count) in Economy::kinds().into_iter().zip(economy.clicks())
            {
                let legend = |_: &mut View<_>, ui: &mut Ui| {
                    let (sign, _) = ui.allocate_exact_size(Vec2::splat(15.0), Sense::hover());
                    ui.painter().rect_filled(sign, 2, look.palette.control);
                    paint_waste(ui.painter(), waste, sign, look.palette);
                    look.tip(one_line(ui, look.plain(name)), tip, Keys::None);
                };
                let count = RichText::new(count.to_string()).font(bold(14.0));
                view.sides(ui, 21.0, legend, |_, ui| _ = ui.label(count));
            }
        });
        let moves = &self.report.review.moves;
        let rows = economy.best_chords(LISTED).into_iter().filter_map(|wasted| {
            let place = moves.binary_search_by_key(&wasted.index, |one| one.index).ok()?;
            let saved = wasted.waste.clicks();
            Some((msg!("speed-missed-chord", number = place + 1, saved), place))
        });
        links(ui, view, rows);
    }
}

/// Rows that lead to the moves at their places.
fn links(ui: &mut Ui, view: &mut View<Command>, rows: impl Iterator<Item = (Message, usize)>) {
    ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
        as_rows(ui, 20.0);
        ui.spacing_mut().button_padding = vec2(2.0, 1.0);
        for (text, place) in rows {
            let text = view.look.plain(text).size(13.0).color(view.look.palette.accent);
            let button = ui.add(Button::selectable(false, text).truncate());
            view.on_click(button, Transport::GoTo(place));
        }
    });
}

fn time_bar(ui: &mut Ui, look: Look, split: TimeSplit) {
    let colours = [look.palette.accent, look.palette.weak, look.palette.danger];
    let total: f64 = split.parts().iter().map(|(_, time)| time.seconds()).sum();
    let (mut rest, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let width = rest.width();
    for ((_, time), colour) in split.parts().into_iter().zip(colours) {
        let part: Rect;
        (part, rest) =
            rest.split_left_right_at_x(rest.left() + width * (time.seconds() / total) as f32);
        ui.painter().rect_filled(part, 0, colour);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for ((names, time), colour) in split.parts().into_iter().zip(colours) {
            let (swatch, _) = ui.allocate_exact_size(vec2(3.0, 28.0), Sense::hover());
            ui.painter().rect_filled(swatch, 1, colour);
            look.figure(ui, names, &format!("≈{:.1}", time.seconds()), 17.0);
        }
    });
}
