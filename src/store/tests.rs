use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::fault::Fault;
use super::*;
use crate::board::{BoardSpec, Cell, Layout};
use crate::course::Topic;
use crate::deal::{Mode, Seed};
use crate::game::{Game, Mark, Millis, Move, Status};
use crate::session::records::tests::record;
use crate::session::{Now, Origin, Standing};
use crate::tutor::{Grade, Technique};

const FILES: [&str; 4] = ["settings.json", "progress.json", "game-1.json", "history.jsonl"];

fn open(folder: &Path) -> (Store, Loaded) {
    Store::open(&Folders { config: folder.into(), data: folder.into() }, || {})
}

/// Closes the store, and returns its notices and the latest history.
fn finish(mut store: Store) -> (Vec<String>, Vec<Record>) {
    store.close();
    let (mut notices, mut history) = (Vec::new(), Vec::new());
    for event in store.events() {
        match event {
            StoreEvent::Notice(notice) => notices.push(notice.to_string()),
            StoreEvent::History(past) => history = past.records,
        }
    }
    (notices, history)
}

fn game() -> SavedGame {
    let (mut game, cell) = (Game::on(Layout::drawn(".*.*..")), |x| Cell::new(x, 0));
    game.play(Move::Open(cell(0)), Millis(0));
    let origin = Origin::dealt(Mode::NoGuess(None), Seed(u64::MAX));
    let mut session = Session::resumed(game, Vec::new(), origin, Millis(0));
    session.resume(Now::ZERO);
    let marks = [Mark::Flag, Mark::Question, Mark::Clear].map(|mark| Move::Mark(cell(1), mark));
    for play in [Move::Chord(cell(0))].into_iter().chain(marks) {
        session.play(play, Now::ZERO);
    }
    session.undo(Now::ZERO);
    SavedGame::of(&session, Millis(4321))
}

fn write_everything(store: &Store) {
    store.send(Job::Settings(Box::new(Settings { volume: 7, ..Settings::default() })));
    store.send(Job::Games(vec![game()]));
    store.send(Job::Finished(record(true, 5000, Standing::Fair), Box::new(game())));
    store.send(Job::Progress(vec![Evidence::Answer { topic: Topic::Guessing, right: true }]));
}

#[test]
fn everything_comes_back_and_the_game_is_paused() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(folder.path());
    write_everything(&store);
    let (notices, history) = finish(store);
    assert_eq!(notices, [""; 0]);

    let (store, loaded) = open(folder.path());
    assert_eq!((loaded.settings.volume, loaded.progress.skill(Topic::Guessing).right), (7, 1));
    let session = &loaded.games[0];
    assert!(session.is_paused());
    assert_eq!(SavedGame::of(session, session.time(Now::from_secs(999))), game());
    assert_eq!(SavedGame::of(&store.history().replay(&history[0]).unwrap(), Millis(4321)), game());
}

#[test]
fn version_1_files_open_whole() {
    let folder = TempDir::new().unwrap();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v1")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let (store, Loaded { settings, games, progress }) = open(folder.path());
    assert_eq!(
        (settings.board, settings.mode()),
        (BoardSpec::EXPERT, Mode::NoGuess(Some(Grade::Hard)))
    );
    assert_eq!(
        (settings.theme, settings.pace, settings.window),
        (Theme::HighContrast, Pace::Fast, [900, 650])
    );
    assert_eq!(SavedGame::of(&games[0], games[0].time(Now::ZERO)), game());
    assert_eq!(
        (progress.skill(Topic::Technique(Technique::OneTwoOne)).wrong, progress.missed().len()),
        (2, 1)
    );
    assert!(progress.skill(Topic::Numbers).lesson_done);
    let replay = History::new(folder.path());
    let (notices, history) = finish(store);
    assert_eq!(notices, [""; 0]);
    assert_eq!(history, [Record { moves_at: Some(0), ..record(true, 5000, Standing::Fair) }]);
    assert_eq!(replay.replay(&history[0]).unwrap().game().status(), Status::Won);
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let off_board = r#"{"version":1,"games":[{"board":"2x1x1","win_rule":"opening","mode":{"plain":"safe"},
        "familiar":false,"assisted":false,"time":0,"mines":[[1,0]],"moves":[[0,"o",5,5]],"undone":[]}]}"#;
    for (name, damage) in
        FILES.map(|name| (name, "{\"version\":1,\"gam")).into_iter().chain([(FILES[2], off_board)])
    {
        let folder = TempDir::new().unwrap();
        for round in 1..=2 {
            fs::write(folder.path().join(name), damage).unwrap();
            let (store, _) = open(folder.path());
            drop(store);
            let copy = folder.path().join(format!("{name}.damaged-{round}"));
            assert_eq!(fs::read_to_string(copy).unwrap(), damage);
        }
        fs::write(folder.path().join(name), damage).unwrap();
        let (notices, _) = finish(open(folder.path()).0);
        assert!(
            matches!(&notices[..], [notice] if notice.contains(&format!("{name}.damaged-3"))),
            "{notices:?}"
        );
    }
}

