//! The player's own files. A page has only those that were chosen, dropped or pasted, and
//! `files.js` gives each a path. To save one is to download it. Only a task can call these.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

use super::tasks::{Pieces, wait, wait_for_bytes};
use crate::app::platform::dialogs::{Browsed, FileQuestion, Target};
use crate::engine::solver::Cancel;
use crate::files::formats::folder::{self, FaultyFile, Load};
use crate::files::formats::{self, Document, ReadError, evfs, unreadable};
use crate::files::pictures::{Picture, PictureError};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn choose(is_folder: bool) -> Promise;
    /// `None` unless it is a folder, or several files that came together.
    fn members(path: &str) -> Option<Vec<String>>;
    fn size(path: &str) -> f64;
    fn date(path: &str) -> f64;
    #[wasm_bindgen(js_name = readFrom)]
    fn read_from(path: &str, offset: f64) -> Promise;
    #[wasm_bindgen(js_name = pictureSize)]
    fn picture_size(path: &str) -> Promise;
    #[wasm_bindgen(js_name = pictureRows)]
    fn picture_rows(path: &str, top: usize) -> Promise;
    fn download(name: &str, bytes: Vec<u8>);
}

pub const LOAD: Load = |path| {
    let name = path.to_string_lossy();
    formats::refuse_if_too_large(size(&name) as u64)?;
    Ok((formats::read_bytes(reader(path).map_err(unreadable)?)?, date(&name) as u64))
};

pub fn browse(question: &FileQuestion) -> Browsed {
    let path = match &question.target {
        Target::NewFile(name) => Some(name.clone()),
        target => wait(choose(*target == Target::Folder)).ok().and_then(|it| it.as_string()),
    };
    path.map_or(Browsed::Cancelled, |path| Browsed::Chosen(path.into()))
}

pub fn reader(path: &Path) -> io::Result<impl Read + use<>> {
    let name = path.to_string_lossy().into_owned();
    Pieces::new(0, move |offset| read_from(&name, offset))
}

pub fn can_peek(_: &Path) -> bool {
    true
}

fn start_of(path: &Path) -> Vec<u8> {
    wait_for_bytes(read_from(&path.to_string_lossy(), 0.0)).unwrap_or_default()
}

pub fn holds_many(path: &Path) -> bool {
    members(&path.to_string_lossy()).is_some() || evfs::is_likely(&start_of(path))
}

pub fn list(path: &Path, _: &Cancel) -> Vec<Result<PathBuf, FaultyFile>> {
    match members(&path.to_string_lossy()) {
        Some(names) => folder::recordings_among(path, names.into_iter().map(PathBuf::from)),
        None => vec![Ok(path.into())],
    }
}

pub fn open(path: &Path) -> Result<Document, ReadError> {
    if Picture::is_likely(&start_of(path)) {
        return Ok(Document::Picture(picture(&path.to_string_lossy())?.into()));
    }
    formats::read(&LOAD(path)?.0, &formats::extension(path))
}

/// The browser decodes it on a thread of its own, where our decoders would hold up the page.
fn picture(name: &str) -> Result<Picture, PictureError> {
    let sides = Array::from(&wait(picture_size(name)).map_err(|_| PictureError::Broken)?);
    let [width, height] = [0, 1].map(|it| sides.get(it).as_f64().unwrap_or_default() as usize);
    Picture::check_size(width, height)?;
    let mut rgba = Vec::with_capacity(4 * width * height);
    while rgba.len() < 4 * width * height {
        let rows = wait_for_bytes(picture_rows(name, rgba.len() / (4 * width)));
        rgba.extend(rows.map_err(|_| PictureError::Broken)?);
    }
    Picture::from_rgba(width, height, rgba)
}

/// The browser finds a name that is free.
pub fn write(path: &Path, bytes: &[u8], _: bool) -> io::Result<()> {
    download(&path.to_string_lossy(), bytes.into());
    Ok(())
}

/// Every task has its turn anyway.
pub fn apart<T>(batch: impl FnOnce() -> T) -> T {
    batch()
}
