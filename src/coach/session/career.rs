//! The fastest wins of each year, and for each 3BV.

use std::collections::BTreeMap;

use super::records::Record;

/// The places in the history of the fastest wins of some group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fastest {
    pub with_flags: Option<usize>,
    pub without_flags: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    pub by_year: BTreeMap<usize, Fastest>,
    pub by_bbbv: BTreeMap<usize, Fastest>,
}

impl Career {
    /// `wins` are places in the history.
    pub fn of(history: &[Record], wins: &[usize], year_of: impl Fn(&Record) -> usize) -> Self {
        let mut career = Self::default();
        for &place in wins {
            let win = &history[place];
            let year = career.by_year.entry(year_of(win)).or_default();
            for group in [year, career.by_bbbv.entry(win.measures.bbbv).or_default()] {
                let best = match win.is_no_flag() {
                    true => &mut group.without_flags,
                    false => &mut group.with_flags,
                };
                if best.is_none_or(|best| win.measures.time < history[best].measures.time) {
                    *best = Some(place);
                }
            }
        }
        career
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Standing;
    use crate::coach::session::records::tests::record;
    use crate::engine::game::ClickCount;
    use crate::engine::measures::Breakdown;

    #[test]
    fn each_year_and_each_bbbv_has_its_best_with_flags_and_without() {
        let no_flags = Breakdown {
            clicks: ClickCount::default(),
            openings: 1,
            islands: 1,
            zini: 1,
            path: None,
        };
        let games =
            [(2019, 20, 9, true), (2019, 21, 7, true), (2020, 20, 8, true), (2020, 20, 12, false)];
        let history = games.map(|(ended, bbbv, seconds, has_flags)| {
            let mut win = Record { ended, ..record(true, 1000 * seconds, Standing::Fair) };
            win.measures.bbbv = bbbv;
            win.breakdown = (!has_flags).then_some(no_flags);
            win
        });
        let career = Career::of(&history, &[0, 1, 2, 3], |win| win.ended as usize);
        let flagged = Fastest { with_flags: Some(1), without_flags: None };
        let both = Fastest { with_flags: Some(2), without_flags: Some(3) };
        assert_eq!(career.by_year, [(2019, flagged), (2020, both)].into());
        assert_eq!(career.by_bbbv, [(20, both), (21, flagged)].into());
    }
}
