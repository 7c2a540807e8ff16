//! How things look and read: the tokens, the icons, and the few controls that screens are built
//! from. Start at [`Look`], and then `tokens.rs`. An *action* is a [`Button`], a *choice* is one
//! of several, and a *tab* leads to a page; each has a look of its own.

mod button;
mod choices;
mod fonts;
pub mod icons;
mod palette;
mod surfaces;
mod text;
pub mod tokens;

pub use button::Button;
pub use fonts::{Fonts, bold, can_draw, regular};
pub use icons::Icon;
pub use palette::{Palette, Relief};
pub use surfaces::Tone;
pub use text::{announce, is_entered, one_line, paint_centred, paint_text};
pub use tokens::Type;

use super::keys::Keymap;
use crate::text::Language;

#[derive(Clone, Copy)]
pub struct Look {
    pub palette: &'static Palette,
    pub language: Language,
    pub keymap: Keymap,
    /// Words and controls have only a phone's width, and fingers are likely.
    pub is_narrow: bool,
    /// They have it beside the board and not under it, since height is scarcer still.
    pub is_sideways: bool,
    /// Nothing moves.
    pub is_still: bool,
}

impl Look {
    /// The least side of anything that can be pressed.
    pub fn target(self) -> f32 {
        if self.is_narrow { tokens::TOUCH_TARGET } else { tokens::POINTER_TARGET }
    }
}
