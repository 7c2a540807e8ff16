//! Subtracting known mines turns larger numbers into the small patterns.
//!
//! ```text
//! s m s m s      * known mine    s safe    m mine
//!   2 3 2        2-3-2 reduces to 1-2-1
//!     *
//! ```

use crate::tutor::Script;
use crate::tutor::clue::Clue;
use crate::tutor::words::{counted, list};

/// `2 mines`, or `1 more mine` if it has some already.
pub fn needs(clue: &Clue) -> String {
    counted(clue.need(), if clue.mines.is_empty() { "mine" } else { "more mine" })
}

/// Says what the numbers that touch known mines still need.
pub fn say(clues: &[Clue], script: &mut Script) {
    let reduced = clues.iter().filter(|clue| !clue.mines.is_empty());
    let reduced: Vec<_> = reduced.map(|clue| (clue, script.clue(clue))).collect();
    match &reduced[..] {
        [] => {}
        [(clue, number)] => {
            let known = script.known(&clue.mines, counted(clue.mines.len(), "known mine"));
            script.say(format!(
                "{number} already touches {known}, so it acts like a {}.",
                clue.need()
            ));
        }
        _ => {
            let mines = reduced.iter().flat_map(|(clue, _)| clue.mines.iter().copied()).collect();
            let known = script.known(&mines, "the known mines".into());
            let acts = |(index, (clue, number)): (usize, &(&Clue, _))| {
                format!("{number} {}like a {}", if index == 0 { "acts " } else { "" }, clue.need())
            };
            let acts: Vec<String> = reduced.iter().enumerate().map(acts).collect();
            script.say(format!("After subtracting {known}, {}.", list(&acts)));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
