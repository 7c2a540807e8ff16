//! Words, in the language and the type that they are read in.

use std::sync::Arc;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align2, Color32, Galley, Key, Label, Painter, Pos2, Response, RichText, Ui, WidgetInfo,
};

use super::Look;
use super::tokens::Type;
use crate::app::keys::Keys;
use crate::text::{Message, msg};

impl Look {
    pub fn say(self, message: Message) -> String {
        self.language.say(&message)
    }

    pub fn text(self, kind: Type, message: Message) -> RichText {
        let text = RichText::new(self.say(message)).font(kind.font());
        match kind {
            Type::Note | Type::Kicker => text.color(self.palette.weak),
            _ => text,
        }
    }

    /// A paragraph.
    pub fn write(self, ui: &mut Ui, kind: Type, message: Message) -> Response {
        ui.add(Label::new(self.text(kind, message)).wrap())
    }

    pub fn write_in(self, ui: &mut Ui, kind: Type, ink: Color32, message: Message) -> Response {
        ui.add(Label::new(self.text(kind, message).color(ink)).wrap())
    }

    /// One line for a painter, with an ellipsis if it is wider than `width`.
    pub fn line(self, ui: &Ui, kind: Type, text: String, ink: Color32, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text, kind.font(), ink, width);
        job.wrap.max_rows = 1;
        job.wrap.break_anywhere = true;
        ui.painter().layout_job(job)
    }

    /// Tells screen readers what a painted thing is.
    pub fn describe(self, response: &Response, role: Role, name: Message) {
        response.widget_info(|| WidgetInfo::labeled(role, true, self.say(name.clone())));
    }

    /// A tooltip that names the keys, if there are any.
    pub fn tip(self, response: Response, text: Message, keys: Option<Keys>) -> Response {
        let words = |ui: &mut Ui| {
            ui.set_max_width(280.0);
            let text = text.clone();
            ui.label(self.say(match keys {
                Some(keys) => msg!("tip-with-keys", text, keys = keys.name(self.keymap)),
                None => text,
            }));
        };
        response.on_hover_ui(words).on_disabled_hover_ui(words)
    }
}

/// Has screen readers read the widget out whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Whether typing in the field was just ended with Enter.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A label that gives way, with an ellipsis, where there is no room.
pub fn one_line(ui: &mut Ui, text: RichText) -> Response {
    ui.add(Label::new(text).truncate())
}

/// As `Painter::text`, for text that has been laid out in its colour.
pub fn paint_text(ui: &Ui, place: Pos2, anchor: Align2, text: Arc<Galley>) {
    ui.painter().galley(anchor.anchor_size(place, text.size()).min, text, Color32::PLACEHOLDER);
}

/// By its ink, since a font's line leaves uneven room above and below.
pub fn paint_centred(painter: &Painter, middle: Pos2, text: Arc<Galley>) {
    painter.galley(middle - text.mesh_bounds.center().to_vec2(), text, Color32::PLACEHOLDER);
}
