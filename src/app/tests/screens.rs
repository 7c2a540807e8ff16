use super::*;
use crate::engine::deal::FirstClick;
use crate::text::msg;

#[test]
fn a_pasted_position_gets_the_assistant_and_leaves_the_game_alone() {
    let mut window = Window::started(".*.*.", 0);
    window.send([Event::Paste("3x2x2\nHHH\n121".into())]);
    assert!(window.shows("1 safe cell"));
    window.press("Edit");
    window.press("3");
    window.click(1, 1);
    assert!(window.shows("This position is impossible") && window.rows() == "HHH 131");
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.rows(), "HHH 121");
    window.send([Event::Paste("3x2x2\nHZH".into())]);
    assert!(window.shows("line 2, column 2"));
    window.key(Key::Escape);
    assert!(window.rows() == "1HHHH" && !window.shows("line 2") && !window.session().is_assisted());
}

#[test]
fn studying_the_live_game_counts_as_help_even_a_move_behind() {
    let mut window = Window::started("..............*.*.", 0);
    let earlier = window.game().position().to_string();
    window.click(15, 0);
    window.send([Event::Paste(earlier)]);
    assert!(window.session().is_assisted());
}

#[test]
fn each_kind_of_file_opens_again_without_destroying_the_game_in_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::started(".*.*.", 0);
    for export in [Export::Position, Export::Recording, Export::Board] {
        let path = folder.path().join(format!("{export:?}"));
        window.request(Request::File(FileRequest::Save(export)));
        window.request(Request::File(FileRequest::Typed(path.clone())));
        window.open_file(path);
        assert!(match export {
            Export::Recording => window.shows("Summary"),
            Export::Board => window.rows() == "HHHHH",
            _ => window.shows("Analyse a position"),
        });
        window.key(Key::Escape);
    }
    window.press("Go back to the earlier game");
    assert_eq!(window.rows(), "1HHHH");
}

#[test]
fn a_review_jumps_to_the_mistake_and_play_goes_on_from_there() {
    let mut window = Window::on(NEEDLESS);
    window.lose_needlessly();
    window.press("Review");
    window.press("Next mistake");
    assert!(window.shows("Step 1 of 2"));
    window.key(Key::End);
    window.assert_shows(&["Blunder: needless guess", "already touches"]);
    assert_eq!(window.rows(), "1H1HHHH");
    window.press("Step back");
    assert!(window.shows("No cell could be proved safe"));
    window.key(Key::A);
    window.0.run_steps(40);
    assert!(window.shows("The end of the game"));
    window.key(Key::N);
    window.press("Previous mistake");
    window.click(3, 0);
    assert_eq!(window.rows(), "1H101HH");
}

/// The harness also fails on a missing glyph or an unnamed control.
#[test]
fn every_dialog_fits_the_smallest_window_in_every_theme() {
    let mut window = Window::launched(Launch::default());
    window.0.set_size(vec2(360.0, 420.0));
    let check = |window: &mut Window, name: &str| {
        let context = &window.0.ctx;
        let area = context.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id)).unwrap();
        assert!(context.content_rect().contains_rect(area), "{name} takes {area:?}");
        window.key(Key::Escape);
    };
    for theme in Theme::ALL {
        window.configure(|settings| settings.theme = theme);
        for dialog in [Dialog::Settings(SettingsPage::Look), Dialog::Help] {
            window.request(Request::Open(dialog));
            check(&mut window, &format!("{dialog:?}"));
        }
        window.request(Request::File(FileRequest::Browse));
        check(&mut window, "the path");
        window.press("Boards and modes");
        window.0.get_by_label("Custom…").click_accesskit();
        window.settle();
        check(&mut window, "a custom board");
    }
}

#[test]
fn the_editor_takes_digits_from_an_azerty_keyboard() {
    let mut window = Window::pasted("2x1x0\nHH");
    for (x, key, place) in [(0, Key::Quote, Key::Num4), (1, Key::Minus, Key::Num6)] {
        let press = Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window.send([Event::PointerMoved(window.point(x, 0)), press]);
    }
    assert_eq!(window.rows(), "46");
}

#[test]
fn records_open_on_the_only_game_whatever_the_filter_would_be() {
    let mut window = Window::stored(board(".*."));
    window.win();
    window.keys(&[Key::F2, Key::R]);
    window.wait_until(|window| window.shows("Latest games") && window.shows("Not for records"));
}

#[test]
fn back_returns_through_each_screen_with_its_place_kept() {
    let mut window = Window::stored(board(NEEDLESS));
    window.lose_needlessly();
    window.key(Key::R);
    window.wait_until(|window| window.shows("Latest games"));
    window.press("Review");
    window.press("Next mistake");
    window.press("Find it yourself");
    for place in ["Move 3 of 3", "Latest games", "Play again"] {
        assert!(!window.shows(place), "{place}");
        match window.shows("Back") {
            true => window.press("Back"),
            false => window.key(Key::Escape),
        }
        assert!(window.shows(place), "{place}");
    }
}

#[test]
fn the_records_name_a_mode_as_the_top_bar_does() {
    for language in Language::all() {
        let chosen = language.say(&msg!("standard")).to_lowercase();
        for first_click in [FirstClick::Opening, FirstClick::Safe] {
            assert!(language.say(&Mode::Plain(first_click).title()).starts_with(&chosen));
        }
    }
}
