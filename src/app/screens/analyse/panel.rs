//! Round the board: a tab for the assistant, and one for the editor.

use eframe::egui::{Align2, Rect, Ui};

use super::{AnalyseScreen, Command, editor};
use crate::app::board::{BoardView, Scene};
use crate::app::layout::Stage;
use crate::app::look::Type;
use crate::app::look::tokens::space;
use crate::app::view::View;
use crate::engine::board::Tile;
use crate::text::msg;

impl AnalyseScreen {
    fn assistant_controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        if self.brush.is_none() && !self.draft.doubts.grid {
            let aids = view.shared.analysis_aids;
            view.aid_switches(ui, aids, true);
            let hint = self.assistant.hint_button(view.look, aids, !self.has_question());
            self.assistant.questions(ui, view, hint, true);
        }
    }
}

impl Stage<Command> for AnalyseScreen {
    fn header(&self, ui: &mut Ui, view: &mut View<Command>, _: &BoardView) {
        let place = view.readout_place(ui, Align2::CENTER_CENTER, 0.0);
        view.mine_counter(ui, place, &Scene::plain(&self.position));
    }

    fn footer_height(&self, _: &Ui, view: &View<Command>) -> f32 {
        let rows = if view.look.is_narrow { 2.0 } else { 1.0 };
        self.brush.map_or(0.0, |_| rows * (editor::TILE + space::XS) + space::XS)
    }

    fn footer(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Some(tile) = editor::tiles(ui, view.look, self.brush) {
            view.send(Command::Brush(Some(tile)));
        }
    }

    fn beside(&self, ui: &mut Ui, view: &mut View<Command>, room: Rect) -> Rect {
        let screenshot = self.draft.screenshot.as_ref();
        screenshot.and_then(|it| self.picture_pane(ui, view, it, room)).unwrap_or(room)
    }

    fn controls(&self, ui: &mut Ui, view: &mut View<Command>) {
        let pages = [(false, msg!("analyse-tab-ask")), (true, msg!("analyse-tab-edit"))];
        if let Some(is_editing) = view.look.tabs(ui, &self.brush.is_some(), pages) {
            view.send(Command::Brush(is_editing.then(|| self.brush.unwrap_or(Tile::Open(1)))));
        }
        if !view.look.is_narrow {
            self.assistant_controls(ui, view);
            ui.add_space(space::XS);
        }
    }

    fn story(&self, ui: &mut Ui, view: &mut View<Command>) {
        self.question(ui, view);
        if view.look.is_narrow && !self.has_question() {
            self.assistant_controls(ui, view);
        }
        let is_blank_canvas = self.is_bare() && self.brush.is_some();
        if !self.draft.doubts.grid && !is_blank_canvas {
            self.assistant.findings(ui, view, view.shared.analysis_aids, self.brush.is_none());
            self.assistant.answer(ui, view, true);
        }
        if self.brush.is_some() && !view.look.is_narrow {
            self.editor(ui, view);
        }
    }

    fn extras(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.brush.is_some() && look.is_narrow {
            self.editor(ui, view);
        }
        if self.brush.is_none() && !self.has_question() {
            view.aim_choice(ui);
        }
        if self.draft.screenshot.is_some() && !self.assistant.is_answering() {
            look.write(ui, Type::Note, msg!("photo-how"));
            view.command(ui, look.link(msg!("photo-mark")), Command::ToggleMarking);
        }
    }
}
