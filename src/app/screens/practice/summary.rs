//! The end of a round.

use eframe::egui::{Rect, Sense, Ui, Vec2};

use super::{Command, PracticeScreen};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce};
use crate::app::request::Purpose;
use crate::app::view::View;
use crate::coach::course::round::Round;
use crate::engine::game::Millis;
use crate::text::msg;

const WIDTH: f32 = 320.0;

impl PracticeScreen {
    pub(super) fn summary(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let palette = view.look.palette;
        let (icon, colour, title) = match self.round.is_passed() {
            true => (Icon::Tick, palette.safe, msg!("round-passed")),
            false => (Icon::Target, palette.accent, msg!("round-missed")),
        };
        let above = (ui.available_height() - 480.0).max(0.0) / 2.0;
        view.page(ui, WIDTH, |view, ui| {
            _ = ui.vertical_centered(|ui| {
                ui.add_space(above);
                ui.spacing_mut().item_spacing.y = space::M;
                let middle = ui.allocate_exact_size(Vec2::splat(104.0), Sense::hover()).0.center();
                ui.painter().circle_filled(middle, 52.0, colour.gamma_multiply(0.18));
                ui.painter().circle_filled(middle, 40.0, colour);
                let sign = Rect::from_center_size(middle, Vec2::splat(40.0));
                ui.painter().add(icon.shape(sign, palette.on_strong));
                announce(&look.write(ui, Type::Title, title));
                self.steps(ui, look);
                let right = self.round.right();
                let score = msg!("round-score", right, count = Round::LENGTH, goal = Round::GOAL);
                look.write(ui, Type::Body, score);
                if let Purpose::Drill(topic) = self.purpose {
                    let [before, now] = [&self.progress, &view.shared.progress]
                        .map(|progress| (100.0 * progress.skill(topic).level).round() as u32);
                    if before != now {
                        look.write(
                            ui,
                            Type::Note,
                            msg!("round-level", topic = topic.title(), before, now),
                        );
                    }
                }
                if let (&Purpose::Timed(topic), Some(pace)) = (&self.purpose, self.round.pace()) {
                    let text = |time: Millis| format!("{:.2}", time.seconds());
                    let seconds = text(pace);
                    ui.label(look.say(match self.progress.skill(topic).quickest {
                        Some(best) if best <= pace => {
                            msg!("round-pace", seconds, best = text(best))
                        }
                        _ => msg!("round-pace-best", seconds),
                    }));
                }
                ui.add_space(space::S);
                let onward = (msg!("course-continue"), Command::Continue);
                let again = (msg!("round-another"), Command::AnotherRound);
                let [(first, wanted), (second, other)] =
                    if self.round.is_passed() { [onward, again] } else { [again, onward] };
                view.command(ui, look.main_button(first).wide(), wanted);
                view.command(ui, look.button(second).wide(), other);
            })
        });
    }
}
