//! Backups, restored beside what is there.

use super::*;
use crate::engine::solver::Cancel;
use crate::store::backup::{self, Backup, Head};

/// A folder with a game for each of these readings of the clock.
fn played(starts: &[u64]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let (store, _) = open(folder.path());
    starts.iter().for_each(|&start| end(&store, &mut begun(start), WIN));
    finish(store);
    folder
}

fn backup_of(folder: &Path) -> Vec<u8> {
    let head = Head::new(Settings::default(), Default::default(), Vec::new());
    let history = Some(History::new(&Disk, folder));
    Backup { head, past: Default::default(), appraisals: Default::default(), history }
        .write()
        .unwrap()
}

fn restore(bytes: &[u8], folder: &Path) -> Result<usize, String> {
    let restored = backup::restore(|| Ok(bytes), &History::new(&Disk, folder), &Cancel::default());
    restored.map(|it| it.added).map_err(|cause| cause.to_string())
}

fn games(folder: &Path) -> Vec<(Measures, Option<SavedGame>)> {
    let history = History::new(&Disk, folder);
    let game = |row: &Record| (row.measures, history.replay(row).ok().as_ref().map(saved));
    history.peek().unwrap().0.iter().map(game).collect()
}

#[test]
fn restoring_adds_only_the_games_that_are_missing_and_twice_adds_none() {
    let here = played(&[1, 2]);
    let there = played(&[2, 3, 4]);
    let expected = [&games(here.path())[..], &games(there.path())[1..]].concat();
    let bytes = backup_of(there.path());
    assert!(backup::is_likely(&bytes[..]));
    assert_eq!([restore(&bytes, here.path()), restore(&bytes, here.path())], [Ok(2), Ok(0)]);
    assert_eq!(games(here.path()), expected);
    assert_eq!(restore(&backup_of(here.path()), there.path()), Ok(1));
}

#[test]
fn the_files_of_every_release_go_through_a_backup_whole() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")).unwrap() {
        let old = copy_of(&entry.unwrap().path());
        let profile = open(old.path()).1.profile;
        let new = TempDir::new().unwrap();
        let bytes = backup_of(old.path());
        let history = History::new(&Disk, new.path());
        let restored = backup::restore(|| Ok(&bytes[..]), &history, &Cancel::default()).unwrap();
        assert_eq!(restored.head.progress, profile);
        assert_eq!(games(new.path()), games(old.path()));
        assert_eq!([restore(&bytes, new.path()), restore(&bytes, old.path())], [Ok(0), Ok(0)]);
    }
}

#[test]
fn nothing_is_taken_from_a_backup_that_is_cut_or_changed() {
    let bytes = backup_of(played(&[1, 2, 3]).path());
    let here = TempDir::new().unwrap();
    for place in (20..bytes.len()).step_by(23).chain([bytes.len() - 1]) {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        for damaged in [&bytes[..place], &changed] {
            assert!(restore(damaged, here.path()).is_err(), "{place}");
        }
    }
    assert_eq!(games(here.path()), []);
    assert_eq!(
        restore(&bytes[..99], here.path()),
        Err("the backup is cut short or damaged, so nothing was taken from it".into())
    );
}

#[test]
fn a_game_that_was_abandoned_here_and_won_there_counts_once_as_won() {
    let here = TempDir::new().unwrap();
    let (store, _) = open(here.path());
    let session = begun(7);
    store.send(Job::Finished(Box::new(session.record(1_700_000_000)), Box::new(saved(&session))));
    finish(store);
    let there = played(&[7]);
    assert_eq!(restore(&backup_of(here.path()), there.path()), Ok(0));
    assert_eq!(restore(&backup_of(there.path()), here.path()), Ok(1));
    let (_, rows) = finish(open(here.path()).0);
    let standing = crate::coach::session::records::standing_records(&rows);
    assert!(matches!(standing[..], [only] if only.won));
}
