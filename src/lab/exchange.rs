//! Checks that ms_toollib reads the `.evf` files that we write.

use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;

use super::teaching::flagged_games;
use crate::formats::evf;
use crate::game::Status;

pub fn run() {
    let games = flagged_games(30);
    for game in &games {
        let layout = game.layout().expect("the game has begun");
        let mut video = EvfVideo::new(evf::write(game, layout), "game.evf");
        video.parse().expect("ms_toollib parses it");
        // The result must come from playing the events, not from our own header.
        video.data.is_completed ^= true;
        video.data.analyse();
        let is_mine = |cell: crate::board::Cell| {
            video.data.board[usize::from(cell.y)][usize::from(cell.x)] == -1
        };
        assert!(layout.size().cells().all(|cell| is_mine(cell) == layout.is_mine(cell)));
        assert_eq!(video.data.get_rtime_ms(), Ok(game.time().0));
        assert_eq!(video.data.is_completed, game.status() == Status::Won);
    }
    println!("ms_toollib read {} .evf files with the same board, time and result", games.len());
}
