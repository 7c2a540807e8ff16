//! Dialogs, and their fields.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, Color32, Frame, Id, Modal, Response, StrokeKind, TextEdit, Ui};

use crate::app::look::{announce, is_entered};
use crate::app::view::View;
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    Centre,
    /// For a question about the board, which must stay readable.
    Foot,
}

impl<C> View<'_, C> {
    /// True if the player has closed it.
    pub fn dialog(
        &mut self,
        ui: &Ui,
        title: Message,
        (width, placing): (f32, Placing),
        content: impl FnOnce(&mut Self, &mut Ui),
    ) -> bool {
        let look = self.look;
        let frame =
            Frame::popup(ui.style()).inner_margin(18).corner_radius(look.palette.rounding() + 3);
        // Each dialog has its own id, or it would open at the size of the last.
        let id = Id::unique(&title);
        let mut modal = Modal::new(id).frame(frame);
        if placing == Placing::Foot {
            let low = Modal::default_area(id).anchor(Align2::CENTER_BOTTOM, [0.0, -8.0]);
            modal = modal.area(low).backdrop_color(Color32::from_black_alpha(25));
        }
        let mut is_closed = false;
        let modal = modal.show(ui.ctx(), |ui| {
            ui.set_width(width);
            let heading = |_: &mut Self, ui: &mut Ui| announce(&ui.heading(look.say(title)));
            self.sides(ui, 30.0, heading, |_, ui| is_closed = look.close_button(ui).clicked());
            content(self, ui);
        });
        is_closed || modal.backdrop_response.clicked()
    }

    /// True if Enter was pressed in it.
    pub fn field(&self, ui: &mut Ui, name: Message, text: &mut String) -> bool {
        let label = ui.label(self.look.say(name));
        let field = ui
            .add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(6))
            .labelled_by(label.id);
        let is_entered = is_entered(&field);
        focus_if_none(&field);
        if field.has_focus() {
            let stroke = ui.visuals().widgets.active.bg_stroke;
            ui.painter().rect_stroke(field.rect, 7, stroke, StrokeKind::Inside);
        }
        // Typing replaces the value that the keyboard has just arrived at.
        if field.gained_focus() && !field.hovered() {
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            state.cursor.set_char_range(Some(whole));
            state.store(ui.ctx(), field.id);
        }
        is_entered
    }
}

/// A dialog's first control takes the keyboard.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
