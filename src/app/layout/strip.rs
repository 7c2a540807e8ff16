//! The strip under the board. It is always there, so that the board never moves for it.

use std::time::Duration;

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Ui, Vec2, vec2};

use crate::app::view::View;
use crate::text::msg;

pub const STRIP_HEIGHT: f32 = 104.0;

impl<C> View<'_, C> {
    /// A strip whose content a notice may cover.
    pub fn strip(&mut self, ui: &mut Ui, height: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        let margin = Margin { left: 10, right: 10, top: 0, bottom: 10 };
        Panel::bottom("strip")
            .resizable(false)
            .exact_size(height)
            .show_separator_line(false)
            .frame(Frame::new().fill(self.look.palette.backdrop).inner_margin(margin))
            .show(ui, |ui| content(self, ui));
    }

    pub fn strip_card(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        self.strip_card_within(ui, vec2(680.0, STRIP_HEIGHT), content);
    }

    pub fn strip_card_within(
        &mut self,
        ui: &mut Ui,
        room: Vec2,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        self.bottom_inset = room.y;
        self.strip(ui, room.y, |view, ui| {
            let card = view.look.raised_card().inner_margin(vec2(12.0, 8.0));
            let size = vec2(ui.available_width().min(room.x), ui.available_height());
            ui.horizontal_top(|ui| {
                ui.add_space((ui.available_width() - size.x) / 2.0);
                card.show(ui, |ui| {
                    let inner = size - card.total_margin().sum();
                    ui.allocate_ui_with_layout(inner, Layout::top_down(Align::LEFT), |ui| {
                        ui.set_min_size(inner);
                        ui.spacing_mut().item_spacing.y = 4.0;
                        content(view, ui);
                    });
                });
            });
        });
    }

    /// How far some slow work has come. Workers do not wake the window for that, so this does.
    pub fn progress(&self, ui: &mut Ui, width: f32, progress: f32) {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        self.look.meter(ui, width, progress, msg!("progress"));
    }
}
