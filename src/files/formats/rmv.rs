//! `.rmv`: a game recorded by Viennasweeper, in version 1 or 2.
//!
//! The header gives the size of each section, and the sections follow in the same order.

use super::binary::{Bytes, read_measures};
use super::credits;
use super::error::{Place, ReadError, ReadErrorKind, Section};
use super::evf::mouse_input;
use super::playback::{Input, Pixel, Playback};
use crate::engine::game::CLASSIC_CELL;
use crate::engine::recording::{PlayerName, Provenance, RecordedMode, Recording, UnixMicros};
use crate::text::msg;

pub const SIGNATURE: &[u8] = b"*rmv";
/// Where the board starts in the window, which version 1 measures from.
const OLD_CORNER: Pixel = (12, 56);

/// The sections that bear on a replay.
struct Sections<'a> {
    is_old: bool,
    player: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn read(bytes: &mut Bytes<'a>) -> Result<Self, ReadError> {
        if bytes.take(SIGNATURE.len())? != SIGNATURE {
            return Err(Place::Byte(0).error(msg!("read-not-recorded-as", format = "RMV")));
        }
        let place = bytes.place();
        let version = bytes.number(2)?;
        if !(1..=2).contains(&version) {
            return Err(ReadErrorKind::Unsupported.at(place, msg!("read-rmv-version", version)));
        }
        let is_old = version == 1;
        // The program that wrote it, and the file's size, which real files get wrong.
        bytes.take(if is_old { 4 } else { 2 + 4 })?;
        let result = if is_old { bytes.number(2)? } else { 0 };
        let mut size = || bytes.number(2);
        let [program, player, board, early_flags, properties] =
            [size()?, size()?, size()?, size()?, size()?];
        let extensions = if is_old { 0 } else { size()? };
        let events = bytes.number(4)?;
        let _checksum = bytes.number(2)?;

        bytes.take(result + program)?;
        let player = bytes.part(player, Section::Header)?;
        let board = bytes.part(board, Section::Board)?;
        let early_flags = bytes.part(early_flags, Section::Board)?;
        let properties = bytes.part(properties, Section::Header)?;
        bytes.take(extensions)?;
        let events = bytes.part(events, Section::Events)?;
        Ok(Self { is_old, player, board, early_flags, properties, events })
    }
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let Sections { is_old, player, mut board, mut early_flags, mut properties, mut events } =
        Sections::read(&mut Bytes::new(bytes))?;
    let began = credits::micros(board.number(4)? as u64 * UnixMicros::A_SECOND);
    let spec = read_measures(&mut board)?;
    let layout = board.mines(spec, |column_and_row| column_and_row)?;

    let place = properties.place();
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let mode = RecordedMode(mode.into());
    if mode.is_recursive() {
        return Err(ReadErrorKind::Unsupported.at(place, msg!("read-recursive-mode")));
    }
    let [_, _, cell_size] = if is_old { [0, 0, CLASSIC_CELL] } else { properties.array()? };
    if cell_size == 0 {
        return Err(place.error(msg!("read-zero-cell-size")));
    }

    let mut playback = Playback::new(layout, cell_size.into(), question_marks != 0);
    let flags = if early_flags.left() == 0 { 0 } else { early_flags.number(2)? };
    for _ in 0..flags {
        let place = early_flags.place();
        let [x, y] = early_flags.array()?.map(|line| i64::from(line) * i64::from(cell_size));
        playback.feed(Input::Flag, 0, (x, y), place)?;
    }
    replay(&mut events, is_old, &mut playback)?;
    let program = Some("Viennasweeper".into());
    Ok(playback.finish(Provenance { mode, began, player: name(player), program }))
}

/// The first of the name and the nickname that is filled in.
fn name(mut player: Bytes) -> Option<PlayerName> {
    let fields = player.number(2).ok()?;
    (0..fields.min(2)).find_map(|_| {
        let length = player.number(1).ok()?;
        credits::player(player.take(length).ok()?)
    })
}

fn replay(events: &mut Bytes, is_old: bool, playback: &mut Playback) -> Result<(), ReadError> {
    let corner = if is_old { OLD_CORNER } else { (0, 0) };
    let mut millis = 0;
    let mut pixel = (0, 0);
    while events.left() > 0 {
        let place = events.place();
        match events.u8()? {
            // The mouse events have the codes that EVF gives them.
            code @ 1..=7 => {
                millis = events.number(3)? as i64;
                events.take(1)?;
                pixel = (events.i16()? - corner.0, events.i16()? - corner.1);
                playback.feed(mouse_input(code, place)?, millis, pixel, place)?;
            }
            // A short move, with a signed half of a byte for each axis.
            28 if !is_old => {
                millis += i64::from(events.u8()?);
                let step = events.u8()?.cast_signed();
                pixel = (pixel.0 + i64::from(step >> 4), pixel.1 + i64::from(step << 4 >> 4));
                playback.feed(Input::Motion, millis, pixel, place)?;
            }
            // The look of a cell, which the rules work out again.
            9..=14 | 18..=27 => _ = events.take(2)?,
            0 if is_old => _ = events.take(4)?,
            // Lost, won or abandoned.
            15..=17 => break,
            code => return Err(place.error(msg!("read-event-code", code))),
        }
    }
    Ok(())
}
