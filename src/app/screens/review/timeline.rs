//! Under the board: the time that each move took, and the controls that move through the game.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    FocusDirection, Key, Painter, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::panel::verdict_colour;
use super::{ReviewCommand, ReviewScreen};
use crate::app::layout::{Transport, TransportState};
use crate::app::look::{Icon, Keys, Palette, one_line};
use crate::app::view::View;
use crate::review::Reviewed;
use crate::text::msg;

impl ReviewScreen {
    pub(super) fn timeline(&self, ui: &mut Ui, view: &mut View<ReviewCommand>) {
        self.slider(ui, view);
        let (look, count) = (view.look, self.review.moves.len());
        let controls = |view: &mut View<_>, ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let state = TransportState {
                can_go_back: self.place > 0,
                can_play: true,
                can_step: self.place < self.last_place(),
                is_playing: self.due.is_some(),
                step_name: msg!("step"),
            };
            view.transport(ui, state);
            if self.judging.is_pending() {
                one_line(ui, look.weak(msg!("review-judging")));
                view.progress(ui, ui.available_width().min(160.0), self.judging.progress());
            } else {
                one_line(
                    ui,
                    look.weak(msg!("review-place", number = count.min(self.place + 1), count)),
                );
            }
        };
        view.sides(ui, 30.0, controls, |view, ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let next = ui.add_enabled_ui(self.next_mistake().is_some(), |ui| {
                look.icon_button(ui, Icon::Right, msg!("review-next-mistake"), Keys::Plain("N"))
            });
            view.on_click(next.inner, ReviewCommand::NextMistake);
            let previous = ui.add_enabled_ui(self.previous_mistake().is_some(), |ui| {
                look.icon_button(ui, Icon::Left, msg!("review-previous-mistake"), Keys::Shift("N"))
            });
            view.on_click(previous.inner, ReviewCommand::PreviousMistake);
            ui.label(look.say(msg!("review-mistakes")));
        });
    }

    /// The plot of times is also the slider that scrubs through the game.
    fn slider(&self, ui: &mut Ui, view: &mut View<ReviewCommand>) {
        let (moves, look) = (&self.review.moves, view.look);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 42.0), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            value: Some(self.place as f64),
            ..WidgetInfo::labeled(Role::Slider, true, look.say(msg!("review-slider")))
        });
        let (painter, step) = (ui.painter(), rect.width() / (moves.len() + 1) as f32);
        painter.rect_filled(rect, 3, look.palette.backdrop);
        bars(painter, rect, step, moves, look.palette);
        painter.vline(
            rect.left() + (self.place as f32 + 0.4) * step,
            rect.y_range(),
            (2.0, look.palette.accent),
        );

        let mut place = response
            .interact_pointer_pos()
            .map(|pointer| ((pointer.x - rect.left()) / step) as usize);
        if response.has_focus() {
            painter.rect_stroke(rect, 3, (2.0, look.palette.text), StrokeKind::Outside);
            let presses = |key| ui.input(|input| input.num_presses(key));
            let (back, on) = (presses(Key::ArrowLeft), presses(Key::ArrowRight));
            if back + on > 0 {
                place = Some((self.place + on).saturating_sub(back));
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        look.tip(response, msg!("review-slider-tip"), Keys::None);
        if let Some(place) = place.filter(|&place| place.min(self.last_place()) != self.place) {
            view.send(Transport::GoTo(place));
        }
    }
}

fn bars(painter: &Painter, rect: Rect, step: f32, moves: &[Reviewed], palette: &Palette) {
    let longest = moves.iter().map(|one| one.thought.0).max().unwrap_or(0).max(1) as f32;
    // Mistakes go last, so that neighbours cannot hide them.
    for is_notable in [false, true] {
        for (place, one) in
            moves.iter().enumerate().filter(|(_, one)| one.verdict().is_notable() == is_notable)
        {
            let left = rect.left() + place as f32 * step;
            let height = (rect.height() - 7.0) * (one.thought.0 as f32 / longest).sqrt();
            let bar = Rect::from_min_max(
                pos2(left, rect.bottom() - height.max(2.0)),
                pos2(left + (0.8 * step).max(1.0), rect.bottom()),
            );
            let colour = match is_notable {
                true => verdict_colour(one.verdict(), palette),
                false => palette.covered_edge.lerp_to_gamma(palette.weak, 0.5),
            };
            painter.rect_filled(bar, 0, colour);
            if one.verdict().is_mistake() {
                let mark =
                    Rect::from_center_size(pos2(bar.center().x, rect.top() + 4.0), vec2(8.0, 8.0));
                painter.add(Icon::Diamond.shape(mark, colour));
            }
        }
    }
}
