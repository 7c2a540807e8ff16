use std::collections::BTreeSet;

use jiff::tz::Offset;
use serde_json::json;

use super::*;
use crate::coach::course::Topic;
use crate::coach::course::progress::{Answers, DAY};
use crate::coach::course::unit::Unit;
use crate::coach::profile::{Day, Event, Profile};
use crate::engine::deal::Seed;
use crate::engine::game::Millis;
use crate::engine::solver::{Cancel, Effort};

const MISSED: [&str; 4] =
    ["6x1x2\n1H1HHH\n", "7x1x2\n1H1HHHH\n", "8x1x2\n1H1HHHHH\n", "9x1x2\n1H1HHHHHH\n"];

fn clock() -> Clock {
    Clock { time: 99 * DAY, day: Day::at(99 * DAY, Offset::UTC) }
}

fn stored(value: serde_json::Value) -> Profile {
    serde_json::from_value(value).unwrap()
}

/// Gives each problem its replies, a second apart, until the round or the replies end.
fn play(purpose: Purpose, profile: &mut Profile, replies: &[&[Reply]]) -> (Round, Vec<Problem>) {
    let mut round = Round::new(purpose, profile, 1000, clock().day);
    let mut problems = Vec::new();
    for (seed, replies) in (0..).zip(replies) {
        let search = round.search(profile, clock(), Effort::Quick, Seed(seed));
        let (problem, mut events): (_, Vec<Event>) = search.run(&Cancel::default());
        round.offer(problem.as_ref().map(|it| it.subject.clone()));
        problems.extend(problem);
        events.extend(replies.iter().flat_map(|&reply| round.answer(reply, Millis(1000), clock())));
        events.extend(round.go_on(Millis(1000), clock()));
        events.iter().for_each(|event| profile.apply(event));
        if round.is_over() {
            break;
        }
    }
    (round, problems)
}

const SOLVED: &[Reply] = &[Reply::Solved];
const WRONG: &[Reply] = &[Reply::Wrong, Reply::Solved];
const HELPED: &[Reply] = &[Reply::Passed, Reply::Solved];
const SKIPPED: &[Reply] = &[];

#[test]
fn only_a_first_try_without_help_is_scored() {
    let mut profile = Profile::default();
    let replies = [SOLVED, WRONG, HELPED, SKIPPED];
    let (round, _) = play(Purpose::Drill(Topic::Chording), &mut profile, &replies);
    assert_eq!(round.marks(), [true, false, false, false]);
    assert_eq!(profile.course.skill(Topic::Chording).drills, Answers { right: 1, wrong: 1 });
}

#[test]
fn skipping_goes_through_a_few_mistakes_once_and_on_to_new_drills() {
    for (kept, asked) in [(0, 0), (1, 1), (3, 3), (4, 3)] {
        let mut profile = stored(json!({ "missed": MISSED[..kept] }));
        let (_, problems) = play(Purpose::Practice, &mut profile, &[SKIPPED; 9]);
        let shown: BTreeSet<_> =
            problems.iter().map(|it| it.exercise.position().to_string()).collect();
        let own = problems.iter().take_while(|it| matches!(it.subject, Subject::Mistake(_)));
        assert_eq!((shown.len(), own.count()), (Round::LENGTH, asked));
    }
}

#[test]
fn a_mistake_that_makes_no_puzzle_is_struck_off() {
    let mut profile = stored(json!({ "missed": ["junk", "3x1x1\nH1H\n", "3x1x1\n2HH\n"] }));
    let (round, problems) = play(Purpose::Mistakes, &mut profile, &[SOLVED; 9]);
    assert!(round.is_over());
    // The 50/50 can be asked as a guess.
    assert_eq!((problems.len(), profile.mistakes.count()), (1, 1));
}

#[test]
fn the_topics_that_are_due_take_turns() {
    let skill = |level| json!({ "lesson_done": true, "wrong": 1, "level": level });
    let mut profile = stored(json!({ "skills": { "chording": skill(0.2), "filled": skill(0.3) } }));
    let (_, problems) = play(Purpose::Practice, &mut profile, &[SKIPPED; 4]);
    let is_chording = problems.iter().map(|it| it.subject == Subject::Drill(Topic::Chording));
    assert!(is_chording.eq([true, false].repeat(2)));
}

#[test]
fn the_day_has_three_rated_puzzles_and_then_they_have_no_end() {
    let mut profile = Profile::default();
    assert!(!play(Purpose::Puzzles, &mut profile, &[SOLVED]).0.is_over());
    let risen = profile.rating.value().unwrap();
    assert_eq!(play(Purpose::Puzzles, &mut profile, &[HELPED; 9]).1.len(), 2);
    assert!(risen > 1000 && profile.rating.value() < Some(risen));
    assert_eq!(play(Purpose::Puzzles, &mut profile, &[SOLVED; 4]).1.len(), 4);
    assert_eq!(profile.days.streak(clock().day), 1);
}

#[test]
fn a_rush_grows_harder_ends_at_the_third_miss_and_leaves_the_rating_alone() {
    let mut profile = Profile::default();
    let replies = [&[SOLVED; 6][..], &[WRONG, SOLVED, SKIPPED, WRONG, SOLVED]].concat();
    let (round, problems) = play(Purpose::Rush, &mut profile, &replies);
    assert_eq!((problems.len(), profile.best_rush, profile.rating.value()), (10, 7, None));
    assert_eq!(round.time_left(Millis(0)), Some(Millis(170_000)));
    assert!(matches!(problems[0].subject, Subject::Puzzle(..500)));
    assert!(matches!(problems[9].subject, Subject::Puzzle(800..)));
    play(Purpose::Rush, &mut profile, &[SOLVED, WRONG, WRONG, WRONG]);
    assert_eq!(profile.best_rush, 7);
}

#[test]
fn a_few_puzzles_place_the_player() {
    for (replies, unit) in [
        ([WRONG; 4], Unit::FirstSteps),
        ([SOLVED, WRONG, WRONG, SOLVED], Unit::Patterns),
        ([SOLVED; 4], Unit::Guessing),
    ] {
        let mut profile = Profile::default();
        play(Purpose::Placement, &mut profile, &replies);
        assert_eq!((profile.course.start, profile.rating.value()), (Some(unit), None));
    }
}
