//! Dialogs, and their fields.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Frame, Id, Key, Modal, Response, ScrollArea, StrokeKind, TextEdit, Ui, vec2};

use super::readouts::has_touch;
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce, is_entered, one_line};
use crate::app::view::View;
use crate::text::{Message, msg};

impl<C> View<'_, C> {
    /// It is no larger than the window, and scrolls. True if the player has closed it.
    pub fn dialog(
        &mut self,
        ui: &Ui,
        title: Message,
        widest: f32,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) -> bool {
        let look = self.look;
        let margin = if look.is_narrow { space::M } else { space::XL };
        let frame = Frame::popup(ui.style()).inner_margin(vec2(margin, space::M));
        let room = ui.ctx().content_rect().size() - frame.total_margin().sum();
        let room = room - vec2(space::L, space::L + look.target() + space::S);
        // Each dialog has its own id, or it would open at the size of the last.
        let id = Id::unique(&title);
        let mut is_closed = false;
        let modal = Modal::new(id).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(widest.min(room.x).max(0.0));
            let heading = look.text(Type::Heading, title);
            self.sides(
                ui,
                |_, ui| announce(&one_line(ui, heading)),
                |_, ui| {
                    let close = look.icon_button(Icon::Cross, msg!("close")).keys(Key::Escape);
                    is_closed = ui.add(close).clicked();
                },
            );
            let height = room.y.max(look.target());
            ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
                content(self, ui);
                ui.add_space(space::XS);
            });
        });
        is_closed || modal.backdrop_response.clicked()
    }

    /// It takes the keyboard if nothing has it. True if Enter was pressed in it.
    pub fn field(&self, ui: &mut Ui, name: Message, text: &mut String) -> bool {
        let field = self.quiet_field(ui, name, text);
        let is_entered = is_entered(&field);
        focus_if_none(&field);
        // Typing replaces the value that the keyboard or a finger has just arrived at.
        if (field.gained_focus() && !field.hovered()) || (field.clicked() && has_touch(ui)) {
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            state.cursor.set_char_range(Some(whole));
            state.store(ui.ctx(), field.id);
        }
        is_entered
    }

    /// It waits to be clicked.
    pub fn quiet_field(&self, ui: &mut Ui, name: Message, text: &mut String) -> Response {
        let label = ui.label(self.look.say(name));
        let field = ui
            .add(
                TextEdit::singleline(text)
                    .desired_width(f32::INFINITY)
                    .margin(vec2(space::S, (self.look.target() - 20.0) / 2.0)),
            )
            .labelled_by(label.id);
        if field.has_focus() {
            let stroke = ui.visuals().widgets.active.bg_stroke;
            ui.painter().rect_stroke(
                field.rect,
                self.look.palette.control_corner(),
                stroke,
                StrokeKind::Inside,
            );
        }
        field
    }
}

/// A dialog's first control takes the keyboard.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
