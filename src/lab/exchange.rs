//! Checks that ms_toollib reads the `.evf` files that we write.

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{EvfVideo, GameBoardState};

use super::teaching::flagged_games;
use crate::formats::evf;
use crate::game::Status;

pub fn run() {
    let games = flagged_games(30);
    for game in &games {
        let layout = game.layout().expect("the game has begun");
        let mut video = EvfVideo::new(evf::write(game, layout), "game.evf");
        video.parse().expect("ms_toollib parses it");
        video.data.analyse();
        let is_mine = |cell: crate::board::Cell| {
            video.data.board[usize::from(cell.y)][usize::from(cell.x)] == -1
        };
        assert!(layout.size().cells().all(|cell| is_mine(cell) == layout.is_mine(cell)));
        assert_eq!(video.data.get_rtime_ms(), Ok(game.time().0));
        assert_eq!(video.data.is_completed, game.status() == Status::Won);
        let ending =
            if game.status() == Status::Won { GameBoardState::Win } else { GameBoardState::Loss };
        assert_eq!(video.data.minesweeper_board.game_board_state, ending);
    }
    println!("ms_toollib read {} .evf files with the same board, time and result", games.len());
}
