//! The pointer's path in live play, the measures, and the bests without flags.

use super::*;
use crate::coach::session::records::tests::record;
use crate::engine::game::{Aside, Point};
use crate::engine::measures::Measure;
use crate::engine::recording::Recording;

fn point(session: &mut Session, x: f32, millis: u64) {
    session.point(Point { x, y: 0.5 }, at(millis));
}

fn track(session: &Session) -> Vec<(u32, i16)> {
    session.path().samples().iter().map(|sample| (sample.at.0, sample.pixel.0)).collect()
}

#[test]
fn the_path_runs_from_the_first_opening_to_the_end_over_the_board_and_not_while_paused() {
    let mut session = session();
    point(&mut session, 6.0, 100);
    point(&mut session, 0.5, 200);
    open(&mut session, 0, 1000);
    point(&mut session, 1.0, 1100);
    point(&mut session, -1.0, 1101);
    session.pause(at(1200));
    point(&mut session, 6.0, 1300);
    point(&mut session, 3.0, 1400);
    session.resume(at(5000));
    open(&mut session, 3, 5050);
    point(&mut session, 5.0, 6000);
    open(&mut session, 6, 7000);
    assert_eq!(track(&session), [(0, 8), (100, 16), (200, 48)]);
    assert_eq!(Measure::Path.value(&session.scorecard()), Some(40.0));
}

#[test]
fn a_fast_mouse_is_sampled_less_often_but_its_clicks_and_rests_are_kept() {
    let mut session = begun();
    for millis in 1..=40u8 {
        point(&mut session, f32::from(millis) / 16.0, millis.into());
        if millis == 35 {
            open(&mut session, 2, 35);
        }
    }
    point(&mut session, 6.0, 900);
    assert_eq!(track(&session), [1, 9, 17, 25, 33, 35, 40].map(|n| (n as u32, n)));
}

#[test]
fn undo_and_redo_leave_no_path_beyond_the_end_or_from_an_earlier_start() {
    let mut session = begun();
    point(&mut session, 1.5, 300);
    open(&mut session, 1, 400);
    session.undo(at(1000));
    point(&mut session, 4.0, 2000);
    point(&mut session, 6.5, 3000);
    session.redo(at(4000));
    assert_eq!(track(&session), [(300, 24)]);
    session.undo(at(5000));
    session.undo(at(5000));
    open(&mut session, 6, 6000);
    assert_eq!(track(&session), [(0, 104)]);
}

#[test]
fn each_measure_of_a_lost_game_follows_its_definition() {
    let rows = "*.*.*... ........ ........ *******. ........ ........ ........ ........";
    let mut game = Game::on(Layout::drawn(rows));
    let cell = Cell::new;
    let moves = [
        Move::Open(cell(0, 7)),
        Move::Open(cell(0, 7)),
        Move::Aside(cell(0, 7), Aside::LeftMiss),
        Move::Mark(cell(7, 3), Mark::Flag),
        Move::Mark(cell(7, 3), Mark::Clear),
        Move::Mark(cell(6, 3), Mark::Flag),
        Move::Mark(cell(6, 3), Mark::Clear),
        Move::Mark(cell(6, 3), Mark::Flag),
        Move::Chord(cell(7, 4)),
        Move::Chord(cell(7, 4)),
        Move::Open(cell(1, 0)),
        Move::Open(cell(0, 0)),
    ];
    for play in moves {
        game.play(play, Millis(4000));
    }
    let card = Session::recorded(Recording::bare(game)).scorecard();
    let texts = Measure::ALL.map(|measure| format!("{} {}", measure.id(), measure.text(&card)));
    let expected = "seconds 4.000, estimated_seconds 20.000, bbbv 3/15, bbbv_per_second 0.75, \
        clicks 12, left 5, right 5, double 2, wasted 7, wasted_left 2, wasted_right 4, \
        wasted_double 1, efficiency 25%, ioe 0.250, correctness 0.333, throughput 0.750, \
        rqp 5.33, stnb 4.58, path –, openings 2, islands 2";
    assert_eq!((texts[..21].join(", ").as_str(), card.is_no_flag()), (expected, Some(false)));
}

#[test]
fn no_flag_games_have_bests_of_their_own() {
    let game = |millis, flags: &[u8]| {
        let mut session = begun();
        for &x in flags {
            session.play(Move::Mark(Cell::new(x, 0), Mark::Flag), at(0));
        }
        Record { breakdown: session.scorecard().breakdown, ..record(true, millis, Standing::Fair) }
    };
    let history = [game(3000, &[1]), game(9000, &[2]), record(true, 4000, Standing::Fair)];
    assert_eq!(
        Summary::of(&history, history[0].league()).no_flag_bests.fastest,
        [(1, history[1].measures.time)]
    );
    assert_eq!(game(8000, &[]).bests(&history), [Best::NoFlagTime, Best::NoFlagSpeed]);
    assert_eq!(game(2000, &[]).bests(&history), [Best::Time, Best::Speed]);
    assert_eq!(game(8000, &[1]).bests(&history), []);
}

#[test]
fn an_average_is_of_the_latest_wins_and_waits_for_enough_of_them() {
    let history: Vec<_> = (1..=7).map(|n| record(n != 6, 1000 * n, Standing::Fair)).collect();
    let summary = Summary::of(&history, history[0].league());
    assert_eq!(
        AVERAGE_SPANS.map(|n| average(
            summary.games.iter().map(|&place| &history[place]).filter(|game| game.won),
            Measure::Time,
            n
        )),
        [Some(4.2), None, None]
    );
    assert_eq!(average(history.iter().filter(|game| game.won), Measure::Zini, 5), None);
}
