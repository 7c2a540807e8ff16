//! Dates and players' names, as the programs that record games write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::text::decode;
use crate::engine::game::Millis;
use crate::engine::recording::{PlayerName, UnixMicros};

/// No format says which code page it is in.
pub fn player(bytes: &[u8]) -> Option<PlayerName> {
    PlayerName::new(&decode(bytes))
}

/// `None` for the 0 that stands for no date, and for one that no calendar has.
pub fn micros(micros: u64) -> Option<UnixMicros> {
    let is_real = micros > 0 && Timestamp::from_microsecond(micros.try_into().ok()?).is_ok();
    is_real.then_some(UnixMicros(micros))
}

/// A date by the player's clock. Its time zone is not recorded, so it is taken as UTC.
pub fn calendar([year, month, day, hour, minute, second]: [usize; 6]) -> Option<UnixMicros> {
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(|part| part.try_into().unwrap_or(i8::MAX));
    let date = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0);
    instant(Offset::UTC.to_timestamp(date.ok()?).ok()?)
}

fn instant(timestamp: Timestamp) -> Option<UnixMicros> {
    micros(timestamp.as_microsecond().try_into().ok()?)
}

/// Unix time in seconds, milliseconds or microseconds, ISO 8601, or Arbiter's
/// `31.12.2021.14:37:47:5509`.
pub fn date(text: &str) -> Option<UnixMicros> {
    if let Ok(number) = text.parse::<u64>() {
        return micros(match text.len() {
            ..=11 => number * UnixMicros::A_SECOND,
            12..=14 => number * 1000,
            _ => number,
        });
    }
    if let Ok(timestamp) = text.parse() {
        return instant(timestamp);
    }
    let parts: Vec<usize> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect();
    match *parts.first_chunk()? {
        iso @ [year, _, _, _, _, _] if year > 31 => calendar(iso),
        [day, month, year, hour, minute, second] => {
            // Arbiter writes a stray digit before the milliseconds.
            let millis = Millis(parts.get(6).map_or(0, |last| (last % 1000) as u32));
            calendar([year, month, day, hour, minute, second]).map(|date| date.after(millis))
        }
    }
}

/// In ISO 8601.
pub fn date_text(date: UnixMicros) -> Option<String> {
    Some(Timestamp::from_microsecond(date.0.try_into().ok()?).ok()?.to_string())
}
