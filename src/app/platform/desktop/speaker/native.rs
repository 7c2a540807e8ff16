//! Windows and macOS: the system's own audio, through cpal.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Mixer;

/// `None` if there is no device. The next call looks for one again.
pub fn play_until_idle(mixer: &Mixer) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let rate = config.sample_rate.0;
    let channels = usize::from(config.channels);
    let source = mixer.clone();
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in buffer.chunks_mut(channels) {
            frame.fill(source.next_sample(rate));
        }
    };
    let (report, failures) = mpsc::channel();
    let on_error = move |error| _ = report.send(error);
    let stream = device.build_output_stream(&config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    while !mixer.is_idle(rate) {
        let heard = failures.recv_timeout(Duration::from_millis(20));
        if !matches!(heard, Err(RecvTimeoutError::Timeout)) {
            return None;
        }
    }
    Some(())
}
