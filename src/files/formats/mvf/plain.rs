//! Release 0.96 and earlier: the board, samples of eight bytes, and a closing part that holds the
//! game's time. Nothing marks where the samples end.

use super::sampled::MouseState;
use crate::engine::game::CLASSIC_CELL;
use crate::engine::recording::{Provenance, RecordedMode, Recording};
use crate::files::formats::binary::{Bytes, read_measures};
use crate::files::formats::credits;
use crate::files::formats::error::{Place, ReadError, Section};
use crate::files::formats::playback::Playback;
use crate::text::msg;

const SAMPLE_BYTES: usize = 8;
const NAME_BYTES: usize = 100;

pub fn read(file: &[u8]) -> Result<Recording, ReadError> {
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
    let program = Some(super::PROGRAM.into());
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
