//! Back, play and step, which drive both auto-solve and a review.

use eframe::egui::{Button, Key, Ui, vec2};

use crate::app::key_press::KeyPress;
use crate::app::look::{Icon, Keys};
use crate::app::view::View;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Step,
    /// The key for Step is being held, which must not run through a guess.
    KeepStepping,
    Back,
    TogglePlay,
    GoTo(usize),
}

impl Transport {
    pub fn for_key(press: KeyPress) -> Option<Self> {
        match (KeyPress { is_repeat: false, ..press }).plain()? {
            Key::S if press.modifiers.shift => Some(Self::Back),
            Key::S if press.is_repeat => Some(Self::KeepStepping),
            Key::S => Some(Self::Step),
            Key::A if !press.is_repeat => Some(Self::TogglePlay),
            _ => None,
        }
    }
}

/// Its three buttons, each greyed unless it is enabled.
impl<C: From<Transport>> View<'_, C> {
    pub fn back_button(&mut self, ui: &mut Ui, enabled: bool) {
        let back = enabled.then_some(Transport::Back);
        self.icon_command(ui, Icon::StepBack, msg!("step-back"), Keys::Shift("S"), back);
    }

    pub fn play_button(&mut self, ui: &mut Ui, enabled: bool, is_playing: bool) {
        let (icon, name) = match is_playing {
            true => (Icon::Pause, msg!("stop-playing")),
            false => (Icon::Play, msg!("start-playing")),
        };
        self.icon_command(
            ui,
            icon,
            name,
            Keys::Plain("A"),
            enabled.then_some(Transport::TogglePlay),
        );
    }

    pub fn step_button(&mut self, ui: &mut Ui, enabled: bool, name: Message) {
        let look = self.look;
        let button = Button::new(look.say(name));
        let step = ui.add_enabled_ui(enabled, |ui| ui.add_sized(vec2(92.0, 30.0), button));
        self.on_click(look.tip(step.inner, msg!("step-tip"), Keys::Plain("S")), Transport::Step);
    }
}
