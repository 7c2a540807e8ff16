use super::*;
use crate::coach::course::Tactic;
use crate::coach::course::path::Onward;
use crate::coach::course::progress::{Answers, DAY, Evidence};
use crate::coach::course::unit::{Unit, Waypoint};
use crate::engine::game::Move;
use crate::engine::solver::{Effort, Solver};

impl Window {
    /// Starts the first checkpoint as a player with other tastes, and returns those.
    fn begin_checkpoint(&mut self) -> Settings {
        self.configure(|settings| {
            settings.board = BoardSpec::INTERMEDIATE;
            settings.set_mode(Mode::FairPlay(Strictness::Kind));
            settings.aids.hints = true;
            settings.guard = true;
        });
        let own = self.shared().settings().clone();
        let checkpoint = Unit::FirstSteps.checkpoint();
        self.request(Request::Continue(Onward::Waypoint(Waypoint::Game(checkpoint))));
        own
    }

    fn is_on_checkpoint(&self) -> bool {
        self.game().spec() == BoardSpec::BEGINNER
            && self.session().origin().mode == Mode::NoGuess(Some(Grade::Easy))
            && !self.session().is_assisted()
    }

    pub fn provable_mine(&self) -> Cell {
        Solver::new().analyze(self.game().position()).unwrap().mines().next().unwrap()
    }
}

#[test]
fn a_lesson_shows_its_example_then_asks_and_is_remembered_once_solved() {
    let mut window = Window::launched(Launch::default());
    window.press("Learn");
    window.press("I am new to Minesweeper");
    window.press("Start the course");
    let mine = window.provable_mine();
    window.click(mine.x, mine.y);
    assert!(window.shows("Next") && !window.shows("That is a mine"));
    while !window.shows("Your turn") {
        window.press("Next");
    }
    window.press("Your turn");
    window.click(mine.x, mine.y);
    assert!(window.shows("That is a mine") && window.game().status() == Status::Playing);
    while let Some(safe) = Solver::new().analyze(window.game().position()).unwrap().safe().next() {
        window.click(safe.x, safe.y);
    }
    assert!(window.shows("Lesson complete"));
    window.press("Continue");
    assert!(window.shows("1 of 36 done"));
    window.press("Continue");
    assert!(window.shows("Lesson 2"));
}

#[test]
fn a_round_ends_after_five_and_scores_only_first_answers_without_help() {
    let topic = Topic::Technique(Technique::Filled);
    let mut window = Window::practising(Purpose::Drill(topic));
    for place in 0..5 {
        let mine = window.provable_mine();
        match place {
            0 => window.click(mine.x, mine.y),
            1 => window.key(Key::T),
            _ => {}
        }
        window.click_with(RIGHT, mine.x, mine.y);
        assert!(window.shows("Solved!"));
        window.press("Continue");
    }
    window.assert_shows(&["Not there yet", "3 of 5 at the first try"]);
    assert_eq!(window.shared().profile.course.skill(topic).drills, Answers { right: 3, wrong: 1 });
    window.press("Another round");
    assert!(window.shows("Drill 1 of 5"));
}

#[test]
fn a_guess_is_judged_and_its_wins_are_added_up() {
    let mut window = Window::practising(Purpose::Drill(Topic::Guessing(Tactic::Endgame)));
    let position = window.game().position().clone();
    let mut solver = Solver::new();
    let analysis = solver.analyze(&position).unwrap();
    let best = solver.best_move(&position, &analysis, Effort::Normal).unwrap();
    window.click(best.x, best.y);
    assert!(window.shows("No guess wins more often") && *window.game().position() == position);
    window.press("Show me why");
    window.press("Next");
    window.assert_shows(&["After the best guess", "Is a mine"]);
}

#[test]
fn a_checkpoint_deals_its_grade_and_keeps_the_game_in_progress() {
    let mut window = Window::started(".*.*.", 0);
    window
        .0
        .state_mut()
        .shared
        .learn(Unit::FirstSteps.topics().into_iter().map(Evidence::LessonDone));
    window.request(Request::Go(Route::Learn));
    window.press("Continue");
    assert_eq!(window.session().origin().mode, Mode::NoGuess(Some(Grade::Easy)));
    window.request(Request::PreviousGame);
    assert_eq!(window.rows(), "1HHHH");
    assert_eq!(window.shared().settings(), &Settings::default());
}

#[test]
fn a_checkpoint_is_dealt_again_until_it_is_won_and_then_the_players_settings_return() {
    let mut window = Window::launched(Launch::default());
    let own = window.begin_checkpoint();
    window.click(4, 4);
    let mine = window.provable_mine();
    window.click(mine.x, mine.y);
    assert_eq!(window.game().status(), Status::Lost);
    window.key(Key::F2);
    window.key(Key::M);
    window.click(4, 4);
    window.win();
    assert!(window.is_on_checkpoint() && window.game().status() == Status::Won);
    window.key(Key::F2);
    assert_eq!((window.game().spec(), window.session().origin().mode), (own.board, own.mode()));
    assert_eq!(window.shared().settings(), &Settings { muted: true, ..own });
}

#[test]
fn choosing_a_board_or_a_mode_leaves_a_checkpoint_for_the_players_own_settings() {
    let mut window = Window::launched(Launch::default());
    let own = window.begin_checkpoint();
    window.key(Key::Num1);
    assert_eq!(window.session().origin().mode, own.mode());
    assert_eq!(window.shared().settings(), &Settings { board: BoardSpec::BEGINNER, ..own });

    let own = window.begin_checkpoint();
    window.press("No-guess");
    window.press("Standard");
    let classic = Mode::Plain(own.first_click);
    assert_eq!((window.game().spec(), window.session().origin().mode), (own.board, classic));
    assert_eq!(window.shared().settings(), &Settings { fair_play: None, ..own });
}

