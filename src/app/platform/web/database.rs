//! The [`Storage`] of a browser: the desktop's files, in IndexedDB. Web Locks keep tabs apart as
//! file locks keep windows apart. Only a task can use it.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::tasks::{self, Pieces, wait, wait_for_bytes};
use crate::store::storage::{Bell, Folders, Lock, Round, Storage, Taken};

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    fn open() -> Promise;
    fn read(path: &str) -> Promise;
    #[wasm_bindgen(js_name = readFrom)]
    fn read_from(path: &str, offset: f64) -> Promise;
    fn length(path: &str) -> Promise;
    fn replace(path: &str, bytes: Vec<u8>) -> Promise;
    fn append(path: &str, header: Vec<u8>, lines: Vec<u8>) -> Promise;
    fn rename(from: &str, to: &str) -> Promise;
    fn remove(path: &str) -> Promise;
    fn lock(name: &str, may_wait: bool) -> Promise;
    fn unlock(name: &str);
    fn ring();
    fn rung(patience: Option<f64>) -> Promise;
}

pub struct Database;

impl Database {
    /// Fails if the browser will keep nothing.
    pub fn folders() -> io::Result<Folders> {
        wait(open()).map(|_| Folders { config: PathBuf::new(), data: PathBuf::new() })
    }
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap_or_default()
}

struct Held(PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        unlock(name(&self.0));
    }
}

fn take_lock(path: PathBuf, may_wait: bool) -> Result<Lock, Taken> {
    match wait(lock(name(&path), may_wait)).map(|is_held| is_held.is_truthy()) {
        Ok(true) => Ok(Some(Box::new(Held(path)))),
        Ok(false) => Err(Taken),
        Err(_) => Ok(None),
    }
}

impl Storage for Database {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        wait_for_bytes(read(name(path)))
    }

    fn read_from(&self, path: &Path, offset: u64) -> io::Result<Box<dyn BufRead>> {
        let path = path.to_owned();
        let pieces = Pieces::new(offset, move |offset| read_from(name(&path), offset))?;
        Ok(Box::new(BufReader::new(pieces)))
    }

    fn length(&self, path: &Path) -> Option<u64> {
        Some(wait(length(name(path))).ok()?.as_f64()? as u64)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        wait(replace(name(path), bytes.into())).map(drop)
    }

    fn append(&self, path: &Path, header: &[u8], lines: &[u8]) -> io::Result<u64> {
        let offset = wait(append(name(path), header.into(), lines.into()))?;
        Ok(offset.as_f64().unwrap_or_default() as u64)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        wait(rename(name(from), name(to))).map(drop)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        wait(remove(name(path))).map(drop)
    }

    fn follow_links(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn lock(&self, folder: &Path) -> Lock {
        take_lock(folder.join("lock"), true).ok()?
    }

    fn try_lock(&self, path: &Path) -> Result<Lock, Taken> {
        take_lock(path.into(), false)
    }

    fn work_on(&self, mut round: Round) -> Bell {
        tasks::start(move || {
            let mut retry = None;
            while wait(rung(retry)).is_ok() {
                retry = round().map(|delay| delay.as_secs_f64() * 1000.0);
            }
        });
        Box::new(ring)
    }
}
