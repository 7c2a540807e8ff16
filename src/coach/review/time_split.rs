//! Splits the time before each click between the hand and the head.

use serde::{Deserialize, Serialize};

use crate::engine::game::{ClickCount, Game, Millis};
use crate::text::{Message, msg};

/// Milliseconds for a unit of [`reach`] that any hand manages: 0.3 s to the next cell. Without
/// this, the thinking of someone who thinks before most clicks would pass for a slow hand.
const SLOWEST_HAND: f64 = 150.0;

/// The time since the click before.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interval {
    pub moving: u32,
    pub thinking: u32,
}

/// One for each click. The hand is given the player's median pace in this game.
pub fn intervals(game: &Game) -> Vec<Interval> {
    let gaps: Vec<(u32, f64)> = (game.moves().windows(2))
        .map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|timed| timed.play.cell());
            let cells = f64::from(from.x.abs_diff(to.x)).hypot(from.y.abs_diff(to.y).into());
            (pair[1].at.0.saturating_sub(pair[0].at.0), reach(cells))
        })
        .collect();
    let mut paces: Vec<f64> = gaps.iter().map(|&(time, reach)| f64::from(time) / reach).collect();
    paces.retain(|&pace| pace > 0.0);
    paces.sort_by(f64::total_cmp);
    let pace = paces.get(paces.len() / 2).map_or(0.0, |median| median.min(SLOWEST_HAND));
    let later = gaps.into_iter().map(|(time, reach)| {
        let moving = time.min((pace * reach).round() as u32);
        Interval { moving, thinking: time - moving }
    });
    let first = game.moves().first().map(|first| Interval { moving: 0, thinking: first.at.0 });
    first.into_iter().chain(later).collect()
}

/// Fitts's law: the time to point grows with the logarithm of the distance. The 1 is the click.
fn reach(cells: f64) -> f64 {
    1.0 + (1.0 + cells).log2()
}

/// An estimate. The three add up to the game's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeSplit {
    pub moving: Millis,
    pub thinking: Millis,
    /// Moving, for the clicks that were wasted.
    pub wasted: Millis,
}

impl TimeSplit {
    pub fn of(game: &Game) -> Self {
        let mut split = Self::default();
        for (interval, is_wasted) in intervals(game).into_iter().zip(ClickCount::wastes(game)) {
            let hand = if is_wasted { &mut split.wasted } else { &mut split.moving };
            hand.0 = hand.0.saturating_add(interval.moving);
            split.thinking.0 = split.thinking.0.saturating_add(interval.thinking);
        }
        split
    }

    /// Each part's name and meaning, and its time.
    pub fn parts(self) -> [([Message; 2], Millis); 3] {
        [
            ([msg!("split-moving"), msg!("split-moving-tip")], self.moving),
            ([msg!("split-thinking"), msg!("split-thinking-tip")], self.thinking),
            ([msg!("split-wasted"), msg!("split-wasted-tip")], self.wasted),
        ]
    }
}
