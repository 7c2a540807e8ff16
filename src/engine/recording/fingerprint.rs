//! Tells one game, or one stored line, from another.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// 64-bit FNV-1a. It is written out because it is stored, and so must never change.
    pub fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Self(bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix))
    }

    /// Another, which depends on this one alone.
    pub fn next(self) -> Self {
        Self::of(&self.0.to_le_bytes())
    }
}
