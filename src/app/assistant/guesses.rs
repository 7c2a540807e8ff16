//! The chances of winning, refined in the background, and the guess that is being looked at.

use std::sync::Arc;

use crate::app::platform::{Task, Workers};
use crate::coach::assist::answer::Page;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{GuessRow, GuessTable, WinChances};
use crate::engine::solver::{Analysis, Cancel, Effort};
use crate::engine::tutor::{Explanation, explain_briefly, explain_rival};

/// Older questions give up their rows.
const MOST_ASKED: usize = 2;

/// What is being said about the chosen guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facet {
    #[default]
    Verdict,
    Numbers,
    Risk,
}

pub struct Guesses {
    position: Arc<Position>,
    workers: Workers,
    /// Each round has a task of its own, and this stops them all.
    cancel: Cancel,
    round: Option<Task<(WinChances, GuessTable)>>,
    /// Between rounds.
    resting: Option<WinChances>,
    pub table: Option<GuessTable>,
    /// The solver's own candidates, in the order that gives them their marks.
    leaders: Vec<Cell>,
    asked: Vec<Cell>,
    /// With none, the best.
    chosen: Option<Cell>,
    pub facet: Facet,
    brief: Option<Explanation>,
    verdict: Option<Explanation>,
    derivation: Option<(Cell, Task<Option<Page>>)>,
}

impl Guesses {
    pub fn new(
        position: &Arc<Position>,
        analysis: Analysis,
        effort: Effort,
        workers: &Workers,
    ) -> Self {
        let cancel = Cancel::default();
        let own = Arc::clone(position);
        let stop = cancel.clone();
        let round = workers
            .spawn(move |_| refined(WinChances::of(&own, &analysis, effort, &[], &stop), &[]));
        Self {
            position: Arc::clone(position),
            workers: workers.clone(),
            cancel,
            round: Some(round),
            resting: None,
            table: None,
            leaders: Vec::new(),
            asked: Vec::new(),
            chosen: None,
            facet: Facet::default(),
            brief: None,
            verdict: None,
            derivation: None,
        }
    }

    /// Takes in a finished round, and starts the next if there is more to do.
    pub fn update(&mut self) {
        if let Some((chances, table)) = Task::finish(&mut self.round) {
            if self.table.is_none() {
                self.leaders = table.rows.iter().map(|row| row.cell).collect();
            }
            self.resting = Some(chances);
            self.table = Some(table);
            self.explain();
        }
        let is_settled = |table: &GuessTable| {
            table.is_final && self.asked.iter().all(|&cell| table.row(cell).is_some())
        };
        if !self.table.as_ref().is_some_and(is_settled)
            && let Some(chances) = self.resting.take()
        {
            let asked = self.asked.clone();
            self.round = Some(self.workers.spawn(move |_| refined(chances, &asked)));
        }
        if let Some(cell) = self.row().map(|row| row.cell).filter(|_| self.facet == Facet::Risk) {
            self.derivation.take_if(|(derived, _)| *derived != cell);
            let (_, task) = self.derivation.get_or_insert_with(|| {
                let position = Arc::clone(&self.position);
                let rows = [&self.leaders[..], &self.asked].concat();
                let task = self.workers.spawn(move |handle| {
                    let page = Page::deriving(&position, cell, &handle.cancel)?;
                    Some(Page { explanation: page.explanation.with_rows(&rows), ..page })
                });
                (cell, task)
            });
            task.poll();
        }
    }

    pub fn is_refining(&self) -> bool {
        self.round.is_some()
    }

    /// `cell` must be covered. With none, the best guess is chosen.
    pub fn choose(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell.filter(|cell| !self.listed().contains(cell)) {
            self.asked.push(cell);
            self.asked.drain(..self.asked.len().saturating_sub(MOST_ASKED));
        }
        self.chosen = cell;
        self.explain();
    }

    /// The cells that have a row, in the order of their marks.
    pub fn listed(&self) -> Vec<Cell> {
        [&self.leaders[..], &self.asked].concat()
    }

    /// The chosen guess, once it has a row.
    pub fn row(&self) -> Option<&GuessRow> {
        let table = self.table.as_ref()?;
        self.chosen.map_or(table.best(), |cell| table.row(cell)).filter(|row| row.is_guess())
    }

    fn explain(&mut self) {
        let brief = self.row().and_then(|row| explain_briefly(self.table.as_ref()?, row.cell));
        self.brief = brief.or(self.brief.take()).map(|brief| brief.among_rows(&self.listed()));
        let verdict = self.row().and_then(|row| explain_rival(self.table.as_ref()?, row.cell));
        // While a new cell is being counted, the last verdict keeps the marks on the board.
        self.verdict =
            verdict.or(self.verdict.take()).map(|verdict| verdict.with_rows(&self.listed()));
    }

    pub fn brief(&self) -> Option<&Explanation> {
        self.brief.as_ref()
    }

    /// Why the chosen guess is good or not. It has a highlight for every row.
    pub fn verdict(&self) -> Option<&Explanation> {
        self.verdict.as_ref()
    }

    pub fn derivation(&self) -> Option<&Task<Option<Page>>> {
        self.derivation.as_ref().map(|(_, task)| task).filter(|_| self.facet == Facet::Risk)
    }
}

fn refined(mut chances: WinChances, asked: &[Cell]) -> (WinChances, GuessTable) {
    for &cell in asked {
        chances.ask(cell);
    }
    chances.refine();
    let table = chances.table();
    (chances, table)
}

impl Drop for Guesses {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
