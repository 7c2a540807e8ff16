//! The system's fonts, for the scripts that our own lack.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use eframe::egui::epaint::text::{
    FallbackRequest, FontInsert, FontProvider, FontTweak, VariationCoords,
};
use eframe::egui::{Context, FontData, FontFamily};
use egui_system_font_provider::SystemFontProvider;
use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FontWeight, QueryStatus, Script,
    SourceCache,
};

use crate::text::{Language, Message, msg};

/// They are there or not, so nothing is worth waiting for.
pub fn are_coming(_: Language, _: &Context) -> bool {
    false
}

/// Whether the system draws by itself the letters that no font of egui's has.
pub const HAS_LAST_RESORT: bool = false;

pub fn lack(language: Language) -> Message {
    let fonts = language.fonts_to_install();
    msg!("font-missing", language = language.english_name(), fonts)
}

/// Nothing waits for these until a letter is missing from our own fonts.
pub fn system_fonts(language: Language, bold: FontFamily) -> Vec<Arc<dyn FontProvider>> {
    // Han characters have other shapes in Japanese, so the language picks the font.
    let any = Arc::new(SystemFontProvider::new().with_locale(Some(language.tag())));
    if language.tag().starts_with("zh") {
        vec![HanFonts::start(language, bold), any]
    } else {
        vec![any]
    }
}

/// The font for Han characters, in the right weight. egui's own search ignores weight.
struct HanFonts {
    installed: LazyLock<Mutex<(Collection, SourceCache)>>,
    key: FallbackKey,
    bold: FontFamily,
}

impl HanFonts {
    /// Starts to list the system's fonts, on a thread of its own.
    fn start(language: Language, bold: FontFamily) -> Arc<Self> {
        // fontique takes zh-CN for "any Han font", which is often a Japanese one.
        let locale = if language.tag() == "zh-CN" { "zh-SG" } else { language.tag() };
        let locale = fontique::Language::parse(locale).ok();
        let fonts = Arc::new(Self {
            installed: LazyLock::new(|| {
                let options = CollectionOptions { shared: false, system_fonts: true };
                Mutex::new((Collection::new(options), SourceCache::default()))
            }),
            key: FallbackKey::new(Script::from_bytes(*b"Hani"), locale.as_ref()),
            bold,
        });
        let listing = Arc::clone(&fonts);
        std::thread::spawn(move || _ = LazyLock::force(&listing.installed));
        fonts
    }
}

impl FontProvider for HanFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        let weight =
            if *request.family == self.bold { FontWeight::BOLD } else { FontWeight::NORMAL };
        let mut installed = self.installed.lock().unwrap_or_else(PoisonError::into_inner);
        let (collection, sources) = &mut *installed;
        let mut query = collection.query(sources);
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        query.set_fallbacks(self.key);
        let mut found = None;
        query.matches_with(|font| {
            let glyph = font.charmap().and_then(|charmap| charmap.map(letter));
            found = glyph.filter(|&glyph| glyph != 0).map(|_| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        let font = found?;

        // A variable font has every weight in one face, and its default may be the thinnest.
        let axes = font.synthesis.variation_settings().iter();
        let coords = VariationCoords::new(axes.map(|(axis, value)| (axis.to_be_bytes(), *value)));
        let name = format!("han:{:?}:{}", font.family, weight.value());
        let data = FontData::from_blob(font.blob.into_raw_parts().0, font.index);
        Some(FontInsert::new(&name, data.tweak(FontTweak { coords, ..Default::default() }), vec![]))
    }
}
