//! Recordings in the history, and the pointer's path on disk.

use super::*;
use crate::coach::session::Summary;
use crate::coach::session::records::Division;
use crate::engine::game::Point;
use crate::engine::recording::{PlayerName, Recording};
use crate::engine::solver::Cancel;
use crate::files::formats::evf;

/// A win on `.*.*..` that takes so long and ends then.
fn won(millis: u64, ended: u64) -> Recording {
    let mut session = begun(0);
    for &x in WIN {
        session.point(Point { x: f32::from(x), y: 0.5 }, Now::from_millis(millis));
        session.play(Move::Open(Cell::new(x, 0)), Now::from_millis(millis));
    }
    let mut recording = session.recording(ended);
    recording.provenance.player = PlayerName::new("Zoë");
    recording
}

fn import(folder: &Path, recordings: &[Recording]) -> (Vec<String>, Vec<Record>) {
    let (store, _) = open(folder);
    let games = recordings
        .iter()
        .map(|recording| ImportedGame::new(recording.clone(), 77, &Cancel::default()));
    store.send(Job::Import(games.collect()));
    finish(store)
}

#[test]
fn imported_games_are_kept_apart_once_each_with_their_dates_and_paths() {
    let folder = TempDir::new().unwrap();
    let first = won(100, 5000);
    let mut undated = won(200, 0);
    undated.provenance.began = None;
    let resaved = evf::read(&evf::write(&first, first.game.layout().unwrap())).unwrap();
    let (notices, _) = import(folder.path(), &[first.clone(), won(300, 9000), resaved.clone()]);
    assert_eq!(notices, ["2 games were added to Progress. 1 was there already."]);
    let (_, rows) = import(folder.path(), &[resaved, undated]);
    assert_eq!(history_in(folder.path()), rows);

    let summary = Summary::of(&rows, rows[0].league());
    assert_eq!(Vec::from_iter(summary.games.iter().map(|&at| rows[at].ended)), [77, 5000, 9000]);
    assert!(rows[0].league().division == Division::Others && summary.bests.fastest.is_empty());
    assert_eq!((rows[0].player, rows[0].bests(&[])), (first.provenance.player, Vec::new()));
    let history = History::new(&Disk, folder.path());
    let again = history.replay(&rows[0]).unwrap().recording(1);
    assert_eq!((again.path, again.provenance), (first.path, first.provenance));
    assert!(rows.iter().all(|row| history.replay(row).unwrap().scorecard() == row.scorecard()));
}

#[test]
fn a_file_of_the_players_own_game_is_a_repeat() {
    let folder = TempDir::new().unwrap();
    let mut session = begun(0);
    end(&open(folder.path()).0, &mut session, WIN);
    let ended = session.conclusion().unwrap().record.ended;
    assert_eq!(import(folder.path(), &[session.recording(ended)]).1.len(), 1);
}

#[test]
fn an_import_that_cannot_be_written_says_so() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("moves.jsonl")).unwrap();
    let (notices, rows) = import(folder.path(), &[won(100, 5000)]);
    assert!(rows.is_empty() && notices[0].starts_with("1 game could not be saved"), "{notices:?}");
    assert!(notices[1].contains("moves.jsonl"), "{notices:?}");
}

#[test]
fn an_unfinished_game_comes_back_with_its_path() {
    let folder = TempDir::new().unwrap();
    let mut session = begun(0);
    for step in 1..=4u8 {
        session.point(Point { x: step.into(), y: 0.5 }, Now::from_secs(step.into()));
    }
    open(folder.path()).0.send(Job::Games(vec![SavedGame::of(&session, Millis(4000))]));
    let restored = open(folder.path()).1.games.remove(0);
    assert_eq!((restored.path(), restored.path().samples().len()), (session.path(), 3));
}

#[test]
fn a_game_is_judged_as_it_is_imported_and_again_only_by_another_method() {
    let folder = TempDir::new().unwrap();
    let (_, rows) = import(folder.path(), &[won(100, 5000)]);
    let history = History::new(&Disk, folder.path());
    let appraisal = history.appraise(&rows[0], &Cancel::default()).unwrap();
    let mut file = AppraisalFile::new(&Disk, folder.path());
    assert_eq!(file.read_on(), [(rows[0].moves_print.unwrap(), appraisal)]);
    assert_eq!(file.read_on(), []);

    let path = folder.path().join("appraisals.jsonl");
    let line = fs::read_to_string(&path).unwrap();
    let method = format!("\"method\":{}", crate::coach::review::Appraisal::METHOD);
    let outdated = line.replace(&method, "\"method\":0");
    fs::write(&path, [&outdated, "{\"half\n", &line].concat()).unwrap();
    assert_eq!(AppraisalFile::new(&Disk, folder.path()).read_on().len(), 1);
}

#[test]
fn naming_a_player_as_oneself_claims_their_games_old_and_new_until_it_is_undone() {
    let folder = TempDir::new().unwrap();
    let claim = |name: &str| {
        let (store, Loaded { settings, .. }) = open(folder.path());
        let own_names = Some([name.into()].into());
        store.send(Job::Settings(Box::new(Settings { own_names, ..settings })));
        Vec::from_iter(finish(store).1.iter().map(Record::is_own))
    };
    import(folder.path(), &[won(100, 5000)]);
    assert_eq!(claim("Zoë"), [true]);
    assert!(import(folder.path(), &[won(200, 6000)]).1.iter().all(Record::is_own));
    assert_eq!(claim("Zoe"), [false; 2]);
}
