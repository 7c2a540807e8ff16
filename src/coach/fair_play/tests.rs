use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::*;
use crate::coach::review::verdict::Verdict;
use crate::coach::review::{Review, ReviewedMove};
use crate::coach::session::{Now, Origin, Played, Session, Setup};
use crate::engine::board::{BoardSpec, Cell, Layout, Position};
use crate::engine::deal::{FirstClick, Mode, Seed, Strictness, deal};
use crate::engine::game::{Game, Mark, Millis, Move, Status, WinRule};
use crate::engine::solver::{Cancel, Landmarks, Solver};
use crate::files::formats::evf;

const FORMS: [Strictness; 2] = [Strictness::Kind, Strictness::Strict];
/// Once its second column is open, the two cells at the top left are a 50/50.
const POCKET: &str = "*.*...*. ..*..... ***.....";

fn play(session: &mut Session, play: Move) {
    if let Played::AwaitsRuling(pending) = session.play(play, Now::ZERO) {
        session.play_as_ruled(pending.run(&Cancel::default()), Now::ZERO);
    }
}

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Flag)
}

/// Dense enough that most games need guesses.
fn begun(strictness: Strictness, seed: u64) -> Session {
    let board = BoardSpec::new(8, 7, 13).unwrap();
    let setup =
        Setup { board, mode: Mode::FairPlay(strictness), win_rule: WinRule::Opening, bbbv: None };
    let mut session = Session::new(setup, Seed(seed));
    play(&mut session, open(2, 2));
    session
}

/// Fair play from the position that `moves` reach on these mines.
fn after(layout: Layout, moves: &[Move], strictness: Strictness, seed: u64) -> Session {
    let mut game = Game::on(layout);
    for &play in moves {
        game.play(play, Millis(0));
    }
    let origin = Origin::dealt(Mode::FairPlay(strictness), Seed(seed));
    let mut session = Session::resumed(game, Vec::new(), origin, Millis(0));
    session.resume(Now::ZERO);
    session
}

/// The covered cells that sound play may open, and the needless guesses.
fn choices(position: &Position) -> (Vec<Cell>, Vec<Cell>) {
    let analysis = Solver::new().analyze(position).unwrap();
    let landmarks = Landmarks::of(position, &analysis, &Cancel::default());
    let is_stuck = analysis.safe().next().is_none();
    let cells = position.covered_cells().filter(|&cell| !analysis.is_mine(cell));
    cells.partition(|&cell| {
        is_stuck || analysis.is_safe(cell) || landmarks.fifty_fifty(cell).is_some()
    })
}

/// Opens a sound cell. Now and then it first flags one, rightly or not.
fn play_soundly(session: &mut Session, rng: &mut impl Rng) {
    let covered: Vec<Cell> = session.game().position().covered_cells().collect();
    if rng.random_bool(0.2) {
        play(session, Move::Mark(*covered.choose(rng).unwrap(), Mark::Flag));
    }
    let cell = *choices(session.game().position()).0.choose(rng).unwrap();
    if session.game().position().is_flagged(cell) {
        play(session, Move::Mark(cell, Mark::Clear));
    }
    play(session, Move::Open(cell));
}

fn verdicts(game: &Game) -> Vec<Verdict> {
    Review::of(game, &Cancel::default(), &|_| {}).moves.iter().map(ReviewedMove::verdict).collect()
}

fn outcome(session: &Session) -> (Status, usize, usize) {
    let count = session.guess_count().unwrap();
    (session.game().status(), count.forced.into(), count.needless.into())
}

#[test]
fn sound_play_never_loses_and_the_final_layout_replays_every_position() {
    let mut dealt_again = 0;
    for seed in 0..120 {
        let mut session = begun(FORMS[seed as usize % 2], seed);
        let rng = &mut Seed(seed).rng();
        let first_layout = session.game().layout().cloned();
        let mut seen = Vec::new();
        while session.game().status() == Status::Playing {
            seen.push((session.game().moves().len(), session.game().position().clone()));
            play_soundly(&mut session, rng);
        }
        let game = session.game();
        for (moves, position) in seen {
            assert_eq!(*game.rewound(moves).position(), position, "seed {seed}");
        }
        let is_forced = |verdict: &Verdict| verdict.id() == "forced guess";
        let forced = verdicts(game).into_iter().filter(is_forced).count();
        assert_eq!(outcome(&session), (Status::Won, forced, 0), "seed {seed}");
        dealt_again += usize::from(game.layout() != first_layout.as_ref());
    }
    assert!(dealt_again > 40, "{dealt_again}");
}

