//! The parts that screens are laid out from, as methods of [`View`]: start with those below.
//! The *top bar* is above the board, the *strip* under it, and the *panel* at its right.

mod dialog;
mod figures;
mod top_bar;
mod transport;

use std::time::Duration;

use eframe::egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui, Vec2, vec2};

pub use dialog::{Placing, focus_if_none};
pub use top_bar::MENU_WIDTH;
pub use transport::Transport;

use super::board::{BoardView, Scene};
use super::look::set_row_height;
use super::view::View;
use crate::text::msg;

pub const STRIP_HEIGHT: f32 = 104.0;

impl<C> View<'_, C> {
    /// `left` gets the width that `right` leaves.
    pub fn sides(
        &mut self,
        ui: &mut Ui,
        height: f32,
        left: impl FnOnce(&mut Self, &mut Ui),
        right: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let size = vec2(ui.available_width(), height);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.set_min_height(height);
            right(self, ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(self, ui));
        });
    }

    pub fn side_panel(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        self.right_inset = (0.27 * ui.available_width()).clamp(300.0, 380.0).round();
        Panel::right("panel")
            .resizable(false)
            .exact_size(self.right_inset)
            .frame(Frame::new().fill(self.look.palette.panel))
            .show(ui, |ui| content(self, ui));
    }

    /// A side panel that scrolls as a whole.
    pub fn scrolled_panel(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        self.side_panel(ui, |view, ui| view.scrolled(ui, content));
    }

    /// Named for the screen, which would otherwise open where another had been scrolled to.
    fn own_scroll_area() -> ScrollArea {
        ScrollArea::vertical().id_salt(std::any::type_name::<C>()).auto_shrink(false)
    }

    /// The part of the side panel that scrolls.
    pub fn scrolled(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        Self::own_scroll_area().show(ui, |ui| {
            Frame::new().inner_margin(14).show(ui, |ui| content(self, ui));
        });
    }

    /// Whatever room the panels have left.
    pub fn centre(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        let backdrop = Frame::new().fill(self.look.palette.backdrop);
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| content(self, ui));
    }

    /// Comes after the side panel, whose sentences may light up some cells.
    pub fn board(&mut self, ui: &mut Ui, board: &mut BoardView, scene: Option<Scene>) {
        self.centre(ui, |view, ui| {
            if let Some(scene) = scene {
                let scene = match &view.revealed {
                    Some((cell, outcome)) => scene.revealing(*cell, outcome),
                    None => Scene { lit: view.lit, ..scene },
                };
                view.actions = board.show(ui, &scene, view.look);
            }
        });
    }

    /// A column of readable width in the middle of a page that scrolls.
    pub fn page(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        const WIDEST: f32 = 980.0;
        self.centre(ui, |view, ui| {
            Self::own_scroll_area().show(ui, |ui| {
                let width = (ui.available_width() - 40.0).min(WIDEST);
                ui.add_space(16.0);
                ui.horizontal(|ui| {
                    ui.add_space((ui.available_width() - width) / 2.0);
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        content(view, ui);
                    });
                });
                ui.add_space(16.0);
            });
        });
    }

    /// It is always there, so that the board never moves for it. A notice may cover its content.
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

/// Spaces a popup's lines as a menu's.
pub fn as_menu(ui: &mut Ui, width: f32) {
    ui.set_width(width);
    set_row_height(ui, 27.0, 2.0);
    ui.spacing_mut().button_padding.x = 8.0;
}

/// Spaces buttons as the rows of a list.
pub fn as_rows(ui: &mut Ui, height: f32) {
    set_row_height(ui, height, 0.0);
    ui.spacing_mut().button_padding = vec2(6.0, 1.0);
}
