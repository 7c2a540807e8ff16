//! Which games of a league are looked at, and in what order.

use super::records::Record;
use crate::engine::measures::Measure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    All,
    Wins,
    NoFlag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub kind: GameKind,
    /// What is plotted and averaged, and what the limits apply to.
    pub measure: Measure,
    /// The least and the most of it.
    pub limits: [Option<f64>; 2],
    /// With none, the latest game comes first.
    pub order: Option<SortOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortOrder {
    pub by: Measure,
    pub is_rising: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self { kind: GameKind::All, measure: Measure::Time, limits: [None; 2], order: None }
    }
}

impl Selection {
    /// In their own order.
    pub fn filtered(&self, games: &[Record]) -> Vec<Record> {
        let is_kind = |game: &&Record| match self.kind {
            GameKind::All => true,
            GameKind::Wins => game.won,
            GameKind::NoFlag => game.is_no_flag(),
        };
        let is_within = |game: &&Record| {
            let [least, most] = self.limits;
            let value = self.measure.value(&game.scorecard());
            least.is_none_or(|least| value.is_some_and(|value| value >= least))
                && most.is_none_or(|most| value.is_some_and(|value| value <= most))
        };
        games.iter().filter(is_kind).filter(is_within).copied().collect()
    }

    /// The indices of games that are given oldest first. A lost game has a short time and few
    /// clicks for a poor reason, so wins come before the rest.
    pub fn ranking(&self, games: &[Record]) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..games.len()).rev().collect();
        if let Some(SortOrder { by, is_rising }) = self.order {
            let sign = if is_rising { 1.0 } else { -1.0 };
            let key = |game: &Record| by.value(&game.scorecard()).map_or(f64::MAX, |it| sign * it);
            let keys: Vec<(bool, f64)> = games.iter().map(|game| (!game.won, key(game))).collect();
            ranking
                .sort_by(|&a, &b| keys[a].0.cmp(&keys[b].0).then(keys[a].1.total_cmp(&keys[b].1)));
        }
        ranking
    }

    /// The best first, and if it was so already, the worst.
    pub fn sort_by(&mut self, by: Measure) {
        let is_rising = match self.order {
            Some(order) if order.by == by => !order.is_rising,
            _ => by.is_lower_better().unwrap_or(true),
        };
        self.order = Some(SortOrder { by, is_rising });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Standing;
    use crate::coach::session::records::tests::record;

    #[test]
    fn games_are_limited_by_one_measure_and_ranked_by_another_with_wins_first() {
        let games = [(true, 9_000), (false, 1_000), (true, 4_000), (true, 20_000)]
            .map(|(won, millis)| record(won, millis, Standing::Fair));
        let mut selection = Selection { limits: [None, Some(10.0)], ..Selection::default() };
        let within = selection.filtered(&games);
        assert_eq!((&within[..], selection.ranking(&within)), (&games[..3], vec![2, 1, 0]));
        selection.sort_by(Measure::Speed);
        assert_eq!(selection.ranking(&within), [2, 0, 1]);
        selection.sort_by(Measure::Speed);
        assert_eq!(selection.ranking(&within), [0, 2, 1]);
        // These rows were stored without a path, so no limit on it lets them through.
        assert!(Selection { measure: Measure::Path, ..selection }.filtered(&games).is_empty());
    }
}
