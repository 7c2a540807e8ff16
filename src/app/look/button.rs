//! Actions. The main one is filled, the others are outlined, and an aside is only words or an icon.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Rect, Response, Sense, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2,
};

use super::tokens::{ICON, Type, space};
use super::{Icon, Look, paint_text};
use crate::app::keys::Keys;
use crate::text::Message;

/// The edge under a button, into which it sinks as a tile does.
const LIP: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Main,
    Plain,
    Quiet,
}

#[must_use]
pub struct Button {
    look: Look,
    name: Message,
    weight: Weight,
    icon: Option<Icon>,
    /// Otherwise the name is only for the tooltip and screen readers.
    is_worded: bool,
    width: Option<f32>,
    tip: Option<Message>,
    keys: Option<Keys>,
    is_on: Option<bool>,
    is_enabled: bool,
}

impl Look {
    pub fn button(self, name: Message) -> Button {
        Button {
            look: self,
            name,
            weight: Weight::Plain,
            icon: None,
            is_worded: true,
            width: None,
            tip: None,
            keys: None,
            is_on: None,
            is_enabled: true,
        }
    }

    /// The one thing on the screen that the player most likely wants.
    pub fn main_button(self, name: Message) -> Button {
        self.button(name).main_if(true)
    }

    pub fn link(self, name: Message) -> Button {
        Button { weight: Weight::Quiet, ..self.button(name) }
    }

    pub fn icon_button(self, icon: Icon, name: Message) -> Button {
        Button { is_worded: false, ..self.link(name).icon(icon) }
    }

    /// Shows that a control has the keyboard.
    pub fn focus_ring(self, ui: &Ui, response: &Response) {
        if response.has_focus() {
            let stroke = (2.0, self.palette.text);
            let corner = self.palette.control_corner();
            ui.painter().rect_stroke(response.rect, corner, stroke, StrokeKind::Middle);
        }
    }

    /// The ground of a control that has none until it is pointed at.
    pub fn hover_ground(self, ui: &Ui, response: &Response) {
        let share = ui.ctx().animate_bool_responsive(response.id, response.hovered());
        let wash = self.palette.text.gamma_multiply(0.07 * share);
        ui.painter().rect_filled(response.rect, self.palette.control_corner(), wash);
        self.focus_ring(ui, response);
    }
}

impl Button {
    pub fn main_if(self, is_main: bool) -> Self {
        Self { weight: if is_main { Weight::Main } else { Weight::Plain }, ..self }
    }

    /// Gives an icon alone the outline of an action.
    pub fn outlined(self) -> Self {
        self.main_if(false)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// As wide as there is room for.
    pub fn wide(self) -> Self {
        self.width(f32::INFINITY)
    }

    pub fn tip(self, tip: Message) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn keys(self, keys: impl Into<Keys>) -> Self {
        Self { keys: Some(keys.into()), ..self }
    }

    /// It stays down while it is on.
    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// For a row whose buttons must keep their places. Any other is left out when it cannot act.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn ink(&self) -> Color32 {
        let palette = self.look.palette;
        match self.weight {
            _ if !self.is_enabled => palette.weak.gamma_multiply(0.5),
            Weight::Main => palette.on_strong,
            _ if self.is_on == Some(true) => palette.accent,
            Weight::Quiet if self.is_worded => palette.accent,
            Weight::Plain | Weight::Quiet => palette.text,
        }
    }

    /// Returns its face.
    fn paint_ground(&self, ui: &Ui, response: &Response) -> Rect {
        let palette = self.look.palette;
        let painter = ui.painter();
        let corner = palette.control_corner();
        let rect = response.rect;
        if self.is_on == Some(true) {
            let wash = palette.wash(palette.accent);
            painter.rect(rect, corner, wash, (1.5, palette.accent), StrokeKind::Inside);
            return rect;
        }
        let (fill, edge) = match self.weight {
            Weight::Quiet if self.is_worded => return rect,
            Weight::Quiet => {
                self.look.hover_ground(ui, response);
                return rect;
            }
            Weight::Main if self.is_enabled => {
                (palette.accent, palette.accent.lerp_to_gamma(Color32::BLACK, 0.3))
            }
            Weight::Main | Weight::Plain => (palette.raised, palette.edge),
        };
        let hover = ui.ctx().animate_bool_responsive(response.id, response.hovered());
        let sunk = if response.is_pointer_button_down_on() { LIP } else { 0.0 };
        let face = rect.with_max_y(rect.bottom() - LIP).translate(vec2(0.0, sunk));
        let fill = fill.lerp_to_gamma(self.ink(), 0.08 * hover * f32::from(self.is_enabled));
        let outline = if self.weight == Weight::Main { fill } else { edge };
        painter.rect_filled(rect.with_min_y(face.top()), corner, edge);
        painter.rect(face, corner, fill, (1.0, outline), StrokeKind::Inside);
        face
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let look = self.look;
        let side = look.target();
        let ink = self.ink();
        let is_link = self.weight == Weight::Quiet && self.is_worded;
        let padding = if is_link { 0.0 } else { space::L };
        let icon_room = self.icon.map_or(0.0, |_| ICON + space::XS + 2.0);
        // In a row that wraps, it may have the next line to itself.
        let room = if ui.layout().main_wrap { ui.max_rect().width() } else { ui.available_width() };
        let most = self.width.unwrap_or(f32::INFINITY).min(room).max(side);
        let words = self.is_worded.then(|| {
            let width = most - icon_room - padding.min(space::S);
            look.line(ui, Type::Strong, look.say(self.name.clone()), ink, width)
        });
        let content = words.as_ref().map_or(ICON, |words| icon_room + words.size().x);
        let width = match self.width {
            Some(_) => most,
            None if self.is_worded => (content + 2.0 * padding).clamp(side, most),
            None => side,
        };
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let (_, response) = ui.allocate_exact_size(vec2(width, side), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.is_on,
            ..WidgetInfo::labeled(Role::Button, self.is_enabled, look.say(self.name.clone()))
        });
        ui.ctx().accesskit_node_builder(response.id, |node| match self.weight {
            _ if !self.is_enabled => node.set_disabled(),
            Weight::Main => node.set_class_name("main"),
            Weight::Plain | Weight::Quiet => {}
        });

        let face = self.paint_ground(ui, &response);
        let start = pos2(face.center().x - content / 2.0, face.center().y);
        if let Some(icon) = self.icon {
            let place = Align2::LEFT_CENTER.anchor_size(start, Vec2::splat(ICON));
            ui.painter().add(icon.shape(place, ink));
        }
        if let Some(words) = words {
            if is_link && response.hovered() {
                ui.painter().hline(start.x..=start.x + content, start.y + 10.0, (1.0, ink));
            }
            paint_text(ui, start + vec2(icon_room, 0.0), Align2::LEFT_CENTER, words);
        }
        look.focus_ring(ui, &response);
        match self.tip {
            None if self.is_worded && self.keys.is_none() => response,
            tip => look.tip(response, tip.unwrap_or(self.name), self.keys),
        }
    }
}
