//! Puts a step into words, by the technique that found it.

use super::explanation::Explanation;
use super::script::Script;
use super::step::{Argument, Step};
use super::technique::Technique;
use super::techniques::{
    between, filled, mine_count, one_one, one_two, one_two_one, one_two_two_one, reduction,
    satisfied, suppose,
};
use crate::text::msg;

impl Step {
    pub fn explain(&self) -> Explanation {
        let mut script = self.script();
        script.assume(self.known());
        say(self, &mut script);
        script.finish(self.safe.clone(), self.mines.clone())
    }

    /// Shows the numbers and names the technique, but not the answer.
    pub fn nudge(&self) -> Explanation {
        let mut script = self.script();
        if self.clues.is_empty() {
            script.say(msg!("nudge-mines-left"));
        } else {
            let clues = script.clues(&self.clues);
            script.say(msg!("nudge-look", clues));
            script.say(self.technique().nudge());
        }
        script.finish_open()
    }

    fn script(&self) -> Script {
        let title = self.name().label();
        let technique = Some(self.technique());
        Script::continuing(Explanation { technique, ..Explanation::titled(title) })
    }
}

fn say(step: &Step, script: &mut Script) {
    if let Some(undecided) = &step.undecided {
        mine_count::say_left(undecided, script);
    }
    match (&step.argument, &step.clues[..]) {
        (Argument::Bound(bound), _) => mine_count::say(step, bound, script),
        (Argument::Refutation(refutation), _) => suppose::say(step, refutation, script),
        (_, [clue]) if step.form == Technique::Satisfied => satisfied::say(step, clue, script),
        (_, [clue]) => filled::say(step, clue, script),
        (_, clues) => {
            reduction::say(clues, script);
            match clues {
                [a, b] if step.mines.is_empty() => one_one::say(step, a, b, script),
                [a, b] => one_two::say(step, a, b, script),
                [a, b, c] if step.form == Technique::OneTwoOne => {
                    one_two_one::say(step, [a, b, c], script)
                }
                [a, b, c] => between::say([a, b, c], script),
                _ => one_two_two_one::say(step, clues, script),
            }
        }
    }
}
