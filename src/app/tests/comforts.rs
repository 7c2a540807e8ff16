//! What a player can set to suit their hands, and what the end of a game does for them.

use eframe::egui::accesskit::Role;
use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::request::AnalyseSource;
use crate::coach::session::Standing;
use crate::engine::measures::Measure;

impl Window {
    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.send([Event::PointerMoved(from), down(LEFT, from)]);
        self.wait(0.2);
        self.send([Event::PointerMoved(to), up(LEFT, to)]);
    }
}

#[test]
fn a_large_board_is_dragged_without_a_click_and_zooms_out_to_its_whole() {
    let mut window = Window::launched(on_board("200x200x4000"));
    let from = window.point(20, 15);
    let to = from - vec2(200.0, 150.0);
    window.drag(from, to);
    assert_eq!((window.point(20, 15), window.game().status()), (to, Status::Ready));
    window.press("Show the whole board");
    let area = window.0.state().board.area().unwrap();
    assert!(area.contains(window.point(0, 0)) && area.contains(window.point(199, 199)));
    assert_eq!(window.shared().settings().cell_size, None);
}

#[test]
fn a_quick_click_that_slides_is_no_drag_and_dragging_can_be_switched_off() {
    for is_quick in [true, false] {
        let mut window = Window::launched(on_board("200x200x4000"));
        let [from, to] = [20, 16].map(|x| window.point(x, 15));
        if is_quick {
            window.send([down(LEFT, from), Event::PointerMoved(to), up(LEFT, to)]);
        } else {
            window.configure(|settings| settings.drag_to_move = false);
            window.drag(from, to);
        }
        assert!(window.point(20, 15) == from && !window.game().is_covered(Cell::new(16, 15)));
    }
}

#[test]
fn a_stroke_paints_every_cell_on_its_way_and_is_one_edit() {
    let mut window = Window::launched(on_board("5x2x1"));
    window.request(Route::Analyse(AnalyseSource::Blank).into());
    window.drag(window.point(0, 1), window.point(3, 1));
    assert_eq!(window.rows(), "HHHHH 1111H");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.rows(), "HHHHH HHHHH");
}

#[test]
fn flags_that_are_planted_for_the_player_and_dimmed_numbers_set_no_record() {
    let helps: [fn(&mut Settings); 2] =
        [|it| it.flag_neighbours = true, |it| it.dim_satisfied = true];
    for (help, rows) in helps.into_iter().zip(["1FHHH", "1HHHH"]) {
        let mut window = Window::started(".*.*.", 0);
        window.configure(help);
        window.click(0, 0);
        assert!(window.rows() == rows && window.session().is_assisted());
    }
    let mut window = Window::launched(on_board("expert"));
    window.configure(|settings| settings.flag_neighbours = true);
    window.click(0, 0);
    assert_eq!(window.session().standing(), Standing::Fair);
}

