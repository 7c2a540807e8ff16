use eframe::egui::{Button, Ui};

use super::View;
use crate::app::command::{
    Command, Dialog, Errand, Export, FileCommand, GameCommand, LearnCommand, StudyCommand,
};
use crate::app::state::Screen;
use crate::app::widgets::weak;
use crate::board::PRESETS;
use crate::tutor::Grade;
use crate::tutor::words::capitalised;

impl View<'_> {
    fn item(
        &mut self,
        ui: &mut Ui,
        enabled: bool,
        name: &str,
        key: &str,
        command: impl Into<Command>,
    ) {
        let button =
            if key.is_empty() { Button::new(name) } else { Button::new(name).shortcut_text(key) };
        if ui.add_enabled(enabled, button).clicked() {
            self.send(command);
            ui.close();
        }
    }

    /// The first `shown` presets have buttons of their own.
    pub(super) fn board_menu(&mut self, ui: &mut Ui, shown: usize) {
        tighten(ui, 270.0);
        for &(_, spec) in &PRESETS[shown..] {
            let measures = format!("{}×{}/{}", spec.width(), spec.height(), spec.mines());
            self.item(ui, true, &spec.title().to_string(), &measures, GameCommand::NewOn(spec));
        }
        self.item(ui, true, "Custom…", "", Dialog::Custom);
        ui.separator();
        ui.label(weak("No-guess boards, by the hardest step"));
        self.with_settings(|settings| {
            for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
                let name = capitalised(grade.map_or("any grade", Grade::id));
                if ui.selectable_label(settings.no_guess && settings.grade == grade, name).clicked()
                {
                    (settings.no_guess, settings.grade) = (true, grade);
                    ui.close();
                }
            }
        });
    }

    pub(super) fn main_menu(&mut self, ui: &mut Ui) {
        let state = self.state;
        let session = &state.table.session;
        let is_live = matches!(state.screen, Screen::Play) && !state.is_paused();
        tighten(ui, 250.0);
        let (can_undo, can_redo) = match &state.screen {
            Screen::Study(study) => (!study.undo.is_empty(), !study.redo.is_empty()),
            _ => (
                is_live && session.game().undo_point().is_some(),
                is_live && !session.undone().is_empty(),
            ),
        };
        self.item(ui, can_undo, "Undo", "Ctrl+Z", GameCommand::Undo);
        self.item(ui, can_redo, "Redo", "Ctrl+Y", GameCommand::Redo);
        self.item(
            ui,
            is_live && session.game().layout().is_some(),
            "Retry this board",
            "",
            GameCommand::Retry,
        );
        if !state.table.shelved.is_empty() {
            self.item(ui, true, "Go back to the earlier game", "", GameCommand::Unshelve);
        }
        ui.separator();
        self.item(ui, true, "Learn", "L", LearnCommand::Course);
        self.item(ui, true, "Records", "R", Command::ShowRecords(None));
        self.item(ui, true, "Enter a position", "", StudyCommand::Begin);
        ui.separator();
        self.item(ui, true, "Open…", "Ctrl+O", FileCommand::Browse(Errand::Open));
        self.item(
            ui,
            state.can_export(Export::Position),
            "Copy the position",
            "Ctrl+C",
            FileCommand::CopyPosition,
        );
        self.item(
            ui,
            state.shareable().is_some(),
            "Copy the board's code",
            "",
            FileCommand::CopyCode,
        );
        for (export, what) in [
            (Export::Position, "position"),
            (Export::Board, "board"),
            (Export::Recording, "recording"),
        ] {
            let (name, kind) = (format!("Save the {what}…"), format!(".{}", export.extension()));
            self.item(
                ui,
                state.can_export(export),
                &name,
                &kind,
                FileCommand::Browse(Errand::Save(export)),
            );
        }
        ui.separator();
        self.item(ui, true, "Settings…", "Ctrl+Comma", Dialog::Settings);
        self.item(ui, true, "Rules and keys", "F1", Dialog::Help);
    }
}

fn tighten(ui: &mut Ui, width: f32) {
    ui.set_width(width);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding.x) = (2.0, 27.0, 8.0);
}
