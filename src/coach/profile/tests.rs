use jiff::civil::date;
use jiff::tz::offset;

use super::*;
use crate::coach::session::Standing;
use crate::coach::session::records::Record;
use crate::coach::session::records::tests::record;
use crate::engine::board::BoardSpec;
use crate::engine::game::Millis;
use crate::engine::recording::Fingerprint;
use crate::text::Language;

/// So many days and hours after a midnight in Greenwich, in a zone so many hours east of it.
fn at(day: i64, hour: i64, zone: i8) -> Day {
    Day::at((1_800_057_600 + 3600 * (24 * day + hour)) as u64, offset(zone))
}

fn noon(day: i64) -> Day {
    at(day, 12, 0)
}

fn streak(visits: &[Day], today: Day) -> usize {
    let mut profile = Profile::default();
    visits.iter().for_each(|&day| profile.apply(&Event::Practised(day)));
    profile.days.streak(today)
}

#[test]
fn a_streak_counts_local_days_and_ends_with_one_that_is_missed() {
    let three = [noon(0), noon(1), noon(1), noon(2)];
    assert_eq!([2, 3, 4].map(|day| streak(&three, noon(day))), [3, 3, 0]);
    assert_eq!(streak(&[noon(0), noon(1), noon(3)], noon(3)), 1);
    // Either side of midnight in Beijing, on one day in Greenwich.
    assert_eq!(streak(&[at(0, 15, 8), at(0, 17, 8)], at(0, 17, 8)), 2);
    assert_eq!(at(0, 15, 8).seconds_left(1_800_057_600 + 15 * 3600), 3600);
}

#[test]
fn summer_time_and_journeys_break_no_streak() {
    assert_eq!(streak(&[at(0, 0, 1), at(1, 21, 2), at(2, 12, 1)], at(2, 12, 1)), 3);
    assert_eq!(streak(&[at(0, 12, 1), at(2, 12, 2)], at(2, 12, 2)), 1);
    // From Los Angeles to Sydney, where a date never happens, and back into yesterday.
    let out = [at(0, 20, -8), at(1, 20, -8), at(2, 22, 11)];
    assert_eq!(streak(&out[..2], out[2]), 2);
    assert_eq!(streak(&out, out[2]), 3);
    assert_eq!(streak(&out, at(3, 2, -8)), 3);
    assert!(
        streak(&[&out[..], &[at(3, 2, -8), at(3, 22, -8), at(4, 22, -8)]].concat(), at(4, 22, -8))
            >= 4
    );
}

#[test]
fn a_wrong_clock_breaks_no_streak() {
    for wrong in [-9000, -30, 5, 400] {
        assert_eq!(streak(&[noon(0), noon(1), noon(wrong), noon(2)], noon(2)), 3, "{wrong}");
        assert_eq!(streak(&[noon(0), noon(1), noon(wrong), noon(3)], noon(3)), 4, "{wrong}");
    }
    assert_eq!(streak(&[noon(0), noon(1)], noon(-30)), 2);
}

#[test]
fn only_the_first_try_at_a_daily_board_counts_and_its_lines_name_the_date() {
    let day = date(2026, 12, 31);
    let lost = DailyResult { won: false, time: Millis(9000), cleared: 37, assisted: false };
    let won = DailyResult { won: true, cleared: 100, ..lost };
    let mut profile = Profile::default();
    for result in [lost, won] {
        profile.apply(&Event::DailyBegun(day));
        profile.apply(&Event::DailyEnded(day, Some(result), noon(0)));
    }
    assert_eq!(profile.days.boards[&day], Some(lost));
    let lines = "Minewise 2026-12-31 · Hard\n🟩🟩🟩💥⬜⬜⬜⬜⬜⬜\nLost, with 37% open";
    assert_eq!(lost.to_share(day).to_string(), lines);
    for language in Language::all() {
        for result in [lost, won, DailyResult { cleared: 0, ..lost }] {
            let text = format!("Look!\r\n> {}", language.say(&result.to_share(day)));
            assert_eq!(DailyResult::date_shared_in(&text), Some(day), "{text}");
        }
    }
    assert_eq!(DailyResult::date_shared_in("Program: Minewise 2026-12-31\nWidth: 9"), None);
}

#[test]
fn a_milestone_is_earned_once_by_a_fair_win_and_past_games_count() {
    let game = |id: u64, won, millis, standing| {
        let id = serde_json::from_value::<Fingerprint>(id.into()).ok();
        Record { id, board: BoardSpec::EXPERT, ..record(won, millis, standing) }
    };
    let earned = |game, history: &[Record]| Milestone::earned_by(&game, history);
    let first = game(1, true, 100_000, Standing::Fair);
    assert_eq!(earned(first, &[first]), [Milestone::Win(BoardSpec::EXPERT)]);
    assert_eq!(earned(game(2, true, 100_001, Standing::Fair), &[first]), []);
    let quick = game(2, true, 99_999, Standing::Fair);
    assert_eq!(earned(quick, &[first]), [Milestone::Under(BoardSpec::EXPERT, 100)]);
    assert_eq!(earned(Record { paused: true, ..quick }, &[first]), []);
    assert_eq!(earned(game(2, true, 900, Standing::Assisted), &[]), []);
    assert_eq!(earned(game(2, false, 900, Standing::Fair), &[]), []);
}

#[test]
fn merging_keeps_what_each_side_has_and_counts_their_shared_past_once() {
    let puzzle =
        |day, is_solved| Event::Puzzle { rating: 1200, is_solved, first: 1000, day: noon(day) };
    let after = |mut profile: Profile, events: &[Event]| {
        events.iter().for_each(|event| profile.apply(event));
        profile
    };
    let past = after(Profile::default(), &[puzzle(0, true), Event::Mistake("a".into())]);
    let desk = after(past.clone(), &[puzzle(1, true), puzzle(1, false), puzzle(3, true)]);
    let phone =
        after(past, &[puzzle(2, true), Event::Mistake("b".into()), Event::Rush(9, noon(4))]);
    for (own, other) in [(&desk, &phone), (&phone, &desk)] {
        let merged = after(own.clone(), &[Event::Restored(Box::new(other.clone()))]);
        assert_eq!(
            (merged.rating.history().len(), merged.rating.value()),
            (5, desk.rating.value())
        );
        assert_eq!((merged.mistakes.count(), merged.best_rush), (2, 9));
        assert_eq!((merged.days.streak(noon(4)), merged.days.best_streak), (5, 5));
        let again = [own, other, &merged].map(|it| Event::Restored(Box::new(it.clone())));
        assert_eq!(after(merged.clone(), &again), merged);
    }
}
