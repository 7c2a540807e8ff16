//! `minewise analyze --guesses`

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use crate::engine::board::{Cell, Cuts, Position};
use crate::engine::solver::chance::{GuessRow, GuessTable, Merit, WinChances};
use crate::engine::solver::{Analysis, Cancel, Derivation, Effort};
use crate::engine::tutor::{Explanation, explain_best, explain_odds, explain_rival};
use crate::text::{Message, Value, msg, percent};

/// Each figure is null if the position is too hard for it.
#[derive(Serialize)]
pub struct GuessesReport {
    win_chance: Option<f64>,
    win_margin: Option<f64>,
    playouts: usize,
    guesses: Vec<GuessReport>,
    #[serde(skip)]
    table: GuessTable,
    #[serde(skip)]
    explanations: Vec<Explanation>,
    #[serde(skip)]
    cuts: Cuts,
}

#[derive(Serialize)]
struct GuessReport {
    cell: [i32; 2],
    risk: f64,
    progress: Option<f64>,
    win_chance: Option<f64>,
    win_margin: Option<f64>,
    cost: Option<f64>,
    cost_margin: Option<f64>,
    equally_good: bool,
    safest: bool,
    dead: bool,
    fifty_fifty: bool,
}

impl GuessReport {
    fn new(row: &GuessRow, cuts: Cuts) -> Self {
        Self {
            cell: cuts.coordinates(row.cell),
            risk: row.risk,
            progress: row.progress(),
            win_chance: row.win_chance.map(|chance| chance.value),
            win_margin: row.win_chance.map(|chance| chance.margin),
            cost: row.cost.map(|cost| cost.value),
            cost_margin: row.cost.map(|cost| cost.margin),
            equally_good: matches!(row.merit, Merit::Best | Merit::EquallyGood),
            safest: row.is_safest,
            dead: row.is_dead(),
            fifty_fifty: row.fifty_fifty.is_some(),
        }
    }
}

/// Refuses cells that cannot be opened in this position.
pub fn check_cells(position: &Position, cells: &[Cell]) -> Result<(), Message> {
    for &cell in cells {
        if !position.size_in_view().contains(cell) {
            return Err(msg!("guesses-cell-off-board", cell = cell.to_string()));
        }
        if !position.is_seen(position.cuts().to_position(cell)) {
            return Err(msg!("cli-cell-doubtful", cell = cell.to_string()));
        }
        if !position.is_covered(position.cuts().to_position(cell)) {
            return Err(msg!("guesses-cell-open", cell = cell.to_string()));
        }
    }
    Ok(())
}

impl GuessesReport {
    pub fn new(position: &Position, analysis: &Analysis, effort: Effort, cells: &[Cell]) -> Self {
        let cuts = position.cuts();
        let cells: &Vec<Cell> = &cells.iter().map(|&seen| cuts.to_position(seen)).collect();
        let table = WinChances::of(position, analysis, effort, cells, &Cancel::default()).finish();
        let mut explanations = Vec::from_iter(explain_best(&table));
        for &cell in cells {
            if table.best().is_some_and(|best| best.cell != cell) {
                explanations.extend(explain_rival(&table, cell));
            }
            let derivation = Derivation::of(position, cell, &Cancel::default());
            explanations.extend(derivation.map(|derivation| explain_odds(cell, &derivation)));
        }
        let is_listed = table.own.is_some() || !cells.is_empty();
        let listed = table.rows.iter().filter(|_| is_listed);
        Self {
            win_chance: table.win_chance.map(|chance| chance.value),
            win_margin: table.win_chance.map(|chance| chance.margin),
            playouts: table.playouts,
            guesses: listed.map(|row| GuessReport::new(row, cuts)).collect(),
            table,
            explanations,
            cuts,
        }
    }

    pub fn describe(&self, out: &mut Console) -> io::Result<()> {
        let language = out.language;
        let summary = match self.table.win_chance {
            None if !self.table.has_total => msg!("guesses-no-total"),
            None => msg!("guesses-no-figure"),
            Some(chance) if chance.is_exact() => msg!("guesses-exact", chance = chance.to_string()),
            Some(chance) => {
                msg!("guesses-estimate", chance = chance.to_string(), layouts = self.playouts)
            }
        };
        out.say(&summary)?;
        if self.guesses.is_empty() {
            return Ok(());
        }
        let heading = [
            msg!("guesses-column-cell"),
            msg!("guesses-column-risk"),
            msg!("guesses-column-progress"),
            msg!("guesses-column-win"),
        ];
        write_row(out, heading.map(|title| language.say(&title)), "")?;
        for row in &self.table.rows {
            let figures = [
                Some(self.cuts.label(row.cell)),
                Some(percent(row.risk)),
                row.progress().map(percent),
                row.win_chance.map(|chance| chance.to_string()),
            ];
            let marks = msg!("guesses-marks", marks = Value::sequence(row.marks()));
            write_row(out, figures.map(|text| text.unwrap_or("-".into())), &language.say(&marks))?;
        }
        out.say(&msg!("guesses-not-all"))?;
        for explanation in &self.explanations {
            writeln!(out, "{}", explanation.paragraph_within(self.cuts, language))?;
        }
        Ok(())
    }
}

fn write_row(out: &mut impl Write, columns: [String; 4], marks: &str) -> io::Result<()> {
    let mut line = String::new();
    for (text, width) in columns.iter().zip([12usize, 8, 10, 15]) {
        line = line + text + &" ".repeat(width.saturating_sub(text.width()));
    }
    writeln!(out, "  {}", (line + marks).trim_end())
}
