//! The recipe for `src/files/pictures/glyphs.bin`.

use std::fs;
use std::path::PathBuf;

use super::{descent, examples, fonts};
use crate::engine::deal::Seed;
use crate::files::pictures::classifier::Classifier;
use crate::files::pictures::drawing::Dice;

#[derive(clap::Args)]
pub struct GlyphOptions {
    /// A folder of .ttf and .otf files
    pub fonts: PathBuf,
    /// Where to write the weights
    pub out: PathBuf,
    /// Looks to draw, each with about 19 glyphs
    #[arg(long, default_value_t = 20_000)]
    pub looks: u64,
    /// Batches of 64 glyphs to learn from
    #[arg(long, default_value_t = 30_000)]
    pub steps: usize,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

pub fn run(options: &GlyphOptions) {
    let case = fonts::load(&options.fonts);
    let seed = Seed(options.seed);
    let draw = |looks: std::ops::Range<u64>| -> Vec<_> {
        looks.flat_map(|look| examples::sheet(seed.nth(look + 1), &case)).collect()
    };
    let taught = draw(0..options.looks);
    let spare = draw(options.looks..options.looks + 300);
    println!("{} fonts, {} icons, {} glyphs", case.fonts.len(), case.icons.len(), taught.len());
    let bytes = descent::fit(&taught, options.steps, &mut Dice::new(seed)).into_bytes();
    let classifier = Classifier::from_bytes(&bytes).expect("what was just written");
    let right =
        spare.iter().filter(|(glyph, symbol)| classifier.name(glyph).likeliest() == *symbol);
    println!("{} of {} glyphs in other looks are named right", right.count(), spare.len());
    fs::write(&options.out, bytes).expect("a file that can be written");
}
