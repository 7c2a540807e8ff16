//! The fallback for a position too hard to count: prove what small windows prove, and estimate
//! the rest.

use super::analysis::Analysis;
use super::budget::{Budget, Cancel, Stop};
use super::counter::Counter;
use super::field::{Fact, Field, Rule};
use super::plane::{Plane, Spot};
use super::tally::USUAL_DENSITY;
use crate::engine::board::Cell;

const WINDOW_WORK: u64 = 500_000_000;
const RECOUNT_WORK: u64 = 400_000_000;
/// How far a window of numbers reaches from its centre, smallest first.
const WINDOW_RADII: [u8; 2] = [2, 4];
const FITTING_ROUNDS: usize = 40;

/// Fails only if the position turns out impossible.
pub fn analyze(
    field: &mut Field,
    counter: &mut Counter,
    cancel: &Cancel,
) -> Result<Analysis, Stop> {
    let before = field.remaining();
    let mut budget = Budget::new(WINDOW_WORK, cancel);
    for radius in WINDOW_RADII {
        while prove_in_windows(field, counter, radius, &mut budget)? {}
    }
    if field.remaining() != before {
        // The new facts may have cut the frontier into pieces that can be counted.
        match counter.count(field, &mut Budget::new(RECOUNT_WORK, cancel)) {
            Ok(_) => return Ok(Analysis::counted(field, counter)),
            Err(Stop::Impossible) => return Err(Stop::Impossible),
            Err(Stop::OverBudget) => {}
        }
    }
    fit_chances(field)
}

/// One pass over the board. True if it proved anything.
fn prove_in_windows(
    field: &mut Field,
    counter: &mut Counter,
    radius: u8,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    const WORK_A_WINDOW: u64 = 1_000_000;
    let frame = *field.frame();
    let on_lattice = |cell: &Cell| cell.x.is_multiple_of(radius) && cell.y.is_multiple_of(radius);
    let mut proved = false;
    for centre in frame.size().cells().filter(on_lattice) {
        if budget.spend(1000).is_err() {
            return Ok(false);
        }
        let window = frame.size().within(centre, radius);
        let rules = window.filter_map(|cell| field.rule(frame.spot(cell)));
        match budget.lend(WORK_A_WINDOW, |budget| counter.load_rules(&frame, rules, budget)) {
            Ok(()) => proved |= counter.teach_rules(field),
            Err(Stop::Impossible) => return Err(Stop::Impossible),
            Err(Stop::OverBudget) => {}
        }
        field.settle()?;
    }
    Ok(proved)
}

/// Scales the cells' odds in turn until each rule, and the total, holds on average.
fn fit_chances(field: &mut Field) -> Result<Analysis, Stop> {
    /// Keeps an estimate from reading as a proof.
    const DOUBT: f64 = 0.001;
    let remaining = field.remaining();
    if field.has_total() && !(0..=remaining.cells as isize).contains(&remaining.mines) {
        return Err(Stop::Impossible);
    }
    let frame = *field.frame();
    let unknown = field.covered(Fact::Unknown);
    let mut rules: Vec<Rule> = Vec::new();
    field.list_rules(&mut rules);
    let mut chances = Plane::<f64>::default();
    chances.reset(&frame, if field.has_total() { 0.5 } else { USUAL_DENSITY });
    let mut fit = |spots: &[Spot], mines: f64| {
        let held: f64 = spots.iter().map(|&spot| chances[spot]).sum();
        let room = spots.len() as f64;
        let up = mines / held;
        let down = (room - mines) / (room - held);
        for &spot in spots {
            let mined = chances[spot] * up;
            let clear = (1.0 - chances[spot]) * down;
            chances[spot] = (mined / (mined + clear)).clamp(DOUBT, 1.0 - DOUBT);
        }
    };
    let mut spots = Vec::new();
    for _ in 0..FITTING_ROUNDS {
        if field.has_total() {
            fit(&unknown, remaining.mines as f64);
        }
        for rule in &rules {
            spots.clear();
            spots.extend(frame.ring(rule.centre, rule.cells));
            fit(&spots, rule.need.into());
        }
    }
    let mut analysis = Analysis::uniform(field, 0.5, false);
    for &spot in &unknown {
        analysis.set(frame.cell(spot), chances[spot]);
    }
    Ok(analysis)
}
