//! Sentences with a small copy of each mark in their line. Pointing at one lights up its cells.

use eframe::egui::accesskit::Role as Access;
use eframe::egui::text::{CCursor, LayoutJob};
use eframe::egui::{Color32, Key, Rect, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2};

use super::ways;
use crate::app::board::{Tag, Tags};
use crate::app::look::tokens::space;
use crate::app::look::{Icon, Look, Tone, Type, announce, regular};
use crate::app::platform::Task;
use crate::app::view::View;
use crate::coach::assist::answer::Sketches;
use crate::coach::course::Topic;
use crate::engine::board::Cell;
use crate::engine::tutor::{Explanation, Highlight, Line, Role};
use crate::text::{Message, Span, msg};

/// Unseen digits hold a mark's place, since no line is broken between them.
const SPACER: &str = "000";

impl Look {
    /// Says so for as long as the task runs.
    pub fn thinking<T>(self, ui: &mut Ui, task: Option<&Task<T>>) {
        if task.is_some_and(Task::is_pending) {
            self.write(ui, Type::Note, msg!("thinking"));
        }
    }
}

impl<C> View<'_, C> {
    /// A card under a title, which `close` puts away.
    pub fn titled_card(
        &mut self,
        ui: &mut Ui,
        title: Message,
        close: Option<C>,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let look = self.look;
        look.card(ui, Tone::Plain, |ui| {
            let corner = ui.max_rect().right_top() + vec2(space::M - look.target(), -space::M);
            ui.scope(|ui| {
                let reserved = if close.is_some() { look.target() - space::M } else { 0.0 };
                ui.set_max_width(ui.available_width() - reserved);
                announce(&look.write(ui, Type::Strong, title));
            });
            if let Some(close) = close {
                let place = Rect::from_min_size(corner, Vec2::splat(look.target()));
                let button = look.icon_button(Icon::Cross, msg!("close")).keys(Key::Escape);
                self.on_click(ui.place(place, button), close);
            }
            content(self, ui);
        });
    }

    /// The sentences and any pictures. A lesson, in its large type, explains its own terms.
    pub fn sentences(
        &mut self,
        ui: &mut Ui,
        explanation: &Explanation,
        sketches: Option<&Sketches>,
        kind: Type,
    ) {
        let look = self.look;
        let tags = Tags::of(Some(explanation), self.wrong, look.palette);
        let mut words = String::new();
        for (index, line) in explanation.lines.iter().enumerate() {
            ui.horizontal_top(|ui| {
                ui.add_space(space::M * line.depth as f32);
                words += &self.sentence(ui, (explanation, line), &tags, kind);
            });
            // The first sentence introduces the pictures.
            if let Some(sketches) = sketches.filter(|_| index == 0) {
                ways::show(ui, look, sketches);
            }
        }
        if !explanation.supposed.is_empty() {
            look.write(ui, Type::Note, msg!("page-supposed"));
        }
        if kind != Type::Lead {
            self.gloss(ui, &words);
        }
    }

    /// Leads to the lesson or the drill of the technique that it uses.
    pub fn technique_link(&mut self, ui: &mut Ui, explanation: &Explanation) {
        if let Some(technique) = explanation.technique {
            let (name, route) = self.way_to_learn(Some(Topic::Technique(technique)));
            self.request(ui, self.look.link(name), route);
        }
    }

    /// Returns it as a screen reader is told it.
    fn sentence(
        &mut self,
        ui: &mut Ui,
        (explanation, line): (&Explanation, &Line),
        tags: &Tags,
        kind: Type,
    ) -> String {
        let look = self.look;
        let side = (1.35 * kind.size()).round();
        let plain = TextFormat {
            line_height: Some(side + space::XS),
            ..TextFormat::simple(kind.font(), look.palette.text)
        };
        let font_id = regular(0.87 * kind.size());
        let unseen = TextFormat { font_id, color: Color32::TRANSPARENT, ..plain.clone() };
        let mut job = LayoutJob::default();
        // For each character, the highlight that it points at.
        let mut links: Vec<Option<usize>> = Vec::new();
        let mut copies: Vec<(usize, Tag, usize)> = Vec::new();
        for Span { text, link } in explanation.spans(line, look.language) {
            match link.zip(text.split_once(Highlight::MARK)) {
                Some((index, (before, after))) => {
                    job.append(&before.replace(' ', "\u{A0}"), 0.0, plain.clone());
                    for tag in tags.naming(index) {
                        copies.push((job.text.chars().count(), tag, index));
                        job.append(SPACER, 0.0, unseen.clone());
                    }
                    job.append(&after.replace(' ', "\u{A0}"), 0.0, plain.clone());
                }
                None => job.append(&text, 0.0, plain.clone()),
            }
            links.resize(job.text.chars().count(), link);
        }
        job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
        let place = |cell: Cell| {
            msg!("cell-place", row = u32::from(cell.y) + 1, column = u32::from(cell.x) + 1).into()
        };
        let spoken = explanation.spoken(line, look.language, &place);
        response.widget_info(|| WidgetInfo::labeled(Access::Label, true, &spoken));
        announce(&response);

        for (at, tag, index) in copies {
            let inside = |offset| galley.pos_from_cursor(CCursor::new(at + offset));
            let middle = rect.min + inside(1).center().lerp(inside(2).center(), 0.5).to_vec2();
            let tile = Rect::from_center_size((middle - vec2(0.0, 1.0)).round(), Vec2::splat(side));
            let number = if let Role::Clue(it) = explanation.highlights[index].role {
                Some(it)
            } else {
                None
            };
            tag.paint_copy(ui.painter(), tile, number, look.palette);
        }
        if let Some(pointer) = response.hover_pos() {
            // The cursor stands between two characters, and either may be the one pointed at.
            let index = usize::from(galley.cursor_from_pos(pointer - rect.min).index);
            let link_at = |index: usize| links.get(index).copied().flatten();
            self.lit = link_at(index).or_else(|| link_at(index.checked_sub(1)?));
        }
        ui.painter().galley(rect.min, galley, look.palette.text);
        spoken
    }
}
