//! A screen as the shell sees it, with its commands hidden.

use eframe::egui::{Frame, Margin, Panel, Ui};

use super::dialogs::{self, Overlays};
use super::menu;
use crate::app::board::{BoardView, Scene};
use crate::app::look::Look;
use crate::app::request::{Request, Route};
use crate::app::screen::{KeyPress, Screen};
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::coach::session::{Now, Session};
use crate::engine::game::Action;
use crate::engine::recording::UnixTime;

/// What came of drawing.
pub struct Asked {
    pub requests: Vec<Request>,
    /// The screen has carried out commands of its own.
    pub has_changed: bool,
}

pub trait Hosted {
    /// False if the key means nothing to the screen.
    fn press(&mut self, press: KeyPress, shared: &mut Shared) -> bool;
    fn act(&mut self, action: Action, shared: &mut Shared);
    fn draw(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        board: &mut BoardView,
        look: Look,
        overlays: Overlays,
    ) -> Asked;

    fn update(&mut self, shared: &mut Shared);
    fn next_wake(&self) -> Option<Now>;
    fn intercept(&mut self, route: Route, shared: &mut Shared) -> Option<Route>;
    fn bookmark(&self) -> Option<Route>;
    fn is_modal(&self, shared: &Shared) -> bool;
    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>>;
    fn whole_game<'a>(&'a self, shared: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)>;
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
        overlays: Overlays,
    ) -> Asked {
        if let Some(side) = board.take_zoom(S::IS_FOR_PLAY) {
            shared.configure(|settings| settings.cell_size = side.map(|side| side.round() as u8));
        }
        board.pinned = shared.settings().cell_size.filter(|_| S::IS_FOR_PLAY).map(f32::from);
        let mut view = View::new(shared, look, board.cell_in_question());
        let bar = Frame::new().fill(look.palette.panel).inner_margin(Margin::symmetric(12, 0));
        Panel::top("top bar").exact_size(54.0).frame(bar).show(ui, |ui| {
            ui.take_available_space();
            self.top_bar(ui, &mut view, board);
            menu::button(ui, &mut view, self);
        });
        if Screen::scene(self, shared).is_none() {
            board.hide();
        }
        self.body(ui, &mut view, board);
        dialogs::notice(ui, &mut view);
        dialogs::show(ui, &mut view, overlays);

        let View { mut commands, requests, actions, .. } = view;
        commands.extend(actions.into_iter().filter_map(|action| self.action(action)));
        let has_changed = !commands.is_empty();
        for command in commands {
            self.apply(command, shared);
        }
        Asked { requests, has_changed }
    }

    fn update(&mut self, shared: &mut Shared) {
        Screen::update(self, shared);
    }

    fn next_wake(&self) -> Option<Now> {
        Screen::next_wake(self)
    }

    fn intercept(&mut self, route: Route, shared: &mut Shared) -> Option<Route> {
        Screen::intercept(self, route, shared)
    }

    fn bookmark(&self) -> Option<Route> {
        Screen::bookmark(self)
    }

    fn is_modal(&self, shared: &Shared) -> bool {
        Screen::is_modal(self, shared)
    }

    fn scene<'a>(&'a self, shared: &'a Shared) -> Option<Scene<'a>> {
        Screen::scene(self, shared)
    }

    fn whole_game<'a>(&'a self, shared: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        Screen::whole_game(self, shared)
    }
}
