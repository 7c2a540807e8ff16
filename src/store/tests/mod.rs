mod backups;
mod failures;
mod importing;
mod memory;
mod versions;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::error::StoreError;
use super::*;
use crate::coach::course::Topic;
use crate::coach::course::progress::Evidence;
use crate::coach::session::records::Record;
use crate::coach::session::records::tests::record;
use crate::coach::session::{Now, Origin, Session, Standing};
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::deal::{Mode, Seed};
use crate::engine::game::{Game, Mark, Measures, Millis, Move, Status, WinRule};
use crate::engine::tutor::{Grade, Technique};

const FILES: [&str; 4] = ["settings.json", "progress.json", "game-1.json", "history.jsonl"];

fn open(folder: &Path) -> (Store, Loaded) {
    Store::open(&Disk, &Folders { config: folder.into(), data: folder.into() }, || {})
}

/// Closes the store, and returns its notices and the latest history.
fn finish(mut store: Store) -> (Vec<String>, Vec<Record>) {
    store.close();
    let mut notices = Vec::new();
    let mut history = Vec::new();
    for event in store.events() {
        match event {
            StoreEvent::Notice(notice) => notices.push(notice.to_string()),
            StoreEvent::Recovered(_) => notices.push(RECOVERED.into()),
            StoreEvent::History(past) => history = past.records.to_vec(),
            StoreEvent::Appraised(_) => {}
            StoreEvent::Imported(count) => notices.push(count.message().to_string()),
        }
    }
    (notices, history)
}

fn game() -> SavedGame {
    let mut game = Game::on(Layout::drawn(".*.*.."));
    let cell = |x| Cell::new(x, 0);
    game.play(Move::Open(cell(0)), Millis(0));
    let origin = Origin::dealt(Mode::NoGuess(None), Seed(u64::MAX));
    let mut session = Session::resumed(game, Vec::new(), origin, Millis(0));
    session.resume(Now::ZERO);
    let marks = [Mark::Flag, Mark::Question, Mark::Clear].map(|mark| Move::Mark(cell(1), mark));
    for play in [Move::Chord(cell(0))].into_iter().chain(marks) {
        session.play(play, Now::ZERO);
    }
    session.undo(Now::ZERO);
    session.id = None;
    SavedGame::of(&session, Millis(4321))
}

/// A game on `.*.*..` with its first cell open, begun at this reading of the clock.
fn begun(millis: u64) -> Session {
    let mut session = Session::on(Layout::drawn(".*.*.."), None, WinRule::Opening);
    session.play(Move::Open(Cell::new(0, 0)), Now::from_millis(millis));
    session
}

fn saved(session: &Session) -> SavedGame {
    SavedGame::of(session, session.game().time())
}

/// Opens these cells, a second after resuming, and hands the ended game over as the window does.
fn end(store: &Store, session: &mut Session, cells: &[u8]) {
    session.pause(Now::ZERO);
    session.resume(Now::ZERO);
    for &x in cells {
        session.play(Move::Open(Cell::new(x, 0)), Now::from_secs(1));
    }
    let record = session.conclude(1_800_000_000, None).unwrap();
    store.send(Job::Finished(Box::new(record), Box::new(saved(session))));
    store.send(Job::Games(Vec::new()));
}

const WIN: &[u8] = &[2, 5];

/// Stands among the notices for [`StoreEvent::Recovered`].
const RECOVERED: &str = "recovered";

/// Waits for the next notice, with nothing sent meanwhile.
fn next_notice(store: &Store) -> String {
    loop {
        let event = store.events.recv_timeout(Now::from_secs(60)).expect("a notice comes");
        match event {
            StoreEvent::Notice(notice) => return notice.to_string(),
            StoreEvent::Recovered(_) => return RECOVERED.into(),
            StoreEvent::Appraised(_) | StoreEvent::History(_) | StoreEvent::Imported(_) => {}
        }
    }
}

/// The files as they are, which is what `kill -9` would leave.
fn copy_of(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for entry in fs::read_dir(folder).unwrap().flatten().filter(|entry| entry.path().is_file()) {
        // A lock cannot be read on Windows, and a draft may be gone by now.
        let _ = fs::copy(entry.path(), copy.path().join(entry.file_name()));
    }
    copy
}

fn history_in(folder: &Path) -> Vec<Record> {
    finish(open(folder).0).1
}

fn write_everything(store: &Store) {
    store.send(Job::Settings(Box::new(Settings { volume: 7, ..Settings::default() })));
    store.send(Job::Games(vec![game()]));
    store.send(Job::Finished(Box::new(record(true, 5000, Standing::Fair)), Box::new(game())));
    store.send(Job::Profile(vec![Evidence::Answer { topic: Topic::Chording, right: true }.into()]));
}

