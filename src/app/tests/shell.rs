//! The order of input, files, workers, and what is stored.

use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::accesskit::Role;

use super::*;
use crate::app::platform::dialogs::{Browse, Browsed, Target};
use crate::store::export::TableFormat;

fn begun(platform: Platform) -> (Window, Pos2) {
    let mut window = Window::with(platform, on_board("expert"));
    window.click(0, 0);
    let mine = window.game().layout().unwrap().mines().next().unwrap();
    let point = window.point(mine.x, mine.y);
    (window, point)
}

#[test]
fn a_click_just_after_f2_or_the_face_is_the_first_of_the_new_game() {
    for by_key in [true, false] {
        let (mut window, mine) = begun(Platform::fixed(Seed(0)));
        let face = window.0.get_by_label("New game").rect().center();
        let restart = match by_key {
            true => vec![key_event(Key::F2, Modifiers::NONE, true)],
            false => left_click(face).into(),
        };
        window.send(restart.into_iter().chain(left_click(mine)));
        let earlier = window.shared().games.previous().unwrap().game();
        assert_eq!((earlier.status(), window.game().status()), (Status::Playing, Status::Playing));
        assert_eq!(window.game().moves().len(), 1);
    }
}

#[test]
fn a_click_just_before_f2_belongs_to_the_old_game() {
    let (mut window, mine) = begun(Platform::fixed(Seed(0)));
    window.send([down(LEFT, mine), up(LEFT, mine), key_event(Key::F2, Modifiers::NONE, true)]);
    assert!(window.game().status() == Status::Ready && window.shared().games.previous().is_none());
}

#[test]
fn a_click_just_after_a_key_that_opens_a_dialog_opens_no_cell() {
    let (mut window, mine) = begun(Platform::fixed(Seed(0)));
    window.send([key_event(Key::F1, Modifiers::NONE, true), down(LEFT, mine), up(LEFT, mine)]);
    assert_eq!(window.session().game().status(), Status::Playing);
}

#[test]
fn saving_writes_what_was_on_the_screen_when_it_was_asked_for_and_on_a_worker() {
    let folder = tempfile::tempdir().unwrap();
    let backlog = Backlog::default();
    let (mut window, _) = begun(backlog.platform(Seed(0)));
    let path = folder.path().join("a.mine");
    let asked_for = window.game().position().to_string();
    window.request(Request::File(FileRequest::Save(Export::Position)));
    window.key(Key::F2);
    backlog.finish(&mut window);
    window.request(Request::File(FileRequest::Typed(path.clone())));
    assert!(!path.exists());
    backlog.finish(&mut window);
    assert_eq!(std::fs::read_to_string(path).unwrap(), asked_for);
}

#[test]
fn a_file_dialog_that_ends_without_having_come_up_gives_way_to_a_typed_path() {
    let backlog = Backlog::default();
    let platform =
        Platform { browse: Arc::new(|_| Browsed::Interrupted), ..backlog.platform(Seed(0)) };
    let mut window = Window::with(platform, board(".*..."));
    for has_come_up in [true, false] {
        window.request(Request::File(FileRequest::Browse));
        if has_come_up {
            window.send([Event::WindowFocused(false), Event::WindowFocused(true)]);
        }
        backlog.finish(&mut window);
        assert_eq!(window.shows("the path must be typed"), !has_come_up);
    }
}

#[test]
fn leaving_a_screen_stops_auto_solve_and_the_clock() {
    let (mut window, _) = begun(Platform::fixed(Seed(0)));
    window.key(Key::A);
    window.key(Key::L);
    let moves = window.session().game().moves().len();
    window.key(Key::Escape);
    assert!(window.session().is_paused());
    window.key(Key::P);
    window.0.run_steps(40);
    assert_eq!(window.game().moves().len(), moves);
}

#[test]
fn a_worker_that_dies_leaves_nothing_thinking() {
    let is_broken = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_broken);
    let workers = Workers::run_by(move |work| {
        if !flag.load(Ordering::Relaxed) {
            work();
        }
    });
    let (mut window, _) = begun(Platform { workers: workers.clone(), ..Platform::fixed(Seed(0)) });
    drop(workers.spawn(|_| panic!("out of luck")));
    is_broken.store(true, Ordering::Relaxed);
    window.key(Key::T);
    assert!(window.shows("The fault: out of luck") && !window.shows("Thinking"));
}

#[test]
fn a_save_that_fails_as_the_window_closes_is_reported() {
    let mut window = Window::stored(Launch::default());
    std::fs::create_dir(window.file("settings.json")).unwrap();
    window.0.state_mut().shared.configure(|settings| settings.muted = true);
    let fault = window.0.state_mut().close().unwrap_err().to_string();
    assert!(fault.contains("settings.json"), "{fault}");
}

#[test]
fn what_the_command_line_sets_is_not_stored_but_the_players_own_changes_are() {
    let mut window = Window::stored(Launch::default());
    window.press("Intermediate");

    let launch = Launch {
        board: Some(BoardSpec::EXPERT),
        seed: Some(Seed(1)),
        no_guess: true,
        hints: true,
        language: Some(Language::ENGLISH),
        ..Launch::default()
    };
    window.restart(launch);
    window.key(Key::O);
    window.restart(Launch::default());

    let mut expected = Settings { board: BoardSpec::INTERMEDIATE, ..Settings::default() };
    expected.aids.odds = true;
    assert_eq!((window.shared().settings(), window.game().spec()), (&expected, expected.board));
}

