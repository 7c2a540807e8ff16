//! The one place that knows which screens there are, and the way back through them.

use std::mem::discriminant;

use super::hosted::Hosted;
use crate::app::request::Route;
use crate::app::screens::analysis::AnalysisScreen;
use crate::app::screens::{learn, play, practice, progress, today};
use crate::app::shared::Shared;

pub fn open(route: Route, shared: &mut Shared) -> Box<dyn Hosted> {
    match route {
        Route::Back | Route::Play => Box::new(play::PlayScreen::new(shared)),
        Route::Today => Box::new(today::TodayScreen::default()),
        Route::Review(recorded, page, variations) => {
            Box::new(AnalysisScreen::of_game(*recorded, page, variations, shared))
        }
        Route::Analyse(source) => Box::new(AnalysisScreen::of_position(source, shared)),
        Route::Learn => Box::new(learn::LearnScreen::new(shared)),
        Route::Practice(purpose) => Box::new(practice::PracticeScreen::new(purpose, shared)),
        Route::Progress(league) => Box::new(progress::ProgressScreen::new(league, shared)),
    }
}

/// The screens that led to this one. It has at most one of each kind, and ends at the game.
#[derive(Default)]
pub struct BackStack {
    earlier: Vec<Route>,
    is_away_from_game: bool,
}

impl BackStack {
    /// `from` is the bookmark of the screen that is being left.
    pub fn go(&mut self, from: Option<Route>, to: &Route) {
        self.earlier.extend(from);
        let earlier = self.earlier.iter().position(|route| discriminant(route) == discriminant(to));
        self.earlier.truncate(if matches!(to, Route::Play) {
            0
        } else {
            earlier.unwrap_or(usize::MAX)
        });
        self.is_away_from_game = !matches!(to, Route::Play);
    }

    /// How many steps back the game is.
    pub fn depth(&self) -> usize {
        self.earlier.len() + usize::from(self.is_away_from_game)
    }

    pub fn back(&self) -> Route {
        self.earlier.last().cloned().unwrap_or(Route::Play)
    }
}
