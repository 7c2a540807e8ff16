//! What a screen is. It is dropped when it is left, and its work stops with it.

use eframe::egui::Ui;

use super::board::{BoardView, Scene};
use super::keys::KeyPress;
use super::request::{Place, Route};
use super::shared::Shared;
use super::view::View;
use crate::coach::session::{Now, Session};
use crate::engine::board::Cell;
use crate::engine::game::Action;
use crate::engine::recording::UnixTime;
use crate::files::formats::link;

/// Lets a screen's views send the commands of its parts.
macro_rules! wrap_commands {
    ($command:ident: $($variant:ident($part:ty)),*) => {$(
        impl From<$part> for $command {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}
pub(super) use wrap_commands;

/// Input becomes a command, [`Self::apply`] carries it out, and [`Self::update`] follows. Drawing
/// changes nothing: it only sends commands.
///
/// `Self: Sized` marks what depends on the commands. The shell calls the rest on a `dyn Screen`.
pub trait Screen {
    type Command
    where
        Self: Sized;

    /// With none, it lies over whichever place it was opened from.
    fn place(&self) -> Option<Place> {
        None
    }

    /// Whether it wants a small window to itself, on top of others.
    fn is_compact(&self) -> bool {
        false
    }

    /// Whether its board is the live game's, whose cells keep the size that the player has set.
    fn is_for_play(&self) -> bool {
        false
    }

    fn key(&self, press: KeyPress, shared: &Shared) -> Option<Self::Command>
    where
        Self: Sized;

    /// What a click or a key on a cell means here.
    fn action(&self, _: Action) -> Option<Self::Command>
    where
        Self: Sized,
    {
        None
    }

    /// What dragging on to a cell means, where the board is a canvas.
    fn stroke(&self, _: Cell) -> Option<Self::Command>
    where
        Self: Sized,
    {
        None
    }

    fn apply(&mut self, command: Self::Command, shared: &mut Shared)
    where
        Self: Sized;

    /// Takes in finished work, starts what is wanted, and moves on with the clock.
    fn update(&mut self, _: &mut Shared) {}

    /// When something will change by itself.
    fn next_wake(&self) -> Option<Now> {
        None
    }

    /// Lets a screen take a route to its own kind without being replaced.
    fn intercept(&mut self, route: Route, _: &mut Shared) -> Option<Route> {
        Some(route)
    }

    /// The route that leads back to it as it is now, if it is a place to come back to.
    fn bookmark(&self) -> Option<Route> {
        None
    }

    /// Whether a dialog of its own is up, which leaves it only the Escape key.
    fn is_modal(&self, _: &Shared) -> bool {
        false
    }

    /// The board, if it has one.
    fn scene<'a>(&'a self, _: &'a Shared) -> Option<Scene<'a>> {
        None
    }

    /// The whole game that can be saved or shared from here, and when it ended.
    fn whole_game<'a>(&'a self, _: &'a Shared) -> Option<(&'a Session, Option<UnixTime>)> {
        None
    }

    /// The puzzle on show, as it was set.
    fn puzzle(&self) -> Option<&link::Puzzle> {
        None
    }

    /// Its part of the top bar, from the left.
    fn top_bar(&self, ui: &mut Ui, view: &mut View<Self::Command>)
    where
        Self: Sized;

    /// Its own items, at the top of the main menu.
    fn menu(&self, _: &mut Ui, _: &mut View<Self::Command>)
    where
        Self: Sized,
    {
    }

    fn body(&self, ui: &mut Ui, view: &mut View<Self::Command>, board: &mut BoardView)
    where
        Self: Sized;
}
