//! Sound, through Web Audio.

use wasm_bindgen::prelude::*;

use crate::app::platform::sound::Sound;

const RATE: f32 = 44_100.0;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = play)]
    fn play_samples(samples: &[f32], rate: f32);
}

pub fn play(sound: Sound, gain: f32) {
    let sample = |index: u32| (gain * sound.sample(index as f32 / RATE)).tanh();
    play_samples(&Vec::from_iter((0..(sound.length() * RATE) as u32).map(sample)), RATE);
}
