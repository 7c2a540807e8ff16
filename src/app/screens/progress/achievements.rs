//! The rating in puzzles, and the milestones.

use eframe::egui::accesskit::Role;
use eframe::egui::{Sense, Ui, Vec2};

use super::{Command, ProgressScreen, trend};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Tone, Type};
use crate::app::request::Route;
use crate::app::view::View;
use crate::coach::practice::Purpose;
use crate::coach::profile::Milestone;
use crate::text::msg;

pub fn puzzles(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let profile = &view.shared.profile;
    let rating = &profile.rating;
    look.card(ui, Tone::Plain, |ui| {
        if let Some(value) = rating.value() {
            let solved = format!("{} / {}", rating.count_solved(), rating.history().len());
            let figures = [
                ([msg!("rating"), msg!("rating-tip")], value.to_string()),
                ([msg!("puzzles-solved"), msg!("puzzles-solved-tip")], solved),
                ([msg!("rush-best-name"), msg!("rush-about")], profile.best_rush.to_string()),
                (
                    [msg!("streak-best-name"), msg!("streak-best-tip")],
                    profile.days.best_streak.to_string(),
                ),
            ];
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = space::L;
                for (names, value) in figures {
                    look.figure(ui, names, &value, Type::Title);
                }
            });
            if !rating.is_settled() {
                look.write(ui, Type::Note, msg!("rating-unsettled"));
            }
        } else {
            look.write(ui, Type::Heading, msg!("rating-none"));
            look.write(ui, Type::Body, msg!("today-puzzles-about"));
        }
        if rating.history().len() > 1 {
            trend::plot_rating(ui, look, rating.history());
        }
        view.request(ui, look.main_button(msg!("today-solve")), Route::Practice(Purpose::Puzzles));
    });
}

impl ProgressScreen {
    pub(super) fn milestones(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let bests = view.shared.profile.bests();
        let is_earned = |it: &Milestone| it.is_among(bests) || self.earned_in_games.contains(it);
        let done = Milestone::ALL.iter().filter(|it| is_earned(it)).count();
        look.write(ui, Type::Body, msg!("milestones-state", done, count = Milestone::ALL.len()));
        for row in Milestone::ALL.chunks(if look.is_narrow { 1 } else { 2 }) {
            ui.columns(row.len(), |columns| {
                for (ui, milestone) in columns.iter_mut().zip(row) {
                    let (tone, icon, ink, state) = match is_earned(milestone) {
                        true => (
                            Tone::Festive,
                            Icon::Trophy,
                            look.palette.gold,
                            msg!("milestone-earned"),
                        ),
                        false => (
                            Tone::Plain,
                            Icon::Target,
                            look.palette.weak,
                            msg!("milestone-to-come"),
                        ),
                    };
                    look.card(ui, tone, |ui| {
                        ui.horizontal_top(|ui| {
                            let (place, sign) =
                                ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                            ui.painter().add(icon.shape(place, ink));
                            look.describe(&sign, Role::Image, state);
                            ui.vertical(|ui| {
                                look.write_in(ui, Type::Strong, ink, milestone.name())
                            });
                        });
                    });
                }
            });
        }
    }
}
