use eframe::egui::{
    MouseWheelSource, MouseWheelUnit, OutputCommand, TouchDeviceId, TouchId, TouchPhase, vec2,
};

use super::*;
use crate::coach::session::Standing;

/// Every safe cell shows a number, so each takes its own click.
const STRIP: &str = ".*.*.*.*.";

#[test]
fn a_game_is_won_by_clicking_cells_found_by_their_labels() {
    let mut window = Window::on("... ... .*.");
    window.press("Row 1, column 1: covered");
    window.press("Row 3, column 1: covered");
    window.press("Row 3, column 3: covered");
    window.assert_shows(&["You won!", "Row 3, column 2: flagged", "Mines left: 0"]);
    window.press("New game");
    assert_eq!(window.game().status(), Status::Ready);
}

#[test]
fn a_loss_shows_the_mines_the_fatal_one_and_wrong_flags() {
    let mut window = Window::started(STRIP, 0);
    window.click_with(RIGHT, 2, 0);
    window.click(1, 0);
    window.assert_shows(&["column 2: exploded mine", "column 3: wrong flag", "column 4: mine"]);
    window.assert_shows(&["Lost on a proved mine"]);
    window.press("Undo");
    assert_eq!((window.rows().as_str(), window.game().status()), ("1HFHHHHHH", Status::Playing));
}

#[test]
fn no_click_is_lost_however_fast_far_or_slow() {
    let mut window = Window::on(STRIP);
    let [a, b, c, d, e] = [0, 2, 4, 6, 8].map(|x| window.point(x, 0));
    window.send([down(LEFT, a), up(LEFT, a), down(LEFT, b), up(LEFT, b), Event::PointerMoved(e)]);
    assert_eq!(window.rows(), "1H2HHHHHH");
    window.send([down(LEFT, e), Event::PointerMoved(c), up(LEFT, c)]);
    window.send([down(LEFT, d)]);
    window.0.run_steps(40);
    window.send([up(LEFT, d)]);
    assert_eq!(window.rows(), "1H2H2H2HH");
}

#[test]
fn presses_that_are_not_meant_for_a_cell_open_nothing() {
    let mut window = Window::on(STRIP);
    let cell = window.point(0, 0);
    let border =
        window.0.state().board.cell_rect(Cell::new(0, 0)).unwrap().left_center() - vec2(2.0, 0.0);
    window.send([down(LEFT, border), up(LEFT, cell)]);
    window.send([down(LEFT, cell), up(LEFT, border)]);
    window.send([down(LEFT, cell), down(RIGHT, cell), up(RIGHT, cell), up(LEFT, cell)]);
    let [blur, focus] = [false, true].map(Event::WindowFocused);
    window.send([down(LEFT, cell), blur, up(LEFT, cell), focus]);
    for opener in ["Menu", "Standard"] {
        window.press(opener);
        window.click(0, 0);
    }
    window.key(Key::F1);
    window.click(0, 0);
    assert_eq!((window.rows().as_str(), window.0.state().board.is_pressed()), ("HHHHHHHHH", false));
}

#[test]
fn control_click_a_long_touch_and_the_swap_switch_all_flag() {
    let mut window = Window::on(STRIP);
    let [a, b] = [1, 3].map(|x| window.point(x, 0));
    window.send([button(LEFT, a, true, Modifiers::CTRL), up(LEFT, a)]);
    let touch = |phase| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos: b,
        force: None,
    };
    window.send([touch(TouchPhase::Start), down(LEFT, b)]);
    window.0.run_steps(10);
    window.send([touch(TouchPhase::End), up(LEFT, b)]);
    window.key(Key::X);
    window.click(5, 0);
    window.click_with(RIGHT, 0, 0);
    assert_eq!(window.rows(), "1FHFHFHHH");
}

#[test]
fn the_keyboard_alone_plays_and_copies() {
    let mut window = Window::on("... ... .*.");
    for key in [Key::ArrowDown, Key::F, Key::ArrowUp, Key::Space] {
        window.key(key);
    }
    window.0.input_mut().events.push(Event::Copy);
    window.0.step();
    let copied = OutputCommand::CopyText("3x3x1\nHHH\nH1H\nHFH\n".into());
    assert_eq!(window.0.output().platform_output.commands, [copied]);
    window.key(Key::Enter);
    assert_eq!(window.game().status(), Status::Won);
}

#[test]
fn pausing_hides_the_board_and_stops_the_timer() {
    let mut window = Window::started(STRIP, 0);
    window.key(Key::P);
    let time = |window: &Window| window.session().time(window.shared().now);
    let paused_at = time(&window);
    window.0.run_steps(30);
    assert!(window.shows("column 1: hidden") && time(&window) == paused_at);
    window.click(1, 0);
    assert!(window.shows("column 1: 1") && time(&window) > paused_at);
    assert_eq!(window.game().status(), Status::Playing);
}