#[test]
fn a_checkpoint_outlasts_a_restart_without_being_stored_as_the_players_mode() {
    let mut window = Window::stored(Launch::default());
    let own = window.begin_checkpoint();
    window.click(4, 4);
    window.restart(Launch::default());
    window.key(Key::P);
    assert!(window.is_on_checkpoint());
    window.key(Key::F2);
    assert!(window.is_on_checkpoint());
    window.restart(Launch::default());
    assert_eq!(window.shared().settings(), &own);
}

#[test]
fn choosing_no_guess_gives_a_newcomer_an_easy_board() {
    let mut window = Window::launched(Launch::default());
    window.press("Standard");
    window.press("No-guess");
    assert_eq!(window.session().origin().mode, Mode::NoGuess(Some(Grade::Easy)));
}

#[test]
fn a_lesson_judges_moves_on_a_worker_and_in_order() {
    let backlog = Backlog::default();
    let mut window = backlog.window(Launch::default());
    window.request(Request::Go(Route::Practice(Purpose::Lesson(Topic::Numbers))));
    assert!(window.shows("Finding a position"));
    backlog.finish(&mut window);
    for _ in 0..4 {
        window.key(Key::N);
    }
    let analysis = Solver::new().analyze(window.game().position()).unwrap();
    let mine = analysis.mines().next().unwrap();
    let safe = analysis.safe().next().unwrap();
    window.click_with(RIGHT, mine.x, mine.y);
    window.click(safe.x, safe.y);
    assert!(window.game().is_covered(safe));
    backlog.finish(&mut window);
    assert!(!window.game().is_covered(safe) && window.game().position().is_flagged(mine));
}

#[test]
fn escape_closes_a_lesson_s_card_before_it_leaves_the_map() {
    let mut window = Window::launched(Launch::default());
    window.press("Learn");
    window.press("I am new to Minesweeper");
    window.press("Chording");
    assert!(window.shows("The middle button"));
    window.key(Key::Escape);
    assert!(!window.shows("The middle button") && window.shows("Start the course"));
}

#[test]
fn a_topic_that_is_due_comes_first_and_then_gives_way_even_if_skipped() {
    let mut window = Window::with(
        Platform { today: Box::new(|| 9 * DAY), ..Platform::fixed(Seed(0)) },
        Launch::default(),
    );
    let topic = Topic::Chording;
    window.0.state_mut().shared.learn(vec![Evidence::Practised(topic, 0)]);
    window.press("Learn");
    window.press("I am new to Minesweeper");
    assert!(window.shows("Time to refresh"));
    window.press("Continue");
    for _ in 0..5 {
        window.press("Skip");
    }
    window.press("Continue");
    assert!(window.shows("Next lesson"));
}

#[test]
fn a_drill_chords_on_a_left_click_only_if_a_game_would() {
    for left_click_chords in [true, false] {
        let mut window = Window::practising(Purpose::Drill(Topic::Chording));
        window.configure(|settings| settings.controls.left_click_chords = left_click_chords);
        let game = window.game();
        let mut cells = game.position().size().cells();
        let number = cells.find(|&cell| game.would_change(Move::Chord(cell))).unwrap();
        window.click(number.x, number.y);
        assert_eq!(window.shows("Solved!"), left_click_chords);
        window.click_with(PointerButton::Middle, number.x, number.y);
        assert!(window.shows("Solved!"));
    }
}

#[test]
fn a_wrong_answer_marks_the_cell_that_was_clicked_on_every_page_of_its_reason() {
    let mut window = Window::practising(Purpose::Lesson(Topic::Numbers));
    window.keys(&[Key::N; 4]);
    let analysis = Solver::new().analyze(window.game().position()).unwrap();
    let covered: Vec<Cell> = window.game().position().covered_cells().collect();
    for cell in covered.into_iter().filter(|&cell| analysis.chance(cell) != Some(0.0)) {
        window.click(cell.x, cell.y);
        for _ in 0..3 {
            assert_eq!(window.scene().unwrap().wrong, Some(cell));
            window.key(Key::Period);
        }
    }
}

#[test]
fn the_number_that_the_chording_lesson_says_to_click_can_be_clicked() {
    let mut window = Window::practising(Purpose::Lesson(Topic::Chording));
    window.configure(|settings| settings.controls.left_click_chords = false);
    while !window.shows("Your turn") {
        window.press("Next");
    }
    let game = window.game();
    let opened = game.opened();
    let mut named = window.scene().unwrap().explanation.unwrap().cells();
    let number = named.find(|&cell| game.would_change(Move::Chord(cell))).unwrap();
    drop(named);
    window.click(number.x, number.y);
    assert!(window.game().opened() > opened);
}

#[test]
fn a_right_flag_in_a_drill_stays_a_flag() {
    let mut window = Window::practising(Purpose::Drill(Topic::Technique(Technique::OneTwo)));
    let mine = window.provable_mine();
    window.click_with(RIGHT, mine.x, mine.y);
    let scene = window.scene().unwrap();
    assert!(window.shows("Solved!") && scene.position.is_flagged(mine));
    assert!(scene.explanation.is_none());
}
