//! An exercise that asks for the cheapest way on.

use crate::coach::assist::answer::surroundings;
use crate::coach::assist::clicks::Prices;
use crate::coach::course::slide::{Feedback, Slide};
use crate::engine::board::Cell;
use crate::engine::efficiency::Way;
use crate::engine::game::{Game, Millis, Move};
use crate::engine::solver::{Cancel, Effort};
use crate::engine::tutor::{Cells, Script};
use crate::text::{Message, msg};

/// Costs are estimates, so a position is set only if every way is clearly good or clearly dearer.
const CLEARLY_DEARER: f32 = 0.5;
const FEWEST_WAYS: usize = 6;

#[derive(Clone, Debug)]
pub struct Pick {
    pub prices: Prices,
    /// As it is set, and as it is set again after a miss.
    start: Game,
    /// With one, only the ways round it are asked about.
    centre: Option<Cell>,
    flagged: Cells,
}

impl Pick {
    pub fn near(game: &Game, centre: Option<Cell>, cancel: &Cancel) -> Option<Self> {
        let prices = Prices::closely(game.position(), centre, cancel)?;
        Some(Self { prices, start: game.clone(), centre, flagged: Cells::default() })
    }

    /// `None` unless few of many ways are good.
    pub fn posed(game: &Game, cancel: &Cancel) -> Option<Self> {
        let is_clear = |prices: &Prices| {
            let good = prices.good().count();
            prices.ways().len() >= FEWEST_WAYS.max(4 * good)
                && prices.ways()[good].1 >= CLEARLY_DEARER
        };
        Prices::of(game.position(), Effort::Quick, cancel).filter(is_clear)?;
        Self::near(game, None, cancel).filter(|pick| is_clear(&pick.prices))
    }

    /// Whether one click is better than a chord that would save some at once.
    pub fn is_subtle(&self) -> bool {
        let prices = &self.prices;
        prices.good().all(|way| matches!(way, Way::Open(_)))
            && prices.ways().iter().any(|(way, _)| prices.saving(*way) > 0)
    }

    pub fn instruction(&self) -> Message {
        if self.centre.is_some() { msg!("pick-in-frame") } else { msg!("pick-cheapest") }
    }

    pub fn area(&self) -> Option<[Cell; 2]> {
        self.centre.map(|centre| surroundings(self.start.position(), &Cells::one(centre)))
    }

    /// Whether the move is one that is asked about. A chord's flags may lie outside.
    pub fn covers(&self, play: Move) -> bool {
        matches!(play, Move::Mark(..))
            || self.centre.is_none_or(|it| play.cell().distance(it) <= Way::REACH)
    }

    /// Takes a move that is proved. The result is `None` while it flags for a good chord.
    pub fn take(&mut self, play: Move, game: &mut Game) -> Option<Result<Feedback, Feedback>> {
        let prices = &self.prices;
        let way = Way::of(play, game.position())?;
        let slides = |way| vec![Slide::new(prices.position(), prices.explain(way))];
        game.play(play, Millis(0));
        let verdict = match way {
            Way::Flag(cell) => {
                self.flagged = self.flagged.with(&Cells::one(cell));
                if prices.good().any(|way| self.flagged.without(&prices.flags(way)).is_empty()) {
                    return None;
                }
                msg!("pick-idle-flag")
            }
            _ if prices.good().any(|good| good == way) => {
                return Some(Ok(Feedback {
                    verdict: msg!("exercise-solved"),
                    slides: slides(way),
                }));
            }
            _ => match prices.cost(way) {
                Some(cost) => msg!("pick-dearer", cost = format!("{cost:.1}")),
                None => msg!("pick-cheaper-exists"),
            },
        };
        *game = self.start.clone();
        self.flagged = Cells::default();
        let mut slides = slides(prices.best());
        slides.extend(prices.alternative().map(|it| Slide::new(prices.position(), it)));
        Some(Err(Feedback { verdict, slides }))
    }

    /// The idea, the best way on this board, and what another would cost.
    pub fn example(&self) -> Vec<Slide> {
        let mut script = Script::new(msg!("lesson-idea-title"));
        script.say(msg!("lesson-cheapest-1"));
        script.say(msg!("lesson-cheapest-2"));
        let pages = [script.finish_open(), self.prices.explain(self.prices.best())];
        let pages = pages.into_iter().chain(self.prices.alternative());
        pages.map(|page| Slide::new(self.start.position(), page)).collect()
    }
}
