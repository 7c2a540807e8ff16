//! A quick hash that is the same on every platform, for a value that seeds or stands for another.
//! Those of hash tables have only 32 bits in a browser.

use std::hash::{Hash, Hasher};

pub fn hash(value: impl Hash) -> u64 {
    let mut mixer = Mixer(0);
    value.hash(&mut mixer);
    mixer.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| self.write_u8(byte));
    }

    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_u64(&mut self, word: u64) {
        /// Odd, and the golden ratio's fraction, which spreads neighbouring numbers furthest.
        const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0 = (self.0 ^ word).wrapping_add(1).wrapping_mul(SPREAD).rotate_left(31);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::hash;

    #[test]
    fn a_length_or_a_variant_hashes_as_64_bits_whatever_the_platform_has() {
        assert_eq!(hash((7_usize, Some(1_u8))), hash((7_u64, 1_u64, 1_u64)));
        assert_ne!(hash([0_u8; 8]), hash([0_u8; 16]));
    }
}
