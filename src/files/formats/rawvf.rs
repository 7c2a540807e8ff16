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
use super::error::{Place, ReadError, ReadErrorKind, printable};
use super::playback::{Input, Pixel, Playback};
use super::text::{Line, Lines};
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::game::{Button, CLASSIC_CELL, bbbv};
use crate::engine::recording::{PlayerName, Provenance, RecordedMode, Recording};
use crate::text::msg;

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
const MODES: [(&str, RecordedMode); 6] = [
    ("Classic", RecordedMode::STANDARD),
    ("UPK", RecordedMode::REPLAYED),
    ("Cheat", RecordedMode::CHEAT),
    ("Density", RecordedMode::DENSITY),
    ("NG", RecordedMode::NO_GUESS),
    ("Lucky", RecordedMode::FAIR_PLAY),
];

/// Settings under which a click does what our rules cannot replay.
const CHEATS: [&str; 5] = ["autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag"];

#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    cell_size: Option<u16>,
    question_marks: bool,
    left_click_chords: bool,
    program: String,
    version: String,
    provenance: Provenance,
}

/// The key, in lower case, and the value of a `Key: value` line.
fn entry(line: &Line) -> Option<(String, &str)> {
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
    let mut lines = Lines::new(bytes);
    let (header, place) = read_header(&mut lines)?;
    let layout = read_board(&mut lines, &header, place)?;
    let size = layout.size();
    let cell_size = header.cell_size.unwrap_or(CLASSIC_CELL.into());
    let mut playback = Playback::new(layout, cell_size, header.question_marks);
    playback.controls.left_click_chords = header.left_click_chords;
    let mut has_events = false;
    for line in lines {
        let line = line?;
        let place = Place::Line(line.number);
        let text = line.text.trim();
        if let Some((input, millis, pixel)) = event(&line)? {
            playback.feed(input, millis, pixel, place)?;
            has_events |= input != Input::Motion;
        } else if !has_events && text.len() > 1 && text.chars().all(|it| "0* ".contains(it)) {
            return Err(place.error(msg!("read-too-many-rows", height = size.height)));
        } else if text.eq_ignore_ascii_case("board:") || text.starts_with("reset ") {
            return Err(ReadErrorKind::Unsupported.at(place, msg!("read-board-changes")));
        } else if !has_events && text.starts_with("number") {
            return Err(ReadErrorKind::Unsupported.at(place, msg!("read-open-at-start")));
        }
    }
    let program = format!("{} {}", header.program, header.version);
    Ok(playback.finish(Provenance { program: Some(program.into()), ..header.provenance }))
}

/// Reads up to `Board:`, and returns that line's place too.
fn read_header(lines: &mut Lines<&[u8]>) -> Result<(Header, Place), ReadError> {
    let mut header = Header::default();
    for line in lines {
        let line = line?;
        let place = Place::Line(line.number);
        let Some((key, value)) = entry(&line) else { continue };
        let not_whole =
            |_| place.error(msg!("read-not-whole", key = key.as_str(), value = printable(value)));
        let number = || value.parse().map(Some).map_err(not_whole);
        let is_on = value.eq_ignore_ascii_case("on");
        let unplayable = || {
            Err(ReadErrorKind::Unsupported
                .at(place, msg!("read-setting", text = printable(line.text.trim()))))
        };
        match key.as_str() {
            "board" => return Ok((header, place)),
            "width" => header.width = number()?,
            "height" => header.height = number()?,
            "mines" => header.mines = number()?,
            "squaresize" => {
                let size = value.parse().ok().filter(|&size| size > 0);
                let cause = msg!("read-not-positive", key, value = printable(value));
                header.cell_size = Some(size.ok_or(place.error(cause))?);
            }
            "marks" | "questionmarks" => header.question_marks = is_on,
            "superclick" => header.left_click_chords = is_on,
            "lives" if number()? > Some(1) => return unplayable(),
            "level" if value.eq_ignore_ascii_case("marathon") => return unplayable(),
            cheat if is_on && CHEATS.contains(&cheat) => return unplayable(),
            "program" => header.program = value.into(),
            "version" => header.version = value.into(),
            "player" => header.provenance.player = PlayerName::new(value),
            "timestamp" => header.provenance.began = credits::date(value),
            "mode" => header.provenance.mode = mode(value).unwrap_or_default(),
            _ => {}
        }
    }
    Err(Place::Anywhere.error(msg!("read-no-board")))
}