#[test]
fn everything_comes_back_and_the_game_is_paused() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(folder.path());
    write_everything(&store);
    let (notices, history) = finish(store);
    assert_eq!(notices, [""; 0]);

    let (store, loaded) = open(folder.path());
    assert_eq!(
        (loaded.settings.volume, loaded.profile.course.skill(Topic::Chording).all.right),
        (7, 1)
    );
    let session = &loaded.games[0];
    assert!(session.is_paused());
    assert_eq!(SavedGame::of(session, session.time(Now::from_secs(999))), game());
    assert_eq!(SavedGame::of(&store.history().replay(&history[0]).unwrap(), Millis(4321)), game());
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
    let history = History::new(&Disk, folder.path());
    history.add(&mut record(true, 1, Standing::Fair), &game()).unwrap();
    for name in ["history.jsonl", "moves.jsonl"] {
        let path = folder.path().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap() + "{\"end").unwrap();
    }
    history.add(&mut record(true, 2, Standing::Fair), &game()).unwrap();
    let (LoadedHistory { records, .. }, outcome) = history.load();
    assert!(matches!(outcome, Err(StoreError::SetAside { .. })));
    assert!(records.len() == 2 && records.iter().all(|record| history.replay(record).is_ok()));
    assert!(matches!(history.load(), (same, Ok(())) if same.records == records));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    const NEWER: &str = "{\"version\":99,\"shape\":\"unknown\"}\n";
    let folder = TempDir::new().unwrap();
    for name in FILES {
        fs::write(folder.path().join(name), NEWER).unwrap();
    }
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

#[test]
fn two_windows_lose_nothing_and_the_next_one_gets_both_their_games() {
    let folder = TempDir::new().unwrap();
    let windows = [open(folder.path()).0, open(folder.path()).0];
    for window in (0..20).flat_map(|_| &windows) {
        write_everything(window);
    }
    drop(windows);
    let (first, loaded) = open(folder.path());
    let (_second, other) = open(folder.path());
    assert_eq!(
        (
            loaded.games.len(),
            other.games.len(),
            loaded.profile.course.skill(Topic::Chording).all.right
        ),
        (2, 0, 40)
    );
    let history = History::new(&Disk, folder.path());
    let (notices, records) = finish(first);
    assert!(
        notices.is_empty()
            && records.len() == 40
            && records.iter().all(|r| history.replay(r).is_ok())
    );
}

#[test]
fn a_stale_copy_of_a_game_is_not_recorded_again() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(folder.path());
    let mut session = begun(0);
    let stale = saved(&session);
    end(&store, &mut session, &[1]);
    end(&store, &mut stale.restore().unwrap(), WIN);
    // These are no copies: the loss undone, and another game on the same mines.
    session.undo(Now::ZERO);
    end(&store, &mut session, WIN);
    end(&store, &mut begun(1), WIN);
    let rows: Vec<_> = finish(store).1.iter().map(|row| (row.won, row.standing)).collect();
    let known = Standing::KnownBoard;
    assert_eq!(rows, [(false, known), (true, Standing::Assisted), (true, known)]);
}

#[test]
fn a_stale_copy_of_an_abandoned_game_replaces_its_row() {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(folder.path());
    let mut session = begun(0);
    for _ in 0..2 {
        store.send(Job::Finished(Box::new(session.record(5)), Box::new(saved(&session))));
    }
    end(&store, &mut session, WIN);
    let rows = finish(store).1;
    let standing = crate::coach::session::records::standing_records(&rows);
    assert!(rows.len() == 2 && matches!(standing[..], [row] if row.won), "{rows:?}");
}

#[test]
fn a_row_finds_its_own_moves_or_none() {
    let folder = TempDir::new().unwrap();
    let moves = folder.path().join("moves.jsonl");
    let history = History::new(&Disk, folder.path());
    let play = |millis, cells| {
        let (store, _) = open(folder.path());
        end(&store, &mut begun(millis), cells);
        finish(store).1
    };
    play(0, WIN);
    let first = fs::read_to_string(&moves).unwrap();
    fs::write(&moves, "").unwrap();
    let rows = play(1, &[1]);
    let status = |row| history.replay(row).map(|session| session.game().status());
    assert!(matches!(status(&rows[0]), Err(StoreError::MovesLost { .. })));
    assert_eq!(status(&rows[1]), Ok(Status::Lost));

    let joined = first + &fs::read_to_string(&moves).unwrap();
    fs::write(&moves, joined.replace('\n', "\r\n")).unwrap();
    assert_eq!([status(&rows[0]), status(&rows[1])], [Ok(Status::Won), Ok(Status::Lost)]);
}
