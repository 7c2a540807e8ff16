use std::fs;
use std::path::Path;

use super::*;
use crate::app::request::FileRequest;
use crate::engine::autoplay::{Autoplayer, Series};
use crate::engine::deal::FirstClick;
use crate::engine::game::{Millis, Move};
use crate::engine::recording::{PlayerName, Provenance, RecordedMode, Recording, UnixMicros};
use crate::engine::solver::Effort;
use crate::files::formats::rawvf;

const YEAR: u64 = 365 * 24 * 3_600;

/// A Beginner game of Arbiter's, as a file. Those with a higher number are later and faster.
fn recording(player: &str, number: u64, is_careless: bool) -> String {
    let series = Series::new(BoardSpec::BEGINNER, FirstClick::Safe, Seed(3), Effort::Quick.style());
    let mut played = series.start(number);
    if !is_careless {
        Autoplayer::new(series.style.clone()).play(&mut played, |_| {});
    }
    let layout = played.layout().unwrap().clone();
    let mut plays = Vec::from_iter(played.effective_moves().map(|timed| timed.play));
    if is_careless {
        let start = Move::Open(layout.easy_start());
        plays = [start].into_iter().chain(layout.mines().map(Move::Open)).collect();
    }
    let mut game = Game::on(layout.clone());
    for (play, beat) in plays.into_iter().zip(0..) {
        game.play(play, Millis(beat * (900 - 8 * number as u32) + beat * beat % 7 * 40));
    }
    let provenance = Provenance {
        mode: RecordedMode::STANDARD,
        began: Some(UnixMicros::before(50 * YEAR + number * YEAR / 8, Millis(0))),
        player: PlayerName::new(player),
        program: Some("Arbiter".into()),
    };
    rawvf::write(&Recording { provenance, ..Recording::bare(game) }, &layout)
}

/// The last two games are another player's.
pub fn archive(games: u64) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..games {
        let player = if number + 2 < games { "Player one" } else { "Player two" };
        fs::write(folder.path().join(format!("{number}.rawvf")), recording(player, number, false))
            .unwrap();
    }
    folder
}

impl Window {
    pub fn import(&mut self, folder: &Path) {
        let edition = self.shared().import_edition;
        self.open_file(folder.into());
        self.wait_until(|window| window.shared().import_edition > edition);
        self.settle();
    }

    fn watch(&mut self, folder: &Path) {
        self.request(Request::File(FileRequest::Watch));
        self.request(Request::File(FileRequest::Typed(folder.into())));
    }

    fn wait_for_games(&mut self, count: usize) {
        self.wait_until(|window| window.shared().records().len() == count);
        self.0.run_steps(20);
    }
}

#[test]
fn the_player_is_asked_once_and_then_their_games_count_and_those_of_others_do_not() {
    let mut window = Window::stored(Launch::default());
    window.import(archive(16).path());
    window.press("Player one (14 games)");
    window.wait_until(|window| window.shared().records().iter().any(|game| game.is_claimed));
    window.press("Show my games");
    window.unfold();
    window.assert_shows(&["Best time of each year", "2020", "Arbiter", "Games: 14"]);
    assert!(!window.shows("Won: ") && !window.shows("Best streak") && !window.shows("Player two"));
    window.press("Other players");
    window.assert_shows(&["Player two", "Games: 2"]);
    assert!(!window.shows("Best time of each year"));

    window.restart(Launch::default());
    let shared = window.shared();
    assert!(shared.records().iter().all(|game| shared.appraisal(game).is_some()));
    window.import(archive(17).path());
    assert!(window.shows("1 game was added") && !window.shows("Which of these names"));
}

#[test]
fn the_players_own_recordings_bring_their_mistakes_back_once() {
    let folder = tempfile::tempdir().unwrap();
    for (number, player) in [(1, "Player one"), (2, "Player two")] {
        fs::write(folder.path().join(format!("{number}.rawvf")), recording(player, number, true))
            .unwrap();
    }
    let mut window = Window::stored(Launch::default());
    window.import(folder.path());
    assert_eq!(window.shared().profile.mistakes.count(), 0);
    window.press("Player one (1 game)");
    window.wait_until(|window| window.shared().profile.mistakes.count() == 1);
    let profile = window.shared().profile.clone();
    window.restart(Launch::default());
    assert_eq!(window.shared().profile, profile);
}

#[test]
fn a_watched_folder_gives_each_game_once_it_is_whole_even_while_the_window_is_closed() {
    let folder = archive(1);
    let mut window = Window::stored(Launch::default());
    window.watch(folder.path());
    window.wait_for_games(1);

    let whole = recording("Player one", 5, false);
    let path = folder.path().join("new.rawvf");
    fs::write(&path, &whole[..20]).unwrap();
    window.wait_until(|window| window.shared().watch.as_ref().unwrap().fault.is_some());
    assert!(window.shared().notices.current().is_none_or(|notice| !notice.is_fault()));
    let half = whole.lines().take(whole.lines().count() - 8).collect::<Vec<_>>().join("\n");
    fs::write(&path, half).unwrap();
    window.wait_until(|window| window.shared().watch.as_ref().unwrap().fault.is_none());
    fs::write(&path, &whole).unwrap();
    window.wait_for_games(2);
    assert!(window.shared().records().iter().all(|game| !game.abandoned));

    window.0.state_mut().close().unwrap();
    fs::create_dir(folder.path().join("later")).unwrap();
    fs::write(folder.path().join("later/6.rawvf"), recording("Player one", 6, false)).unwrap();
    window.restart(Launch::default());
    window.wait_for_games(3);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_folder_that_cannot_be_watched_is_named() {
    let mut window = Window::stored(Launch::default());
    window.watch(&window.file("gone"));
    window.assert_shows(&["gone are not being added"]);
}

#[test]
fn an_import_shows_how_far_it_is_and_can_be_stopped() {
    let held = Backlog::default();
    let mut window = Window::stored_with(
        held.platform(Seed(0)),
        tempfile::tempdir().unwrap(),
        Launch::default(),
    );
    let folder = archive(3);
    window.0.state_mut().shared.import(vec![folder.path().into()]);
    held.run(held.len() - 1);
    window.settle();
    assert!(window.shows("0 of 3"));
    window.press("Stop");
    held.finish(&mut window);
    assert!(window.shared().records().is_empty() && !window.shows("Reading the recordings"));
}
