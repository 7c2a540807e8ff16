//! Back, play and step, which drive both auto-solve and a review.

use eframe::egui::Ui;

use crate::app::keys::{KeyPress, Keys, Shortcut};
use crate::app::look::{Button, Icon, Look};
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
        match press.held()? {
            Shortcut::Step if press.modifiers.shift => Some(Self::Back),
            Shortcut::Step if press.is_repeat => Some(Self::KeepStepping),
            Shortcut::Step => Some(Self::Step),
            Shortcut::PlaySteps if !press.is_repeat => Some(Self::TogglePlay),
            _ => None,
        }
    }
}

impl Look {
    pub fn back_button(self) -> Button {
        self.icon_button(Icon::StepBack, msg!("step-back")).keys(Keys::Shift(Shortcut::Step))
    }

    /// `start` is its name while nothing is playing.
    pub fn play_button(self, start: Message, is_playing: bool, is_worded: bool) -> Button {
        let (icon, name) =
            if is_playing { (Icon::Pause, msg!("stop-playing")) } else { (Icon::Play, start) };
        let button = if is_worded { self.button(name) } else { self.icon_button(icon, name) };
        button.icon(icon).outlined().tip(msg!("does-play-steps")).keys(Shortcut::PlaySteps)
    }
}

impl<C: From<Transport>> View<'_, C> {
    /// All three in a row, `place` moves into a replay of `count`.
    pub fn transport(&mut self, ui: &mut Ui, place: usize, count: usize, is_playing: bool) {
        let look = self.look;
        self.command(ui, look.back_button().outlined().enabled(place > 0), Transport::Back);
        self.command(
            ui,
            look.play_button(msg!("start-playing"), is_playing, false),
            Transport::TogglePlay,
        );
        let step = look.icon_button(Icon::SkipOn, msg!("step")).outlined().keys(Shortcut::Step);
        self.command(ui, step.enabled(place < count), Transport::Step);
    }
}