#[test]
fn a_needless_guess_always_loses_the_strict_form_and_takes_its_luck_in_the_kind() {
    let mut tried = 0;
    for seed in 0..30 {
        let strictness = FORMS[seed as usize % 2];
        let mut session = begun(strictness, seed);
        let rng = &mut Seed(seed).rng();
        while session.game().status() == Status::Playing {
            let position = session.game().position();
            let layout = session.game().layout().unwrap();
            let needless = choices(position).1;
            for &cell in needless.sample(rng, 3).filter(|&&cell| !position.is_flagged(cell)) {
                let mut trial = session.clone();
                play(&mut trial, Move::Open(cell));
                let is_lost = trial.game().status() == Status::Lost;
                assert_eq!(is_lost, strictness == Strictness::Strict || layout.is_mine(cell));
                assert!(strictness == Strictness::Strict || trial.game().layout() == Some(layout));
                assert_eq!(outcome(&trial).2, 1);
                trial.undo(Now::ZERO);
                assert_eq!(
                    (trial.game().position(), outcome(&trial)),
                    (position, outcome(&session))
                );
                tried += 1;
            }
            play_soundly(&mut session, rng);
        }
    }
    assert!(tried > 500, "{tried}");
}

#[test]
fn a_move_that_skips_its_ruling_is_proved() {
    let mut skipped = 0;
    for seed in 0..30 {
        let mut session = begun(Strictness::Kind, seed);
        let rng = &mut Seed(seed).rng();
        while session.game().status() == Status::Playing {
            let game = session.game();
            let position = session.game().position();
            let analysis = Solver::new().analyze(position).unwrap();
            for cell in position.covered_cells().filter(|&cell| !position.is_flagged(cell)) {
                if !needs_ruling(game, Move::Open(cell)) {
                    assert!(analysis.is_safe(cell));
                    skipped += 1;
                }
            }
            play_soundly(&mut session, rng);
        }
    }
    assert!(skipped > 500, "{skipped}");
}

#[test]
fn the_mines_are_uniform_among_the_layouts_that_fit() {
    // A corner 1 has one mine among three cells, and the other is among five. Sparing one of the
    // three leaves ten layouts.
    let spec = BoardSpec::new(3, 3, 2).unwrap();
    let corner = Cell::new(0, 0);
    let deals = (0..).map(|seed| (seed, deal(spec, FirstClick::Safe, corner, Seed(seed))));
    let mut counts: BTreeMap<Vec<Cell>, usize> = BTreeMap::new();
    for (seed, layout) in deals.filter(|(_, layout)| layout.number(corner) == 1).take(5000) {
        let mut session = after(layout, &[open(0, 0)], Strictness::Kind, seed);
        play(&mut session, open(1, 0));
        *counts.entry(session.game().layout().unwrap().mines().collect()).or_default() += 1;
    }
    assert_eq!(counts.len(), 10);
    assert!(counts.values().all(|count| (430..570).contains(count)), "{counts:?}");
}

#[test]
fn a_move_that_is_undone_gives_the_same_result_made_again_or_redone() {
    for seed in 0..40 {
        let mut session = begun(FORMS[seed as usize % 2], seed);
        let rng = &mut Seed(seed).rng();
        let state = |session: &Session| (session.game().position().clone(), outcome(session));
        while session.game().status() == Status::Playing {
            let (sound, needless) = choices(session.game().position());
            let cells = if rng.random_bool(0.05) { [sound, needless].concat() } else { sound };
            let next = Move::Open(*cells.choose(rng).unwrap());
            play(&mut session, next);
            let result = state(&session);
            session.undo(Now::ZERO);
            play(&mut session, next);
            assert_eq!(state(&session), result);
        }
        let end = state(&session);
        while session.game().undo_point().is_some() {
            session.undo(Now::ZERO);
        }
        assert_eq!(outcome(&session), (Status::Ready, 0, 0));
        while !session.undone().is_empty() {
            session.redo(Now::ZERO);
        }
        assert_eq!(state(&session), end);
    }
}

#[test]
fn an_unavoidable_fifty_fifty_may_be_taken_early_and_no_other() {
    let moves = [open(1, 0), open(1, 1), open(4, 2)];
    for strictness in FORMS {
        let mut session = after(Layout::drawn(POCKET), &moves, strictness, 0);
        assert!(Solver::new().analyze(session.game().position()).unwrap().safe().next().is_some());
        play(&mut session, open(0, 0));
        assert_eq!(outcome(&session), (Status::Playing, 1, 0));
        assert_eq!(verdicts(session.game()).last(), Some(&Verdict::FiftyFifty));
    }
    // Either neighbour of this 1 is a mine half the time, but the safe cells will tell which.
    let mut session = after(Layout::drawn("..*..."), &[open(1, 0)], Strictness::Strict, 0);
    play(&mut session, open(0, 0));
    assert_eq!(outcome(&session), (Status::Lost, 0, 1));
}

