//! Scores a cell by the positions that each of its possible numbers leads to.

use super::Why;
use super::candidates::{self, Candidate};
use super::counted::CountedField;
use super::features::{self, SafeCells};
use super::style::Style;
use crate::engine::solver::budget::{Budget, Stop};
use crate::engine::solver::plane::Spot;
use crate::engine::solver::weight::Weight;

/// Numbers that are this unlikely, taken together, are not counted.
const NEGLIGIBLE: f64 = 0.002;
/// A number less likely than this is never looked past.
const WORTH_DEEPENING: f64 = 0.03;
const MOST_CLOSE_CALLS: usize = 4;
/// The cells looked into at a further guess.
const LATER_SHORTLIST: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Scored {
    candidate: Candidate,
    safety: f64,
    /// The estimated chance of winning by opening this cell.
    score: f64,
}

pub struct Lookahead<'a> {
    pub style: &'a Style,
    pub budget: &'a mut Budget,
}

impl Lookahead<'_> {
    /// The first ply is the position, and the others are scratch space.
    pub fn choose(&mut self, plies: &mut [CountedField]) -> Option<(Spot, Why)> {
        let (root, below) = plies.split_first_mut()?;
        let ranking = self.rank_first(root, below);
        let best = self.settle(root, below, ranking)?;
        Some((best.candidate.spot, Why::Lookahead { score: best.score }))
    }

    /// The first, if the work runs out.
    pub fn better_of(&mut self, plies: &mut [CountedField], spots: [Spot; 2]) -> Spot {
        let Some((root, below)) = plies.split_first_mut() else { return spots[0] };
        let ranking = self.rank(root, below, spots.map(Candidate::new).into());
        self.settle(root, below, ranking).map_or(spots[0], |best| best.candidate.spot)
    }

    /// The shortlist with its scores, best first, without looking deeper.
    pub fn ranking(&mut self, plies: &mut [CountedField]) -> Vec<(Spot, f64)> {
        let Some((root, below)) = plies.split_first_mut() else { return Vec::new() };
        let ranking = self.rank_first(root, below);
        ranking.iter().map(|scored| (scored.candidate.spot, scored.score)).collect()
    }

    /// Each round looks one guess deeper into the cells that are still close, and must be closer
    /// to go on. If the work runs out, the last whole round stands.
    fn settle(
        &mut self,
        root: &CountedField,
        below: &mut [CountedField],
        mut ranking: Vec<Scored>,
    ) -> Option<Scored> {
        for round in 1..=self.style.depth {
            let margin = (1.0 - self.style.close_call) / (round * round) as f64;
            let bar = (1.0 - margin) * ranking.first()?.score;
            ranking.truncate(MOST_CLOSE_CALLS);
            ranking.retain(|rival| rival.score >= bar);
            if ranking.len() < 2 {
                break;
            }
            let deeper =
                ranking.iter().map(|rival| self.score(root, below, rival.candidate, None, round));
            let Ok(Some(deeper)) = deeper.collect() else { break };
            ranking = deeper;
            sort(&mut ranking);
        }
        ranking.first().copied()
    }

    fn rank_first(&mut self, root: &CountedField, below: &mut [CountedField]) -> Vec<Scored> {
        let shortlist = candidates::shortlist(root, self.style.shortlist, self.style);
        self.rank(root, below, shortlist)
    }

    /// The cells that were scored in full before the work ran out, best first.
    fn rank(
        &mut self,
        root: &CountedField,
        below: &mut [CountedField],
        mut shortlist: Vec<Candidate>,
    ) -> Vec<Scored> {
        let Some(scratch) = below.first_mut() else { return Vec::new() };
        let mut ranking: Vec<Scored> = Vec::new();
        if candidates::weigh_latent(root, scratch, &mut shortlist, self.budget).is_ok() {
            for candidate in shortlist {
                match self.score(root, below, candidate, ranking.first(), 0) {
                    Ok(scored) => ranking.extend(scored),
                    Err(_) => break,
                }
                sort(&mut ranking);
            }
        }
        ranking
    }

    /// `None` once the cell is unlikely to catch up with the leader.
    fn score(
        &mut self,
        root: &CountedField,
        below: &mut [CountedField],
        candidate: Candidate,
        leader: Option<&Scored>,
        depth: usize,
    ) -> Result<Option<Scored>, Stop> {
        let (child, below) = below.split_first_mut().ok_or(Stop::OverBudget)?;
        let spot = candidate.spot;
        let safety = 1.0 - f64::from(root.risk(spot));
        let mut score = 0.0;
        let mut unseen = safety;
        for number in root.field.possible_numbers(spot) {
            if let Some(leader) = leader {
                let hope = (self.style.optimism * leader.score / leader.safety).min(1.0);
                if score + unseen * hope <= leader.score {
                    return Ok(None);
                }
            }
            match child.survey_after(root, spot, number, self.budget) {
                Err(Stop::Impossible) => continue,
                outcome => outcome?,
            }
            let chance = child.layouts().share_of(root.layouts());
            let depth = if chance > WORTH_DEEPENING { depth } else { 0 };
            let value = self.value(child, below, candidate, depth)?;
            score += chance * value;
            unseen -= chance;
            if unseen < NEGLIGIBLE {
                score += unseen * value;
                break;
            }
        }
        Ok(Some(Scored { candidate, safety, score }))
    }

    /// The chance of winning from the position after a guess. Where that leaves little or
    /// nothing safe to open, `depth` further moves are played out before the network is asked.
    fn value(
        &mut self,
        child: &CountedField,
        below: &mut [CountedField],
        opened: Candidate,
        depth: usize,
    ) -> Result<f64, Stop> {
        const NETWORK_WORK: usize = 3_000;
        if child.remaining.cells == 0 {
            return Ok(1.0);
        }
        let safe_cells = SafeCells::of(child);
        // With few safe cells that tell anything, the next move is to open the likeliest.
        if let Some(spot) =
            safe_cells.likeliest.filter(|_| depth > 0 && safe_cells.live <= self.style.most_live)
        {
            let safe = Candidate { spot, ..opened };
            return Ok(self.score(child, below, safe, None, depth - 1)?.map_or(0.0, |it| it.score));
        }
        // With none, it is another guess.
        if depth > 0 && safe_cells.live == 0.0 {
            let shortlist = candidates::shortlist(child, LATER_SHORTLIST, self.style);
            let mut next = self.rank(child, below, shortlist).first().copied();
            if let Some(best) = next.filter(|_| depth > 1) {
                next = self.score(child, below, best.candidate, None, depth - 1)?;
            }
            // `rank` does not say if the work ran out.
            self.budget.spend(0)?;
            if let Some(next) = next {
                return Ok(next.score);
            }
        }
        self.budget.spend(NETWORK_WORK)?;
        Ok(self.style.network.win_chance(&features::describe(child, &safe_cells, opened.latent)))
    }
}

fn sort(ranking: &mut [Scored]) {
    ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
}
