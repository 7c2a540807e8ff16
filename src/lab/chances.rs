//! How soon the chances of winning come, and how sharp they get.

use std::time::Instant;

use super::timing::{Times, guess_positions};
use crate::engine::board::Position;
use crate::engine::solver::chance::WinChances;
use crate::engine::solver::{Analysis, Cancel, Effort, Landmarks, Solver};

#[derive(clap::Args)]
pub struct ChanceOptions {
    /// How many guesses to rate
    #[arg(long, default_value_t = 100)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &ChanceOptions) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads).build();
    pool.expect("threads can be started").install(|| measure(&guess_positions(options.positions)));
}

fn measure(positions: &[Position]) {
    let cancel = Cancel::default();
    let [mut marks, mut first, mut last] = [(); 3].map(|()| Times::default());
    let mut lesser = [Effort::Quick, Effort::Normal].map(|effort| (effort, Times::default()));
    let mut margins = Vec::new();
    let mut cost_margins = Vec::new();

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
        for (effort, times) in &mut lesser {
            times.record(|| WinChances::new(position, &analysis, *effort, 0, &cancel).finish());
        }
    }
    println!("Dead cells and 50/50s: {marks}");
    println!("Deep, first figure: {first}");
    println!("Deep, last figure: {last}");
    let exact = margins.iter().filter(|&&margin| margin == 0.0).count();
    println!("Exact: {exact}");
    for (name, mut margins) in [("chance", margins), ("difference", cost_margins)] {
        margins.retain(|&margin| margin > 0.0);
        margins.sort_by(f64::total_cmp);
        if let Some(worst) = margins.last() {
            let median = 100.0 * margins[margins.len() / 2];
            let worst = 100.0 * worst;
            println!("Margin of a {name}: median {median:.2} points, worst {worst:.2}");
        }
    }
    for (effort, times) in lesser {
        println!("{effort:?}: {times}");
    }
}
