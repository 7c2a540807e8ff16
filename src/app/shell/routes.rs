//! The one place that knows which screens there are.

use super::hosted::Hosted;
use crate::app::request::Route;
use crate::app::screens::{analyse, learn, play, practice, records, review};
use crate::app::shared::Shared;

pub fn open(route: Route, shared: &mut Shared) -> Box<dyn Hosted> {
    match route {
        Route::Play => Box::new(play::PlayScreen::new(shared)),
        Route::Review(recorded, page) => {
            Box::new(review::ReviewScreen::new(*recorded, page, shared))
        }
        Route::Analyse(source) => Box::new(analyse::AnalyseScreen::new(source, shared)),
        Route::Learn => Box::new(learn::LearnScreen::new()),
        Route::Practice(purpose) => Box::new(practice::PracticeScreen::new(purpose, shared)),
        Route::Records(league) => Box::new(records::RecordsScreen::new(league, shared)),
    }
}
