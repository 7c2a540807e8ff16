//! Steps through the pages of a proof, for any screen that holds one.

use eframe::egui::{Key, Ui};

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

impl<C> View<'_, C> {
    /// Goes above the sentences, where it stays under the pointer however long they are. Returns
    /// the turn that was asked for.
    pub fn player(&self, ui: &mut Ui, page: usize, count: usize, place: Message) -> Option<Turn> {
        let look = self.look;
        let mut asked = None;
        let buttons = [
            (Turn::Back, Icon::Left, msg!("page-earlier"), Keys::Plain(",")),
            (Turn::On, Icon::Right, msg!("page-later"), Keys::Plain(".")),
            (Turn::Last, Icon::SkipOn, msg!("page-last"), Keys::End),
        ];
        ui.horizontal(|ui| {
            for (turn, icon, name, keys) in buttons {
                let leads_on = turn.applied(page, count) != page;
                let button =
                    ui.add_enabled_ui(leads_on, |ui| look.icon_button(ui, icon, name, keys));
                if button.inner.clicked() {
                    asked = Some(turn);
                }
            }
            ui.label(look.weak(place));
        });
        asked
    }
}
