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
    /// Of these places in the history, in their own order.
    pub fn filtered(&self, history: &[Record], games: &[usize]) -> Vec<usize> {
        let is_kind = |game: &Record| match self.kind {
            GameKind::All => true,
            GameKind::Wins => game.won,
            GameKind::NoFlag => game.is_no_flag(),
        };
        let is_within = |game: &Record| {
            let [least, most] = self.limits;
            let value = self.measure.value(&game.scorecard());
            least.is_none_or(|least| value.is_some_and(|value| value >= least))
                && most.is_none_or(|most| value.is_some_and(|value| value <= most))
        };
        let has_limits = self.limits != [None; 2];
        let passes = |game| is_kind(game) && (!has_limits || is_within(game));
        games.iter().copied().filter(|&place| passes(&history[place])).collect()
    }

    /// Puts in order games that are given oldest first. A lost game has a short time and few
    /// clicks for a poor reason, so wins come before the rest.
    pub fn ranking(&self, history: &[Record], games: &[usize]) -> Vec<usize> {
        let latest_first = games.iter().rev().copied();
        let Some(SortOrder { by, is_rising }) = self.order else { return latest_first.collect() };
        let sign = if is_rising { 1.0 } else { -1.0 };
        let key = |game: &Record| by.value(&game.scorecard()).map_or(f64::MAX, |it| sign * it);
        let keyed = |place: usize| (!history[place].won, key(&history[place]), place);
        let mut ranking: Vec<_> = latest_first.map(keyed).collect();
        ranking.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranking.into_iter().map(|(.., place)| place).collect()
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
        let within = selection.filtered(&games, &[0, 1, 2, 3]);
        assert_eq!(
            (&within[..], selection.ranking(&games, &within)),
            (&[0, 1, 2][..], vec![2, 1, 0])
        );
        selection.sort_by(Measure::Speed);
        assert_eq!(selection.ranking(&games, &within), [2, 0, 1]);
        selection.sort_by(Measure::Speed);
        assert_eq!(selection.ranking(&games, &within), [0, 2, 1]);
        // These rows were stored without a path, so no limit on it lets them through.
        assert!(
            Selection { measure: Measure::Path, ..selection }.filtered(&games, &within).is_empty()
        );
    }
}
