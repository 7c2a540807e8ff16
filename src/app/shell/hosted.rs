//! What the shell does with a screen's commands, whose type it does not know.

use eframe::egui::{Frame, Margin, Panel, Ui};

use super::{dialogs, menu};
use crate::app::board::BoardView;
use crate::app::look::Look;
use crate::app::request::Request;
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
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
    fn draw(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        board: &mut BoardView,
        look: Look,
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

    fn draw(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        board: &mut BoardView,
        look: Look,
    ) -> Asked {
        if let Some(side) = board.take_zoom(self.is_for_play()) {
            shared.configure(|settings| settings.cell_size = side.map(|side| side.round() as u8));
        }
        board.pinned = shared.settings().cell_size.filter(|_| self.is_for_play()).map(f32::from);
        let mut view = View::new(shared, look, board.cell_in_question());
        let bar = Frame::new().fill(look.palette.panel).inner_margin(Margin::symmetric(12, 0));
        Panel::top("top bar").exact_size(54.0).frame(bar).show(ui, |ui| {
            ui.take_available_space();
            self.top_bar(ui, &mut view, board);
            menu::button(ui, &mut view, self);
        });
        if self.scene(shared).is_none() {
            board.hide();
        }
        self.body(ui, &mut view, board);
        dialogs::notice(ui, &mut view);

        let View { mut commands, requests, actions, .. } = view;
        commands.extend(actions.into_iter().filter_map(|action| self.action(action)));
        let has_changed = !commands.is_empty();
        for command in commands {
            self.apply(command, shared);
        }
        Asked { requests, has_changed }
    }
}
