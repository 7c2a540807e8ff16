//! Each sound is a few struck notes: sine waves that start sharply, slide and die away.

use std::f32::consts::TAU;

/// Starts a sound, with a gain from 0 to 1.
pub type Speaker = Box<dyn Fn(Sound, f32)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Open,
    Flood,
    Flag,
    Unflag,
    Lose,
    Win,
    /// It follows a win that is worth more than most.
    Cheer,
    /// An answer in a lesson or a drill.
    Right,
    Wrong,
}

/// Start and length in seconds, pitch at the start and at the end in hertz, and amplitude.
struct Note(f32, f32, f32, f32, f32);

const ATTACK: f32 = 0.002;

impl Note {
    fn sample(&self, time: f32) -> f32 {
        let Self(start, length, from, to, amplitude) = *self;
        let time = time - start;
        if !(0.0..length).contains(&time) {
            return 0.0;
        }
        let cycles = time * (from + (to - from) * time / (2.0 * length));
        amplitude * (time / ATTACK).min(1.0) * (1.0 - time / length).powi(4) * (TAU * cycles).sin()
    }
}

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Open => {
                &[Note(0.0, 0.05, 620.0, 420.0, 0.4), Note(0.0, 0.02, 1900.0, 1500.0, 0.08)]
            }
            Self::Flood => &[
                Note(0.0, 0.09, 440.0, 440.0, 0.3),
                Note(0.035, 0.1, 587.0, 587.0, 0.26),
                Note(0.07, 0.16, 880.0, 880.0, 0.2),
            ],
            Self::Flag => &[Note(0.0, 0.09, 740.0, 1180.0, 0.35)],
            Self::Unflag => &[Note(0.0, 0.09, 560.0, 330.0, 0.32)],
            // Pitches with no common measure blur into a rumble.
            Self::Lose => &[
                Note(0.0, 0.7, 120.0, 35.0, 0.55),
                Note(0.0, 0.45, 173.0, 51.0, 0.3),
                Note(0.0, 0.3, 281.0, 77.0, 0.22),
                Note(0.0, 0.16, 467.0, 131.0, 0.18),
                Note(0.0, 0.08, 829.0, 199.0, 0.15),
                // The other mines go off, further and further away.
                Note(0.2, 0.2, 210.0, 70.0, 0.2),
                Note(0.34, 0.2, 170.0, 60.0, 0.15),
                Note(0.5, 0.25, 140.0, 50.0, 0.1),
            ],
            Self::Cheer => &[
                Note(0.5, 0.3, 1046.5, 1046.5, 0.2),
                Note(0.6, 0.3, 1318.5, 1318.5, 0.2),
                Note(0.7, 0.9, 1568.0, 1568.0, 0.2),
                Note(0.7, 0.9, 2093.0, 2093.0, 0.1),
            ],
            Self::Right => {
                &[Note(0.0, 0.2, 784.0, 784.0, 0.3), Note(0.08, 0.4, 1174.7, 1174.7, 0.3)]
            }
            Self::Wrong => {
                &[Note(0.0, 0.16, 262.0, 247.0, 0.35), Note(0.1, 0.3, 208.0, 196.0, 0.35)]
            }
            Self::Win => &[
                Note(0.0, 0.4, 523.3, 523.3, 0.3),
                Note(0.09, 0.4, 659.3, 659.3, 0.3),
                Note(0.18, 0.5, 784.0, 784.0, 0.3),
                Note(0.27, 0.9, 1046.5, 1046.5, 0.3),
                Note(0.27, 0.9, 523.3, 523.3, 0.12),
            ],
        }
    }

    /// In seconds.
    pub fn length(self) -> f32 {
        self.notes().iter().fold(0.0, |end, note| end.max(note.0 + note.1))
    }

    pub fn sample(self, time: f32) -> f32 {
        self.notes().iter().map(|note| note.sample(time)).sum()
    }
}
