//! Under the board: the graph of the game, and the controls that move through it.

use eframe::egui::accesskit::Role;
use eframe::egui::{FocusDirection, Key, Sense, Ui, WidgetInfo, vec2};

use super::ReviewedGame;
use super::graph::Axes;
use crate::app::keys::{Keys, Shortcut};
use crate::app::layout::Transport;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, one_line};
use crate::app::screens::analysis::command::{Command, GameCommand};
use crate::app::view::View;
use crate::text::msg;

pub const GRAPH_HEIGHT: f32 = 72.0;

impl ReviewedGame {
    pub(super) fn replay_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let count = self.report.review.moves.len();
        ui.spacing_mut().item_spacing.x = space::XS;
        let controls = |view: &mut View<_>, ui: &mut Ui| {
            view.transport(ui, self.place, self.last_place(), self.playback.is_some());
            if self.playback.is_some() {
                let speed =
                    msg!("review-speed", share = (1.0 / f64::from(self.slowness)).to_string());
                view.command(
                    ui,
                    look.button(speed).tip(msg!("review-speed-tip")),
                    GameCommand::SlowDown,
                );
            }
            let place = match self.is_overview() {
                true => msg!("review-graph"),
                false => msg!("review-place", number = count.min(self.place + 1), count),
            };
            ui.add_space(space::XS);
            one_line(ui, look.text(Type::Note, place));
        };
        view.sides(ui, controls, |view, ui| {
            if self.report.faults().next().is_none() || self.playback.is_some() {
                return;
            }
            let next =
                look.icon_button(Icon::Right, msg!("review-next-mistake")).keys(Shortcut::Next);
            view.command(ui, next.enabled(self.next_mistake().is_some()), GameCommand::NextMistake);
            let back = look.icon_button(Icon::Left, msg!("review-previous-mistake"));
            let back =
                back.keys(Keys::Shift(Shortcut::Next)).enabled(self.previous_mistake().is_some());
            view.command(ui, back, GameCommand::PreviousMistake);
            if ui.available_width() > 440.0 {
                ui.label(look.text(Type::Note, msg!("review-mistakes")));
            }
        });
    }

    /// It is also the slider that scrubs through the game.
    pub(super) fn graph(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let size = vec2(ui.available_width(), GRAPH_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            value: Some(self.place as f64),
            ..WidgetInfo::labeled(Role::Slider, true, look.say(msg!("review-slider")))
        });
        let painter = ui.painter();
        let axes = Axes::within(rect, self.report.review.moves.len());
        let is_overview = self.is_overview();
        painter.rect_filled(rect, look.palette.control_corner(), look.palette.raised);
        if !is_overview {
            painter.vline(axes.x(self.place), rect.y_range(), (1.5, look.palette.text));
        }
        axes.paint(painter, &self.report, look.palette);

        let mut place = response.interact_pointer_pos().map(|pointer| axes.place_at(pointer.x));
        if response.has_focus() {
            look.focus_ring(ui, &response);
            let presses = |key| ui.input(|input| input.num_presses(key));
            let back = presses(Key::ArrowLeft);
            let on = presses(Key::ArrowRight);
            if back + on > 0 {
                place = Some((self.place + on).saturating_sub(back));
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        let curve = self.report.win_curve.curve.iter();
        let pointed = response.hover_pos().map(|pointer| axes.place_at(pointer.x));
        let tip = match pointed.and_then(|at| curve.min_by_key(|(place, _)| place.abs_diff(at))) {
            Some((&moves, chance)) => msg!("review-point", moves, chance = chance.rough_percent()),
            None => msg!("review-slider-tip"),
        };
        response.on_hover_text_at_pointer(look.say(tip));
        let is_new = |&place: &usize| is_overview || place.min(self.last_place()) != self.place;
        if let Some(place) = place.filter(is_new) {
            view.send(Transport::GoTo(place));
        }
    }
}
