//! What a player is proud of. None is stored: each follows from the games and the bests.

use crate::coach::session::records::Record;
use crate::engine::board::BoardSpec;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Win(BoardSpec),
    /// A win in under so many seconds.
    Under(BoardSpec, u32),
    NoFlags,
    Efficient,
    Wins(usize),
    Streak(usize),
    Rating(u16),
    Rush(usize),
}

/// Those that are not of games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bests {
    pub streak: usize,
    pub rating: u16,
    pub rush: usize,
}

impl Milestone {
    pub const ALL: [Self; 14] = [
        Self::Win(BoardSpec::BEGINNER),
        Self::Win(BoardSpec::INTERMEDIATE),
        Self::Win(BoardSpec::EXPERT),
        Self::Wins(100),
        Self::Under(BoardSpec::BEGINNER, 10),
        Self::Under(BoardSpec::INTERMEDIATE, 60),
        Self::Under(BoardSpec::EXPERT, 100),
        Self::Under(BoardSpec::EXPERT, 60),
        Self::NoFlags,
        Self::Efficient,
        Self::Streak(7),
        Self::Streak(30),
        Self::Rating(1800),
        Self::Rush(15),
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Win(board) => msg!("milestone-win", board = board.title()),
            Self::Under(board, seconds) => msg!("milestone-under", board = board.title(), seconds),
            Self::NoFlags => msg!("milestone-no-flags"),
            Self::Efficient => msg!("milestone-efficient"),
            Self::Wins(count) => msg!("milestone-wins", count),
            Self::Streak(count) => msg!("milestone-streak", count),
            Self::Rating(rating) => msg!("milestone-rating", rating = rating.to_string()),
            Self::Rush(count) => msg!("milestone-rush", count),
        }
    }

    /// The game that earned it, among the player's own wins without help.
    pub fn game<'a>(self, games: impl Iterator<Item = &'a Record>) -> Option<&'a Record> {
        let mut wins = games.filter(|game| game.won && game.is_fair());
        let is_large = |win: &Record| BoardSpec::LEVELS[1..].contains(&win.board);
        match self {
            Self::Win(board) => wins.find(|win| win.board.level() == board),
            Self::Under(board, seconds) => wins.find(|win| {
                win.board.level() == board && !win.paused && win.measures.time.0 < 1000 * seconds
            }),
            Self::NoFlags => wins.find(|win| is_large(win) && win.is_no_flag()),
            Self::Efficient => {
                wins.find(|win| is_large(win) && win.measures.clicks <= win.measures.bbbv)
            }
            Self::Wins(count) => wins.nth(count - 1),
            Self::Streak(_) | Self::Rating(_) | Self::Rush(_) => None,
        }
    }

    pub fn is_among(self, bests: Bests) -> bool {
        match self {
            Self::Streak(days) => bests.streak >= days,
            Self::Rating(rating) => bests.rating >= rating,
            Self::Rush(score) => bests.rush >= score,
            _ => false,
        }
    }

    /// Those that this game is the first to earn. The history may have it already.
    pub fn earned_by(game: &Record, history: &[Record]) -> Vec<Self> {
        let games = || history.iter().filter(|it| it.id != game.id).chain([game]);
        let is_its_own = |it: &Self| it.game(games()).is_some_and(|first| first.id == game.id);
        Self::ALL.into_iter().filter(is_its_own).collect()
    }
}
