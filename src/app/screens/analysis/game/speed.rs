//! Where the seconds and the clicks went.

use eframe::egui::{Rect, RichText, Sense, Ui, Vec2, vec2};

use super::ReviewedGame;
use crate::app::board::paint_waste;
use crate::app::layout::Transport;
use crate::app::look::tokens::space;
use crate::app::look::{Look, Type, one_line};
use crate::app::screens::analysis::command::{Command, GameCommand};
use crate::app::view::View;
use crate::coach::review::{Economy, Thinking, TimeSplit};
use crate::engine::game::Status;
use crate::text::{Message, msg};

impl ReviewedGame {
    pub(super) fn speed_panel(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.game().time().0 > 0 {
            look.write(ui, Type::Strong, msg!("speed-seconds"));
            time_bar(ui, look, self.split);
            ui.separator();
        }
        self.clicks(ui, view);
        ui.separator();
        self.pauses(ui, view);
        if view.details(ui, msg!("details"), |open| &mut open.review) {
            view.all_measures(ui, &self.scorecard);
        }
    }

    fn pauses(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let review = &self.report.review;
        let Some((appraisal, _)) = &self.report.appraisal else { return };
        let hesitations = review.hesitations();
        if !hesitations.is_empty() {
            look.write(ui, Type::Kicker, msg!("review-hesitations"));
        }
        let rows = hesitations.into_iter().map(|place| {
            let one = &review.moves[place];
            let seconds = format!("{:.1}", one.thinking.seconds());
            let topic = one.subject.name();
            (msg!("review-hesitation", seconds, topic), place)
        });
        links(ui, view, rows);
        let causes = Thinking::ranked([appraisal.thinking]);
        if !causes.is_empty() {
            look.write(ui, Type::Kicker, msg!("causes-title"));
            view.causes(ui, &causes, 1);
        }
    }

    fn clicks(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let clicks = self.scorecard.measures.clicks;
        // Par is for the whole board.
        match self.par().filter(|_| self.game().status() == Status::Won) {
            Some(par) => {
                look.write(ui, Type::Strong, msg!("speed-against-par", clicks, par = par.clicks()));
                let sureness = match par.is_minimum {
                    true => msg!("speed-par-minimum"),
                    false => msg!("speed-par-found"),
                };
                look.write(ui, Type::Note, sureness);
            }
            None => _ = look.write(ui, Type::Strong, msg!("speed-clicks", clicks)),
        }
        if let Some(costs) = &self.report.click_costs {
            look.write(ui, Type::Body, costs.sentence());
        }
        self.key_to_marks(ui, view);
        let count = self.report.costliest_clicks().count();
        if count > 0 {
            view.command(
                ui,
                look.button(msg!("clicks-replay", count)).wide(),
                GameCommand::AskClicks,
            );
        }
        if self.par().is_some() {
            view.command(ui, look.button(msg!("speed-route")).wide(), GameCommand::WalkPar);
        }
        let race = look.button(msg!("speed-race")).tip(msg!("speed-race-tip"));
        view.command(ui, race.wide(), GameCommand::Race);
    }

    /// For those that are on the board, and then the rest of what could have been saved.
    fn key_to_marks(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let economy = &self.report.economy;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for ((waste, [name, tip]), count) in Economy::kinds().into_iter().zip(economy.clicks())
            {
                if count == 0 {
                    continue;
                }
                let legend = |_: &mut View<_>, ui: &mut Ui| {
                    let (sign, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                    ui.painter().rect_filled(sign, 2, look.palette.control);
                    paint_waste(ui.painter(), waste, sign, look.palette);
                    look.tip(one_line(ui, look.text(Type::Body, name)), tip, None);
                };
                let count = RichText::new(count.to_string()).font(Type::Strong.font());
                view.sides(ui, legend, |_, ui| _ = ui.label(count));
            }
            let total =
                self.report.click_costs.as_ref().map_or(0, |it| it.total().round() as usize);
            if let rest @ 1.. = total.saturating_sub(economy.clicks().iter().sum()) {
                let name = |_: &mut View<_>, ui: &mut Ui| {
                    ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
                    let name = one_line(ui, look.text(Type::Body, msg!("clicks-other")));
                    look.tip(name, msg!("clicks-other-tip"), None);
                };
                let rest = RichText::new(format!("≈{rest}")).font(Type::Strong.font());
                view.sides(ui, name, |_, ui| _ = ui.label(rest));
            }
        });
    }
}

/// Rows that lead to the moves at their places.
fn links(ui: &mut Ui, view: &mut View<Command>, rows: impl Iterator<Item = (Message, usize)>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (text, place) in rows {
            view.on_click(view.look.row(ui, text, None), Transport::GoTo(place));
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
        ui.spacing_mut().item_spacing.x = space::XS;
        for ((names, time), colour) in split.parts().into_iter().zip(colours) {
            let (swatch, _) = ui.allocate_exact_size(vec2(3.0, 28.0), Sense::hover());
            ui.painter().rect_filled(swatch, 1, colour);
            look.figure(ui, names, &format!("≈{:.1}", time.seconds()), Type::Heading);
        }
    });
}
