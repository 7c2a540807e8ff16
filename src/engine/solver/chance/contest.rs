//! Sets cells against each other, in rounds that each sharpen the figures.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::figure::{FEWEST_PLAYOUTS, Figure, Playout};
use super::playoff::best_guess;
use super::playout::{NeverLost, Player, STEP_WORK, Sequels};
use super::table::{GuessRow, GuessTable, Merit};
use crate::engine::board::{Cell, Position};
use crate::engine::solver::analysis::Analysis;
use crate::engine::solver::budget::{Budget, Cancel};
use crate::engine::solver::field::Field;
use crate::engine::solver::guess::{Effort, Guess, Guesser, Landmarks, Reach, Style};
use crate::engine::work;

/// The work of the first round, which is also the most that a search may delay it by.
const FIRST_ROUND: u64 = 15_000_000;
const LATER_ROUND: u64 = 200_000_000;
/// The work that any effort may spend on getting a figure at all.
const LEAST_ALLOWANCE: u64 = 500_000_000;
/// The work allowed for all the games on one layout, and what each game adds to that.
const LAYOUT_WORK: u64 = 120_000_000;
const GAME_WORK: u64 = 2_000_000;
/// Early on, the shortfall is a mean over many endgames.
const EARLY: Shortfall = Shortfall { mean: 0.04, spread: 0.04 };
/// With few unknown cells it is one endgame, in which a search may do no better, or much better.
const LATE: Shortfall = Shortfall { mean: 0.11, spread: 0.13 };
const LATE_CELLS: usize = 80;

/// Playouts guess quickly, so the best play wins more. These are how much, in units of w(1 − w),
/// where w is the chance of winning once the first cell is survived.
#[derive(Clone, Copy, Debug)]
struct Shortfall {
    mean: f64,
    spread: f64,
}

/// What an effort spends on the figures.
#[derive(Clone, Copy, Debug)]
struct Limits {
    /// How many of the most promising cells are compared.
    leaders: usize,
    search: Reach,
    /// Playouts stop at this much work, or once every margin is this narrow.
    work: u64,
    margin: f64,
}

impl Limits {
    fn of(effort: Effort) -> Self {
        let (leaders, layouts, search, work, margin) = match effort {
            Effort::Quick => (2, 1_000, 4_000_000, 8_000_000, 0.1),
            Effort::Normal => (4, 20_000, 250_000_000, 500_000_000, 0.02),
            Effort::Deep => (4, 40_000, 400_000_000, 4_000_000_000, 0.01),
        };
        Self { leaders, search: Reach { layouts, work: search }, work, margin }
    }
}

#[derive(Debug)]
struct Entrant {
    /// All but its figures.
    row: GuessRow,
    exact: Option<f64>,
    /// Playout `n` of every entrant is on the same layout.
    playouts: Vec<Playout>,
    shortfall: Shortfall,
}

impl Entrant {
    fn win_chance(&self) -> Option<Figure> {
        self.exact.map(Figure::exact).or_else(|| {
            let mean = self.mean()?;
            let later_losses = (1.0 - mean.value / (1.0 - self.row.risk)).max(0.0);
            let unit = mean.value * later_losses;
            Some(Figure {
                value: mean.value + self.shortfall.mean * unit,
                margin: mean.margin + self.shortfall.spread * unit,
            })
        })
    }

    /// Its margin is only the noise, which more playouts would narrow.
    fn mean(&self) -> Option<Figure> {
        Figure::mean(self.playouts.iter().copied())
    }

    fn lead_over(&self, other: &Self) -> Option<Figure> {
        if self.exact.is_some() || other.exact.is_some() {
            return Some(self.win_chance()?.minus(other.win_chance()?));
        }
        let pairs = self.playouts.iter().zip(&other.playouts);
        Figure::mean(pairs.map(|(own, &theirs)| own.lead_over(theirs)))
    }
}

