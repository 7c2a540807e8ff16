//! Fits the classifier of glyphs, and measures the reading of pictures.

mod descent;
mod examples;
mod fonts;
pub mod training;
pub mod trials;
