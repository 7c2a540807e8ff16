use super::*;
use crate::coach::course::Topic;
use crate::coach::course::drill::drill;
use crate::coach::course::exercise::{Exercise, Goal};
use crate::engine::deal::Seed;
use crate::engine::game::{Action, Aside, Move};
use crate::engine::solver::{Cancel, Solver};

fn set(skill: Skill, seed: u64) -> (Exercise, Sprint) {
    let exercise = drill(Topic::Speed(skill), Seed(seed), &Cancel::default()).unwrap();
    let Goal::Sprint(sprint) = exercise.goal.clone() else { panic!("{skill:?}") };
    (exercise, *sprint)
}

#[test]
fn the_way_that_is_shown_meets_the_count_and_the_habit_that_is_warned_of_does_not() {
    for (skill, seed) in (0..4).flat_map(|n| [(Skill::ChordsThatPay, n), (Skill::FlaggingLess, n)])
    {
        let (fresh, Sprint { best, .. }) = set(skill, seed);
        let mut exercise = fresh.clone();
        let flags = best.flags.iter().map(|&cell| Action::CycleMark(cell));
        let chords = best.chords.iter().map(|&cell| Action::Chord(cell));
        for action in flags.chain(chords).chain(best.singles.iter().map(|&it| Action::Open(it))) {
            assert_eq!(exercise.attempt(action, &Cancel::default()), Some(true));
        }
        assert!(exercise.is_solved());

        let mut exercise = fresh.clone();
        let position = fresh.game().position();
        let proofs = plan::SimpleProofs::of(position).unwrap();
        let flags = proofs.mines.iter().filter(|_| skill == Skill::FlaggingLess);
        let opens = proofs.safe.iter().map(|&cell| Action::Open(cell));
        let mut habit = flags.map(|&cell| Action::CycleMark(cell)).chain(opens);
        assert!(habit.any(|action| exercise.attempt(action, &Cancel::default()) == Some(false)));
        assert_eq!(exercise.game().position(), position);
    }
}

#[test]
fn only_a_chord_that_the_flag_s_own_press_goes_on_into_is_a_click_and_a_half() {
    let (mut exercise, Sprint { best, .. }) = set(Skill::OneAndAHalfClick, 0);
    let flag = Action::CycleMark(best.flags[0]);
    let chord = Action::Chord(best.chords[0]);
    assert_eq!(
        [flag, chord].map(|action| exercise.attempt(action, &Cancel::default())),
        [Some(true), Some(false)]
    );
    for action in [flag, Action::Aside(Aside::TakeBack), chord] {
        assert_ne!(exercise.attempt(action, &Cancel::default()), Some(false));
    }
    assert!(exercise.is_solved());
}

#[test]
fn reading_ahead_shows_no_new_number_until_every_safe_cell_is_found() {
    let (mut exercise, _) = set(Skill::ReadingAhead, 0);
    let position = exercise.game().position().clone();
    let analysis = Solver::new().analyze(&position).unwrap();
    assert_eq!(
        exercise.attempt(Action::Open(analysis.mines().next().unwrap()), &Cancel::default()),
        Some(false)
    );
    for cell in analysis.safe() {
        assert!(!exercise.is_solved() && *exercise.game().position() == position);
        assert_eq!(exercise.attempt(Action::Open(cell), &Cancel::default()), Some(true));
    }
    assert!(exercise.is_solved());
}

#[test]
fn only_the_cheapest_ways_are_accepted_with_the_flags_that_they_need() {
    for seed in 0..6 {
        let fresh =
            drill(Topic::Speed(Skill::CheapestClick), Seed(seed), &Cancel::default()).unwrap();
        let Goal::Cheapest(pick) = &fresh.goal else { panic!("{seed}") };
        for &(way, _) in pick.prices.ways() {
            let mut exercise = fresh.clone();
            let is_right = pick.prices.moves(way).into_iter().all(|play| {
                let action = match play {
                    Move::Mark(cell, _) => Action::CycleMark(cell),
                    _ => Action::Open(play.cell()),
                };
                exercise.attempt(action, &Cancel::default()).unwrap()
            });
            let is_good = pick.prices.good().any(|good| good == way);
            assert_eq!([is_right, exercise.is_solved()], [is_good; 2], "{way:?}");
            assert_eq!(exercise.position() == fresh.position(), !is_good);
        }
    }
}

#[test]
fn the_drills_for_the_eye_have_few_safe_cells_and_take_any_of_them() {
    for (skill, seed) in (0..5).flat_map(|n| [(Skill::NumbersInARow, n), (Skill::FindingAMove, n)])
    {
        let mut exercise = drill(Topic::Speed(skill), Seed(seed), &Cancel::default()).unwrap();
        let position = exercise.position().clone();
        let safe: Vec<_> = Solver::new().analyze(&position).unwrap().safe().collect();
        assert!(safe.len() <= 2, "{position}");
        assert_eq!(position.flags().next().is_some(), skill == Skill::FindingAMove);
        exercise.attempt(Action::Open(safe[0]), &Cancel::default());
        let proof = exercise.answer.unwrap().slides;
        assert!(skill == Skill::FindingAMove || proof.len() > 1, "{position}");
    }
}
