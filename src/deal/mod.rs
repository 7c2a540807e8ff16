//! Seeded layouts. The same seed and first click give the same board in every version.

mod plain;

pub use plain::{FirstClick, Seed, deal};
