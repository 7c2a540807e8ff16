mod accuracy;
mod speed;
mod summary;

use super::verdict::Judgement;
use super::*;
use crate::coach::assist::answer::Answer;
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::deal::{FirstClick, Seed, below, deal};
use crate::engine::game::{Mark, Millis, Move, Status};
use crate::engine::solver::{Budget, Solver};
use crate::engine::tutor::Technique;
use crate::text::Language;

/// Each move comes with its time in milliseconds.
fn timed(layout: &str, moves: &[(u32, Move)]) -> Game {
    let mut game = Game::on(Layout::drawn(layout));
    for &(at, play) in moves {
        game.play(play, Millis(at));
    }
    game
}

fn played(layout: &str, moves: &[Move]) -> Game {
    timed(layout, &Vec::from_iter(moves.iter().map(|&play| (0, play))))
}

fn review(game: &Game) -> Review {
    Review::of(game, &Cancel::default(), &|_| {})
}

/// A lucky player, who mostly makes proved moves and now and then one that is not.
fn erratic_game(spec: BoardSpec, seed: Seed, length: usize) -> Game {
    let layout = deal(spec, FirstClick::Opening, Cell::new(3, 3), seed);
    let mut game = Game::started(layout.clone(), [Cell::new(3, 3)]);
    let mut rng = seed.rng();
    let mut solver = Solver::new();
    while game.status() == Status::Playing && game.moves().len() < length {
        let position = game.position();
        let is_careless = below(12, &mut rng) == 0;
        let analysis = solver.analyze(position).unwrap();
        let mut cells: Vec<Cell> = analysis.safe().chain(analysis.mines()).collect();
        cells.retain(|&cell| !position.is_flagged(cell));
        if cells.is_empty() || is_careless {
            cells = position.covered_cells().collect();
        }
        let cell = cells[below(cells.len(), &mut rng)];
        game.play(
            if layout.is_mine(cell) { Move::Mark(cell, Mark::Flag) } else { Move::Open(cell) },
            Millis(0),
        );
    }
    game
}

#[test]
fn each_move_gets_its_verdict() {
    let open = |x| Move::Open(Cell::new(x, 0));
    let mark = |x, mark| Move::Mark(Cell::new(x, 0), mark);
    let script = [
        (open(0), Verdict::FirstClick),
        (mark(1, Mark::Flag), Verdict::Proven),
        (open(2), Verdict::ForcedGuess { risk: 0.25, lowest: 0.25 }),
        (open(7), Verdict::NeedlessGuess { risk: 2.0 / 6.0, is_exact: true }),
        (mark(3, Mark::Flag), Verdict::WrongFlag),
        (mark(3, Mark::Clear), Verdict::Note),
        (mark(8, Mark::Flag), Verdict::LuckyFlag),
        (Move::Chord(Cell::new(2, 0)), Verdict::Proven),
        (open(4), Verdict::ProvableMine),
    ];
    let mut game = Game::on(Layout::drawn(".*..*...*."));
    for (turn, &(play, _)) in (0..).zip(&script) {
        game.play(play, Millis(1000 * turn * turn));
        game.play(open(0), Millis(1000 * turn * turn));
    }
    let review = Review::of(&game, &Cancel::default(), &|_| {});
    let words = |verdict: Verdict| (verdict.name(), verdict.sentence());
    let verdicts: Vec<_> = review.moves.iter().map(|one| words(one.verdict())).collect();
    assert_eq!(verdicts, script.map(|(_, verdict)| words(verdict)));
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [3, 4, 8]);
    let counts: Vec<_> = review.tally().into_iter().map(|(_, count)| count).collect();
    assert_eq!(counts, [2, 1, 1, 1, 1, 3]);
    assert_eq!(review.hesitations(), [8, 7, 6, 5, 4]);
    assert_eq!(review.moves[3].technique, Some(Technique::Satisfied));
}

