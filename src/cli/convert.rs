//! `minewise convert`

use std::io::{self, IsTerminal, Write};

use serde_json::json;

use super::args::{ConvertOptions, OutputFormat};
use super::console::Console;
use super::failure::{Failure, complain};
use super::source::{self, Source};
use crate::board::{Cell, Layout};
use crate::formats::{Document, code, evf, mbf, rawvf};
use crate::game::Game;
use crate::session::Recording;
use crate::text::{Message, SystemError, msg};

pub fn run(options: &ConvertOptions, console: &mut Console) -> Result<(), Failure> {
    if options.json && !matches!(options.to, OutputFormat::Mine | OutputFormat::Code) {
        return Err(Failure::Usage(msg!("usage-json-format")));
    }
    let is_binary = matches!(options.to, OutputFormat::Mbf | OutputFormat::Evf);
    if is_binary && options.out.is_none() && io::stdout().is_terminal() {
        return Err(Failure::Usage(msg!("usage-binary-output")));
    }
    let source = Source::new(&options.file);
    let converted = source.document().and_then(|it| convert(it, options, console));
    let bytes = match converted {
        Ok(bytes) => bytes,
        Err(cause) if options.json => {
            console.json(&json!({ "error": console.language.say(&cause) }))?;
            console.flush()?;
            return Err(Failure::Reported);
        }
        Err(cause) => return Err(Failure::Input(source.blame(cause))),
    };
    match &options.out {
        None => Ok(console.write_all(&bytes)?),
        Some(path) => std::fs::write(path, bytes).map_err(|error| {
            Failure::in_file(path, msg!("cli-cannot-write", cause = &SystemError::from(error)))
        }),
    }
}

fn convert(
    document: Document,
    options: &ConvertOptions,
    console: &Console,
) -> Result<Vec<u8>, Message> {
    Ok(match options.to {
        OutputFormat::Mine => position_text(document, options, console)?.into(),
        OutputFormat::Mbf => mbf::write(&played(document, options)?.layout),
        OutputFormat::Code => {
            let Playthrough { layout, start, .. } = played(document, options)?;
            let start = start.filter(|&start| !layout.is_mine(start));
            let code = code::write(&layout, start.unwrap_or_else(|| easy_start(&layout)));
            let line = if options.json { json!({ "code": code }).to_string() } else { code };
            (line + "\n").into()
        }
        OutputFormat::Evf => {
            let Playthrough { recording, layout, .. } = played(document, options)?;
            evf::write(&recording, &layout)
        }
        OutputFormat::Rawvf => {
            let Playthrough { recording, layout, .. } = played(document, options)?;
            rawvf::write(&recording, &layout).into()
        }
    })
}

fn position_text(
    document: Document,
    options: &ConvertOptions,
    console: &Console,
) -> Result<String, Message> {
    let (board, caveats) = source::board(document, &options.given)?;
    if options.json {
        let mut report = json!({ "position": board.to_string(), "doubtful": caveats.doubtful });
        if let Some(source) = caveats.total_from {
            report["total_from"] = json!(source);
        }
        return Ok(format!("{report}\n"));
    }
    for clause in caveats.clauses() {
        complain(&clause, console.language);
    }
    Ok(board.to_string())
}

/// A layout with the moves that were made on it, if any.
struct Playthrough {
    layout: Layout,
    start: Option<Cell>,
    recording: Recording,
}

fn played(document: Document, options: &ConvertOptions) -> Result<Playthrough, Message> {
    let unplayed = |layout: Layout, start| Playthrough {
        recording: Recording::bare(Game::on(layout.clone())),
        layout,
        start,
    };
    match document {
        Document::Board { layout, start } => Some(unplayed(layout, start)),
        Document::Recording(recording) => recording.game.layout().cloned().map(|layout| {
            Playthrough { layout, start: recording.game.first_opened(), recording: *recording }
        }),
        other => source::board(other, &options.given)?.0.layout().map(|it| unplayed(it, None)),
    }
    .ok_or(msg!("cli-position-has-no-mines"))
}

/// The first cell that opens an area, or else the first that is safe.
fn easy_start(layout: &Layout) -> Cell {
    let safe = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    safe.min_by_key(|&cell| !layout.is_zero(cell)).unwrap_or_default()
}
