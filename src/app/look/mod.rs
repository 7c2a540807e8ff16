//! How things look and read: colours, type, icons, language and controls. Start at [`Look`].

mod fonts;
pub mod icons;
mod theme;
mod widgets;

use eframe::egui::RichText;

pub use fonts::{Fonts, bold, can_draw, regular};
pub use icons::Icon;
pub use theme::{Palette, Relief};
pub use widgets::{
    Keys, announce, fixed_cell, is_entered, one_line, paint_button, paint_text, set_row_height,
    set_row_spacing, two_columns,
};

use crate::text::{Language, Message};

#[derive(Clone, Copy)]
pub struct Look {
    pub palette: &'static Palette,
    pub language: Language,
}

impl Look {
    pub fn say(self, message: Message) -> String {
        self.language.say(&message)
    }

    pub fn plain(self, message: Message) -> RichText {
        RichText::new(self.say(message))
    }

    pub fn weak(self, message: Message) -> RichText {
        self.plain(message).weak()
    }

    pub fn warning(self, message: Message) -> RichText {
        self.plain(message).color(self.palette.danger)
    }

    pub fn strong(self, message: Message, size: f32) -> RichText {
        self.plain(message).font(bold(size))
    }

    pub fn accented(self, message: Message, size: f32) -> RichText {
        self.strong(message, size).color(self.palette.accent)
    }
}
