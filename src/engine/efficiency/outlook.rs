//! What each cell is likely to be worth, and which chords are likely to be made.
//!
//! All of it is rough. It only has to give the network something to learn from.

use std::ops::Range;

use crate::engine::board::Position;
use crate::engine::network::squash;
use crate::engine::solver::{Analysis, Frame, Plane, Spot};

/// Several cells share an opening, so each has this part of its click.
const OPENING_SHARE: f32 = 0.4;
/// Rounds in which rival chords adjust to each other.
const ROUNDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Outside,
    /// Beyond a cut, or not read.
    Unseen,
    /// An open number with all its mines proved.
    Ready,
    /// An open number with an unknown neighbour.
    Waiting,
    Safe,
    Unknown,
    Mine,
    Flag,
}

#[derive(Debug, Default)]
pub struct Outlook {
    pub frame: Frame,
    pub state: Plane<State>,
    /// For an unknown cell, how many numbers touch it.
    pub witnesses: Plane<u8>,
    pub risk: Plane<f32>,
    /// The chance that no unknown cell in or beside it is a mine.
    pub clear: Plane<f32>,
    /// The chances that a covered cell is a zero, and an island.
    pub zero: Plane<f32>,
    pub island: Plane<f32>,
    /// The clicks that a chord beside it saves by opening it or, if negative, spends on its flag.
    pub stake: Plane<f32>,
    /// The clicks that a chord here would save, alone and among its rivals.
    pub gain: Plane<f32>,
    pub shared_gain: Plane<f32>,
    /// The chance that it is chorded, and that none of its neighbours is.
    pub chorded: Plane<f32>,
    pub unserved: Plane<f32>,
    /// For a waiting number, its unknown neighbours and their mines.
    needs: Plane<(u8, u8)>,
    spots: Vec<Spot>,
    scratch: Plane<f32>,
    most_chorded: Plane<f32>,
    sharpness: Plane<f32>,
}

impl Outlook {
    pub fn load(&mut self, position: &Position, analysis: &Analysis) {
        let frame = Frame::new(position.size());
        if frame != self.frame {
            *self = Self { frame, ..Self::default() };
            self.spots = position.size().cells().map(|cell| frame.spot(cell)).collect();
            self.state.reset(&frame, State::Outside);
            self.needs.reset(&frame, (0, 0));
        }
        let Self { risk, clear, zero, island, stake, gain, shared_gain, chorded, unserved, .. } =
            self;
        let own = [&mut self.scratch, &mut self.most_chorded, &mut self.sharpness];
        let planes = [risk, clear, zero, island, stake, gain, shared_gain, chorded, unserved];
        for plane in planes.into_iter().chain(own) {
            plane.reset(&frame, 0.0);
        }
        self.witnesses.reset(&frame, 0);
        self.read(position, analysis);
        self.find_zeros();
        self.find_islands();
        self.share_chords();
    }

    fn read(&mut self, position: &Position, analysis: &Analysis) {
        for (cell, &spot) in position.size().cells().zip(&self.spots) {
            let chance = analysis.chance(cell);
            self.risk[spot] = chance.unwrap_or(0.0) as f32;
            self.state[spot] = match chance {
                None if position.is_covered(cell) => State::Unseen,
                None => State::Ready,
                Some(0.0) => State::Safe,
                Some(1.0) if position.is_flagged(cell) => State::Flag,
                Some(1.0) => State::Mine,
                Some(_) => State::Unknown,
            };
        }
        for &spot in &self.spots {
            if self.state[spot] == State::Ready {
                let unknown = self
                    .frame
                    .around(spot)
                    .into_iter()
                    .filter(|&it| self.state[it] == State::Unknown);
                let (count, mines) =
                    unknown.fold((0, 0.5), |(count, sum), it| (count + 1, sum + self.risk[it]));
                self.needs[spot] = (count, mines as u8);
                self.state[spot] = if count > 0 { State::Waiting } else { State::Ready };
            }
        }
    }

    /// Cells beside one number are far from independent, so the number that says most corrects
    /// the product of their chances.
    fn find_zeros(&mut self) {
        let frame = self.frame;
        let correction = &mut self.scratch;
        correction.reset(&frame, 1.0);
        for &number in self.spots.iter().filter(|&&it| self.state[it] == State::Waiting) {
            let (count, need) = self.needs[number];
            // For each cell within two: the number's unknown cells that it touches, and their risks.
            let mut shared = [[(0, 0.0, 1.0); 5]; 5];
            for (x, y) in NEAR {
                let spot = frame.shifted(number, x, y);
                if self.state[spot] == State::Unknown {
                    self.witnesses[spot] += 1;
                    for (dx, dy) in NEAR {
                        let (count, sum, product) =
                            &mut shared[(2 + y + dy) as usize][(2 + x + dx) as usize];
                        *count += 1;
                        *sum += self.risk[spot];
                        *product *= 1.0 - self.risk[spot];
                    }
                }
            }
            for ((x, y), &(touched, sum, product)) in FAR.into_iter().zip(shared.as_flattened()) {
                let factor = match need {
                    _ if need > count - touched => 0.0,
                    1 => (1.0f32 - sum).max(0.0) / f32::max(product, 1e-6),
                    _ => 1.0,
                };
                let least = &mut correction[frame.shifted(number, x, y)];
                *least = least.min(factor);
            }
        }
        for &spot in &self.spots {
            if matches!(self.state[spot], State::Safe | State::Unknown) {
                let mut clear = correction[spot] * (1.0 - self.risk[spot]);
                let mut has_mine = false;
                for near in frame.around(spot) {
                    let is_mine = matches!(self.state[near], State::Mine | State::Flag);
                    has_mine |= is_mine;
                    clear *= if is_mine { 1.0 } else { 1.0 - self.risk[near] };
                }
                self.clear[spot] = clear;
                self.zero[spot] = if has_mine { 0.0 } else { clear };
            }
        }
    }

