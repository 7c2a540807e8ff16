//! The parts that screens are laid out from, as methods of [`View`]. A screen is a *page* that
//! scrolls, or a *stage*: a board with its words in a *panel* beside it or a *sheet* under it.

mod dialog;
mod figures;
mod glossary;
mod notice;
mod readouts;
mod sheet;
mod stage;
mod transport;

use std::time::Duration;

use eframe::egui::{Align, CentralPanel, Frame, Key, Layout, ScrollArea, Ui, vec2};

pub use dialog::focus_if_none;
pub use readouts::has_touch;
pub use stage::{Stage, panel_width};
pub use transport::Transport;

use super::look::tokens::space;
use super::look::{Icon, Type, announce, one_line};
use super::request::Route;
use super::view::View;
use crate::text::{Message, msg};

impl<C> View<'_, C> {
    /// One line as high as a control. `left` gets the width that `right` leaves.
    pub fn sides(
        &mut self,
        ui: &mut Ui,
        left: impl FnOnce(&mut Self, &mut Ui),
        right: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let size = vec2(ui.available_width(), self.look.target());
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.set_min_height(size.y);
            right(self, ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(self, ui));
        });
    }

    /// Named for the screen, which would otherwise open where another had been scrolled to.
    pub fn scroll_area() -> ScrollArea {
        ScrollArea::vertical().id_salt(std::any::type_name::<C>()).auto_shrink(false)
    }

    /// All the room that is left, over any notice.
    pub fn backdrop(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        self.notice_at_foot(ui);
        let backdrop = Frame::new().fill(self.look.palette.backdrop);
        CentralPanel::no_frame().frame(backdrop).show(ui, |ui| content(self, ui));
    }

    /// A column in the middle of the room, no wider than `widest`.
    pub fn column(&mut self, ui: &mut Ui, widest: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        let margin = if self.look.is_narrow { space::M } else { space::XL };
        let width = (ui.available_width() - 2.0 * margin).clamp(0.0, widest);
        ui.horizontal_top(|ui| {
            ui.add_space((ui.available_width() - width) / 2.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                content(self, ui);
            });
        });
    }

    pub fn page(&mut self, ui: &mut Ui, widest: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        self.backdrop(ui, |view, ui| {
            Self::scroll_area().show(ui, |ui| {
                ui.add_space(if view.look.is_narrow { space::M } else { space::XL });
                view.column(ui, widest, content);
                ui.add_space(space::XL);
            });
        });
    }

    /// In the top bar, for one of the places.
    pub fn title(&mut self, ui: &mut Ui, title: Message) {
        ui.add_space(space::S);
        announce(&one_line(ui, self.look.text(Type::Heading, title)));
    }

    /// In the top bar, for a screen that lies over a place.
    pub fn back_and_title(&mut self, ui: &mut Ui, title: Message) {
        let back = self.look.icon_button(Icon::Left, msg!("back")).keys(Key::Escape);
        self.request(ui, back, Route::Back);
        announce(&one_line(ui, self.look.text(Type::Heading, title)));
    }

    /// How far some slow work has come. Workers do not wake the window for that, so this does.
    pub fn progress(&self, ui: &mut Ui, progress: f32) {
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        self.look.meter(ui, ui.available_width(), progress, msg!("progress"));
    }
}

/// The width of each of `count` controls that share a row.
pub fn share_of_row(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() + gap) / count.max(1) as f32 - gap).floor()
}

/// Spaces a popup's lines as a menu's.
pub fn as_menu(ui: &mut Ui, width: f32) {
    ui.set_width(width);
    ui.spacing_mut().item_spacing.y = 0.0;
}