/// The chances of winning in one position. Call [`Self::refine`] until it returns false, and
/// read [`Self::table`] whenever you like. The same calls and seed give the same figures on any
/// number of threads.
#[derive(Debug)]
pub struct WinChances {
    position: Position,
    analysis: Analysis,
    landmarks: Landmarks,
    own: Option<Guess>,
    /// The solver's own move first.
    entrants: Vec<Entrant>,
    guesser: Guesser,
    limits: Limits,
    seed: u64,
    cancel: Cancel,
    /// Whether the position can be counted quickly enough to be played out.
    is_playable: bool,
    /// The work allowed for the next search, if one is worth making.
    next_search: Option<u64>,
    /// The work that playouts have taken, and may take.
    spent: u64,
    allowance: u64,
}

impl WinChances {
    /// With the position's own seed, and any covered cells of `asked` among the rows.
    pub fn of(
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
        asked: &[Cell],
        cancel: &Cancel,
    ) -> Self {
        let mut chances = Self::new(position, analysis, effort, Self::seed_for(position), cancel);
        for &cell in asked {
            chances.ask(cell);
        }
        chances
    }

    /// Enters the solver's own move and, if that is a guess, its closest rivals and the safest
    /// cell. There are no figures yet. `analysis` must be of this position.
    pub fn new(
        position: &Position,
        analysis: &Analysis,
        effort: Effort,
        seed: u64,
        cancel: &Cancel,
    ) -> Self {
        let mut guesser = Guesser::default();
        let field = Field::new(position);
        let safe = analysis.safe().next();
        let style = effort.style();
        let guess = || best_guess(&mut guesser, &field, analysis, &style, cancel);
        let own = safe.is_none().then(guess).flatten();
        let is_playable = analysis.is_exact()
            && guesser.survey(&field, &mut Budget::new(STEP_WORK, cancel)).is_ok();
        let limits = Limits::of(effort);
        // Exact figures say which cell is best, so they are for a move that is proved to be.
        let is_searchable = is_playable && own.as_ref().is_none_or(Guess::is_proved_best);
        let mut chances = Self {
            position: position.clone(),
            analysis: analysis.clone(),
            landmarks: Landmarks::of(position, analysis, cancel),
            own,
            entrants: Vec::new(),
            guesser,
            limits,
            // Scrambled, so that neighbouring seeds share no layouts.
            seed: Xoshiro256PlusPlus::seed_from_u64(seed).next_u64(),
            cancel: cancel.clone(),
            is_playable,
            next_search: is_searchable.then_some(limits.search.work.min(FIRST_ROUND)),
            spent: 0,
            allowance: limits.work,
        };
        if let Some(cell) = safe {
            chances.enter(cell);
        } else if let Some(cell) = chances.own.as_ref().map(|own| own.cell) {
            chances.enter(cell);
            chances.enter_rivals(&style);
        }
        chances
    }

    /// A seed by which a position always gets the same figures, with errors unrelated to another's.
    pub(super) fn seed_for(position: &Position) -> u64 {
        crc32fast::hash(&position.numbers().rows().collect::<Vec<_>>().concat()).into()
    }

    fn enter_rivals(&mut self, style: &Style) {
        // The sides of a 50/50 are equally safe, but their numbers need not be equally useful.
        let sides = self.entrants[0].row.fifty_fifty.iter().flatten().take(2);
        let mut rivals: Vec<Cell> = sides.copied().collect();
        if self.is_playable {
            rivals.extend(self.guesser.ranking(style, &self.cancel).iter().map(|it| it.cell));
        }
        for cell in rivals {
            if self.entrants.len() < self.limits.leaders {
                self.enter(cell);
            }
        }
        let chance = |cell| Some((cell, self.analysis.chance(cell).filter(|&risk| risk < 1.0)?));
        let mut by_risk: Vec<_> = self.position.covered_cells().filter_map(chance).collect();
        by_risk.sort_by(|a, b| a.1.total_cmp(&b.1));
        let has_safest = self.entrants.iter().any(|entrant| entrant.row.is_safest);
        if let Some((safest, _)) = self.analysis.safest().filter(|_| !has_safest) {
            self.enter(safest);
        }
        for &(cell, _) in by_risk.iter().take(2) {
            if self.entrants.len() < 2 {
                self.enter(cell);
            }
        }
    }

