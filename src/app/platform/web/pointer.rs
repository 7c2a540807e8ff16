//! eframe tells of each touch twice, as a pointer and as a finger, and of a second finger as another
//! press of the same button. This leaves one press and one release.

use eframe::egui::{Event, NUM_POINTER_BUTTONS, TouchPhase};

#[derive(Default)]
pub struct Buttons([bool; NUM_POINTER_BUTTONS]);

impl Buttons {
    pub fn drop_repeats(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| match *event {
            Event::PointerButton { button, pressed, .. } => {
                std::mem::replace(&mut self.0[button as usize], pressed) != pressed
            }
            // No release will follow.
            Event::Touch { phase: TouchPhase::Cancel, .. } | Event::WindowFocused(false) => {
                *self = Self::default();
                true
            }
            _ => true,
        });
    }
}