/// LlamaSweeper qualifies a name, as in `Classic NG` and `Cheat (hinted)`.
fn mode(name: &str) -> Option<RecordedMode> {
    let known = |word: &str| MODES.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
    let named = name.rsplit(' ').find_map(known);
    let numbered = || name.parse().ok().map(RecordedMode).filter(|mode| !mode.is_recursive());
    named.map(|&(_, mode)| mode).or_else(numbered)
}

fn credit_lines(Provenance { mode, began, player, program }: Provenance) -> String {
    let named = MODES.iter().find(|&&(_, known)| known == mode);
    let entries = [
        ("Program", Some(program.map_or(PROGRAM.into(), String::from))),
        ("Player", player.map(String::from)),
        ("Timestamp", began.and_then(credits::date_text)),
        ("Mode", Some(named.map_or(mode.0.to_string(), |&(name, _)| name.into()))),
    ];
    entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}

fn read_board(
    lines: &mut Lines<&[u8]>,
    header: &Header,
    place: Place,
) -> Result<Layout, ReadError> {
    let missing = || place.error(msg!("read-no-size"));
    let (width, height) = header.width.zip(header.height).ok_or_else(missing)?;
    BoardSpec::new(width, height, 0).map_err(|error| place.error(error))?;
    let mut mines = Vec::new();
    for y in 0..height {
        let cut = || place.error(msg!("read-board-rows", height, found = y));
        let line = lines
            .next_filled()
            .transpose()?
            .filter(|line| entry(line).is_none())
            .ok_or_else(cut)?;
        let row: Vec<char> = line.text.chars().filter(|letter| !letter.is_whitespace()).collect();
        if row.len() != width {
            let cause = msg!("read-row-length", width, found = row.len());
            return Err(Place::Line(line.number).error(cause));
        }
        mines.extend((0..width).filter(|&x| row[x] == '*').map(|x| Cell::new(x as u8, y as u8)));
    }
    let spec = BoardSpec::new(width, height, header.mines.unwrap_or(mines.len()))
        .map_err(|e| place.error(e))?;
    Layout::new(spec, mines).map_err(|error| place.error(error))
}

/// `None` for a line that is not about the mouse: the rules work those out again.
fn event(line: &Line) -> Result<Option<(Input, i64, Pixel)>, ReadError> {
    let mut words = line.text.split_whitespace();
    let (Some(time), Some(action)) = (words.next(), words.next()) else { return Ok(None) };
    let known = ACTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(action));
    let Some(&(_, input)) = known else { return Ok(None) };
    let place = Place::Line(line.number);
    let seconds = time.replace(',', ".").parse::<f64>().ok().filter(|seconds| seconds.is_finite());
    let seconds =
        seconds.ok_or_else(|| place.error(msg!("read-not-a-time", text = printable(time))))?;
    let pixel = match pixel(&line.text) {
        None if input == Input::ToggleQuestionMarks => (0, 0),
        pixel => pixel.ok_or_else(|| place.error(msg!("read-no-pixel")))?,
    };
    Ok(Some((input, (seconds * 1000.0).round() as i64, pixel)))
}

fn pixel(text: &str) -> Option<Pixel> {
    let inside = text.split_once('(')?.1.split_once(')')?.0;
    let mut numbers = inside.split_whitespace().map(|word| word.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}

/// `layout` is the game's own. The cells are classic, as most readers ignore `SquareSize`.
pub fn write(recording: &Recording, layout: &Layout) -> String {
    let credits = credit_lines(recording.provenance);
    let spec = layout.spec();
    let seconds = recording.game.time().seconds();
    let bbbv = bbbv(layout);
    let width = spec.width();
    let height = spec.height();
    let mines = spec.mines();
    let mut text = format!(
        "RawVF_Version: Rev6\n{credits}Width: {width}\nHeight: {height}\n\
         Mines: {mines}\nSquareSize: {CLASSIC_CELL}\nMarks: Off\nTime: {seconds:.3}\nBBBV: {bbbv}\nBoard:\n"
    );
    for cell in spec.size().cells() {
        text.push(if layout.is_mine(cell) { '*' } else { '0' });
        if usize::from(cell.x) == width - 1 {
            text.push('\n');
        }
    }
    text += "Events:\n";
    let [classic, cell_size] = [CLASSIC_CELL, recording.path.cell_size()].map(i32::from);
    for MouseEvent { input, at, pixel: (x, y) } in mouse_events(recording, layout) {
        let [x, y] = [x, y].map(|pixel| i32::from(pixel) * classic / cell_size);
        let [column, row] = [x, y].map(|pixel| 1 + pixel / classic);
        for (action, _) in ACTIONS.iter().filter(|&&(_, known)| known == input) {
            text += &format!("{:.3} {action} {column} {row} ({x} {y})\n", at.seconds());
        }
    }
    text
}
