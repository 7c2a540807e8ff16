//! Writes version 4, with the mouse events that make each move and the pointer's path.

use super::codes::{
    COMPLETED, END, INPUTS, NEWEST, NO_FLAGS, PAUSE, QUESTION_MARKS_OFF, TRANSCODED,
};
use crate::engine::board::{Layout, Size};
use crate::engine::game::{ClickCount, Status, bbbv};
use crate::engine::recording::Recording;
use crate::files::formats::binary::bitmap;
use crate::files::formats::clicks::{PROGRAM, mouse_events};
use crate::files::formats::playback::Input;

/// `layout` is the game's own. The file is never marked official or fair.
pub fn write(recording: &Recording, layout: &Layout) -> Vec<u8> {
    let bytes = header(recording, layout);
    let mut mouse = EventList { bytes, millis: 0, pixel: (0, 0) };
    for event in mouse_events(recording, layout) {
        mouse.push(event.input, event.at.0, event.pixel);
    }
    // The checksum's length is 0.
    mouse.bytes.extend([END, 0, 0]);
    mouse.bytes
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

/// Each event is written as a step in time and place from the one before.
struct EventList {
    bytes: Vec<u8>,
    millis: u32,
    pixel: (i16, i16),
}

impl EventList {
    fn push(&mut self, input: Input, millis: u32, (x, y): (i16, i16)) {
        let mut wait = millis.saturating_sub(self.millis);
        self.millis += wait;
        while wait > u8::MAX.into() {
            let pause = wait.min(u16::MAX.into());
            self.bytes.push(PAUSE);
            self.bytes.extend((pause as u16).to_be_bytes());
            wait -= pause;
        }
        let code = 1 + INPUTS.iter().take_while(|&&known| known != input).count();
        self.bytes.extend([code as u8, wait as u8]);
        self.bytes.extend((x - self.pixel.0).to_be_bytes());
        self.bytes.extend((y - self.pixel.1).to_be_bytes());
        self.pixel = (x, y);
    }
}
