//! Auto-solve in the side panel: its controls, the step on show, and the steps played.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Ui, vec2};

use super::View;
use crate::app::command::{Command, Transport};
use crate::app::icons::Icon;
use crate::app::widgets::{choices, strong, tip, weak};
use crate::store::Pace;

impl View<'_> {
    pub(super) fn auto_controls(&mut self, ui: &mut Ui) {
        let (state, palette) = (self.state, self.palette);
        let played = state.table.session.steps_played();
        // These would be clutter until asked for. They open upwards, so that Step stays put.
        if state.auto.is_active {
            self.with_settings(|settings| {
                palette.switch(ui, &mut settings.guess_without_asking, "Keep going at guesses");
                choices(ui, &mut settings.pace, &Pace::ALL);
            });
        }
        ui.horizontal(|ui| {
            ui.label(strong("Auto-solve", 14.0));
            ui.add_space(ui.available_width() - 168.0);
            let step = if state.assistant.plans_guess() { "Guess" } else { "Step" };
            let can_go_on = state.can_assist();
            self.transport(
                ui,
                [played > 0 && !state.is_paused(), can_go_on && !state.awaits_consent(), can_go_on],
                state.auto.is_playing,
                step,
            );
        });
    }

    /// Back, play or pause, and step.
    pub(super) fn transport(
        &mut self,
        ui: &mut Ui,
        [can_go_back, can_play, can_go_on]: [bool; 3],
        is_playing: bool,
        step: &str,
    ) {
        let palette = self.palette;
        let back = ui.add_enabled_ui(can_go_back, |ui| {
            palette.icon_button(ui, Icon::StepBack, "Step back", "Shift+S", None)
        });
        self.on_click(back.inner, Transport::Back);
        let (icon, name) =
            if is_playing { (Icon::Pause, "Stop playing") } else { (Icon::Play, "Play") };
        let play = ui.add_enabled_ui(can_play, |ui| palette.icon_button(ui, icon, name, "A", None));
        self.on_click(play.inner, Transport::TogglePlay);
        let step =
            ui.add_enabled_ui(can_go_on, |ui| ui.add_sized(vec2(92.0, 30.0), Button::new(step)));
        self.on_click(
            tip(step.inner, "Show the next step, or play the one shown", "S"),
            Transport::Step,
        );
    }

    pub(super) fn auto_step(&mut self, ui: &mut Ui) {
        let state = self.state;
        match state.assistant.planned() {
            Some(plan) => {
                self.explanation(ui, &plan.explanation, Some(Command::Escape), |_, ui| {
                    if plan.risk.is_some() && !state.auto.is_playing {
                        ui.label(weak("Press Guess to take the risk, or make your own move."));
                    }
                })
            }
            None if state.auto.is_active => _ = ui.label(weak("Thinking…")),
            None => {}
        }
    }

    /// The latest step first, so that it stays next to the one on show.
    pub(super) fn auto_log(&mut self, ui: &mut Ui) {
        const ROW: f32 = 24.0;
        let log = self.state.table.session.steps();
        if log.is_empty() {
            return;
        }
        let played = self.state.table.session.steps_played();
        ui.label(weak("Steps played. Click one to go back to it."));
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) =
            (0.0, ROW, vec2(6.0, 1.0));
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 14.0).max(4.0 * ROW);
        ScrollArea::vertical()
            .id_salt("steps")
            .max_height(height)
            .auto_shrink([false, true])
            .show_rows(ui, ROW, log.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                    for index in rows.map(|row| log.len() - 1 - row) {
                        let text = RichText::new(format!("{}. {}", index + 1, log[index].summary))
                            .size(13.0);
                        let row = Button::selectable(
                            false,
                            if index < played { text } else { text.weak() },
                        )
                        .truncate();
                        self.on_click(ui.add(row), Transport::GoTo(index));
                    }
                });
            });
    }
}
