//! `.avf`: a game recorded by Minesweeper Arbiter.
//!
//! The level and the mines come first. Then, between checksums of no stated length, come a summary
//! in brackets, the events, and fields of text.

use super::binary::Bytes;
use super::credits;
use super::error::{ReadError, Section};
use super::playback::{Input, Playback};
use crate::engine::board::{BoardSpec, Layout};
use crate::engine::game::{Button, CLASSIC_CELL};
use crate::engine::recording::{PlayerName, Provenance, RecordedMode, Recording, UnixMicros};
use crate::text::msg;

const PROGRAM_FIELD: &[u8] = b"\rMinesweeper Arbiter";
const TIME_FIELD: &[u8] = b"\rRealTime: ";
const QUESTION_MARKS_ON: u8 = 17;

/// The format has no signature but its closing fields.
pub fn is_likely(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6))
        && [PROGRAM_FIELD, TIME_FIELD].iter().any(|field| last_place(bytes, field).is_some())
}

fn last_place(bytes: &[u8], text: &[u8]) -> Option<usize> {
    bytes.windows(text.len()).rposition(|window| window == text)
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let bytes = &mut Bytes::new(bytes);
    let layout = read_layout(bytes)?;
    let (question_marks, began) = read_summary(bytes)?;
    let mut playback = Playback::new(layout, CLASSIC_CELL.into(), question_marks);
    bytes.section = Section::Events;
    // Filler is 3 or more, and an event's second byte is the top of a small x.
    while bytes.rest().get(1).is_none_or(|&next| next >= 3) {
        bytes.u8()?;
    }
    loop {
        let place = bytes.place();
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        let join = |high, low| i64::from(i16::from_be_bytes([high, low]));
        // The clock starts at 1, which leaves 0 to mark the end.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            break;
        };
        let input = input(kind).ok_or_else(|| place.error(msg!("read-event-code", code = kind)))?;
        let millis = 1000 * i64::from(seconds) + 10 * i64::from(hundredths);
        playback.feed(input, millis, (join(x_high, x_low), join(y_high, y_low)), place)?;
    }
    // Where the events start is only inferred, and a wrong start may look like their end.
    playback.require_opening(bytes.place())?;
    let player = player(bytes.rest());
    let program = Some("Arbiter".into());
    Ok(playback.finish(Provenance { mode: RecordedMode::STANDARD, began, player, program }))
}

fn read_layout(bytes: &mut Bytes) -> Result<Layout, ReadError> {
    bytes.take(5)?;
    let place = bytes.place();
    let (width, height, mines) = match bytes.u8()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(place.error(msg!("read-avf-level", level))),
    };
    let spec = BoardSpec::new(width, height, mines).map_err(|error| place.error(error))?;
    bytes.mines(spec, |[row, column]| [column.wrapping_sub(1), row.wrapping_sub(1)])
}

/// Whether question marks were on, and when the game began.
fn read_summary(bytes: &mut Bytes) -> Result<(bool, Option<UnixMicros>), ReadError> {
    bytes.section = Section::Summary;
    // The checksum before it may hold a bracket too.
    while !matches!(bytes.rest(), [_, _, b'[', b'0'..=b'3', b'|', ..]) {
        bytes.u8()?;
    }
    let [question_marks, _length] = bytes.array()?;
    let summary = String::from_utf8_lossy(bytes.until(b']')?);
    let began = summary.split('|').find(|field| field.contains(':')).and_then(credits::date);
    Ok((question_marks == QUESTION_MARKS_ON, began))
}

fn input(kind: u8) -> Option<Input> {
    Some(match kind {
        1 => Input::Motion,
        3 => Input::Press(Button::Left),
        5 | 21 => Input::Release(Button::Left),
        9 => Input::Press(Button::Right),
        17 | 145 => Input::Release(Button::Right),
        33 => Input::Press(Button::Middle),
        65 | 193 => Input::Release(Button::Middle),
        11 => Input::ShiftPress,
        _ => return None,
    })
}

/// The field before the program's.
fn player(tail: &[u8]) -> Option<PlayerName> {
    let fields = &tail[..last_place(tail, PROGRAM_FIELD)?];
    let name = &fields[last_place(fields, b"\r")? + 1..];
    credits::player(name).filter(|_| !name.starts_with(b"Skin: "))
}
