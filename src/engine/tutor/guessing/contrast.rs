//! Finds what sets two guesses apart, among the facts that a player can check.

use crate::engine::board::Cell;
use crate::engine::solver::chance::{Figure, GuessRow, GuessTable, Merit};
use crate::engine::solver::{Outcome, Outcomes};
use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::script::Script;
use crate::text::{Message, msg, percent};

/// A cell must be safer by this much before the difference needs explaining.
pub const NOTICEABLE: f64 = 0.001;
/// The least differences that are given as a reason: in progress, in cells freed, and in the risk
/// of the next guess.
const MORE_PROGRESS: f64 = 0.03;
const MORE_CELLS: f64 = 0.75;
const SAFER_NEXT: f64 = 0.015;

/// The mean of a figure over the numbers that have one.
fn mean(outcomes: &Outcomes, figure: impl Fn(&Outcome) -> Option<f64>) -> Option<f64> {
    let figures = outcomes.numbers.iter().filter_map(|it| Some((it.chance, figure(it)?)));
    let (chance, sum) = figures.fold((0.0, 0.0), |(all, sum), (p, x)| (all + p, sum + p * x));
    (chance > 0.0).then(|| sum / chance)
}

fn dead_ends(outcomes: &Outcomes) -> f64 {
    outcomes.numbers.iter().filter(|it| it.is_dead_end).fold(0.0, |sum, it| sum + it.chance)
}

/// Names the likeliest number that would prove something.
pub fn showcase(script: &mut Script, row: &GuessRow) {
    let Some(outcomes) = &row.outcomes else { return };
    let helpful = outcomes.numbers.iter().filter(|outcome| !outcome.safe.is_empty());
    let Some(likeliest) = helpful.clone().max_by(|a, b| a.chance.total_cmp(&b.chance)) else {
        return;
    };
    let is_sure = |cell: &&Cell| outcomes.numbers.iter().all(|it| it.safe.contains(cell));
    let sure: Cells = likeliest.safe.iter().filter(is_sure).copied().collect();
    if !sure.is_empty() {
        let safe = script.group(&sure);
        return script.say(msg!("advice-sure-progress", safe));
    }
    let safe = script.group(&likeliest.safe.iter().copied().collect());
    let number = likeliest.number;
    let progress = percent(outcomes.progress());
    script.say(match helpful.count() {
        1 => msg!("advice-one-number", progress, number, safe),
        _ if likeliest.chance > 0.95 * outcomes.progress() => {
            msg!("advice-mostly-one-number", progress, number, safe)
        }
        _ => msg!("advice-numbers", progress, number, safe, chance = percent(likeliest.chance)),
    });
}

/// Says how `other` differs from `best`. True if that accounts for `best` being ahead.
pub fn contrast(
    script: &mut Script,
    table: &GuessTable,
    best: &GuessRow,
    other: &GuessRow,
) -> bool {
    if !best.is_guess() {
        return true;
    }
    let lean = match other.risk - best.risk {
        gap if gap < -NOTICEABLE => "safer",
        gap if gap > NOTICEABLE => "riskier",
        _ => "level",
    };
    if let Some(drawback) = drawback(script, best, other, lean) {
        script.say(drawback);
        // Progress is no reason if a cell with less risk and more of it does worse too.
        let belies = |row: &GuessRow| {
            row.merit == Merit::Worse
                && row.pocket.is_none()
                && row.risk < best.risk
                && row.progress() > best.progress()
        };
        return lean != "safer"
            || other.is_dead()
            || other.pocket.is_some()
            || !table.rows.iter().any(belies);
    }
    let link = script.cell(other.cell);
    let leader = script.cell(best.cell);
    let risk = percent(other.risk);
    let progress = other.progress().zip(best.progress());
    match (lean, progress.filter(|(theirs, own)| theirs - own > MORE_PROGRESS)) {
        ("riskier", Some((theirs, _))) => {
            let progress = percent(theirs);
            let lower = percent(best.risk);
            script.say(msg!(
                "advice-riskier-for-progress",
                other = link,
                best = leader,
                risk,
                lower,
                progress
            ));
        }
        ("riskier", None) => {
            script.say(msg!(
                "advice-riskier",
                other = link,
                best = leader,
                risk,
                lower = percent(best.risk)
            ));
        }
        ("safer", _) => script.say(msg!("advice-safer", other = link, risk)),
        _ => {}
    }
    is_explained_by_risk(best, other)
}

