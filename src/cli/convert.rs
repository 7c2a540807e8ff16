//! `minewise convert`

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde_json::json;

use super::args::{ConvertOptions, OutputFormat};
use super::console::Console;
use super::error::{Error, complain};
use super::position::{self, DoubtsReport};
use super::source::Source;
use crate::engine::board::{Cell, Layout, Position, Tile};
use crate::engine::game::Game;
use crate::engine::recording::Recording;
use crate::files::formats::{Document, code, evf, mbf, rawvf};
use crate::store::write_file;
use crate::text::{Message, msg};

pub fn run(options: &ConvertOptions, console: &mut Console) -> Result<(), Error> {
    if options.json && !matches!(options.to, OutputFormat::Mine | OutputFormat::Code) {
        return Err(Error::Usage(msg!("usage-json-format")));
    }
    let is_binary = matches!(options.to, OutputFormat::Mbf | OutputFormat::Evf);
    if is_binary && options.out.is_none() && io::stdout().is_terminal() {
        return Err(Error::Usage(msg!("usage-binary-output")));
    }
    let source = Source(&options.file);
    let converted = source.document().and_then(|it| convert(it, options, console));
    let bytes = match converted {
        Ok(bytes) => bytes,
        Err(cause) if options.json => {
            console.json(&json!({ "error": console.language.say(&cause) }))?;
            console.flush()?;
            return Err(Error::Reported);
        }
        Err(cause) => return Err(source.error(cause)),
    };
    match &options.out {
        None => Ok(console.write_all(&bytes)?),
        Some(path) => save(path, &bytes, options.force),
    }
}

fn save(path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), Error> {
    write_file(path, bytes, may_replace).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => Error::in_file(path, msg!("cli-exists")),
        _ => Error::unwritable(path, error),
    })
}

fn convert(
    document: Document,
    options: &ConvertOptions,
    console: &Console,
) -> Result<Vec<u8>, Message> {
    let board = || board(document.clone(), options);
    let recording = |layout: &Layout| {
        document
            .clone()
            .into_recording()
            .unwrap_or_else(|_| Recording::bare(Game::on(layout.clone())))
    };
    Ok(match options.to {
        OutputFormat::Mine => position_text(document, options, console)?.into(),
        OutputFormat::Mbf => mbf::write(&board()?.0),
        OutputFormat::Code => {
            let (layout, start) = board()?;
            let start = start.filter(|&start| !layout.is_mine(start));
            let code = code::write(&layout, start.unwrap_or_else(|| layout.easy_start()));
            let line = if options.json { json!({ "code": code }).to_string() } else { code };
            (line + "\n").into()
        }
        OutputFormat::Evf => board().map(|(layout, _)| evf::write(&recording(&layout), &layout))?,
        OutputFormat::Rawvf => {
            board().map(|(layout, _)| rawvf::write(&recording(&layout), &layout))?.into()
        }
    })
}

fn position_text(
    document: Document,
    options: &ConvertOptions,
    console: &Console,
) -> Result<String, Message> {
    let (board, doubts) = position::of(document, &options.given)?;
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
    for sentence in position::sentences(&doubts) {
        complain(&sentence, console.language);
    }
    Ok(board.to_string())
}

/// The mines and any start. A solved position gives them too.
fn board(document: Document, options: &ConvertOptions) -> Result<(Layout, Option<Cell>), Message> {
    let document = match document {
        Document::Board { .. } | Document::Recording(_) => document,
        _ => {
            let (board, doubts) = position::of(document, &options.given)?;
            Document::of(doubts.certain(&board)?)
        }
    };
    let (layout, start) = document.into_board().map_err(|_| msg!("cli-position-has-no-mines"))?;
    options.given.applied_to(&Position::solved(&layout))?;
    Ok((layout, start))
}
