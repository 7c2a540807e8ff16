//! Opens a file of any format, telling which it is by its content before its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::error::{Place, ReadError, unreadable};
use super::text::{Lines, decode, is_binary};
use super::{avf, code, evf, evfs, mbf, mine, mvf, rawvf, rmv, typed};
use crate::engine::board::{Cell, Layout, PartialBoard, Position};
use crate::engine::recording::Recording;
use crate::files::pictures::Picture;
use crate::text::{Message, msg};

/// The longest real recordings are a few megabytes.
const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// As many readings as the window can show side by side.
pub(super) const MOST_READINGS: usize = 4;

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

#[derive(Clone, Debug)]
pub enum Document {
    Position(Position),
    /// A position that may lack its total, or be cut off.
    Partial(PartialBoard),
    /// Decoded, and yet to be read.
    Picture(Arc<Picture>),
    Board {
        layout: Layout,
        start: Option<Cell>,
    },
    Recording(Box<Recording>),
    /// Text with two to four readings that are about as likely, so that someone has to choose.
    Ambiguous(Vec<Interpretation>),
}

#[derive(Clone, Debug)]
pub struct Interpretation {
    pub board: PartialBoard,
    /// A clause that tells it from the others, such as "'x' is a flag".
    pub difference: Message,
}

impl Document {
    /// Or else a clause on what it is in place of one.
    pub fn into_recording(self) -> Result<Recording, Message> {
        match self {
            Self::Recording(recording) => Ok(*recording),
            Self::Board { .. } => Err(msg!("cli-board-not-game")),
            Self::Position(_) | Self::Partial(_) | Self::Picture(_) | Self::Ambiguous(_) => {
                Err(msg!("cli-position-not-game"))
            }
        }
    }

    /// The mines and any start, or else a clause on why there are none.
    pub fn into_board(self) -> Result<(Layout, Option<Cell>), Message> {
        let board = match self {
            Self::Board { layout, start } => Some((layout, start)),
            Self::Recording(it) => {
                it.game.layout().map(|all| (all.clone(), it.game.first_opened()))
            }
            Self::Position(_) | Self::Partial(_) | Self::Picture(_) | Self::Ambiguous(_) => None,
        };
        board.ok_or_else(|| msg!("cli-measure-needs-mines"))
    }

    /// A game if the board is solved, and otherwise a position.
    pub fn of(board: PartialBoard) -> Self {
        match (board.layout(), board.position()) {
            (Some(layout), _) => Self::Board { layout, start: None },
            (_, Ok(position)) if position.total().is_some() => Self::Position(position),
            _ => Self::Partial(board),
        }
    }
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
        let recording = |game| Document::Recording(Box::new(game));
        match self {
            Self::Mine => mine::document(bytes),
            Self::Typed => typed::read(bytes),
            Self::Mbf => mbf::read(bytes).map(|layout| Document::Board { layout, start: None }),
            Self::Code => code::read(&text(bytes))
                .map(|(layout, start)| Document::Board { layout, start: Some(start) }),
            Self::Evf => evf::read(bytes).map(recording),
            Self::Evfs => evfs::only_game(bytes).map(recording),
            Self::Rawvf => rawvf::read(bytes).map(recording),
            Self::Avf => avf::read(bytes).map(recording),
            Self::Rmv => rmv::read(bytes).map(recording),
            Self::Mvf => mvf::read(bytes).map(recording),
            Self::Picture => Picture::decode(bytes)
                .map(|picture| Document::Picture(Arc::new(picture)))
                .map_err(|error| Place::Anywhere.error(error.message())),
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
        return Err(Place::Anywhere.error(msg!("read-empty")));
    }
    Format::of(bytes, extension)
        .ok_or(Place::Anywhere.error(msg!("read-unknown-format")))?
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
        _ => Err(Place::Anywhere.error(msg!("read-too-large", megabytes = MAX_MEGABYTES))),
    }
}
