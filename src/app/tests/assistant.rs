use super::*;

/// After a click on the 1 at the left: the next cell is a mine, and the count clears the rest.
const COUNTED: &str = ".*..";
/// After a click on the 1 in the middle, there is only a 50/50 to take.
const COIN: &str = "*..";

#[test]
fn hints_leak_nothing_until_they_are_on_and_then_count_every_safe_cell() {
    let mut window = Window::started(COUNTED, 0);
    window.click_with(RIGHT, 3, 0);
    assert!(!window.shows("safe") && !window.session().is_assisted());
    window.press("Hints");
    window.assert_shows(&["2 safe cells", "column 2: covered, a mine", "column 3: covered, safe"]);
    window.assert_shows(&["1 flag is on a safe cell."]);
    window.click(2, 0);
    assert!(window.shows("1 safe cell") && window.session().is_assisted());
    window.key(Key::H);
    assert!(!window.shows("safe"));
}

#[test]
fn odds_give_each_chance_the_best_guess_and_the_chance_of_winning() {
    let mut window = Window::started(COIN, 1);
    window.key(Key::O);
    window.assert_shows(&["Nothing can be proved", "column 3: covered, 50% risk", "A 50/50"]);
    window.assert_shows(&["you win 50% from here"]);
}

#[test]
fn a_step_is_shown_before_it_is_played_and_can_be_taken_back() {
    let mut window = Window::started(COUNTED, 0);
    window.click_with(RIGHT, 2, 0);
    window.press("Step");
    assert!(window.shows("has only 1 covered neighbour") && window.rows() == "1HFH");
    window.press("Step");
    assert!(window.shows("Every mine has been found") && window.rows() == "1FFH");
    window.press("Step");
    assert_eq!(window.game().status(), Status::Won);
    window.press("Step back");
    assert_eq!(window.rows(), "1FFH");
    window.press("Speed and steps");
    window.press("1. Just enough cells: 1 mine");
    assert!(window.shows("has only 1 covered neighbour") && window.rows() == "1HFH");
}

#[test]
fn auto_solve_stops_at_a_guess_unless_told_to_go_on() {
    let mut window = Window::started(COIN, 1);
    window.key(Key::A);
    window.0.run_steps(40);
    assert!(
        window.rows() == "H1H" && window.shows("safe 50% of the time") && !window.shows("Stop")
    );
    window.key(Key::A);
    // egui takes a key for held only if it has seen it go down, which this hides behind Alt.
    window.send([Modifiers::ALT, Modifiers::NONE].map(|held| key_event(Key::S, held, true)));
    assert_eq!(window.rows(), "H1H");
    window.configure(|settings| settings.guess_without_asking = true);
    window.key(Key::A);
    window.0.run_steps(40);
    assert!(window.game().status().is_over());
}

#[test]
fn auto_solve_wins_an_untouched_no_guess_board_and_yields_to_the_player() {
    let launch = Launch { seed: Some(Seed(4)), no_guess: true, ..on_board("intermediate") };
    let mut window = Window::launched(launch);
    window.configure(|settings| settings.pace = Pace::Instant);
    window.key(Key::A);
    window.click_with(RIGHT, 15, 15);
    assert!(!window.shows("Stop") && window.game().status() == Status::Playing);
    window.key(Key::A);
    window.0.run_steps(80);
    assert_eq!(window.game().status(), Status::Won);
}

#[test]
fn the_ladder_climbs_one_rung_at_a_press_and_a_move_ends_it() {
    let mut window = Window::started(COUNTED, 0);
    let rungs = [
        ("Get a hint", "There is a safe move"),
        ("Show me where", "Look inside the frame"),
        ("Which numbers?", "How many mines are left"),
        ("Show the answer", "row 1 column 2 is a mine"),
        ("Next step", "row 1 column 4 are safe"),
    ];
    for (button, text) in rungs {
        assert!(!window.shows(text));
        window.press(button);
        assert!(window.shows(text), "{text}");
    }
    window.click(2, 0);
    assert!(window.shows("Get a hint") && !window.shows("are safe"));
}

#[test]
fn why_flips_between_two_layouts_and_the_odds_without_giving_a_safe_cell_away() {
    let mut window = Window::started("*...", 1);
    window.key(Key::X);
    window.press("Why?");
    window.click_with(RIGHT, 0, 0);
    assert!(window.rows() == "H1HH");
    assert!(window.shows("column 1: covered, a mine in the layout shown"));
    window.press("Without");
    assert!(window.shows("column 3: covered, a mine in the layout shown"));
    window.press("Why 50%?");
    assert!(window.shows("A way in which it is a mine: 50%") && !window.shows("covered, safe"));
}

#[test]
fn a_loss_is_named_for_what_it_was() {
    let mut window = Window::started(COIN, 1);
    window.look_and_click(0, 0);
    window.assert_shows(&["Bad luck on a forced guess", "The risk was 50%"]);
    window.press("Show me why");
    assert!(window.shows("bad luck, not a mistake") && !window.shows("Try cell"));

    let mut window = Window::started(NEEDLESS, 0);
    window.look_and_click(2, 0);
    window.click(5, 0);
    window.key(Key::W);
    window.assert_shows(&["Lost on a needless guess", "Step 1 of 2"]);
    window.press("Later step");
    assert!(window.shows("already touches"));
    assert!(window.shows("lowered your chance of winning"));
}

#[test]
fn the_guard_asks_only_while_a_safe_cell_is_being_passed_over() {
    let mut window = Window::started(NEEDLESS, 0);
    window.configure(|settings| settings.guard = true);
    window.click(2, 0);
    window.click(6, 0);
    assert!(window.shows("That is not proved safe") && window.rows() == "1H1HHHH");
    window.press("Open it");
    assert!(window.rows() == "1H1HHH1" && window.session().is_assisted());
}

#[test]
fn the_guard_asks_before_a_proved_mine_though_nothing_is_safe() {
    let mut window = Window::started(NEEDLESS, 0);
    window.configure(|settings| settings.guard = true);
    window.click(1, 0);
    assert!(window.shows("certainly a mine") && window.rows() == "1HHHHHH");
}

#[test]
fn the_guard_holds_quick_moves_in_order_until_the_solver_has_answered() {
    let backlog = Backlog::default();
    let mut window = backlog.window(board(".*...*.*"));
    window.click(0, 0);
    window.click(2, 0);
    window.configure(|settings| settings.guard = true);
    let safe = window.point(3, 0);
    let mine = window.point(5, 0);
    let clicks = [down(LEFT, safe), up(LEFT, safe), down(RIGHT, mine), up(RIGHT, mine)];
    window.0.input_mut().events.extend(clicks);
    window.0.step();
    assert_eq!(window.rows(), "1H1HHHHH");
    // The guard's verdict is the latest work, and the only work that the moves wait for.
    backlog.run(backlog.len() - 1);
    window.0.step();
    assert_eq!(window.rows(), "1H101FHH");
}

#[test]
fn a_true_fifty_fifty_taken_early_passes_the_guard_and_is_no_mistake() {
    // The mine count proves the last column safe.
    let mut window = Window::started("*....*. .......", 3);
    window.configure(|settings| settings.guard = true);
    window.click(0, 0);
    window.assert_shows(&["Bad luck on a forced guess", "taking it early cost nothing"]);
}
