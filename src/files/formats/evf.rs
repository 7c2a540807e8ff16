//! `.evf`: a recorded game. Versions 0 to 4 are read, and version 4 is written.

use super::binary::{Bytes, bitmap};
use super::clicks::{MouseEvent, PROGRAM, mouse_events};
use super::credits;
use super::error::{Place, ReadError, ReadErrorKind, Section};
use super::playback::{Input, Playback};
use super::text::decode;
use crate::engine::board::{BoardSpec, Layout, Size};
use crate::engine::game::{Button, ClickCount, Status, bbbv};
use crate::engine::recording::{Provenance, RecordedMode, Recording};
use crate::text::msg;

const NEWEST: u8 = 4;
const COMPLETED: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
const QUESTION_MARKS_OFF: u8 = 0x80;
const END: u8 = 0;
/// In version 4 a wait, and before that an end with no checksum.
const PAUSE: u8 = 255;

/// The mouse events, by their codes from 1.
const INPUTS: [Input; 12] = [
    Input::Motion,
    Input::Press(Button::Left),
    Input::Release(Button::Left),
    Input::Press(Button::Right),
    Input::Release(Button::Right),
    Input::Press(Button::Middle),
    Input::Release(Button::Middle),
    Input::Flag,
    Input::PressOther,
    Input::Toggle(Button::Left),
    Input::Toggle(Button::Right),
    Input::Toggle(Button::Middle),
];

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

/// `layout` is the game's own. The file is never marked official or fair.
pub fn write(recording: &Recording, layout: &Layout) -> Vec<u8> {
    let mut bytes = header(recording, layout);
    // Each event is a step in time and place from the one before.
    let mut millis = 0;
    let mut before = (0, 0);
    for MouseEvent { input, at, pixel } in mouse_events(recording, layout) {
        let mut wait = at.0.saturating_sub(millis);
        millis += wait;
        while wait > u8::MAX.into() {
            let pause = wait.min(u16::MAX.into());
            bytes.push(PAUSE);
            bytes.extend((pause as u16).to_be_bytes());
            wait -= pause;
        }
        let code = 1 + INPUTS.iter().take_while(|&&known| known != input).count();
        bytes.extend([code as u8, wait as u8]);
        bytes.extend((pixel.0 - before.0).to_be_bytes());
        bytes.extend((pixel.1 - before.1).to_be_bytes());
        before = pixel;
    }
    // The checksum's length is 0.
    bytes.extend([END, 0, 0]);
    bytes
}

fn header(Recording { game, path, provenance }: &Recording, layout: &Layout) -> Vec<u8> {
    let summary = if game.status() == Status::Won { COMPLETED } else { 0 }
        | if ClickCount::of(game).is_no_flag() { NO_FLAGS } else { 0 }
        | if provenance.program.is_some() { TRANSCODED } else { 0 };
    let span = provenance.began.map(|began| [began.0, began.after(game.time()).0]);

    let Size { width, height } = layout.size();
    let mut bytes = vec![NEWEST, summary, QUESTION_MARKS_OFF, height, width];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    bytes.push(path.cell_size());
    bytes.extend(provenance.mode.0.to_be_bytes());
    bytes.extend((bbbv(layout) as u16).to_be_bytes());
    bytes.extend(game.time().0.to_be_bytes());
    // The country is unknown.
    bytes.extend(b"XX");
    bytes.extend(span.unwrap_or_default().into_iter().flat_map(u64::to_be_bytes));
    bytes.extend(match provenance.program {
        // What recorded the game, what converted it, and the encoding of the names.
        Some(original) => format!("{}\0{PROGRAM}\0utf-8\0", original.as_str()).into_bytes(),
        None => format!("{PROGRAM}\0").into_bytes(),
    });
    bytes.extend(provenance.player.iter().flat_map(|name| name.as_str().bytes()));
    // The end of that name; no competition or unique id; and a device id of no length.
    bytes.extend([0; 1 + 2 + 2]);
    bytes.extend(bitmap(layout));
    // No measures of our own.
    bytes.extend([0, 0]);
    bytes
}
