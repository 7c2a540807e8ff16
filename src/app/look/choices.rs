//! Controls that hold a state: choices, tabs, switches, and lines of a list.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::tokens::{ICON, Type, space};
use super::{Icon, Look, paint_text};
use crate::text::Message;

impl Look {
    /// Splits a row among names by their widths, within the room that there is.
    fn segments(self, ui: &mut Ui, names: &[String], fills: bool) -> Vec<Rect> {
        let width = |name: &String| {
            let words = self.line(ui, Type::Strong, name.clone(), self.palette.text, f32::INFINITY);
            words.size().x
        };
        let widths: Vec<f32> = names.iter().map(width).collect();
        let words: f32 = widths.iter().sum();
        let count = names.len() as f32;
        let wanted = if fills { f32::INFINITY } else { words + count * space::XL };
        let (_, mut rest) =
            ui.allocate_space(vec2(wanted.min(ui.available_width()), self.target()));
        let padding = (rest.width() - words) / count;
        let take = |width: f32| {
            let (part, later) = rest.split_left_right_at_x(rest.left() + width + padding);
            rest = later;
            part
        };
        widths.into_iter().map(take).collect()
    }

    /// One of several, side by side in a track. Returns the one that was clicked.
    pub fn choices<T: PartialEq>(
        self,
        ui: &mut Ui,
        chosen: &T,
        options: impl IntoIterator<Item = (T, Message)>,
    ) -> Option<T> {
        let palette = self.palette;
        let corner = palette.control_corner();
        let (options, names): (Vec<T>, Vec<String>) =
            options.into_iter().map(|(option, name)| (option, self.say(name))).unzip();
        let parts = self.segments(ui, &names, self.is_narrow);
        let track = parts.iter().fold(Rect::NOTHING, |track, &part| track | part);
        ui.painter().rect(track, corner, palette.control, palette.outline(), StrokeKind::Inside);
        let mut clicked = None;
        for ((option, name), part) in options.into_iter().zip(names).zip(parts) {
            let is_chosen = option == *chosen;
            let response = ui.interact(part, ui.next_auto_id().with(&name), Sense::click());
            response
                .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
            if is_chosen {
                let stroke = (1.0, palette.edge);
                let thumb = part.shrink(3.0);
                ui.painter().rect(thumb, corner - 2, palette.raised, stroke, StrokeKind::Inside);
            }
            let ink = if is_chosen || response.hovered() { palette.text } else { palette.weak };
            let kind = if is_chosen { Type::Strong } else { Type::Body };
            let words = self.line(ui, kind, name, ink, part.width());
            paint_text(ui, part.center(), Align2::CENTER_CENTER, words);
            self.focus_ring(ui, &response);
            clicked = clicked.or(response.clicked().then_some(option));
        }
        clicked
    }

    /// The pages of a panel or a dialog, over a line. Returns the one that was turned to.
    pub fn tabs<T: PartialEq>(
        self,
        ui: &mut Ui,
        open: &T,
        pages: impl IntoIterator<Item = (T, Message)>,
    ) -> Option<T> {
        let (pages, names): (Vec<T>, Vec<String>) =
            pages.into_iter().map(|(page, name)| (page, self.say(name))).unzip();
        let parts = self.segments(ui, &names, true);
        let mut clicked = None;
        for ((page, name), part) in pages.into_iter().zip(names).zip(parts) {
            ui.painter().hline(part.x_range(), part.bottom() - 0.5, (1.0, self.palette.line));
            let response = self.tab(ui, part, name, None, page == *open);
            clicked = clicked.or(response.clicked().then_some(page));
        }
        clicked
    }

