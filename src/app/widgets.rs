//! The few controls that egui does not have, or not in this look.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{
    Align2, Button, Color32, Frame, Label, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::icons::Icon;
use super::theme::{Palette, bold, regular};

pub const CONTROL_HEIGHT: f32 = 30.0;

/// A tooltip that names the key, if there is one.
pub fn tip(response: Response, text: &str, key: &str) -> Response {
    let text = if key.is_empty() { text.to_owned() } else { format!("{text} ({key})") };
    response.on_hover_text(&text).on_disabled_hover_text(text)
}

/// Has screen readers read the widget out whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

pub fn weak(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

/// A label that gives way, with an ellipsis, where there is no room.
pub fn one_line(ui: &mut Ui, text: RichText) -> Response {
    ui.add(Label::new(text).truncate())
}

/// A row of choices, of which one is chosen. True if that has changed.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 9.0;
        for &(option, name) in options {
            if ui.add(Button::new(name).selected(option == *chosen)).clicked() {
                *chosen = option;
            }
        }
    });
    before != *chosen
}

impl Palette {
    /// The one thing on the screen that the player most likely wants.
    pub fn primary(&self, text: &str) -> Button<'static> {
        Button::new(strong(text, 14.0).color(self.on_strong)).fill(self.accent)
    }

    pub fn card(&self) -> Frame {
        let fill = self.panel.lerp_to_gamma(self.backdrop, 0.6);
        Frame::new()
            .fill(fill)
            .stroke(Stroke::new(1.0, self.line))
            .corner_radius(self.rounding())
            .inner_margin(10)
    }

    /// `on` is given for a button that stays pressed.
    pub fn icon_button(
        &self,
        ui: &mut Ui,
        icon: Icon,
        name: &str,
        key: &str,
        on: Option<bool>,
    ) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: on,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
        });
        let visuals = ui.style().interact(&response);
        let (fill, ink) = if on == Some(true) {
            (self.accent, self.on_strong)
        } else {
            (visuals.weak_bg_fill, self.text)
        };
        ui.painter().rect(rect, visuals.corner_radius, fill, visuals.bg_stroke, StrokeKind::Inside);
        ui.painter().add(icon.shape(Rect::from_center_size(rect.center(), Vec2::splat(16.0)), ink));
        tip(response, name, key)
    }

    pub fn switch(&self, ui: &mut Ui, on: &mut bool, name: &str) -> Response {
        const TRACK: Vec2 = vec2(32.0, 18.0);
        const GAP: f32 = 8.0;
        let label = ui.painter().layout(
            name.into(),
            regular(14.0),
            self.text,
            ui.available_width().max(160.0) - TRACK.x - GAP,
        );
        let size = vec2(TRACK.x + GAP + label.size().x, label.size().y.max(24.0));
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        if response.clicked() {
            *on ^= true;
            response.mark_changed();
        }
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, name));

        let track = Align2::LEFT_CENTER.align_size_within_rect(TRACK, rect);
        let slide = ui.ctx().animate_bool_responsive(response.id, *on);
        let (fill, knob) =
            if *on { (self.accent, self.on_strong) } else { (Color32::TRANSPARENT, self.weak) };
        let edge = Stroke::new(1.5, if *on { self.accent } else { self.weak });
        ui.painter().rect(track, TRACK.y / 2.0, fill, edge, StrokeKind::Inside);
        ui.painter().circle_filled(
            track.left_center() + vec2(9.0 + slide * (TRACK.x - 18.0), 0.0),
            5.5,
            knob,
        );
        ui.painter().galley(
            pos2(track.right() + GAP, rect.center().y - label.size().y / 2.0),
            label,
            self.text,
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect.expand(2.0),
                self.rounding(),
                (2.0, self.text),
                StrokeKind::Outside,
            );
        }
        response
    }

    /// A thin bar, filled from 0 to 1.
    pub fn meter(&self, ui: &mut Ui, width: f32, share: f32, name: &str) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 8.0), Sense::hover());
        let value = Some(f64::from(100.0 * share).round());
        response.widget_info(|| WidgetInfo {
            value,
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
        });
        ui.painter().rect_filled(rect, 4, self.control.lerp_to_gamma(self.text, 0.12));
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0)),
            4,
            self.accent,
        );
    }

    /// A value over its name.
    pub fn figure(&self, ui: &mut Ui, name: &str, value: &str, size: f32) {
        let value_text = ui.painter().layout_no_wrap(value.into(), bold(size), self.text);
        let name_text = ui.painter().layout_no_wrap(name.into(), regular(12.0), self.weak);
        let extent = vec2(
            value_text.size().x.max(name_text.size().x) + 0.6 * size,
            value_text.size().y + name_text.size().y - 3.0,
        );
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
        ui.painter().galley(
            pos2(rect.left(), rect.bottom() - name_text.size().y),
            name_text,
            self.weak,
        );
        ui.painter().galley(rect.min, value_text, self.text);
    }
}
