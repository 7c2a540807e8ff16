//! This window's file of unfinished games. Another window takes the next one.
//!
//! A lock says whose a file is. Without one, a window writes only over what it last read or wrote
//! itself, and moves to a free file once another has written there.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::StoreError;
use super::file;
use super::saved::{Ending, SavedGame};
use super::storage::{Lock, Storage, Taken};
use crate::engine::recording::Fingerprint;

const MOST_WINDOWS: usize = 64;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unfinished {
    pub games: Vec<SavedGame>,
    /// Finished games that the history could not take yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unrecorded: Vec<Ending>,
}

impl Unfinished {
    fn load(storage: &dyn Storage, path: &Path, errors: &mut Vec<StoreError>) -> Option<Self> {
        let is_sound = |file: &Self| file.games.iter().all(|game| game.restore().is_some());
        let file = file::load(storage, path, is_sound, errors)?;
        let games = file.content.games.into_iter().map(|game| game.upgraded(file.version));
        Some(Self { games: games.collect(), ..file.content })
    }

    /// Puts another window's games in progress before these. Of two copies, the later is kept.
    fn absorb(&mut self, mut other: Self) {
        other.games.retain(|game| game.restore().is_some_and(|session| session.is_paused()));
        for game in other.games.into_iter().rev() {
            match self.games.iter_mut().find(|own| own.is_copy_of(&game)) {
                Some(own) if own.time() < game.time() => *own = game,
                Some(_) => {}
                None => self.games.insert(0, game),
            }
        }
        self.unrecorded.extend(other.unrecorded);
    }
}

pub struct Slot {
    storage: &'static dyn Storage,
    folder: PathBuf,
    path: PathBuf,
    lock: Lock,
    /// The file as this window last read or wrote it.
    seen: Option<Fingerprint>,
}

impl Slot {
    /// Takes the first file that no other window has, and the games of windows that have closed.
    pub fn claim(
        storage: &'static dyn Storage,
        folder: &Path,
        errors: &mut Vec<StoreError>,
    ) -> (Self, Unfinished) {
        for number in 1..=MOST_WINDOWS {
            let Ok(mut slot) = Self::numbered(storage, folder, number) else { continue };
            slot.seen = slot.fingerprint().unwrap_or_default();
            match Unfinished::load(storage, &slot.path, errors) {
                Some(mut unfinished) => {
                    for other in number + 1..=MOST_WINDOWS {
                        slot.adopt(other, &mut unfinished, errors);
                    }
                    return (slot, unfinished);
                }
                // It is newer than us, or unreadable, and is left alone.
                None if slot.has_file(number) => {}
                // The whole folder is out of reach for now.
                None => break,
            }
        }
        let slot =
            Self { storage, folder: folder.into(), path: path(folder, 1), lock: None, seen: None };
        (slot, Unfinished::default())
    }

    fn numbered(
        storage: &'static dyn Storage,
        folder: &Path,
        number: usize,
    ) -> Result<Self, Taken> {
        let path = path(folder, number);
        Ok(Self {
            storage,
            folder: folder.into(),
            lock: try_lock(storage, &path)?,
            path,
            seen: None,
        })
    }

    /// If this fails, the other file stays for the next start.
    fn adopt(&mut self, number: usize, own: &mut Unfinished, errors: &mut Vec<StoreError>) {
        if self.has_file(number)
            && let Ok(other) = Self::numbered(self.storage, &self.folder, number)
            && let Some(theirs) = Unfinished::load(self.storage, &other.path, errors)
        {
            let mut both = own.clone();
            both.absorb(theirs);
            if self.save(&both).is_ok() {
                *own = both;
                let _ = self.storage.remove(&other.path);
            }
        }
    }

    pub fn save(&mut self, unfinished: &Unfinished) -> Result<(), StoreError> {
        if self.lock.is_none() {
            self.make_sure_of_file()?;
        }
        self.seen = Some(Fingerprint::of(&file::save(self.storage, &self.path, unfinished)?));
        Ok(())
    }

    fn make_sure_of_file(&mut self) -> Result<(), StoreError> {
        if let Ok(lock) = try_lock(self.storage, &self.path)
            && self.fingerprint()?.is_none_or(|fingerprint| Some(fingerprint) == self.seen)
        {
            self.lock = lock;
            return Ok(());
        }
        let mut unused = (1..).filter(|&number| !self.has_file(number));
        if let Some(free) = unused.find_map(|n| Self::numbered(self.storage, &self.folder, n).ok())
        {
            *self = free;
        }
        Ok(())
    }

    fn has_file(&self, number: usize) -> bool {
        self.storage.length(&path(&self.folder, number)).is_some()
    }

    fn fingerprint(&self) -> Result<Option<Fingerprint>, StoreError> {
        Ok(file::read(self.storage, &self.path)?.as_deref().map(Fingerprint::of))
    }
}

fn path(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("game-{number}.json"))
}

fn try_lock(storage: &dyn Storage, path: &Path) -> Result<Lock, Taken> {
    storage.try_lock(&path.with_extension("lock"))
}
