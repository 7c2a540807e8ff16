//! One number between two others, which together decide how many mines it gets from them.
//!
//! ```text
//! . . s . .      . covered    s safe
//! 1   2   1      Each 1 gives the 2 a mine, which is all that it needs.
//! ```

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::{Link, msg};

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
    if is_overfed(clues) { say_overfed(clues, script) } else { say_starved(clues, script) }
}

/// Each outer number that has cells of its own to decide, with those cells.
fn outer_cells([a, middle, b]: [&Clue; 3]) -> impl Iterator<Item = (&Clue, Cells)> {
    let of_b = b.cells.without(&middle.cells).without(&a.cells);
    [(a, a.cells.without(&middle.cells)), (b, of_b)].into_iter().filter(|(_, own)| !own.is_empty())
}

fn shared_with(middle: &Clue, side: &Clue, script: &mut Script) -> Link {
    script.group(&side.cells.shared(&middle.cells))
}

fn say_overfed(clues @ [a, middle, b]: [&Clue; 3], script: &mut Script) {
    for side in [a, b] {
        let clue = script.clue(side);
        let shared = shared_with(middle, side, script);
        let need = side.need();
        let found = side.found();
        let fewest = fewest_shared(side, middle);
        let rest = script.group_if_any(&side.cells.without(&middle.cells));
        script.say(match need - fewest {
            0 => msg!("proof-one-one-inner", clue, need, found, shared),
            _ => msg!("proof-between-gives", clue, need, found, rest, fewest, shared),
        });
    }
    let [a_shared, b_shared] = [a, b].map(|side| shared_with(middle, side, script));
    let clue = script.clue(middle);
    let need = middle.need();
    let found = middle.found();
    let safe = script.safe(&own_and_outer(clues).0);
    script.say(msg!("proof-between-fed", clue, need, found, a_shared, b_shared, safe));
    for (side, cells) in outer_cells(clues) {
        let most = fewest_shared(side, middle);
        let shared = shared_with(middle, side, script);
        let side = script.clue(side);
        let mines = script.mines(&cells);
        script.say(msg!("proof-between-fed-mines", clue, most, shared, side, mines));
    }
}

fn say_starved(clues @ [a, middle, b]: [&Clue; 3], script: &mut Script) {
    let clue = script.clue(middle);
    let need = middle.need();
    let found = middle.found();
    for side in [a, b] {
        let small = script.clue(side);
        let shared = shared_with(middle, side, script);
        let most = side.need();
        script.say(msg!("proof-one-two-limit", large = clue, need, found, most, shared, small));
    }
    let own = own_and_outer(clues).0;
    if !own.is_empty() {
        let [a_shared, b_shared] = [a, b].map(|side| shared_with(middle, side, script));
        let sum = a.need() + b.need();
        let mines = script.mines(&own);
        script.say(msg!("proof-between-short", clue, need, found, sum, a_shared, b_shared, mines));
    }
    for (side, cells) in outer_cells(clues) {
        let most = side.need();
        let shared = shared_with(middle, side, script);
        let small = script.clue(side);
        let safe = script.safe(&cells);
        script.say(msg!("proof-takes-all", large = clue, most, shared, small, safe));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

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
