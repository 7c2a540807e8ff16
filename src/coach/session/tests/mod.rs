mod measuring;

use std::time::Duration;

use super::summary::Best;
use super::*;
use super::{Summary, records::Record};
use crate::engine::board::{BoardSpec, Cell, Cuts, Grid, Layout, Position, Size};
use crate::engine::deal::{FirstClick, Mode, Seed, deal};
use crate::engine::game::{Effect, Game, Mark, Millis, Move, Status, WinRule};
use crate::engine::recording::UnixTime;
use crate::engine::solver::Cancel;
use crate::text::msg;

const PLAIN: Setup = Setup {
    bbbv: None,
    board: BoardSpec::BEGINNER,
    mode: Mode::Plain(FirstClick::Safe),
    win_rule: WinRule::Opening,
};

/// A fair game on known mines, at 1, 3 and 5.
fn session() -> Session {
    let origin = Origin { familiar: false, ..Origin::fixed(PLAIN.mode, None) };
    Session::resumed(Game::on(Layout::drawn(".*.*.*.")), Vec::new(), origin, Millis(0))
}

fn open(session: &mut Session, x: u8, millis: u64) -> Played {
    session.play(Move::Open(Cell::new(x, 0)), at(millis))
}

fn begun() -> Session {
    let mut session = session();
    open(&mut session, 0, 0);
    session
}

fn win(session: &mut Session, today: UnixTime) -> Record {
    session.resume(at(0));
    for x in [0, 2, 4, 6] {
        open(session, x, 500);
    }
    session.conclude(today, Some(&[])).unwrap()
}