#[test]
fn a_chord_is_one_move_judged_by_what_could_be_seen_before_it() {
    let chord = |picture, moves: &[Move], (x, y)| {
        let mut session = after(Layout::drawn(picture), moves, Strictness::Strict, 0);
        play(&mut session, Move::Chord(Cell::new(x, y)));
        outcome(&session)
    };
    // With nothing safe, a wrong flag comes true if it can.
    assert_eq!(chord(".*.. ...* ...*", &[open(0, 0), flag(1, 1)], (0, 0)), (Status::Playing, 1, 0));
    // A right flag does not save a chord that was needless.
    assert_eq!(chord("..*...", &[open(1, 0), flag(2, 0)], (1, 0)), (Status::Lost, 0, 1));
    // Nor is a proved mine ever moved.
    assert_eq!(
        chord(".*..*.", &[open(0, 0), open(2, 0), flag(3, 0)], (2, 0)),
        (Status::Lost, 0, 0)
    );
}

#[test]
fn a_position_that_cannot_be_counted_is_given_the_benefit_of_the_doubt() {
    let session = after(Layout::drawn("..*..."), &[open(1, 0)], Strictness::Strict, 0);
    for cell in [Cell::new(0, 0), Cell::new(2, 0)] {
        let pending =
            PendingRuling::new(session.game(), Move::Open(cell), Strictness::Strict, Seed(0));
        let mut session = session.clone();
        session.play_as_ruled(pending.run_within(0, &Cancel::default()), Now::ZERO);
        assert_ne!(session.game().status(), Status::Lost);
        assert_eq!(
            session.guess_count(),
            Some(GuessCount { unjudged: 1, ..GuessCount::default() })
        );
    }
}

#[test]
fn a_flag_whose_mine_has_moved_is_no_mistake_here_or_in_a_recording() {
    let mut session = after(Layout::drawn(".*.. ...* ...*"), &[open(0, 0)], Strictness::Kind, 0);
    for next in [flag(1, 0), Move::Mark(Cell::new(1, 0), Mark::Clear), open(1, 0)] {
        play(&mut session, next);
    }
    let game = session.game();
    assert_eq!(verdicts(game)[1], Verdict::UnsettledFlag);
    let bytes = evf::write(&session.recording(0), game.layout().unwrap());
    let read = Session::recorded(evf::read(&bytes).unwrap()).game().clone();
    assert_eq!((read.position(), verdicts(&read)), (game.position(), verdicts(game)));
}

#[test]
fn flags_never_win_and_a_retry_is_a_fixed_board() {
    let mode = Mode::FairPlay(Strictness::Kind);
    let setup =
        Setup { board: BoardSpec::EXPERT, mode, win_rule: WinRule::OpeningOrFlagging, bbbv: None };
    assert_eq!(Session::new(setup, Seed(0)).game().win_rule(), WinRule::Opening);

    let session = after(Layout::drawn(".*.. ...* ...*"), &[open(0, 0)], Strictness::Kind, 0);
    let mut retry = session.retry().unwrap();
    for next in [open(0, 0), open(1, 0)] {
        play(&mut retry, next);
    }
    assert_eq!((retry.game().status(), retry.guess_count()), (Status::Lost, None));
}

#[cfg(feature = "gui")]
#[test]
fn a_game_that_is_stored_at_every_move_goes_on_as_if_it_had_not_been() {
    use crate::store::SavedGame;

    for seed in 0..20 {
        let mut kept = begun(FORMS[seed as usize % 2], seed);
        let mut stored = kept.clone();
        while kept.game().status() == Status::Playing {
            let turn = Seed(seed).nth(kept.game().moves().len() as u64);
            play_soundly(&mut kept, &mut turn.rng());
            play_soundly(&mut stored, &mut turn.rng());
            stored.undo(Now::ZERO);
            let json = serde_json::to_string(&SavedGame::of(&stored, Millis(0))).unwrap();
            stored = serde_json::from_str::<SavedGame>(&json).unwrap().restore().unwrap();
            stored.redo(Now::ZERO);
            assert_eq!(stored.game().position(), kept.game().position());
            assert_eq!(
                (stored.game().layout(), outcome(&stored)),
                (kept.game().layout(), outcome(&kept))
            );
        }
    }
}
