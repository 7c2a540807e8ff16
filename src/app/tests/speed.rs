use super::*;
use crate::coach::review::Waste;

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
}
