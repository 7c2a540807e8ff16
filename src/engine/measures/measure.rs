//! Every measure that players compare, each meaning what it does in ms_toollib.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::scorecard::Scorecard;
use crate::engine::board::BoardSpec;
use crate::text::{Message, msg};

/// A figure that speed players compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// In seconds, from the first opening.
    Time,
    /// The time that the whole board would have taken at this speed.
    EstimatedTime,
    /// The board's 3BV.
    Bbbv,
    /// The 3BV that was solved, a second.
    Speed,
    /// All of them, wasted ones too.
    Clicks,
    /// Left clicks.
    Left,
    /// Right clicks.
    Right,
    /// Chords, however they were made.
    Double,
    /// Clicks that opened no safe cell, and put no first flag on a mine.
    Wasted,
    /// The left clicks among those.
    WastedLeft,
    /// The right clicks among those.
    WastedRight,
    /// The chords among those.
    WastedDouble,
    /// IOE in percent.
    Efficiency,
    /// The 3BV that was solved, a click.
    Ioe,
    /// The share of clicks that were neither wasted nor a left click on a mine.
    Correctness,
    /// The 3BV that was solved, for each of those clicks.
    Throughput,
    /// The time divided by the speed.
    Rqp,
    /// A score that compares the three ranked boards. Others have none.
    Stnb,
    /// The pointer's travel, in pixels at 16 to a cell.
    Path,
    /// The board's connected groups of zeros.
    Openings,
    /// Its connected groups of safe numbers that touch no zero.
    Islands,
    /// The greedy estimate of its fewest clicks.
    Zini,
}

impl Measure {
    pub(crate) const ALL: [Self; 22] = [
        Self::Time,
        Self::EstimatedTime,
        Self::Bbbv,
        Self::Speed,
        Self::Clicks,
        Self::Left,
        Self::Right,
        Self::Double,
        Self::Wasted,
        Self::WastedLeft,
        Self::WastedRight,
        Self::WastedDouble,
        Self::Efficiency,
        Self::Ioe,
        Self::Correctness,
        Self::Throughput,
        Self::Rqp,
        Self::Stnb,
        Self::Path,
        Self::Openings,
        Self::Islands,
        Self::Zini,
    ];

    /// Its key in JSON, and its column in CSV.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Time => "seconds",
            Self::EstimatedTime => "estimated_seconds",
            Self::Bbbv => "bbbv",
            Self::Speed => "bbbv_per_second",
            Self::Clicks => "clicks",
            Self::Left => "left",
            Self::Right => "right",
            Self::Double => "double",
            Self::Wasted => "wasted",
            Self::WastedLeft => "wasted_left",
            Self::WastedRight => "wasted_right",
            Self::WastedDouble => "wasted_double",
            Self::Efficiency => "efficiency",
            Self::Ioe => "ioe",
            Self::Correctness => "correctness",
            Self::Throughput => "throughput",
            Self::Rqp => "rqp",
            Self::Stnb => "stnb",
            Self::Path => "path",
            Self::Openings => "openings",
            Self::Islands => "islands",
            Self::Zini => "zini",
        }
    }

    /// Its name, and what it means.
    pub(crate) fn names(self) -> [Message; 2] {
        match self {
            Self::Time => [msg!("measure-time"), msg!("measure-time-tip")],
            Self::EstimatedTime => {
                [msg!("measure-estimated-time"), msg!("measure-estimated-time-tip")]
            }
            Self::Bbbv => [msg!("measure-bbbv"), msg!("measure-bbbv-tip")],
            Self::Speed => [msg!("measure-speed"), msg!("measure-speed-tip")],
            Self::Clicks => [msg!("measure-clicks"), msg!("measure-clicks-tip")],
            Self::Left => [msg!("measure-left"), msg!("measure-left-tip")],
            Self::Right => [msg!("measure-right"), msg!("measure-right-tip")],
            Self::Double => [msg!("measure-double"), msg!("measure-double-tip")],
            Self::Wasted => [msg!("measure-wasted"), msg!("measure-wasted-tip")],
            Self::WastedLeft => [msg!("measure-wasted-left"), msg!("measure-wasted-left-tip")],
            Self::WastedRight => [msg!("measure-wasted-right"), msg!("measure-wasted-right-tip")],
            Self::WastedDouble => {
                [msg!("measure-wasted-double"), msg!("measure-wasted-double-tip")]
            }
            Self::Efficiency => [msg!("measure-efficiency"), msg!("measure-efficiency-tip")],
            Self::Ioe => [msg!("measure-ioe"), msg!("measure-ioe-tip")],
            Self::Correctness => [msg!("measure-correctness"), msg!("measure-correctness-tip")],
            Self::Throughput => [msg!("measure-throughput"), msg!("measure-throughput-tip")],
            Self::Rqp => [msg!("measure-rqp"), msg!("measure-rqp-tip")],
            Self::Stnb => [msg!("measure-stnb"), msg!("measure-stnb-tip")],
            Self::Path => [msg!("measure-path"), msg!("measure-path-tip")],
            Self::Openings => [msg!("measure-openings"), msg!("measure-openings-tip")],
            Self::Islands => [msg!("measure-islands"), msg!("measure-islands-tip")],
            Self::Zini => [msg!("measure-zini"), msg!("measure-zini-tip")],
        }
    }

    /// `None` for a measure of the board, which the player does not choose.
    pub(crate) fn is_lower_better(self) -> Option<bool> {
        match self {
            Self::Bbbv | Self::Openings | Self::Islands | Self::Zini => None,
            Self::Speed
            | Self::Efficiency
            | Self::Ioe
            | Self::Correctness
            | Self::Throughput
            | Self::Stnb => Some(false),
            Self::Time
            | Self::EstimatedTime
            | Self::Clicks
            | Self::Left
            | Self::Right
            | Self::Double
            | Self::Wasted
            | Self::WastedLeft
            | Self::WastedRight
            | Self::WastedDouble
            | Self::Rqp
            | Self::Path => Some(true),
        }
    }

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
            Self::Openings => breakdown?.openings as f64,
            Self::Islands => breakdown?.islands as f64,
            Self::Zini => breakdown?.zini as f64,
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

    fn decimals(self) -> usize {
        match self {
            Self::Time | Self::EstimatedTime | Self::Ioe | Self::Correctness | Self::Throughput => {
                3
            }
            Self::Speed | Self::Rqp | Self::Stnb => 2,
            _ => 0,
        }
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
