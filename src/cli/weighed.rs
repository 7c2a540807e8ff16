//! What `review --full` adds to a game's report.

use serde::Serialize;

use crate::coach::course::{Takeaway, Topic};
use crate::coach::review::{Balance, Rating, Review, WinCurve, key_moments};
use crate::engine::game::Game;
use crate::engine::par::Par;
use crate::engine::solver::Cancel;
use crate::engine::solver::chance::Figure;

#[derive(Serialize)]
struct Estimate {
    value: f64,
    margin: f64,
}

impl From<Figure> for Estimate {
    fn from(Figure { value, margin }: Figure) -> Self {
        Self { value, margin }
    }
}

#[derive(Serialize)]
pub struct WeighedReport {
    par: Option<usize>,
    par_is_minimum: Option<bool>,
    start_chance: Option<Estimate>,
    luck: Option<Estimate>,
    needless_risks: Option<Estimate>,
    weaker_guesses: Option<Estimate>,
    end_chance: Option<Estimate>,
    unweighed: usize,
    key_moments: Vec<usize>,
    topic: Option<Topic>,
}

impl WeighedReport {
    pub fn new(game: &Game, review: &Review, curve: &WinCurve) -> Self {
        let par = game.layout().map(|layout| Par::of(layout, &Cancel::default()));
        let balance = curve.balance(review);
        let part = |of: fn(Balance) -> Figure| balance.map(of).map(Estimate::from);
        Self {
            par: par.as_ref().map(Par::clicks),
            par_is_minimum: par.map(|par| par.is_minimum),
            start_chance: part(|it| it.start),
            luck: part(|it| it.luck),
            needless_risks: part(|it| it.mistakes),
            weaker_guesses: part(|it| it.guesses),
            end_chance: part(|it| it.end),
            unweighed: curve.unweighed,
            key_moments: key_moments(game, review, curve),
            topic: Takeaway::of(game, review, curve).topic,
        }
    }
}

#[derive(Serialize)]
pub struct WeighedMove {
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Estimate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<&'static str>,
}

impl WeighedMove {
    pub fn new(review: &Review, curve: &WinCurve, place: usize) -> Self {
        Self {
            win_chance: curve.curve.get(&place).copied().map(Estimate::from),
            cost: curve.move_costs.get(&place).map(|it| it.cost.into()),
            rating: curve.rating(review, place).map(Rating::id),
        }
    }
}
