//! The few controls that egui does not have, or not in this look.

use std::sync::Arc;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{
    Align, Align2, Button, Color32, Frame, Galley, Grid, Key, Label, Layout, Pos2, Rect, Response,
    RichText, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::fonts::{bold, regular};
use super::{Icon, Look};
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

/// The gap between the buttons of a row, and the padding at the sides of each.
pub fn set_row_spacing(ui: &mut Ui, gap: f32, padding: f32) {
    ui.spacing_mut().item_spacing.x = gap;
    ui.spacing_mut().button_padding.x = padding;
}

/// The height of each row, and the gap between them.
pub fn set_row_height(ui: &mut Ui, height: f32, gap: f32) {
    ui.spacing_mut().interact_size.y = height;
    ui.spacing_mut().item_spacing.y = gap;
}

/// A cell of a table, which keeps its width whatever it holds.
pub fn fixed_cell(ui: &mut Ui, size: Vec2, content: impl FnOnce(&mut Ui) -> Response) -> Response {
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(size.x);
        content(ui)
    });
    cell.inner
}

/// A list whose second half stands beside its first.
pub fn two_columns<T>(ui: &mut Ui, grid: Grid, items: &[T], show: impl Fn(&mut Ui, &T)) {
    let (left, right) = items.split_at(items.len().div_ceil(2));
    grid.show(ui, |ui| {
        for (row, first) in left.iter().enumerate() {
            for item in [first].into_iter().chain(right.get(row)) {
                show(ui, item);
            }
            ui.end_row();
        }
    });
}

/// The ground of a button that has a picture in place of words.
pub fn paint_button(ui: &Ui, response: &Response, fill: Option<Color32>) {
    let style = ui.style().interact(response);
    let fill = fill.unwrap_or(style.weak_bg_fill);
    let rect = response.rect;
    ui.painter().rect(rect, style.corner_radius, fill, style.bg_stroke, StrokeKind::Inside);
}

/// As `Painter::text`, for text that has been laid out in its colour.
pub fn paint_text(ui: &Ui, place: Pos2, anchor: Align2, text: Arc<Galley>) {
    ui.painter().galley(anchor.anchor_size(place, text.size()).min, text, Color32::PLACEHOLDER);
}

impl Look {
    /// Tells screen readers what a painted control is.
    pub fn describe(self, response: &Response, role: Role, name: Message) {
        response.widget_info(|| WidgetInfo::labeled(role, true, self.say(name.clone())));
    }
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

