//! What each way on costs in clicks, and the reason in a sentence.

use serde::{Deserialize, Serialize};

use crate::engine::board::{Cell, Position};
use crate::engine::efficiency::{Motive, Planner, Way, rank, rank_closely};
use crate::engine::game::Move;
use crate::engine::solver::{Analysis, Cancel, Effort, Solver};
use crate::engine::tutor::{Cells, Explanation, Script};
use crate::text::{Message, msg};

/// What the assistant helps with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    #[default]
    Winning,
    FewestClicks,
}

#[derive(Clone, Debug)]
pub struct Prices {
    position: Position,
    analysis: Analysis,
    /// The cheapest first, and never empty.
    ways: Vec<(Way, f32)>,
    motives: Vec<Motive>,
}

impl Prices {
    /// `None` if no cell is safe and free of a flag.
    pub fn of(position: &Position, effort: Effort, cancel: &Cancel) -> Option<Self> {
        Self::ranked(position, cancel, |analysis| rank(position, analysis, effort, cancel))
    }

    /// The same, with no wait.
    pub fn promptly(position: &Position, effort: Effort, cancel: &Cancel) -> Option<Self> {
        Self::of(position, if effort == Effort::Deep { Effort::Normal } else { effort }, cancel)
    }

    /// Of the ways near a cell, or of a small board, for a question about them.
    pub fn closely(position: &Position, near: Option<Cell>, cancel: &Cancel) -> Option<Self> {
        Self::ranked(position, cancel, |analysis| rank_closely(position, analysis, near, cancel))
    }

    fn ranked(
        position: &Position,
        cancel: &Cancel,
        rank: impl FnOnce(&Analysis) -> Vec<(Way, f32)>,
    ) -> Option<Self> {
        let analysis = Solver::watching(cancel).analyze(position).ok()?;
        let ways = Some(rank(&analysis)).filter(|ways| !ways.is_empty())?;
        let mut planner = Planner::default();
        planner.rank(position, &analysis);
        let motives = ways.iter().map(|(way, _)| planner.motive(way.cell())).collect();
        Some(Self { position: position.clone(), analysis, ways, motives })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ways(&self) -> &[(Way, f32)] {
        &self.ways
    }

    pub fn best(&self) -> Way {
        self.ways[0].0
    }

    /// Those that cannot be told from the best.
    pub fn good(&self) -> impl Iterator<Item = Way> {
        self.ways.iter().take_while(|(_, cost)| *cost <= Way::SLIGHT).map(|(way, _)| *way)
    }

    pub fn cost(&self, way: Way) -> Option<f32> {
        self.ways.iter().find(|it| it.0 == way).map(|it| it.1)
    }

    pub fn moves(&self, way: Way) -> Vec<Move> {
        way.moves(&self.position, &self.analysis)
    }

    pub fn flags(&self, way: Way) -> Cells {
        let flags = self.moves(way).into_iter().filter(|play| matches!(play, Move::Mark(..)));
        flags.map(Move::cell).collect()
    }

    pub fn opened(&self, way: Way) -> Cells {
        let radius = u8::from(matches!(way, Way::Chord(_)));
        let cells = self.position.size().within(way.cell(), radius);
        cells.filter(|&cell| self.analysis.is_safe(cell)).collect()
    }

    /// The clicks that it saves at once, against opening its cells one by one.
    pub fn saving(&self, way: Way) -> isize {
        self.opened(way).len() as isize - self.moves(way).len() as isize
    }

    pub fn explain(&self, way: Way) -> Explanation {
        let (opened, mines) = (self.opened(way), self.flags(way));
        let mut script = Script::new(title(way));
        let sentence = match self.position.number(way.cell()) {
            Some(number) => {
                let number = script.number(way.cell(), number);
                let chord = msg!("clicks-chord", flags = mines.len(), number, opens = opened.len());
                match self.saving(way) {
                    saved @ 1.. => msg!("clicks-saves", chord, saved = saved.unsigned_abs()),
                    _ => msg!("clicks-invests", chord),
                }
            }
            None => {
                let cell = script.cell(way.cell());
                match self.ways.iter().position(|it| it.0 == way).map(|it| self.motives[it]) {
                    Some(Motive::Blank) => msg!("clicks-blank", cell),
                    Some(Motive::LikelyBlank) => msg!("clicks-likely-blank", cell),
                    Some(Motive::ChordSite) => msg!("clicks-site", cell),
                    Some(Motive::Lone) => msg!("clicks-lone", cell),
                    Some(Motive::Look) | None => msg!("clicks-look", cell),
                }
            }
        };
        script.say(sentence);
        script.finish(opened, mines)
    }

    /// What a player might do in its place: of the ways that open one of its cells, the most
    /// tempting of the dearer ones, or else the next best.
    pub fn alternative(&self) -> Option<Explanation> {
        let cells = self.opened(self.best());
        let others = || self.ways[1..].iter();
        let rivals = others().filter(|(way, _)| !self.opened(*way).shared(&cells).is_empty());
        let &(way, cost) = rivals
            .rev()
            .max_by_key(|it| (it.1 > Way::SLIGHT, self.saving(it.0)))
            .or(others().next())?;
        let mut script = Script::new(msg!("clicks-otherwise"));
        let other = match self.position.number(way.cell()) {
            Some(number) => msg!("clicks-by-chord", number = script.number(way.cell(), number)),
            None => msg!("clicks-by-opening", cell = script.cell(way.cell())),
        };
        script.say(match cost {
            ..=Way::SLIGHT => msg!("clicks-as-good", other),
            _ => msg!("clicks-dearer", other, cost = format!("{cost:.1}")),
        });
        Some(script.finish_open())
    }
}

fn title(way: Way) -> Message {
    if let Way::Chord(_) = way { msg!("clicks-chord-title") } else { msg!("clicks-open-title") }
}
