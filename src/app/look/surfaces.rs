//! What shows and does not act: cards, meters and figures.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Frame, Popup, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};

use super::palette::HONEY;
use super::tokens::{Type, space};
use super::{Look, paint_text};
use crate::text::{Message, msg};

/// What a card has to say, by its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// It waits for an answer.
    Asking,
    Right,
    Wrong,
    Festive,
}

impl Look {
    /// The ink of a card's heading.
    pub fn ink(self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain | Tone::Asking => self.palette.text,
            Tone::Right => self.palette.safe,
            Tone::Wrong => self.palette.danger,
            Tone::Festive => self.palette.gold,
        }
    }

    /// As wide as there is room for.
    pub fn card(self, ui: &mut Ui, tone: Tone, content: impl FnOnce(&mut Ui)) -> Response {
        let palette = self.palette;
        let (fill, edge) = match tone {
            Tone::Plain => (palette.raised, palette.line),
            Tone::Asking => (palette.raised, palette.accent),
            Tone::Festive => (palette.honey(), palette.raised.lerp_to_gamma(HONEY, 0.9)),
            _ => (palette.wash(self.ink(tone)), palette.raised.lerp_to_gamma(self.ink(tone), 0.5)),
        };
        let margin = if ui.available_width() < 420.0 { space::M } else { space::L };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, edge));
        let card = frame.corner_radius(palette.card_corner()).inner_margin(margin).show(ui, |ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width());
                content(ui);
            });
        });
        card.response
    }

    /// A thin bar, filled from 0 to 1.
    pub fn meter(self, ui: &mut Ui, width: f32, share: f32, name: Message) {
        let width = width.max(space::S);
        let (rect, response) = ui.allocate_exact_size(vec2(width, space::S), Sense::hover());
        let value = Some(f64::from(100.0 * share).round());
        response.widget_info(|| WidgetInfo {
            value,
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, self.say(name.clone()))
        });
        let filled = rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0));
        ui.painter().rect_filled(rect, 4, self.palette.track());
        ui.painter().rect_filled(filled, 4, self.palette.accent);
    }

    /// A value over its name. Pointing at it, or tapping it, says what it means.
    pub fn figure(self, ui: &mut Ui, [name, meaning]: [Message; 2], value: &str, kind: Type) {
        let palette = self.palette;
        let above = self.line(ui, kind, value.into(), palette.text, f32::INFINITY);
        let under = self.line(ui, Type::Note, self.say(name.clone()), palette.weak, f32::INFINITY);
        let size = vec2(above.size().x.max(under.size().x) + space::M, above.size().y + 17.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        self.describe(&response, Role::Label, msg!("figure", name, value));
        let name = Rect::from_min_size(rect.left_bottom(), vec2(under.size().x, 0.0));
        let dots = [name.left_top(), name.right_top()];
        ui.painter().extend(Shape::dotted_line(&dots, palette.edge, 3.0, 0.7));
        paint_text(ui, rect.left_bottom(), Align2::LEFT_BOTTOM, under);
        paint_text(ui, rect.min, Align2::LEFT_TOP, above);
        let response = self.tip(response, meaning.clone(), None);
        Popup::from_toggle_button_response(&response).show(|ui| {
            ui.set_max_width(280.0);
            self.write(ui, Type::Body, meaning);
        });
    }
}
