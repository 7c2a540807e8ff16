use super::*;
use crate::coach::course::path::Onward;
use crate::coach::course::progress::Evidence;
use crate::coach::course::unit::{Unit, Waypoint};
use crate::store::Aids;

#[test]
fn a_review_opens_on_a_summary_whose_takeaway_leads_to_its_lesson() {
    let mut window = Window::on(NEEDLESS);
    window.lose_needlessly();
    window.press("Review");
    window.assert_shows(&["Accuracy: 71.2%", "98% is good"]);
    assert!(!window.shows("Luck: ") && !window.shows("−47"));
    window.unfold();
    window.assert_shows(&["Blunder: 1", "Mistakes: 0"]);
    window.assert_shows(&["80%", "−47", "−33", "At move 3, “Satisfied number” would"]);
    window.press("Learn “Satisfied number”");
    assert!(window.shows("Lesson 3"));
    window.press("Back");
    assert!(window.shows("One thing to take away"));
}

#[test]
fn a_key_moment_hides_its_answer_until_it_is_found_or_asked_for() {
    let mut window = Window::on(NEEDLESS);
    window.lose_needlessly();
    window.key(Key::V);
    window.press("Replay 2 key moments");
    window.click(2, 0);
    window.assert_shows(&["In the game you chose", "No cell could be proved safe"]);
    window.press("Continue");
    for key in [Key::H, Key::H, Key::O] {
        window.key(key);
        let scene = window.scene().unwrap();
        assert!(scene.hints.or(scene.odds).is_none() && scene.explanation.is_none());
        assert_eq!(scene.position.flags().count(), 0);
        assert!(scene.next_move.is_none() && !window.shows("needless guess"));
    }
    window.click(4, 0);
    assert!(window.shows("another cell can be proved safe") && !window.shows("needless guess"));
    window.click(3, 0);
    window.assert_shows(&["Right: your answer can be proved safe", "needless guess"]);
    assert_eq!(window.scene().unwrap().next_move, Some(Cell::new(5, 0)));
    window.press("Show me why");
    window.key(Key::End);
    assert!(window.scene().unwrap().explanation.unwrap().safe.has(Cell::new(3, 0)));
    window.key(Key::N);
    assert!(window.shows("One thing to take away"));
}

#[test]
fn records_say_why_games_were_lost_and_what_to_do_about_it() {
    let mut window = Window::stored(board(NEEDLESS));
    for _ in 0..2 {
        window.lose_needlessly();
        window.key(Key::F3);
    }
    window.click(0, 0);
    window.look_and_click(1, 0);
    window.unfold();
    window.key(Key::R);
    window.wait_until(|window| window.shows("Lost: proved mine"));
    window.assert_shows(&["Lost: needless guess", "Accuracy in each game"]);
    window.assert_shows(&["“Satisfied number”, in 2 lost games", "Accuracy: 56.5%"]);
}

#[test]
fn a_fast_start_is_told_apart_from_the_play() {
    let mut window = Window::started(NEEDLESS, 0);
    window.click(5, 0);
    assert!(window.shows("Lost in a fast start"));
    window.key(Key::V);
    window.unfold();
    window.assert_shows(&["1 blind click, which loses about 33.3%", "Blunders: 0"]);
    assert!(window.shows("look before your second click") && !window.shows("Needless risks"));
}

#[test]
fn a_far_worse_guess_is_not_put_down_to_luck() {
    let mut window = Window::started(".*...... ........ ........ ......*.", 0);
    window.look_and_click(1, 0);
    assert!(window.shows("Lost on a weaker guess"));
}

#[test]
fn the_first_click_is_given_no_risk() {
    let mut window = Window::on(NEEDLESS);
    window.lose_needlessly();
    window.key(Key::V);
    window.press("Moves");
    window.0.state_mut().shared.analysis_aids = Aids { hints: true, odds: true };
    window.send([Event::PointerMoved(window.point(0, 0))]);
    window.key(Key::W);
    window.key(Key::H);
    let scene = window.scene().unwrap();
    assert!(scene.odds.is_none() && scene.best_guess.is_none() && scene.explanation.is_none());
    assert!(window.shows("Nothing is known before the first click") && !window.shows("28.6%"));
}

#[test]
fn empty_records_invite_a_game() {
    let mut window = Window::stored(Launch::default());
    window.key(Key::R);
    window.press("Play Beginner");
    assert!(window.shows("Get a hint"));
}

#[test]
fn a_checkpoint_says_that_it_is_one_and_leads_back_to_the_course() {
    let mut window = Window::stored(Launch::default());
    assert!(window.shows("Start the course"));
    window.configure(|settings| settings.guard = true);
    let today = window.shared().today();
    let done = |topic| [Evidence::LessonDone(topic), Evidence::Practised(topic, today)];
    let lessons = Unit::FirstSteps.topics().into_iter().flat_map(done);
    window.0.state_mut().shared.learn(lessons);
    window.settle();
    let checkpoint = Waypoint::Game(Unit::FirstSteps.checkpoint());
    window.request(Request::Continue(Onward::Waypoint(checkpoint)));
    assert!(window.shows("Win on your own to pass it") && !window.shared().settings().guard);
    window.click(4, 4);
    window.keys(&[Key::T, Key::H, Key::S]);
    assert!(!window.shows("Get a hint") && !window.session().is_assisted());
    window.win();
    let next: Topic = Unit::Patterns.topics()[0];
    window.wait_until(|window| window.shared().journey.next() == Some(Waypoint::Lesson(next)));
    window.settle();
    assert!(window.shows("Checkpoint passed!"));
    window.press("Continue");
    window.press("Continue");
    assert!(window.shows("Patterns · Lesson 1"));
}
