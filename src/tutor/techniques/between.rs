//! One number between two others, which together decide how many mines it gets from them.
//!
//! ```text
//! . . s . .      . covered    s safe
//! 1   2   1      Each 1 gives the 2 a mine, which is all that it needs.
//! ```

use crate::text::msg;
use crate::tutor::cells::Cells;
use crate::tutor::clue::Clue;
use crate::tutor::script::Script;
use crate::tutor::step::Step;
use crate::tutor::technique::Technique;

/// The fewest mines that `outer` can have in the cells it shares with `middle`.
fn fewest_shared(outer: &Clue, middle: &Clue) -> isize {
    outer.need() - outer.cells.without(&middle.cells).len() as isize
}

/// The cells that only the middle number touches, and those that it does not touch.
fn own_and_outer([a, middle, b]: [&Clue; 3]) -> (Cells, Cells) {
    let sides = a.cells.with(&b.cells);
    (middle.cells.without(&sides), sides.without(&middle.cells))
}

fn is_overfed([a, middle, b]: [&Clue; 3]) -> bool {
    fewest_shared(a, middle) + fewest_shared(b, middle) == middle.need()
}

pub fn find(a: &Clue, middle: &Clue, b: &Clue) -> Option<Step> {
    if a.cells.shared(&middle.cells).meets(&b.cells) {
        return None;
    }
    let clues = [a, middle, b];
    let (own, outer) = own_and_outer(clues);
    if is_overfed(clues) {
        Step::new(Technique::Between, &clues, own, outer)
    } else if middle.need() - a.need() - b.need() == own.len() as isize {
        Step::new(Technique::Between, &clues, outer, own)
    } else {
        None
    }
}

pub fn say(clues: [&Clue; 3], script: &mut Script) {
    let (own, outer) = own_and_outer(clues);
    if is_overfed(clues) {
        say_overfed(clues, &own, &outer, script);
    } else {
        say_starved(clues, &own, &outer, script);
    }
}

fn say_overfed([a, middle, b]: [&Clue; 3], own: &Cells, outer: &Cells, script: &mut Script) {
    for side in [a, b] {
        let (clue, shared) = (script.clue(side), script.group(&side.cells.shared(&middle.cells)));
        let (need, found, fewest) = (side.need(), side.found(), fewest_shared(side, middle));
        script.say(match need - fewest {
            0 => msg!("proof-between-gives-all", clue, need, found, shared),
            spare => msg!("proof-between-gives-some", clue, need, found, spare, fewest, shared),
        });
    }
    let (clue, safe) = (script.clue(middle), script.group_if_any(own));
    script.say(msg!("proof-between-fed", clue, need = middle.need(), found = middle.found(), safe));
    if !outer.is_empty() {
        let mines = script.group(outer);
        script.say(msg!("proof-between-fed-mines", mines));
    }
}

fn say_starved([a, middle, b]: [&Clue; 3], own: &Cells, outer: &Cells, script: &mut Script) {
    let clue = script.clue(middle);
    script.say(msg!("proof-between-needs", clue, need = middle.need(), found = middle.found()));
    let [(a_shared, a, a_need), (b_shared, b, b_need)] = [a, b].map(|side| {
        (script.group(&side.cells.shared(&middle.cells)), script.clue(side), side.need())
    });
    script.say(msg!("proof-between-limits", a_need, a_shared, a, b_need, b_shared, b));
    if !own.is_empty() {
        let mines = script.group(own);
        script.say(msg!("proof-between-short", mines));
    }
    if !outer.is_empty() {
        let safe = script.group(outer);
        script.say(msg!("proof-between-short-safe", a, b, safe));
    }
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_outer_numbers_feed_or_starve_the_middle_one() {
        assert_finds("between two numbers", "-.s.- 1-2-1 -.s.-");
        assert_finds("between two numbers", "s.-.s 1-2-1 s.-.s");
    }

    #[test]
    fn leeway_on_either_side_spoils_it() {
        assert_misses("between two numbers", "....- 1-2-1 -...-");
    }
}
