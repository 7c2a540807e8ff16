//! Finished games, in two files that only ever grow by whole lines.
//!
//! `history.jsonl` has a short line for each game, so reading all of it stays quick. Each points
//! to a line of `moves.jsonl`, which is read only for a replay. Callers hold the folder's lock.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::fault::Fault;
use super::file::{self, VERSION, Versioned};
use super::saved::SavedGame;
use crate::session::Session;
use crate::session::records::Record;

#[derive(Clone, Debug)]
pub struct History {
    index: PathBuf,
    moves: PathBuf,
}

fn header() -> Vec<u8> {
    format!("{{\"version\":{VERSION}}}\n").into()
}

impl History {
    pub fn new(folder: &Path) -> Self {
        Self { index: folder.join("history.jsonl"), moves: folder.join("moves.jsonl") }
    }

    /// Every readable game. If some lines are not, a copy of the file is set aside and the rest
    /// are kept.
    pub fn load(&self) -> (Vec<Record>, Result<(), Fault>) {
        let bytes = match self.check_version().and_then(|()| file::read(&self.index)) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(fault) => return (Vec::new(), Err(fault)),
        };
        let (mut records, mut sound, mut damaged) = (Vec::new(), Vec::new(), false);
        for (index, line) in bytes.split_inclusive(|&byte| byte == b'\n').enumerate() {
            match serde_json::from_slice(line) {
                Ok(record) => {
                    records.push(record);
                    sound.push(line.trim_ascii_end());
                }
                Err(_) => damaged |= index > 0 || file::version(line).is_none(),
            }
        }
        (records, if damaged { Err(self.repair(&sound)) } else { Ok(()) })
    }

    fn repair(&self, sound: &[&[u8]]) -> Fault {
        file::set_aside(&self.index, |path, copy| {
            file::write_atomically(copy, &fs::read(path)?)?;
            let lines = sound.iter().flat_map(|line| line.iter().chain(b"\n"));
            file::write_atomically(path, &header().iter().chain(lines).copied().collect::<Vec<_>>())
        })
    }

    fn check_version(&self) -> Result<(), Fault> {
        match line_at(&self.index, 0).ok().and_then(|line| file::version(&line)) {
            Some(version) if version > VERSION => Err(Fault::Newer { path: self.index.clone() }),
            _ => Ok(()),
        }
    }

    pub fn add(&self, record: Record, game: &SavedGame) -> Result<(), Fault> {
        self.check_version()?;
        let unwritable = |path: &Path| {
            let path = path.to_owned();
            move |error| Fault::unwritable(&path, error)
        };
        let moves_at = file::to_line(game).and_then(|line| append(&self.moves, &[], &line));
        let record =
            Record { moves_at: Some(moves_at.map_err(unwritable(&self.moves))?), ..record };
        let line = serde_json::to_string(&record).map(|json| json + "\n").map_err(io::Error::from);
        line.and_then(|line| append(&self.index, &header(), line.as_bytes()))
            .map(drop)
            .map_err(unwritable(&self.index))
    }

    pub fn replay(&self, record: &Record) -> Result<Session, Fault> {
        let offset = record.moves_at.ok_or(Fault::MovesUnsaved)?;
        let line = line_at(&self.moves, offset).map_err(|e| Fault::unreadable(&self.moves, e))?;
        let saved = serde_json::from_slice::<Versioned<SavedGame>>(&line).ok();
        saved
            .filter(|saved| saved.version <= VERSION)
            .and_then(|saved| saved.content.restore())
            .ok_or_else(|| Fault::MovesLost { path: self.moves.clone() })
    }
}

fn line_at(path: &Path, offset: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut line) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(offset))?;
    BufReader::new(file).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Adds a line, after `header` if the file is new, and returns its offset. On failure the file
/// is cut back to what it was.
fn append(path: &Path, header: &[u8], line: &[u8]) -> io::Result<u64> {
    let mut file =
        File::options().create(true).truncate(false).read(true).write(true).open(path)?;
    let length = file.metadata()?.len();
    let mut lead = header;
    if length > 0 {
        // A crash may have left half a line, which must not swallow this one.
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        lead = if last == *b"\n" { b"" } else { b"\n" };
    }
    let written = file.write_all(&[lead, line].concat()).and_then(|()| file.sync_data());
    written.inspect_err(|_| _ = file.set_len(length)).map(|()| length + lead.len() as u64)
}
