//! Derives a cell's risk, and says what each of its numbers would bring.

use crate::engine::board::Cell;
use crate::engine::solver::{Derivation, Outcome, Way, Ways};
use crate::engine::tutor::explanation::Explanation;
use crate::engine::tutor::script::Script;
use crate::text::{Message, Value, msg, percent};

/// The sentences that go with the pictures of a derivation, which must be of this cell.
pub fn explain_odds(cell: Cell, derivation: &Derivation) -> Explanation {
    let risk = percent(derivation.risk());
    let mut script = Script::new(msg!("odds-title", risk = risk.as_str()));
    let cell = script.cell(cell);
    match derivation {
        Derivation::Near(ways) => {
            let mined = ways.ways.iter().filter(|way| way.is_mine());
            let shares = Value::list(mined.map(|way| percent(way.share)));
            script.say(msg!("odds-ways", cell, ways = ways.ways.len(), shares, risk));
            if ways.is_whole {
                weigh_whole(&mut script, ways);
            } else {
                weigh_part(&mut script, ways);
            }
        }
        Derivation::Away { away, frontier, mines_left, frontier_mines } => {
            let left = *mines_left;
            let cells = away.len();
            script.say(msg!("odds-away", cell, cells));
            if frontier.is_empty() {
                script.say(msg!("odds-away-all", left, cells, risk));
            } else {
                let decimals = if left < 30 { 2 } else { 1 };
                let [held, rest] = [*frontier_mines, left as f64 - frontier_mines]
                    .map(|mines| amount(mines, decimals));
                script.say(msg!("odds-away-frontier", left, held, frontier = frontier.len()));
                script.say(msg!("odds-away-rest", rest, cells, risk));
            }
        }
    }
    script.finish_open()
}

fn amount(value: f64, decimals: usize) -> String {
    format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn ratio(value: f64) -> String {
    amount(value, if value < 1.1 { 2 } else { 1 })
}

/// With no other number involved, an arrangement's weight depends on its mines alone.
fn weigh_whole(script: &mut Script, ways: &Ways) {
    let mut weights: Vec<(u8, f64)> = ways
        .ways
        .iter()
        .map(|way| (way.total(), way.share / ways.arrangements(way) as f64))
        .collect();
    weights.sort_by_key(|&(total, _)| total);
    weights.dedup_by_key(|&mut (total, _)| total);
    let all: u64 = ways.ways.iter().map(|way| ways.arrangements(way)).sum();
    let has_groups = all > ways.ways.len() as u64;
    let [(fewer, sparing), (more, lavish), ..] = weights[..] else {
        let mined = ways.ways.iter().filter(|way| way.is_mine());
        let mined: u64 = mined.map(|way| ways.arrangements(way)).sum();
        return script.say(match has_groups {
            true => msg!("odds-even-arrangements", all, mined),
            false => msg!("odds-even"),
        });
    };
    if has_groups {
        script.say(msg!("odds-arrangements"));
    }
    script.say(match sparing / lavish {
        times if (times - 1.0).abs() < 0.005 => msg!("odds-weigh-alike", fewer, more),
        times if times > 1.0 => msg!("odds-fewer-weigh-more", fewer, more, times = ratio(times)),
        times => msg!("odds-more-weigh-more", fewer, more, times = ratio(1.0 / times)),
    });
    let unit = weights.iter().map(|&(_, weight)| weight).fold(1.0, f64::min);
    let risk = ways.risk();
    let [mined, all] = [risk, 1.0].map(|share| amount(share / unit, 1));
    let weights = Value::list(ways.ways.iter().map(|way| amount(way.share / unit, 1)));
    script.say(msg!("odds-weights", weights, mined, all, risk = percent(risk)));
}

fn weigh_part(script: &mut Script, ways: &Ways) {
    /// Ways must differ by this many mines before that is given as a reason.
    const TELLING: f64 = 0.25;
    if let Some(all) = ways.layouts {
        let mined = (ways.risk() * f64::from(all)).round() as u32;
        return script.say(msg!("odds-few-layouts", all, mined));
    }
    let is_level = |pair: &[Way]| {
        (pair[0].share - pair[1].share).abs() + (pair[0].linked_mines - pair[1].linked_mines).abs()
            < 1e-9
    };
    if ways.ways.windows(2).all(is_level) {
        return script.say(msg!("odds-even-further"));
    }
    script.say(msg!("odds-in-part"));
    let (Some(plan), [first, .., last]) = (ways.plan, &ways.ways[..]) else { return };
    let likeliest = first.linked_mines;
    let rarest = last.linked_mines;
    if (rarest - likeliest) * (plan - 1.0).signum() < TELLING || (plan - 1.0).abs() < 0.1 {
        return;
    }
    let likeliest = format!("{likeliest:.1}");
    let rarest = format!("{rarest:.1}");
    script.say(match plan > 1.0 {
        true => msg!("odds-thrift", likeliest, rarest, times = ratio(plan)),
        false => msg!("odds-crowding", likeliest, rarest, times = ratio(1.0 / plan)),
    });
}

/// A caption for a way's picture, beside its share.
pub fn describe_way(ways: &Ways, way: &Way) -> Message {
    let arrangements = if ways.is_whole { ways.arrangements(way) } else { 1 };
    msg!("odds-way", mines = way.total(), arrangements)
}

/// What a number would bring, beside the number and its chance.
pub fn describe_outcome(outcome: &Outcome) -> Message {
    let (safe, mines) = (outcome.safe.len(), outcome.mines.len());
    match outcome.next_risk {
        None => msg!("outcome-wins"),
        Some(_) if safe > 0 => msg!("outcome-frees", safe, mines),
        Some(0.0) => msg!("outcome-frees-none", mines),
        Some(risk) => msg!("outcome-stuck", mines, risk = percent(risk)),
    }
}
