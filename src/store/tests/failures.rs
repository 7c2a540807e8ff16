//! Disks that refuse, and then relent. Permissions do not stop root, so other obstacles stand in.

use std::sync::atomic::{AtomicBool, Ordering};

use super::*;

#[test]
fn a_folder_that_becomes_writable_gets_everything_unasked() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let (store, _) = open(&folder);
    write_everything(&store);
    assert!(next_notice(&store).contains("cannot be saved"));
    fs::remove_file(&folder).unwrap();
    while next_notice(&store) != RECOVERED {}

    let copy = copy_of(&folder);
    let (second, loaded) = open(copy.path());
    assert_eq!(
        (loaded.settings.volume, loaded.profile.course.skill(Topic::Chording).all.right),
        (7, 1)
    );
    assert_eq!((loaded.games.len(), finish(second).1.len()), (1, 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_met_a_full_disk_is_recorded_once_there_is_room() {
    let folder = TempDir::new().unwrap();
    let moves = folder.path().join("moves.jsonl");
    std::os::unix::fs::symlink("/dev/full", &moves).unwrap();
    let (store, _) = open(folder.path());
    end(&store, &mut begun(0), WIN);
    assert!(next_notice(&store).contains("the disk is full"));
    let killed_while_full = copy_of(folder.path());
    fs::remove_file(moves).unwrap();
    assert_eq!(next_notice(&store), RECOVERED);
    assert_eq!(History::new(&Disk, folder.path()).load().0.records.len(), 1);

    // The game waited among the unfinished ones, and is taken from there only if it is news.
    let waiting = fs::read(killed_while_full.path().join("game-1.json")).unwrap();
    for _ in 0..2 {
        fs::write(killed_while_full.path().join("game-1.json"), &waiting).unwrap();
        assert_eq!(history_in(killed_while_full.path()).len(), 1);
    }
}

#[test]
fn moves_are_written_once_however_often_their_row_fails() {
    let folder = TempDir::new().unwrap();
    let index = folder.path().join("history.jsonl");
    let history = History::new(&Disk, folder.path());
    fs::create_dir(&index).unwrap();
    let mut row = record(true, 1, Standing::Fair);
    assert!(history.add(&mut row, &game()).is_err() && history.add(&mut row, &game()).is_err());
    fs::remove_dir(&index).unwrap();
    history.add(&mut row, &game()).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("moves.jsonl")).unwrap().lines().count(), 1);
}

#[cfg(unix)]
fn folder_without_locks() -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in ["lock", "game-1.lock", "game-2.lock"] {
        std::os::unix::fs::symlink("missing/lock", folder.path().join(name)).unwrap();
    }
    folder
}

#[cfg(unix)]
#[test]
fn without_locks_a_resumed_game_is_saved_and_recorded_once() {
    let folder = folder_without_locks();
    let (store, _) = open(folder.path());
    write_everything(&store);
    store.send(Job::Games(vec![saved(&begun(0))]));
    assert_eq!(finish(store).0, [""; 0]);

    let (store, mut loaded) = open(folder.path());
    assert_eq!(loaded.settings.volume, 7);
    end(&store, &mut loaded.games[0], WIN);
    drop(store);
    let (store, loaded) = open(folder.path());
    assert_eq!((loaded.games.len(), finish(store).1.len()), (0, 2));
}

#[cfg(unix)]
#[test]
fn without_locks_two_windows_keep_each_others_games() {
    let folder = folder_without_locks();
    let windows = [open(folder.path()).0, open(folder.path()).0];
    for (millis, window) in (1..).zip(windows) {
        window.send(Job::Games(vec![saved(&begun(0)), saved(&begun(millis))]));
    }
    assert_eq!(open(folder.path()).1.games.len(), 3);
}

#[cfg(unix)]
#[test]
fn linked_files_stay_links_even_when_they_are_damaged() {
    let folder = TempDir::new().unwrap();
    let elsewhere = TempDir::new().unwrap();
    for name in FILES {
        fs::write(elsewhere.path().join(name), "damaged").unwrap();
        std::os::unix::fs::symlink(elsewhere.path().join(name), folder.path().join(name)).unwrap();
    }
    write_everything(&open(folder.path()).0);
    assert!(FILES.iter().all(|name| folder.path().join(name).is_symlink()));
    let (store, loaded) = open(elsewhere.path());
    assert_eq!((loaded.settings.volume, loaded.games.len(), finish(store).1.len()), (7, 1, 1));
}

#[test]
fn a_panic_on_the_writing_thread_is_told_and_saving_goes_on() {
    let folder = TempDir::new().unwrap();
    let has_panicked = AtomicBool::new(false);
    let folders = Folders { config: folder.path().into(), data: folder.path().into() };
    let (store, _) = Store::open(&Disk, &folders, move || {
        assert!(has_panicked.swap(true, Ordering::Relaxed), "a bug, for the test");
    });
    assert!(next_notice(&store).starts_with("A bug in Minewise"));
    write_everything(&store);
    drop(store);
    assert_eq!(history_in(folder.path()).len(), 1);
}
