//! `minewise records`

use std::collections::{BTreeSet, HashMap};

use super::args::RecordsOptions;
use super::console::Console;
use super::error::{Error, complain};
use super::wording::{accuracy_figures, figure};
use crate::coach::review::{Accuracy, RECENT_GAMES};
use crate::coach::session::Summary;
use crate::coach::session::records::{Division, Record, standing_records};
use crate::store::export::{self, Row, TableFormat};
use crate::store::{AppraisalFile, Disk, History, peek_settings};
use crate::text::{Value, msg};

pub fn run(options: &RecordsOptions, console: &mut Console) -> Result<(), Error> {
    let folders = Disk::usual_folders().ok_or(Error::Input(msg!("cli-no-home")))?;
    let stored = History::new(&Disk, &folders.data);
    let (mut history, is_damaged) = stored.peek().map_err(|fault| Error::Input(fault.message()))?;
    if is_damaged {
        complain(&msg!("cli-history-damaged"), console.language);
    }
    let names = peek_settings(&Disk, &folders).and_then(|it| it.own_names).unwrap_or_default();
    history.iter_mut().for_each(|game| game.claim(&names));
    let appraised = AppraisalFile::new(&Disk, &folders.data).read_on().into_iter();
    let known: HashMap<_, _> = appraised.map(|(print, it)| (print, it.accuracy)).collect();
    let judged = |games| {
        let row = |game: &Record| game.moves_print.and_then(|print| known.get(&print)).copied();
        let mut rows: Vec<Row> = Vec::into_iter(games).map(|game| (game, row(game))).collect();
        export::judge(&mut rows, &stored);
        rows
    };
    let format = match (options.json, options.csv) {
        (true, _) => TableFormat::Json,
        (_, true) => TableFormat::Csv,
        _ => return describe(&history, judged, console),
    };
    Ok(export::write(&judged(standing_records(&history)), format, console)?)
}

fn describe<'a>(
    history: &'a [Record],
    judged: impl Fn(Vec<&'a Record>) -> Vec<Row<'a>>,
    console: &mut Console,
) -> Result<(), Error> {
    if history.is_empty() {
        console.say(&msg!("cli-no-records"))?;
    }
    for league in history.iter().map(Record::league).collect::<BTreeSet<_>>() {
        let board = league.board.title();
        let mode = league.mode.title();
        console.say(&match league.division {
            Division::Fair => msg!("league", board, mode),
            Division::Casual => msg!("cli-league-casual", board, mode),
            Division::Others => msg!("cli-league-imported", board, mode),
        })?;
        let Summary { games, headlines, .. } = Summary::of(history, league);
        let recent = games.iter().rev().take(RECENT_GAMES).map(|&place| &history[place]);
        let accuracies = judged(recent.collect()).into_iter().filter_map(|(_, it)| it);
        let accuracy: Accuracy = accuracies.filter(|it| it.share().is_some()).sum();
        let accuracy = accuracy.share().map(|_| accuracy_figures(accuracy)).into_iter().flatten();
        let headlines = headlines.figures().map(|([name, _], value)| figure(name, value));
        let figures = Value::sequence(headlines.chain(accuracy));
        console.say_after("  ", &msg!("cli-figures", figures))?;
    }
    Ok(())
}
