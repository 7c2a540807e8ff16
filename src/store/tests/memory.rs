//! The store on a system with no files and no threads.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor, ErrorKind};
use std::path::PathBuf;
use std::sync::Mutex;

use super::*;
use crate::store::storage::{Lock, Round, Taken};

struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn BufRead>> {
        let mut reader = Cursor::new(self.read(path)?);
        reader.set_position(offset);
        Ok(Box::new(reader))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        Some(self.read(path).ok()?.len() as u64)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(path.into(), bytes.into());
        Ok(())
    }

    fn append(&self, path: &Path, header: &[u8], lines: &[u8]) -> io::Result<u64> {
        let old = self.read(path).unwrap_or(header.into());
        self.replace(path, &[&old, lines].concat())?;
        Ok(old.len() as u64)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &self.read(from)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.lock().unwrap().remove(path);
        Ok(())
    }

    fn follow_links(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn lock(&self, _: &Path) -> Lock {
        None
    }

    fn try_lock(&self, _: &Path) -> Result<Lock, Taken> {
        Ok(None)
    }

    fn work_on(&self, round: Round) -> Bell {
        let round = RefCell::new(round);
        Box::new(move || _ = round.borrow_mut()())
    }
}

#[test]
fn the_store_needs_nothing_but_its_storage() {
    static MEMORY: Memory = Memory(Mutex::new(BTreeMap::new()));
    let folder = TempDir::new().unwrap();
    let folders = Folders { config: folder.path().into(), data: folder.path().into() };
    MEMORY.replace(&folder.path().join("settings.json"), b"damaged").unwrap();
    write_everything(&Store::open(&MEMORY, &folders, || {}).0);

    let (store, loaded) = Store::open(&MEMORY, &folders, || {});
    assert_eq!(loaded.settings.volume, 7);
    assert_eq!(loaded.games.len(), 1);
    let history = store.history();
    let (notices, records) = finish(store);
    assert!(notices.is_empty() && history.replay(&records[0]).is_ok());
    assert_eq!(MEMORY.read(&folder.path().join("settings.json.damaged-1")).unwrap(), b"damaged");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
