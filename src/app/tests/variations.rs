use super::*;
use crate::app::request::{AnalyseSource, FileRequest};
use crate::engine::deal::Strictness;

fn reviewing_a_loss() -> Window {
    let mut window = Window::stored(board(NEEDLESS));
    window.lose_needlessly();
    window.wait_until(|window| window.shared().records().len() == 1);
    window.key(Key::V);
    window
}

#[test]
fn a_click_on_a_lost_game_is_tried_in_place_of_the_fatal_one_and_one_key_returns() {
    let mut window = reviewing_a_loss();
    let profile = window.shared().profile.clone();
    window.click(3, 0);
    assert_eq!(window.rows(), "1H101HH");
    window.assert_shows(&["3. Open row 1 column 4", "Win 100% (the game: 0%)"]);
    window.send([Event::PointerMoved(window.point(5, 0))]);
    window.key(Key::W);
    assert!(window.scene().unwrap().explanation.is_some_and(|it| it.mines.has(Cell::new(5, 0))));
    window.click(6, 0);
    assert!(window.shows("That would win"));
    window.key_with(Modifiers::SHIFT, Key::S);
    window.click(5, 0);
    window.assert_shows(&["That would hit a mine", "4. Open row 1 column 6"]);

    window.key(Key::V);
    assert!(window.rows() == "1H1HHHH" && window.shows("Blunder: needless guess"));
    window.press("3. Open row 1 column 4, +1");
    assert!(window.shows("That would win"));
    window.keys(&[Key::L, Key::Escape]);
    assert!(window.shows("That would win"));
    window.key(Key::Delete);
    assert!(window.rows() == "1H1HHHH" && !window.shows("Moves you tried"));
    assert_eq!((window.shared().records().len(), &window.shared().profile), (1, &profile));
    assert_eq!(window.session().game().status(), Status::Lost);
}

#[test]
fn the_move_that_was_played_stays_in_the_game_and_auto_solve_leaves_it() {
    let mut window = reviewing_a_loss();
    window.press("Moves");
    window.click(0, 0);
    window.click(2, 0);
    assert!(window.rows() == "1H1HHHH" && !window.shows("Moves you tried"));
    window.press("Auto-solve from here");
    window.key(Key::A);
    for _ in 0..8 {
        window.wait(1.0);
    }
    window.assert_shows(&["That would win", "Back to the game"]);
}

#[test]
fn a_cell_of_a_pasted_position_shows_what_the_player_picks() {
    let mut window = Window::pasted("6x1x2\n1HHHHH");
    window.click(3, 0);
    window.assert_shows(&["What does this cell hold?", "50%", "25%"]);
    window.key(Key::Escape);
    assert!(!window.shows("What does this cell hold?"));
    window.click(3, 0);
    window.key(Key::Num1);
    assert!(window.rows() == "1HH1HH" && window.shows("(before: "));
    window.press("Back to the start");
    window.click(3, 0);
    window.press("A mine");
    assert!(window.shows("That would hit a mine"));
    assert_eq!(window.scene().unwrap().exploded, Some(Cell::new(3, 0)));
}

#[test]
fn auto_solve_plays_a_pasted_position_to_an_end() {
    let mut window = Window::pasted(analyse::EARLY);
    window.configure(|settings| settings.guess_without_asking = true);
    window.keys(&[Key::S; 4]);
    window.key(Key::A);
    for _ in 0..60 {
        window.wait(1.0);
    }
    assert!(window.shows("That would"));
    window.key(Key::Escape);
    assert_eq!(window.scene().unwrap().position.to_string().trim(), analyse::EARLY);
}

#[test]
fn the_mines_of_fair_play_are_not_taken_as_known() {
    let mut window = Window::launched(Launch::default());
    window.configure(|settings| settings.fair_play = Some(Strictness::Kind));
    window.play(BoardSpec::INTERMEDIATE, usize::MAX);
    window.key(Key::V);
    window.press("Moves");
    window.key(Key::S);
    let position = window.scene().unwrap().position;
    let is_far = |&cell: &Cell| position.size().within(cell, 2).all(|it| position.is_covered(it));
    let far = position.covered_cells().find(is_far).unwrap();
    window.click(far.x, far.y);
    assert!(window.shows("What does this cell hold?"));
}

#[test]
fn painted_mines_make_a_board_to_try_to_share_and_to_play() {
    let mut window = Window::launched(on_board("5x1x1"));
    window.request(Route::Analyse(AnalyseSource::Blank).into());
    window.click(0, 0);
    window.press("A mine");
    window.click(2, 0);
    window.click(4, 0);
    assert!(window.shows("A board with 2 mines") && !window.shows("Play it"));
    window.press("Make them match");
    assert_eq!(window.rows(), "0HHHH");
    window.request(Request::File(FileRequest::CopyCode));
    assert!(window.shows("code"));
    window.press("Analyse");
    assert!(window.scene().unwrap().layout.is_none());
    window.click(3, 0);
    assert_eq!(window.rows(), "01H2H");
    window.press("Edit");
    window.press("Play it");
    assert_eq!(window.game().layout(), Some(&Layout::drawn("..*.*")));
    assert_eq!(window.session().safe_first_click(), Some(Cell::new(0, 0)));
}
