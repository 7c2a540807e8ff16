//! What reviews have made of the stored games, so that each is judged once. Nothing here is
//! precious: a line that cannot be read or written only means that its game is judged again.

use std::io::BufRead;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file;
use super::storage::Storage;
use crate::coach::review::Appraisal;
use crate::engine::recording::Fingerprint;

/// Each by the print of its game's moves.
pub type Appraised = Vec<(Fingerprint, Appraisal)>;

#[derive(Serialize, Deserialize)]
struct Line {
    method: u8,
    moves_print: Fingerprint,
    appraisal: Appraisal,
}

pub struct AppraisalFile {
    storage: &'static dyn Storage,
    path: PathBuf,
    /// How much of it has been read.
    offset: u64,
}

impl AppraisalFile {
    pub fn new(storage: &'static dyn Storage, folder: &Path) -> Self {
        Self { storage, path: folder.join("appraisals.jsonl"), offset: 0 }
    }

    /// Those that have been added since the last call, by any window.
    pub fn read_on(&mut self) -> Appraised {
        let length = self.storage.length(&self.path).unwrap_or(0);
        let from = std::mem::replace(&mut self.offset, length);
        let from = if from > length { 0 } else { from };
        let Ok(reader) = self.storage.read_from(&self.path, from) else { return Vec::new() };
        let lines = reader.split(b'\n').map_while(Result::ok);
        let lines = lines.filter_map(|line| serde_json::from_slice::<Line>(&line).ok());
        let current = lines.filter(|line| line.method == Appraisal::METHOD);
        current.map(|line| (line.moves_print, line.appraisal)).collect()
    }

    pub(super) fn add(&self, appraised: impl IntoIterator<Item = (Fingerprint, Appraisal)>) {
        let line = |(moves_print, appraisal)| {
            file::plain_line(&Line { method: Appraisal::METHOD, moves_print, appraisal }).ok()
        };
        let lines: Vec<u8> = appraised.into_iter().filter_map(line).flatten().collect();
        let _ = self.storage.append(&self.path, &[], &lines);
    }
}