#[test]
fn an_idle_window_sleeps_and_a_running_timer_wakes_it_once_a_second() {
    let mut window = Window::on(STRIP);
    let delay = |window: &mut Window| {
        window.send([Event::PointerGone]);
        window.0.run_steps(12);
        window.next_frame()
    };
    assert_eq!(delay(&mut window), Duration::MAX);
    window.click(0, 0);
    let wait = delay(&mut window);
    let time = window.session().time(window.shared().now);
    assert_eq!((wait.as_secs_f64() + time.seconds()).mul_add(100.0, 0.5) as u32 % 100, 0);
}

#[test]
fn a_seed_and_a_first_click_give_the_same_board() {
    let opened = |seed| {
        let mut window = Window::launched(Launch { seed: Some(Seed(seed)), ..on_board("expert") });
        window.click(5, 5);
        window.game().layout().cloned()
    };
    assert!(opened(1) == opened(1) && opened(1) != opened(2));
}

#[test]
fn an_impossible_custom_board_gets_a_sentence_and_cannot_start() {
    let mut window = Window::launched(Launch::default());
    window.press("Standard");
    window.press("Custom…");
    window.send([Event::Text("1".into())]);
    assert!(window.shows("A board of 9 cells holds at most 8 mines, not 10."));
    window.press("Start");
    assert_eq!(window.game().spec(), BoardSpec::BEGINNER);
}

#[test]
fn a_no_guess_request_that_cannot_be_met_ends_in_a_choice() {
    let mut window = Window::launched(on_board("4x4x1"));
    window.configure(|settings| settings.set_mode(Mode::NoGuess(Some(Grade::Hard))));
    window.click(0, 0);
    assert!(window.shows("No such board was found") && window.game().opened() == 0);
    window.press("Take any difficulty");
    window.click(0, 0);
    assert!(window.game().opened() > 0 && window.session().origin().grade.is_some());
}

#[test]
fn a_game_comes_back_paused_and_its_win_sets_a_record() {
    let mut window = Window::stored(on_board("4x4x13"));
    window.click(1, 1);
    let rows = window.rows();
    window.restart(Launch::default());
    assert!(window.session().is_paused() && window.rows() == rows);
    window.key(Key::P);
    window.win();
    window.assert_shows(&["Your first win!", "The clock was paused"]);
    assert_eq!(window.session().standing(), Standing::Fair);
    window.key(Key::R);
    window.wait_until(|window| window.shows("Won, paused"));
    window.0.get_all_by_label("Review").next().unwrap().click();
    window.settle();
    window.press("Moves");
    assert!(window.shows("Move 1 of 3"));
}

#[test]
fn clicks_made_while_a_board_is_being_dealt_are_played_on_it() {
    let backlog = Backlog::default();
    let mut window = backlog.window(Launch { no_guess: true, ..on_board("expert") });
    window.click(0, 0);
    window.click_with(RIGHT, 29, 15);
    assert!(window.shows("Generating a board") && window.game().moves().is_empty());
    backlog.finish(&mut window);
    assert!(window.game().opened() > 0 && window.game().position().is_flagged(Cell::new(29, 15)));
}

#[test]
fn a_game_left_by_f2_counts_as_given_up_until_it_is_taken_back_and_won() {
    let mut window = Window::stored(on_board("4x4x13"));
    window.click(1, 1);
    let rows = window.rows();
    window.key(Key::F2);
    window.unfold();
    window.key(Key::R);
    window.wait_until(|window| window.shows("Given up") && window.shows("Won: 0%"));
    window.key(Key::Escape);
    window.press("Go back to the earlier game");
    window.key(Key::P);
    assert_eq!(window.rows(), rows);
    window.win();
    window.key(Key::R);
    window.wait_until(|window| window.shows("Won: 100%") && window.shows("Games: 1"));
}

#[test]
fn losing_the_focus_pauses_only_by_a_setting() {
    let mut window = Window::started(STRIP, 0);
    for wanted in [false, true] {
        window.configure(|settings| settings.pause_on_blur = wanted);
        window.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
        assert_eq!(window.session().is_paused(), wanted);
    }
}

#[test]
fn help_stops_the_clock_while_it_is_open_and_leaves_a_pause_alone() {
    let mut window = Window::started(STRIP, 0);
    window.key(Key::F1);
    assert!(window.session().is_paused());
    window.key(Key::Escape);
    assert!(window.session().is_running());
    for key in [Key::P, Key::F1, Key::Escape] {
        window.key(key);
    }
    assert!(window.session().is_paused());
}

#[test]
fn scrolling_the_board_does_not_scroll_the_next_screen() {
    let mut window = Window::on(&[".*"; 120].join(" "));
    let top_of_course = |window: &mut Window| {
        window.key(Key::L);
        let top = window.0.get_by_label("First steps").rect().top();
        window.key(Key::Escape);
        top
    };
    let unscrolled = top_of_course(&mut window);
    let cell = window.point(0, 5);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -300.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    window.send([Event::PointerMoved(cell), wheel]);
    window.0.run_steps(30);
    assert!(window.point(0, 5).y < cell.y - 100.0);
    assert_eq!(top_of_course(&mut window), unscrolled);
}