    /// Adds a cell, which catches up in the next rounds. False if it is open or off the board.
    pub fn ask(&mut self, cell: Cell) -> bool {
        if self.enter(cell) && self.spent > 0 {
            self.allowance = self.allowance.max(self.spent) + self.limits.work / 2;
        }
        self.analysis.chance(cell).is_some()
    }

    /// True if the cell is covered and new.
    fn enter(&mut self, cell: Cell) -> bool {
        let is_new = self.entrants.iter().all(|entrant| entrant.row.cell != cell);
        let Some(risk) = self.analysis.chance(cell).filter(|_| is_new) else { return false };
        let row =
            GuessRow::new(&self.position, &self.analysis, &self.landmarks, cell, &self.cancel);
        let exact = (risk == 1.0).then_some(0.0);
        let is_late = self.is_playable && self.guesser.surveyed().remaining().cells <= LATE_CELLS;
        let shortfall = if is_late { LATE } else { EARLY };
        self.entrants.push(Entrant { row, exact, playouts: Vec::new(), shortfall });
        if self.entrants[0].exact.is_some() && self.is_playable {
            self.next_search = Some(self.limits.search.work);
        }
        true
    }

    /// Does one round of work. False if there was none left to do.
    pub fn refine(&mut self) -> bool {
        if self.is_final() {
            return false;
        }
        if let Some(work) = self.next_search.take() {
            let is_finished = self.search(work);
            let full = self.limits.search.work;
            self.next_search = (!is_finished && work < full).then_some(full);
        }
        let end = self.spent + if self.spent == 0 { FIRST_ROUND } else { LATER_ROUND };
        let mut batch = 4;
        while self.wants_playouts() && (self.spent < end || self.is_short_of_playouts()) {
            let before = self.spent;
            let played = self.play(batch);
            let each = (self.spent - before) / played as u64 + 1;
            let affordable = end.min(self.allowance).saturating_sub(self.spent) / each;
            batch = (affordable as usize).clamp(4, (4 * played).clamp(4, 256));
        }
        true
    }

    /// Does all the rounds.
    pub fn finish(mut self) -> GuessTable {
        while self.refine() {}
        self.table()
    }

    fn is_final(&self) -> bool {
        self.cancel.is_cancelled() || (self.next_search.is_none() && !self.wants_playouts())
    }

