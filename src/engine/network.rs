//! A small neural network, with two hidden layers and one output.
//!
//! It uses nothing but the four operations and square roots, which give the same bits on every platform.

/// A file begins with this, then the shape and a CRC-32 of the rest, all in little-endian `u32`s.
const MAGIC: &[u8] = b"Minewise values\n";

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
pub struct Network<const INPUTS: usize, const FIRST: usize, const SECOND: usize> {
    pub first: Dense<FIRST>,
    pub second: Dense<SECOND>,
    pub last: Dense<1>,
}

impl<const INPUTS: usize, const FIRST: usize, const SECOND: usize> Network<INPUTS, FIRST, SECOND> {
    /// After the header come little-endian `f32`s, layer by layer and row by row.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(LoadError::NotANetwork)?;
        let rest = rest.strip_prefix(&Self::shape_bytes()[..]).ok_or(LoadError::OtherShape)?;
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
        [MAGIC, &Self::shape_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            first: Dense::new(INPUTS, &mut weight),
            second: Dense::new(FIRST, &mut weight),
            last: Dense::new(SECOND, &mut weight),
        }
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { first, second, last } = self;
        let hidden = first.0.as_flattened_mut().iter_mut().chain(second.0.as_flattened_mut());
        hidden.chain(last.0.as_flattened_mut())
    }

    /// The outputs of both hidden layers, and of the last.
    #[inline]
    pub fn activations(&self, inputs: &[f32; INPUTS]) -> ([f32; FIRST], [f32; SECOND], f32) {
        let first = self.first.apply(inputs).map(soft_ramp);
        let second = self.second.apply(&first).map(soft_ramp);
        (first, second, self.last.apply(&second)[0])
    }

    fn shape_bytes() -> Vec<u8> {
        [INPUTS, FIRST, SECOND].into_iter().flat_map(|size| (size as u32).to_le_bytes()).collect()
    }
}

/// From 0 to 1, and a half at 0.
#[inline]
pub fn squash(x: f32) -> f32 {
    0.5 + 0.5 * x / (1.0 + x * x).sqrt()
}

/// The width of the bend in [`soft_ramp`].
pub const BEND: f32 = 0.25;

/// Like `max(0, x)` without the corner: rival moves differ so little that corners would decide.
#[inline]
pub fn soft_ramp(x: f32) -> f32 {
    0.5 * (x + (x * x + 4.0 * BEND).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_shape_or_with_any_damage_is_refused() {
        type Network = super::Network<3, 4, 2>;
        let sound = Network::from_fn(|| 0.5).into_bytes();
        assert_eq!(Network::from_bytes(&sound).map(Network::into_bytes).as_deref(), Ok(&sound[..]));
        let fault_at = |place: usize| {
            let mut bytes = sound.clone();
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
