//! `minewise measure`

use serde::Serialize;

use super::args::MeasureOptions;
use super::console::Console;
use super::error::Error;
use super::source::Source;
use super::wording::{action, figure, name};
use crate::engine::game::bbbv;
use crate::engine::par::{self, Par};
use crate::engine::solver::Cancel;
use crate::files::formats::Document;
use crate::text::{Value, msg};

#[derive(Serialize)]
struct Report {
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    par: usize,
    par_is_minimum: bool,
    route: Vec<(&'static str, u8, u8)>,
}

pub fn run(options: &MeasureOptions, console: &mut Console) -> Result<(), Error> {
    let source = Source(&options.file);
    let board = source.document().and_then(Document::into_board);
    let (layout, _) = &board.map_err(|cause| source.error(cause))?;
    let par = Par::of(layout, &Cancel::default());
    let report = Report {
        bbbv: bbbv(layout),
        openings: par::openings(layout),
        islands: par::islands(layout),
        zini: par::zini(layout),
        par: par.clicks(),
        par_is_minimum: par.is_minimum,
        route: par.route.iter().map(|&play| (action(play), play.cell().x, play.cell().y)).collect(),
    };
    if options.json {
        return Ok(console.json(&report)?);
    }
    let figures = [
        figure(msg!("measure-bbbv"), report.bbbv),
        figure(msg!("cli-measure-openings"), report.openings),
        figure(msg!("cli-measure-islands"), report.islands),
        figure(msg!("cli-measure-zini"), report.zini),
    ];
    console.say(&layout.spec().title())?;
    console.say(&msg!("cli-figures", figures = Value::sequence(figures)))?;
    console.say(&par.sentence())?;
    for (count, &play) in (1..).zip(&par.route) {
        console.say_after(&format!("{count:>6}  "), &name(play))?;
    }
    Ok(())
}
