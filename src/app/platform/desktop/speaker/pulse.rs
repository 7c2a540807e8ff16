//! Linux: speaks PulseAudio's protocol, which PipeWire serves too. It needs no system headers.
//!
//! The crate's own client is not used. It sends an empty cookie when it finds none, which
//! PulseAudio refuses, and it waits for ever on a stream that the server has killed.

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::Mixer;

const RATE: u32 = 44_100;
/// Thirty milliseconds of 16-bit samples: short enough to feel part of the click.
const BUFFER_BYTES: u32 = 2 * RATE * 30 / 1000;
const COOKIE_BYTES: usize = 256;
/// Long enough for a wireless speaker to wake.
const PATIENCE: Duration = Duration::from_secs(5);

/// Reads a variable of the environment.
type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

/// `None` if there is no sound server, or it ends the stream. The next call looks for one again.
pub fn play_until_idle(mixer: &Mixer) -> Option<()> {
    let environment = &|name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
    let socket = sockets(environment).iter().find_map(|path| UnixStream::connect(path).ok())?;
    Connection::greet(socket, cookie(environment))?.play(mixer)
}

fn under(environment: Environment, variable: &str, rest: &str) -> Option<PathBuf> {
    Some(Path::new(&environment(variable)?).join(rest))
}

fn sockets(environment: Environment) -> Vec<PathBuf> {
    let servers = environment("PULSE_SERVER").unwrap_or_default();
    // An entry may begin with a machine's id in braces. Servers on the network are passed over.
    let entries = servers.to_str().unwrap_or_default().split([' ', '}']);
    let named = entries.map(|entry| PathBuf::from(entry.trim_start_matches("unix:")));
    let usual = [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")];
    let usual = usual.into_iter().filter_map(|(variable, rest)| under(environment, variable, rest));
    named.filter(|path| path.is_absolute()).chain(usual).collect()
}

/// A server lets its own user in with any cookie of the right length.
fn cookie(environment: Environment) -> Vec<u8> {
    let places = [
        environment("PULSE_COOKIE").map(PathBuf::from),
        under(environment, "XDG_CONFIG_HOME", "pulse/cookie"),
        under(environment, "HOME", ".config/pulse/cookie"),
        under(environment, "HOME", ".pulse-cookie"),
    ];
    let read = |path| Some(std::fs::read(path).ok()?.get(..COOKIE_BYTES)?.to_vec());
    places.into_iter().flatten().find_map(read).unwrap_or(vec![0; COOKIE_BYTES])
}

/// Dropping it ends its stream.
struct Connection {
    socket: UnixStream,
    version: u16,
}

impl Connection {
    fn greet(socket: UnixStream, cookie: Vec<u8>) -> Option<Self> {
        socket.set_read_timeout(Some(PATIENCE)).ok()?;
        socket.set_write_timeout(Some(PATIENCE)).ok()?;
        let version = protocol::MAX_VERSION;
        let mut connection = Self { socket, version };
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        connection.version =
            connection.ask::<AuthReply>(&Command::Auth(auth))?.version.min(version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Minewise");
        connection.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Some(connection)
    }

    fn play(mut self, mixer: &Mixer) -> Option<()> {
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let stream: CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(parameters))?;
        let mut wanted = stream.requested_bytes;
        while !mixer.is_idle(RATE) {
            if wanted > 0 {
                let sample = |_| (mixer.next_sample(RATE) * f32::from(i16::MAX)) as i16;
                let bytes: Vec<u8> =
                    (0..wanted / 2).map(sample).flat_map(i16::to_le_bytes).collect();
                protocol::write_memblock(&mut self.socket, stream.channel, &bytes, 0).ok()?;
            }
            wanted = match protocol::read_command_message(&mut &self.packet()?[..], self.version) {
                Ok((_, Command::Request(request))) => request.length,
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => 0,
            };
        }
        Some(())
    }

    /// One question is asked at a time, so they need no numbers.
    fn ask<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        protocol::write_command_message(&mut self.socket, 0, command, self.version).ok()?;
        let (_, reply) =
            protocol::read_reply_message(&mut &self.packet()?[..], self.version).ok()?;
        Some(reply)
    }

    /// Taken whole, so that one which is not understood costs nothing but itself.
    fn packet(&mut self) -> Option<Vec<u8>> {
        let mut packet = vec![0; protocol::DESCRIPTOR_SIZE];
        self.socket.read_exact(&mut packet).ok()?;
        let length = protocol::read_descriptor(&mut &packet[..]).ok()?.length;
        (&self.socket).take(length.into()).read_to_end(&mut packet).ok()?;
        Some(packet)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Sound;
    use super::*;

    #[test]
    fn the_cookie_comes_from_the_configured_folder_or_is_blank() {
        let home = tempfile::tempdir().unwrap();
        let environment = |name: &str| match name {
            "HOME" => Some(home.path().into()),
            "XDG_CONFIG_HOME" => Some(home.path().join("elsewhere").into()),
            _ => None,
        };
        assert_eq!(cookie(&environment), [0; 256]);
        for (folder, content, found) in [
            (".config/pulse", &[1; 256][..], 1),
            ("elsewhere/pulse", &[2; 9], 1),
            ("elsewhere/pulse", &[3; 256], 3),
        ] {
            std::fs::create_dir_all(home.path().join(folder)).unwrap();
            std::fs::write(home.path().join(folder).join("cookie"), content).unwrap();
            assert_eq!(cookie(&environment), [found; 256]);
        }
    }

    #[test]
    fn every_local_server_that_is_named_is_a_candidate() {
        let environment = |name: &str| match name {
            "PULSE_SERVER" => Some("{id}unix:/a tcp:b.invalid /c".into()),
            _ => Some("/d".into()),
        };
        assert_eq!(
            sockets(&environment),
            ["/a", "/c", "/d/native", "/d/pulse/native"].map(PathBuf::from)
        );
    }

    /// Plays to a server that has said all this already. Returns how that ended, and how many
    /// samples it was sent that are not silent.
    fn play_to(commands: &[Command]) -> (Option<()>, usize) {
        let (socket, mut server) = UnixStream::pair().unwrap();
        let version = protocol::MAX_VERSION;
        let stream = CreatePlaybackStreamReply::default();
        protocol::write_reply_message(&mut server, 0, &stream, version).unwrap();
        for command in commands {
            protocol::write_command_message(&mut server, u32::MAX, command, version).unwrap();
        }
        let listener = std::thread::spawn(move || {
            let mut server = Connection { socket: server, version };
            let packets: Vec<_> = std::iter::from_fn(|| server.packet()).skip(1).collect();
            let samples = packets.iter().flat_map(|p| p[protocol::DESCRIPTOR_SIZE..].chunks(2));
            samples.filter(|sample| sample != &[0, 0]).count()
        });
        let mixer = Mixer::default();
        mixer.add(Sound::Win, 1.0);
        (Connection { socket, version }.play(&mixer), listener.join().unwrap())
    }

    #[test]
    fn a_stream_ends_when_the_sound_does_or_the_server_kills_it() {
        let request = |length| Command::Request(protocol::Request { channel: 0, length });
        let (outcome, heard) = play_to(&[Command::Started(0), request(10 * RATE), request(2)]);
        assert!(outcome.is_some() && heard > 1000);
        let (outcome, heard) = play_to(&[request(200), Command::PlaybackStreamKilled(0)]);
        assert!(outcome.is_none() && (1..=100).contains(&heard));
    }
}
