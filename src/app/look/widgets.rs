//! The few controls that egui does not have, or not in this look.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{
    Align2, Button, Color32, Frame, Key, Label, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::fonts::{bold, regular};
use super::{Icon, Keys, Look};
use crate::text::{Message, msg};

const CONTROL_HEIGHT: f32 = 30.0;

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

impl Look {
    /// A tooltip that names the keys, if there are any.
    pub fn tip(self, response: Response, text: Message, keys: Keys) -> Response {
        let text = self.say(match keys.name() {
            Some(keys) => msg!("tip-with-keys", text, keys),
            None => text,
        });
        response.on_hover_text(&text).on_disabled_hover_text(text)
    }

    pub fn button(self, ui: &mut Ui, name: Message) -> Response {
        ui.button(self.say(name))
    }

    /// A plain button whose tooltip says more.
    pub fn tipped_button(self, ui: &mut Ui, name: Message, tip: Message, keys: Keys) -> Response {
        self.tip(self.button(ui, name), tip, keys)
    }

    /// The one thing on the screen that the player most likely wants.
    pub fn primary(self, name: Message) -> Button<'static> {
        Button::new(self.strong(name, 14.0).color(self.palette.on_strong)).fill(self.palette.accent)
    }

    /// A row of choices, of which one is chosen.
    pub fn choices<T: PartialEq>(
        self,
        ui: &mut Ui,
        chosen: &mut T,
        options: impl IntoIterator<Item = (T, Message)>,
    ) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 9.0;
            for (option, name) in options {
                if ui.add(Button::new(self.say(name)).selected(option == *chosen)).clicked() {
                    *chosen = option;
                }
            }
        });
    }

    /// A card on the side panel.
    pub fn card(self) -> Frame {
        let palette = self.palette;
        Frame::new()
            .fill(palette.panel.lerp_to_gamma(palette.backdrop, 0.6))
            .stroke(Stroke::new(1.0, palette.line))
            .corner_radius(palette.rounding())
            .inner_margin(10)
    }

    /// A card on the backdrop.
    pub fn raised_card(self) -> Frame {
        self.card().fill(self.palette.panel)
    }

    pub fn icon_button(self, ui: &mut Ui, icon: Icon, name: Message, keys: Keys) -> Response {
        self.icon_control(ui, icon, name, keys, None)
    }

    /// An icon button that stays pressed while it is on.
    pub fn icon_toggle(
        self,
        ui: &mut Ui,
        icon: Icon,
        name: Message,
        keys: Keys,
        on: bool,
    ) -> Response {
        self.icon_control(ui, icon, name, keys, Some(on))
    }

    fn icon_control(
        self,
        ui: &mut Ui,
        icon: Icon,
        name: Message,
        keys: Keys,
        on: Option<bool>,
    ) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: on,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.say(name.clone()))
        });
        let visuals = ui.style().interact(&response);
        let (fill, ink) = if on == Some(true) {
            (self.palette.accent, self.palette.on_strong)
        } else {
            (visuals.weak_bg_fill, self.palette.text)
        };
        ui.painter().rect(rect, visuals.corner_radius, fill, visuals.bg_stroke, StrokeKind::Inside);
        ui.painter().add(icon.shape(Rect::from_center_size(rect.center(), Vec2::splat(16.0)), ink));
        self.tip(response, name, keys)
    }

    pub fn switch(self, ui: &mut Ui, on: &mut bool, name: Message) -> Response {
        const TRACK: Vec2 = vec2(28.0, 18.0);
        const GAP: f32 = 5.0;
        let name = self.say(name);
        let label = ui.painter().layout(
            name.clone(),
            regular(14.0),
            self.palette.text,
            ui.available_width().max(160.0) - TRACK.x - GAP,
        );
        let size = vec2(TRACK.x + GAP + label.size().x, label.size().y.max(24.0));
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        if response.clicked() {
            *on ^= true;
            response.mark_changed();
        }
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, &name));

        let track = Align2::LEFT_CENTER.align_size_within_rect(TRACK, rect);
        let slide = ui.ctx().animate_bool_responsive(response.id, *on);
        let (fill, knob) = if *on {
            (self.palette.accent, self.palette.on_strong)
        } else {
            (Color32::TRANSPARENT, self.palette.weak)
        };
        let edge = Stroke::new(1.5, if *on { self.palette.accent } else { self.palette.weak });
        ui.painter().rect(track, TRACK.y / 2.0, fill, edge, StrokeKind::Inside);
        ui.painter().circle_filled(
            track.left_center() + vec2(9.0 + slide * (TRACK.x - 18.0), 0.0),
            5.5,
            knob,
        );
        ui.painter().galley(
            pos2(track.right() + GAP, rect.center().y - label.size().y / 2.0),
            label,
            self.palette.text,
        );
        if response.has_focus() {
            ui.painter().rect_stroke(
                rect.expand(2.0),
                self.palette.rounding(),
                (2.0, self.palette.text),
                StrokeKind::Outside,
            );
        }
        response
    }

    /// A thin bar, filled from 0 to 1.
    pub fn meter(self, ui: &mut Ui, width: f32, share: f32, name: Message) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 8.0), Sense::hover());
        let value = Some(f64::from(100.0 * share).round());
        response.widget_info(|| WidgetInfo {
            value,
            ..WidgetInfo::labeled(Role::ProgressIndicator, true, self.say(name.clone()))
        });
        ui.painter().rect_filled(
            rect,
            4,
            self.palette.control.lerp_to_gamma(self.palette.text, 0.12),
        );
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0)),
            4,
            self.palette.accent,
        );
    }

    /// A value over its name, with a tooltip that says what it is.
    pub fn figure(self, ui: &mut Ui, [name, tip]: [Message; 2], value: &str, size: f32) {
        let value_text = ui.painter().layout_no_wrap(value.into(), bold(size), self.palette.text);
        let name_text =
            ui.painter().layout_no_wrap(self.say(name.clone()), regular(12.0), self.palette.weak);
        let extent = vec2(
            value_text.size().x.max(name_text.size().x) + 0.6 * size,
            value_text.size().y + name_text.size().y - 3.0,
        );
        let (rect, response) = ui.allocate_exact_size(extent, Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                self.say(msg!("figure", name = name.clone(), value)),
            )
        });
        ui.painter().galley(
            pos2(rect.left(), rect.bottom() - name_text.size().y),
            name_text,
            self.palette.weak,
        );
        ui.painter().galley(rect.min, value_text, self.palette.text);
        self.tip(response, tip, Keys::None);
    }
}