#[test]
fn a_long_press_takes_as_long_as_it_is_set_to() {
    for (millis, rows) in [(200, "HFH"), (900, "H1H")] {
        let mut window = Window::on("*..");
        window.configure(|settings| settings.long_press = millis);
        let pos = window.point(1, 0);
        let device_id = TouchDeviceId(0);
        let touch = |phase| Event::Touch { device_id, id: TouchId(0), phase, pos, force: None };
        window.send([touch(TouchPhase::Start), down(LEFT, pos)]);
        window.wait(0.2);
        window.send([touch(TouchPhase::End), up(LEFT, pos)]);
        assert_eq!(window.rows(), rows);
    }
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_is_kept() {
    let mut window = Window::stored(Launch::default());
    window.open_settings(SettingsPage::Keys(None));
    let mut buttons = window.0.get_all_by_role(Role::Button);
    let is_flag = |it: &egui_kittest::Node| {
        it.accesskit_node().description().as_deref() == Some("Flag a cell")
    };
    buttons.find(is_flag).unwrap().click();
    drop(buttons);
    window.settle();
    window.keys(&[Key::H, Key::Escape]);
    window.restart(board(".*.*."));
    window.send([Event::PointerMoved(window.point(1, 0))]);
    window.key(Key::H);
    assert!(window.rows() == "HFHHH" && !window.shared().settings().aids.hints);
    window.key(Key::F);
    assert!(window.shared().settings().aids.hints);
}

#[test]
fn space_plays_again_but_not_if_it_was_meant_for_the_game() {
    let mut window = Window::started(".*.*.", 0);
    window.send([Event::PointerMoved(window.point(1, 0))]);
    let space = |pressed| key_event(Key::Space, Modifiers::NONE, pressed);
    window.send([space(true), space(false), space(true)]);
    window.wait(1.0);
    window.send([space(true), space(false)]);
    assert_eq!(window.game().status(), Status::Lost);
    window.key(Key::Space);
    assert_eq!(window.game().status(), Status::Ready);
}

#[test]
fn a_first_win_and_a_best_time_are_celebrated_and_a_pinned_measure_stays() {
    let mut window = Window::stored(on_board("4x4x13"));
    for (games, (pause, headline)) in
        (1..).zip([(9.0, "Your first win!"), (20.0, "You won!"), (1.0, "New best time!")])
    {
        window.key(Key::F2);
        window.click(1, 1);
        window.wait(pause);
        window.win();
        window.wait_until(|window| window.shared().records().len() == games);
        assert!(window.shows(headline) && window.shows("3BV/s: ") == (games > 1), "{headline}");
        if games == 1 {
            window.press("Details");
            window.0.get_by_label("Pin 3BV/s").click_accesskit();
            window.settle();
            window.press("Details");
        }
    }
}

#[test]
fn the_board_moves_only_where_motion_is_wanted_and_then_comes_to_rest() {
    let looks: [fn(&mut Settings); 3] =
        [|_| {}, |it| it.theme = Theme::Classic, |it| it.reduced_motion = true];
    for (look, moves) in looks.into_iter().zip([true, false, false]) {
        let mut window = Window::started(".*.*.", 0);
        window.configure(look);
        window.click(1, 0);
        window.send([Event::PointerGone]);
        assert_eq!(window.next_frame() == Duration::ZERO, moves);
        window.wait(3.0);
        assert_eq!(window.next_frame(), Duration::MAX);
    }
}

#[test]
fn a_term_explains_itself_until_it_is_known() {
    let mut window = Window::started("*..", 1);
    window.keys(&[Key::T, Key::T]);
    assert!(window.shows("In a 50/50 the mines fit in two ways"));
    window.press("I know this now");
    assert!(window.shows("50/50") && !window.shows("In a 50/50 the mines fit in two ways"));
}

#[test]
fn one_click_too_many_on_step_does_not_throw_the_solved_game_away() {
    let mut window = Window::started(".*..", 0);
    for _ in 0..3 {
        window.press("Step");
    }
    window.press("Play again");
    assert!(window.shows("Solved") && !window.shows("Accuracy"));
    window.wait(1.0);
    window.press("Play again");
    assert_eq!(window.game().status(), Status::Ready);
}

#[test]
fn with_the_panel_hidden_neither_a_stray_key_nor_many_pins_move_the_board() {
    let mut window = Window::launched(on_board("expert"));
    window.configure(|settings| {
        settings.panel_open = false;
        settings.pinned = Measure::ALL.iter().take(12).map(|it| it.id().into()).collect();
    });
    let area = window.0.state().board.area();
    window.click(5, 5);
    window.keys(&[Key::S, Key::A, Key::T, Key::H, Key::O, Key::W]);
    assert!(!window.session().is_assisted());
    let mine = window.game().layout().unwrap().mines().next().unwrap();
    window.click(mine.x, mine.y);
    window.wait(1.0);
    assert!(window.shows("3BV/s: ") && window.0.state().board.area() == area);
}

#[test]
fn a_zoom_leaves_the_fixed_size_of_a_cell_and_a_custom_board_is_remembered() {
    let mut window = Window::launched(Launch::default());
    window.configure(|settings| settings.cell_size = Some(24));
    window.keys(&[Key::Minus, Key::Num0]);
    assert_eq!(window.point(1, 0).x - window.point(0, 0).x, 24.0);
    for (typed, key) in [("20", Key::Num3), ("", Key::Escape)] {
        window.press("Standard");
        window.press("Custom…");
        window.send((!typed.is_empty()).then(|| Event::Text(typed.into())));
        window.press("Start");
        assert_eq!(window.game().spec().to_string(), "20x9x10");
        window.key(key);
    }
}