fn at(millis: u64) -> Now {
    Duration::from_millis(millis)
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end_but_not_while_paused() {
    let mut session = session();
    session.play(Move::Mark(Cell::new(1, 0), Mark::Flag), at(1000));
    open(&mut session, 0, 5000);
    open(&mut session, 4, 5100);
    open(&mut session, 6, 5200);
    assert_eq!(session.time(at(5250)), Millis(250));
    session.pause(at(6000));
    assert!(matches!(open(&mut session, 2, 7000), Played::Made(Effect::Nothing)));
    session.resume(at(60_000));
    open(&mut session, 3, 60_007);
    assert_eq!((session.time(at(99_000)), session.standing()), (Millis(1007), Standing::Fair));
}

#[test]
fn a_best_time_that_was_paused_is_marked() {
    let mut untouched = session();
    untouched.pause(at(0));
    assert!(!win(&mut untouched, 0).paused);
    let mut paused = begun();
    paused.pause(at(0));
    assert!(win(&mut paused, 0).paused && paused.conclusion().unwrap().bests == [Best::Time]);
}

#[test]
fn the_mines_are_dealt_around_the_first_opening_and_not_by_a_flag() {
    let mut session = Session::new(PLAIN, Seed(1));
    let start = Cell::new(4, 4);
    session.play(Move::Mark(Cell::new(0, 0), Mark::Flag), at(0));
    open(&mut session, 0, 0);
    assert_eq!(session.game().layout(), None);
    session.play(Move::Open(start), at(0));
    assert_eq!(session.game().layout(), Some(&deal(PLAIN.board, FirstClick::Safe, start, Seed(1))));
}

#[test]
fn a_no_guess_game_and_its_clock_wait_for_their_board() {
    let mut session = Session::new(Setup { mode: Mode::NoGuess(None), ..PLAIN }, Seed(1));
    let Played::AwaitsDeal(pending) = open(&mut session, 4, 0) else { panic!("dealt at once") };
    assert_eq!(session.game().status(), Status::Ready);
    session.start_on(pending.run(&Cancel::default(), &|_| {}).unwrap(), at(900));
    assert_eq!(session.game().position().number(Cell::new(4, 0)), Some(0));
    assert!(session.time(at(1000)) == Millis(100) && session.origin().grade.is_some());
}

#[test]
fn undo_takes_back_a_loss_and_marks_the_game_assisted() {
    let mut session = begun();
    open(&mut session, 1, 400);
    assert!(session.conclude(0, None).is_some() && session.conclude(0, None).is_none());
    session.undo(at(9000));
    assert_eq!((session.game().status(), session.time(at(9100))), (Status::Playing, Millis(500)));
    assert_eq!(session.standing(), Standing::Assisted);
    open(&mut session, 0, 9200);
    session.redo(at(9300));
    assert_eq!(session.game().status(), Status::Lost);
    assert!(session.conclude(0, None).is_none() && session.conclusion().is_some());
}

#[test]
fn help_counts_only_while_the_game_is_in_progress() {
    let mut session = session();
    session.note_help();
    win(&mut session, 0);
    session.note_help();
    session.note_mines_shared();
    assert_eq!(session.standing(), Standing::Fair);

    let mut helped = begun();
    let mut shared = begun();
    helped.note_help();
    shared.note_mines_shared();
    assert_eq!([helped.standing(), shared.standing()], [Standing::Assisted, Standing::KnownBoard]);
}

#[test]
fn help_with_a_copy_counts_against_a_game_that_was_put_aside() {
    let mut games = OpenGames::resume(Vec::new(), begun());
    games.begin_beside(session(), at(0));
    games.note_help_with(&"7x1x3\n0HHHHHH".parse().unwrap());
    assert_eq!(games.previous().unwrap().standing(), Standing::Fair);
    games.note_help_with(&"7x1x3\n1HHHHHH".parse().unwrap());
    assert_eq!(games.previous().unwrap().standing(), Standing::Assisted);
}

#[test]
fn help_counts_against_a_game_even_if_its_copy_lacks_the_total_or_is_a_part() {
    let opened = |seed| {
        let mut session = Session::new(Setup { board: BoardSpec::EXPERT, ..PLAIN }, Seed(seed));
        open(&mut session, 0, 0);
        let layout = session.game().layout().unwrap().clone();
        for cell in layout.size().cells().filter(|&cell| cell.x < 25 && !layout.is_mine(cell)) {
            session.play(Move::Open(cell), at(0));
        }
        session
    };
    let whole = opened(1).game().position().clone();
    let part = Grid::from_fn(Size { width: 10, height: 8 }, |cell| {
        whole.tile(Cell::new(cell.x + 9, cell.y + 5))
    });
    let copies = [
        whole.with_total(None),
        whole.with_total(Some(98)),
        Position::from_view(&part, None, Cuts::ALL),
    ]
    .map(Result::unwrap);
    for (copy, seed) in copies.iter().flat_map(|copy| (1..=20).map(move |seed| (copy, seed))) {
        let mut session = opened(seed);
        session.note_help_with(copy);
        assert_eq!(session.is_assisted(), seed == 1, "{seed}\n{copy}");
    }
}

#[test]
fn a_game_from_a_file_keeps_its_mode() {
    let strict = Mode::FairPlay(crate::engine::deal::Strictness::Strict);
    for mode in [Mode::NoGuess(None), strict] {
        let origin = Origin { mode, ..begun().origin() };
        let played = Session::resumed(begun().game().clone(), Vec::new(), origin, Millis(0));
        let read = Session::recorded(played.recording(0));
        assert_eq!(read.mode(), mode);
    }
}

#[test]
fn an_undealt_game_takes_only_the_rule_that_changed_and_no_board_dealt_for_another() {
    let own = Setup { board: BoardSpec::EXPERT, mode: Mode::NoGuess(None), ..PLAIN };
    let mut session = Session::new(own, Seed(1));
    let by_flags = Setup { win_rule: WinRule::OpeningOrFlagging, ..PLAIN };
    let changed = session.with_changes(PLAIN, by_flags).unwrap();
    assert_eq!((changed.game().spec(), changed.game().win_rule()), (own.board, by_flags.win_rule));

    let Played::AwaitsDeal(pending) = open(&mut session, 3, 0) else { panic!("it was dealt") };
    let dealt = pending.run(&Cancel::default(), &|_| {}).unwrap();
    let mut smaller = session.with_changes(own, Setup { board: PLAIN.board, ..own }).unwrap();
    assert_eq!(
        (smaller.start_on(dealt, at(0)), smaller.game().status()),
        (Effect::Nothing, Status::Ready)
    );
}

#[test]
fn no_game_is_fair_whose_mines_could_be_known_or_whose_flags_could_win() {
    let by_flags = Setup { win_rule: WinRule::OpeningOrFlagging, ..PLAIN };
    let mut seen = Session::new(PLAIN, Seed(1));
    open(&mut seen, 0, 0);
    seen.undo(at(0));
    let sessions = [
        Session::new(by_flags, Seed(1)),
        Session::with_chosen_seed(PLAIN, Seed(1)),
        Session::on(Layout::drawn(".*."), None, WinRule::Opening),
        seen.with_changes(PLAIN, PLAIN).unwrap(),
    ];
    let known = Standing::KnownBoard;
    assert_eq!(
        sessions.map(|session| session.standing()),
        [Standing::FlagRule, known, known, known]
    );
}

#[test]
fn a_retry_has_the_same_mines_and_sets_no_record() {
    let mut session = Session::new(PLAIN, Seed(1));
    open(&mut session, 2, 0);
    let mut retry = session.retry().unwrap();
    assert_eq!((retry.start(), retry.standing()), (Some(Cell::new(2, 0)), Standing::KnownBoard));
    open(&mut retry, 7, 0);
    assert_eq!(retry.game().layout(), session.game().layout());
}

#[test]
fn a_move_of_the_players_replaces_the_steps_that_were_taken_back() {
    let mut session = session();
    for x in [0, 2] {
        session.play_step(msg!("best-time"), &[Move::Open(Cell::new(x, 0))], false, at(0));
    }
    session.go_to_step(1, at(0));
    assert_eq!((session.steps().len(), session.steps_played()), (2, 1));
    open(&mut session, 6, 0);
    assert_eq!((session.steps().len(), session.standing()), (1, Standing::Assisted));
}

#[test]
fn an_abandoned_game_counts_as_not_won_unless_it_is_taken_up_again() {
    let mut games = OpenGames::resume(Vec::new(), session());
    assert_eq!(games.begin(begun(), at(0), 5), None);
    let mut history = Vec::from_iter(games.begin(session(), at(0), 10));
    let count = |history: &[Record]| {
        let summary = Summary::of(history, history[0].league());
        (summary.games.len(), summary.headlines.wins)
    };
    assert_eq!(count(&history), (1, 0));
    games.go_back(at(0));
    history.push(win(&mut games.current, 20));
    assert_eq!(count(&history), (1, 1));
}

#[test]
fn only_the_latest_discarded_games_are_kept_but_all_that_were_put_aside() {
    let mut games = OpenGames::resume(Vec::new(), begun());
    games.begin_beside(begun(), at(0));
    for today in 0..10 {
        games.begin(begun(), at(0), today);
    }
    let kept: Vec<_> = games.all().map(|game| game.abandoned_at).collect();
    assert_eq!(kept, [None, Some(7), Some(8), Some(9), None]);
}
