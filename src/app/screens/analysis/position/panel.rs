//! Round the board: a tab for trying moves, and one for the editor.

use eframe::egui::Ui;

use super::{DraftBoard, editor, questions};
use crate::app::draft::Brush;
use crate::app::look::tokens::{TOUCH_TARGET, space};
use crate::app::look::{Tone, Type, announce};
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

    pub fn tabs(&self, ui: &mut Ui, view: &mut View<Command>) {
        let pages = [(false, msg!("analyse-tab-ask")), (true, msg!("analyse-tab-edit"))];
        if let Some(is_editing) = view.look.tabs(ui, &self.is_editing(), pages) {
            let brush = self.brush.unwrap_or(Brush::Tile(Tile::Open(1)));
            view.send(EditCommand::Brush(is_editing.then_some(brush)));
        }
    }

    pub fn picture_tools(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.draft.screenshot.is_some() {
            let adjust = look.link(msg!("photo-mark")).tip(msg!("photo-how"));
            view.command(ui, adjust, EditCommand::ToggleMarking);
        }
        let mut is_on = self.follower.is_some();
        // The editor needs the room.
        let is_crowded = self.is_editing() && !self.is_bare() && !is_on;
        if is_crowded || !view.shared.platform.can_watch {
            return;
        }
        let switch = look.switch(ui, &mut is_on, Type::Body, msg!("follow"));
        view.on_click(look.tip(switch, msg!("follow-tip"), None), EditCommand::Follow(is_on));
    }

    /// Says that the clipboard is being watched.
    pub fn following(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if self.follower.is_none() {
            return;
        }
        ui.add_space(space::XS);
        look.card(ui, Tone::Plain, |ui| {
            announce(&look.write(ui, Type::Strong, msg!("follow-on")));
            if self.draft.screenshot.is_none() {
                look.write(ui, Type::Body, msg!("follow-how"));
                look.write(ui, Type::Note, msg!("follow-ranked"));
            }
            let shrink = look.button(msg!("follow-shrink")).tip(msg!("follow-shrink-tip"));
            view.command(ui, shrink, EditCommand::Shrink(true));
        });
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
