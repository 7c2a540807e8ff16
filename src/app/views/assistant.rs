//! The side panel: hints, odds, and the answers to questions.

use eframe::egui::{Button, RichText, Ui, vec2};

use super::View;
use crate::app::command::{AskCommand, Command};
use crate::app::state::Screen;
use crate::app::widgets::{announce, strong, tip, weak};
use crate::assist::answer::AnswerKind;
use crate::board::Position;
use crate::solver::Analysis;
use crate::tutor::words::{counted, percent, sentence};

impl View<'_> {
    pub(super) fn assistant(&mut self, ui: &mut Ui) {
        let state = self.state;
        ui.label(strong("Assistant", 14.0));
        self.questions(ui);
        self.aid_switches(ui);
        if state.is_paused() {
            return;
        }
        self.loss(ui);
        self.findings(ui);
        self.inquiry(ui, true);
        if matches!(state.screen, Screen::Play) {
            self.auto_step(ui);
            self.auto_log(ui);
        } else {
            ui.label(weak("To edit, pick a number under the board and click a cell, or type a digit at the cell. Backspace covers it."));
        }
    }

    /// The hint ladder, and "Why?".
    pub(super) fn questions(&mut self, ui: &mut Ui) {
        const WHY_WIDTH: f32 = 70.0;
        let assistant = &self.state.assistant;
        let rung = assistant
            .inquiry
            .as_ref()
            .and_then(|inquiry| inquiry.answer())
            .filter(|(answer, _)| answer.kind == AnswerKind::Ladder);
        let (name, has_more) = match rung.map(|(answer, page)| (page, answer.pages.len())) {
            None => ("Give me a hint", true),
            Some((page, count)) if page + 1 == count => ("That is the whole hint", false),
            Some((0, 2)) => ("Show the best guess", true),
            Some((0, _)) => ("Show me where", true),
            Some((1, _)) => ("Show me which numbers", true),
            Some((2, _)) => ("Show me the answer", true),
            Some(_) => ("Show the next step", true),
        };
        ui.add_enabled_ui(self.state.can_assist(), |ui| {
            ui.horizontal(|ui| {
                let width = ui.available_width() - WHY_WIDTH - ui.spacing().item_spacing.x;
                let is_main = !matches!(self.state.screen, Screen::Learn(_));
                let hint = if is_main { self.palette.primary(name) } else { Button::new(name) };
                let hint =
                    ui.add_enabled_ui(has_more, |ui| ui.add_sized(vec2(width, 34.0), hint)).inner;
                self.on_click(
                    tip(hint, "Each press gives a little more away", "T"),
                    AskCommand::Hint,
                );
                let why = ui.add_sized(
                    vec2(WHY_WIDTH, 34.0),
                    Button::new("Why?").selected(assistant.picking),
                );
                self.on_click(
                    tip(why, "Ask about any covered cell", "W over the cell"),
                    AskCommand::PickCell,
                );
            });
        });
        if assistant.picking {
            announce(&ui.label("Click a covered cell to ask about it."));
        }
    }

    pub(super) fn aid_switches(&mut self, ui: &mut Ui) {
        let mut aids = self.state.aids();
        ui.horizontal(|ui| {
            tip(self.palette.switch(ui, &mut aids.hints, "Hints"), "Mark every provable cell", "H");
            ui.add_space(12.0);
            tip(
                self.palette.switch(ui, &mut aids.odds, "Odds"),
                "Show each cell's chance of being a mine",
                "O",
            );
        });
        if aids != self.state.aids() {
            self.send(Command::SetAids(aids));
        }
    }

    fn loss(&self, ui: &mut Ui) {
        let ending =
            self.state.table.ending.as_ref().filter(|_| matches!(self.state.screen, Screen::Play));
        if let Some(judgement) = ending.and_then(|ending| ending.judgement.as_ref()?.answer()) {
            announce(&ui.label(judgement.verdict.sentence().to_string()));
            if let Some(lead) =
                judgement.verdict.lead_in().filter(|_| self.state.assistant.inquiry.is_some())
            {
                ui.label(weak(lead.to_string()));
            }
        }
    }

    /// What hints and odds have found. With both off it says nothing.
    pub(super) fn findings(&mut self, ui: &mut Ui) {
        let (state, palette) = (self.state, self.palette);
        let (aids, assistant) = (state.aids(), &state.assistant);
        if let Some(error) = assistant.impossible() {
            announce(&ui.label(strong("This position is impossible", 15.0).color(palette.danger)));
            ui.label(match error.cause().cells().len() {
                0 => sentence(error),
                1 => "The framed number has too few covered neighbours.".into(),
                _ => "The framed numbers cannot all be right.".into(),
            });
            return;
        }
        let Some(position) =
            state.position().filter(|_| (aids.hints || aids.odds) && state.can_assist())
        else {
            return;
        };
        match assistant.analysis() {
            _ if state.first_click().is_some() && state.table.session.origin().start.is_some() => {
                _ = ui.label("Start at the marked cell.")
            }
            _ if state.first_click().is_some() => _ = ui.label("The first click is always safe."),
            Some(analysis) => self.summary(ui, position, analysis),
            None => _ = ui.label(weak("Thinking…")),
        }
        let is_unasked = assistant.inquiry.is_none() && !state.auto.is_active;
        let Some(forecast) = assistant.forecast().filter(|_| aids.odds) else { return };
        if let Some(chance) = forecast.win_chance {
            ui.label(format!("With best play you win {} of the time from here.", percent(chance)));
        }
        if let Some(best) = forecast.recommendation.as_ref().filter(|_| is_unasked) {
            self.explanation(ui, &best.explanation, None, |_, _| {});
        }
    }

    fn summary(&self, ui: &mut Ui, position: &Position, analysis: &Analysis) {
        let safe = analysis.safe().count();
        let mines = analysis.mines().filter(|&mine| !position.is_flagged(mine)).count();
        let headline = match safe {
            0 if !analysis.is_exact() => strong("No safe cell found", 15.0),
            0 if analysis.safest().is_none() => strong("Every covered cell is a mine", 15.0),
            0 => strong("No safe cell: a guess is needed", 15.0),
            _ => strong(counted(safe, "safe cell"), 15.0).color(self.palette.safe),
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        announce(&ui.label(headline));
        // The line is always there, so that nothing below it jumps from move to move.
        ui.label(weak(if mines == 0 {
            "No new mine is proved.".into()
        } else {
            format!("{} proved and not flagged.", counted(mines, "mine"))
        }));
        let wrong = analysis.safe().filter(|&cell| position.is_flagged(cell)).count();
        if wrong > 0 {
            let text = if wrong == 1 {
                "1 flag is on a safe cell.".into()
            } else {
                format!("{wrong} flags are on safe cells.")
            };
            announce(&ui.label(RichText::new(text).color(self.palette.danger)));
        }
        if !analysis.is_exact() {
            ui.label("Too tangled to count exactly. What is marked is proved, but the odds are estimates.");
        }
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add_space(4.0);
    }
}
