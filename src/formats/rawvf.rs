//! `.rawvf`: a recorded game as text.
//!
//! ```text
//! Width: 3
//! Height: 1
//! Board:
//! 00*
//! Events:
//! 0.000 lc 1 1 (8 8)
//! 0.090 lr 1 1 (8 8)
//! ```

use super::clicks::{MouseEvent, PROGRAM, mouse_events};
use super::credits;
use super::error::{Flaw, Place, ReadError};
use super::recording::{Input, Pixel, Playback};
use super::text::{Lines, TextLine};
use crate::board::{BoardSpec, Cell, Layout};
use crate::game::{Button, bbbv};
use crate::session::{PlayerName, Provenance, RecordedMode, Recording};

const ACTIONS: [(&str, Input); 9] = [
    ("lc", Input::Press(Button::Left)),
    ("lr", Input::Release(Button::Left)),
    ("rc", Input::Press(Button::Right)),
    ("rr", Input::Release(Button::Right)),
    ("mc", Input::Press(Button::Middle)),
    ("mr", Input::Release(Button::Middle)),
    ("mv", Input::Motion),
    ("sc", Input::ShiftPress),
    ("mt", Input::ToggleQuestionMarks),
];

/// Any other mode is written as its number.
const MODES: [(&str, RecordedMode); 4] = [
    ("Classic", RecordedMode::STANDARD),
    ("UPK", RecordedMode::REPLAYED),
    ("Cheat", RecordedMode::CHEAT),
    ("Density", RecordedMode::DENSITY),
];

#[derive(Default)]
struct RawvfHeader {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<u16>,
    question_marks: bool,
    provenance: Provenance,
}

/// The key, in lower case, and the value of a `Key: value` line.
fn entry(line: &TextLine) -> Option<(String, &str)> {
    let (key, value) = line.text.split_once(':')?;
    Some((key.trim().to_lowercase(), value.trim()))
}

/// Whether the text has the lines that every RAWVF file has.
pub fn is_likely(bytes: &[u8]) -> bool {
    const LINES_SEEN: usize = 200;
    let lines = Lines::new(bytes).take(LINES_SEEN).flatten();
    let keys: Vec<String> = lines.filter_map(|line| Some(entry(&line)?.0)).collect();
    keys.iter().any(|key| key == "rawvf_version")
        || ["width", "board"].iter().all(|k| keys.iter().any(|key| key == k))
}

pub fn read(bytes: &[u8]) -> Result<Recording, ReadError> {
    let is_blank =
        |line: &Result<TextLine, _>| line.as_ref().is_ok_and(|line| line.text.trim().is_empty());
    let mut lines = Lines::new(bytes).filter(|line| !is_blank(line));
    let (header, place) = read_header(&mut lines, str::from_utf8(bytes).is_ok())?;
    let layout = read_board(&mut lines, &header, place)?;
    let mut playback = Playback::new(layout, header.cell_size.unwrap_or(16), header.question_marks);
    for line in lines {
        let line = line?;
        if let Some((input, millis, pixel)) = event(&line)? {
            playback.feed(input, millis, pixel, Place::Line(line.number))?;
        }
    }
    Ok(playback.finish(header.provenance))
}

type LineResult = Result<TextLine, ReadError>;

/// Reads up to `Board:`, and returns that line's place too.
fn read_header(
    lines: &mut impl Iterator<Item = LineResult>,
    is_utf8: bool,
) -> Result<(RawvfHeader, Place), ReadError> {
    let mut header = RawvfHeader::default();
    for line in lines {
        let line = line?;
        let place = Place::Line(line.number);
        let Some((key, value)) = entry(&line) else { continue };
        let not_whole = |_| place.error(Flaw::NotWhole { key: key.clone(), value: value.into() });
        let number = || value.parse().map(Some).map_err(not_whole);
        match key.as_str() {
            "board" => return Ok((header, place)),
            "width" => header.width = number()?,
            "height" => header.height = number()?,
            "mines" => header.mines = number()?,
            "squaresize" => {
                let size = value.parse().ok().filter(|&size| size > 0);
                let flaw = Flaw::NotPositive { key, value: value.into() };
                header.cell_size = Some(size.ok_or(place.error(flaw))?);
            }
            "marks" | "questionmarks" => header.question_marks = value.eq_ignore_ascii_case("on"),
            "player" => header.provenance.player = player(value, is_utf8),
            "timestamp" => header.provenance.began = credits::date(value),
            "mode" => header.provenance.mode = mode(value).unwrap_or_default(),
            _ => {}
        }
    }
    Err(Place::Anywhere.error(Flaw::NoBoard))
}

