//! `minewise generate`

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::args::GenerateOptions;
use super::console::Console;
use super::drawing::{self, Ink};
use super::failure::Failure;
use crate::board::{BoardSpec, Cell, Layout};
use crate::deal::{Dealer, FirstClick, Seed, deal};
use crate::formats::{code, mbf};
use crate::game::bbbv;
use crate::solver::Cancel;
use crate::text::{SystemError, msg};
use crate::tutor::Grade;

#[derive(Serialize)]
struct BoardReport {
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

pub fn starting_cell(
    spec: BoardSpec,
    first_click: FirstClick,
    asked: Option<Cell>,
) -> Result<Cell, Failure> {
    let start = asked.unwrap_or(first_click.best_start(spec));
    if !spec.size().contains(start) {
        let (cell, board) = (start.to_string(), spec.to_string());
        return Err(Failure::Usage(msg!("usage-start", cell, board)));
    }
    Ok(start)
}

pub fn run(options: &GenerateOptions, console: &mut Console) -> Result<(), Failure> {
    let (spec, first_click) = (options.board, options.first_click);
    let is_no_guess = options.no_guess || options.grade.is_some();
    if is_no_guess && first_click != FirstClick::Opening {
        return Err(Failure::Usage(msg!("usage-no-guess-opens")));
    }
    let start = starting_cell(spec, first_click, options.start)?;
    let series = options.seed.unwrap_or_else(Seed::random);
    let total = options.count.get();
    let progress = drawing::progress_bar(total, console.language, |done, time| {
        msg!("cli-boards-done", done, total, time)
    });
    for index in 0..total {
        // JSON readers that hold numbers as floats would round a longer seed.
        let seed = if index == 0 { series } else { Seed(series.nth(index).0 >> 11) };
        let (layout, grade) = if is_no_guess {
            let dealer = Dealer { spec, start, grade: options.grade };
            let dealt = dealer.deal(seed, &Cancel::default(), &|_| progress.tick());
            dealt
                .map(|(layout, grade)| (layout, Some(grade)))
                .map_err(|e| Failure::Input(e.message()))?
        } else {
            (deal(spec, first_click, start, seed), None)
        };
        if let Some(folder) = &options.out {
            save(folder, &format!("{spec}-{}.mbf", seed.0), &mbf::write(&layout))?;
        }
        let report = BoardReport {
            width: spec.width(),
            height: spec.height(),
            layout: layout.mines().collect(),
            start,
            bbbv: bbbv(&layout),
            grade,
            seed,
            code: code::write(&layout, start),
        };
        progress.suspend(|| {
            if options.json { console.json(&report) } else { describe(&layout, &report, console) }?;
            console.flush()
        })?;
        progress.inc(1);
    }
    Ok(())
}

/// A file of that name with other content is never replaced.
fn save(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), Failure> {
    let path = folder.join(name);
    if std::fs::read(&path).is_ok_and(|existing| existing == bytes) {
        return Ok(());
    }
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::File::create_new(&path)?.write_all(bytes))
        .map_err(|error| {
            Failure::in_file(&path, msg!("cli-cannot-write", cause = &SystemError::from(error)))
        })
}

fn describe(layout: &Layout, report: &BoardReport, console: &mut Console) -> io::Result<()> {
    drawing::board(console, layout.size(), 2, |cell| match layout.number(cell) {
        _ if cell == report.start => ("S".into(), Ink::Safe),
        _ if layout.is_mine(cell) => ("*".into(), Ink::Mine),
        0 => (".".into(), Ink::Faint),
        number => (number.to_string(), Ink::Plain),
    })?;
    let (start, bbbv, seed) = (report.start.to_string(), report.bbbv, report.seed.0.to_string());
    console.say(&match report.grade {
        Some(grade) => msg!("cli-graded-board", start, bbbv, grade = grade.name(), seed),
        None => msg!("cli-board", start, bbbv, seed),
    })?;
    writeln!(console, "{}\n", report.code)
}
