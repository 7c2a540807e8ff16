//! Finished games, in two files that only ever grow by whole lines.
//!
//! `history.jsonl` has a short row for each game, so reading all of it stays quick. Each points
//! to a line of `moves.jsonl`, which is read only for a replay. Whoever loads or adds holds the
//! folder's lock.

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::appraisals::AppraisalFile;
use super::error::StoreError;
use super::file::{self, VERSION, Versioned};
use super::saved::{Ending, SavedGame};
use super::storage::{Lock, Storage};
use crate::coach::profile::Profile;
use crate::coach::review::Appraisal;
use crate::coach::session::Session;
use crate::coach::session::records::Record;
use crate::engine::game::Measures;
use crate::engine::measures::Breakdown;
use crate::engine::recording::Fingerprint;
use crate::engine::solver::Cancel;
use crate::engine::work::give_way;

#[derive(Clone)]
pub struct History {
    storage: &'static dyn Storage,
    folder: PathBuf,
    index: PathBuf,
    moves: PathBuf,
}

#[derive(Clone, Debug, Default)]
pub struct LoadedHistory {
    /// In the order that they were added. The store and the window share them.
    pub records: Arc<Vec<Record>>,
    /// False if the file could not be read, so that no game can be known to be a personal best.
    pub is_whole: bool,
    /// The last of the records, if they could not be written yet.
    pub(super) unsaved: Arc<[Ending]>,
}

struct Index {
    records: Vec<Record>,
    is_old: bool,
    /// The whole file, if some of its lines are not records.
    damaged: Option<Vec<u8>>,
}

fn header() -> Vec<u8> {
    format!("{{\"version\":{VERSION}}}\n").into()
}

impl History {
    pub fn new(storage: &'static dyn Storage, folder: &Path) -> Self {
        Self {
            storage,
            folder: folder.into(),
            index: folder.join("history.jsonl"),
            moves: folder.join("moves.jsonl"),
        }
    }

    pub(super) fn lock(&self) -> Lock {
        self.storage.lock(&self.folder)
    }

    pub(super) fn appraisals(&self) -> AppraisalFile {
        AppraisalFile::new(self.storage, &self.folder)
    }

    /// The progress that is stored beside it.
    pub(super) fn peek_progress(&self) -> Option<Profile> {
        serde_json::from_slice(&self.storage.read(&self.folder.join(file::PROGRESS)).ok()?).ok()
    }

    /// Changes whenever a game is added.
    pub(super) fn length(&self) -> u64 {
        self.storage.length(&self.index).unwrap_or(0)
    }

    /// Every readable game. If some lines are not, a copy of the file is set aside and the rest
    /// are kept. A file of an older version is brought up to date, once.
    pub(super) fn load(&self) -> (LoadedHistory, Result<(), StoreError>) {
        let mut index = match self.read_index() {
            Ok(index) => index,
            Err(error) => return (LoadedHistory::default(), Err(error)),
        };
        let mut outcome = if index.is_old { self.recount(&mut index.records) } else { Ok(()) };
        if outcome.is_ok() && (index.is_old || index.damaged.is_some()) {
            outcome = self.rewrite(&index.records, index.damaged.as_deref());
        }
        (
            LoadedHistory {
                records: index.records.into(),
                is_whole: true,
                unsaved: Arc::default(),
            },
            outcome,
        )
    }

    /// The same games without a change to any file, and whether some lines were left out.
    pub fn peek(&self) -> Result<(Vec<Record>, bool), StoreError> {
        let mut index = self.read_index()?;
        if index.is_old {
            self.recount(&mut index.records)?;
        }
        Ok((index.records, index.damaged.is_some()))
    }

