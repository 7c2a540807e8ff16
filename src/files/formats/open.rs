//! Opens a file of any format, telling which it is by its content before its name.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::document::Document;
use super::error::{ReadError, ReadErrorKind, unreadable};
use super::link::{self, Link};
use super::text::{Lines, decode, is_binary};
use super::{avf, code, evf, evfs, mbf, mine, mvf, rawvf, rmv, typed};
use crate::files::pictures::Picture;
use crate::text::msg;

/// The longest real recordings are a few megabytes.
const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

type Reader = fn(&[u8]) -> Result<Document, ReadError>;

const EVF: Reader = |bytes| evf::read(bytes).map(Document::from);
const EVFS: Reader = |bytes| evfs::only_game(bytes).map(Document::from);
const RAWVF: Reader = |bytes| rawvf::read(bytes).map(Document::from);
const AVF: Reader = |bytes| avf::read(bytes).map(Document::from);
const RMV: Reader = |bytes| rmv::read(bytes).map(Document::from);
const MVF: Reader = |bytes| mvf::read(bytes).map(Document::from);
const MBF: Reader = |bytes| mbf::read(bytes).map(|layout| Document::Board { layout, start: None });
const CODE: Reader = |bytes| {
    let (layout, start) = code::read(&text_of_one(bytes)?)?;
    Ok(Document::Board { layout, start: Some(start) })
};
const LINK: Reader = |bytes| match link::find(&text_of_one(bytes)?).transpose()? {
    Some(Link::Document(document)) => Ok(document),
    _ => Err(ReadError::other_kind(msg!("link-for-window"))),
};
// A browser has decoders of its own.
#[cfg(all(feature = "pictures", not(target_family = "wasm")))]
const PICTURE: Reader = |bytes| Ok(Document::Picture(Picture::decode(bytes)?.into()));
#[cfg(not(all(feature = "pictures", not(target_family = "wasm"))))]
const PICTURE: Reader = |_| Err(ReadErrorKind::Unsupported.error(msg!("picture-unsupported")));

const BOARDS: [(&str, Reader); 3] = [("mine", mine::document), ("mbf", MBF), ("abf", MBF)];
const RECORDINGS: [(&str, Reader); 6] =
    [("evf", EVF), ("evfs", EVFS), ("rawvf", RAWVF), ("avf", AVF), ("rmv", RMV), ("mvf", MVF)];

/// Pictures are told by their content, so these only serve a file dialog.
pub const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "bmp", "gif"];

/// Those of every file that is worth offering to open.
pub fn extensions() -> impl Iterator<Item = &'static str> {
    let named = BOARDS.into_iter().chain(RECORDINGS).map(|(extension, _)| extension);
    named.chain(["txt"]).chain(PICTURE_EXTENSIONS)
}

pub fn is_recording_extension(extension: &str) -> bool {
    by_extension(&RECORDINGS, extension).is_some()
}

fn by_extension(known: &[(&str, Reader)], extension: &str) -> Option<Reader> {
    known.iter().find(|(own, _)| own.eq_ignore_ascii_case(extension)).map(|&(_, reader)| reader)
}

/// The content decides wherever it can, so a name only tells which format a damaged file has.
fn reader_for(bytes: &[u8], extension: &str) -> Option<Reader> {
    let start = |length: usize| decode(&bytes[..bytes.len().min(length)]);
    let is_text = !start(512).contains(is_binary);
    let named_recording = by_extension(&RECORDINGS, extension);
    Some(match bytes {
        _ if Picture::is_likely(bytes) => PICTURE,
        _ if bytes.starts_with(rmv::SIGNATURE) => RMV,
        _ if mbf::is_likely(bytes) => MBF,
        _ if avf::is_likely(bytes) => AVF,
        _ if mvf::is_likely(bytes) => MVF,
        _ if evfs::is_likely(bytes) => EVFS,
        _ if is_text && rawvf::is_likely(bytes) => RAWVF,
        _ if is_text && mine::is_likely(bytes) => mine::document,
        _ if is_text && link::is_in(&start(typed::MAX_TEXT_BYTES)) => LINK,
        _ if is_text && start(typed::MAX_TEXT_BYTES).contains(code::PREFIX) => CODE,
        _ if is_text => named_recording.unwrap_or(typed::read),
        _ if evf::is_likely(bytes) => EVF,
        _ => return named_recording.or(by_extension(&BOARDS, extension)),
    })
}

/// With plain line ends, and without the invisible marks that editors and chats add.
pub fn text(bytes: &[u8]) -> String {
    Lines::with_limit(bytes, bytes.len()).flatten().map(|line| line.text + "\n").collect()
}

/// How many different codes and links a text has.
pub fn count_codes(text: &str) -> usize {
    let word = |rest| str::split(rest, |letter: char| !link::is_data(letter)).next();
    let codes = text.split(code::PREFIX).skip(1).chain(link::each(text).map(|(_, rest)| rest));
    codes.filter_map(word).collect::<HashSet<_>>().len()
}

/// To take the first of several would pass the others over unasked.
fn text_of_one(bytes: &[u8]) -> Result<String, ReadError> {
    let text = text(bytes);
    match count_codes(&text) {
        count @ 2.. => Err(ReadError::other_kind(msg!("read-several-codes", count))),
        _ => Ok(text),
    }
}

/// Reads a file's content, or pasted text. `extension` may be empty or wrong.
pub fn read(bytes: &[u8], extension: &str) -> Result<Document, ReadError> {
    if bytes.is_empty() {
        return Err(ReadErrorKind::UnknownFormat.error(msg!("read-empty")));
    }
    let unknown = ReadErrorKind::UnknownFormat.error(msg!("read-unknown-format"));
    reader_for(bytes, extension).ok_or(unknown)?(bytes)
}

/// Reads a file or a pipe, up to the limit of size.
pub fn read_to_end(input: impl Read, extension: &str) -> Result<Document, ReadError> {
    read(&read_bytes(input)?, extension)
}

pub fn read_bytes(input: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    refuse_if_too_large(bytes.len() as u64)?;
    Ok(bytes)
}

/// The board code or the link that stands in place of a path, since no file is named so.
pub fn code_in_place_of(path: &Path) -> Option<&str> {
    path.to_str()
        .filter(|it| it.starts_with(code::PREFIX) || (it.contains("://") && link::is_in(it)))
}

pub fn open(path: &Path) -> Result<Document, ReadError> {
    if let Some(code) = code_in_place_of(path) {
        return read(code.as_bytes(), "");
    }
    read(&load(path)?, &extension(path))
}

pub(super) fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path).map_err(unreadable)?;
    refuse_if_too_large(file.metadata().map_err(unreadable)?.len())?;
    read_bytes(file)
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn refuse_if_too_large(bytes: u64) -> Result<(), ReadError> {
    match bytes {
        ..=MAX_BYTES => Ok(()),
        _ => Err(ReadErrorKind::TooLarge.error(msg!("read-too-large", megabytes = MAX_MEGABYTES))),
    }
}
