//! `minewise records`

use std::collections::BTreeSet;

use super::args::RecordsOptions;
use super::console::Console;
use super::error::{Error, complain};
use super::wording::figure;
use crate::coach::session::Headlines;
use crate::coach::session::records::{Division, Record, standing_records};
use crate::store::export::{self, TableFormat};
use crate::store::{Disk, History};
use crate::text::{Value, msg};

pub fn run(options: &RecordsOptions, console: &mut Console) -> Result<(), Error> {
    let folders = Disk::usual_folders().ok_or(Error::Input(msg!("cli-no-home")))?;
    let history = History::new(&Disk, &folders.data).peek();
    let (history, is_damaged) = history.map_err(|fault| Error::Input(fault.message()))?;
    if is_damaged {
        complain(&msg!("cli-history-damaged"), console.language);
    }
    let format = match (options.json, options.csv) {
        (true, _) => TableFormat::Json,
        (_, true) => TableFormat::Csv,
        _ => return describe(&history, console),
    };
    Ok(export::write(standing_records(&history), format, console)?)
}

fn describe(history: &[Record], console: &mut Console) -> Result<(), Error> {
    if history.is_empty() {
        console.say(&msg!("cli-no-records"))?;
    }
    for league in history.iter().map(Record::league).collect::<BTreeSet<_>>() {
        let board = league.board.title();
        let mode = league.mode.title();
        console.say(&match league.division {
            Division::Fair => msg!("league", board, mode),
            Division::Casual => msg!("cli-league-casual", board, mode),
            Division::Imported => msg!("cli-league-imported", board, mode),
        })?;
        let headlines = Headlines::of(history, league).figures();
        let figures = Value::sequence(headlines.map(|([name, _], value)| figure(name, value)));
        console.say_after("  ", &msg!("cli-figures", figures))?;
    }
    Ok(())
}
