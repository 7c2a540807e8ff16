//! A notice has room of its own, and so covers nothing.

use eframe::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use crate::app::look::tokens::space;
use crate::app::look::{Icon, Tone, Type, announce};
use crate::app::request::Request;
use crate::app::view::View;
use crate::text::msg;

/// A longer one scrolls.
const TALLEST: f32 = 130.0;

impl<C> View<'_, C> {
    pub(super) fn notice(&mut self, ui: &mut Ui) {
        let Some(notice) = self.shared.notices.current() else { return };
        let look = self.look;
        let tone = match notice.is_festive {
            true => Tone::Festive,
            false if notice.is_fault() => Tone::Wrong,
            false => Tone::Right,
        };
        look.card(ui, tone, |ui| {
            let reserved = if notice.is_fault() { look.target() + space::S } else { 0.0 };
            let width = ui.available_width() - reserved;
            let words = look.say(notice.text.clone());
            let words = ui.painter().layout(words, Type::Body.font(), look.palette.text, width);
            let height = words.size().y.min(TALLEST);
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    let area =
                        ScrollArea::vertical().min_scrolled_height(height).max_height(height);
                    area.id_salt("notice").show(ui, |ui| announce(&ui.label(words)));
                });
                if notice.is_fault() {
                    let dismiss = look.icon_button(Icon::Cross, msg!("dismiss"));
                    self.request(ui, dismiss, Request::DismissNotice);
                }
            });
        });
    }

    /// For a screen with no panel.
    pub(super) fn notice_at_foot(&mut self, ui: &mut Ui) {
        let Some(notice) = self.shared.notices.current() else { return };
        let margin = Margin::symmetric(0, space::S as i8);
        let frame = Frame::new().fill(self.look.palette.backdrop).inner_margin(margin);
        // Its own id, or it would first be drawn at the size of the last.
        let foot = Panel::bottom(&notice.text).resizable(false).show_separator_line(false);
        foot.frame(frame).show(ui, |ui| self.column(ui, 640.0, Self::notice));
    }
}
