//! Cut, copy and paste on X11.
//!
//! There the clipboard is read by asking the program that copied, which may never answer.
//! egui-winit would wait for it on the window's thread.

use std::sync::Arc;

use eframe::egui::{ColorImage, Event, Key, Modifiers};

use crate::app::platform::{Task, Workers};

pub struct Shortcuts {
    workers: Workers,
    read: fn() -> Option<Event>,
    reading: Option<Task<Option<Event>>>,
    /// The paste key has not been let go, so its presses are repeats.
    is_held: bool,
}

impl Shortcuts {
    pub fn new(workers: Workers, read: fn() -> Option<Event>) -> Self {
        Self { workers, read, reading: None, is_held: false }
    }

    /// Turns keys into the events that they stand for, and adds a paste once it has been read.
    pub fn translate(&mut self, events: &mut Vec<Event>) {
        for event in std::mem::take(events) {
            match event {
                Event::Key { key, pressed: true, modifiers, .. } => match meaning(key, modifiers) {
                    Key::Cut => events.push(Event::Cut),
                    Key::Copy => events.push(Event::Copy),
                    Key::Paste => {
                        self.paste();
                        events.extend(self.pasted());
                    }
                    _ => events.push(event),
                },
                Event::Key { pressed: false, .. } => {
                    self.is_held = false;
                    events.push(event);
                }
                _ => events.push(event),
            }
        }
        events.extend(self.pasted());
    }

    /// A fresh press asks again, since the clipboard may have a new owner.
    fn paste(&mut self) {
        let is_repeat = std::mem::replace(&mut self.is_held, true);
        if !is_repeat || self.reading.is_none() {
            let read = self.read;
            self.reading = Some(self.workers.spawn(move |_| read()));
        }
    }

    fn pasted(&mut self) -> Option<Event> {
        Task::finish(&mut self.reading).flatten()
    }
}

fn meaning(key: Key, modifiers: Modifiers) -> Key {
    match key {
        Key::X if modifiers.command_only() => Key::Cut,
        Key::C if modifiers.command_only() => Key::Copy,
        Key::V if modifiers.command_only() => Key::Paste,
        _ => key,
    }
}

/// Text if there is any, and otherwise a picture.
pub fn read_clipboard() -> Option<Event> {
    let mut clipboard = arboard::Clipboard::new().ok()?;
    if let Ok(text) = clipboard.get_text()
        && !text.is_empty()
    {
        return Some(Event::Paste(text.replace("\r\n", "\n")));
    }
    let image = clipboard.get_image().ok()?;
    let image = ColorImage::from_rgba_unmultiplied([image.width, image.height], &image.bytes);
    Some(Event::PasteImage(Arc::new(image)))
}
