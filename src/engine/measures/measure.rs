//! Every measure that players compare, each meaning what it does in ms_toollib.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::scorecard::Scorecard;
use crate::engine::board::BoardSpec;
use crate::text::{Message, msg};

// Which way is better. A measure of the board is not the player's choice.
const LOWER: Option<bool> = Some(true);
const HIGHER: Option<bool> = Some(false);
const BOARD: Option<bool> = None;

/// Makes [`Measure`] from one table, whose columns are the methods below.
macro_rules! measures {
    ($(#[$doc:meta] $variant:ident: $id:literal, $better:ident, $decimals:literal, $names:expr;)*) => {
        /// A figure that speed players compare.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Measure { $(#[$doc] $variant),* }

        impl Measure {
            pub(crate) const ALL: [Self; [$($id),*].len()] = [$(Self::$variant),*];

            /// Its key in JSON, and its column in CSV.
            pub(crate) fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            pub(crate) fn is_lower_better(self) -> Option<bool> {
                match self { $(Self::$variant => $better),* }
            }

            fn decimals(self) -> usize {
                match self { $(Self::$variant => $decimals),* }
            }

            /// Its name, and what it means.
            pub(crate) fn names(self) -> [Message; 2] {
                match self { $(Self::$variant => $names),* }
            }
        }
    };
}

measures! {
    /// In seconds, from the first opening.
    Time: "seconds", LOWER, 3, [msg!("measure-time"), msg!("measure-time-tip")];
    /// The time that the whole board would have taken at this speed.
    EstimatedTime: "estimated_seconds", LOWER, 3,
        [msg!("measure-estimated-time"), msg!("measure-estimated-time-tip")];
    /// The board's 3BV.
    Bbbv: "bbbv", BOARD, 0, [msg!("measure-bbbv"), msg!("measure-bbbv-tip")];
    /// The 3BV that was solved, a second.
    Speed: "bbbv_per_second", HIGHER, 2, [msg!("measure-speed"), msg!("measure-speed-tip")];
    /// All of them, wasted ones too.
    Clicks: "clicks", LOWER, 0, [msg!("measure-clicks"), msg!("measure-clicks-tip")];
    /// Left clicks.
    Left: "left", LOWER, 0, [msg!("measure-left"), msg!("measure-left-tip")];
    /// Right clicks.
    Right: "right", LOWER, 0, [msg!("measure-right"), msg!("measure-right-tip")];
    /// Chords, however they were made.
    Double: "double", LOWER, 0, [msg!("measure-double"), msg!("measure-double-tip")];
    /// Clicks that opened nothing, and put no first flag on a mine.
    Wasted: "wasted", LOWER, 0, [msg!("measure-wasted"), msg!("measure-wasted-tip")];
    /// The left clicks among those.
    WastedLeft: "wasted_left", LOWER, 0,
        [msg!("measure-wasted-left"), msg!("measure-wasted-left-tip")];
    /// The right clicks among those.
    WastedRight: "wasted_right", LOWER, 0,
        [msg!("measure-wasted-right"), msg!("measure-wasted-right-tip")];
    /// The chords among those.
    WastedDouble: "wasted_double", LOWER, 0,
        [msg!("measure-wasted-double"), msg!("measure-wasted-double-tip")];
    /// IOE in percent.
    Efficiency: "efficiency", HIGHER, 0,
        [msg!("measure-efficiency"), msg!("measure-efficiency-tip")];
    /// The 3BV that was solved, a click.
    Ioe: "ioe", HIGHER, 3, [msg!("measure-ioe"), msg!("measure-ioe-tip")];
    /// The share of clicks that were neither wasted nor a left click on a mine.
    Correctness: "correctness", HIGHER, 3,
        [msg!("measure-correctness"), msg!("measure-correctness-tip")];
    /// The 3BV that was solved, for each of those clicks.
    Throughput: "throughput", HIGHER, 3,
        [msg!("measure-throughput"), msg!("measure-throughput-tip")];
    /// The time divided by the speed.
    Rqp: "rqp", LOWER, 2, [msg!("measure-rqp"), msg!("measure-rqp-tip")];
    /// A score that compares the three ranked boards. Others have none.
    Stnb: "stnb", HIGHER, 2, [msg!("measure-stnb"), msg!("measure-stnb-tip")];
    /// The pointer's travel, in pixels at 16 to a cell.
    Path: "path", LOWER, 0, [msg!("measure-path"), msg!("measure-path-tip")];
    /// The board's connected groups of zeros.
    Openings: "openings", BOARD, 0, [msg!("measure-openings"), msg!("measure-openings-tip")];
    /// Its connected groups of safe numbers that touch no zero.
    Islands: "islands", BOARD, 0, [msg!("measure-islands"), msg!("measure-islands-tip")];
    /// The greedy estimate of its fewest clicks.
    Zini: "zini", BOARD, 0, [msg!("measure-zini"), msg!("measure-zini-tip")];
    /// The time to the power of 1.7, divided by the 3BV that was solved.
    Qg: "qg", LOWER, 3, [msg!("measure-qg"), msg!("measure-qg-tip")];
    /// The logarithm of that 3BV divided by the time's. A game of a second or less has none.
    Ios: "ios", HIGHER, 3, [msg!("measure-ios"), msg!("measure-ios-tip")];
    /// The clicks that [`Self::Correctness`] counts, a second.
    UsefulRate: "ce_per_second", HIGHER, 2,
        [msg!("measure-useful-rate"), msg!("measure-useful-rate-tip")];
}

impl Measure {
    /// `None` if it was not kept, or would take a division by zero.
    pub(crate) fn value(self, card: &Scorecard) -> Option<f64> {
        let measures = card.measures;
        let breakdown = card.breakdown;
        let seconds = measures.time.seconds();
        let bbbv = measures.bbbv as f64;
        let solved = measures.bbbv_solved as f64;
        let clicks = measures.clicks as f64;
        let value = match self {
            Self::Time => seconds,
            Self::EstimatedTime => seconds * (bbbv / solved),
            Self::Bbbv => bbbv,
            Self::Speed => measures.speed()?,
            Self::Clicks => clicks,
            Self::Left => breakdown?.clicks.made.left.into(),
            Self::Right => breakdown?.clicks.made.right.into(),
            Self::Double => breakdown?.clicks.made.double.into(),
            Self::Wasted => breakdown?.clicks.wasted.total() as f64,
            Self::WastedLeft => breakdown?.clicks.wasted.left.into(),
            Self::WastedRight => breakdown?.clicks.wasted.right.into(),
            Self::WastedDouble => breakdown?.clicks.wasted.double.into(),
            Self::Efficiency => 100.0 * solved / clicks,
            Self::Ioe => solved / clicks,
            Self::Correctness => breakdown?.clicks.useful() as f64 / clicks,
            Self::Throughput => solved / breakdown?.clicks.useful() as f64,
            Self::Rqp => seconds * seconds / solved,
            Self::Stnb => {
                stnb_scale(card.board)? * solved / seconds.powf(1.7) * (solved / bbbv).sqrt()
            }
            Self::Path => breakdown?.path?,
            Self::Openings => breakdown?.openings.into(),
            Self::Islands => breakdown?.islands.into(),
            Self::Zini => breakdown?.zini.into(),
            Self::Qg => seconds.powf(1.7) / solved,
            Self::Ios => (seconds > 1.0).then(|| solved.ln() / seconds.ln())?,
            Self::UsefulRate => breakdown?.clicks.useful() as f64 / seconds,
        };
        value.is_finite().then_some(value)
    }

    /// As players write it, or a dash.
    pub(crate) fn text(self, card: &Scorecard) -> String {
        let solved = card.measures.bbbv_solved;
        let bbbv = card.measures.bbbv;
        match self {
            Self::Bbbv if solved != bbbv => format!("{solved}/{bbbv}"),
            _ => self.written(self.value(card), self.decimals()),
        }
    }

    /// The same for a mean, in which even a count has a fraction.
    pub(crate) fn mean_text(self, mean: Option<f64>) -> String {
        self.written(mean, self.decimals().max(1))
    }

    fn written(self, value: Option<f64>, decimals: usize) -> String {
        let unit = if self == Self::Efficiency { "%" } else { "" };
        value.map_or("–".into(), |value| format!("{value:.decimals$}{unit}"))
    }

    /// For programs: a count is a whole number, and nothing is rounded.
    pub(crate) fn number(self, card: &Scorecard) -> Option<serde_json::Number> {
        let value = self.value(card)?;
        let is_count = self.decimals() == 0 && !matches!(self, Self::Efficiency | Self::Path);
        if is_count { Some((value as u64).into()) } else { serde_json::Number::from_f64(value) }
    }
}

/// It makes the three classic levels score alike. Other boards have none.
fn stnb_scale(board: BoardSpec) -> Option<f64> {
    match (board.width(), board.height(), board.mines()) {
        (8, 8, 10) => Some(36.0),
        (16, 16, 40) => Some(162.0),
        (30, 16, 99) => Some(435.0),
        _ => None,
    }
}

impl Scorecard {
    /// The few that sum a game up, each with its name and meaning.
    pub fn headlines(&self) -> [([Message; 2], String); 4] {
        let measures = [Measure::Bbbv, Measure::Speed, Measure::Clicks, Measure::Efficiency];
        measures.map(|measure| (measure.names(), measure.text(self)))
    }
}

/// The board and every measure, by their ids.
impl Serialize for Scorecard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("width", &self.board.width())?;
        map.serialize_entry("height", &self.board.height())?;
        map.serialize_entry("mines", &self.board.mines())?;
        for measure in Measure::ALL {
            map.serialize_entry(measure.id(), &measure.number(self))?;
        }
        map.serialize_entry("bbbv_solved", &self.measures.bbbv_solved)?;
        map.serialize_entry("no_flag", &self.is_no_flag())?;
        map.end()
    }
}
