use std::sync::atomic::{AtomicU64, Ordering};

use eframe::egui::OutputCommand;

use super::*;
use crate::coach::course::progress::DAY;
use crate::engine::deal::Daily;
use crate::engine::solver::Solver;
use crate::text::msg;

impl Window {
    /// Solves a puzzle that has a proof, or makes a move that has none.
    pub fn answer(&mut self, is_right: bool) {
        let wants_mine = self.shows(&msg!("exercise-mine").to_string());
        while self.scene().is_some_and(|scene| scene.is_live) {
            let position = self.scene().unwrap().position;
            let analysis = Solver::new().analyze(position).unwrap();
            let is_answer = |cell| analysis.chance(cell) == Some(f64::from(wants_mine));
            let mut cells = position
                .covered_cells()
                .filter(|&it| position.is_seen(it) && !position.is_flagged(it));
            let cell = cells.find(|&cell| is_answer(cell) == is_right).unwrap();
            drop(cells);
            self.click_with(if wants_mine { RIGHT } else { LEFT }, cell.x, cell.y);
            if !is_right {
                break;
            }
        }
    }

    fn lose(&mut self) {
        let game = self.game();
        let mine =
            game.layout().unwrap().mines().find(|&it| !game.position().is_flagged(it)).unwrap();
        self.look_and_click(mine.x, mine.y);
    }

    pub fn start_daily(&mut self) {
        let start = self.session().start().unwrap();
        self.click(start.x, start.y);
    }
}

#[test]
fn a_week_of_visits_keeps_a_streak_and_earns_its_milestone_once() {
    let time = Arc::new(AtomicU64::new(1_800_000_000));
    let clock = Arc::clone(&time);
    let today = Box::new(move || clock.load(Ordering::Relaxed));
    let mut window =
        Window::with(Platform { today, ..Platform::fixed(Seed(0)) }, Launch::default());
    for day in 1..=8 {
        window.keys(&[Key::D, Key::N]);
        assert_eq!(window.game().layout(), Some(&Daily::on(window.shared().day().date).layout));
        window.start_daily();
        window.lose();
        assert_eq!(window.shows("Milestone: Come 7 days in a row"), day == 7);
        window.key(Key::D);
        window.assert_shows(&[&format!("{day} day"), "Lost, with"]);
        window.keys(&[Key::N; 4]);
        window.assert_shows(&["Today's puzzles are done", "Your rating"]);
        time.fetch_add(DAY, Ordering::Relaxed);
        window.wait(60.0);
    }
}

#[test]
fn the_first_try_outlasts_a_restart_and_a_second_changes_nothing() {
    let mut window = Window::stored(Launch::default());
    window.press("Today");
    window.press("Play it");
    window.start_daily();
    let begun = window.rows();
    window.restart(Launch::default());
    window.keys(&[Key::D, Key::N, Key::P]);
    assert_eq!(window.rows(), begun);
    window.lose();
    window.key(Key::D);
    window.press("Play again");
    assert!(window.shows("not your first try"));
    window.start_daily();
    window.win();
    window.restart(Launch::default());
    window.key(Key::D);
    assert!(window.shows("Lost, with") && !window.shows("Won in"));
}

#[test]
fn a_copied_result_gives_a_friend_the_same_board() {
    let mut window = Window::launched(Launch::default());
    window.key(Key::D);
    window.press("Earlier days");
    window.press("Monday, 11 January");
    window.press("Play it");
    window.start_daily();
    window.win();
    window.0.get_by_label("Copy result").click();
    let copied = (0..5).find_map(|_| {
        window.0.step();
        window.0.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        })
    });
    let copied = copied.unwrap();
    assert!(copied.starts_with("Minewise 2027-01-11"));
    assert_eq!(Window::pasted(&copied).game().layout(), window.game().layout());
    assert!(Window::pasted(&copied.replace("2027", "2028")).shows("is not out yet"));
}

#[test]
fn a_puzzle_names_its_technique_only_once_it_is_solved_and_leads_to_the_lesson() {
    let mut window = Window::launched(Launch::default());
    window.key(Key::D);
    window.press("Solve puzzles");
    let lesson = msg!("drill-read-lesson").to_string();
    assert!(!window.shows(&lesson));
    window.answer(false);
    assert!(window.scene().unwrap().explanation.is_some() && !window.shows(&lesson));
    let fallen = window.shared().profile.rating.clone();
    window.key(Key::Escape);
    window.answer(true);
    assert_eq!((&window.shared().profile.rating, fallen.count_solved()), (&fallen, 0));
    assert!(window.shows("This puzzle is rated"));
    window.press(&lesson);
    assert!(window.shows("Lesson "));
    window.press("Back");
    assert!(window.shows("1 of 3 done"));
}

#[test]
fn a_puzzle_s_hint_states_its_price_and_tells_something_new() {
    let mut window = Window::practising(Purpose::Puzzles);
    window.press("Hint, as a miss");
    assert!(window.scene().unwrap().area.is_some() && !window.shows("as a miss"));
}

#[test]
fn a_rush_goes_on_by_itself_and_ends_with_its_time() {
    let mut window = Window::practising(Purpose::Rush);
    for _ in 0..3 {
        window.answer(true);
        window.wait(1.0);
    }
    window.assert_shows(&["Solved: 3"]);
    window.wait(180.0);
    window.assert_shows(&["3 solved: your best yet!", "The three minutes are up"]);
}

#[test]
fn the_mistake_of_a_game_is_due_the_same_day_and_then_rests() {
    let mut window = Window::launched(Launch::default());
    window.play(BoardSpec::INTERMEDIATE, 24);
    window.lose();
    window.key(Key::D);
    window.assert_shows(&["1 position from your own games"]);
    window.press("My mistakes");
    window.answer(true);
    window.keys(&[Key::N; 2]);
    window.assert_shows(&["Done for today"]);
}

#[test]
fn a_first_win_is_celebrated_once_and_shown_in_progress() {
    let mut window = Window::stored(Launch::default());
    for games in 1..=2 {
        window.play(BoardSpec::INTERMEDIATE, usize::MAX);
        assert_eq!(window.shows("Win on Intermediate"), games == 1);
        window.wait_until(|window| window.shared().records().len() == games);
    }
    window.key(Key::R);
    window.press("Milestones");
    window.assert_shows(&["Win on Intermediate", "of 14"]);
}

#[test]
fn the_first_visit_to_the_course_asks_where_to_start() {
    let mut window = Window::stored(Launch::default());
    window.press("Learn");
    window.press("I want to be faster");
    window.restart(Launch::default());
    window.keys(&[Key::L, Key::N]);
    window.assert_shows(&["Speed · Lesson 1"]);
}

#[test]
fn a_first_try_that_is_finished_after_a_second_counts_as_helped() {
    let mut window = Window::launched(Launch::default());
    window.keys(&[Key::D, Key::N]);
    window.start_daily();
    window.key(Key::F3);
    window.start_daily();
    window.win();
    window.keys(&[Key::D, Key::N, Key::P]);
    window.win();
    window.key(Key::D);
    window.assert_shows(&["Won in", ", with help"]);
}

#[test]
fn hints_that_were_left_on_do_not_spoil_the_first_try() {
    let mut window = Window::launched(Launch { hints: true, ..Launch::default() });
    window.keys(&[Key::D, Key::N]);
    window.start_daily();
    assert!(window.session().origin().daily.is_some() && !window.session().is_assisted());
}
