//! Sets a best guess against a weaker one, in figures that can be counted in the pictures.

use std::collections::BTreeMap;

use super::choices::Pick;
use super::dilemma::Dilemma;
use super::tactic::MOST_PICTURES;
use crate::coach::course::slide::{Shelf, Slide};
use crate::engine::board::{Cell, Tile};
use crate::engine::solver::Cancel;
use crate::engine::solver::chance::Census;
use crate::engine::tutor::{Cells, Script};
use crate::text::{msg, percent};

impl Dilemma {
    /// Why the cell is as good as any, or why it is not. `None` unless it is undecided.
    pub fn derive(&self, cell: Cell) -> Option<Vec<Slide>> {
        let pick = self.choices.pick(cell)?;
        let (best, other) =
            if self.best().has(cell) { (pick, self.foil) } else { (self.model, pick) };
        let mut slides = vec![self.compare(best, other)];
        if self.is_small() {
            let order = if pick == best { [best, other] } else { [other, best] };
            slides.extend(order.map(|opened| self.follow(opened, best, other)));
        } else if best.mined != other.mined {
            slides.insert(0, self.weigh(best, other));
        }
        Some(slides)
    }

    /// Whether every layout can be shown.
    fn is_small(&self) -> bool {
        self.choices.layouts.len() <= MOST_PICTURES
    }

    /// Some of the layouts: as a fraction if they can be counted in the pictures.
    fn share(&self, layouts: usize) -> String {
        let all = self.choices.layouts.len();
        if self.is_small() { format!("{layouts}/{all}") } else { self.percent(layouts) }
    }

    pub(super) fn percent(&self, layouts: usize) -> String {
        percent(layouts as f64 / self.choices.layouts.len() as f64)
    }

    fn compare(&self, leader: Pick, rival: Pick) -> Slide {
        let mut script = Script::new(msg!("guess-compare-title"));
        let best = script.cell(leader.cell);
        let other = script.cell(rival.cell);
        let shelves = if self.is_small() {
            let layouts = self.choices.layouts.len();
            let own = leader.mined;
            let theirs = rival.mined;
            script.say(msg!("guess-layouts", layouts, best, own, other, theirs));
            vec![Shelf { caption: None, layouts: self.choices.layouts.clone() }]
        } else {
            let more = self.percent(leader.mined);
            let less = self.percent(rival.mined);
            script.say(match leader.mined == rival.mined {
                true => msg!("guess-same-risk", best, other, risk = more),
                false => msg!("guess-risks", best, more, other, less),
            });
            Vec::new()
        };
        if rival.mined <= leader.mined {
            self.say_difference(&mut script, leader, rival);
        }
        let [more, less] = [leader, rival].map(|pick| self.share(self.wins[&pick.cell]));
        script.say(msg!("guess-wins", best, more, other, less));
        let equals = self.best().without(&Cells::one(leader.cell));
        if !equals.is_empty() {
            let equals = script.group(&equals);
            script.say(msg!("guess-equals", equals, best));
        }
        Slide { shelves, ..Slide::new(self.position(), script.finish_open()) }
    }

    /// Derives both risks where the layouts are too many to show, from the ways beside the numbers.
    fn weigh(&self, leader: Pick, rival: Pick) -> Slide {
        let mut script = Script::new(msg!("guess-weigh-title"));
        let links = [leader, rival].map(|pick| (pick, script.cell(pick.cell)));
        let ways = self.choices.ways();
        let layouts = self.choices.layouts.len();
        let left = self.choices.layouts[0].len();
        let cells = self.choices.cells(|it| it.is_away).len();
        script.say(msg!("guess-ways", ways = ways.len(), left, cells, layouts));
        for (pick, cell) in links.into_iter().filter(|(pick, _)| !pick.is_away) {
            let mined = pick.mined;
            let risk = self.percent(pick.mined);
            script.say(msg!("guess-near-risk", cell, mined, layouts, risk));
        }
        if let Some((pick, cell)) = links.into_iter().find(|(pick, _)| pick.is_away) {
            let rest = format!("{:.2}", (pick.mined * cells) as f64 / layouts as f64);
            let rest = rest.trim_end_matches('0').trim_end_matches('.');
            let risk = self.percent(pick.mined);
            script.say(msg!("guess-away-risk", rest, cells, cell, risk));
        }
        let mut by_mines: BTreeMap<(usize, usize), Vec<Cells>> = BTreeMap::new();
        for (way, weight) in ways {
            by_mines.entry((way.len(), weight)).or_default().push(way.into_iter().collect());
        }
        let shelve = |((held, weight), layouts): ((usize, usize), _)| Shelf {
            caption: Some(msg!("guess-shelf-ways", held, rest = left - held, weight)),
            layouts,
        };
        let shelves = by_mines.into_iter().map(shelve).collect();
        Slide { shelves, ..Slide::new(self.position(), script.finish_open()) }
    }

