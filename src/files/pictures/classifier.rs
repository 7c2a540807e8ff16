//! A small convolutional network that names a glyph. `docs/develop/pictures.md` tells how it is fitted.

use std::sync::LazyLock;

pub const GLYPH_SIDE: usize = 16;

/// For each sample: how far it is from the ground, how far towards the ink's main colour, and how
/// far towards any other.
pub type Glyph = [[f32; 3]; GLYPH_SIDE * GLYPH_SIDE];

/// What can be drawn in a cell or a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Digit(u8),
    Flag,
    Mine,
    /// A cross, often over a flag or a mine: a wrong flag, shown after a loss.
    Cross,
    /// A question mark, a letter, a tick or any other figure.
    Other,
    /// Only shading, gloss or texture.
    Nothing,
}

impl Symbol {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Digit(1..=8))
    }

    pub const COUNT: usize = 15;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let figures = [Self::Flag, Self::Mine, Self::Cross, Self::Other, Self::Nothing];
        (0..10).map(Self::Digit).chain(figures)
    }

    pub fn index(self) -> usize {
        match self {
            Self::Digit(digit) => digit.into(),
            Self::Flag => 10,
            Self::Mine => 11,
            Self::Cross => 12,
            Self::Other => 13,
            Self::Nothing => 14,
        }
    }
}

/// The chance of each symbol.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief(pub [f32; Symbol::COUNT]);

impl Belief {
    pub fn certain(symbol: Symbol) -> Self {
        Self(std::array::from_fn(|index| f32::from(index == symbol.index())))
    }

    pub fn from_scores(scores: [f32; Symbol::COUNT]) -> Self {
        let best = scores.into_iter().fold(f32::MIN, f32::max);
        let weights = scores.map(|score| (score - best).exp());
        let total: f32 = weights.iter().sum();
        Self(weights.map(|weight| weight / total))
    }

    pub fn in_symbol(&self, symbol: Symbol) -> f32 {
        self.0[symbol.index()]
    }

    pub fn likeliest(&self) -> Symbol {
        let by_chance = |a: &Symbol, b: &Symbol| self.in_symbol(*a).total_cmp(&self.in_symbol(*b));
        Symbol::all().max_by(by_chance).unwrap_or(Symbol::Nothing)
    }
}

/// A row of weights for each input, and a last row of biases.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<const OUTPUTS: usize>(pub Vec<[f32; OUTPUTS]>);

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    fn zeroed(inputs: usize) -> Self {
        Self(vec![[0.0; OUTPUTS]; inputs + 1])
    }

    /// `runs` are stretches of at most 64 inputs, each with the index of its first.
    #[inline]
    fn apply<'a>(&self, runs: impl Iterator<Item = (usize, &'a [f32])>) -> [f32; OUTPUTS] {
        let mut outputs = self.0[self.0.len() - 1];
        for (first, inputs) in runs {
            for at in nonzero(inputs) {
                let input = inputs[at];
                let row = &self.0[first + at];
                for output in 0..OUTPUTS {
                    outputs[output] += input * row[output];
                }
            }
        }
        outputs
    }

    /// Convolves 3×3, keeps the largest of each 2×2, and rectifies. Also gives the place that
    /// each output came from.
    fn convolve<const INPUTS: usize>(&self, map: &[[f32; INPUTS]]) -> FeatureMap<OUTPUTS> {
        let side = map.len().isqrt();
        let mut values = vec![[0.0; OUTPUTS]; map.len() / 4];
        let mut sources = vec![[0; OUTPUTS]; map.len() / 4];
        for at in 0..map.len() {
            let runs =
                patch(at, side).map(|(tap, places)| (tap * INPUTS, map[places].as_flattened()));
            let outputs = self.apply(runs);
            let pool = at / side / 2 * (side / 2) + at % side / 2;
            let best = &mut values[pool];
            let source = &mut sources[pool];
            for channel in 0..OUTPUTS {
                let is_better = outputs[channel] > best[channel];
                source[channel] = if is_better { at as u32 } else { source[channel] };
                best[channel] = if is_better { outputs[channel] } else { best[channel] };
            }
        }
        FeatureMap { values, sources }
    }
}

/// The places of the values that are not zero, among at most 64. About half are, at random, so a
/// test of each would be mispredicted.
#[inline]
pub fn nonzero(values: &[f32]) -> impl Iterator<Item = usize> {
    let mut bits = values.iter().rfold(0_u64, |bits, &it| bits << 1 | u64::from(it != 0.0));
    std::iter::from_fn(move || {
        let at = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(at)
    })
}

/// Any number of inputs, as [`Layer::apply`] takes them.
pub fn in_runs(inputs: &[f32]) -> impl Iterator<Item = (usize, &[f32])> {
    (0..).step_by(64).zip(inputs.chunks(64))
}

