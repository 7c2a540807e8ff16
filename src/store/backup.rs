//! All that is stored, as one file that another copy of Minewise can add to its own.
//!
//! It is gzip of lines of JSON: a [`Head`], and then for each finished game a `Row` and its line of
//! `moves.jsonl`, byte for byte, so that it keeps its print. That line is empty if it was lost.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, BufReader, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::appraisals::Appraised;
use super::error::StoreError;
use super::file::{self, VERSION};
use super::history::{History, LoadedHistory};
use super::saved::SavedGame;
use super::settings::Settings;
use crate::coach::profile::Profile;
use crate::coach::review::Appraisal;
use crate::coach::session::records::Record;
use crate::engine::recording::{Fingerprint, UnixTime};
use crate::engine::solver::Cancel;
use crate::engine::work::give_way;
use crate::text::{Message, SystemError, msg};

pub const SUFFIX: &str = ".minewise";

/// How the first line starts.
const SIGNATURE: &[u8] = br#"{"minewise_backup":"#;
/// Far more than the longest game takes.
const LONGEST_LINE: u64 = 64 << 20;
/// The bytes of moves to a write. Other windows wait for it.
const BATCH: usize = 2 << 20;

/// All but the finished games.
#[derive(Serialize, Deserialize)]
pub struct Head {
    #[serde(rename = "minewise_backup")]
    version: u64,
    pub settings: Settings,
    pub progress: Profile,
    pub unfinished: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    record: Record,
    /// With the method that it was judged by.
    appraisal: Option<(u8, Appraisal)>,
}

pub struct Backup {
    pub head: Head,
    pub past: LoadedHistory,
    pub appraisals: HashMap<Fingerprint, Appraisal>,
    pub history: Option<History>,
}

impl Head {
    pub fn new(settings: Settings, progress: Profile, unfinished: Vec<SavedGame>) -> Self {
        Self { version: VERSION, settings, progress, unfinished }
    }
}

impl Backup {
    /// What is stored is read afresh, since other windows may have added to it.
    pub fn write(mut self) -> io::Result<Vec<u8>> {
        let mut records = Vec::new();
        if let Some(history) = &self.history {
            records = history.peek().map_err(io::Error::other)?.0;
            self.head.progress.merge(&history.peek_progress().unwrap_or_default());
        }
        let mut out = GzEncoder::new(Vec::new(), Compression::new(3));
        out.write_all(&file::plain_line(&self.head)?)?;
        let mut add = |record: Record, moves: &[u8]| {
            give_way();
            let appraisal = record.moves_print.and_then(|print| self.appraisals.get(&print));
            let row = Row { record, appraisal: appraisal.map(|&it| (Appraisal::METHOD, it)) };
            out.write_all(&[&file::plain_line(&row)?, moves.trim_ascii_end(), b"\n"].concat())
        };
        for record in records {
            // A row that has no print has lost its moves, and may point at another game's.
            let history = self.history.as_ref().filter(|_| record.moves_print.is_some());
            let moves = history.map(|history| history.line_of(&record));
            match moves {
                Some(Err(error @ StoreError::Unreadable { .. })) => {
                    return Err(io::Error::other(error));
                }
                _ => add(record, &moves.and_then(Result::ok).unwrap_or_default())?,
            }
        }
        for ending in self.past.unsaved.iter() {
            add(ending.record, &file::versioned_line(&ending.game)?)?;
        }
        out.finish()
    }
}

pub fn is_likely(file: impl Read) -> bool {
    let mut start = [0; SIGNATURE.len()];
    GzDecoder::new(file).read_exact(&mut start).is_ok() && start == SIGNATURE
}

/// A backup, and how many games of it were new.
pub struct Restored {
    pub head: Head,
    pub added: usize,
    /// The ids of the games that are over, here or there.
    pub finished: HashSet<Fingerprint>,
}

