//! The worked example of each guessing lesson.

use super::choices::Choices;
use super::dilemma::Dilemma;
use super::tactic::Tactic;
use crate::coach::course::boards::Board;
use crate::coach::course::slide::{Shelf, Slide};
use crate::engine::solver::chance::Census;
use crate::engine::solver::{Cancel, Solver};
use crate::engine::tutor::{Cells, Script};
use crate::text::{Message, msg};

impl Tactic {
    /// The position of its lesson.
    pub(super) fn dilemma(self) -> Dilemma {
        let board = Board::named(match self {
            Self::Layouts => "layouts",
            Self::AwayCells => "away-cells",
            Self::CornersAndEdges => "corners-and-edges",
            Self::Progress => "progress",
            Self::FiftyFifty => "fifty-fifty",
            Self::DeadCells => "dead-cells",
            Self::Endgame => "endgame",
        });
        Dilemma::posed(self, &board.position(), &Cancel::default())
            .expect("its tactic decides a lesson's board")
    }

    /// The idea as it stands on the lesson's board, and then the answer derived.
    pub fn example(self) -> Vec<Slide> {
        let dilemma = self.dilemma();
        let mut slides = match self {
            Self::FiftyFifty => fifty_fifty_shapes(),
            _ => Vec::new(),
        };
        let mut script = Script::new(msg!("lesson-idea-title"));
        for line in self.introduce(&dilemma, &mut script) {
            script.say(line);
        }
        slides.push(Slide::new(dilemma.position(), script.finish_open()));
        slides.extend(dilemma.derive(dilemma.model.cell).into_iter().flatten());
        slides
    }

    fn introduce(self, dilemma: &Dilemma, script: &mut Script) -> [Message; 2] {
        let model = dilemma.model;
        let foil = dilemma.foil;
        let best = script.cell(model.cell);
        let other = script.cell(foil.cell);
        let risk = dilemma.percent(model.mined);
        let theirs = dilemma.percent(foil.mined);
        match self {
            Self::Layouts => [msg!("lesson-layouts-1"), msg!("lesson-layouts-2", best, other)],
            Self::AwayCells => {
                let away = script.group(&dilemma.choices.cells(|it| it.is_away));
                [msg!("lesson-away-1", away), msg!("lesson-away-2", best, other)]
            }
            Self::CornersAndEdges => {
                [msg!("lesson-corners-1", best, other, risk), msg!("lesson-corners-2")]
            }
            Self::Progress => {
                [msg!("lesson-progress-1", best, other, risk), msg!("lesson-progress-2")]
            }
            Self::FiftyFifty => {
                let cells = dilemma.choices.fifty_fifty(model.cell).unwrap_or_default();
                let rest = script.group(&cells.without(&Cells::one(model.cell)));
                [
                    msg!("lesson-fifty-fifty-1", best, rest),
                    msg!("lesson-fifty-fifty-2", other, theirs),
                ]
            }
            Self::DeadCells => {
                let number = foil.only_number.unwrap_or_default();
                [msg!("lesson-dead-1", other, theirs, number), msg!("lesson-dead-2", best, risk)]
            }
            Self::Endgame => {
                [msg!("lesson-endgame-1"), msg!("lesson-endgame-2", other, theirs, best, risk)]
            }
        }
    }
}

/// Each on a board of its own, which has just its two layouts.
fn fifty_fifty_shapes() -> Vec<Slide> {
    let shape = |name, title, describe: fn(_) -> Message| {
        let position = Board::named(name).position();
        let cancel = Cancel::default();
        let analysis = Solver::new().analyze(&position).ok()?;
        let choices =
            Choices::new(&position, &analysis, &Census::of(&position, 2, &cancel)?, &cancel);
        let mut script = Script::new(title);
        let cells = script.group(&choices.fifty_fifties.first()?.iter().copied().collect());
        script.say(describe(cells));
        let shelves = vec![Shelf { caption: None, layouts: choices.layouts }];
        Some(Slide { shelves, ..Slide::new(&choices.position, script.finish_open()) })
    };
    let shapes = [
        shape("pair", msg!("shape-pair-title"), |cells| msg!("shape-pair", cells)),
        shape("square", msg!("shape-square-title"), |cells| msg!("shape-square", cells)),
        shape("row", msg!("shape-row-title"), |cells| msg!("shape-row", cells)),
    ];
    shapes.into_iter().flatten().collect()
}
