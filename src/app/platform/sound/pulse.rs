//! Linux: speaks PulseAudio's protocol, which PipeWire serves too. It needs no system headers.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::Mixer;

const RATE: u32 = 44_100;
/// Thirty milliseconds of 16-bit samples: short enough to feel part of the click.
const BUFFER_BYTES: u32 = 2 * RATE * 30 / 1000;

#[derive(Default)]
pub struct PulseOutput {
    client: Option<Client>,
}

impl PulseOutput {
    /// `None` if there is no sound server. The next call looks for one again.
    pub fn play_until_idle(&mut self, mixer: &Mixer) -> Option<()> {
        let client = self.client.take().or_else(|| Client::from_env(c"Minewise").ok())?;
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let mixer = mixer.clone();
        let fill = move |buffer: &mut [u8]| {
            let samples = if mixer.is_idle(RATE) { &mut [] } else { buffer.as_chunks_mut::<2>().0 };
            samples.fill_with(|| {
                ((mixer.next_sample(RATE) * f32::from(i16::MAX)) as i16).to_le_bytes()
            });
            2 * samples.len()
        };
        pollster::block_on(async {
            let stream =
                client.create_playback_stream(parameters, fill.as_playback_source()).await?;
            stream.source_eof().await?;
            stream.delete().await
        })
        .ok()?;
        self.client = Some(client);
        Some(())
    }
}
