//! Links to the site: `ADDRESS#KIND=DATA`. A browser sends nothing after the `#` to a server.
//!
//! A day is its date, and a board is its code. All else is URL-safe Base64 of zlib, whose checksum
//! tells of a link that has been cut: of `.mine` text for a position, of an EVF file for a game,
//! and for a puzzle of its question's name, a line of its mines and its `.mine` text.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::civil::Date;

use super::document::Document;
use super::error::{Place, ReadError, ReadErrorKind};
use super::{code, evf, mine};
use crate::engine::board::{BoardSpec, Cell, Layout, Position};
use crate::engine::game::PointerPath;
use crate::engine::recording::Recording;
use crate::text::msg;

/// Of the data. Any board or position fits, and a game of some 10,000 clicks.
const MOST_LETTERS: usize = 100_000;
const MOST_BYTES: u64 = 1 << 20;

pub const KINDS: [&str; 5] = ["board", "position", "game", "day", "puzzle"];

#[derive(Clone, Debug)]
pub enum Link {
    Document(Document),
    Day(Date),
    Puzzle(Box<Puzzle>),
}

/// It is whole, so that it stays the same however puzzles come to be made.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub question: Question,
    pub position: Position,
    /// With those just beyond any cut.
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// So many cells.
    Safe(u8),
    Mine,
    Guess,
    Clicks,
}

impl Question {
    fn name(self) -> String {
        match self {
            Self::Safe(count) => format!("safe {count}"),
            Self::Mine => "mine".into(),
            Self::Guess => "guess".into(),
            Self::Clicks => "clicks".into(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let mut all = (1..10).map(Self::Safe).chain([Self::Mine, Self::Guess, Self::Clicks]);
        all.find(|question| question.name() == name)
    }
}

pub fn to_board(layout: &Layout, start: Cell) -> String {
    code::write(layout, start).replace(code::PREFIX, "#board=")
}

pub fn to_position(position: &Position) -> String {
    format!("#position={}", pack(position.to_string().as_bytes()))
}

/// Without the pointer's path, which would make it ten times as long. `None` if it is too long yet.
pub fn to_game(recording: Recording, layout: &Layout) -> Option<String> {
    let file = evf::write(&Recording { path: PointerPath::default(), ..recording }, layout);
    let data = pack(&file);
    (data.len() <= MOST_LETTERS && file.len() as u64 <= MOST_BYTES).then(|| format!("#game={data}"))
}

pub fn to_day(date: Date) -> String {
    format!("#day={date}")
}

pub fn to_puzzle(Puzzle { question, position, layout }: &Puzzle) -> String {
    let mines = layout.size().cells().map(|cell| if layout.is_mine(cell) { '*' } else { '.' });
    let text = format!("{}\n{}\n{position}", question.name(), String::from_iter(mines));
    format!("#puzzle={}", pack(text.as_bytes()))
}

/// The site's address from what someone typed, which may be a whole link. `None` unless it is one.
pub fn site(typed: &str) -> Option<String> {
    let typed = typed.trim().split('#').next()?;
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let scheme = scheme.to_ascii_lowercase();
    let host = rest.split('/').next()?;
    let is_host = host.trim_matches('.').contains('.') || host.starts_with("localhost");
    let is_plain = !rest.contains(|letter: char| letter.is_whitespace() || letter.is_control());
    (["http", "https"].contains(&&*scheme) && is_host && is_plain)
        .then(|| format!("{scheme}://{rest}"))
}

pub fn is_in(text: &str) -> bool {
    each(text).next().is_some()
}

/// Finds a link among other words. `None` if the text has none.
pub fn find(text: &str) -> Option<Result<Link, ReadError>> {
    each(text).next().map(|(kind, rest)| read(kind, rest))
}

/// The kind of each link, and the text from its data on.
pub(super) fn each(text: &str) -> impl Iterator<Item = (&'static str, &str)> {
    text.split('#').skip(1).filter_map(|rest| {
        let kind = KINDS.into_iter().find(|kind| rest.starts_with(kind))?;
        // Some chats escape the sign.
        let data =
            ["=", "%3D"].into_iter().find_map(|sign| rest[kind.len()..].strip_prefix(sign))?;
        Some((kind, data.strip_prefix(code::PREFIX).unwrap_or(data)))
    })
}

pub(super) fn is_data(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

fn read(kind: &str, rest: &str) -> Result<Link, ReadError> {
    // A mail may have wrapped it. The checksum marks its end, so words after it do no harm.
    let letters =
        rest.chars().filter(|letter| !letter.is_whitespace()).take_while(|&it| is_data(it));
    let data: String = letters.take(MOST_LETTERS + 1).collect();
    if data.len() > MOST_LETTERS {
        return Err(too_long());
    }
    let text = || String::from_utf8(unpack(&data)?).map_err(|_| damaged());
    Ok(match kind {
        "day" => {
            let date = data.get(..10).and_then(|date| Date::strptime("%Y-%m-%d", date).ok());
            Link::Day(date.filter(|date| date.year() >= 2000).ok_or_else(damaged)?)
        }
        "board" => {
            let (layout, start) =
                code::read(&[code::PREFIX, &data].concat()).map_err(|_| damaged())?;
            Link::Document(Document::Board { layout, start: Some(start) })
        }
        "position" => Link::Document(Document::Position(position(&text()?)?)),
        "game" => Link::Document(evf::read(&unpack(&data)?)?.into()),
        _ => Link::Puzzle(Box::new(puzzle(&text()?).ok_or_else(damaged)?)),
    })
}

fn position(text: &str) -> Result<Position, ReadError> {
    mine::Reader::new(text.as_bytes()).next().ok_or_else(damaged)?
}

fn puzzle(text: &str) -> Option<Puzzle> {
    let (question, rest) = text.split_once('\n')?;
    let (mines, rest) = rest.split_once('\n')?;
    let position = position(rest).ok().filter(|it| it.size().area() == mines.len())?;
    let cells = position.size().cells().zip(mines.bytes());
    let mines: Vec<Cell> = cells.filter(|(_, sign)| *sign == b'*').map(|(cell, _)| cell).collect();
    let spec = BoardSpec::new(position.spec().width(), position.spec().height(), mines.len());
    let layout = Layout::new(spec.ok()?, mines).ok()?;
    Some(Puzzle { question: Question::named(question)?, position, layout })
}

pub fn pack(bytes: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory cannot fail.
    BASE64.encode(packer.write_all(bytes).and_then(|()| packer.finish()).unwrap_or_default())
}

fn unpack(data: &str) -> Result<Vec<u8>, ReadError> {
    let whole_groups = format!("{data:A<0$}", data.len().next_multiple_of(4));
    let packed = BASE64.decode(whole_groups).map_err(|_| damaged())?;
    let mut bytes = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1);
    match unpacker.read_to_end(&mut bytes).map_err(|_| damaged())? as u64 {
        ..=MOST_BYTES => Ok(bytes),
        _ => Err(too_long()),
    }
}

fn damaged() -> ReadError {
    Place::Anywhere.error(msg!("link-damaged"))
}

fn too_long() -> ReadError {
    ReadErrorKind::TooLarge.error(msg!("link-too-long"))
}
