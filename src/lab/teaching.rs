//! Hints, drills, puzzles and reviews.

use super::timing::{Times, expert_series, played_positions};
use crate::coach::assist::answer::Answer;
use crate::coach::assist::plan::Plan;
use crate::coach::course::Topic;
use crate::coach::course::drill::drill;
use crate::coach::puzzles::{self, Order};
use crate::coach::review::Review;
use crate::coach::review::verdict::Verdict;
use crate::engine::board::Cell;
use crate::engine::deal::{Dealer, Seed};
use crate::engine::game::{Game, Millis, Status};
use crate::engine::solver::{Cancel, Effort, Solver};
use crate::files::formats::{self, Document};

pub fn run() {
    hints();
    drills();
    puzzles();
    reviews();
    long_reviews();
}

fn hints() {
    let mut solver = Solver::new();
    let cancel = Cancel::default();
    let mut proofs = Times::default();
    let mut guesses = Times::default();
    let mut all = Times::default();
    for position in played_positions(200) {
        let has_safe =
            solver.analyze(&position).is_ok_and(|analysis| analysis.safe().next().is_some());
        let times = if has_safe { &mut proofs } else { &mut guesses };
        all.record(|| times.record(|| Answer::hint(&position, Cell::new(15, 8), &cancel)));
    }
    println!("The whole ladder of a hint on played Expert positions: {all}");
    println!("  where a cell is safe: {proofs}\n  where none is: {guesses}");
}

fn drills() {
    for topic in Topic::drilled() {
        let mut times = Times::default();
        for seed in 0..100 {
            times.record(|| drill(topic, Seed(seed), &Cancel::default()));
        }
        println!("Finding a drill, {}: {times}", topic.title());
    }
}

fn puzzles() {
    let mut all = Times::default();
    for rating in puzzles::RATINGS.step_by(200) {
        let order = Order { rating, kind: None, is_brief: false };
        let mut times = Times::default();
        for seed in (0..100).map(|index| Seed(rating.into()).nth(index)) {
            all.record(|| times.record(|| puzzles::find(order, seed, &Cancel::default())));
        }
        println!("Finding a puzzle rated {rating}: {times}");
    }
    let quick = all.each().iter().filter(|time| time.as_millis() < 100).count();
    println!("Finding any puzzle: {all}, of which {quick} took under 100 ms");
}

/// Expert games played as a person would: every mine flagged, and a cell at a click.
pub fn flagged_games(count: usize) -> Vec<Game> {
    let play = |index| {
        let mut game = expert_series().start(index);
        while game.status() == Status::Playing {
            let focus = game.moves().last()?.play.cell();
            for play in
                Plan::next(game.position(), focus, false, Effort::Deep, &Cancel::default())?.moves
            {
                game.play(play, Millis(game.time().0 + 40 + 97 * (game.moves().len() as u32 % 7)));
            }
        }
        Some(game)
    };
    (0..).filter_map(play).take(count).collect()
}

fn reviews() {
    let mut times = Times::default();
    for game in flagged_games(60).iter().filter(|game| game.status() == Status::Won) {
        times.record(|| Review::of(game, &Cancel::default(), &|_| {}));
    }
    println!("Reviewing a won Expert game: {times}");
}

/// The largest board, as auto-solve plays it at the Instant pace.
fn auto_solved_game() -> Game {
    let start = Cell::new(3, 3);
    let cancel = Cancel::default();
    let dealer = Dealer { spec: "255x255x12000".parse().expect("a board"), start, grade: None };
    let mut game = Game::started(
        dealer.deal(Seed(1), &cancel, &|_| {}).expect("such a board exists").0,
        [start],
    );
    while game.status() == Status::Playing {
        for play in Plan::next(game.position(), start, true, Effort::Deep, &cancel)
            .expect("a safe cell")
            .moves
        {
            game.play(play, Millis(0));
        }
    }
    game
}

fn long_reviews() {
    let recording = include_bytes!("../../tests/inputs/slow-review.rawvf");
    let Ok(Document::Recording(tangled)) = formats::read(recording, "rawvf") else {
        panic!("the fixture is a recording");
    };
    let games = [
        ("a lattice of guesses on 50x50x750", tangled.game),
        ("auto-solve on 255x255x12000", auto_solved_game()),
    ];
    for (name, game) in games {
        let mut times = Times::default();
        let moves = times.record(|| Review::of(&game, &Cancel::default(), &|_| {})).moves;
        let unjudged = moves.iter().filter(|one| one.verdict() == Verdict::Unjudged).count();
        println!(
            "Reviewing {name}: {:.2?} for {} moves, {unjudged} unjudged",
            times.total(),
            moves.len()
        );
    }
}
