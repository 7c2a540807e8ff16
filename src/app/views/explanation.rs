//! Sentences whose phrases light up their cells when pointed at.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Button, Color32, Label, Layout, Sense, TextFormat, Ui};

use super::View;
use crate::app::board::tag_colours;
use crate::app::command::{AskCommand, Command};
use crate::app::icons::Icon;
use crate::app::theme::{bold, regular};
use crate::app::widgets::{announce, one_line, strong, weak};
use crate::assist::answer::{Answer, AnswerKind};
use crate::text::{Language, Span};
use crate::tutor::{Explanation, Line};

const LINE_HEIGHT: f32 = 21.0;

impl View<'_> {
    /// The title and the sentences, in a card with room for controls below.
    pub(super) fn explanation(
        &mut self,
        ui: &mut Ui,
        explanation: &Explanation,
        close: Option<Command>,
        footer: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let palette = self.palette;
        palette.card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if let Some(close) = close {
                        self.on_click(
                            palette.icon_button(ui, Icon::Cross, "Close", "Esc", None),
                            close,
                        );
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        announce(&one_line(ui, strong(explanation.title.to_string(), 15.0)));
                    });
                });
            });
            self.sentences(ui, explanation);
            footer(self, ui);
        });
    }

    pub(super) fn sentences(&mut self, ui: &mut Ui, explanation: &Explanation) {
        let colours = tag_colours(explanation, self.palette);
        for line in &explanation.lines {
            ui.horizontal_top(|ui| {
                ui.add_space(12.0 * line.depth as f32);
                self.line(ui, explanation, line, &colours);
            });
        }
    }

    fn line(&mut self, ui: &mut Ui, explanation: &Explanation, line: &Line, colours: &[Color32]) {
        let mut job = LayoutJob::default();
        // For each character, the highlight that it points at.
        let mut links = Vec::new();
        for Span { text, link } in explanation.spans(line, Language::ENGLISH) {
            links.extend(text.chars().map(|_| link));
            let plain = TextFormat {
                line_height: Some(LINE_HEIGHT),
                ..TextFormat::simple(regular(14.0), self.palette.text)
            };
            match link {
                Some(index) => {
                    let format = TextFormat { font_id: bold(14.0), color: colours[index], ..plain };
                    job.append(&text.replace(' ', "\u{A0}"), 0.0, format);
                }
                None => job.append(&text, 0.0, plain),
            }
        }
        job.wrap.max_width = ui.available_width();
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()).sense(Sense::hover()));
        announce(&response);
        if let Some(pointer) = response.hover_pos() {
            let index = usize::from(galley.cursor_from_pos(pointer - response.rect.min).index);
            self.lit = links
                .get(index)
                .copied()
                .flatten()
                .or_else(|| *links.get(index.checked_sub(1)?)?);
        }
    }

    /// The answer to the latest question, if one was asked.
    pub(super) fn inquiry(&mut self, ui: &mut Ui, can_close: bool) {
        let Some(inquiry) = &self.state.assistant.inquiry else { return };
        let Some((answer, page)) = inquiry.answer() else {
            ui.label(weak("Thinking…"));
            return;
        };
        let close = can_close.then_some(Command::Escape);
        self.explanation(ui, &answer.pages[page].explanation, close, |view, ui| {
            view.page_turner(ui, answer, page)
        });
    }

    fn page_turner(&mut self, ui: &mut Ui, answer: &Answer, page: usize) {
        let count = answer.pages.len();
        if count == 1 || (answer.kind == AnswerKind::Ladder && page == 0) {
            return;
        }
        ui.horizontal(|ui| {
            if answer.kind == AnswerKind::Either {
                for (index, name) in ["With a mine", "Without"].into_iter().enumerate() {
                    self.on_click(
                        ui.add(Button::new(name).selected(index == page)),
                        AskCommand::TurnTo(index),
                    );
                }
                return;
            }
            let turns = [
                (Icon::Left, "Earlier step", page.checked_sub(1)),
                (Icon::Right, "Later step", Some(page + 1).filter(|&next| next < count)),
            ];
            for (icon, name, to) in turns {
                let button = ui.add_enabled_ui(to.is_some(), |ui| {
                    self.palette.icon_button(ui, icon, name, "", None)
                });
                self.on_click(button.inner, AskCommand::TurnTo(to.unwrap_or(page)));
            }
            let noun = if answer.kind == AnswerKind::Ladder { "Hint" } else { "Step" };
            ui.label(weak(format!("{noun} {} of {count}", page + 1)));
        });
    }
}
