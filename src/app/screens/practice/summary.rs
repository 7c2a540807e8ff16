//! The end of a round.

use eframe::egui::{Rect, Sense, Ui, Vec2};

use super::{Command, PracticeScreen};
use crate::app::keys::Shortcut;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce};
use crate::app::view::View;
use crate::coach::practice::{Purpose, Round};
use crate::coach::profile::Profile;
use crate::text::{Message, msg};

const WIDTH: f32 = 340.0;

impl PracticeScreen {
    fn headline(&self) -> Message {
        let right = self.round.right();
        match self.round.purpose {
            Purpose::Puzzles => msg!("puzzles-done"),
            Purpose::Mistakes => msg!("mistakes-done"),
            Purpose::Rush if self.is_a_success() => msg!("rush-new-best", right),
            Purpose::Rush => msg!("rush-score", right),
            Purpose::Placement => msg!("placement-done", unit = self.round.placing().title()),
            _ if self.round.is_passed() => msg!("round-passed"),
            _ => msg!("round-missed"),
        }
    }

    /// What the round came to, and what it changed.
    fn outcome(&self, now: &Profile) -> [Option<Message>; 2] {
        let before = &self.round.before;
        let right = self.round.right();
        let score = Some(msg!("round-score", right, count = Round::LENGTH, goal = Round::GOAL));
        match self.round.purpose {
            Purpose::Drill(topic) => {
                let [before, now] =
                    [before, now].map(|it| (100.0 * it.course.skill(topic).level).round() as u32);
                [
                    score,
                    (before != now)
                        .then(|| msg!("round-level", topic = topic.title(), before, now)),
                ]
            }
            Purpose::Timed(topic) => {
                let pace = self.round.pace().map(|pace| {
                    let seconds = pace.hundredths();
                    match before.course.skill(topic).quickest {
                        Some(best) if best <= pace => {
                            msg!("round-pace", seconds, best = best.hundredths())
                        }
                        _ => msg!("round-pace-best", seconds),
                    }
                });
                [score, pace]
            }
            Purpose::Puzzles => [now.rating.sentence(before.rating.value()), None],
            Purpose::Mistakes => [Some(msg!("mistakes-left", count = now.mistakes.count())), None],
            Purpose::Rush => {
                let end =
                    if self.round.is_over() { msg!("rush-missed") } else { msg!("rush-timed-out") };
                [Some(end), (!self.is_a_success()).then(|| msg!("rush-best", best = now.best_rush))]
            }
            Purpose::Placement => [Some(msg!("placement-earlier")), None],
            _ => [score, None],
        }
    }

    pub(super) fn summary(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let palette = look.palette;
        let (icon, colour) = match self.is_a_success() {
            true if self.is_rush() => (Icon::Trophy, palette.gold),
            true => (Icon::Tick, palette.safe),
            false => (Icon::Target, palette.accent),
        };
        let above = (ui.available_height() - 480.0).max(0.0) / 2.0;
        view.page(ui, WIDTH, |view, ui| {
            ui.vertical_centered(|ui| {
                ui.add_space(above);
                ui.spacing_mut().item_spacing.y = space::M;
                let middle = ui.allocate_exact_size(Vec2::splat(104.0), Sense::hover()).0.center();
                ui.painter().circle_filled(middle, 52.0, colour.gamma_multiply(0.18));
                ui.painter().circle_filled(middle, 40.0, colour);
                let sign = Rect::from_center_size(middle, Vec2::splat(40.0));
                ui.painter().add(icon.shape(sign, palette.on_strong));
                announce(&look.write(ui, Type::Title, self.headline()));
                self.steps(ui, look);
                for line in self.outcome(&view.shared.profile).into_iter().flatten() {
                    look.write(ui, Type::Body, line);
                }
                ui.add_space(space::S);
                self.ways_out(ui, view);
            });
        });
    }

    fn ways_out(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let (again, is_wanted) = match self.round.purpose {
            Purpose::Puzzles => (Some(msg!("puzzles-more")), false),
            Purpose::Rush => (Some(msg!("play-again")), true),
            Purpose::Mistakes | Purpose::Placement => (None, false),
            _ => (Some(msg!("round-another")), !self.round.is_passed()),
        };
        let onward = (look.button(msg!("course-continue")).keys(Shortcut::Next), Command::Continue);
        let mut ways = vec![onward];
        ways.extend(again.map(|name| (look.button(name), Command::AnotherRound)));
        ways.rotate_left(is_wanted.into());
        for (place, (button, command)) in ways.into_iter().enumerate() {
            view.command(ui, button.main_if(place == 0).wide(), command);
        }
    }
}
