//! Spreads input over frames where one frame could not keep it in order.
//!
//! egui's controls act when they are drawn, which is after the board and the keys have acted. And
//! a key may put another board, or a dialog, under the next click. So whatever follows a key or a
//! click on a control waits for the next frame. Clicks on the board never hold anything up.

use eframe::egui::{Context, Event, Plugin, RawInput, Rect};

#[derive(Default)]
pub struct Pacing {
    pub board: Option<Rect>,
    waiting: Vec<Event>,
}

fn ends_frame(event: &Event, board: Option<Rect>) -> bool {
    match event {
        Event::PointerButton { pos, pressed: false, .. } => {
            !board.is_some_and(|it| it.contains(*pos))
        }
        Event::Key { pressed: true, repeat: false, .. } | Event::Paste(_) => true,
        _ => false,
    }
}

fn is_new_act(event: &Event) -> bool {
    use Event::{Copy, Key, Paste, PointerButton};
    matches!(event, PointerButton { .. } | Key { pressed: true, .. } | Paste(_) | Copy)
}

impl Plugin for Pacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.waiting.drain(..));
        let events = &mut input.events;
        let Some(last) = events.iter().position(|event| ends_frame(event, self.board)) else {
            return;
        };
        // A control is clicked only if the pointer is still on it when the frame is drawn.
        let is_click = matches!(events[last], Event::PointerButton { .. });
        if let Some(next) = events[last + 1..].iter().position(is_new_act) {
            self.waiting = events.split_off(last + 1 + if is_click { 0 } else { next });
        }
    }

    fn on_end_pass(&mut self, ui: &mut eframe::egui::Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