    pub fn primary_if(self, is_main: bool, name: Message) -> Button<'static> {
        if is_main { self.primary(name) } else { Button::new(self.say(name)) }
    }

    pub fn tab(self, name: Message, is_open: bool) -> Button<'static> {
        Button::new(self.plain(name).size(13.0)).selected(is_open)
    }

    /// A row of choices, of which one is chosen.
    pub fn choices<T: PartialEq>(
        self,
        ui: &mut Ui,
        chosen: &mut T,
        options: impl IntoIterator<Item = (T, Message)>,
    ) {
        ui.horizontal(|ui| {
            set_row_spacing(ui, 3.0, 9.0);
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

    /// A card as wide as the panel, with this gap between its lines.
    pub fn wide_card(self, ui: &mut Ui, gap: f32, content: impl FnOnce(&mut Ui)) {
        self.card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = gap;
            content(ui);
        });
    }

    /// A card on the backdrop.
    pub fn raised_card(self) -> Frame {
        self.card().fill(self.palette.panel)
    }

    pub fn icon_button(self, ui: &mut Ui, icon: Icon, name: Message, keys: Keys) -> Response {
        self.icon_toggle(ui, icon, name, keys, None)
    }

    pub fn close_button(self, ui: &mut Ui) -> Response {
        self.icon_button(ui, Icon::Cross, msg!("close"), Keys::Escape)
    }

    /// An icon button that stays pressed while it is on. With `None` it is no switch.
    pub fn icon_toggle(
        self,
        ui: &mut Ui,
        icon: Icon,
        name: Message,
        keys: Keys,
        on: impl Into<Option<bool>>,
    ) -> Response {
        let on = on.into();
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: on,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.say(name.clone()))
        });
        let is_on = on == Some(true);
        paint_button(ui, &response, is_on.then_some(self.palette.accent));
        let ink = if is_on { self.palette.on_strong } else { self.palette.text };
        ui.painter().add(icon.shape(Rect::from_center_size(rect.center(), Vec2::splat(16.0)), ink));
        self.tip(response, name, keys)
    }

    pub fn switch(self, ui: &mut Ui, on: &mut bool, name: Message) -> Response {
        const TRACK: Vec2 = vec2(28.0, 18.0);
        const GAP: f32 = 5.0;
        let palette = self.palette;
        let name = self.say(name);
        let width = ui.available_width().max(160.0) - TRACK.x - GAP;
        let label = ui.painter().layout(name.clone(), regular(14.0), palette.text, width);
        let size = vec2(TRACK.x + GAP + label.size().x, label.size().y.max(24.0));
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        if response.clicked() {
            *on ^= true;
            response.mark_changed();
        }
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, &name));

        let track = Align2::LEFT_CENTER.align_size_within_rect(TRACK, rect);
        let slide = ui.ctx().animate_bool_responsive(response.id, *on);
        let (fill, edge, knob) = match *on {
            true => (palette.accent, palette.accent, palette.on_strong),
            false => (Color32::TRANSPARENT, palette.weak, palette.weak),
        };
        let painter = ui.painter();
        painter.rect(track, TRACK.y / 2.0, fill, (1.5, edge), StrokeKind::Inside);
        let travel = vec2(9.0 + slide * (TRACK.x - 18.0), 0.0);
        painter.circle_filled(track.left_center() + travel, 5.5, knob);
        paint_text(ui, track.right_center() + vec2(GAP, 0.0), Align2::LEFT_CENTER, label);
        if response.has_focus() {
            let stroke = (2.0, palette.text);
            painter.rect_stroke(rect.expand(2.0), palette.rounding(), stroke, StrokeKind::Outside);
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
        let track = self.palette.control.lerp_to_gamma(self.palette.text, 0.12);
        let filled = rect.with_max_x(rect.left() + width * share.clamp(0.0, 1.0));
        ui.painter().rect_filled(rect, 4, track);
        ui.painter().rect_filled(filled, 4, self.palette.accent);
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
        self.describe(&response, Role::Label, msg!("figure", name, value));
        paint_text(ui, rect.left_bottom(), Align2::LEFT_BOTTOM, name_text);
        ui.painter().galley(rect.min, value_text, self.palette.text);
        self.tip(response, tip, Keys::None);
    }
}

/// The name of a shortcut, for a tooltip or a menu.
#[derive(Clone, Copy)]
pub enum Keys {
    None,
    Plain(&'static str),
    Shift(&'static str),
    /// With Ctrl, or Cmd on macOS.
    Command(&'static str),
    CommandComma,
    Escape,
    End,
    /// Pressed while the pointer or the cursor is on a cell.
    OverCell(&'static str),
    BackspaceOverCell,
}

impl Keys {
    pub fn name(self) -> Option<Message> {
        Some(match self {
            Self::None => return None,
            Self::Plain(key) => msg!("key-plain", key),
            Self::Shift(key) => msg!("key-shift", key),
            Self::Command(key) => msg!("key-command", key),
            Self::CommandComma => msg!("key-command-comma"),
            Self::Escape => msg!("key-escape"),
            Self::End => msg!("key-end"),
            Self::OverCell(key) => msg!("key-over-cell", key),
            Self::BackspaceOverCell => msg!("key-backspace-over-cell"),
        })
    }
}