/// A line in a legacy code page has been read as Latin-1, which gives its bytes back.
fn player(name: &str, is_utf8: bool) -> Option<PlayerName> {
    let bytes: Result<Vec<u8>, _> = name.chars().map(u8::try_from).collect();
    match bytes {
        Ok(bytes) if !is_utf8 => credits::player(&bytes),
        _ => PlayerName::new(name),
    }
}

fn mode(name: &str) -> Option<RecordedMode> {
    let named = MODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let numbered = || name.parse().ok().map(RecordedMode).filter(|mode| !mode.is_recursive());
    named.map(|&(_, mode)| mode).or_else(numbered)
}

fn credit_lines(Provenance { mode, began, player }: Provenance) -> String {
    let named = MODES.iter().find(|&&(_, known)| known == mode);
    let entries = [
        ("Player", player.map(String::from)),
        ("Timestamp", began.and_then(credits::date_text)),
        ("Mode", Some(named.map_or(mode.0.to_string(), |&(name, _)| name.into()))),
    ];
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}

fn read_board(
    lines: &mut impl Iterator<Item = LineResult>,
    header: &RawvfHeader,
    place: Place,
) -> Result<Layout, ReadError> {
    let missing = || place.error(Flaw::NoSize);
    let (width, height) = header.width.zip(header.height).ok_or_else(missing)?;
    BoardSpec::new(width, height, 0).map_err(|error| place.error(error))?;
    let mut mines = Vec::new();
    for y in 0..height {
        let cut = || place.error(Flaw::BoardRows { height, found: y });
        let line =
            lines.next().transpose()?.filter(|line| entry(line).is_none()).ok_or_else(cut)?;
        let row: Vec<char> = line.text.chars().filter(|letter| !letter.is_whitespace()).collect();
        if row.len() != width {
            let flaw = Flaw::BoardRowLength { width, found: row.len() };
            return Err(Place::Line(line.number).error(flaw));
        }
        mines.extend((0..width).filter(|&x| row[x] == '*').map(|x| Cell::new(x as u8, y as u8)));
    }
    let spec = BoardSpec::new(width, height, header.mines.unwrap_or(mines.len()))
        .map_err(|e| place.error(e))?;
    Layout::new(spec, mines).map_err(|error| place.error(error))
}

/// `None` for a line that is not about the mouse: the rules work those out again.
fn event(line: &TextLine) -> Result<Option<(Input, i64, Pixel)>, ReadError> {
    let mut words = line.text.split_whitespace();
    let (Some(time), Some(action)) = (words.next(), words.next()) else { return Ok(None) };
    let known = ACTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(action));
    let Some(&(_, input)) = known else { return Ok(None) };
    let place = Place::Line(line.number);
    let seconds = time.replace(',', ".").parse::<f64>().ok().filter(|seconds| seconds.is_finite());
    let seconds = seconds.ok_or_else(|| place.error(Flaw::NotATime(time.into())))?;
    let pixel = match pixel(&line.text) {
        None if input == Input::ToggleQuestionMarks => (0, 0),
        pixel => pixel.ok_or_else(|| place.error(Flaw::NoPixel))?,
    };
    Ok(Some((input, (seconds * 1000.0).round() as i64, pixel)))
}

fn pixel(text: &str) -> Option<Pixel> {
    let inside = text.split_once('(')?.1.split_once(')')?.0;
    let mut numbers = inside.split_whitespace().map(|word| word.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

/// `layout` is the game's own.
pub fn write(recording: &Recording, layout: &Layout) -> String {
    let (credits, cell_size) = (credit_lines(recording.provenance), recording.path.cell_size());
    let (spec, seconds, bbbv) = (layout.spec(), recording.game.time().seconds(), bbbv(layout));
    let (width, height, mines) = (spec.width(), spec.height(), spec.mines());
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: {PROGRAM}\n{credits}Width: {width}\nHeight: {height}\n\
         Mines: {mines}\nSquareSize: {cell_size}\nMarks: Off\nTime: {seconds:.3}\nBBBV: {bbbv}\nBoard:\n"
    );
    for cell in spec.size().cells() {
        text.push(if layout.is_mine(cell) { '*' } else { '0' });
        if usize::from(cell.x) == width - 1 {
            text.push('\n');
        }
    }
    text += "Events:\n";
    for MouseEvent { input, at, pixel: (x, y) } in mouse_events(recording, layout) {
        let [column, row] = [x, y].map(|pixel| 1 + pixel / i16::from(cell_size));
        for (action, _) in ACTIONS.iter().filter(|&&(_, known)| known == input) {
            text += &format!("{:.3} {action} {column} {row} ({x} {y})\n", at.seconds());
        }
    }
    text
}
