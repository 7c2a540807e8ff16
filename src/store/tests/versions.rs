//! The files of every version that was released.

use jiff::civil::date;

use super::*;
use crate::coach::fair_play::GuessCount;
use crate::engine::deal::Strictness;

fn stored(version: &str) -> TempDir {
    copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(version))
}

#[test]
fn version_1_files_open_whole() {
    let folder = stored("v1");
    let (store, Loaded { settings, mut games, profile }) = open(folder.path());
    assert_eq!(
        (settings.board, settings.mode()),
        (BoardSpec::EXPERT, Mode::NoGuess(Some(Grade::Hard)))
    );
    assert_eq!(
        (settings.theme, settings.pace, settings.window),
        (Theme::HighContrast, Pace::Fast, [900, 650])
    );
    assert!(games[0].id.take().is_some());
    assert_eq!(SavedGame::of(&games[0], games[0].time(Now::ZERO)), game());
    assert_eq!(
        (
            profile.course.skill(Topic::Technique(Technique::OneTwoOne)).all.wrong,
            profile.mistakes.count()
        ),
        (2, 1)
    );
    assert!(profile.course.skill(Topic::Numbers).lesson_done);
    let (notices, rows) = finish(store);
    assert_eq!(notices, [""; 0]);
    assert_eq!(rows, [Record { moves_at: Some(0), ..record(true, 5000, Standing::Fair) }]);

    // That row is of a Beginner game, and the moves at its offset are of another, on 3x1x1.
    let history = History::new(&Disk, folder.path());
    assert!(matches!(history.replay(&rows[0]), Err(StoreError::MovesLost { .. })));
    let measures = Measures { time: Millis(5000), bbbv: 2, bbbv_solved: 2, clicks: 2 };
    let own = Record { board: "3x1x1".parse().unwrap(), measures, ..rows[0] };
    assert_eq!(history.replay(&own).unwrap().game().status(), Status::Won);
}

#[test]
fn version_1_games_are_recounted_once() {
    let folder = stored("v1-chords");
    let (store, loaded) = open(folder.path());
    assert_eq!(Measures::of(loaded.games[0].game()).clicks, 2);
    let history = store.history();
    let (notices, rows) = finish(store);
    assert_eq!((notices.len(), rows.len(), rows[0].measures.clicks), (0, 1, 3));
    assert_eq!(Measures::of(history.replay(&rows[0]).unwrap().game()), rows[0].measures);
    assert_eq!(rows[0].scorecard(), history.replay(&rows[0]).unwrap().scorecard());
    assert_eq!(rows[0].breakdown.map(|it| (it.clicks.made.double, it.path)), Some((1, None)));

    // A later start has no need of the moves.
    fs::remove_file(folder.path().join("moves.jsonl")).unwrap();
    assert_eq!(history_in(folder.path()), rows);
}

#[test]
fn two_copies_of_a_version_1_game_are_recorded_once() {
    let folder = stored("v1");
    for mut session in [stored("v1"), stored("v1")].map(|copy| open(copy.path()).1.games.remove(0))
    {
        end(&open(folder.path()).0, &mut session, WIN);
    }
    assert_eq!(history_in(folder.path()).len(), 2);
}

#[test]
fn version_2_files_open_whole() {
    let folder = stored("v2");
    let (store, Loaded { settings, games, profile }) = open(folder.path());
    assert_eq!((settings.language.as_deref(), settings.pause_on_blur), (Some("zh-CN"), true));
    assert!(profile.course.skill(Topic::Numbers).lesson_done);
    let skill = profile.course.skill(Topic::Guessing(crate::coach::course::Tactic::DeadCells));
    assert_eq!((skill.drills.wrong, skill.practised), (1, Some(1_700_000_000)));
    assert!(profile.mistakes.due(date(2027, 1, 1)).eq(["3x2x1\nHHH\n11H\n"]));
    assert!(games[0].is_discarded && games[0].abandoned_at.is_some() && games[0].id.is_some());
    assert_eq!(Measures::of(games[0].game()).clicks, 3);
    let history = store.history();
    let (notices, rows) = finish(store);
    assert_eq!(notices, [""; 0]);
    let marks: Vec<_> = rows.iter().map(|row| (row.abandoned, row.paused, row.won)).collect();
    assert_eq!(marks, [(true, false, false), (false, true, true), (false, true, false)]);
    for row in &rows {
        assert_eq!(Measures::of(history.replay(row).unwrap().game()), row.measures);
    }
}

#[test]
fn a_game_that_version_2_imported_counts_for_records_once_it_is_claimed() {
    let folder = stored("v2-imported");
    let (notices, mut rows) = finish(open(folder.path()).0);
    assert_eq!((notices.len(), rows[0].player_name(), rows[0].is_own()), (0, "Zoë", false));
    fs::remove_file(folder.path().join("moves.jsonl")).unwrap();
    assert_eq!(history_in(folder.path()), rows);
    rows[0].claim(&["Zoë".into()].into());
    assert!(rows[0].is_fair());
}

#[test]
fn fair_play_is_stored_with_its_guesses() {
    let folder = stored("v2-fair-play");
    let (store, Loaded { settings, games, .. }) = open(folder.path());
    assert_eq!([settings.mode(), games[0].origin().mode], [Mode::FairPlay(Strictness::Strict); 2]);
    assert_eq!(games[0].guess_count(), Some(GuessCount { forced: 1, needless: 0, unjudged: 0 }));
    let (notices, rows) = finish(store);
    assert_eq!(notices, [""; 0]);
    assert_eq!(rows[0].mode, Mode::FairPlay(Strictness::Kind));
    assert_eq!(rows[0].guesses, Some(GuessCount { forced: 3, needless: 2, unjudged: 1 }));
}

#[test]
fn version_3_files_open_whole() {
    let folder = stored("v3");
    let (store, Loaded { games, profile, .. }) = open(folder.path());
    let daily = games[0].origin().daily.unwrap();
    assert_eq!((daily.date, daily.is_first), (date(2026, 12, 31), true));
    assert_eq!((profile.rating.value(), profile.rating.count_solved()), (Some(623), 2));
    assert_eq!((profile.best_rush, profile.days.best_streak), (9, 14));
    assert_eq!(profile.days.boards[&date(2027, 4, 1)].unwrap().time, Millis(4512));
    assert_eq!([4, 5].map(|day| profile.mistakes.due(date(2027, 4, day)).count()), [0, 1]);
    assert!(profile.days.has_come_on(date(2027, 3, 30)) && profile.course.start.is_some());
    assert_eq!(finish(store).0, [""; 0]);
}
