//! The panel of a narrow window, under the board or at its side. It rises as far as its story needs, and the board
//! can then be dragged in the room that is left.

use eframe::egui::{Align, CornerRadius, Frame, Id, Layout, Margin, Rect, StrokeKind, Ui, vec2};

use super::stage::{HIGHEST, Stage, within};
use crate::app::look::Icon;
use crate::app::look::tokens::{corner, space};
use crate::app::view::View;
use crate::text::msg;

/// So much of the board always shows.
const LEAST_BOARD: f32 = 56.0;

/// What it keeps from frame to frame.
#[derive(Clone, Copy, Default)]
struct State {
    is_raised: bool,
    /// Of its controls and its story, when they were last drawn.
    height: f32,
    /// With its extras too.
    whole_height: f32,
}

impl<C> View<'_, C> {
    /// It may take any of `room`, and rests with its top at `floor`. Returns where its top is.
    /// `has_switch` is for the flag switch, which then lies under the right thumb.
    pub(super) fn sheet(
        &mut self,
        ui: &mut Ui,
        stage: &impl Stage<C>,
        room: Rect,
        floor: f32,
        has_switch: bool,
    ) -> f32 {
        let look = self.look;
        let id = Id::unique("sheet").with(std::any::type_name::<C>());
        let mut state: State = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let resting = room.bottom() - floor;
        let wanted = match state.is_raised && look.is_narrow {
            true => (state.whole_height + space::S).min(0.8 * room.height()),
            false => state.height.min(HIGHEST),
        };
        let rise = (wanted.min(room.height() - LEAST_BOARD) - resting).max(0.0);
        let rise = ui.ctx().animate_value_with_time(id, rise, ui.style().animation_time);
        let rect = room.with_min_y((floor - rise).round());
        if look.is_narrow {
            let corners = CornerRadius { nw: corner::CARD, ne: corner::CARD, sw: 0, se: 0 };
            let stroke = (1.0, look.palette.line);
            ui.painter().rect(rect, corners, look.palette.panel, stroke, StrokeKind::Outside);
        }

        let ui = &mut within(ui, "sheet", rect, Layout::top_down(Align::LEFT));
        ui.shrink_clip_rect(rect);
        let sides = Margin::symmetric(space::S as i8, 0);
        ui.add_space(space::S);
        if look.is_narrow {
            let mut row = ui.available_rect_before_wrap().shrink2(vec2(space::S, 0.0));
            row.max.x -= if look.is_sideways { 0.0 } else { look.target() };
            let controls = &mut within(ui, "controls", row, Layout::top_down(Align::LEFT));
            stage.controls(controls, self);
            if look.is_sideways {
                ui.advance_cursor_after_rect(controls.min_rect());
            } else if controls.min_rect().height() > 0.0 {
                let (icon, name) = match state.is_raised {
                    true => (Icon::Down, msg!("sheet-lower")),
                    false => (Icon::Up, msg!("sheet-raise")),
                };
                let corner =
                    Rect::from_min_size(row.right_top(), vec2(look.target(), look.target()));
                state.is_raised ^= ui.put(corner, look.icon_button(icon, name)).clicked();
            } else {
                state.is_raised = false;
            }
        }
        let above = ui.cursor().top() - rect.top();
        let before = state.height;
        let mut rest = ui.available_rect_before_wrap();
        if has_switch && stage.takes_flags(self) {
            let corner = rect.with_min_y(ui.cursor().top()).shrink2(vec2(space::S, space::XS));
            let corner = &mut within(ui, "switch", corner, Layout::right_to_left(Align::BOTTOM));
            self.swap_toggle(corner);
            rest.max.x = corner.min_rect().left();
        }
        let ui = &mut within(ui, "story", rest, Layout::top_down(Align::LEFT));
        Self::scroll_area().min_scrolled_height(0.0).show(ui, |ui| {
            Frame::new().inner_margin(sides).show(ui, |ui| {
                let top = ui.cursor().top();
                self.notice(ui);
                // A wide window has kept room for only one of them.
                if look.is_narrow || self.shared.notices.current().is_none() {
                    stage.story(ui, self);
                }
                state.height = above + ui.cursor().top() - top;
                if look.is_narrow {
                    stage.extras(ui, self);
                }
                state.whole_height = above + ui.cursor().top() - top;
            });
        });
        if (before - state.height).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
        ui.data_mut(|data| data.insert_temp(id, state));
        rect.top()
    }
}
