//! The seed of a command that was given none. The engine never draws one itself.

use crate::engine::deal::Seed;

impl Seed {
    /// Short enough to read out, and to survive JSON readers that hold numbers as floats.
    pub(super) fn random() -> Self {
        Self(rand::random::<u32>().into())
    }
}
