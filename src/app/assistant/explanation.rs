//! Sentences whose phrases light up their cells when pointed at.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Label, Link, Popup, Sense, TextFormat, Ui};

use super::ways;
use crate::app::board::tag_colours;
use crate::app::layout::as_menu;
use crate::app::look::{Keys, Look, announce, bold, one_line, regular};
use crate::app::platform::Task;
use crate::app::request::{Purpose, Request, Route};
use crate::app::view::View;
use crate::coach::assist::answer::Sketches;
use crate::coach::course::Topic;
use crate::engine::tutor::Explanation;
use crate::text::{Span, msg};

const LINE_HEIGHT: f32 = 21.0;

impl Look {
    /// Says so for as long as the task runs.
    pub fn thinking<T>(self, ui: &mut Ui, task: Option<&Task<T>>) {
        if task.is_some_and(Task::is_pending) {
            ui.label(self.weak(msg!("thinking")));
        }
    }
}

impl<C> View<'_, C> {
    /// The title, the sentences and any pictures, in a card with room for controls below.
    pub fn explanation(
        &mut self,
        ui: &mut Ui,
        explanation: &Explanation,
        sketches: Option<&Sketches>,
        close: Option<C>,
        footer: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let look = self.look;
        look.wide_card(ui, 6.0, |ui| {
            let height = if close.is_some() { 30.0 } else { 20.0 };
            let title = |view: &mut Self, ui: &mut Ui| view.card_title(ui, explanation);
            self.sides(ui, height, title, |view, ui| {
                if let Some(close) = close {
                    view.on_click(look.close_button(ui), close);
                }
            });
            let colours = tag_colours(explanation, look.palette);
            for (index, line) in explanation.lines.iter().enumerate() {
                ui.horizontal_top(|ui| {
                    ui.add_space(12.0 * line.depth as f32);
                    self.sentence(ui, &explanation.spans(line, look.language), &colours);
                });
                // The first sentence introduces the pictures.
                if let Some(sketches) = sketches.filter(|_| index == 0) {
                    ways::show(ui, look, sketches);
                }
            }
            if !explanation.supposed.is_empty() {
                ui.label(look.weak(msg!("page-supposed")).size(12.0));
            }
            footer(self, ui);
        });
    }

    /// The name of a technique leads to its lesson and its drill.
    fn card_title(&mut self, ui: &mut Ui, explanation: &Explanation) {
        let look = self.look;
        let title = look.strong(explanation.title.clone(), 15.0);
        let Some(topic) = explanation.technique.map(Topic::Technique) else {
            return announce(&one_line(ui, title));
        };
        let link = ui.add(Link::new(title.color(look.palette.accent).underline()));
        announce(&link);
        Popup::menu(&look.tip(link, msg!("technique-tip"), Keys::None)).show(|ui| {
            as_menu(ui, 160.0);
            for (name, purpose) in [
                (msg!("technique-lesson"), Purpose::Lesson(topic)),
                (msg!("technique-drill"), Purpose::Drill(topic)),
            ] {
                let item = self.menu_item(ui, true, name, Keys::None);
                self.request_on_click(item, Request::Go(Route::Practice(purpose)));
            }
        });
    }

    fn sentence(&mut self, ui: &mut Ui, spans: &[Span], colours: &[Color32]) {
        let mut job = LayoutJob::default();
        // For each character, the highlight that it points at.
        let mut links = Vec::new();
        for Span { text, link } in spans {
            links.extend(text.chars().map(|_| *link));
            let plain = TextFormat {
                line_height: Some(LINE_HEIGHT),
                ..TextFormat::simple(regular(14.0), self.look.palette.text)
            };
            match *link {
                Some(index) => {
                    let format = TextFormat { font_id: bold(14.0), color: colours[index], ..plain };
                    job.append(&text.replace(' ', "\u{A0}"), 0.0, format);
                }
                None => job.append(text, 0.0, plain),
            }
        }
        job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()).sense(Sense::hover()));
        announce(&response);
        if let Some(pointer) = response.hover_pos() {
            // The cursor stands between two characters, and either may be the one pointed at.
            let index = usize::from(galley.cursor_from_pos(pointer - response.rect.min).index);
            let link_at = |index: usize| links.get(index).copied().flatten();
            self.lit = link_at(index).or_else(|| link_at(index.checked_sub(1)?));
        }
    }
}