    fn inexact(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.exact.is_none())
    }

    fn is_short_of_playouts(&self) -> bool {
        self.inexact().any(|entrant| entrant.playouts.len() < FEWEST_PLAYOUTS)
    }

    fn wants_playouts(&self) -> bool {
        let least = if self.is_short_of_playouts() { LEAST_ALLOWANCE } else { 0 };
        let is_rough = |entrant: &Entrant| {
            entrant.playouts.len() < self.entrants[0].playouts.len()
                || entrant.mean().is_none_or(|chance| chance.margin > self.limits.margin)
        };
        self.is_playable
            && !self.cancel.is_cancelled()
            && self.spent < self.allowance.max(least)
            && self.inexact().any(is_rough)
    }

    /// Makes figures exact, the best cell's first. False if more work might make more so.
    fn search(&mut self, work: u64) -> bool {
        let mut budget = Budget::new(work, &self.cancel);
        let reach = Reach { work, ..self.limits.search };
        let Some((_, most)) = self.guesser.solve(reach, &mut budget) else {
            return !self.guesser.is_within(reach);
        };
        let own = self.own.as_ref().map(|own| own.cell);
        for entrant in self.entrants.iter_mut().filter(|entrant| entrant.exact.is_none()) {
            entrant.exact = match entrant.row.cell {
                cell if entrant.row.risk == 0.0 || Some(cell) == own => Some(most),
                cell => self.guesser.solve_after(cell, &mut budget),
            };
        }
        self.inexact().next().is_none()
    }

    /// Plays up to `most` more layouts for the entrants that have had the fewest, and returns
    /// how many.
    fn play(&mut self, most: usize) -> usize {
        let counts = || self.inexact().map(|entrant| entrant.playouts.len());
        let start = counts().min().unwrap_or(0);
        let end = counts().filter(|&count| count > start).fold(start + most, usize::min);
        let is_due = |entrant: &Entrant| entrant.exact.is_none() && entrant.playouts.len() == start;
        let due: Vec<&GuessRow> = self.inexact().filter(|e| is_due(e)).map(|e| &e.row).collect();
        let one = |player: &mut Player, index| self.play_layout(index, &due, player);
        let layouts = work::map_with((start..end).collect(), 1, one);
        self.spent += layouts.iter().map(|(_, work)| work).sum::<u64>();
        if !self.cancel.is_cancelled() {
            for (place, entrant) in self.entrants.iter_mut().filter(|e| is_due(e)).enumerate() {
                entrant.playouts.extend(layouts.iter().map(|(playouts, _)| playouts[place]));
            }
        }
        end - start
    }

    /// A playout for each row, and the work that they took.
    fn play_layout(
        &self,
        index: usize,
        rows: &[&GuessRow],
        player: &mut Player,
    ) -> (Vec<Playout>, u64) {
        let allowed = LAYOUT_WORK + GAME_WORK * rows.len() as u64;
        let mut budget = Budget::new(allowed, &self.cancel);
        let field = self.guesser.surveyed().clone();
        let seed = self.seed ^ index as u64;
        let game = NeverLost::dealt(field, seed, player, &mut budget);
        let style = Style::for_playouts();
        let mut sequels = Sequels::default();
        let play = |row: &&GuessRow| {
            let playout = game.clone().map_or(Playout::unfinished(1.0), |game| {
                game.play_out(row.cell, player, &style, &mut sequels, &mut budget)
            });
            playout.times(1.0 - row.risk)
        };
        let playouts = rows.iter().map(play).collect();
        (playouts, allowed - budget.left())
    }

    /// The figures as they stand.
    pub fn table(&self) -> GuessTable {
        let finished = GuessTable {
            win_chance: Some(Figure::exact(1.0)),
            rows: Vec::new(),
            own: self.own.clone(),
            has_exact_risks: self.analysis.is_exact(),
            has_total: self.position.total().is_some(),
            playouts: 0,
            is_final: self.is_final(),
        };
        let Some(leader) = self.entrants.first().filter(|leader| leader.row.risk < 1.0) else {
            return finished;
        };
        let win_chance = leader.win_chance();
        let rate = |entrant: &Entrant| {
            let mut row = GuessRow { win_chance: entrant.win_chance(), ..entrant.row.clone() };
            if row.cell == leader.row.cell {
                row.cost = win_chance.and(Some(Figure::exact(0.0)));
                row.merit = Merit::Best;
                return row;
            }
            row.cost = leader.lead_over(entrant);
            row.merit = Merit::by(row.cost);
            if entrant.exact.is_none() && entrant.playouts.len() < leader.playouts.len() {
                // Its own mean would carry the luck of the first few layouts, which its cost has not.
                let behind = win_chance.zip(row.cost).map(|(best, cost)| best.minus(cost));
                let bounded = |value: f64| value.clamp(0.0, 1.0 - row.risk);
                row.win_chance = behind.map(|it| Figure { value: bounded(it.value), ..it });
            }
            row
        };
        let mut rows: Vec<GuessRow> = self.entrants.iter().map(rate).collect();
        let rank = |row: &GuessRow| match row.merit {
            Merit::Best => f64::INFINITY,
            _ => row.win_chance.map_or(-1.0, |chance| chance.value),
        };
        rows.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let playouts = if leader.exact.is_some() { 0 } else { leader.playouts.len() };
        GuessTable { win_chance, rows, playouts, ..finished }
    }
}
