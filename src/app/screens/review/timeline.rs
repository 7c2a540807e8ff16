//! Under the board: the graph of the game, and the controls that move through it.

use eframe::egui::accesskit::Role;
use eframe::egui::{FocusDirection, Key, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::graph::{self, Axes};
use super::{Command, ReviewScreen};
use crate::app::layout::Transport;
use crate::app::look::{Icon, Keys, one_line};
use crate::app::view::View;
use crate::text::msg;

const GRAPH_HEIGHT: f32 = 84.0;
pub const HEIGHT: f32 = GRAPH_HEIGHT + 84.0;

impl ReviewScreen {
    pub(super) fn timeline(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let count = self.report.review.moves.len();
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.horizontal(|ui| graph::legend(ui, look, self.report.win_curve.curve.len() > 1));
        });
        self.slider(ui, view);
        let controls = |view: &mut View<_>, ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            view.back_button(ui, self.place > 0);
            view.play_button(ui, true, self.playback.is_some());
            view.step_button(ui, self.place < self.last_place(), msg!("step"));
            let speed = msg!("review-speed", share = (1.0 / f64::from(self.slowness)).to_string());
            let speed = look.tipped_button(ui, speed, msg!("review-speed-tip"), Keys::None);
            view.on_click(speed, Command::SlowDown);
            if self.report.is_judging() {
                one_line(ui, look.weak(msg!("review-judging")));
                view.progress(ui, ui.available_width().min(160.0), self.report.task.progress());
            } else if !self.is_overview() {
                let number = count.min(self.place + 1);
                one_line(ui, look.weak(msg!("review-place", number, count)));
            }
        };
        view.sides(ui, 30.0, controls, |view, ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let next = self.next_mistake().map(|_| Command::NextMistake);
            view.icon_command(ui, Icon::Right, msg!("review-next-mistake"), Keys::Plain("N"), next);
            let back = self.previous_mistake().map(|_| Command::PreviousMistake);
            let name = msg!("review-previous-mistake");
            view.icon_command(ui, Icon::Left, name, Keys::Shift("N"), back);
            if ui.available_width() > 480.0 {
                ui.label(look.say(msg!("review-mistakes")));
            }
        });
    }

    /// The graph is also the slider that scrubs through the game.
    fn slider(&self, ui: &mut Ui, view: &mut View<Command>) {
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
        painter.rect_filled(rect, 3, look.palette.backdrop);
        if !is_overview {
            painter.vline(axes.x(self.place), rect.y_range(), (1.5, look.palette.text));
        }
        axes.paint(painter, &self.report, look.palette);

        let mut place = response.interact_pointer_pos().map(|pointer| axes.place_at(pointer.x));
        if response.has_focus() {
            painter.rect_stroke(rect, 3, (2.0, look.palette.text), StrokeKind::Outside);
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
            Some((&moves, chance)) => msg!("review-point", moves, chance = chance.to_string()),
            None => msg!("review-slider-tip"),
        };
        response.on_hover_text_at_pointer(look.say(tip));
        let is_new = |&place: &usize| is_overview || place.min(self.last_place()) != self.place;
        if let Some(place) = place.filter(is_new) {
            view.send(Transport::GoTo(place));
        }
    }
}
