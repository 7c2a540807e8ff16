use eframe::egui::accesskit::Role;

use super::*;
use crate::coach::session::{Now, Origin};
use crate::engine::game::{Millis, Move};

/// After a click at the top left nothing is safe, and the cell beside it is a mine.
const STUCK: &str = ".*.. ...* ...*";

/// Fair play on these mines, with a cell of the top row open.
fn begun(platform: Platform, picture: &str, x: u8, strictness: Strictness) -> Window {
    let mut game = Game::on(Layout::drawn(picture));
    game.play(Move::Open(Cell::new(x, 0)), Millis(0));
    let origin = Origin::dealt(Mode::FairPlay(strictness), Seed(0));
    let mut session = Session::resumed(game, Vec::new(), origin, Millis(0));
    session.resume(Now::ZERO);
    let mut window = Window::with(platform, Launch::default());
    window.0.state_mut().shared.begin(session);
    window.settle();
    window
}

#[test]
fn one_menu_chooses_every_mode() {
    let mut window = Window::launched(Launch::default());
    let choices = [
        ("Standard", "Fair play", Mode::FairPlay(Strictness::Kind)),
        ("Fair play", "Hard", Mode::NoGuess(Some(Grade::Hard))),
        ("No-guess", "Strict fair play", Mode::FairPlay(Strictness::Strict)),
        ("Strict fair play", "Standard", Settings::default().mode()),
    ];
    for (button, item, mode) in choices {
        window.0.get_by_role_and_label(Role::Button, button).click();
        window.settle();
        window.0.get_by_role_and_label(Role::RadioButton, item).click();
        window.settle();
        assert_eq!(window.session().origin().mode, mode);
    }
}

#[test]
fn clicks_wait_in_order_for_a_ruling_and_keep_their_times_through_a_pause() {
    let backlog = Backlog::default();
    let mut window = begun(backlog.platform(Seed(0)), STUCK, 0, Strictness::Kind);
    window.click(1, 0);
    let clicked_by = window.session().time(window.shared().now);
    window.click_with(RIGHT, 3, 2);
    window.0.run_steps(20);
    assert!(window.shows("Working out") && window.game().moves().len() == 1);
    backlog.run(0);
    window.settle();
    assert!(window.game().moves()[1].at <= clicked_by && window.shows("1 guess"));
    assert!(window.game().position().is_flagged(Cell::new(3, 2)));

    let mut window = begun(backlog.platform(Seed(0)), STUCK, 0, Strictness::Kind);
    window.click(1, 0);
    window.key(Key::P);
    backlog.finish(&mut window);
    window.key(Key::P);
    assert!(!window.game().is_covered(Cell::new(1, 0)));
}

#[test]
fn a_cell_that_one_number_proves_needs_no_worker() {
    let backlog = Backlog::default();
    let mut window = begun(backlog.platform(Seed(0)), ".*..*..", 0, Strictness::Strict);
    window.click(2, 0);
    backlog.finish(&mut window);
    window.click(3, 0);
    assert!(!window.game().is_covered(Cell::new(3, 0)) && backlog.len() == 0);
}

#[test]
fn the_guard_asks_before_a_needless_guess_which_the_strict_form_punishes() {
    let mut window = begun(Platform::fixed(Seed(0)), "..*...", 1, Strictness::Strict);
    window.configure(|settings| settings.guard = true);
    window.click(0, 0);
    assert_eq!(window.game().status(), Status::Playing);
    window.press("Open it");
    window.assert_shows(&["Lost on a needless guess", "1 guess"]);
    window.press("Undo");
    assert!(window.shows("No guesses"));
}

#[test]
fn auto_solve_wins_through_its_guesses_and_the_records_count_them() {
    let launch = Launch { fair_play: Some(Strictness::Strict), ..on_board("9x9x30") };
    let mut window = Window::stored(launch);
    window.configure(|settings| settings.pace = Pace::Instant);
    window.configure(|settings| settings.guess_without_asking = true);
    window.key(Key::A);
    window.wait_until(|window| window.game().status().is_over());
    let guesses = window.session().guess_count().unwrap();
    assert!(window.game().status() == Status::Won && guesses.forced > 0 && guesses.needless == 0);
    window.key(Key::R);
    window.unfold();
    window.wait_until(|window| window.shows(&format!("Guesses per win: {}.0", guesses.forced)));
    window.restart(Launch::default());
    assert_eq!(window.shared().settings().fair_play, None);
    assert_eq!(window.shared().records()[0].guesses, Some(guesses));
}