#[test]
fn zooming_the_whole_window_leaves_its_stored_size() {
    let context = eframe::egui::Context::default();
    let mut app = Window::launched(Launch::default()).0.into_state();
    for zoom in [1.0, 0.8, 0.8] {
        context.set_zoom_factor(zoom);
        let size = vec2(1000.0, 800.0) / context.zoom_factor();
        let screen_rect = Some(eframe::egui::Rect::from_min_size(Pos2::ZERO, size));
        let input = eframe::egui::RawInput { screen_rect, ..Default::default() };
        context.run_ui(input, |ui| app.note_size(ui.ctx())).drop_without_applying_deltas();
        assert_eq!(app.shared.settings().window, [1000, 800]);
    }
}

#[test]
fn a_hidden_window_pauses_and_saves_without_being_drawn() {
    let mut window = Window::stored(board(".*.*."));
    window.click(0, 0);
    let saved = window.file("game-1.json");
    let later = window.shared().now + Duration::from_secs(7);
    let app = window.0.state_mut();
    app.tick(later);
    app.pause();
    app.tick(later + Duration::from_secs(60));
    assert_eq!(app.shared.games.current.time(app.shared.now).0 / 1000, 7);
    assert!((0..3_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        std::fs::read_to_string(&saved).is_ok_and(|json| json.contains("\"time\":7"))
    }));
}

#[test]
fn a_launchers_faulty_file_is_a_notice_in_a_window_that_works() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |text: &str| {
        let path = folder.path().join("board.mine");
        std::fs::write(&path, text).unwrap();
        Window::launched(Launch { file: Some(LaunchFile::Unread(path)), ..Launch::default() })
    };
    let window = launch("3x2x2\nHZH\n121");
    window.assert_shows(&["line 2, column 2", "Get a hint"]);
    assert_eq!(launch("3x2x2\nHHH\n121").rows(), "HHH 121");
}

#[test]
fn the_text_size_and_the_swap_of_buttons_survive_a_restart() {
    let mut window = Window::stored(Launch::default());
    window.key(Key::X);
    window.key_with(Modifiers::COMMAND, Key::Plus);
    window.key_with(Modifiers::COMMAND, Key::Plus);
    window.restart(board(".*.*."));
    assert_eq!(window.0.ctx.zoom_factor(), 1.2);
    window.click(1, 0);
    assert_eq!(window.rows(), "HFHHH");
}

#[test]
fn a_stored_text_size_of_nothing_still_gives_a_window() {
    let settings = Settings { text_size: 0, ..Settings::default() };
    let loaded = Loaded { settings, ..Loaded::default() };
    let window =
        Window::showing(App::new(Platform::fixed(Seed(0)), None, loaded, Launch::default()));
    assert_eq!(window.0.ctx.zoom_factor(), 0.2);
}

#[test]
fn adding_recordings_asks_the_systems_dialog_for_a_folder() {
    let [data, recordings] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let recording = include_str!("../../../tests/inputs/right-first-chord.rawvf");
    std::fs::write(recordings.path().join("a.rawvf"), recording).unwrap();
    let folder = recordings.path().to_owned();
    let browse: Browse = Arc::new(move |question| match question.target {
        Target::Folder => Browsed::Chosen(folder.clone()),
        Target::File | Target::NewFile(_) => Browsed::Cancelled,
    });
    let platform = Platform { browse, ..Platform::fixed(Seed(0)) };
    let mut window = Window::stored_with(platform, data, Launch::default());
    window.key(Key::R);
    window.press("Add recordings");
    window.wait_until(|window| window.shared().records().len() == 1);
}

#[test]
fn a_path_in_the_field_may_be_quoted_and_start_at_home() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("my board.mine"), "3x2x2\nHHH\n121").unwrap();
    let platform = Platform { home: Some(home.path().into()), ..Platform::fixed(Seed(0)) };
    let mut window = Window::with(platform, Launch::default());
    window.request(Request::File(FileRequest::Browse));
    window.0.get_by_role(Role::TextInput).type_text("\"~/my board.mine\"");
    window.settle();
    window.key(Key::Enter);
    assert_eq!(window.rows(), "HHH 121");
}

#[test]
fn only_a_dialog_that_has_asked_may_replace_a_file_and_then_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("precious");
    let link = folder.path().join("link");
    let history = Export::History(TableFormat::Csv);
    for export in [Export::Position, Export::Picture, Export::Board, Export::Recording, history] {
        std::fs::write(&path, "old").unwrap();
        let (mut window, _) = begun(Platform::fixed(Seed(0)));
        window.request(Request::File(FileRequest::Save(export)));
        window.request(Request::File(FileRequest::Typed(path.clone())));
        assert!(window.shows("already exists"), "{export:?}");
        assert_eq!(std::fs::read(&path).unwrap(), b"old");

        // A second name would show a write into the old file, which could stop half way.
        std::fs::hard_link(&path, &link).unwrap();
        let chosen = path.clone();
        window.0.state_mut().shared.platform.browse =
            Arc::new(move |_| Browsed::Chosen(chosen.clone()));
        window.request(Request::File(FileRequest::Save(export)));
        assert_ne!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(std::fs::read(&link).unwrap(), b"old");
        std::fs::remove_file(&link).unwrap();
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn an_export_that_fails_as_the_window_closes_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let backlog = Backlog::default();
    let (mut window, _) = begun(backlog.platform(Seed(0)));
    window.request(Request::File(FileRequest::Save(Export::Recording)));
    backlog.finish(&mut window);
    window.request(Request::File(FileRequest::Typed(folder.path().join("missing/a.evf"))));
    backlog.run(0);
    let fault = window.0.state_mut().close().unwrap_err().to_string();
    assert!(fault.contains("a.evf cannot be saved"), "{fault}");
}