    fn read_index(&self) -> Result<Index, StoreError> {
        self.check_version()?;
        let unreadable = |error| StoreError::unreadable(&self.index, error);
        let mut index = Index { records: Vec::new(), is_old: false, damaged: None };
        let lines = match self.storage.read_from(&self.index, 0) {
            Ok(reader) => reader.split(b'\n'),
            Err(error) if file::is_missing(&error) => return Ok(index),
            Err(error) => return Err(unreadable(error)),
        };
        let mut version = None;
        let mut is_damaged = false;
        for (number, line) in lines.enumerate() {
            let line = line.map_err(unreadable)?;
            match serde_json::from_slice(&line) {
                Ok(record) => index.records.push(record),
                Err(_)
                    if number == 0
                        && let Some(stated) = file::version(&line) =>
                {
                    version = Some(stated);
                }
                Err(_) => is_damaged = true,
            }
        }
        // If the header is what was damaged, the rows may be of any version.
        index.is_old = version.map_or(is_damaged, |version| version < VERSION);
        if is_damaged {
            index.damaged = file::read(self.storage, &self.index)?;
        }
        Ok(index)
    }

    /// Fills in from their moves what older rows lack. Version 1 did not tie them to those, and
    /// counted clicks differently. Version 2 did not note the source of an imported game.
    fn recount(&self, records: &mut [Record]) -> Result<(), StoreError> {
        let is_lacking = |row: &&mut Record| {
            row.moves_print.is_none() || (row.is_imported() && row.source.is_none())
        };
        for record in records.iter_mut().filter(is_lacking) {
            match self.moves_of(record) {
                Ok((session, _)) if record.moves_print.is_some() => {
                    record.source = session.provenance().map(Into::into);
                }
                Ok((session, fingerprint)) => {
                    record.measures = Measures::of(session.game());
                    record.breakdown = Breakdown::of(session.game(), session.path());
                    record.moves_print = Some(fingerprint);
                }
                Err(error @ StoreError::Unreadable { .. }) => return Err(error),
                Err(_) => {}
            }
        }
        Ok(())
    }

    /// Even a repair that succeeds is an error, which tells where the damaged file was set aside.
    fn rewrite(&self, records: &[Record], damaged: Option<&[u8]>) -> Result<(), StoreError> {
        let write = || self.storage.replace(&self.index, &[header(), rows(records)?].concat());
        let Some(damaged) = damaged else {
            return write().map_err(|error| StoreError::unwritable(&self.index, error));
        };
        Err(file::set_aside(self.storage, &self.index, |copy| {
            self.storage.replace(copy, damaged)?;
            write()
        }))
    }

    fn check_version(&self) -> Result<(), StoreError> {
        match self.line_at(&self.index, 0).ok().and_then(|line| file::version(&line)) {
            Some(version) if version > VERSION => {
                Err(StoreError::Newer { path: self.index.clone() })
            }
            _ => Ok(()),
        }
    }

    /// Notes in the record where its moves went, so that another try does not write them again.
    pub(super) fn add(&self, record: &mut Record, game: &SavedGame) -> Result<(), StoreError> {
        self.check_version()?;
        self.add_moves(record, game).map_err(|error| StoreError::unwritable(&self.moves, error))?;
        let row = file::plain_line(record)
            .and_then(|row| self.storage.append(&self.index, &header(), &row));
        row.map(drop).map_err(|error| StoreError::unwritable(&self.index, error))
    }

