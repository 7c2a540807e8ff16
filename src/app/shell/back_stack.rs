//! The way back, through the screens that led to this one.

use std::mem::discriminant;

use crate::app::request::Route;

/// It has at most one screen of each kind, and always ends at the game.
#[derive(Default)]
pub struct BackStack(Vec<Route>);

impl BackStack {
    /// `from` is the bookmark of the screen that is being left.
    pub fn go(&mut self, from: Option<Route>, to: &Route) {
        self.0.extend(from);
        let earlier = self.0.iter().position(|route| discriminant(route) == discriminant(to));
        self.0.truncate(if matches!(to, Route::Play) { 0 } else { earlier.unwrap_or(usize::MAX) });
    }

    pub fn back(&self) -> Route {
        self.0.last().cloned().unwrap_or(Route::Play)
    }
}
