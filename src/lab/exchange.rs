//! Checks that ms_toollib reads the `.evf` files that we write.

use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;

use super::teaching::flagged_games;
use crate::engine::board::Cell;
use crate::engine::game::{Aside, Game, Mark, Measures, Move, Status};
use crate::engine::measures::{Measure, Scorecard};
use crate::engine::recording::{Recording, UnixMicros};
use crate::files::formats::evf;

const TODAY: u64 = 1_800_000_000;

pub fn run() {
    let games = flagged_games(30);
    for game in games.iter().map(with_wasted_clicks) {
        let layout = game.layout().expect("the game has begun");
        let mut recording = Recording::bare(game.clone());
        recording.provenance.began = Some(UnixMicros::before(TODAY, game.time()));
        let bytes = evf::write(&recording, layout);
        let mut video = EvfVideo::new(bytes, "game.evf");
        video.parse().expect("ms_toollib parses it");
        assert_eq!((video.data.mode, video.data.end_time), (1, TODAY * 1_000_000));
        assert!(video.data.software.ends_with(env!("CARGO_PKG_VERSION")));
        // The result must come from playing the events, not from our own header.
        video.data.is_completed ^= true;
        video.data.analyse();
        let is_mine = |cell: Cell| video.data.board[usize::from(cell.y)][usize::from(cell.x)] == -1;
        assert!(layout.size().cells().all(|cell| is_mine(cell) == layout.is_mine(cell)));
        assert_eq!(video.data.get_rtime_ms(), Ok(game.time().0));
        assert_eq!(video.data.is_completed, game.status() == Status::Won);
        video.data.set_current_time(f64::MAX);
        assert_eq!(video.data.get_cl(), Measures::of(&game).clicks);
        let card = Scorecard::of(&game, &recording.path);
        // Just past the last click, so that it counts.
        video.data.set_current_time(game.time().seconds() + 1e-10);
        let theirs =
            [(Measure::Qg, video.data.get_qg()), (Measure::UsefulRate, video.data.get_ce_s())];
        for (measure, theirs) in theirs {
            let ratio = measure.value(&card).zip(theirs.ok()).map(|(own, theirs)| own / theirs);
            assert!(ratio.is_some_and(|it| (it - 1.0).abs() < 1e-9), "{measure:?}: {ratio:?}");
        }
    }
    let count = games.len();
    println!(
        "ms_toollib read {count} .evf files with the same board, time, result, clicks, QG, Ce/s, mode and date"
    );
}

/// The same game, with a click of some kind that changes nothing after each move.
fn with_wasted_clicks(game: &Game) -> Game {
    let start = game.first_opened().unwrap_or_default();
    let wasted = [
        Move::Open(start),
        Move::Chord(start),
        Move::Mark(start, Mark::Flag),
        Move::Aside(start, Aside::LeftMiss),
        Move::Aside(start, Aside::RightMiss),
    ];
    let mut sloppy = game.rewound(0);
    for (timed, &extra) in game.moves().iter().zip(wasted.iter().cycle()) {
        sloppy.play(timed.play, timed.at);
        sloppy.play(extra, timed.at);
    }
    sloppy
}