    /// Adds many games, with one write and one sync for each file.
    pub(super) fn add_all<'a>(
        &self,
        endings: impl Iterator<Item = &'a Ending>,
    ) -> Result<Vec<Record>, StoreError> {
        let with_line = |Ending { record, game }: &Ending| {
            give_way();
            file::versioned_line(game).map(|line| (Self::with_print(*record, &line), line))
        };
        let games = endings.map(with_line).collect::<io::Result<_>>();
        self.add_lines(games.map_err(|error| StoreError::unwritable(&self.moves, error))?)
    }

    /// Ties a row to its line of moves, unless that is blank.
    pub(super) fn with_print(record: Record, line: &[u8]) -> Record {
        let print = (!line.trim_ascii().is_empty()).then(|| print_of(line));
        Record { moves_print: print.or(record.moves_print), ..record }
    }

    /// The same, where each game's line has been written out already.
    pub(super) fn add_lines(
        &self,
        games: Vec<(Record, Vec<u8>)>,
    ) -> Result<Vec<Record>, StoreError> {
        self.check_version()?;
        let lines: Vec<&[u8]> = games.iter().map(|(_, line)| &line[..]).collect();
        let start = self.storage.append(&self.moves, &[], &lines.concat());
        let mut offset = start.map_err(|error| StoreError::unwritable(&self.moves, error))?;
        let mut records = Vec::new();
        for (record, line) in games {
            records.push(Record { moves_at: Some(offset), ..record });
            offset += line.len() as u64;
        }
        let added =
            rows(&records).and_then(|rows| self.storage.append(&self.index, &header(), &rows));
        added.map(|_| records).map_err(|error| StoreError::unwritable(&self.index, error))
    }

    fn add_moves(&self, record: &mut Record, game: &SavedGame) -> io::Result<()> {
        let line = file::versioned_line(game)?;
        let is_there = |offset| self.line_at(&self.moves, offset).is_ok_and(|there| there == line);
        if !record.moves_at.is_some_and(is_there) {
            record.moves_at = Some(self.storage.append(&self.moves, &[], &line)?);
        }
        record.moves_print = Some(print_of(&line));
        Ok(())
    }

    /// The game that a row stands for, and never another.
    pub fn replay(&self, record: &Record) -> Result<Session, StoreError> {
        self.moves_of(record).map(|(session, _)| session)
    }

    /// `None` if its moves are lost. If cancelled, it is of only some of them.
    pub fn appraise(&self, record: &Record, cancel: &Cancel) -> Option<Appraisal> {
        Some(Appraisal::unasked(self.replay(record).ok()?.game(), cancel))
    }

    pub(super) fn line_of(&self, record: &Record) -> Result<Vec<u8>, StoreError> {
        let lost = || StoreError::MovesLost { path: self.moves.clone() };
        let offset = record.moves_at.ok_or(StoreError::MovesUnsaved)?;
        match self.find_line(offset, record.moves_print) {
            Ok(line) => line.ok_or_else(lost),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(lost()),
            Err(error) => Err(StoreError::unreadable(&self.moves, error)),
        }
    }

    fn moves_of(&self, record: &Record) -> Result<(Session, Fingerprint), StoreError> {
        let lost = || StoreError::MovesLost { path: self.moves.clone() };
        let line = self.line_of(record)?;
        let Versioned { version, content: game }: Versioned<SavedGame> =
            serde_json::from_slice(&line).map_err(|_| lost())?;
        if version > VERSION || (record.moves_print.is_none() && !game.fits_old_row(record)) {
            return Err(lost());
        }
        Ok((game.upgraded(version).restore().ok_or_else(lost)?, print_of(&line)))
    }

    fn find_line(
        &self,
        offset: u64,
        fingerprint: Option<Fingerprint>,
    ) -> io::Result<Option<Vec<u8>>> {
        let is_wanted =
            |line: &[u8]| fingerprint.is_none_or(|fingerprint| fingerprint == print_of(line));
        let line = self.line_at(&self.moves, offset)?;
        if is_wanted(&line) {
            return Ok(Some(line));
        }
        // The file may have been trimmed, or joined to another.
        for line in self.storage.read_from(&self.moves, 0)?.split(b'\n') {
            let line = line?;
            if is_wanted(&line) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn line_at(&self, path: &Path, offset: u64) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        self.storage.read_from(path, offset)?.read_until(b'\n', &mut line)?;
        Ok(line)
    }
}

fn rows(records: &[Record]) -> io::Result<Vec<u8>> {
    Ok(records.iter().map(file::plain_line).collect::<io::Result<Vec<_>>>()?.concat())
}

fn print_of(line: &[u8]) -> Fingerprint {
    Fingerprint::of(line.trim_ascii_end())
}