/// The rows of the 3×3 patch around a place in a square map: the first of the nine taps that
/// each one meets, and its places.
pub fn patch(at: usize, side: usize) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
    let (x, y) = (at % side, at / side);
    let (left, right) = (x.saturating_sub(1), (x + 2).min(side));
    (y.saturating_sub(1)..(y + 2).min(side))
        .map(move |row| (3 * (row + 1 - y) + left + 1 - x, row * side + left..row * side + right))
}

pub struct FeatureMap<const CHANNELS: usize> {
    pub values: Vec<[f32; CHANNELS]>,
    /// Only fitting reads these.
    #[cfg_attr(not(feature = "lab"), allow(dead_code))]
    pub sources: Vec<[u32; CHANNELS]>,
}

const STROKES: usize = 16;
const PARTS: usize = 48;
const HIDDEN: usize = 96;

/// Every layer's outputs.
#[cfg_attr(not(feature = "lab"), allow(dead_code))]
pub struct Activity {
    pub strokes: FeatureMap<STROKES>,
    pub parts: FeatureMap<PARTS>,
    pub hidden: [f32; HIDDEN],
    pub belief: Belief,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Classifier {
    pub strokes: Layer<STROKES>,
    pub parts: Layer<PARTS>,
    pub hidden: Layer<HIDDEN>,
    pub symbols: Layer<{ Symbol::COUNT }>,
}

/// A file begins with this name and shape, and a CRC-32 of the rest. Each layer follows as an
/// `f32` scale and a signed byte for each weight.
const HEADER: [u8; 12] = {
    let shape = [GLYPH_SIDE as u8, STROKES as u8, PARTS as u8, HIDDEN as u8, Symbol::COUNT as u8];
    [b'G', b'L', b'Y', b'P', b'H', b'S', 1, shape[0], shape[1], shape[2], shape[3], shape[4]]
};

impl Classifier {
    /// The weights that ship.
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Classifier> = LazyLock::new(|| {
            Classifier::from_bytes(include_bytes!("glyphs.bin")).expect("a test loads this file")
        });
        &FITTED
    }

    pub fn zeroed() -> Self {
        Self {
            strokes: Layer::zeroed(9 * 3),
            parts: Layer::zeroed(9 * STROKES),
            hidden: Layer::zeroed(GLYPH_SIDE * GLYPH_SIDE / 16 * PARTS),
            symbols: Layer::zeroed(HIDDEN),
        }
    }

    pub fn layers(&mut self) -> [&mut [f32]; 4] {
        [
            self.strokes.0.as_flattened_mut(),
            self.parts.0.as_flattened_mut(),
            self.hidden.0.as_flattened_mut(),
            self.symbols.0.as_flattened_mut(),
        ]
    }

    /// `None` if the file is damaged, or was made for another shape.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (checksum, mut rest) = bytes.strip_prefix(&HEADER)?.split_first_chunk()?;
        if u32::from_le_bytes(*checksum) != crc32fast::hash(rest) {
            return None;
        }
        let mut classifier = Self::zeroed();
        for layer in classifier.layers() {
            let scale = f32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
            let steps = rest.split_off(..layer.len())?;
            for (weight, &step) in layer.iter_mut().zip(steps) {
                *weight = scale * f32::from(step.cast_signed());
            }
        }
        rest.is_empty().then_some(classifier)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut body = Vec::new();
        for layer in self.layers() {
            let scale = layer.iter().fold(f32::EPSILON, |most, it| it.abs().max(most)) / 127.0;
            body.extend(scale.to_le_bytes());
            body.extend(layer.iter().map(|it| ((it / scale).round() as i8).cast_unsigned()));
        }
        [&HEADER[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    pub fn activity(&self, glyph: &Glyph) -> Activity {
        let strokes = self.strokes.convolve(glyph);
        let parts = self.parts.convolve(&strokes.values);
        let hidden = self.hidden.apply(in_runs(parts.values.as_flattened())).map(|it| it.max(0.0));
        let belief = Belief::from_scores(self.symbols.apply(in_runs(&hidden)));
        Activity { strokes, parts, hidden, belief }
    }

    pub fn name(&self, glyph: &Glyph) -> Belief {
        self.activity(glyph).belief
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_another_shape_or_with_any_damage_is_refused() {
        let bytes = Classifier::fitted().clone().into_bytes();
        assert!(Classifier::from_bytes(&bytes).is_some());
        assert!(Classifier::from_bytes(&bytes[..bytes.len() - 1]).is_none());
        for at in [0, 8, 13, 17, bytes.len() - 1] {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1;
            assert!(Classifier::from_bytes(&damaged).is_none(), "byte {at}");
        }
    }
}
