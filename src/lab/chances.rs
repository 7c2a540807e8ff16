//! How soon the chances of winning come, how sharp they get, and whether their margins hold.

use std::time::Instant;

use super::timing::{Times, guess_positions};
use crate::engine::board::Position;
use crate::engine::solver::chance::{Figure, GuessTable, WinChances};
use crate::engine::solver::{Analysis, Cancel, Effort, Landmarks, Solver};

#[derive(clap::Args)]
pub struct ChanceOptions {
    /// How many guesses to rate
    #[arg(long, default_value_t = 100)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

/// Of the estimates at one effort, how many lie within their margin of the deep figure.
#[derive(Default)]
struct Coverage {
    within: usize,
    all: usize,
}

impl Coverage {
    fn check(&mut self, rough: Option<Figure>, sharp: Option<Figure>) {
        if let Some((rough, sharp)) = rough.zip(sharp).filter(|(rough, _)| !rough.is_exact()) {
            let margin = rough.margin.hypot(sharp.margin);
            self.within += usize::from((rough.value - sharp.value).abs() <= margin);
            self.all += 1;
        }
    }

    fn check_table(&mut self, rough: &GuessTable, sharp: &GuessTable) {
        let has_same_best = rough.rows[0].cell == sharp.rows[0].cell;
        for (rough, sharp) in rough.rows.iter().filter_map(|r| Some((r, sharp.row(r.cell)?))) {
            self.check(rough.win_chance, sharp.win_chance);
            self.check(rough.cost.filter(|_| has_same_best), sharp.cost);
        }
    }
}

pub fn run(options: &ChanceOptions) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads).build();
    pool.expect("threads can be started").install(|| measure(&guess_positions(options.positions)));
}

fn measure(positions: &[Position]) {
    let cancel = Cancel::default();
    let [mut marks, mut first, mut last] = [(); 3].map(|()| Times::default());
    let mut lesser = [Effort::Quick, Effort::Normal]
        .map(|effort| (effort, Times::default(), Coverage::default()));
    let mut margins = Vec::new();
    let mut cost_margins = Vec::new();
    let mut displaced = 0;
    for position in positions {
        let analysis: Analysis = Solver::new().analyze(position).expect("it was played");
        marks.record(|| Landmarks::of(position, &analysis, &cancel));
        let began = Instant::now();
        let mut chances = WinChances::new(position, &analysis, Effort::Deep, 0, &cancel);
        while chances.table().win_chance.is_none() && chances.refine() {}
        first.push(began.elapsed());
        let table = chances.finish();
        last.push(began.elapsed());
        margins.extend(table.win_chance.map(|chance| chance.margin));
        cost_margins.extend(table.rows.iter().filter_map(|row| Some(row.cost?.margin)));
        displaced += usize::from(table.own.as_ref().is_some_and(|o| o.cell != table.rows[0].cell));
        for (seed, (effort, times, coverage)) in (1..).zip(&mut lesser) {
            let rate = || WinChances::new(position, &analysis, *effort, seed, &cancel).finish();
            coverage.check_table(&times.record(rate), &table);
        }
    }
    println!("Dead cells and 50/50s: {marks}");
    println!("Deep, first figure: {first}");
    println!("Deep, last figure: {last}");
    let exact = margins.iter().filter(|&&margin| margin == 0.0).count();
    println!("Exact: {exact}. The solver's own guess was displaced: {displaced}.");
    for (name, mut margins) in [("chance", margins), ("difference", cost_margins)] {
        margins.retain(|&margin| margin > 0.0);
        margins.sort_by(f64::total_cmp);
        if let Some(worst) = margins.last() {
            let median = 100.0 * margins[margins.len() / 2];
            let worst = 100.0 * worst;
            println!("Margin of a {name}: median {median:.2} points, worst {worst:.2}");
        }
    }
    for (effort, times, Coverage { within, all }) in lesser {
        println!("{effort:?}: {times}; {within} of {all} estimates agree with Deep's");
    }
}
