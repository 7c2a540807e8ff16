//! `minewise convert`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::json;

use super::args::{ConvertOptions, OutputFormat};
use super::console::Console;
use super::error::{Error, complain};
use super::source::{self, DoubtsReport, Source};
use crate::engine::board::{Cell, Layout, Position, Tile};
use crate::engine::game::Game;
use crate::engine::recording::Recording;
use crate::files::formats::{Document, code, evf, mbf, rawvf};
use crate::store::{create_atomically, write_atomically};
use crate::text::{Message, SystemError, msg};

pub fn run(options: &ConvertOptions, console: &mut Console) -> Result<(), Error> {
    if options.json && !matches!(options.to, OutputFormat::Mine | OutputFormat::Code) {
        return Err(Error::Usage(msg!("usage-json-format")));
    }
    let is_binary = matches!(options.to, OutputFormat::Mbf | OutputFormat::Evf);
    if is_binary && options.out.is_none() && io::stdout().is_terminal() {
        return Err(Error::Usage(msg!("usage-binary-output")));
    }
    let source = Source::new(&options.file);
    let converted = source.document().and_then(|it| convert(it, options, console));
    let bytes = match converted {
        Ok(bytes) => bytes,
        Err(cause) if options.json => {
            console.json(&json!({ "error": console.language.say(&cause) }))?;
            console.flush()?;
            return Err(Error::Reported);
        }
        Err(cause) => return Err(Error::Input(source.blame(cause))),
    };
    match &options.out {
        None => Ok(console.write_all(&bytes)?),
        Some(path) => save(path, &bytes, options.force),
    }
}

fn save(path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), Error> {
    let write = if may_replace { write_atomically } else { create_atomically };
    write(path, bytes).map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::AlreadyExists => msg!("cli-exists"),
            _ => msg!("cli-cannot-write", cause = &SystemError::from(error)),
        };
        Error::in_file(path, cause)
    })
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
            let Played { layout, start, .. } = played(document, options)?;
            let start = start.filter(|&start| !layout.is_mine(start));
            let code = code::write(&layout, start.unwrap_or_else(|| layout.easy_start()));
            let line = if options.json { json!({ "code": code }).to_string() } else { code };
            (line + "\n").into()
        }
        OutputFormat::Evf => {
            let Played { recording, layout, .. } = played(document, options)?;
            evf::write(&recording, &layout)
        }
        OutputFormat::Rawvf => {
            let Played { recording, layout, .. } = played(document, options)?;
            rawvf::write(&recording, &layout).into()
        }
    })
}

fn position_text(
    document: Document,
    options: &ConvertOptions,
    console: &Console,
) -> Result<String, Message> {
    let (board, doubts) = source::board(document, &options.given)?;
    let mut board = doubts.likely(&board)?;
    if options.json {
        let mut report = json!(DoubtsReport::from(&doubts));
        report["position"] = json!(board.to_string());
        report["doubtful"] = json!(doubts.cells);
        return Ok(format!("{report}\n"));
    }
    // Bare text cannot carry a doubt, and whatever reads it next would take it for a fact.
    if doubts.grid {
        return Err(msg!("cli-doubtful-grid"));
    }
    for &cell in &doubts.cells {
        board.set_in_view(cell, Tile::Covered);
    }
    for sentence in source::sentences(&doubts) {
        complain(&sentence, console.language);
    }
    Ok(board.to_string())
}

/// A layout with the moves that were made on it, if any.
struct Played {
    layout: Layout,
    start: Option<Cell>,
    recording: Recording,
}

fn played(document: Document, options: &ConvertOptions) -> Result<Played, Message> {
    let unplayed = |layout: Layout, start| Played {
        recording: Recording::bare(Game::on(layout.clone())),
        layout,
        start,
    };
    let played =
        match document {
            Document::Board { layout, start } => Some(unplayed(layout, start)),
            Document::Recording(recording) => recording.game.layout().cloned().map(|layout| {
                Played { layout, start: recording.game.first_opened(), recording: *recording }
            }),
            other => {
                let (board, doubts) = source::board(other, &options.given)?;
                doubts.certain(&board)?.layout().map(|it| unplayed(it, None))
            }
        };
    let played = played.ok_or(msg!("cli-position-has-no-mines"))?;
    options.given.applied_to(&Position::solved(&played.layout))?;
    Ok(played)
}
