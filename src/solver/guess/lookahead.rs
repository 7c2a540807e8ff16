//! Scores a cell by the positions that each of its possible numbers leads to.

use super::Why;
use super::candidates::{self, Candidate};
use super::endgame::Endgame;
use super::features::{self, Gains};
use super::outlook::Outlook;
use super::style::Style;
use super::symmetry;
use crate::solver::budget::{Budget, Stop};
use crate::solver::plane::Spot;
use crate::solver::weight::Weight;

/// Numbers that are this unlikely, taken together, are not counted.
const NEGLIGIBLE: f64 = 0.002;
/// A number less likely than this is never looked past.
const WORTH_DEEPENING: f64 = 0.03;
const MOST_CLOSE_CALLS: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Scored {
    candidate: Candidate,
    safety: f64,
    /// The estimated chance of winning by opening this cell.
    score: f64,
}

pub struct Lookahead<'a> {
    pub style: &'a Style,
    pub endgame: &'a mut Endgame,
    pub budget: Budget,
}

impl Lookahead<'_> {
    /// The first outlook is the position, and the others are scratch space.
    pub fn choose(&mut self, outlooks: &mut [Outlook]) -> Option<(Spot, Why)> {
        let (root, below) = outlooks.split_first_mut()?;
        let mut ranking = self.rank(root, below, self.style.shortlist);
        if let Some(share) = self.style.close_call {
            let bar = share * ranking.first()?.score;
            let close =
                ranking.iter().take(self.style.k[7] as usize).filter(|rival| rival.score >= bar);
            if close.clone().count() > 1 {
                let deeper =
                    close.map(|rival| self.score(root, below, rival.candidate, None, true));
                if let Ok(Some(deeper)) = deeper.collect() {
                    ranking = deeper;
                    sort(&mut ranking);
                }
            }
        }
        let best = ranking.first()?;
        Some((best.candidate.spot, Why::Lookahead { score: best.score }))
    }

    /// The cells that were scored in full before the work ran out, best first.
    fn rank(&mut self, root: &Outlook, below: &mut [Outlook], length: usize) -> Vec<Scored> {
        let mut shortlist = candidates::shortlist(root, length, self.style.k[0] as f32);
        let mut ranking: Vec<Scored> = Vec::new();
        if symmetry::weigh_latent(root, &mut below[0], &mut shortlist, &mut self.budget).is_ok() {
            for candidate in shortlist {
                match self.score(root, below, candidate, ranking.first(), false) {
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
        root: &Outlook,
        below: &mut [Outlook],
        candidate: Candidate,
        leader: Option<&Scored>,
        deepen: bool,
    ) -> Result<Option<Scored>, Stop> {
        let (child, below) = below.split_first_mut().ok_or(Stop::OverBudget)?;
        let spot = candidate.spot;
        let safety = 1.0 - f64::from(root.risk(spot));
        let (mut score, mut unseen) = (0.0, safety);
        let fewest = root.field.mines_around(spot);
        for number in fewest..=fewest + root.unknown_around(spot).len() {
            if let Some(leader) = leader {
                let hope = (self.style.optimism * leader.score / leader.safety).min(1.0);
                if score + unseen * hope <= leader.score {
                    return Ok(None);
                }
            }
            match child.survey_after(root, spot, number, &mut self.budget) {
                Err(Stop::Impossible) => continue,
                outcome => outcome?,
            }
            let chance = child.layouts().share_of(root.layouts());
            let value = self.value(child, below, candidate, deepen && chance > WORTH_DEEPENING)?;
            score += chance * value;
            unseen -= chance;
            if unseen < NEGLIGIBLE {
                score += unseen * value;
                break;
            }
        }
        Ok(Some(Scored { candidate, safety, score }))
    }

    /// The chance of winning from the position after a guess.
    fn value(
        &mut self,
        child: &mut Outlook,
        below: &mut [Outlook],
        opened: Candidate,
        deepen: bool,
    ) -> Result<f64, Stop> {
        const NETWORK_WORK: usize = 3_000;
        if child.stock.cells == 0 {
            return Ok(1.0);
        }
        self.budget.spend(NETWORK_WORK)?;
        let estimate = self.style.network.win_chance(&features::describe(child, opened.latent));
        let k = self.style.k;
        let mut estimate = estimate
            * (1.0
                + k[1] * f64::from(opened.latent.as_member)
                + k[5] * f64::from(opened.latent.as_witness));
        if k[4] != 1.0 {
            estimate = estimate.powf(k[4]);
        }
        if !deepen {
            return Ok(estimate);
        }
        let mut best: Option<(f32, Spot)> = None;
        let mut live = 0;
        child.field.each_covered(crate::solver::Fact::Safe, |spot| {
            let news = child.news(spot);
            if !news.is_empty() {
                live += 1;
                let worth = f32::from(news.len()) * child.clear_chance(spot, news);
                if best.is_none_or(|b| worth > b.0) {
                    best = Some((worth, spot));
                }
            }
        });
        if let Some((_, spot)) = best {
            if k[3] == 0.0 {
                return Ok(estimate);
            }
            let next = self.score(child, below, Candidate { spot, ..opened }, None, false)?;
            return Ok(next.map_or(estimate, |next| k[3] * next.score + (1.0 - k[3]) * estimate));
        }
        let next = self.rank(child, below, self.style.shortlist / 2);
        self.budget.spend(0)?;
        Ok(next.first().map_or(estimate, |next| k[2] * next.score + (1.0 - k[2]) * estimate))
    }
}

fn sort(ranking: &mut [Scored]) {
    ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
}
