//! Subtracting known mines turns larger numbers into the small patterns.
//!
//! ```text
//! s m s m s      * known mine    s safe    m mine
//!   2 3 2        2-3-2 reduces to 1-2-1
//!     *
//! ```

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::text::msg;

/// Says what the numbers that touch known mines still need. No pattern has more than four.
pub fn say(clues: &[Clue], script: &mut Script) {
    let reduced = || clues.iter().filter(|clue| clue.found() > 0);
    let needs: Vec<_> = reduced().map(|clue| (script.clue(clue), clue.need())).collect();
    let mines: Cells = reduced().flat_map(|clue| clue.mines.iter().copied()).collect();
    let known = match needs.len() {
        0 => return,
        1 => script.known_mines(&mines),
        _ => script.known(&mines, msg!("link-all-known")),
    };
    script.say(match needs[..] {
        [(a, a_need)] => msg!("proof-reduce-one", known, a, a_need),
        [(a, a_need), (b, b_need)] => msg!("proof-reduce-two", known, a, a_need, b, b_need),
        [(a, a_need), (b, b_need), (c, c_need)] => {
            msg!("proof-reduce-three", known, a, a_need, b, b_need, c, c_need)
        }
        [(a, a_need), (b, b_need), (c, c_need), (d, d_need)] => {
            msg!("proof-reduce-four", known, a, a_need, b, b_need, c, c_need, d, d_need)
        }
        _ => unreachable!("a pattern of {} numbers", clues.len()),
    });
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn patterns_are_named_by_what_the_numbers_still_need() {
        assert_finds("reduced 1-2-1", "smsms -232- --*--");
        assert_finds("reduced 1-2-2-1", "ssmmss -2321- -*----");
        assert_finds("reduced 1-1", "..s 12* ---");
        assert_finds("reduced 1-2", "s..m *22-");
    }

    #[test]
    fn the_printed_numbers_do_not_make_a_pattern() {
        assert_misses("reduced 1-2-1", "..... -232-");
        assert_misses("1-2", "... 12* ---");
    }
}
