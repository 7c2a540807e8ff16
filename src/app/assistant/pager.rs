//! Steps through the pages of a proof, for any screen that holds one.

use eframe::egui::{Key, Ui};

use super::Question;
use crate::app::key_press::KeyPress;
use crate::app::look::{Icon, Keys};
use crate::app::view::View;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug)]
pub enum Turn {
    First,
    Back,
    On,
    Last,
}

impl Turn {
    pub fn for_key(press: KeyPress) -> Option<Self> {
        match press.plain()? {
            Key::Home => Some(Self::First),
            Key::Comma => Some(Self::Back),
            Key::Period => Some(Self::On),
            Key::End => Some(Self::Last),
            _ => None,
        }
    }

    /// The page that it leads to, of `count`.
    pub fn applied(self, page: usize, count: usize) -> usize {
        let last = count.saturating_sub(1);
        match self {
            Self::First => 0,
            Self::Back => page.saturating_sub(1),
            Self::On => last.min(page + 1),
            Self::Last => last,
        }
    }
}

impl<C: From<Question>> View<'_, C> {
    /// Goes above the sentences, where it stays under the pointer however long they are.
    pub fn pager(&mut self, ui: &mut Ui, page: usize, count: usize, place: Message) {
        let buttons = [
            (Turn::Back, Icon::Left, msg!("page-earlier"), Keys::Plain(",")),
            (Turn::On, Icon::Right, msg!("page-later"), Keys::Plain(".")),
            (Turn::Last, Icon::SkipOn, msg!("page-last"), Keys::End),
        ];
        ui.horizontal(|ui| {
            for (turn, icon, name, keys) in buttons {
                let command = (turn.applied(page, count) != page).then_some(Question::Turn(turn));
                self.icon_command(ui, icon, name, keys, command);
            }
            ui.label(self.look.weak(place));
        });
    }
}