    /// What speaks for the best cell when its risk does not.
    fn say_difference(&self, script: &mut Script, leader: Pick, rival: Pick) {
        let best = script.cell(leader.cell);
        let other = script.cell(rival.cell);
        let fifty_fifty = self.choices.fifty_fifty(leader.cell);
        if let Some(cells) = fifty_fifty.filter(|cells| !cells.has(rival.cell)) {
            let rest = script.group(&cells.without(&Cells::one(leader.cell)));
            script.say(msg!("guess-fifty-fifty", best, rest));
        } else if let (None, Some(number)) = (leader.only_number, rival.only_number) {
            script.say(msg!("guess-dead", other, number));
        } else if leader.is_away && leader.zeros > rival.zeros {
            let own = leader.neighbours;
            let theirs = rival.neighbours;
            let more = self.share(leader.zeros);
            let less = self.share(rival.zeros);
            script.say(msg!("guess-zeros", best, own, more, other, theirs, less));
        } else if leader.progress > rival.progress {
            let more = self.share(leader.progress);
            let less = self.share(rival.progress);
            script.say(msg!("guess-progress", best, more, other, less));
        } else {
            script.say(msg!("guess-later"));
        }
    }

    /// Sorts the layouts by what the cell shows, and adds up the wins.
    fn follow(&self, opened: Pick, leader: Pick, rival: Pick) -> Slide {
        let mut script = Script::new(match opened == leader {
            true => msg!("guess-follow-best-title"),
            false => msg!("guess-follow-other-title"),
        });
        // Both are named, and in this order, so that they keep their letters from slide to slide.
        let best = script.cell(leader.cell);
        let other = script.cell(rival.cell);
        let (cell, other, against) =
            if opened == leader { (best, other, rival) } else { (other, best, leader) };
        let mut shelves = Vec::new();
        let mut terms = Vec::new();
        for (number, layouts) in self.choices.by_number(opened.cell) {
            let count = layouts.len();
            let wins = self.wins_after(opened.cell, number);
            terms.push(wins.to_string());
            let caption = match self.choices.frees_a_cell(opened.cell, &layouts) {
                _ if opened.only_number.is_some() => msg!("guess-shelf-dead", number, wins, count),
                true => msg!("guess-shelf-frees", number, wins, count),
                false => msg!("guess-shelf-stuck", number, wins, count),
            };
            let layouts = layouts.into_iter().cloned().collect();
            shelves.push(Shelf { caption: Some(caption), layouts });
        }
        let mined = self.choices.layouts.iter().filter(|mines| mines.has(opened.cell));
        let caption = Some(msg!("guess-shelf-mine", count = opened.mined));
        shelves.push(Shelf { caption, layouts: mined.cloned().collect() });

        let wins = self.wins[&opened.cell];
        let sum = match terms.len() {
            1 => wins.to_string(),
            _ => format!("{}\u{A0}=\u{A0}{wins}", terms.join("\u{A0}+\u{A0}")),
        };
        let layouts = self.choices.layouts.len();
        let theirs = self.wins[&against.cell];
        script.say(msg!("guess-follow", cell, sum, layouts, other, theirs));
        Slide { shelves, ..Slide::new(self.position(), script.finish_open()) }
    }

    /// How many layouts the best play wins, of those in which the cell shows this number.
    pub(super) fn wins_after(&self, cell: Cell, number: u8) -> usize {
        let mut position = self.position().clone();
        position.set(cell, Tile::Open(number));
        Census::of(&position, MOST_PICTURES as u16, &Cancel::default())
            .and_then(|mut census| census.most_wins())
            .expect("part of a small position that has been searched can be searched")
    }
}
