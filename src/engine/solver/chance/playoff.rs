//! The best guess: the guesser's choice, unless playouts on shared layouts favour a close rival.

use super::playout::{NeverLost, Player, Sequels};
use crate::engine::solver::analysis::Analysis;
use crate::engine::solver::budget::{Budget, Cancel};
use crate::engine::solver::field::Field;
use crate::engine::solver::guess::{Contender, Guess, Guesser, Playoff, Style, Why};
use crate::engine::work::map_with;

/// The layouts of the first heat. Each later one adds half as many as have been played.
const FIRST_HEAT: usize = 32;
/// The work allowed for all the games on one layout. It bounds how far a heat overruns.
const LAYOUT_WORK: u64 = 10_000_000;
/// A rival stays in while it could lead by this much, given this many standard errors of luck.
const WORTHWHILE: f64 = 0.002;
const LUCK: f64 = 1.5;

/// The guess that hints, tables, auto-solve and reviews all name. If the position is too hard, it
/// is the safest cell. `None` if every covered cell is a mine.
pub fn best_guess(
    guesser: &mut Guesser,
    field: &Field,
    analysis: &Analysis,
    style: &Style,
    cancel: &Cancel,
) -> Option<Guess> {
    let safest = Guess::safest(analysis)?;
    let guess = analysis.is_exact().then(|| counted_guess(guesser, field, style, cancel));
    guess.flatten().or(Some(safest))
}

/// The same, with no analysis to fall back on.
pub fn counted_guess(
    guesser: &mut Guesser,
    field: &Field,
    style: &Style,
    cancel: &Cancel,
) -> Option<Guess> {
    let guess = guesser.choose(field, style, &mut Budget::new(style.work, cancel)).ok()?;
    let contenders = guesser.contenders(&guess, style, cancel);
    let Some(playoff) = style.playoff.filter(|_| contenders.len() > 1) else { return Some(guess) };
    let Contender { cell, risk, score } = winner(guesser.surveyed(), contenders, playoff, cancel);
    Some(Guess { cell, risk, why: Why::Lookahead { score } })
}

struct Runner {
    contender: Contender,
    /// Its chance of winning on each layout so far.
    results: Vec<f64>,
}

impl Runner {
    /// The look-ahead's score counts as `trust` layouts, so a few lucky ones decide nothing.
    fn standing(&self, trust: f64) -> f64 {
        let played: f64 = self.results.iter().sum();
        (trust * self.contender.score + played) / (trust + self.results.len() as f64)
    }

    fn may_overtake(&self, leader: &Self, trust: f64) -> bool {
        let count = self.results.len() as f64;
        let gaps = self.results.iter().zip(&leader.results).map(|(own, theirs)| own - theirs);
        let variance = gaps.map(|gap| gap * gap).sum::<f64>() / count;
        let error = (variance / (count + trust)).sqrt();
        self.standing(trust) - leader.standing(trust) + LUCK * error > WORTHWHILE
    }
}

fn winner(
    field: &Field,
    contenders: Vec<Contender>,
    playoff: Playoff,
    cancel: &Cancel,
) -> Contender {
    let Playoff { trust, work, .. } = playoff;
    let enter = |contender| Runner { contender, results: Vec::new() };
    let mut runners: Vec<Runner> = contenders.into_iter().map(enter).collect();
    let mut spent = 0;
    let mut played = 0;
    let mut heat = FIRST_HEAT;
    while runners.len() > 1 && heat > 0 && !cancel.is_cancelled() {
        let play = |player: &mut Player, seed| play_layout(field, &runners, seed, player, cancel);
        let layouts = map_with((played..played + heat).collect(), 8, play);
        let cost: u64 = layouts.iter().map(|(_, work)| work).sum();
        for (place, runner) in runners.iter_mut().enumerate() {
            runner.results.extend(layouts.iter().map(|(results, _)| results[place]));
        }
        runners.sort_by(|a, b| b.standing(trust).total_cmp(&a.standing(trust)));
        let leader = runners.remove(0);
        runners.retain(|rival| rival.may_overtake(&leader, trust));
        runners.insert(0, leader);
        spent += cost;
        played += heat;
        let affordable = work.saturating_sub(spent) / (cost / heat as u64 + 1);
        heat = (played / 2).min(affordable as usize);
    }
    runners[0].contender
}

/// Each runner's chance of winning on one layout, and the work that it took.
fn play_layout(
    field: &Field,
    runners: &[Runner],
    seed: usize,
    player: &mut Player,
    cancel: &Cancel,
) -> (Vec<f64>, u64) {
    let budget = &mut Budget::new(LAYOUT_WORK, cancel);
    let style = Style::for_playouts();
    let mut sequels = Sequels::default();
    let game = NeverLost::dealt(field.clone(), seed as u64, player, budget);
    let play = |runner: &Runner| {
        let Contender { cell, risk, .. } = runner.contender;
        let playout = game.clone().ok()?.play_out(cell, player, &style, &mut sequels, budget);
        Some((1.0 - risk) * playout.value)
    };
    let results: Option<Vec<f64>> = runners.iter().map(play).collect();
    // Running out of work would favour those who played first.
    let unplayed = || runners.iter().map(|runner| runner.contender.score).collect();
    (results.filter(|_| !budget.is_spent()).unwrap_or_else(unplayed), LAYOUT_WORK - budget.left())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Cell, Position};
    use crate::engine::solver::Effort;

    #[test]
    fn playouts_overturn_a_wrong_score_on_any_number_of_threads() {
        // Its two sides win a third and a half of the games.
        let position: Position =
            include_str!("../../../../tests/positions/wrong-side.mine").parse().unwrap();
        let side = |x, score| Contender { cell: Cell::new(x, 5), risk: 0.5, score };
        let playoff = Effort::Deep.style().playoff.unwrap();
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let sides = vec![side(28, 0.42), side(29, 0.41)];
            let hold = || winner(&Field::new(&position), sides, playoff, &Cancel::default());
            assert_eq!(pool.install(hold).cell, Cell::new(29, 5));
        }
    }
}
