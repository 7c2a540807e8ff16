//! Tells a stream of `.mine` positions, which must be answered as they come, from one whole
//! document in any other form.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::source::Source;
use crate::formats::mine::Reader;
use crate::formats::{self, Document, MAX_BYTES, ReadError};

/// How long text that starts with a fault may take to end. A bot that holds its pipe open gets
/// its first error this much later.
const PATIENCE: Duration = Duration::from_millis(300);

type Documents = Box<dyn Iterator<Item = Result<Document, ReadError>>>;
type Inflow = Box<dyn Read + Send>;

pub fn documents(source: &Source) -> io::Result<Documents> {
    if source.is_board_code() {
        return Ok(Box::new(std::iter::once(formats::open(source.path))));
    }
    let input: Inflow = match source.is_standard_input() {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(source.path)?),
    };
    // A named pipe may be held open, as standard input is.
    let is_live = source.is_standard_input() || !source.path.is_file();
    let stream = |seen: Vec<u8>, rest: Inflow| -> Documents {
        let read = if is_live { Reader::live } else { Reader::new };
        Box::new(read(Cursor::new(seen).chain(rest)).map(|read| read.map(Document::Position)))
    };

    let mut tap = Tap { input, seen: Vec::new() };
    let starts_well = matches!(Reader::live(&mut tap).next(), Some(Ok(_)));
    let Tap { input, mut seen } = tap;
    if starts_well {
        return Ok(stream(seen, input));
    }
    let mut pump = Pump::start(input);
    let is_text = formats::is_text(&seen);
    let has_ended = pump.gather(&mut seen, (is_live && is_text).then_some(PATIENCE));
    if has_ended && !seen.is_empty() {
        let extension = source.path.extension().unwrap_or_default().to_string_lossy();
        let whole = formats::read(&seen, &extension);
        // Each of several positions is owed an answer of its own.
        let is_alone = || Reader::new(&seen[..]).nth(1).is_none();
        if whole.is_ok() || !is_text || is_alone() {
            return Ok(Box::new(std::iter::once(whole)));
        }
    }
    Ok(stream(seen, Box::new(pump)))
}

/// Keeps what is read through it, so that it can be read again.
struct Tap {
    input: Inflow,
    seen: Vec<u8>,
}

impl Read for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.seen.extend(&buffer[..length]);
        Ok(length)
    }
}

/// Reads on a thread of its own, so that waiting can be given up.
struct Pump {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    fault: Option<io::Error>,
}

impl Pump {
    fn start(mut input: Inflow) -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 18];
            loop {
                let chunk = match input.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let has_failed = chunk.is_err();
                if sender.send(chunk).is_err() || has_failed {
                    return;
                }
            }
        });
        Self { chunks, current: Cursor::default(), fault: None }
    }

    /// Adds what comes to `bytes`. True if the input ended in time, and within the limit of size.
    fn gather(&mut self, bytes: &mut Vec<u8>, patience: Option<Duration>) -> bool {
        let began = Instant::now();
        while bytes.len() as u64 <= MAX_BYTES {
            let left = patience.map_or(Duration::MAX, |it| it.saturating_sub(began.elapsed()));
            match self.chunks.recv_timeout(left) {
                Ok(Ok(chunk)) => bytes.extend(chunk),
                Ok(Err(fault)) => {
                    self.fault = Some(fault);
                    break;
                }
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return true,
            }
        }
        false
    }
}

impl Read for Pump {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = Cursor::new(self.chunks.recv().unwrap_or(Ok(Vec::new()))?);
        }
        self.current.read(buffer)
    }
}
