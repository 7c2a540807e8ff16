//! Noto Sans is built in. Scripts that it lacks come from the system's fonts.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::app::platform::fonts::{HAS_LAST_RESORT, are_coming, system_fonts};
use crate::text::Language;

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Keeps the fonts in step with the language, and falls back on English where they fall short.
pub struct Fonts {
    uses_system: bool,
    /// The language that the fonts were chosen for, and whether they have been tried on it.
    wanted: Option<(Language, bool)>,
    pub shown: Language,
}

impl Fonts {
    pub fn new(uses_system: bool) -> Self {
        Self { uses_system, wanted: None, shown: Language::ENGLISH }
    }

    pub fn are_installed(&self) -> bool {
        self.wanted.is_some()
    }

    /// New fonts take effect from the next pass. Fails, once, if they cannot draw the language.
    pub fn follow(&mut self, ctx: &Context, language: Language) -> Result<(), Language> {
        if self.uses_system && self.are_installed() && are_coming(language, ctx) {
            return Ok(());
        }
        match self.wanted.replace((language, true)) {
            Some((wanted, true)) if wanted == language => Ok(()),
            Some((wanted, false)) if wanted == language => {
                let is_drawable = has_glyphs(ctx, &letters(language));
                self.shown = if is_drawable { language } else { Language::ENGLISH };
                if is_drawable { Ok(()) } else { Err(language) }
            }
            earlier => {
                if earlier.is_none() {
                    install_own(ctx);
                }
                if self.uses_system {
                    ctx.set_font_providers(system_fonts(language, bold(1.0).family));
                }
                self.wanted = Some((language, false));
                ctx.request_discard("fonts");
                ctx.request_repaint();
                Ok(())
            }
        }
    }
}

/// For a word or two.
pub fn can_draw(ctx: &Context, text: &str) -> bool {
    HAS_LAST_RESORT || has_glyphs(ctx, text)
}

fn has_glyphs(ctx: &Context, text: &str) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyphs(&regular(14.0), text))
}

/// Every letter beyond ASCII that the language's catalogue uses.
fn letters(language: Language) -> String {
    let all = language.sources().iter().flat_map(|source| source.chars());
    all.filter(|letter| !letter.is_ascii()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// egui's own font has no bold, and is too thin for the numbers.
fn install_own(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, data, family) in [
        ("regular", notosans::REGULAR_TTF, regular(1.0).family),
        ("bold", notosans::BOLD_TTF, bold(1.0).family),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(family, [name.into()].into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
}
