//! The terms of the game. Each explains itself under the words that use it, until it is known.

use eframe::egui::{Frame, Ui};

use crate::app::look::tokens::space;
use crate::app::look::{Icon, Type, announce};
use crate::app::view::View;
use crate::text::{Message, msg};

/// The id of each, the word as sentences have it, and what it means.
fn terms() -> [(&'static str, Message, Message); 5] {
    [
        ("chord", msg!("term-chord"), msg!("term-chord-means")),
        ("accuracy", msg!("accuracy"), msg!("term-accuracy-means")),
        ("layout", msg!("term-layout"), msg!("term-layout-means")),
        ("fifty-fifty", msg!("term-fifty-fifty"), msg!("term-fifty-fifty-means")),
        ("bbbv", msg!("measure-bbbv"), msg!("term-bbbv-means")),
    ]
}

impl<C> View<'_, C> {
    /// Explains the first term in `words` that the player has not put away.
    pub fn gloss(&mut self, ui: &mut Ui, words: &str) {
        let look = self.look;
        let known = &self.shared.settings().known_terms;
        let words = words.to_lowercase();
        let is_new = |(id, word, _): &(&str, Message, Message)| {
            !known.contains(*id) && words.contains(&look.say(word.clone()).to_lowercase())
        };
        let Some((id, _, meaning)) = terms().into_iter().find(is_new) else { return };
        if std::mem::replace(&mut self.has_glossed, true) {
            return;
        }
        let ground = look.palette.text.gamma_multiply(0.05);
        let frame = Frame::new().fill(ground).corner_radius(look.palette.control_corner());
        frame.show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                let width = ui.available_width() - look.target();
                ui.vertical(|ui| {
                    ui.set_width(width);
                    Frame::new()
                        .inner_margin(space::S)
                        .show(ui, |ui| look.write(ui, Type::Note, meaning));
                });
                if ui.add(look.icon_button(Icon::Cross, msg!("term-known"))).clicked() {
                    self.configure(|settings| _ = settings.known_terms.insert(id.into()));
                }
            });
        });
    }

    /// A paragraph, with any new term explained under it.
    pub fn write_glossed(&mut self, ui: &mut Ui, kind: Type, message: Message) {
        announce(&self.look.write(ui, kind, message.clone()));
        self.gloss(ui, &self.look.say(message));
    }
}
