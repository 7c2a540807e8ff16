//! `minewise generate`

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::args::GenerateOptions;
use super::boards::{Dealing, mode};
use super::console::Console;
use super::drawing::{self, Colour};
use super::error::Error;
use crate::engine::board::{Cell, Layout};
use crate::engine::deal::{Daily, Seed};
use crate::engine::game::bbbv;
use crate::engine::tutor::Grade;
use crate::files::formats::{code, mbf};
use crate::store::write_file;
use crate::text::msg;

#[derive(Serialize)]
struct Report {
    width: usize,
    height: usize,
    layout: Vec<Cell>,
    start: Cell,
    bbbv: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    seed: Seed,
    code: String,
}

impl Report {
    fn of(layout: &Layout, start: Cell, grade: Option<Grade>, seed: Seed) -> Self {
        Self {
            width: layout.spec().width(),
            height: layout.spec().height(),
            layout: layout.mines().collect(),
            start,
            bbbv: bbbv(layout),
            grade,
            seed,
            code: code::write(layout, start),
        }
    }
}

pub fn run(options: &GenerateOptions, console: &mut Console) -> Result<(), Error> {
    if let Some(date) = options.daily {
        let Daily { layout, start, grade, seed } = Daily::on(date);
        return put(&layout, &Report::of(&layout, start, Some(grade), seed), options, console);
    }
    let mode = mode(options.first_click, options.no_guess, options.grade)?;
    let mut dealing = Dealing::new(options.board, mode, options.start, options.seed)?;
    dealing.order.bbbv = options.bbbv;
    let total = options.count.get();
    let progress = drawing::progress_bar(total, console.language, |done, time| {
        msg!("cli-boards-done", done, total, time)
    });
    for index in 0..total {
        let (layout, grade) = dealing.board(index, &|| progress.tick())?;
        let report = Report::of(&layout, dealing.order.start, grade, dealing.seed(index));
        progress.suspend(|| put(&layout, &report, options, console))?;
        progress.inc(1);
    }
    Ok(())
}

fn put(
    layout: &Layout,
    report: &Report,
    options: &GenerateOptions,
    console: &mut Console,
) -> Result<(), Error> {
    if let Some(folder) = &options.out {
        save(folder, &format!("{}-{}.mbf", layout.spec(), report.seed.0), &mbf::write(layout))?;
    }
    if options.json { console.json(report) } else { describe(layout, report, console) }?;
    Ok(console.flush()?)
}

/// A file of that name with other content is never replaced.
fn save(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), Error> {
    let path = folder.join(name);
    if std::fs::read(&path).is_ok_and(|existing| existing == bytes) {
        return Ok(());
    }
    let written = std::fs::create_dir_all(folder).and_then(|()| write_file(&path, bytes, false));
    written.map_err(|error| Error::unwritable(&path, error))
}

fn describe(layout: &Layout, report: &Report, console: &mut Console) -> io::Result<()> {
    drawing::board(console, layout.size(), 2, |cell| match layout.number(cell) {
        _ if cell == report.start => ("S".into(), Colour::Safe),
        _ if layout.is_mine(cell) => ("*".into(), Colour::Mine),
        0 => (".".into(), Colour::Faint),
        number => (number.to_string(), Colour::Plain),
    })?;
    let start = report.start.to_string();
    let bbbv = report.bbbv;
    let seed = report.seed.0.to_string();
    console.say(&match report.grade {
        Some(grade) => msg!("cli-graded-board", start, bbbv, grade = grade.name(), seed),
        None => msg!("cli-board", start, bbbv, seed),
    })?;
    writeln!(console, "{}\n", report.code)
}