    fn find_islands(&mut self) {
        for &spot in &self.spots {
            let risk = self.risk[spot];
            let state = self.state[spot];
            if matches!(state, State::Safe | State::Unknown) {
                let safety = (1.0 - risk).max(1e-6);
                let mut least = 1.0 - self.zero[spot] / safety;
                let mut product = least;
                for near in self.frame.around(spot) {
                    let none = 1.0 - self.zero[near] / safety;
                    least = least.min(none);
                    product *= none;
                }
                // Zeros come in groups, so the truth lies between these two.
                self.island[spot] = safety * (least.max(0.0) * product.max(0.0)).sqrt();
            }
            let flag = if state == State::Flag { 0.0 } else { risk };
            self.stake[spot] = self.island[spot] + OPENING_SHARE * self.zero[spot] - flag;
            // The less is known of a chord, the less its expected gain decides.
            (self.most_chorded[spot], self.sharpness[spot]) = match state {
                State::Ready => (0.95, 2.0),
                State::Waiting => (0.85, 1.5),
                State::Safe => (0.85, 1.2),
                State::Unknown => (0.7 * (1.0 - risk), 0.8),
                _ => (0.0, 0.0),
            };
        }
    }

    /// A cell is opened once and a flag serves all its chords, so each chord gains only what its
    /// rivals leave.
    fn share_chords(&mut self) {
        let frame = self.frame;
        let body = frame.body();
        gather(&frame, &self.stake, &mut self.gain, -1.0, |sum, stake| sum + stake);
        self.shared_gain.copy_from(&self.gain);
        for _ in 0..ROUNDS {
            let wishes = self.shared_gain[body.clone()].iter().zip(&self.sharpness[body.clone()]);
            let wishes = wishes.map(|(gain, sharpness)| squash((gain - 0.3) * sharpness));
            for ((chorded, most), wish) in self.chorded[body.clone()]
                .iter_mut()
                .zip(&self.most_chorded[body.clone()])
                .zip(wishes)
            {
                *chorded += 0.45 * (most * wish - *chorded);
            }
            gather(&frame, &self.chorded, &mut self.unserved, 1.0, |product, it| {
                product * (1.0 - it)
            });
            let left = self.stake[body.clone()].iter().zip(&self.unserved[body.clone()]);
            self.scratch.reset(&frame, 0.0);
            for (scratch, (stake, unserved)) in self.scratch[body.clone()].iter_mut().zip(left) {
                *scratch = stake * unserved;
            }
            gather(&frame, &self.scratch, &mut self.shared_gain, 0.0, |sum, it| sum + it);
            for (gain, chorded) in
                self.shared_gain[body.clone()].iter_mut().zip(&self.chorded[body.clone()])
            {
                *gain = *gain / (1.0 - chorded) - 1.0;
            }
        }
    }
}

/// The columns and rows within one cell of a centre and within two, in reading order.
pub const NEAR: [(i32, i32); 9] = square(3);
pub const FAR: [(i32, i32); 25] = square(5);

const fn square<const AREA: usize>(side: i32) -> [(i32, i32); AREA] {
    let mut offsets = [(0, 0); AREA];
    let mut index = 0;
    while index < side * side {
        offsets[index as usize] = (index % side - side / 2, index / side - side / 2);
        index += 1;
    }
    offsets
}

/// Folds each cell's eight neighbours, a whole board at a time.
#[inline]
fn gather(
    frame: &Frame,
    input: &Plane<f32>,
    output: &mut Plane<f32>,
    first: f32,
    fold: impl Fn(f32, f32) -> f32,
) {
    let Range { start, end } = frame.body();
    let row = frame.stride();
    output[start..end].fill(first);
    for step in [1, row - 1, row, row + 1] {
        let pairs = input[start - step..end - step].iter().zip(&input[start + step..end + step]);
        for (output, (&before, &after)) in output[start..end].iter_mut().zip(pairs) {
            *output = fold(fold(*output, before), after);
        }
    }
}
