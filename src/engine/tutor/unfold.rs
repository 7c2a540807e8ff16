//! Lays a proof out to be played on the board, a sentence at a time.

use super::cells::Decided;
use super::explanation::{Explanation, Line};
use super::script::Script;
use super::step::Step;
use super::technique::Grade;
use crate::text::msg;

/// A step of no more sentences than this is shown whole.
const SHORT: usize = 2;
/// The mine count rests on every earlier step, so longer runs of easy ones are summed up for it.
const LONGEST_EASY_RUN: usize = 6;

/// The pages of a proof, from its first step. Each lights only the cells that it names, and keeps
/// what the pages before it proved.
pub fn unfold(proof: &[Step]) -> Vec<Explanation> {
    let is_easy = |step: &Step| step.technique().grade() == Grade::Easy;
    let last_count = proof.iter().rposition(Step::uses_mine_count).unwrap_or(0);
    let (counted, rest) = proof.split_at(last_count);
    let mut pages = Vec::new();
    for run in counted.chunk_by(|a, b| is_easy(a) && is_easy(b)).chain(rest.chunks(1)) {
        if run.len() > LONGEST_EASY_RUN {
            pages.push(sum_up(run));
        } else {
            pages.extend(run.iter().flat_map(|step| sentences(step.explain())));
        }
    }
    let mut proved = Decided::default();
    for page in &mut pages {
        page.known.add(&proved);
        proved.add(&Decided { safe: page.safe.clone(), mines: page.mines.clone() });
    }
    pages
}

fn sum_up(run: &[Step]) -> Explanation {
    let safe = run.iter().flat_map(|step| step.safe.iter().copied()).collect();
    let mines = run.iter().flat_map(|step| step.mines.iter().copied()).collect();
    let proved = Decided { safe, mines };
    let mut script = Script::new(msg!("proof-easy-run-title"));
    script.say(msg!("proof-easy-run", safe = proved.safe.len(), mines = proved.mines.len()));
    script.finish(proved.safe, proved.mines)
}

fn sentences(whole: Explanation) -> Vec<Explanation> {
    if whole.lines.len() <= SHORT && whole.lines.iter().all(|line| line.supposed.is_empty()) {
        return vec![whole];
    }
    whole.lines.iter().map(|line| excerpt(&whole, line)).collect()
}

/// One line, with the marks that it has in the whole.
fn excerpt(whole: &Explanation, line: &Line) -> Explanation {
    let mut line = Line { depth: 0, ..line.clone() };
    let mut named = Vec::new();
    line.message.each_link(&mut |link| {
        link.index = named.iter().position(|&index| index == link.index).unwrap_or_else(|| {
            named.push(link.index);
            named.len() - 1
        });
    });
    Explanation {
        title: whole.title.clone(),
        technique: whole.technique,
        highlights: named.into_iter().map(|index| whole.highlights[index].clone()).collect(),
        known: whole.known.clone(),
        supposed: line.supposed.clone(),
        is_excerpt: true,
        safe: line.proves.safe.clone(),
        mines: line.proves.mines.clone(),
        lines: vec![line],
    }
}

#[cfg(test)]
mod tests;