/// Adds the finished games that the history lacks, and hands on the rest of the backup. It is read
/// twice, so that nothing is taken from one that is damaged. An error is a clause.
pub fn restore<R: Read>(
    open: impl Fn() -> io::Result<R>,
    history: &History,
    cancel: &Cancel,
) -> Result<Restored, Message> {
    let (_, mut trial) = Reader::new(open().map_err(unreadable)?)?;
    while trial.game()?.is_some() && !cancel.is_cancelled() {}

    let (head, mut reader) = Reader::new(open().map_err(unreadable)?)?;
    let mut known = Known::default();
    let mut added = 0;
    loop {
        let mut games = Vec::new();
        let mut bytes = 0;
        while bytes < BATCH
            && !cancel.is_cancelled()
            && let Some(game) = reader.game()?
        {
            bytes += game.1.len();
            games.push(game);
        }
        let is_last = games.is_empty();
        added += known.add(games, history).map_err(|error| error.message())?;
        if is_last {
            let finished = known.latest.into_iter().filter(|(_, row)| !row.0);
            return Ok(Restored { head, added, finished: finished.map(|it| it.0).collect() });
        }
    }
}

struct Reader<R>(BufReader<GzDecoder<R>>);

impl<R: Read> Reader<R> {
    fn new(file: R) -> Result<(Head, Self), Message> {
        #[derive(Deserialize)]
        struct Claim {
            minewise_backup: u64,
        }
        let mut reader = Self(BufReader::new(GzDecoder::new(file)));
        let line = reader.line()?;
        if parse::<Claim>(&line)?.minewise_backup > VERSION {
            return Err(msg!("backup-newer"));
        }
        Ok((parse(&line)?, reader))
    }

    /// With its end, and so empty only at the end of the file.
    fn line(&mut self) -> Result<Vec<u8>, Message> {
        let mut line = Vec::new();
        (&mut self.0).take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(unreadable)?;
        line.last().is_none_or(|&end| end == b'\n').then_some(line).ok_or(msg!("backup-damaged"))
    }

    fn game(&mut self) -> Result<Option<(Row, Vec<u8>)>, Message> {
        let row = self.line()?;
        if row.is_empty() { Ok(None) } else { Ok(Some((parse(&row)?, self.line()?))) }
    }
}

fn parse<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, Message> {
    serde_json::from_slice(line).map_err(|_| msg!("backup-damaged"))
}

fn unreadable(error: io::Error) -> Message {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    match error.kind() {
        InvalidData | InvalidInput | UnexpectedEof => msg!("backup-damaged"),
        _ => SystemError::from(error).message(),
    }
}

/// The games of the history.
#[derive(Default)]
struct Known {
    /// That of the file when they were read.
    length: Option<u64>,
    rows: HashSet<(UnixTime, Option<Fingerprint>, Option<Fingerprint>)>,
    /// Of the latest row with each id: whether it was abandoned, and when it ended.
    latest: HashMap<Fingerprint, (bool, UnixTime)>,
}

impl Known {
    /// Returns how many were new.
    fn add(&mut self, games: Vec<(Row, Vec<u8>)>, history: &History) -> Result<usize, StoreError> {
        let _lock = history.lock();
        if self.length != Some(history.length()) {
            let (past, outcome) = history.load();
            outcome.or_else(|error| if past.is_whole { Ok(()) } else { Err(error) })?;
            past.records.iter().for_each(|record| self.note(record));
        }
        let mut new = Vec::new();
        let mut appraised = Appraised::new();
        for (Row { record, appraisal }, moves) in games {
            let record = History::with_print(Record { restored: true, ..record }, &moves);
            if let Some(record) = self.if_new(record) {
                self.note(&record);
                let appraisal = appraisal.filter(|it| it.0 == Appraisal::METHOD).map(|it| it.1);
                appraised.extend(record.moves_print.zip(appraisal));
                new.push((record, moves));
            }
        }
        let count = new.len();
        if count > 0 {
            history.add_lines(new)?;
            history.appraisals().add(appraised);
        }
        self.length = Some(history.length());
        Ok(count)
    }

    fn note(&mut self, record: &Record) {
        self.rows.insert((record.ended, record.id, record.moves_print));
        self.latest.extend(record.id.map(|id| (id, (record.abandoned, record.ended))));
    }

    /// A game has one standing row, so only one that was abandoned here can give way to another.
    fn if_new(&self, record: Record) -> Option<Record> {
        match record.id.and_then(|id| self.latest.get(&id)) {
            _ if self.rows.contains(&(record.ended, record.id, record.moves_print)) => None,
            None => Some(record),
            Some(&(true, ended)) if !record.abandoned || record.ended > ended => {
                Some(Record { replaces: Some(ended), ..record })
            }
            Some(_) => None,
        }
    }
}