/// Whether its greater risk alone would cost `other` at least half of what it is known to cost.
fn is_explained_by_risk(best: &GuessRow, other: &GuessRow) -> bool {
    let gap = other.risk - best.risk;
    let is_enough = |(chance, cost): (Figure, Figure)| {
        chance.value * gap / (1.0 - best.risk) >= (cost.value - cost.margin) / 2.0
    };
    gap > NOTICEABLE && best.win_chance.zip(other.cost).is_none_or(is_enough)
}

/// The plainest thing that `other` does worse, apart from its risk.
fn drawback(script: &mut Script, leader: &GuessRow, row: &GuessRow, lean: &str) -> Option<Message> {
    let own = leader.outcomes.as_ref()?;
    let theirs = row.outcomes.as_ref()?;
    let best = script.cell(leader.cell);
    let other = script.cell(row.cell);
    let risk = percent(row.risk);
    if row.is_dead() && !leader.is_dead() {
        return Some(msg!("advice-dead", other, lean, risk, number = theirs.numbers[0].number));
    }
    if lean == "safer" && leader.fifty_fifty.is_some() {
        return Some(msg!("advice-only-puts-off", other, risk));
    }
    if let Some(pocket) =
        row.pocket.as_ref().filter(|it| it.total_varies && leader.pocket.is_none())
    {
        let pocket =
            script.group(&pocket.cells.iter().copied().filter(|&c| c != row.cell).collect());
        return Some(msg!("advice-pocket", other, lean, risk, pocket));
    }
    let ours = own.progress();
    let progress = theirs.progress();
    if ours - progress > MORE_PROGRESS {
        let more = percent(ours);
        return Some(match progress > 0.0 {
            true => msg!(
                "advice-less-progress",
                other,
                lean,
                risk,
                best,
                more,
                less = percent(progress)
            ),
            false => msg!("advice-no-progress", other, lean, risk, best, more),
        });
    }
    if (ours - dead_ends(own)) - (progress - dead_ends(theirs)) > MORE_PROGRESS {
        return Some(msg!(
            "advice-dead-ends",
            other,
            lean,
            risk,
            chance = percent(dead_ends(theirs))
        ));
    }
    // What follows is too slight to be the reason where risk is reason enough.
    if is_explained_by_risk(leader, row) {
        return None;
    }
    let freed = |it: &Outcome| (!it.safe.is_empty()).then_some(it.safe.len() as f64);
    if let Some((more, less)) = mean(own, freed).zip(mean(theirs, freed))
        && more - less > MORE_CELLS
        && more * ours > less * progress
    {
        let more = format!("{more:.1}");
        let less = format!("{less:.1}");
        return Some(msg!("advice-fewer-cells", other, lean, risk, best, more, less));
    }
    let next = |it: &Outcome| it.next_risk.filter(|&risk| risk > 0.0);
    let (lower, higher) = mean(own, next).zip(mean(theirs, next))?;
    (higher - lower > SAFER_NEXT).then(|| {
        let lower = percent(lower);
        let higher = percent(higher);
        msg!("advice-worse-next", other, lean, risk, best, lower, higher)
    })
}

/// Gives the chances of winning, and owns up where they are the only evidence.
pub fn verdict(
    script: &mut Script,
    table: &GuessTable,
    leader: &GuessRow,
    row: &GuessRow,
    has_reason: bool,
) {
    let best = script.cell(leader.cell);
    let other = script.cell(row.cell);
    let (Some(cost), Some(more), Some(less)) = (row.cost, leader.win_chance, row.win_chance) else {
        if !has_reason && !leader.is_safest {
            script.say(match table.own.as_ref().is_some_and(|own| own.is_searched()) {
                true => msg!("advice-by-search", best),
                false => msg!("advice-by-estimate", best),
            });
        }
        return;
    };
    let despite = if has_reason { "yes" } else { "no" };
    script.say(match (row.merit == Merit::Worse, cost.is_exact()) {
        (false, true) => {
            msg!("advice-equal-exactly", despite, best, other, chance = more.to_string())
        }
        (false, false) if -cost.value > cost.margin => {
            msg!("advice-leans", other, points = cost.points())
        }
        (false, false) => {
            msg!("advice-equal-in-playouts", despite, best, other, gap = cost.points())
        }
        (true, true) => msg!(
            "advice-wins-exactly",
            best,
            other,
            more = more.to_string(),
            less = less.to_string()
        ),
        (true, false) => msg!("advice-wins-in-playouts", best, other, points = cost.points()),
    });
    if row.merit == Merit::Worse && !has_reason {
        script.say(match cost.is_exact() {
            true => msg!("advice-only-the-search"),
            false => msg!("advice-only-the-playouts"),
        });
    }
}
