use std::collections::{BTreeMap, BTreeSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use rand::RngExt;

use super::*;
use crate::coach::course::Topic;
use crate::coach::course::exercise::Goal;
use crate::coach::course::progress::{Evidence, Progress};
use crate::coach::review::Review;
use crate::engine::board::{Cell, Layout, Position};
use crate::engine::game::{Action, Game, Millis, Move};
use crate::engine::solver::Solver;
use crate::engine::tutor::{Grade, Prover, Technique};

const DAY: Date = date(2026, 3, 1);

fn puzzles(kind: Kind, rating: u16, count: u64) -> impl Iterator<Item = Puzzle> {
    let order = Order { rating, kind: Some(kind), is_brief: false };
    (0..count)
        .map(move |seed| find(order, Seed(rating.into()).nth(seed), &Cancel::default()).unwrap())
}

fn choices(position: &Position) -> Vec<Cell> {
    position
        .covered_cells()
        .filter(|&it| position.is_seen(it) && !position.is_flagged(it))
        .collect()
}

#[test]
fn every_right_answer_is_accepted_and_every_other_is_shown_to_be_wrong() {
    let kinds = [Kind::Safe, Kind::Mine].into_iter();
    for (kind, rating) in kinds.flat_map(|kind| [500, 1000, 1500, 2000].map(|it| (kind, it))) {
        for puzzle in puzzles(kind, rating, 6) {
            let position = puzzle.exercise.position();
            let answers = puzzle.answers();
            assert!(puzzle.rating.abs_diff(rating) < 250, "{} for {rating}", puzzle.rating);
            assert!((1..=choices(position).len() / 4).contains(&answers.len()), "{position}");
            for cell in choices(position) {
                let is_mine = puzzle.exercise.game().layout().unwrap().is_mine(cell);
                let action = if kind == Kind::Mine && cell.x % 2 == 0 {
                    Action::CycleMark(cell)
                } else {
                    Action::Open(cell)
                };
                let mut tried = puzzle.exercise.clone();
                let is_right = tried.attempt(action, &Cancel::default()).unwrap();
                assert_eq!(is_right, answers.contains(&cell), "{cell} in {position}");
                match is_right {
                    true => assert_eq!(is_mine, kind == Kind::Mine),
                    false => assert!(!tried.refusal.unwrap().slides.is_empty()),
                }
            }
        }
    }
}

#[test]
fn no_single_number_gives_a_pattern_away() {
    for puzzle in [1100, 1500, 1900].into_iter().flat_map(|it| puzzles(Kind::Safe, it, 15)) {
        let position = puzzle.exercise.position();
        let (steps, _) = Prover::new(position, &Cancel::default()).explain_all();
        let open = choices(position);
        let first = steps.iter().find(|step| step.cells().any(|cell| open.contains(&cell)));
        assert!(first.unwrap().technique().grade() > Grade::Easy, "{position}");
    }
}

#[test]
fn a_pattern_shows_the_numbers_that_it_is_named_for() {
    for puzzle in puzzles(Kind::Safe, 900, 60) {
        let position = puzzle.exercise.position();
        let idea = idea::Idea::easiest(position, &puzzle.answers(), &Cancel::default()).unwrap();
        let most = idea.key().clue_cells().iter().filter_map(|&it| position.number(it)).max();
        assert!(idea.key().technique().grade() != Grade::Medium || most <= Some(2), "{position}");
    }
}

#[test]
fn several_moves_lead_to_the_end_in_any_order() {
    let mut rng = Seed(1).rng();
    for puzzle in puzzles(Kind::Safe, 2600, 4) {
        assert!(puzzle.moves() > 1);
        for _ in 0..5 {
            let mut exercise = puzzle.exercise.clone();
            while !exercise.is_solved() {
                let safe = Kind::Safe.proved(exercise.position());
                let action = Action::Open(safe[rng.random_range(0..safe.len())]);
                assert_eq!(exercise.attempt(action, &Cancel::default()), Some(true));
            }
        }
    }
}

#[test]
fn reduction_is_common_and_no_technique_crowds_out_the_others() {
    let mut counts = BTreeMap::new();
    for puzzle in (800..1800).step_by(100).flat_map(|it| puzzles(Kind::Safe, it, 15)) {
        *counts.entry(puzzle.topic).or_insert(0) += 1;
    }
    assert!(counts[&Topic::Technique(Technique::Reduction)] >= 150 / 6, "{counts:?}");
    assert!(counts.len() >= 7 && counts.values().all(|&count| count < 150 / 2), "{counts:?}");
}

#[test]
fn a_guess_has_nothing_safe_and_accepts_only_its_best_cells() {
    for puzzle in [1300, 1800, 2300].into_iter().flat_map(|it| puzzles(Kind::Guess, it, 2)) {
        let position = puzzle.exercise.position();
        assert_eq!(Solver::new().analyze(position).unwrap().safe().count(), 0);
        for cell in choices(position) {
            let is_right = puzzle.exercise.clone().attempt(Action::Open(cell), &Cancel::default());
            assert_eq!(is_right == Some(true), puzzle.answers().contains(&cell));
        }
    }
}

#[test]
fn a_series_has_no_puzzle_twice() {
    for kind in [Kind::Safe, Kind::Mine, Kind::Guess, Kind::Clicks] {
        let positions = puzzles(kind, 1300, 5).map(|it| it.exercise.position().to_string());
        assert_eq!(positions.collect::<BTreeSet<_>>().len(), 5, "{kind:?}");
    }
}

/// A player who solves a puzzle as often as the ratings say. Gives the rating after 30 puzzles, and
/// how many of the next 50 were solved.
fn simulate(strength: f64, seed: Seed) -> (f64, usize) {
    const FIRST: u16 = 1000;
    let mut rng = seed.rng();
    let mut rating = Rating::default();
    for index in 0..80 {
        let puzzle =
            rating.next_puzzle(FIRST, seed.nth(index)).clamp(*RATINGS.start(), *RATINGS.end());
        let odds = 10f64.powf((strength - f64::from(puzzle)) / 400.0);
        rating.record(FIRST, puzzle, rng.random_bool(odds / (1.0 + odds)), DAY);
    }
    let solved = rating.marks_on(DAY).skip(30).filter(|&it| it).count();
    (rating.history().nth(29).unwrap().into(), solved)
}

#[test]
fn a_rating_settles_within_thirty_puzzles_and_keeps_players_in_order() {
    const PLAYERS: u64 = 300;
    let mean = |values: &mut dyn Iterator<Item = f64>| values.sum::<f64>() / PLAYERS as f64;
    let mut weaker: Vec<(f64, usize)> = Vec::new();
    for strength in [700.0, 1100.0, 1500.0, 1900.0, 2300.0] {
        let players: Vec<_> =
            (0..PLAYERS).map(|it| simulate(strength, Seed(strength as u64).nth(it))).collect();
        let error = mean(&mut players.iter().map(|it| (it.0 - strength).abs()));
        let solved = mean(&mut players.iter().map(|it| it.1 as f64 / 50.0));
        let swapped = mean(&mut players.iter().zip(&weaker).map(|(a, b)| f64::from(a.0 < b.0)));
        println!(
            "{strength}: off by {error:.0}, solves {solved:.3}, below the weaker {swapped:.3}"
        );
        assert!(error < 100.0 && (0.70..0.80).contains(&solved) && swapped < 0.02);
        weaker = players;
    }
}

const MISSED: &str = "7x1x2\n1H1HHHH\n";

fn is_due(mistakes: &Mistakes, day: i32) -> bool {
    mistakes.due(DAY + day.days()).count() == 1
}

#[test]
fn a_mistake_rests_for_longer_each_time_until_it_is_learnt() {
    let mut mistakes = Mistakes::default();
    mistakes.add(MISSED);
    mistakes.add(&MISSED.replace("1H1", "1F1"));
    let mut days = Vec::new();
    for day in 0..60 {
        if is_due(&mistakes, day) {
            mistakes.answer(MISSED, days.len() != 2, DAY + day.days());
            days.push(day);
        }
    }
    assert_eq!((days, mistakes.count()), (vec![0, 1, 5, 6, 7, 11, 25], 0));
}

#[test]
fn a_mistake_answered_under_a_wrong_clock_is_not_put_off_for_years() {
    let mut mistakes = Mistakes::default();
    mistakes.add(MISSED);
    mistakes.answer(MISSED, true, DAY + 9.years());
    assert!(is_due(&mistakes, 0));
}

#[test]
fn a_mistake_comes_back_turned_with_the_same_idea() {
    let text = "5x3x2\nHHHHH\n11211\n00000\n";
    let posed = (0..20).map(|seed| pose_mistake(text, Seed(seed), &Cancel::default()).unwrap());
    let (exercises, topics): (Vec<_>, Vec<_>) = posed.unzip();
    assert!(topics.iter().all(|&topic| topic.is_some() && topic == topics[0]));
    assert!(exercises.iter().any(|it| it.position().size().width == 3));
    assert!(exercises.iter().any(|it| it.position().number(Cell::new(2, 0)) == Some(0)));
    let (easy, _) = pose_mistake(MISSED, Seed(0), &Cancel::default()).unwrap();
    assert_eq!(easy.position().flags().count(), 0);
    let (guess, _) = pose_mistake("5x1x2\n1HHHH\n", Seed(0), &Cancel::default()).unwrap();
    assert!(matches!(guess.goal, Goal::BestMove(_)));
}

#[test]
fn a_game_leaves_its_mistakes_but_not_the_slips_of_someone_who_knows_better() {
    let mut game = Game::on(Layout::drawn(".*...*."));
    for (x, time) in [(0, 0), (2, 2000), (5, 4000)] {
        game.play(Move::Open(Cell::new(x, 0)), Millis(time));
    }
    let cancel = Cancel::default();
    let review = Review::of(&game, &cancel, &|_| {});
    let mut progress = Progress::default();
    assert_eq!(mistakes_in(&game, &review, &progress, &cancel), [MISSED]);
    let topic = Topic::Technique(Technique::Satisfied);
    (0..9).for_each(|_| progress.apply(&Evidence::Played { topic, right: true }));
    assert_eq!(mistakes_in(&game, &review, &progress, &cancel), [""; 0]);
}

#[test]
fn a_puzzle_of_each_kind_is_the_same_from_its_link_and_has_the_same_answers() {
    use crate::files::formats::link::{self, Link};
    let cancel = Cancel::default();
    let kinds = [
        (Kind::Safe, 900),
        (Kind::Safe, 2000),
        (Kind::Mine, 700),
        (Kind::Guess, 1400),
        (Kind::Clicks, 1200),
    ];
    for puzzle in kinds.into_iter().flat_map(|(kind, rating)| puzzles(kind, rating, 4)) {
        let text = link::to_puzzle(&link_to(&puzzle.exercise).unwrap());
        let Some(Ok(Link::Puzzle(linked))) = link::find(&text) else { panic!("{text}") };
        let (exercise, _) = pose_linked(&linked, &cancel).unwrap();
        assert_eq!(exercise.position(), puzzle.exercise.position());
        assert_eq!(link_to(&exercise), link_to(&puzzle.exercise));
        for cell in puzzle.answers().into_iter().filter(|_| puzzle.kind != Kind::Clicks) {
            assert_eq!(exercise.clone().attempt(Action::Open(cell), &cancel), Some(true), "{text}");
        }
    }
}

#[test]
fn a_linked_puzzle_with_no_answer_a_false_number_or_an_unproved_flag_is_refused() {
    use crate::files::formats::link::{self, Question};
    let poses = |question, position: &str| {
        let puzzle = link::Puzzle {
            question,
            position: position.parse().unwrap(),
            layout: Layout::drawn(".*...*"),
        };
        pose_linked(&puzzle, &Cancel::default()).is_some()
    };
    assert!(poses(Question::Mine, "6x1x2\n1HHHHH"));
    assert!(!poses(Question::Safe(1), "6x1x2\n1HHHHH"));
    assert!(!poses(Question::Mine, "6x1x2\n0HHHHH"));
    assert!(!poses(Question::Mine, "6x1x2\n1HHHHF"));
}
