//! The days on which the player came, and how each day's board went.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::coach::course::progress::DAY;
use crate::coach::session::Session;
use crate::engine::deal::Daily;
use crate::engine::game::{Millis, Status};
use crate::engine::recording::UnixTime;
use crate::text::{Message, msg};

/// A journey this far east, in seconds, is more than summer time and can swallow a date.
const JOURNEY: i32 = 2 * 60 * 60;

/// A day of the local calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    /// In seconds east of UTC.
    offset: i32,
}

impl Day {
    pub fn at(time: UnixTime, offset: Offset) -> Self {
        let time = i64::try_from(time).ok().and_then(|it| Timestamp::from_second(it).ok());
        Self {
            date: offset.to_datetime(time.unwrap_or(Timestamp::MAX)).date(),
            offset: offset.seconds(),
        }
    }

    /// Until its midnight, from a time within it.
    pub fn seconds_left(self, time: UnixTime) -> u64 {
        DAY - time.saturating_add_signed(self.offset.into()) % DAY
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub won: bool,
    pub time: Millis,
    /// The share of the safe cells that were opened, in percent.
    pub cleared: u8,
    pub assisted: bool,
}

impl DailyResult {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        Self {
            won: game.status() == Status::Won,
            time: game.time(),
            cleared: (100 * game.opened() / game.spec().safe_cells()) as u8,
            assisted: session.is_assisted(),
        }
    }

    pub fn sentence(self) -> Message {
        let seconds = self.time.hundredths();
        let result = match self.won {
            true => msg!("daily-won", seconds),
            false => msg!("daily-lost", cleared = self.cleared),
        };
        if self.assisted { msg!("daily-with-help", result) } else { result }
    }

    /// A few lines for a friend, which tell nothing of where the mines are.
    pub fn to_share(self, date: Date) -> Message {
        let tenths = usize::from(self.cleared / 10).min(10);
        let blast = usize::from(!self.won && tenths < 10);
        let bar = ["🟩".repeat(tenths), "💥".repeat(blast), "⬜".repeat(10 - tenths - blast)];
        let grade = Daily::terms(date).1.name();
        msg!(
            "daily-share",
            date = date.to_string(),
            grade,
            bar = bar.concat(),
            result = self.sentence()
        )
    }

    /// The date in such lines, in any language.
    pub fn date_shared_in(text: &str) -> Option<Date> {
        let (_, rest) = text.split_once("Minewise")?;
        let mut words = rest.lines().next()?.split(|c: char| !c.is_ascii_digit() && c != '-');
        let date = words.find_map(|word| Date::strptime("%Y-%m-%d", word).ok());
        // Other text may have a date too, such as a recording that names its program.
        date.filter(|_| text.contains(['🟩', '💥']))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Days {
    /// In the order in which they came, which a wrong clock does not change.
    visits: Vec<Day>,
    pub best_streak: usize,
    /// The first try at each board that has been begun, once it has ended.
    pub boards: BTreeMap<Date, Option<DailyResult>>,
    /// When a round of what was due was last played.
    pub practised: Option<Date>,
}

impl Days {
    pub(super) fn visit(&mut self, day: Day) {
        if self.visits.last() != Some(&day) {
            self.visits.push(day);
            self.best_streak = self.best_streak.max(self.streak(day));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let new = Vec::from_iter(other.visits.iter().filter(|it| !self.has_come_on(it.date)));
        if !new.is_empty() {
            let mut visits = std::mem::take(&mut self.visits);
            visits.extend(new);
            visits.sort_by_key(|visit| visit.date);
            // Days on two machines may make one streak.
            visits.into_iter().for_each(|visit| self.visit(visit));
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.practised = self.practised.max(other.practised);
        for (&date, &result) in &other.boards {
            let first = self.boards.entry(date).or_default();
            *first = first.or(result);
        }
    }

    pub fn has_come_on(&self, date: Date) -> bool {
        self.visits.iter().any(|visit| visit.date == date)
    }

    /// The days in a row up to today or yesterday.
    pub fn streak(&self, today: Day) -> usize {
        // After a journey west, or with the clock set back, the latest visit is still to come.
        let latest = self.visits.last().filter(|last| last.date > today.date);
        self.run_up_to(today).max(latest.map_or(0, |&latest| self.run_up_to(latest)))
    }

    fn run_up_to(&self, mut later: Day) -> usize {
        let mut count = 0;
        // A visit with a date that is out of line was made on some day, and may fill a gap.
        let mut strays = 0;
        for &visit in self.visits.iter().rev() {
            let gap = (later.date - visit.date).get_days();
            let swallowed = i32::from(later.offset.saturating_sub(visit.offset) >= JOURNEY);
            if (0..=1 + strays + swallowed).contains(&gap) {
                count = (count + gap.min(1 + strays) as usize).max(1);
                later = visit;
                strays = 0;
            } else {
                strays += 1;
            }
        }
        count
    }
}
