//! How much of the game the solver's guesses give away.
//!
//! Each guess is set against the best of all sensible cells. Where no search finishes, that cell is
//! chosen on one set of playouts and scored on another. Luck then cannot pass for regret, but a
//! better cell can go unnoticed, so the figure is a lower bound.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::race::{Rival, race};
use super::selfplay;
use crate::engine::autoplay::Series;
use crate::engine::board::BoardSpec;
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::chance::{NeverLost, Player};
use crate::engine::solver::guess::{Reach, Style};
use crate::engine::solver::{Budget, Cancel, Field, Guess, Why};

const SEARCH: Reach = Reach { layouts: 40_000, work: 400_000_000 };
const RIVALS: usize = 6;
const FIRST_HEAT: u64 = 128;

#[derive(clap::Args)]
pub struct RegretOptions {
    /// The style whose guesses are judged, as for `duel`
    #[arg(default_value = "deep")]
    style: String,
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// Playouts are dear, so only one game in this many gets them. All get searches.
    #[arg(long, default_value_t = 20)]
    played_out: u64,
    /// The most layouts on which a rival is chosen, and those on which it is then scored
    #[arg(long, default_value_t = 2_048)]
    playouts: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "expert")]
    board: BoardSpec,
}

/// One guess, with figures that are weighted by the chance of getting that far.
struct Finding {
    /// Its kind of choice, and the phase of the game.
    rows: [&'static str; 2],
    is_searched: bool,
    reached: f64,
    regret: f64,
}

fn kind(why: &Why) -> &'static str {
    match why {
        Why::FiftyFifty(_) => "kind: 50/50",
        Why::FreeTry(_) => "kind: free try",
        Why::WalledIn { .. } => "kind: pocket",
        Why::Endgame { .. } => "kind: endgame",
        Why::Lookahead { .. } | Why::Safest => "kind: look-ahead",
    }
}

fn phase(field: &Field) -> &'static str {
    match 100 * field.remaining().cells / field.frame().size().area() {
        90.. => "phase 1: over 90% undecided",
        50.. => "phase 2: 50% to 90%",
        10.. => "phase 3: 10% to 50%",
        _ => "phase 4: under 10%",
    }
}

/// `None` if the search does not finish.
fn searched_regret(field: &Field, guess: &Guess, player: &mut Player) -> Option<f64> {
    let budget = &mut Budget::new(2 * SEARCH.work, &Cancel::default());
    player.guesser.survey(field, budget).ok()?;
    let (_, best) = player.guesser.solve(SEARCH, budget)?;
    Some(best - player.guesser.solve_after(guess.cell, budget)?)
}

fn played_regret(game: &NeverLost, guess: &Guess, playouts: u64, player: &mut Player) -> f64 {
    player.guesser.survey(&game.field, &mut Budget::unlimited()).expect("it was played");
    let mut cells = player.guesser.sensible_cells(RIVALS);
    cells.retain(|&(cell, _)| cell != guess.cell);
    let mut rivals: Vec<Rival> = cells.into_iter().map(Rival::new).collect();
    let seeds = |set: u64| move |index| Seed(game.luck()).nth(set).nth(index);
    let own = (guess.cell, guess.risk);
    let style = &Style::for_playouts();
    let mut played = 0;
    while played < playouts && !rivals.is_empty() {
        let end = (2 * played).max(FIRST_HEAT).min(playouts);
        race(&game.field, own, &mut rivals, (played..end).map(seeds(1)), style, player);
        rivals.retain(|rival| rival.sureness() > -1.0 && rival.squares > 0.0);
        played = end;
    }
    rivals.retain(|rival| rival.sureness() > 1.0);
    let Some(best) = rivals.iter().max_by(|a, b| a.leads.total_cmp(&b.leads)) else { return 0.0 };
    let mut finalist = [Rival::new((best.cell, best.risk))];
    race(&game.field, own, &mut finalist, (0..playouts).map(seeds(2)), style, player);
    finalist[0].leads / playouts as f64
}

fn judge(
    series: &Series,
    index: u64,
    options: &RegretOptions,
    player: &mut Player,
) -> Vec<Finding> {
    let mut game = selfplay::start(series, index, player);
    let mut reached = 1.0;
    let mut findings = Vec::new();
    while selfplay::advance(&mut game, player) {
        let Some(guess) = selfplay::guess(&game, player, &series.style) else { break };
        let searched = match guess.why {
            Why::Endgame { .. } => Some(0.0),
            _ => searched_regret(&game.field, &guess, player),
        };
        let regret = searched.unwrap_or_else(|| match index % options.played_out {
            0 => options.played_out as f64 * played_regret(&game, &guess, options.playouts, player),
            _ => 0.0,
        });
        let rows = [kind(&guess.why), phase(&game.field)];
        let is_searched = searched.is_some();
        findings.push(Finding { rows, is_searched, reached, regret: reached * regret });
        selfplay::survive(&mut game, player, guess.cell);
        reached *= 1.0 - guess.risk;
    }
    findings
}

pub fn run(options: &RegretOptions) {
    let style = super::duel::style(&options.style);
    let series = Series::new(options.board, FirstClick::Safe, Seed(options.seed), style);
    let one_game = |player: &mut Player, index| judge(&series, index, options, player);
    let indices = (0..options.games as usize).into_par_iter().with_max_len(1).map(|it| it as u64);
    let findings: Vec<Finding> =
        indices.map_init(Player::default, one_game).flatten_iter().collect();
    let mut rows: BTreeMap<&str, Vec<&Finding>> = BTreeMap::new();
    for finding in &findings {
        for row in finding.rows.into_iter().chain(["all"]) {
            rows.entry(row).or_default().push(finding);
        }
    }
    println!("Regret in points of the game, ± 95%");
    println!("{:<28} {:>14} {:>16} {:>16}", "", "guesses a game", "by search", "by playouts");
    let games = options.games as f64;
    for (name, findings) in rows {
        let [searched, played] = [true, false].map(|is_searched| {
            let regrets = findings.iter().filter(|it| it.is_searched == is_searched);
            let (sum, squares) = regrets.fold((0.0, 0.0), |(sum, squares), it| {
                (sum + it.regret, squares + it.regret * it.regret)
            });
            format!("{:.3} ± {:.3}", 100.0 * sum / games, 196.0 * f64::sqrt(squares) / games)
        });
        let guesses = findings.iter().map(|it| it.reached).sum::<f64>() / games;
        println!("{name:<28} {guesses:>14.2} {searched:>16} {played:>16}");
    }
}
