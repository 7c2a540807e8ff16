//! A recorded game to race against, on its own board.

use super::sitting::Session;
use crate::engine::board::Layout;
use crate::engine::game::{Game, Millis, Point, PointerPath, Sample, Status};
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub struct Ghost {
    layout: Layout,
    /// Its pointer or, where that was not recorded, the cells that it clicked.
    pub path: PointerPath,
    /// How many cells it had opened after each move.
    opened: Vec<(Millis, usize)>,
    pub time: Millis,
    has_won: bool,
}

impl Ghost {
    /// `None` if the game was never begun.
    pub fn of(session: &Session) -> Option<Self> {
        let game = session.game();
        let mut path = session.path().clone();
        let mut replay = game.rewound(0);
        let lacks_path = path.samples().is_empty();
        let mut opened = Vec::new();
        for timed in game.moves() {
            replay.play(timed.play, timed.at);
            opened.push((timed.at, replay.opened()));
            if lacks_path {
                let [x, y] = <[u8; 2]>::from(timed.play.cell()).map(|line| f32::from(line) + 0.5);
                path.push(Sample { at: timed.at, pixel: path.pixel(Point { x, y }) });
            }
        }
        let has_won = game.status() == Status::Won;
        Some(Self { layout: game.layout()?.clone(), path, opened, time: game.time(), has_won })
    }

    pub fn haunts(&self, game: &Game) -> bool {
        game.layout() == Some(&self.layout)
    }

    /// The shares of the safe cells that the player and the ghost have open at this time.
    pub fn standings(&self, game: &Game, time: Millis) -> [f32; 2] {
        let made = self.opened.partition_point(|&(at, _)| at <= time);
        let own = self.opened[..made].last().filter(|_| game.status() != Status::Ready);
        let safe = game.spec().safe_cells() as f32;
        [game.opened(), own.map_or(0, |&(_, opened)| opened)].map(|opened| opened as f32 / safe)
    }

    /// The seconds by which the player is ahead, or if negative behind: how much later the ghost
    /// had as many cells open. `None` if it never had.
    pub fn lead(&self, game: &Game, time: Millis) -> Option<f64> {
        let when = |cells: usize| {
            let (at, _) = self.opened.iter().find(|&&(_, opened)| opened >= cells)?;
            Some(at.seconds() - time.seconds())
        };
        let drew_level = when(game.opened())?;
        let went_past = when(game.opened() + 1).unwrap_or(0.0);
        Some(drew_level.max(0.0) + went_past.min(0.0))
    }

    /// How a win in this time compares.
    pub fn result(&self, time: Millis) -> Message {
        let seconds = format!("{:.2}", Millis(time.0.abs_diff(self.time.0)).seconds());
        match (self.has_won, time < self.time) {
            (false, _) => msg!("ghost-outlasted"),
            (true, true) => msg!("ghost-beaten", seconds),
            (true, false) => msg!("ghost-ahead", seconds),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::session::Now;
    use crate::engine::board::Cell;
    use crate::engine::game::{Move, WinRule};

    #[test]
    fn the_lead_is_the_time_between_having_as_many_cells_open() {
        let layout = Layout::drawn(".*.*.*.");
        let cells = [0, 2, 4, 6].map(|x| Cell::new(x, 0));
        let mut session = Session::on(layout.clone(), None, WinRule::Opening);
        for (cell, seconds) in cells.into_iter().zip([0, 3, 5]) {
            session.play(Move::Open(cell), Now::from_secs(seconds));
        }
        let ghost = Ghost::of(&session).unwrap();
        let lead = |open: usize, millis| {
            ghost.lead(&Game::started(layout.clone(), cells[..open].to_vec()), Millis(millis))
        };
        let leads = [lead(2, 1000), lead(2, 4000), lead(2, 7000), lead(4, 7000)];
        assert_eq!(leads, [Some(2.0), Some(0.0), Some(-2.0), None]);
    }
}
