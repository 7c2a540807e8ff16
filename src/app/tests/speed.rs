use super::*;
use crate::coach::course::path::Onward;
use crate::coach::course::unit::{Unit, Waypoint};
use crate::coach::review::Waste;
use crate::engine::autoplay::play_for_clicks;
use crate::engine::game::Move;
use crate::engine::solver::{Effort, Solver};

/// Opens every cell by hand, clicks one of them twice, and turns to the speed of that.
fn wasteful_review() -> Window {
    let mut window = Window::on(BOARD);
    for (x, y) in [(0, 0), (1, 0), (0, 1), (0, 1)] {
        window.click(x, y);
    }
    window.win();
    window.key(Key::V);
    window.press("Speed");
    window
}

const BOARD: &str = "... .*. ...";

#[test]
fn the_speed_tab_sets_the_clicks_against_par_and_plays_its_route() {
    let mut window = wasteful_review();
    window.assert_shows(&["Your clicks: 9. Fewest: 5.", "knows where the mines"]);
    let wasted_clicks = window.scene().unwrap().wasted_clicks.to_vec();
    let wasted: Vec<_> = wasted_clicks.iter().filter(|it| it.waste == Waste::Click).collect();
    assert_eq!((wasted.len(), wasted[0].cell), (1, Cell::new(0, 1)));
    window.press("Show fewest clicks");
    for _ in 0..5 {
        assert!(!window.scene().unwrap().status().is_over());
        window.key(Key::S);
    }
    assert_eq!(window.scene().unwrap().status(), Status::Won);
    window.press("Back to the review");
    assert_eq!(window.scene().unwrap().wasted_clicks, wasted_clicks);
    window.press("Show fewest clicks");
    window.key(Key::Escape);
    assert_eq!(window.scene().unwrap().wasted_clicks, wasted_clicks);
}

#[test]
fn a_lost_game_is_not_set_against_par_and_its_last_click_is_not_wasted() {
    let mut window = Window::started(BOARD, 0);
    window.click(1, 1);
    window.key(Key::V);
    window.press("Speed");
    assert!(window.shows("2 clicks") && !window.shows("Fewest:"));
    assert_eq!(window.scene().unwrap().wasted_clicks, []);
}

#[test]
fn a_ghost_is_raced_on_its_own_board() {
    let mut window = wasteful_review();
    window.press("Race the ghost");
    assert_eq!(window.game().status(), Status::Ready);
    assert_eq!(window.game().layout(), Some(&Layout::drawn(BOARD)));
    assert!(window.shows("Ghost, "));
    window.win();
    assert!(window.shows("ghost"));
    window.key(Key::F2);
    assert_eq!(window.game().spec(), Layout::drawn(BOARD).spec());
}

#[test]
fn helping_with_clicks_changes_the_highlights_the_hint_and_auto_solve() {
    let mut window = Window::launched(Launch { no_guess: true, ..on_board("intermediate") });
    window.click(5, 5);
    window.key(Key::H);
    assert!(window.scene().unwrap().hints.is_some());
    window.press("Save clicks");
    let scene = window.scene().unwrap();
    let shown = scene.explanation.unwrap().safe.clone();
    assert!(scene.hints.is_none() && !shown.is_empty());
    window.keys(&[Key::H, Key::T]);
    assert!(window.shows("The cheapest move is in the frame"));
    window.key(Key::T);
    assert_eq!(window.scene().unwrap().explanation.unwrap().safe, shown);
    window.press("And otherwise?");
    assert!(window.shows("Another way"));
    while !window.game().status().is_over() {
        window.key(Key::S);
    }
    let measures = crate::engine::game::Measures::of(window.game());
    assert!(window.game().status() == Status::Won && measures.clicks < measures.bbbv);
}

#[test]
fn a_review_asks_about_the_costliest_clicks() {
    let mut window = Window::launched(Launch::default());
    window.play(BoardSpec::INTERMEDIATE, usize::MAX);
    window.key(Key::V);
    window.press("Speed");
    window.assert_shows(&["Without seeing the mines, Minewise needs"]);
    window.press("Replay the 3 costliest clicks");
    assert!(window.shows("In the frame") && window.scene().unwrap().area.is_some());
    window.keys(&[Key::T; 2]);
    let way = window.scene().unwrap().explanation.unwrap().clone();
    for flag in way.mines.iter() {
        window.click_with(RIGHT, flag.x, flag.y);
    }
    let cell = way.cells().next().unwrap();
    window.click(cell.x, cell.y);
    window.assert_shows(&["Solved!", "one of your costliest clicks"]);
}

#[test]
fn the_last_checkpoint_takes_a_win_that_is_efficient_too() {
    let mut window = Window::stored(Launch::default());
    window.request(Request::Continue(Onward::Waypoint(Waypoint::Game(Unit::Speed.checkpoint()))));
    window.click(5, 5);
    window.win();
    assert!(window.shows("this board allowed") && window.shared().checkpoint().is_some());
    window.key(Key::F2);
    window.click(5, 5);
    let mut game = window.game().clone();
    play_for_clicks(&mut game, &mut Solver::new(), Effort::Quick);
    for timed in &game.moves()[1..] {
        let cell = timed.play.cell();
        window.click_with(
            if let Move::Mark(..) = timed.play { RIGHT } else { LEFT },
            cell.x,
            cell.y,
        );
    }
    assert!(window.shows("Checkpoint passed!") && window.shared().checkpoint().is_none());
}
