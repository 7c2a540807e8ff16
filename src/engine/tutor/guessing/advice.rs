//! Says which cell to try, and how any other compares. Each figure is the table's own.

use super::contrast::{NOTICEABLE, contrast, showcase, verdict};
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{GuessRow, GuessTable, Merit};
use crate::engine::solver::{Analysis, Cancel, Guess, Why};
use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::explanation::Explanation;
use crate::engine::tutor::script::Script;
use crate::text::{Message, msg, percent, short_percent};

/// The solver's guess, by what can be said without waiting for the chances of winning.
pub fn explain_guess(
    position: &Position,
    analysis: &Analysis,
    guess: &Guess,
    cancel: &Cancel,
) -> Advice {
    let table = GuessTable::unrated(position, analysis, guess, cancel);
    Advice { in_full: recommend(&table, &table.rows[0]), brief: brief(&table, &table.rows[0]) }
}

pub struct Advice {
    pub in_full: Explanation,
    pub brief: Explanation,
}

/// How a guess of the table fares, and one reason. `None` if it is not in the table, or is proved.
pub fn explain_briefly(table: &GuessTable, cell: Cell) -> Option<Explanation> {
    let best = table.best().filter(|best| best.is_guess())?;
    let row = table.row(cell).filter(|row| row.is_guess())?;
    if row.cell == best.cell {
        return Some(brief(table, best));
    }
    let mut script = Script::new(rival_title(row));
    let cell = script.cell(cell);
    let leader = script.cell(best.cell);
    let safety = whole(1.0 - row.risk);
    script.say(match table.has_exact_risks {
        true => msg!("brief-rival", cell, safety, best = leader),
        false => msg!("brief-rival-roughly", cell, safety, best = leader),
    });
    if row.merit != Merit::EquallyGood {
        contrast(&mut script, table, best, row);
    }
    Some(script.finish_open())
}

fn whole(chance: f64) -> String {
    format!("{}%", short_percent(chance))
}

fn rival_title(row: &GuessRow) -> Message {
    match row.merit {
        Merit::EquallyGood => msg!("advice-equal-title"),
        Merit::Worse => msg!("advice-worse-title"),
        Merit::Best | Merit::Unrated => msg!("advice-unrated-title"),
    }
}

fn brief(table: &GuessTable, best: &GuessRow) -> Explanation {
    let mut script = Script::new(match table.has_exact_risks {
        true => msg!("brief-title"),
        false => msg!("brief-title-inexact"),
    });
    let cell = script.cell(best.cell);

    let safety = whole(1.0 - best.risk);
    script.say(match best.win_chance {
        _ if !table.has_exact_risks => msg!("brief-roughly", cell, safety),
        None => msg!("brief-safety", cell, safety),
        Some(chance) if chance.is_exact() => {
            msg!("brief-wins", cell, safety, chance = whole(chance.value))
        }
        Some(chance) => {
            msg!("brief-wins-about", cell, safety, chance = whole(chance.value.clamp(0.01, 0.99)))
        }
    });
    let is_rivalled = |row: &GuessRow| row.cell != best.cell && row.risk < best.risk + NOTICEABLE;
    if !table.has_exact_risks {
        script.say(if table.has_total { msg!("advice-estimate") } else { msg!("advice-no-total") });
    } else if let Some(cells) = &best.fifty_fifty {
        let rest = cells.iter().copied().filter(|&other| other != best.cell).collect();
        let rest = script.group(&rest);
        script.say(msg!("brief-fifty-fifty", rest));
    } else if !say_unavoidable(&mut script, table, best) {
        let progress = best.progress().filter(|&progress| progress > 0.0).map(whole);
        script.say(match (best.is_safest, progress) {
            (true, Some(progress)) if table.rows.iter().any(is_rivalled) => {
                msg!("brief-safest-and-telling", progress)
            }
            (true, _) => msg!("brief-safest"),
            (false, Some(progress)) => msg!("brief-telling", progress),
            (false, None) => msg!("brief-by-outcome"),
        });
    }
    script.finish_open().among_rows(&[best.cell])
}

/// `None` if there is no need to guess.
pub fn explain_best(table: &GuessTable) -> Option<Explanation> {
    table.best().filter(|best| best.risk > 0.0).map(|best| recommend(table, best))
}

