//! Costs, luck, accuracy and key moments.

use super::*;
use crate::engine::solver::chance::Figure;
use crate::engine::solver::{Effort, Landmarks};

fn opened(layout: &str, cells: &[u8]) -> Game {
    played(layout, &cells.iter().map(|&x| Move::Open(Cell::new(x, 0))).collect::<Vec<_>>())
}

fn win_curve(game: &Game, review: &Review, stakes: Stakes) -> WinCurve {
    WinCurve::of(game, review, stakes, Effort::Quick, &Cancel::default(), &mut |_| {})
}

fn appraisal(game: &Game) -> Appraisal {
    Appraisal::of(game, &review(game))
}

#[track_caller]
fn assert_exactly(figure: Figure, value: f64) {
    assert!(figure.is_exact() && (figure.value - value).abs() < 1e-9, "{figure:?} for {value}");
}

/// One mine lies in five cells. Opening the first of them settles all, so the best play wins 4 in
/// 5. The player survives that, and then guesses among three cells while a fourth is safe.
#[test]
fn a_game_adds_up_from_its_first_click_to_its_end() {
    let game = opened(".*...*.", &[0, 2, 5]);
    let review = review(&game);
    let win_curve = win_curve(&game, &review, Stakes::NeedsLuck);
    let Balance { start, luck, mistakes, guesses, end } = win_curve.balance(&review).unwrap();
    for (figure, value) in [(start, 0.8), (mistakes, 1.0 / 3.0), (guesses, 0.0), (end, 0.0)] {
        assert_exactly(figure, value);
    }
    assert_exactly(luck, 0.2 - 2.0 / 3.0);
    assert!(!win_curve.move_costs[&1].rating.is_costly());
    assert_eq!(win_curve.move_costs[&2].rating, Rating::Blunder);
    assert_eq!(key_moments(&game, &review, &win_curve), [1, 2]);
    let brief = appraisal(&game);
    assert_eq!(brief.accuracy.text(), "71.2%");
    assert_eq!(
        (brief.cause, brief.missed),
        (Some(LossCause::NeedlessGuess), Some(Technique::Satisfied))
    );
}

/// Luck is what nobody can count on, so over all the layouts it comes to nothing, however badly
/// they are played. A cost that was too high or too low would leave a remainder.
#[test]
fn luck_averages_zero_over_every_layout() {
    let mut total = 0.0;
    let mut costs = 0.0;
    for mines in (0u32..1 << 12).filter(|mines| mines.count_ones() == 2 && mines & 1 == 0) {
        let cell = |index: u32| if mines >> index & 1 == 1 { '*' } else { '.' };
        let rows: Vec<String> = (0..3).map(|y| (4 * y..4 * y + 4).map(cell).collect()).collect();
        let mut game = Game::started(Layout::drawn(&rows.join(" ")), [Cell::new(0, 0)]);
        while !game.status().is_over() {
            let position = game.position();
            let cancel = Cancel::default();
            let analysis = Solver::new().analyze(position).unwrap();
            let landmarks = Landmarks::of(position, &analysis, &cancel);
            // A 50/50 that is taken early has no cost by rule, so this player takes none.
            let is_early =
                |cell| analysis.safe().count() > 0 && landmarks.fifty_fifty(cell).is_some();
            let next = position.covered_cells().filter(|&cell| !is_early(cell)).last().unwrap();
            game.play(Move::Open(next), Millis(0));
        }
        let review = review(&game);
        let balance = win_curve(&game, &review, Stakes::NeedsLuck).balance(&review).unwrap();
        total += balance.luck.value;
        costs += balance.mistakes.value + balance.guesses.value;
    }
    assert!(total.abs() < 1e-6 && costs > 1.0, "luck {total}, costs {costs}");
}

#[test]
fn a_needless_guess_that_costs_nothing_is_held_against_nobody() {
    let mut found = false;
    for seed in 0..400 {
        let game = erratic_game("5x5x6".parse().unwrap(), Seed(seed), 30);
        let review = review(&game);
        let win_curve = win_curve(&game, &review, Stakes::NeedsLuck);
        for place in review.mistakes() {
            let is_free = review.moves[place].judgement.excess_risk == 0.0;
            if win_curve.rating(&review, place) == Some(Rating::Harmless) {
                assert!(is_free, "seed {seed}");
                found = true;
            } else {
                assert!(!is_free && win_curve.is_fault(&review, place), "seed {seed}");
            }
        }
    }
    assert!(found);
}

#[test]
fn where_sound_play_must_win_a_mistake_costs_its_risk() {
    let game = opened(".*...*.", &[0, 2, 5]);
    let review = review(&game);
    for (stakes, cost) in [(Stakes::Sure, 1.0 / 3.0), (Stakes::Strict, 1.0)] {
        let balance = win_curve(&game, &review, stakes).balance(&review).unwrap();
        assert_exactly(balance.start, 1.0);
        assert_exactly(balance.mistakes, cost);
        assert_exactly(balance.luck, cost - 1.0);
    }
    assert_eq!(review.stakes(&game, crate::engine::deal::Mode::NoGuess(None)), Stakes::NeedsLuck);
}

#[test]
fn bad_luck_leaves_accuracy_whole_and_losses_are_told_apart() {
    let unlucky = appraisal(&opened(".**....", &[0, 2]));
    assert_eq!(
        (unlucky.accuracy.share(), unlucky.cause),
        (Some(1.0), Some(LossCause::ForcedGuess))
    );
    let careless = appraisal(&opened(".*...*.", &[0, 1]));
    assert_eq!(careless.accuracy.text(), "34.9%");
    assert_eq!(careless.cause, Some(LossCause::ProvableMine));
    let cell = |x| Cell::new(x, 0);
    let moves = [0, 2].map(|x| Move::Open(cell(x)));
    let chord = [Move::Mark(cell(3), Mark::Flag), Move::Chord(cell(2))];
    let hasty = appraisal(&played(".*..*.*..", &[moves, chord].concat()));
    assert_eq!(hasty.cause, Some(LossCause::WrongFlag));
    assert_eq!(appraisal(&opened("*..", &[0])), Appraisal::default());

    let losses = Losses::of(&[unlucky, careless, hasty, careless]);
    assert_eq!((losses.causes[0], losses.total()), ((LossCause::ProvableMine, 2), 4));
    assert_eq!(losses.most_missed, Some((Technique::Filled, 2)));
}
