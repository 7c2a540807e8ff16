//! Reads every version, and replays the events.

use super::codes::{END, INPUTS, NEWEST, PAUSE, TRANSCODED};
use crate::engine::board::BoardSpec;
use crate::engine::recording::{Provenance, RecordedMode, Recording};
use crate::files::formats::binary::Bytes;
use crate::files::formats::credits;
use crate::files::formats::error::{Place, ReadError, ReadErrorKind, Section};
use crate::files::formats::playback::{Input, Playback};
use crate::files::formats::text::decode;
use crate::text::msg;

/// The format has no signature but its version, and the three unused bits of its summary.
pub fn is_likely(bytes: &[u8]) -> bool {
    matches!(bytes, [0..=NEWEST, summary, ..] if summary & 0b111 == 0)
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let bytes = &mut Bytes::new(bytes);
    let version = bytes.u8()?;
    if version > NEWEST {
        return Err(ReadErrorKind::Unsupported
            .at(Place::Byte(0), msg!("read-evf-version", version, newest = NEWEST)));
    }
    let summary = bytes.u8()?;
    // Real files leave "question marks off" clear and yet use none, so the settings are ignored.
    bytes.take(usize::from(version >= 3))?;
    let place = bytes.place();
    let rows = bytes.number(1)?;
    let columns = bytes.number(1)?;
    let mines = bytes.number(2)?;
    let spec = BoardSpec::new(columns, rows, mines).map_err(|error| place.error(error))?;
    let place = bytes.place();
    let cell_size = bytes.u8()?;
    if cell_size == 0 {
        return Err(place.error(msg!("read-zero-cell-size")));
    }
    let place = bytes.place();
    let mode = RecordedMode(bytes.number(2)? as u16);
    if mode.is_recursive() {
        return Err(ReadErrorKind::Unsupported.at(place, msg!("read-recursive-mode")));
    }
    let provenance = read_credits(bytes, version, summary, mode)?;
    bytes.section = Section::Board;
    let mut playback = Playback::new(bytes.bitmap(spec)?, cell_size.into(), false);
    bytes.section = Section::Events;
    if version < 4 {
        absolute_events(bytes, &mut playback)?
    } else {
        relative_events(bytes, &mut playback)?
    }
    Ok(playback.finish(provenance))
}

/// Who played, when and in which program. The 3BV and the time are worked out again.
fn read_credits(
    bytes: &mut Bytes,
    version: u8,
    summary: u8,
    mode: RecordedMode,
) -> Result<Provenance, ReadError> {
    let mut began = None;
    bytes.take(if version < 4 { 2 + 3 } else { 2 + 4 + 2 })?;
    if version >= 4 {
        began = credits::micros(u64::from_be_bytes(bytes.array()?));
        bytes.take(8)?;
    }
    let program = Some(decode(bytes.until(0)?).into_owned().into());
    if version >= 4 && summary & TRANSCODED != 0 {
        bytes.skip_strings(2)?;
    }
    let player = credits::player(bytes.until(0)?);
    bytes.skip_strings(2)?;
    if version < 4 {
        began = credits::date(&decode(bytes.until(0)?));
        bytes.skip_strings(if version < 2 { 2 } else { 3 })?;
    } else {
        bytes.skip_block()?;
    }
    Ok(Provenance { mode, began, player, program })
}

pub fn mouse_input(code: u8, place: Place) -> Result<Input, ReadError> {
    let input = usize::from(code).checked_sub(1).and_then(|index| INPUTS.get(index));
    input.copied().ok_or_else(|| place.error(msg!("read-event-code", code)))
}

fn absolute_events(bytes: &mut Bytes, playback: &mut Playback) -> Result<(), ReadError> {
    loop {
        let place = bytes.place();
        let input = match bytes.u8()? {
            PAUSE => return Ok(()),
            END => {
                bytes.section = Section::Checksum;
                return bytes.take(32).map(drop);
            }
            code => mouse_input(code, place)?,
        };
        let millis = bytes.number(3)?;
        let x = bytes.number(2)?;
        let y = bytes.number(2)?;
        playback.feed(input, millis as i64, (x as i64, y as i64), place)?;
    }
}

fn relative_events(bytes: &mut Bytes, playback: &mut Playback) -> Result<(), ReadError> {
    let metrics = bytes.number(2)?;
    bytes.skip_strings(metrics)?;
    let mut millis = 0;
    let mut pixel = (0, 0);
    loop {
        let place = bytes.place();
        let code = bytes.u8()?;
        if code == END {
            bytes.section = Section::Checksum;
            return bytes.skip_block();
        }
        millis += bytes.number(if code == PAUSE { 2 } else { 1 })? as i64;
        match code {
            // The state of the game and the look of its cells, which the rules work out again.
            PAUSE | 81..=99 => {}
            100..=121 => _ = bytes.take(2)?,
            // A program's own measures: a number, or a text.
            200 => _ = bytes.take(2 + 8)?,
            201 => bytes.take(2).and_then(|_| bytes.skip_strings(1))?,
            _ => {
                let input = mouse_input(code, place)?;
                pixel = (pixel.0 + bytes.i16()?, pixel.1 + bytes.i16()?);
                playback.feed(input, millis, pixel, place)?;
            }
        }
    }
}