    /// With an icon, its name stands under that, and its line above.
    pub fn tab(
        self,
        ui: &Ui,
        rect: Rect,
        name: String,
        icon: Option<Icon>,
        is_open: bool,
    ) -> Response {
        let palette = self.palette;
        let response = ui.interact(rect, ui.next_auto_id().with(&name), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_open, &name));
        let ink = match is_open {
            true => palette.accent,
            false if response.hovered() => palette.text,
            false => palette.weak,
        };
        let kind = if icon.is_some() { Type::Kicker } else { Type::Strong };
        let words = self.line(ui, kind, name, ink, rect.width());
        let size = vec2(words.size().x.max(2.0 * ICON) + space::S, 3.0);
        let mut middle = rect.center();
        let mut line = Align2::CENTER_BOTTOM.align_size_within_rect(size, rect);
        if let Some(icon) = icon {
            let place = Rect::from_center_size(middle - vec2(0.0, 8.0), Vec2::splat(ICON + 2.0));
            ui.painter().add(icon.shape(place, ink));
            middle.y += 13.0;
            line = Align2::CENTER_TOP.align_size_within_rect(size, rect);
        }
        paint_text(ui, middle, Align2::CENTER_CENTER, words);
        if is_open {
            ui.painter().rect_filled(line, 2, palette.accent);
        }
        self.focus_ring(ui, &response);
        response
    }

    pub fn switch(self, ui: &mut Ui, on: &mut bool, kind: Type, name: Message) -> Response {
        const TRACK: Vec2 = vec2(36.0, 22.0);
        let palette = self.palette;
        let name = self.say(name);
        let width = ui.available_width().max(140.0) - TRACK.x - space::S;
        let label = ui.painter().layout(name.clone(), kind.font(), palette.text, width);
        let size = vec2(TRACK.x + space::S + label.size().x, label.size().y.max(self.target()));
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
        let radius = TRACK.y / 2.0;
        ui.painter().rect(track, radius, fill, (1.5, edge), StrokeKind::Inside);
        let travel = vec2(radius + slide * (TRACK.x - TRACK.y), 0.0);
        ui.painter().circle_filled(track.left_center() + travel, 6.0 + 2.0 * slide, knob);
        paint_text(ui, track.right_center() + vec2(space::S, 0.0), Align2::LEFT_CENTER, label);
        self.focus_ring(ui, &response);
        response
    }

    /// One of several, as a line of a list with what it means under its name.
    pub fn option(self, ui: &mut Ui, is_chosen: bool, name: Message, about: Message) -> Response {
        const INDENT: f32 = 34.0;
        let palette = self.palette;
        let name = self.say(name);
        let width = ui.available_width();
        let room = width - INDENT - space::S;
        let title = self.line(ui, Type::Strong, name.clone(), palette.text, room);
        let about = ui.painter().layout(self.say(about), Type::Note.font(), palette.weak, room);
        let height = title.size().y + about.size().y + space::M;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(about.text()));
        self.hover_ground(ui, &response);
        let top = rect.min + vec2(INDENT, space::M / 2.0);
        let dot = pos2(rect.left() + INDENT / 2.0, top.y + title.size().y / 2.0);
        let ink = if is_chosen { palette.accent } else { palette.weak };
        ui.painter().circle_stroke(dot, 8.0, Stroke::new(1.5, ink));
        if is_chosen {
            ui.painter().circle_filled(dot, 4.5, ink);
        }
        paint_text(ui, top + vec2(0.0, title.size().y), Align2::LEFT_TOP, about);
        paint_text(ui, top, Align2::LEFT_TOP, title);
        response
    }

    /// A line of a menu or a list, with something quieter at its end.
    pub fn row(self, ui: &mut Ui, name: Message, end: Option<Message>) -> Response {
        let palette = self.palette;
        let size = vec2(ui.available_width(), self.target());
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        self.describe(&response, Role::Button, name.clone());
        self.hover_ground(ui, &response);
        let mut room = rect.shrink2(vec2(space::S, 0.0));
        if let Some(end) = end {
            let end = self.line(ui, Type::Note, self.say(end), palette.weak, room.width());
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(end.text()));
            let place = room.right_center();
            room.max.x -= end.size().x + space::S;
            paint_text(ui, place, Align2::RIGHT_CENTER, end);
        }
        let words = self.line(ui, Type::Body, self.say(name), palette.text, room.width());
        paint_text(ui, room.left_center(), Align2::LEFT_CENTER, words);
        response
    }

    /// Opens or folds what stands under it.
    pub fn fold(self, ui: &mut Ui, name: Message, is_open: bool) -> Response {
        let icon = if is_open { Icon::Down } else { Icon::Right };
        let response = ui.add(self.link(name).icon(icon));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
        response
    }
}
