//! The part of `minewise analyze` that `--clicks` adds.

use std::io;

use serde::Serialize;

use super::console::Console;
use super::wording::action;
use crate::coach::assist::clicks::Prices;
use crate::engine::board::{Cuts, Position};
use crate::engine::efficiency::{clicks_left, next_click};
use crate::engine::solver::{Analysis, Cancel, Effort, Solver};
use crate::engine::tutor::Explanation;
use crate::text::{Message, msg};

#[derive(Serialize)]
pub struct ClickReport {
    click: Option<(&'static str, u8, u8)>,
    clicks_left: Option<f64>,
    #[serde(skip)]
    name: Option<Message>,
    #[serde(skip)]
    reason: Option<(Explanation, Cuts)>,
}

impl ClickReport {
    pub fn new(
        position: &Position,
        analysis: &Analysis,
        solver: &mut Solver,
        effort: Effort,
    ) -> Self {
        let cancel = Cancel::default();
        let prices = Prices::of(position, effort, &cancel);
        let play = match &prices {
            Some(prices) => prices.moves(prices.best()).first().copied(),
            None => next_click(position, analysis, solver, effort),
        };
        let seen = play.and_then(|play| Some((play, position.in_view(play.cell())?)));
        Self {
            click: seen.map(|(play, cell)| (action(play), cell.x, cell.y)),
            clicks_left: clicks_left(position, effort, &cancel)
                .map(|it| (10.0 * it).round() / 10.0),
            name: seen.map(|(play, cell)| super::wording::name(play.at(cell))),
            reason: prices.map(|it| (it.explain(it.best()), position.cuts())),
        }
    }

    pub fn describe(&self, console: &mut Console) -> io::Result<()> {
        let Some(play) = self.name.clone() else { return console.say(&msg!("cli-nothing-left")) };
        let reason =
            self.reason.as_ref().map(|(it, cuts)| it.paragraph_within(*cuts, console.language));
        console.say(&msg!("cli-next-click", play, reason = reason.unwrap_or_default()))?;
        match self.clicks_left {
            Some(left) => console.say(&msg!("cli-clicks-left", left = left.round() as u32)),
            None => Ok(()),
        }
    }
}
