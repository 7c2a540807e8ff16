//! Draws Minesweepers that nobody has made, in looks chosen by a seed. The classifier is fitted
//! on their cells, and the tests read their boards. Start at [`Screenshot`]. A *skin* is one look.

mod canvas;
mod digits;
mod figures;
mod form;
mod kinds;
mod screen;
mod setting;
mod skin;

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

pub use canvas::Canvas;
pub use form::Form;
#[cfg(feature = "lab")]
pub use form::Stencil;
pub use kinds::Kind;
#[cfg(feature = "lab")]
pub use kinds::Sample;
#[cfg(test)]
pub use screen::played_on;
pub use screen::{Screenshot, played};
pub use skin::{Fonts, Skin};

use super::sampling::{Hue, Rgb};
use crate::engine::deal::{Seed, below};

/// Random choices that a seed fixes.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(seed.rng())
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, limit: usize) -> usize {
        below(limit, &mut self.0)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Greys are as common as colours, and light and dark more common than the middle.
    pub fn colour(&mut self) -> Rgb {
        let (low, high) = self.pick(&[(10.0, 80.0), (170.0, 250.0), (170.0, 250.0), (0.0, 255.0)]);
        let grey = self.between(low, high);
        let tint = self.pick(&[0.0, 15.0, 50.0, 120.0]);
        [0; 3].map(|_| (grey + self.between(-tint, tint)).clamp(0.0, 255.0))
    }

    /// A colour that can be read on `ground`.
    pub fn ink_on(&mut self, ground: Rgb) -> Rgb {
        loop {
            let vivid = [0; 3].map(|_| self.between(-100.0, 300.0).clamp(0.0, 255.0));
            let ink = if self.chance(0.7) { vivid } else { self.colour() };
            let (own, its) = (Hue::of(ink), Hue::of(ground));
            if own.distance(its) > 55.0 && (own.luma() - its.luma()).abs() > 25.0 {
                return ink;
            }
        }
    }
}

pub fn lightened(colour: Rgb, by: f32) -> Rgb {
    colour.map(|channel| (channel + by).clamp(0.0, 255.0))
}