#[test]
fn verdicts_agree_with_counting_each_position_afresh() {
    let mut solver = Solver::new();
    for (board, seed) in [("beginner", 1), ("expert", 2), ("60x45x560", 3), ("60x45x450", 4)] {
        let game = erratic_game(board.parse().unwrap(), Seed(seed), 300);
        for one in &review(&game).moves[1..] {
            let before = game.rewound(one.index);
            let analysis = solver.analyze(before.position()).unwrap();
            let landmarks = || {
                crate::engine::solver::Landmarks::of(
                    before.position(),
                    &analysis,
                    &Cancel::default(),
                )
            };
            let risk = analysis.chance(one.play.cell()).unwrap();
            let (_, lowest) = analysis.safest().unwrap();
            let expected = match one.play {
                Move::Mark(..) if risk < 1.0 => Verdict::LuckyFlag,
                _ if risk == 0.0 || risk == 1.0 => Verdict::Proven,
                _ if lowest == 0.0 && landmarks().fifty_fifty(one.play.cell()).is_some() => {
                    Verdict::FiftyFifty
                }
                _ if lowest == 0.0 => Verdict::NeedlessGuess { risk, is_exact: true },
                _ => Verdict::ForcedGuess { risk, lowest },
            };
            assert_eq!(one.verdict(), expected, "{board}: {one:?}");
            let has_proof = matches!(expected, Verdict::Proven | Verdict::NeedlessGuess { .. });
            assert_eq!(one.technique.is_some(), has_proof, "{board}: {one:?}");
        }
    }
}

#[test]
fn moves_past_the_budget_are_unjudged_and_never_misjudged() {
    let game = erratic_game(BoardSpec::EXPERT, Seed(2), 300);
    let full = review(&game).moves;
    let unjudged = [0, 3_000_000].map(|work| {
        let starved: Vec<_> = Reviewer::allowed(work, &game, &Cancel::default()).collect();
        assert_eq!(starved.len(), full.len());
        let pairs =
            starved.iter().zip(&full).map(|((one, _), full)| (one.verdict(), full.verdict()));
        let differing: Vec<_> = pairs.filter(|(starved, full)| starved != full).collect();
        assert!(differing.iter().all(|&(starved, _)| starved == Verdict::Unjudged));
        differing.len()
    });
    assert!(unjudged[0] > unjudged[1] && unjudged[1] > 0, "{unjudged:?}");
}

#[test]
fn moves_are_handed_out_as_they_come_and_none_after_cancelling() {
    let game = erratic_game(BoardSpec::EXPERT, Seed(2), 30);
    let cancel = Cancel::default();
    let mut indices = Vec::new();
    for (one, _) in Reviewer::new(&game, &cancel) {
        indices.push(one.index);
        if indices.len() == 3 {
            cancel.cancel();
        }
    }
    assert_eq!(indices, [0, 1, 2]);
}

#[test]
fn flags_before_the_first_click_are_notes_whatever_lies_under_them() {
    let flag = |x| Move::Mark(Cell::new(x, 0), Mark::Flag);
    let game = played(".*..*.", &[flag(1), flag(2), Move::Open(Cell::new(0, 0)), flag(3)]);
    let verdicts: Vec<_> = review(&game).moves.iter().map(ReviewedMove::verdict).collect();
    assert_eq!(verdicts, [Verdict::Note, Verdict::Note, Verdict::FirstClick, Verdict::WrongFlag]);
}

#[test]
fn the_verdict_on_a_risky_chord_points_at_the_risky_cell() {
    let cell = |x| Cell::new(x, 0);
    // The cells that are opened, the one that is flagged, the number chorded, and the risky cell.
    let cases = [
        (".*..*.*..", &[0, 2][..], [3, 2, 1], "provable mine"),
        (".*..*.*..", &[2], [1, 2, 3], "forced guess"),
        (".*..*.*..", &[0, 2, 7], [6, 7, 8], "needless guess"),
    ];
    for (layout, opened, [flag, number, risky], verdict) in cases {
        let mut moves: Vec<Move> = opened.iter().map(|&x| Move::Open(cell(x))).collect();
        moves.push(Move::Mark(cell(flag), Mark::Flag));
        let game = played(layout, &moves);
        let cancel = Cancel::default();
        let judgement = Judgement::within(
            &game,
            Move::Chord(cell(number)),
            &mut Budget::new(u64::MAX, &cancel),
        );
        assert_eq!((judgement.verdict.id(), judgement.risky_cell()), (verdict, Some(cell(risky))));
        let answer = Answer::judged(game.position(), judgement, false, &cancel);
        for explanation in [&answer.pages[answer.first_page].explanation, &judgement.explanation()]
        {
            assert!(explanation.highlights.iter().any(|one| one.cells[..] == [cell(risky)]));
            let ending = format!("The risk was in cell [{risky}, 0], which the chord opened.");
            assert!(explanation.paragraph(Language::ENGLISH).ends_with(&ending), "{explanation:?}");
        }
    }
}
