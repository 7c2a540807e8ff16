//! What holds on every screen, at every size.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Vec2};
use egui_kittest::kittest::NodeT;

use super::states::STATES;
use super::*;
use crate::app::look::tokens::{SMALLEST_WINDOW, TOUCH_TARGET};

struct Control {
    name: String,
    rect: Rect,
    is_main: bool,
}

impl Window {
    /// All but the cells of the board.
    fn controls(&self) -> Vec<Control> {
        let roles = [Role::Button, Role::CheckBox, Role::ComboBox, Role::RadioButton, Role::Tab];
        let nodes = self.0.root().children_recursive();
        let controls = nodes.filter(|node| roles.contains(&node.accesskit_node().role()));
        let named = controls.map(|node| Control {
            name: node.accesskit_node().label().unwrap_or_default(),
            rect: node.rect(),
            is_main: node.accesskit_node().class_name() == Some("main"),
        });
        named.filter(|it| !it.name.starts_with("Row ") || it.name.contains(": risk")).collect()
    }

    fn dialog_rect(&self) -> Option<Rect> {
        self.0.ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id))
    }
}

fn check_every_screen(size: Vec2) {
    let mut faults = Vec::new();
    for (state, reach) in STATES {
        let window = Window::in_state(*reach, size, Platform::fixed(Seed(0)));
        let whole = window.0.ctx.viewport_rect().expand(0.5);
        let mut check = |holds: bool, what: &str| {
            faults.extend((!holds).then(|| format!("{state}: {what}")));
        };
        let controls = window.controls();
        for Control { name, rect, .. } in &controls {
            let is_inside = whole.x_range().contains(rect.left()) && rect.right() <= whole.right();
            check(is_inside, &format!("{name} sticks out"));
            let is_large = rect.size().min_elem() > TOUCH_TARGET - 0.5;
            check(
                is_large || size.min_elem() > 400.0,
                &format!("{name} is only {:?}", rect.size()),
            );
        }
        check(controls.iter().filter(|it| it.is_main).count() <= 1, "two main actions");
        check(window.dialog_rect().is_none_or(|it| whole.contains_rect(it)), "a dialog sticks out");
        let is_running = window.session().is_running() || *state == "rush";
        let till_midnight = window.shared().day().seconds_left(window.shared().today());
        let rest = if state.starts_with("today") {
            Duration::from_secs(till_midnight - 1)
        } else {
            Duration::MAX
        };
        check(
            is_running || window.next_frame() >= rest,
            &format!("{:?} redraws it", window.0.ctx.repaint_causes()),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_fits_the_smallest_window_with_targets_for_fingers() {
    check_every_screen(SMALLEST_WINDOW.into());
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    check_every_screen(vec2(667.0, 320.0));
}

#[test]
fn on_a_phone_the_flag_switch_is_in_the_lower_right_corner_and_clear_of_the_board() {
    for size in [vec2(360.0, 640.0), vec2(667.0, 320.0)] {
        let mut window = Window::launched(on_board("expert"));
        window.0.set_size(size);
        window.settle();
        window.click(3, 5);
        let switch = window.0.get_by_label("Plant flags").rect();
        assert!((size - switch.center().to_vec2()).max_elem() < 90.0, "{switch:?}");
        assert!(!switch.intersects(window.0.state().board.area().unwrap()));
    }
}

#[test]
fn every_screen_fits_a_small_desktop_window() {
    check_every_screen(vec2(800.0, 600.0));
}

#[test]
fn the_first_screen_has_few_controls_and_the_three_main_uses_among_them() {
    for size in [vec2(360.0, 740.0), vec2(1200.0, 720.0)] {
        let window = Window::in_state(|_| {}, size, Platform::fixed(Seed(0)));
        let whole = window.0.ctx.viewport_rect();
        let controls = window.controls().into_iter().filter(|it| whole.contains_rect(it.rect));
        let names: Vec<String> = controls.map(|it| it.name).collect();
        assert!(names.len() <= 16, "{names:?}");
        for name in ["Beginner", "Intermediate", "Expert", "Hints", "Step"] {
            assert!(names.contains(&name.to_owned()), "{name}");
        }
    }
}

#[test]
fn the_board_stays_where_it_is_whatever_is_said_and_nothing_covers_it() {
    let mut window = Window::launched(on_board("expert"));
    let area = |window: &Window| window.0.state().board.area().unwrap();
    let before = area(&window);
    window.click(5, 5);
    for key in [Key::T, Key::T, Key::T, Key::T, Key::H, Key::O, Key::S] {
        window.key(key);
        assert_eq!(area(&window), before, "{key:?}");
    }
    window.send([Event::Paste("3x2x2\nHZH".into())]);
    assert!(!window.0.get_by_label_contains("line 2, column 2").rect().intersects(before));
    window.win();
    assert_eq!(area(&window), before);
}

#[test]
fn with_the_panel_hidden_a_notice_takes_no_room_from_the_board() {
    let mut window = Window::launched(on_board("intermediate"));
    window.key(Key::B);
    window.click(5, 5);
    let before = window.0.state().board.area();
    window.win();
    window.send([Event::Copy]);
    window.wait(1.0);
    window.assert_shows(&["has been copied"]);
    assert_eq!(window.0.state().board.area(), before);
}

#[test]
fn a_wide_board_stands_upright_on_a_phone_and_takes_its_clicks_there() {
    let mut window = Window::launched(on_board("expert"));
    window.0.set_size(vec2(360.0, 740.0));
    window.settle();
    assert!(window.point(29, 0).y > window.point(0, 0).y + 400.0);
    window.click(3, 5);
    assert!(!window.game().is_covered(Cell::new(3, 5)));
}

#[test]
fn on_a_phone_the_fatal_cell_and_the_way_back_to_a_game_stay_in_view() {
    let mut window = Window::on(
        "........* ......... ......... ......... ......... ......... ......... ......*.. ........*",
    );
    window.0.set_size(vec2(390.0, 664.0));
    window.settle();
    window.click(7, 0);
    window.press("Expert");
    assert!(window.0.get_by_label("Go back to the earlier game").rect().center().y < 600.0);
    window.press("Go back to the earlier game");
    window.key(Key::P);
    window.click(8, 8);
    for key in [Key::M, Key::V] {
        window.key(key);
        window.wait(2.0);
        assert!(window.0.state().board.area().unwrap().contains(window.point(8, 8)), "{key:?}");
    }
}