fn recommend(table: &GuessTable, best: &GuessRow) -> Explanation {
    let mut script = Script::new(match best.fifty_fifty {
        Some(_) => msg!("advice-fifty-fifty-title"),
        None => msg!("advice-title"),
    });
    let cell = script.cell(best.cell);
    let risk = percent(best.risk);
    if !table.has_exact_risks {
        script.say(msg!("advice-try-roughly", cell, risk));
        script.say(if table.has_total { msg!("advice-estimate") } else { msg!("advice-no-total") });
        return script.finish_open();
    }
    let safest = table.rows.iter().find(|row| row.is_safest);
    let safer = safest.filter(|safest| safest.risk + NOTICEABLE < best.risk);
    if best.fifty_fifty.is_none() {
        let rank = match safer {
            _ if best.is_safest => "safest",
            None => "nearly",
            Some(_) => "other",
        };
        script.say(msg!("advice-try", cell, risk, rank));
    }
    if say_unavoidable(&mut script, table, best) {
        // Only a worse way to make the same guess needs warning of.
        let sides = best.fifty_fifty.iter().flatten().filter_map(|&side| table.row(side));
        if let Some(side) = sides.into_iter().find(|side| side.merit == Merit::Worse) {
            compare(&mut script, table, best, side);
        } else if let Some(safer) = safer {
            let other = script.cell(safer.cell);
            let risk = percent(safer.risk);
            script.say(msg!("advice-only-puts-off", other, risk));
        }
        return script.finish_open();
    }
    showcase(&mut script, best);
    if let Some(foil) = safer.or(table.rows.get(1)) {
        compare(&mut script, table, best, foil);
    }
    script.finish_open()
}

/// True if the best guess has to be made some time, whatever else is done first.
fn say_unavoidable(script: &mut Script, table: &GuessTable, best: &GuessRow) -> bool {
    let cell = script.cell(best.cell);
    let mut others = |cells: &[Cell]| {
        script.group(&cells.iter().copied().filter(|&other| other != best.cell).collect::<Cells>())
    };
    match (&best.fifty_fifty, table.own.as_ref().map(|own| &own.why)) {
        (Some(cells), _) => {
            let rest = others(cells);
            script.say(msg!("advice-fifty-fifty", cell, rest));
            script.say(match best.is_dead() {
                true => msg!("advice-fifty-fifty-now", cell),
                false => msg!("advice-fifty-fifty-now-helps", cell),
            });
        }
        (_, Some(Why::FreeTry(partner))) => {
            let partner = others(&[*partner]);
            script.say(msg!("advice-free-try", partner));
        }
        (_, Some(Why::WalledIn { cells, clear_chance })) => {
            let rest = others(cells);
            script.say(msg!("advice-walled-in", rest, chance = percent(*clear_chance)));
        }
        _ => return false,
    }
    true
}

fn compare(script: &mut Script, table: &GuessTable, best: &GuessRow, other: &GuessRow) {
    let has_reason = contrast(script, table, best, other);
    verdict(script, table, best, other, has_reason);
}

/// A cell of the table against the best. `None` if it is not in the table, or is proved.
pub fn explain_rival(table: &GuessTable, cell: Cell) -> Option<Explanation> {
    let best = table.best()?;
    let row = table.row(cell).filter(|row| row.is_guess())?;
    if row.cell == best.cell {
        return explain_best(table);
    }
    let mut script = Script::new(rival_title(row));
    let cell = script.cell(cell);
    let leader = script.cell(best.cell);
    script.say(match best.is_guess() {
        true => msg!("advice-rival", cell, best = leader),
        false => msg!("advice-rival-needless", cell, best = leader, risk = percent(row.risk)),
    });
    compare(&mut script, table, best, row);
    Some(script.finish_open())
}

/// What a guess that was made cost, by the table of the position before it. `None` as above.
pub fn explain_past_guess(table: &GuessTable, cell: Cell, was_fatal: bool) -> Option<Explanation> {
    let best = table.best()?;
    let row = table.row(cell).filter(|row| row.is_guess())?;
    let is_sound = matches!(row.merit, Merit::Best | Merit::EquallyGood)
        && (best.is_guess() || row.fifty_fifty.is_some());
    let mut script = Script::new(match row.merit {
        _ if is_sound && was_fatal => msg!("hindsight-unlucky-title"),
        _ if is_sound => msg!("hindsight-sound-title"),
        Merit::Worse => msg!("hindsight-costly-title"),
        _ => msg!("hindsight-title"),
    });
    let cell = script.cell(cell);
    let risk = percent(row.risk);
    if let Some(cells) = row.fifty_fifty.as_ref().filter(|_| is_sound) {
        let rest = cells.iter().copied().filter(|&other| other != row.cell).collect();
        let rest = script.group(&rest);
        script.say(msg!("advice-fifty-fifty", cell, rest));
        script.say(msg!("hindsight-fifty-fifty"));
    } else if row.merit == Merit::Best {
        script.say(match row.win_chance {
            Some(chance) => msg!("hindsight-best", cell, risk, chance = chance.to_string()),
            None => msg!("hindsight-solvers-own", cell),
        });
    } else {
        let leader = script.cell(best.cell);
        script.say(match row.cost {
            _ if !best.is_guess() => msg!("hindsight-needless", cell, risk, best = leader),
            _ if is_sound => msg!("hindsight-equal", cell, risk, best = leader),
            Some(cost) => msg!("hindsight-cost", cell, best = leader, points = cost.points()),
            None => msg!("hindsight-unrated", cell, best = leader),
        });
        let has_reason = !is_sound && contrast(&mut script, table, best, row);
        verdict(&mut script, table, best, row, has_reason);
    }
    if is_sound && was_fatal {
        script.say(msg!("hindsight-bad-luck"));
    }
    Some(script.finish_open())
}
