//! Round the board: a tab for trying moves, and one for the editor.

use eframe::egui::{Rect, Ui};

use super::{DraftBoard, editor, questions};
use crate::app::draft::Brush;
use crate::app::look::Type;
use crate::app::look::tokens::{TOUCH_TARGET, space};
use crate::app::screens::analysis::command::{Command, EditCommand};
use crate::app::view::View;
use crate::engine::board::Tile;
use crate::text::msg;

impl DraftBoard {
    /// A small window gives the room to the picture, while there is a question about that.
    pub fn footer_height(&self, view: &View<Command>, is_at_home: bool) -> f32 {
        let rows = match view.look.is_narrow {
            true if self.is_editing() => 2.0,
            true if self.has_question() && self.draft.screenshot.is_some() && is_at_home => {
                return 0.0;
            }
            _ => 1.0,
        };
        rows * (TOUCH_TARGET + space::XS) + space::XS
    }

    pub fn brushes(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Some(brush) = editor::palette(ui, view.look, self.brush, true) {
            view.send(EditCommand::Brush(Some(brush)));
        }
    }

    /// Draws the picture in a part of the board's room, and returns the rest.
    pub fn beside(&self, ui: &mut Ui, view: &mut View<Command>, room: Rect) -> Rect {
        let screenshot = self.draft.screenshot.as_ref();
        screenshot.and_then(|it| self.picture_pane(ui, view, it, room)).unwrap_or(room)
    }

    pub fn tabs(&self, ui: &mut Ui, view: &mut View<Command>) {
        let pages = [(false, msg!("analyse-tab-ask")), (true, msg!("analyse-tab-edit"))];
        if let Some(is_editing) = view.look.tabs(ui, &self.is_editing(), pages) {
            let brush = self.brush.unwrap_or(Brush::Tile(Tile::Open(1)));
            view.send(EditCommand::Brush(is_editing.then_some(brush)));
        }
    }

    pub fn picture_tools(&self, ui: &mut Ui, view: &mut View<Command>) {
        if self.draft.screenshot.is_some() {
            view.look.write(ui, Type::Note, msg!("photo-how"));
            view.command(ui, view.look.link(msg!("photo-mark")), EditCommand::ToggleMarking);
        }
    }

    /// In place of the board, while there is none.
    pub fn picture_alone(&self, ui: &mut Ui, view: &mut View<Command>) {
        if let Some(screenshot) = &self.being_marked {
            return self.marking(ui, view, screenshot);
        }
        let waiting = view.look.text(Type::Note, msg!("photo-reading"));
        view.backdrop(ui, |_, ui| _ = ui.centered_and_justified(|ui| ui.label(waiting)));
    }

    pub fn dialog(&self, ui: &Ui, view: &mut View<Command>) {
        if self.is_modal() {
            questions::which_board(ui, view, &self.choices);
        }
    }
}
