//! `.evf`: a recorded game. Versions 0 to 4 are read, and version 4 is written.

use super::binary::{Bytes, bitmap};
use super::error::{Flaw, Place, ReadError, Section};
use super::recording::{Input, Playback};
use crate::board::{BoardSpec, Cell, Layout};
use crate::game::{Button, Game, Mark, Move, Status, bbbv};

pub const NEWEST: u8 = 4;
const COMPLETED: u8 = 0x80;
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

pub fn read(bytes: &[u8]) -> Result<Game, ReadError> {
    let bytes = &mut Bytes::new(bytes);
    let version = bytes.u8()?;
    if version > NEWEST {
        return Err(Place::Byte(0).error(Flaw::EvfVersion { version, newest: NEWEST }));
    }
    let summary = bytes.u8()?;
    // Real files leave "question marks off" clear and yet use none, so the settings are ignored.
    bytes.take(usize::from(version >= 3))?;
    let place = bytes.place();
    let (rows, columns, mines) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    let spec = BoardSpec::new(columns, rows, mines).map_err(|error| place.error(error))?;
    let (place, cell_size) = (bytes.place(), bytes.u8()?);
    if cell_size == 0 {
        return Err(place.error(Flaw::ZeroCellSize));
    }
    let (place, mode) = (bytes.place(), bytes.number(2)?);
    if (11..=16).contains(&mode) {
        return Err(place.error(Flaw::RecursiveMode));
    }
    skip_details(bytes, version, summary)?;
    bytes.section = Section::Board;
    let mut playback = Playback::new(bytes.bitmap(spec)?, cell_size.into(), false);
    bytes.section = Section::Events;
    if version < 4 {
        absolute_events(bytes, &mut playback)?
    } else {
        relative_events(bytes, &mut playback)?
    }
    Ok(playback.finish())
}

/// The 3BV and the time, which are worked out again, and who played when.
fn skip_details(bytes: &mut Bytes, version: u8, summary: u8) -> Result<(), ReadError> {
    if version < 4 {
        bytes.take(2 + 3)?;
        return bytes.skip_strings(if version < 2 { 7 } else { 8 });
    }
    bytes.take(2 + 4 + 2 + 8 + 8)?;
    bytes.skip_strings(if summary & TRANSCODED == 0 { 4 } else { 6 })?;
    bytes.skip_block()
}

fn input(code: u8, place: Place) -> Result<Input, ReadError> {
    let input = usize::from(code).checked_sub(1).and_then(|index| INPUTS.get(index));
    input.copied().ok_or_else(|| place.error(Flaw::EventCode(code)))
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
            code => input(code, place)?,
        };
        let (millis, x, y) = (bytes.number(3)?, bytes.number(2)?, bytes.number(2)?);
        playback.feed(input, millis as i64, (x as i64, y as i64), place)?;
    }
}

fn relative_events(bytes: &mut Bytes, playback: &mut Playback) -> Result<(), ReadError> {
    let metrics = bytes.number(2)?;
    bytes.skip_strings(metrics)?;
    let (mut millis, mut pixel) = (0, (0, 0));
    loop {
        let place = bytes.place();
        let code = bytes.u8()?;
        if code == END {
            bytes.section = Section::Checksum;
            return bytes.skip_block();
        }
        millis += bytes.number(if code == PAUSE { 2 } else { 1 })? as i64;
        match code {
            PAUSE | 81..=83 | 99 => {}
            200 => _ = bytes.take(2 + 8)?,
            201 => bytes.take(2).and_then(|_| bytes.skip_strings(1))?,
            _ => {
                // Codes from 100 report changes to cells, which the rules work out again.
                let input =
                    if (100..=121).contains(&code) { Input::Motion } else { input(code, place)? };
                pixel = (pixel.0 + bytes.i16()?, pixel.1 + bytes.i16()?);
                playback.feed(input, millis, pixel, place)?;
            }
        }
    }
}

const CELL_SIZE: u8 = 16;

/// `layout` is the game's own. The file is never marked official or fair.
pub fn write(game: &Game, layout: &Layout) -> Vec<u8> {
    let (spec, size) = (game.spec(), game.spec().size());
    let completed = if game.status() == Status::Won { COMPLETED } else { 0 };
    let mut bytes = vec![NEWEST, completed, QUESTION_MARKS_OFF, size.height, size.width];
    bytes.extend((spec.mines() as u16).to_be_bytes());
    bytes.extend([CELL_SIZE, 0, 0]);
    bytes.extend((bbbv(layout) as u16).to_be_bytes());
    bytes.extend(game.time().0.to_be_bytes());
    bytes.extend(b"XX");
    bytes.extend([0; 8 + 8]);
    // After the software's name: no player, competition, unique id or device id.
    bytes.extend(b"Minewise\0\0\0\0\0\0");
    bytes.extend(bitmap(layout));
    bytes.extend([0, 0]);

    let mut events = Events { bytes, millis: 0, pixel: (0, 0) };
    let mut replay = game.rewound(0);
    for timed in game.moves() {
        let buttons: &[Button] = match timed.play {
            Move::Open(_) => &[Button::Left],
            Move::Chord(_) => &[Button::Left, Button::Right],
            // The file knows only flags, so a question mark counts as none.
            Move::Mark(cell, mark)
                if (mark == Mark::Flag) == replay.position().is_flagged(cell) =>
            {
                &[]
            }
            Move::Mark(..) => &[Button::Right],
        };
        for input in buttons
            .iter()
            .map(|&b| Input::Press(b))
            .chain(buttons.iter().map(|&b| Input::Release(b)))
        {
            events.push(input, timed.at.0, timed.play.cell());
        }
        replay.play(timed.play, timed.at);
    }
    // Readers know no win by flagging, so the cells that it left covered are opened at its end.
    for cell in
        game.position().covered_cells().filter(|&cell| completed != 0 && !layout.is_mine(cell))
    {
        events.push(Input::Press(Button::Left), game.time().0, cell);
        events.push(Input::Release(Button::Left), game.time().0, cell);
    }
    events.bytes.extend([END, 0, 0]);
    events.bytes
}

struct Events {
    bytes: Vec<u8>,
    millis: u32,
    pixel: (i16, i16),
}

impl Events {
    fn push(&mut self, input: Input, millis: u32, cell: Cell) {
        let mut wait = millis.saturating_sub(self.millis);
        self.millis += wait;
        while wait > u8::MAX.into() {
            let pause = wait.min(u16::MAX.into());
            self.bytes.push(PAUSE);
            self.bytes.extend((pause as u16).to_be_bytes());
            wait -= pause;
        }
        let centre = |line: u8| i16::from(line) * i16::from(CELL_SIZE) + i16::from(CELL_SIZE / 2);
        let (x, y) = (centre(cell.x), centre(cell.y));
        let code = 1 + INPUTS.iter().take_while(|&&known| known != input).count();
        self.bytes.extend([code as u8, wait as u8]);
        self.bytes
            .extend([x - self.pixel.0, y - self.pixel.1].map(i16::to_be_bytes).as_flattened());
        self.pixel = (x, y);
    }
}
