//! What the shell does with a screen's commands, whose type it does not know.

use eframe::egui::Ui;

use super::navigation;
use crate::app::board::BoardView;
use crate::app::keys::KeyPress;
use crate::app::look::Look;
use crate::app::request::{Place, Request};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::engine::board::Cell;
use crate::engine::game::Action;

/// What came of drawing.
pub struct Asked {
    pub requests: Vec<Request>,
    /// The screen has carried out commands of its own.
    pub has_changed: bool,
}

pub trait Hosted: Screen {
    /// False if the key means nothing to the screen.
    fn press(&mut self, press: KeyPress, shared: &mut Shared) -> bool;
    fn act(&mut self, action: Action, shared: &mut Shared);

    fn drag_to(&mut self, cell: Cell, shared: &mut Shared);
    fn draw(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        board: &mut BoardView,
        look: Look,
        place: Place,
    ) -> Asked;

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

impl<S: Screen> Hosted for S {
    fn press(&mut self, press: KeyPress, shared: &mut Shared) -> bool {
        let Some(command) = self.key(press, shared) else { return false };
        self.apply(command, shared);
        true
    }

    fn act(&mut self, action: Action, shared: &mut Shared) {
        if let Some(command) = self.action(action) {
            self.apply(command, shared);
        }
    }

    fn drag_to(&mut self, cell: Cell, shared: &mut Shared) {
        if let Some(command) = self.stroke(cell) {
            self.apply(command, shared);
        }
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        board: &mut BoardView,
        look: Look,
        place: Place,
    ) -> Asked {
        board.camera.pinned =
            shared.settings().cell_size.filter(|_| self.is_for_play()).map(f32::from);
        let mut view = View::new(shared, look, board.cell_in_question());
        if !self.is_compact() {
            navigation::show(ui, &mut view, self, place);
        }
        if self.is_compact() || self.scene(shared).is_none() {
            board.hide();
        }
        self.body(ui, &mut view, board);

        let View { mut commands, requests, actions, .. } = view;
        commands.extend(actions.into_iter().filter_map(|action| self.action(action)));
        let has_changed = !commands.is_empty();
        for command in commands {
            self.apply(command, shared);
        }
        Asked { requests, has_changed }
    }
}
