use eframe::egui::{Slider, Ui};

use super::View;
use crate::app::widgets::{choices, strong, tip, weak};
use crate::deal::FirstClick;
use crate::game::WinRule;
use crate::store::Theme;

impl View<'_> {
    pub(super) fn settings(&mut self, ui: &mut Ui) {
        self.heading(ui, "Settings", 440.0);
        let palette = self.palette;
        ui.spacing_mut().item_spacing.y = 6.0;
        self.with_settings(|settings| {
            ui.label(strong("Look and sound", 14.0));
            choices(ui, &mut settings.theme, &Theme::ALL);
            palette.switch(ui, &mut settings.reduced_motion, "Reduce motion");
            ui.horizontal(|ui| {
                let mut is_on = !settings.muted;
                tip(palette.switch(ui, &mut is_on, "Sound"), "Sound on or off", "M");
                settings.muted = !is_on;
                ui.add_space(20.0);
                ui.spacing_mut().slider_width = 200.0;
                ui.add_enabled(
                    is_on,
                    Slider::new(&mut settings.volume, 0..=100)
                        .step_by(5.0)
                        .show_value(false)
                        .text("Volume"),
                );
            });

            ui.separator();
            ui.label(strong("Controls", 14.0));
            palette.switch(
                ui,
                &mut settings.controls.left_click_chords,
                "A left click on a number chords",
            );
            palette.switch(
                ui,
                &mut settings.controls.question_marks,
                "A second right click places a question mark",
            );
            palette.switch(ui, &mut settings.guard, "Ask before a needless guess (counts as help)");

            ui.separator();
            ui.label(strong("Rules", 14.0));
            ui.horizontal(|ui| {
                ui.label(if settings.no_guess {
                    "With guessing, the first click"
                } else {
                    "The first click"
                });
                ui.add_enabled_ui(!settings.no_guess, |ui| {
                    choices(
                        ui,
                        &mut settings.first_click,
                        &[
                            (FirstClick::Opening, "opens an area"),
                            (FirstClick::Safe, "is only safe"),
                        ],
                    );
                });
            });
            let mut by_flags = settings.win_rule == WinRule::OpeningOrFlagging;
            palette.switch(ui, &mut by_flags, "Flagging every mine also wins (sets no records)");
            settings.win_rule =
                if by_flags { WinRule::OpeningOrFlagging } else { WinRule::Opening };
            ui.label(weak("A game in progress keeps the rules that it began with.").size(13.0));
        });
    }
}
