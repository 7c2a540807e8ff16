//! Reads the characters that boards are drawn with from a folder of fonts.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ab_glyph::{Font, FontVec};

use crate::files::pictures::classifier::Symbol;
use crate::files::pictures::drawing::{Fonts, Stencil};

/// Unicode's flags, bombs and spiked stars, and then Font Awesome's and Material Icons' own.
const ICONS: [(Symbol, &str, &str); 6] = [
    (Symbol::Flag, "", "⚐⚑🚩🏳🏴🏲🏱⛳"),
    (Symbol::Mine, "", "💣💥☀✹✸✺❋☼⚙"),
    (Symbol::Flag, "awesome", "\u{f024}\u{f11d}\u{f11e}"),
    (Symbol::Mine, "awesome", "\u{f1e2}\u{f0a3}"),
    (Symbol::Flag, "material", "\u{e153}\u{e16e}\u{ea1a}"),
    (Symbol::Other, "material", "\u{e5ca}\u{e8b5}\u{e425}\u{e420}"),
];

pub fn load(folder: &Path) -> Fonts {
    let mut case = Fonts::default();
    for path in files(folder) {
        let Some(font) = fs::read(&path).ok().and_then(|it| FontVec::try_from_vec(it).ok()) else {
            continue;
        };
        let name = path.to_string_lossy().to_lowercase();
        for (symbol, _, icons) in ICONS.iter().filter(|(_, family, _)| name.contains(family)) {
            case.icons.extend(icons.chars().filter_map(|it| Some((*symbol, stencil(&font, it)?))));
        }
        if !ICONS.iter().any(|(_, family, _)| !family.is_empty() && name.contains(family)) {
            let wanted = "0123456789FP!*Xx".chars().chain(Fonts::OTHERS.chars());
            let found: BTreeMap<_, _> =
                wanted.filter_map(|it| Some((it, stencil(&font, it)?))).collect();
            case.fonts.extend(found.contains_key(&'8').then_some(found));
        }
    }
    case
}

/// In order of name, so that a seed gives the same result anywhere.
fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder of fonts").flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn stencil(font: &FontVec, character: char) -> Option<Arc<Stencil>> {
    let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
    let outline = font.outline_glyph(id.with_scale(110.0))?;
    let (width, height) = (outline.px_bounds().width() as usize, outline.px_bounds().height());
    let mut coverage = vec![0.0; width * height as usize];
    outline.draw(|x, y, share| coverage[y as usize * width + x as usize] = share);
    (!coverage.is_empty()).then(|| Arc::new(Stencil { width, coverage }))
}
