//! Mixes the sounds for the audio device. Start at [`speaker`]. With no audio device the game is just silent.
//! The device is held only while something is playing, so an idle window does no audio work.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
mod native;

use std::sync::Arc;
use std::sync::mpsc;

use eframe::egui::mutex::Mutex;

use native::play_until_idle;

use crate::app::platform::sound::{Sound, Speaker};

/// How long the device is kept open after the last sound, in seconds.
const LINGER: f32 = 3.0;
/// More at once would only be louder.
const MOST_VOICES: usize = 4;

struct Voice {
    sound: Sound,
    gain: f32,
    samples_played: u32,
}

#[derive(Default)]
struct Voices {
    playing: Vec<Voice>,
    silent_samples: u32,
}

/// Shared between the window, which adds sounds, and the device, which draws samples.
#[derive(Clone, Default)]
struct Mixer(Arc<Mutex<Voices>>);

impl Mixer {
    fn add(&self, sound: Sound, gain: f32) {
        let mut voices = self.0.lock();
        voices.silent_samples = 0;
        if voices.playing.len() == MOST_VOICES {
            voices.playing.remove(0);
        }
        voices.playing.push(Voice { sound, gain, samples_played: 0 });
    }

    fn next_sample(&self, rate: u32) -> f32 {
        let mut voices = self.0.lock();
        let mut sum = 0.0;
        voices.playing.retain_mut(|voice| {
            let time = voice.samples_played as f32 / rate as f32;
            voice.samples_played += 1;
            sum += voice.gain * voice.sound.sample(time);
            time < voice.sound.length()
        });
        voices.silent_samples += u32::from(voices.playing.is_empty());
        sum.tanh()
    }

    fn is_idle(&self, rate: u32) -> bool {
        self.0.lock().silent_samples as f32 > LINGER * rate as f32
    }
}

pub fn speaker() -> Speaker {
    let mixer = Mixer::default();
    let (wake, woken) = mpsc::sync_channel(1);
    let shared = mixer.clone();
    std::thread::spawn(move || {
        for () in woken {
            let has_sound = !shared.0.lock().playing.is_empty();
            if has_sound && play_until_idle(&shared).is_none() {
                shared.0.lock().playing.clear();
            }
        }
    });
    Box::new(move |sound, gain| {
        mixer.add(sound, gain);
        let _ = wake.try_send(());
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_audible_starts_and_ends_without_a_click_and_lets_the_device_go() {
        const RATE: u32 = 44_100;
        use Sound::*;
        for sound in [Open, Flood, Flag, Unflag, Lose, Win, Cheer, Right, Wrong] {
            let mixer = Mixer::default();
            mixer.add(sound, 1.0);
            let samples: Vec<f32> =
                std::iter::from_fn(|| (!mixer.is_idle(RATE)).then(|| mixer.next_sample(RATE)))
                    .collect();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            let last = samples.iter().rfind(|&&sample| sample != 0.0).unwrap();
            assert!((0.15..0.95).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && last.abs() < 0.001, "{sound:?}");
        }
    }
}
