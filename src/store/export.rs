//! The history as CSV or as JSON lines, for spreadsheets and programs.

use std::io::{self, Write};

use serde_json::Value;

use super::history::History;
use crate::coach::review::Accuracy;
use crate::coach::session::records::Record;
use crate::engine::deal::{FirstClick, Mode, Strictness};
use crate::engine::game::Millis;
use crate::engine::measures::Measure;
use crate::engine::recording::UnixMicros;
use crate::engine::solver::Cancel;
use crate::engine::work;
use crate::files::formats::date_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFormat {
    /// One object a line.
    Json,
    /// It starts with a byte-order mark, without which Excel garbles a name that is not ASCII.
    Csv,
}

type ColumnValue = fn(&Record) -> Value;

/// Those that come before the measures.
const COLUMNS: [(&str, ColumnValue); 11] = [
    ("ended", |row| date_text(UnixMicros::before(row.ended, Millis(0))).into()),
    ("player", |row| row.player.map(String::from).into()),
    ("width", |row| row.board.width().into()),
    ("height", |row| row.board.height().into()),
    ("mines", |row| row.board.mines().into()),
    ("mode", |row| mode_id(row.mode).into()),
    ("standing", |row| serde_json::to_value(row.standing).unwrap_or_default()),
    ("result", |row| row.result_id().into()),
    ("paused", |row| row.paused.into()),
    ("no_flag", |row| row.scorecard().is_no_flag().into()),
    ("bbbv_solved", |row| row.measures.bbbv_solved.into()),
];

fn mode_id(mode: Mode) -> String {
    match mode {
        Mode::Plain(FirstClick::Safe) => "safe".into(),
        Mode::Plain(FirstClick::Opening) => "opening".into(),
        Mode::NoGuess(None) => "no-guess".into(),
        Mode::NoGuess(Some(grade)) => format!("no-guess-{}", grade.id()),
        Mode::FairPlay(Strictness::Kind) => "fair-play".into(),
        Mode::FairPlay(Strictness::Strict) => "strict".into(),
    }
}

/// A game, and its accuracy once that is known.
pub type Row<'a> = (&'a Record, Option<Accuracy>);

/// Judges, on every core, the games that have no accuracy yet.
pub fn judge(rows: &mut [Row], history: &History) {
    let unjudged = rows.iter_mut().filter(|(_, known)| known.is_none()).collect();
    work::map(unjudged, |(record, accuracy): &mut Row| {
        *accuracy = history.appraise(record, &Cancel::default()).map(|it| it.accuracy);
    });
}

fn keys() -> impl Iterator<Item = &'static str> {
    let first = COLUMNS.into_iter().map(|(key, _)| key);
    first.chain(Measure::ALL.map(Measure::id)).chain(["accuracy", "program", "own"])
}

fn values(&(row, accuracy): &Row) -> impl Iterator<Item = Value> {
    let card = row.scorecard();
    let measures = Measure::ALL.map(|measure| Value::from(measure.number(&card)));
    let program = row.source.map(|it| String::from(it.program)).filter(|it| !it.is_empty());
    let last = [accuracy.and_then(Accuracy::share).into(), program.into(), row.is_own().into()];
    COLUMNS.map(|(_, value)| value(row)).into_iter().chain(measures).chain(last)
}

pub fn write(rows: &[Row], format: TableFormat, mut out: impl Write) -> io::Result<()> {
    if format == TableFormat::Json {
        for row in rows {
            writeln!(out, "{}", Value::from_iter(keys().zip(values(row))))?;
        }
        return Ok(());
    }
    // The crate's own errors hide the kind of the system's, which tells a closed pipe.
    let mut table = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    table.write_record(keys())?;
    for row in rows {
        table.write_record(values(row).map(|value| match value {
            Value::Null => String::new(),
            Value::String(text) => inert(&text),
            other => other.to_string(),
        }))?;
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. In much of Europe
/// a semicolon starts a new cell, whatever the quotes say.
fn inert(text: &str) -> String {
    let starts_formula = |cell: &str| {
        let cell = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guarded = |cell| if starts_formula(cell) { format!("'{cell}") } else { cell.into() };
    text.split_inclusive(';').map(guarded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Standing;
    use crate::coach::session::records::tests::record;
    use crate::engine::recording::PlayerName;

    fn written(player: &str, format: TableFormat) -> Vec<u8> {
        let player = PlayerName::new(player);
        let mut bytes = Vec::new();
        write(
            &[(&Record { player, ..record(true, 5000, Standing::Imported) }, None)],
            format,
            &mut bytes,
        )
        .unwrap();
        bytes
    }

    #[test]
    fn no_name_becomes_a_formula() {
        let cases = [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "'@SUM(A1)"),
            ("a; -2;\"+3", "a;' -2;'\"+3"),
            ("Anne-Marie, \"雷\"", "Anne-Marie, \"雷\""),
        ];
        for (name, cell) in cases {
            let bytes = written(name, TableFormat::Csv);
            let mut table = csv::Reader::from_reader(&bytes[..]);
            assert_eq!(&table.records().next().unwrap().unwrap()[1], cell);
        }
    }

    #[test]
    fn both_forms_have_the_measures_and_leave_out_what_was_not_kept() {
        let json: Value = serde_json::from_slice(&written("=A", TableFormat::Json)).unwrap();
        let fields = ["ended", "player", "standing", "bbbv", "ioe", "zini"].map(|key| &json[key]);
        let expected = r#"["2023-11-14T22:13:20Z","=A","imported",20,0.8,null]"#;
        assert_eq!(serde_json::to_string(&fields).unwrap(), expected);
        let csv = String::from_utf8(written("", TableFormat::Csv)).unwrap();
        let row = "2023-11-14T22:13:20Z,,9,9,10,opening,imported,won,false,,20,5.0,5.0,20,4.0,25,,";
        assert!(csv.starts_with("\u{FEFF}ended,player,") && csv.contains(row), "{csv}");
    }
}
