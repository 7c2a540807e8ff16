//! A variation set against the main line: its chance of winning, and its clicks.

use std::ops::Range;

use super::{Board, Variation};
use crate::coach::review::{ClickCosts, click_cost};
use crate::engine::efficiency::Planner;
use crate::engine::game::{Game, Status};
use crate::engine::solver::chance::{Figure, WinChances};
use crate::engine::solver::{Cancel, Effort, Solver};
use crate::text::{Message, msg};

/// A smaller difference in clicks is within what the estimate gets wrong.
const NOTABLE: f32 = 0.5;

/// The game that a variation forks from.
pub struct MainLine {
    pub game: Game,
    /// The indices of its moves from the fork, as far as the variation is long.
    pub moves: Range<usize>,
    /// Sound play is sure to win it.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// At its end, and in the main line after as many moves.
    pub chances: [Option<Figure>; 2],
    /// How many more it is expected to take over the whole game. `None` if it is lost.
    pub extra_clicks: Option<f32>,
    /// Both it and the game were won, so that is a count.
    is_counted: bool,
    is_of_game: bool,
    /// Otherwise its clicks are set against the fewest, as a game that is lost takes no more.
    has_rival_clicks: bool,
}

impl Worth {
    /// With no game, the main line is the position that it starts from, and the best play.
    pub fn of(
        variation: &Variation,
        main: Option<&MainLine>,
        effort: Effort,
        cancel: &Cancel,
    ) -> Self {
        let mut board = variation.board_after(0);
        let (mut solver, mut planner) = (Solver::watching(cancel), Planner::default());
        let mut cost = 0.0;
        for click in variation.clicks.iter().take_while(|_| !cancel.is_cancelled()) {
            cost += click_cost(click.play, board.position(), &mut solver, &mut planner);
            board.play(click);
        }
        let is_won = |main: &&MainLine| [board.status(), main.game.status()] == [Status::Won; 2];
        let counted = main.filter(is_won).map(|main| {
            (main.moves.start + variation.clicks.len()) as f32 - main.game.moves().len() as f32
        });
        let rival = main.map(|main| Board::Known(main.game.rewound(main.moves.end)));
        let has_rival_clicks = rival.as_ref().is_some_and(|it| it.status() != Status::Lost);
        let main_cost = main.filter(|_| has_rival_clicks).map_or(Some(0.0), |main| {
            let costs = ClickCosts::of(&main.game, cancel)?;
            Some(main.moves.clone().map(|index| costs.cost(index)).sum::<f32>())
        });
        let extra_clicks = counted.or(main_cost.map(|main| cost - main));
        // A no-guess board keeps its promise only from the cell that it was dealt around.
        let is_sure =
            main.is_some_and(|it| it.is_sure && (it.game.mines_move() || variation.fork > 0));
        Self {
            chances: [&board, rival.as_ref().unwrap_or(&variation.start)]
                .map(|board| win_chance(board, is_sure, effort, cancel)),
            extra_clicks: extra_clicks.filter(|_| board.status() != Status::Lost),
            is_counted: counted.is_some(),
            is_of_game: main.is_some(),
            has_rival_clicks,
        }
    }

    pub fn sentence(&self) -> Message {
        let chances = match (self.chances.map(|it| it.map(Figure::rough_percent)), self.is_of_game)
        {
            ([Some(own), Some(main)], true) => msg!("variation-chances-game", own, main),
            ([Some(own), Some(main)], false) => msg!("variation-chances-position", own, main),
            ([Some(own), None], _) => msg!("variation-chance", own),
            ([None, _], _) => msg!("variation-no-chance"),
        };
        let Some(extra) = self.extra_clicks else { return chances };
        let count = if self.is_counted {
            format!("{}", extra.abs())
        } else {
            format!("≈\u{A0}{:.1}", extra.abs())
        };
        let clicks = match (extra, self.has_rival_clicks) {
            (NOTABLE.., true) => msg!("variation-clicks-more", count),
            (NOTABLE.., false) => msg!("variation-clicks-wasted", count),
            (_, true) if extra <= -NOTABLE => msg!("variation-clicks-fewer", count),
            (_, true) => msg!("variation-clicks-same"),
            (_, false) => msg!("variation-clicks-best"),
        };
        msg!("variation-worth", chances, clicks)
    }
}

fn win_chance(board: &Board, is_sure: bool, effort: Effort, cancel: &Cancel) -> Option<Figure> {
    match board.status() {
        Status::Ready => None,
        Status::Lost => Some(Figure::exact(0.0)),
        Status::Playing if !is_sure => {
            let position = board.position();
            position.total()?;
            let analysis = Solver::watching(cancel).analyze(position).ok()?;
            WinChances::of(position, &analysis, effort, &[], cancel).finish().win_chance
        }
        Status::Playing | Status::Won => Some(Figure::exact(1.0)),
    }
}
