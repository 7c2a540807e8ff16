//! Releases 0.97, 2006 and 2007, in which a key shuffles the bits of each sample.

use std::ops::Range;

use super::sampled::MouseState;
use crate::engine::game::CLASSIC_CELL;
use crate::engine::recording::{Provenance, RecordedMode, Recording};
use crate::files::formats::binary::{Bytes, read_measures};
use crate::files::formats::credits;
use crate::files::formats::error::{Place, ReadError, ReadErrorKind, Section};
use crate::files::formats::playback::Playback;
use crate::text::msg;

/// Where the title has the last digit of its year.
const YEAR_DIGIT: usize = 27;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    /// 0.97, with samples of five bytes.
    Early,
    /// 2006 and 2007, with samples of six.
    Late,
}

pub fn read(file: &[u8]) -> Result<Recording, ReadError> {
    let (release, title_length) = match file.get(YEAR_DIGIT) {
        _ if file.starts_with(&[0, 0]) => (Release::Early, 7),
        Some(b'5' | b'8') | None => (Release::Early, 74),
        Some(b'6' | b'7') => (Release::Late, 71),
        Some(_) => {
            return Err(
                ReadErrorKind::Unsupported.at(Place::Byte(YEAR_DIGIT), msg!("read-mvf-release"))
            );
        }
    };
    let is_early = release == Release::Early;
    let bytes = &mut Bytes::new(file);
    bytes.take(title_length)?;
    let [month, day] = bytes.array()?.map(usize::from);
    let year = bytes.number(2)?;
    let [hour, minute, second, _level, mode] = bytes.array()?.map(usize::from);
    let began = credits::calendar([year, month, day, hour, minute, second]);
    let mode = match mode {
        1 => RecordedMode::STANDARD,
        2 => RecordedMode::DENSITY,
        4 => RecordedMode::CHEAT,
        _ => RecordedMode::REPLAYED,
    };
    // The time, and in 0.97 five counts, which are all worked out again.
    bytes.take(if is_early { 3 + 5 * 2 } else { 3 })?;
    let question_marks = bytes.u8()? != 0;
    let spec = read_measures(bytes)?;
    let layout = bytes.mines(spec, |place| place.map(|line| line.wrapping_sub(1)))?;
    bytes.section = Section::Events;
    let name_length = bytes.number(1)?;
    let player = credits::player(bytes.take(name_length)?);

    let width = if is_early { 5 } else { 6 };
    let order = bit_order(bytes.number(2)? as f64, width);
    let mut playback = Playback::new(layout, CLASSIC_CELL.into(), question_marks);
    let mut mouse = MouseState::default();
    for _ in 0..bytes.number(3)? {
        let place = bytes.place();
        let sample = bytes.take(width)?;
        let bit = |&from: &usize| i64::from(sample[from / 8] >> (from % 8) & 1);
        let plain = order.iter().rev().fold(0, |plain, from| plain << 1 | bit(from));
        mouse.advance(release.state(plain), &mut playback, place)?;
    }
    Ok(playback.finish(Provenance { mode, began, player, program: Some(super::PROGRAM.into()) }))
}

/// For each plain bit, where it stands in a sample of `width` bytes. The key gives a decimal digit
/// for each place, and the places are sorted by those.
fn bit_order(key: f64, width: usize) -> Vec<usize> {
    let (a, b) = (key.sqrt(), (key + 1000.0).sqrt());
    let c = (a + 1000.0).sqrt();
    let e = (b + 1000.0).sqrt();
    let waves =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), e.cos(), e.sin()];
    let digit = |place: usize| {
        let eight_digits = (waves[place / 8].abs() * 1e8).round() as u32;
        eight_digits / 10u32.pow(7 - place as u32 % 8) % 10
    };
    let mut order: Vec<usize> = (0..8 * width).collect();
    order.sort_by_key(|&place| digit(place));
    order
}

impl Release {
    fn state(self, plain: i64) -> MouseState {
        let field = |bits: Range<usize>| plain >> bits.start & ((1 << bits.len()) - 1);
        let (millis, pixel) = match self {
            Self::Early => {
                (1000 * field(28..38) + 10 * field(21..28), (field(12..21), field(3..12)))
            }
            Self::Late => (field(25..47), (field(14..25) - 32, field(3..14) - 32)),
        };
        MouseState { millis, pixel, held: [2, 0, 1].map(|bit| plain >> bit & 1 != 0) }
    }
}
