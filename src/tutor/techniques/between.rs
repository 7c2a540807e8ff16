//! One number between two others, which together decide how many mines it gets from them.
//!
//! ```text
//! . . s . .      . covered    s safe
//! 1   2   1      Each 1 gives the 2 a mine, which is all that it needs.
//! ```

use super::reduction::needs;
use crate::tutor::cells::Cells;
use crate::tutor::clue::Clue;
use crate::tutor::words::counted;
use crate::tutor::{Script, Step, Technique};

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
        let (number, shared) = (script.clue(side), script.group(&side.cells.shared(&middle.cells)));
        let (need, fewest) = (needs(side), fewest_shared(side, middle));
        script.say(match side.need() - fewest {
            0 => format!("{number} needs {need}, and has only {shared} to choose from."),
            spare => format!(
                "{number} needs {need} and has room for only {spare} elsewhere, so it gets at \
                 least {fewest} from {shared}."
            ),
        });
    }
    let number = script.clue(middle);
    let so = if own.is_empty() { String::new() } else { format!(" So {}.", script.are_safe(own)) };
    script.say(format!(
        "{number} touches both groups, which gives it the {} that it needs.{so}",
        needs(middle)
    ));
    if !outer.is_empty() {
        let mines = script.are_mines(outer);
        script.say(format!("It allows neither group any more, so {mines}."));
    }
}

fn say_starved([a, middle, b]: [&Clue; 3], own: &Cells, outer: &Cells, script: &mut Script) {
    let number = script.clue(middle);
    script.say(format!("{number} needs {}.", needs(middle)));
    let [first, second] = [a, b].map(|side| {
        let shared = script.group(&side.cells.shared(&middle.cells));
        format!("at most {} from {shared}, because of {}", side.need(), script.clue(side))
    });
    script.say(format!("It can get {first}, and {second}."));
    if !own.is_empty() {
        let mines = script.are_mines(own);
        script.say(format!("That leaves it {} short, so {mines}.", counted(own.len(), "mine")));
    }
    if !outer.is_empty() {
        let (a, b, safe) = (script.clue(a), script.clue(b), script.are_safe(outer));
        script.say(format!(
            "It needs all that both groups can give, which satisfies {a} and {b}. So {safe}."
        ));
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