#[test]
fn a_torn_line_costs_no_other_game() {
    let folder = TempDir::new().unwrap();
    let history = History::new(folder.path());
    history.add(record(true, 1, Standing::Fair), &game()).unwrap();
    for name in ["history.jsonl", "moves.jsonl"] {
        let path = folder.path().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap() + "{\"end").unwrap();
    }
    history.add(record(true, 2, Standing::Fair), &game()).unwrap();
    let (records, outcome) = history.load();
    assert!(matches!(outcome, Err(Fault::SetAside { .. })));
    assert!(records.len() == 2 && records.iter().all(|record| history.replay(record).is_ok()));
    assert!(matches!(history.load(), (same, Ok(())) if same == records));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    const NEWER: &str = "{\"version\":2,\"shape\":\"unknown\"}\n";
    let folder = TempDir::new().unwrap();
    FILES.iter().for_each(|name| fs::write(folder.path().join(name), NEWER).unwrap());
    let (store, _) = open(folder.path());
    write_everything(&store);
    let (notices, history) = finish(store);
    assert!(
        notices.len() == FILES.len() && notices.iter().all(|n| n.contains("newer version")),
        "{notices:?}"
    );
    assert!(
        FILES.iter().all(|name| fs::read_to_string(folder.path().join(name)).unwrap() == NEWER)
    );
    assert_eq!((history.len(), open(folder.path()).1.games.len()), (1, 1));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    // Permissions do not stop root, but a file in the folder's place stops anyone.
    let blocker = tempfile::NamedTempFile::new().unwrap();
    let (store, _) = open(&blocker.path().join("data"));
    write_everything(&store);
    let (notices, history) = finish(store);
    assert!(matches!(&notices[..], [notice] if notice.contains("cannot be saved")), "{notices:?}");
    assert_eq!(history.len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_met_a_full_disk_is_saved_once_there_is_room() {
    let folder = TempDir::new().unwrap();
    let moves = folder.path().join("moves.jsonl");
    std::os::unix::fs::symlink("/dev/full", &moves).unwrap();
    let (store, _) = open(folder.path());
    write_everything(&store);
    let notice = store
        .events
        .iter()
        .find_map(|event| if let StoreEvent::Notice(n) = event { Some(n) } else { None });
    assert!(notice.unwrap().to_string().contains("the disk is full"));
    fs::remove_file(moves).unwrap();
    drop(store);
    assert_eq!(finish(open(folder.path()).0).1.len(), 1);
}

#[test]
fn two_windows_lose_nothing_and_the_next_one_gets_both_their_games() {
    let folder = TempDir::new().unwrap();
    let windows = [open(folder.path()).0, open(folder.path()).0];
    (0..20).flat_map(|_| &windows).for_each(write_everything);
    drop(windows);
    let ((first, loaded), (_second, other)) = (open(folder.path()), open(folder.path()));
    assert_eq!(
        (loaded.games.len(), other.games.len(), loaded.progress.skill(Topic::Guessing).right),
        (2, 0, 40)
    );
    let history = History::new(folder.path());
    let (notices, records) = finish(first);
    assert!(
        notices.is_empty()
            && records.len() == 40
            && records.iter().all(|r| history.replay(r).is_ok())
    );
}
