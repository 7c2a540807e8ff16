//! A small neural network that estimates the chance of winning from a position's features.
//!
//! It only ranks guesses; no proof or displayed chance rests on it. It uses nothing but the four
//! operations and square roots, which give the same bits on every platform.

use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, Features};

pub const FIRST: usize = 64;
pub const SECOND: usize = 32;

/// A file begins with this, then the shape and a CRC-32 of the rest, all in little-endian `u32`s.
const MAGIC: &[u8] = b"Minewise values\n";
const SHAPE: [usize; 3] = [FEATURES, FIRST, SECOND];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    NotANetwork,
    OtherShape,
    Damaged,
}

/// A row of weights for each input, and a last row of biases.
#[derive(Clone, Debug)]
pub struct Dense<const OUTPUTS: usize>(pub Vec<[f32; OUTPUTS]>);

impl<const OUTPUTS: usize> Dense<OUTPUTS> {
    fn new(inputs: usize, weight: &mut impl FnMut() -> f32) -> Self {
        Self((0..=inputs).map(|_| std::array::from_fn(|_| weight())).collect())
    }

    #[inline]
    fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut outputs = self.0[inputs.len()];
        for (&input, row) in inputs.iter().zip(&self.0) {
            for (output, weight) in outputs.iter_mut().zip(row) {
                *output += input * weight;
            }
        }
        outputs
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    pub first: Dense<FIRST>,
    pub second: Dense<SECOND>,
    pub last: Dense<1>,
}

impl Network {
    /// The weights that ship, fitted by self-play.
    pub fn fitted() -> Arc<Self> {
        static FITTED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!("network.bin")).expect("it is tested"))
        });
        Arc::clone(&FITTED)
    }

    /// After the header come little-endian `f32`s, layer by layer and row by row.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(LoadError::NotANetwork)?;
        let rest = rest.strip_prefix(&shape_bytes()[..]).ok_or(LoadError::OtherShape)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(LoadError::Damaged)?;
        let mut network = Self::from_fn(|| 0.0);
        if u32::from_le_bytes(*checksum) != crc32fast::hash(body)
            || body.len() != 4 * network.weights().count()
        {
            return Err(LoadError::Damaged);
        }
        for (weight, &bytes) in network.weights().zip(body.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        Ok(network)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let body: Vec<u8> = self.weights().flat_map(|weight| weight.to_le_bytes()).collect();
        [MAGIC, &shape_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            first: Dense::new(FEATURES, &mut weight),
            second: Dense::new(FIRST, &mut weight),
            last: Dense::new(SECOND, &mut weight),
        }
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { first, second, last } = self;
        let hidden = first.0.as_flattened_mut().iter_mut().chain(second.0.as_flattened_mut());
        hidden.chain(last.0.as_flattened_mut())
    }

    /// The outputs of both hidden layers, and the chance of winning.
    #[inline]
    pub fn activations(&self, features: &Features) -> ([f32; FIRST], [f32; SECOND], f32) {
        let first = self.first.apply(features).map(soft_ramp);
        let second = self.second.apply(&first).map(soft_ramp);
        let [score] = self.last.apply(&second);
        (first, second, 0.5 + 0.5 * score / (1.0 + score * score).sqrt())
    }

    pub fn win_chance(&self, features: &Features) -> f64 {
        self.activations(features).2.into()
    }
}

fn shape_bytes() -> Vec<u8> {
    SHAPE.into_iter().flat_map(|size| (size as u32).to_le_bytes()).collect()
}

/// The width of the bend in [`soft_ramp`].
pub const BEND: f32 = 0.25;

/// Like `max(0, x)` without the corner: rival guesses differ so little that corners would decide.
#[inline]
fn soft_ramp(x: f32) -> f32 {
    0.5 * (x + (x * x + 4.0 * BEND).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_shape_or_with_any_damage_is_refused() {
        let sound = include_bytes!("network.bin");
        assert_eq!(Network::from_bytes(sound).map(Network::into_bytes).as_deref(), Ok(&sound[..]));
        let fault_at = |place: usize| {
            let mut bytes = sound.to_vec();
            bytes[place] ^= 1;
            Network::from_bytes(&bytes).err()
        };
        assert_eq!(fault_at(0), Some(LoadError::NotANetwork));
        assert_eq!(fault_at(MAGIC.len() + 4), Some(LoadError::OtherShape));
        assert_eq!(fault_at(sound.len() / 2), Some(LoadError::Damaged));
        for length in [0, MAGIC.len() + 13, sound.len() - 4] {
            assert!(Network::from_bytes(&sound[..length]).is_err());
        }
    }
}
