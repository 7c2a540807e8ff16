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

pub struct TransportState {
    pub can_go_back: bool,
    pub can_play: bool,
    pub can_step: bool,
    pub is_playing: bool,
    pub step_name: Message,
}

impl<C: From<Transport>> View<'_, C> {
    pub fn transport(&mut self, ui: &mut Ui, state: TransportState) {
        let look = self.look;
        let back = state.can_go_back.then_some(Transport::Back);
        self.icon_command(ui, Icon::StepBack, msg!("step-back"), Keys::Shift("S"), back);
        let (icon, name) = match state.is_playing {
            true => (Icon::Pause, msg!("stop-playing")),
            false => (Icon::Play, msg!("start-playing")),
        };
        let play = state.can_play.then_some(Transport::TogglePlay);
        self.icon_command(ui, icon, name, Keys::Plain("A"), play);
        let step = ui.add_enabled_ui(state.can_step, |ui| {
            ui.add_sized(vec2(92.0, 30.0), Button::new(look.say(state.step_name)))
        });
        self.on_click(look.tip(step.inner, msg!("step-tip"), Keys::Plain("S")), Transport::Step);
    }
}
