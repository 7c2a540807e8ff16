//! The counts of a game from which every measure follows.

use serde::{Deserialize, Serialize};

use crate::engine::board::BoardSpec;
use crate::engine::game::{ClickCount, Game, Measures, PointerPath};
use crate::engine::par;

/// What [`Measures`] lacks. A row of the history may have been written without it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    pub clicks: ClickCount,
    pub openings: u16,
    pub islands: u16,
    pub zini: u16,
    /// In the pixels of classic cells. `None` if the pointer was not followed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<f64>,
}

impl Breakdown {
    /// `None` until the mines are dealt.
    pub fn of(game: &Game, path: &PointerPath) -> Option<Self> {
        let layout = game.layout()?;
        Some(Self {
            clicks: ClickCount::of(game),
            openings: par::openings(layout) as u16,
            islands: par::islands(layout) as u16,
            zini: par::zini(layout) as u16,
            path: path.length(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scorecard {
    pub board: BoardSpec,
    pub measures: Measures,
    pub breakdown: Option<Breakdown>,
}

impl Scorecard {
    pub fn of(game: &Game, path: &PointerPath) -> Self {
        let measures = Measures::of(game);
        let breakdown = Breakdown::of(game, path);
        Self { board: game.spec(), measures, breakdown }
    }

    /// `None` if that is not known.
    pub fn is_no_flag(&self) -> Option<bool> {
        self.breakdown.map(|breakdown| breakdown.clicks.is_no_flag())
    }
}
