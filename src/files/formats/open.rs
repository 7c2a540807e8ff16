//! Opens a file of any format, telling which it is by its content before its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::document::Document;
use super::error::{ReadError, ReadErrorKind, unreadable};
use super::text::{Lines, decode, is_binary};
use super::{avf, code, evf, evfs, mbf, mine, mvf, rawvf, rmv, typed};
use crate::files::pictures::Picture;
use crate::text::msg;

/// The longest real recordings are a few megabytes.
const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

const EXTENSIONS: [(&str, Format); 9] = [
    ("mine", Format::Mine),
    ("mbf", Format::Mbf),
    ("abf", Format::Mbf),
    ("evf", Format::Evf),
    ("evfs", Format::Evfs),
    ("rawvf", Format::Rawvf),
    ("avf", Format::Avf),
    ("rmv", Format::Rmv),
    ("mvf", Format::Mvf),
];

/// Pictures are told by their content, so these only serve a file dialog.
pub const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "webp", "bmp", "gif"];

/// Those of every file that is worth offering to open.
pub fn extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS.into_iter().map(|(extension, _)| extension).chain(["txt"]).chain(PICTURE_EXTENSIONS)
}

pub fn is_recording_extension(extension: &str) -> bool {
    Format::by_extension(extension).is_some_and(Format::is_recording)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Mine,
    Typed,
    Mbf,
    Code,
    Evf,
    Evfs,
    Rawvf,
    Avf,
    Rmv,
    Mvf,
    Picture,
}

impl Format {
    fn by_extension(extension: &str) -> Option<Self> {
        let known = EXTENSIONS.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(extension));
        known.map(|(_, format)| format)
    }

    fn is_recording(self) -> bool {
        matches!(self, Self::Evf | Self::Evfs | Self::Rawvf | Self::Avf | Self::Rmv | Self::Mvf)
    }

    /// The content decides wherever it can, so a name only tells which format a damaged file has.
    fn of(bytes: &[u8], extension: &str) -> Option<Self> {
        let named = Self::by_extension(extension);
        let is_text = !decode(&bytes[..bytes.len().min(512)]).contains(is_binary);
        Some(match bytes {
            _ if Picture::is_likely(bytes) => Self::Picture,
            _ if bytes.starts_with(rmv::SIGNATURE) => Self::Rmv,
            _ if mbf::is_likely(bytes) => Self::Mbf,
            _ if avf::is_likely(bytes) => Self::Avf,
            _ if mvf::is_likely(bytes) => Self::Mvf,
            _ if evfs::is_likely(bytes) => Self::Evfs,
            _ if is_text => Self::of_text(bytes, named),
            _ if evf::is_likely(bytes) => Self::Evf,
            _ => return named,
        })
    }

    fn of_text(bytes: &[u8], named: Option<Self>) -> Self {
        if rawvf::is_likely(bytes) {
            Self::Rawvf
        } else if mine::is_likely(bytes) {
            Self::Mine
        } else if decode(&bytes[..bytes.len().min(typed::MAX_TEXT_BYTES)]).contains(code::PREFIX) {
            Self::Code
        } else {
            named.filter(|format| format.is_recording()).unwrap_or(Self::Typed)
        }
    }

    fn read(self, bytes: &[u8]) -> Result<Document, ReadError> {
        match self {
            Self::Mine => mine::document(bytes),
            Self::Typed => typed::read(bytes),
            Self::Mbf => mbf::read(bytes).map(|layout| Document::Board { layout, start: None }),
            Self::Code => code::read(&text(bytes))
                .map(|(layout, start)| Document::Board { layout, start: Some(start) }),
            Self::Evf => evf::read(bytes).map(Document::from),
            Self::Evfs => evfs::only_game(bytes).map(Document::from),
            Self::Rawvf => rawvf::read(bytes).map(Document::from),
            Self::Avf => avf::read(bytes).map(Document::from),
            Self::Rmv => rmv::read(bytes).map(Document::from),
            Self::Mvf => mvf::read(bytes).map(Document::from),
            #[cfg(feature = "pictures")]
            Self::Picture => Ok(Document::Picture(Picture::decode(bytes)?.into())),
            #[cfg(not(feature = "pictures"))]
            Self::Picture => Err(ReadErrorKind::Unsupported.error(msg!("picture-unsupported"))),
        }
    }
}

/// With plain line ends, and without the invisible marks that editors and chats add.
pub fn text(bytes: &[u8]) -> String {
    Lines::with_limit(bytes, bytes.len()).flatten().map(|line| line.text + "\n").collect()
}

/// Reads a file's content, or pasted text. `extension` may be empty or wrong.
pub fn read(bytes: &[u8], extension: &str) -> Result<Document, ReadError> {
    if bytes.is_empty() {
        return Err(ReadErrorKind::UnknownFormat.error(msg!("read-empty")));
    }
    Format::of(bytes, extension)
        .ok_or(ReadErrorKind::UnknownFormat.error(msg!("read-unknown-format")))?
        .read(bytes)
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

/// A board code may stand in place of a path, since no file is named so.
pub fn open(path: &Path) -> Result<Document, ReadError> {
    if let Some(code) = path.to_str().filter(|name| name.starts_with(code::PREFIX)) {
        return Format::Code.read(code.as_bytes());
    }
    let file = File::open(path).map_err(unreadable)?;
    refuse_if_too_large(file.metadata().map_err(unreadable)?.len())?;
    read_to_end(file, &path.extension().unwrap_or_default().to_string_lossy())
}

fn refuse_if_too_large(bytes: u64) -> Result<(), ReadError> {
    match bytes {
        ..=MAX_BYTES => Ok(()),
        _ => Err(ReadErrorKind::TooLarge.error(msg!("read-too-large", megabytes = MAX_MEGABYTES))),
    }
}
