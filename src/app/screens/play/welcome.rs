//! Before the first click, the panel has one quiet word on what else is worth doing.

use eframe::egui::Ui;

use super::{Command, PlayScreen};
use crate::app::board::{Scene, picture};
use crate::app::look::tokens::space;
use crate::app::look::{Tone, Type, announce};
use crate::app::request::{Request, Route};
use crate::app::view::View;
use crate::coach::course::path::Onward;
use crate::coach::session::{Session, Standing};
use crate::engine::board::Position;
use crate::text::msg;

/// A game that was given up longer ago than this, in seconds, is left to the menu.
const RECENT: u64 = 120;

impl PlayScreen {
    /// False if no game has just been left.
    pub(super) fn way_back(&self, ui: &mut Ui, view: &mut View<Command>) -> bool {
        let shared = view.shared;
        let is_recent = |left: &&Session| {
            !left.is_discarded || left.abandoned_at.is_some_and(|at| shared.today() < at + RECENT)
        };
        let has_one = shared.games.previous().filter(is_recent).is_some();
        if has_one {
            view.request(ui, view.look.link(msg!("previous-game")), Request::PreviousGame);
        }
        has_one
    }

    pub(super) fn welcome(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        // A phone has it above the fold.
        if !look.is_narrow {
            self.way_back(ui, view);
        }
        if shared.checkpoint().is_some()
            || shared.rival().is_some()
            || shared.games.current.origin().daily.is_some()
        {
            return;
        }
        if let Some(past) = self.context.past.filter(|past| past.headlines.wins > 0) {
            ui.horizontal_wrapped(|ui| {
                for (names, value) in past.headlines.figures() {
                    look.figure(ui, names, &value, Type::Heading);
                }
            });
        }
        self.course_card(ui, view);
    }

    fn course_card(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        let journey = &shared.journey;

        let onward = journey.onward(&shared.profile.course, shared.today());
        let ([kicker, title], name, request) = match onward {
            _ if journey.has_begun() && onward != Onward::Practice => {
                let words = onward.describe(&shared.profile.course, shared.today());
                (words, msg!("next-continue"), Request::Continue(onward))
            }
            // Someone who wins on Expert needs no invitation to the first lesson.
            _ if self.context.past.is_some_and(|past| past.has_won_expert) => return,
            _ if journey.has_won_on_expert() => return,
            _ if journey.count_done() > 0 => {
                let words = [msg!("next-course"), msg!("next-invitation")];
                (words, msg!("course-start"), Route::Learn.into())
            }
            _ => return rules_card(ui, view, onward),
        };
        look.card(ui, Tone::Plain, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            look.write(ui, Type::Kicker, kicker);
            look.write(ui, Type::Strong, title);
            view.request(ui, look.link(name), request);
        });
    }

    /// It takes the place of the assistant, which a checkpoint does without.
    pub(super) fn checkpoint_card(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let shared = view.shared;
        let Some(checkpoint) = shared.checkpoint() else { return };
        let rule = match shared.games.current.standing() {
            Standing::Fair => msg!("next-checkpoint-rule"),
            _ => msg!("next-checkpoint-void"),
        };
        look.card(ui, Tone::Plain, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            look.write(ui, Type::Kicker, msg!("course-next-game"));
            announce(&look.write(ui, Type::Strong, checkpoint.title()));
            if !look.is_narrow {
                look.write(ui, Type::Body, rule);
                view.command(
                    ui,
                    look.link(msg!("checkpoint-leave")),
                    Command::NewOn(checkpoint.board),
                );
            }
        });
    }
}

/// For someone who has never won.
fn rules_card(ui: &mut Ui, view: &mut View<Command>, onward: Onward) {
    let look = view.look;
    look.card(ui, Tone::Plain, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        ui.horizontal_top(|ui| {
            if let Ok(position) = "3x3x1\n01H\n01F\n011".parse::<Position>() {
                picture(ui, &Scene::plain(&position), 20.0, look);
            }
            ui.vertical(|ui| {
                look.write(ui, Type::Strong, msg!("next-new"));
                look.write(ui, Type::Note, msg!("next-rules"));
            });
        });
        // A phone has Learn under the thumb, and no room to spare.
        if !look.is_narrow {
            view.request(ui, look.link(msg!("course-start")), Request::Continue(onward));
        }
    });
}
