//! `.mvf`: a game recorded by Minesweeper Clone, as samples of the pointer and its buttons.

use std::ops::Range;

use super::binary::{Bytes, read_measures};
use super::credits;
use super::error::{Place, ReadError, ReadErrorKind, Section};
use super::playback::{Input, Pixel, Playback};
use crate::engine::game::{Button, CLASSIC_CELL};
use crate::engine::recording::{Provenance, RecordedMode, Recording};
use crate::text::msg;

const PROGRAM: &str = "Minesweeper Clone";
const SAMPLE_BYTES: usize = 8;
const NAME_BYTES: usize = 100;
/// Where the title has the last digit of its year.
const YEAR_DIGIT: usize = 27;

/// A file with no title has a date after seven bytes, or is an `.mbf` with samples after it.
pub fn is_likely(bytes: &[u8]) -> bool {
    /// Two settings, a sample and the shortest closing part.
    const FEWEST_AFTER_MINES: usize = 2 + 8 + 13;
    match *bytes {
        [0, 0, _, _, _, _, _, 1..=12, 1..=31, 7, ..] => true,
        [8, 8, 0, mines, ..] | [16 | 30, 16, 0, mines, ..] => {
            bytes.len() >= 4 + 2 * usize::from(mines) + FEWEST_AFTER_MINES
        }
        _ => bytes.starts_with(b"\x11Minesweeper Clone"),
    }
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    match bytes {
        [0x11, b'M', ..] | [0, 0, ..] => read_shuffled(bytes),
        _ => read_plain(bytes),
    }
}

/// Release 0.96 and earlier: the board, samples of eight bytes, and a closing part that holds the
/// game's time. Nothing marks where the samples end.
fn read_plain(file: &[u8]) -> Result<Recording, ReadError> {
    if !matches!(file, [8, 8, ..] | [16 | 30, 16, ..]) {
        return Err(Place::Byte(0).error(msg!("read-not-recorded-as", format = "MVF")));
    }
    let bytes = &mut Bytes::new(file);
    let spec = read_measures(bytes)?;
    let layout = bytes.mines(spec, |column_and_row| column_and_row)?;
    let [question_marks, _] = bytes.array()?;
    let mut playback = Playback::new(layout, CLASSIC_CELL.into(), question_marks != 0);

    let length = bytes.left().saturating_sub(closing_length(file));
    let mut samples = bytes.part(length, Section::Events)?;
    let time = millis(bytes.number(2)?, bytes.u8()?);
    let player = bytes.take(NAME_BYTES).ok().and_then(credits::player);

    let mut mouse = MouseState::default();
    while samples.left() >= SAMPLE_BYTES {
        let place = samples.place();
        let [seconds, hundredths, buttons] = samples.array()?;
        let next = MouseState {
            millis: millis(seconds.into(), hundredths),
            pixel: (samples.i16()?, samples.i16()?),
            held: [1, 4, 2].map(|bit| buttons & bit != 0),
        };
        samples.take(1)?;
        if !(mouse.millis..=time).contains(&next.millis) {
            break;
        }
        mouse.advance(next, &mut playback, place)?;
    }
    let let_go = MouseState { millis: time, held: [false; 3], ..mouse };
    mouse.advance(let_go, &mut playback, samples.place())?;

    // A board with anything at all after it would otherwise pass for a game.
    playback.require_opening(samples.place())?;
    let program = Some(PROGRAM.into());
    Ok(playback.finish(Provenance { mode: RecordedMode::STANDARD, began: None, player, program }))
}

/// How far before the end of the file the time stands, which differs between releases.
fn closing_length(file: &[u8]) -> usize {
    let back = |count: usize| file.get(file.len().wrapping_sub(count)).copied();
    if [1, 22].map(back) == [Some(0); 2] {
        125
    } else if [13, 12, 11].map(back) == [Some(b' '); 3] {
        113
    } else {
        13
    }
}

fn millis(seconds: usize, hundredths: u8) -> i64 {
    1000 * seconds as i64 + 10 * i64::from(hundredths)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    /// 0.97, with samples of five bytes.
    Early,
    /// 2006 and 2007, with samples of six.
    Late,
}

/// Releases 0.97, 2006 and 2007, in which a key shuffles the bits of each sample.
fn read_shuffled(file: &[u8]) -> Result<Recording, ReadError> {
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
    Ok(playback.finish(Provenance { mode, began, player, program: Some(PROGRAM.into()) }))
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

#[derive(Clone, Copy, Default)]
struct MouseState {
    millis: i64,
    pixel: Pixel,
    /// Left, right and middle.
    held: [bool; 3],
}

impl MouseState {
    /// Plays what leads from this state to the next, and becomes that.
    fn advance(
        &mut self,
        next: Self,
        playback: &mut Playback,
        place: Place,
    ) -> Result<(), ReadError> {
        let before = std::mem::replace(self, next);
        let mut feed = |input| playback.feed(input, next.millis, next.pixel, place);
        feed(Input::Motion)?;
        for is_down in [true, false] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                let index = button as usize;
                if next.held[index] == is_down && before.held[index] != is_down {
                    feed(if is_down { Input::Press(button) } else { Input::Release(button) })?;
                }
            }
        }
        Ok(())
    }
}
