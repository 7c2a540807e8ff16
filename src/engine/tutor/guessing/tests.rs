use proptest::prelude::*;

use super::*;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::{Figure, GuessRow, GuessTable, Merit, WinChances};
use crate::engine::solver::tests::{seeded, small_positions};
use crate::engine::solver::{Cancel, Derivation, Effort, Outcomes, Solver};
use crate::engine::tutor::Explanation;
use crate::text::Language;

fn table(position: &Position, effort: Effort, asked: impl IntoIterator<Item = Cell>) -> GuessTable {
    let analysis = Solver::new().analyze(position).unwrap();
    let mut chances = WinChances::new(position, &analysis, effort, 1, &Cancel::default());
    for cell in asked {
        chances.ask(cell);
    }
    chances.finish()
}

fn english(explanation: Option<Explanation>) -> String {
    explanation.unwrap().paragraph(Language::ENGLISH)
}

fn odds(text: &str, x: u8, y: u8) -> String {
    let derivation = Derivation::of(&text.parse().unwrap(), Cell::new(x, y), &Cancel::default());
    english(derivation.map(|derivation| explain_odds(Cell::new(x, y), &derivation)))
}

#[test]
fn a_sealed_corner_is_left_for_the_mine_count_however_often_it_makes_progress() {
    let position = include_str!("../../../../tests/positions/sealed-corner.mine").parse().unwrap();
    let corner = Cell::new(0, 13);
    assert_eq!(table(&position, Effort::Normal, []).rows[0].cell.x, 16);
    let table = table(&position, Effort::Deep, [corner]);
    assert!(table.row(corner).unwrap().progress() > table.rows[0].progress());
    let words = english(explain_rival(&table, corner));
    assert!(words.contains("[0, 13] is riskier, at 20.3%, and it is sealed off"), "{words}");
    assert!(words.contains("percentage points higher with cell [16, 14]"), "{words}");
}

#[test]
fn a_fatal_guess_is_costed_or_excused_and_never_recommended() {
    let position = include_str!("../../../../tests/positions/wrong-side.mine").parse().unwrap();
    let table = table(&position, Effort::Normal, [Cell::new(28, 5), Cell::new(29, 5)]);
    let words = |x| english(explain_past_guess(&table, Cell::new(x, 5), true));
    assert!(words(28).contains("winning by 16.7 percentage points"), "{}", words(28));
    assert!(words(29).ends_with("That was bad luck, not a mistake."), "{}", words(29));
}

#[test]
fn a_risk_is_derived_with_the_true_ratio() {
    // One mine in the middle, or two at the ends. The other mines lie in the last 13 cells.
    let row = |mines| format!("18x1x{mines}\nH1H1H{}", "H".repeat(13));
    assert_eq!(
        odds(&row(4), 2, 0),
        "The mines around cell [2, 0] can lie in 2 ways. It is a mine in one of them, whose share \
         is 78.6%. An arrangement of 1 mine is 3.7 times as likely as one of 2. It leaves more \
         mines for the rest of the board, where they fit in 3.7 times as many ways. So the \
         ways weigh 3.7 and 1, and 3.7 ÷ 4.7 = 78.6%."
    );
    assert!(odds(&row(13), 2, 0).contains("1 mine is 6 times less likely than one of 2"));
    assert!(odds(&row(4), 9, 0).ends_with("That leaves 2.79, and 2.79 ÷ 13 = 21.4%."));
    assert!(odds("3x2x2\n1HH\nHHH", 1, 0).contains("3 arrangements in all, and it is a mine in 1"));
}

#[test]
fn each_number_says_what_it_brings() {
    let position = "6x1x2\nH1HHHH".parse().unwrap();
    let outcomes = Outcomes::of(&position, Cell::new(5, 0), &Cancel::default()).unwrap();
    let words: Vec<_> =
        outcomes.numbers.iter().map(|it| describe_outcome(it).to_string()).collect();
    assert_eq!(words, ["Proves 1 cell safe, and 1 mine", "Proves 1 cell safe, and 1 mine"]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_guess_has_words_in_every_language(position in small_positions(12)) {
        let table = table(&position, Effort::Normal, position.covered_cells());
        for row in table.rows.iter().filter(|row| row.is_guess()) {
            let derivation = Derivation::of(&position, row.cell, &Cancel::default()).unwrap();
            prop_assert!((derivation.risk() - row.risk).abs() < 1e-12);
            if let Derivation::Near(ways) = &derivation {
                prop_assert!(describe_way(ways, &ways.ways[0]).to_string().contains("mine"));
            }
            let past = explain_past_guess(&table, row.cell, true).unwrap();
            let is_excused = past.paragraph(Language::ENGLISH).contains("bad luck");
            prop_assert!(!is_excused || row.cost.unwrap().value < 1e-9, "{}", position);
            let rival = explain_rival(&table, row.cell).unwrap();
            for explanation in [past, rival, explain_odds(row.cell, &derivation)] {
                prop_assert!(explanation.cells().any(|cell| cell == row.cell));
                prop_assert!(explanation.highlights.iter().all(|it| !it.cells.is_empty()));
                for language in Language::all() {
                    let words = explanation.paragraph(language);
prop_assert!(!words.contains(['{', '$']), "{}", words);
                }
            }
        }
    }
}

#[test]
fn a_reason_is_given_only_where_the_figures_bear_it_out() {
    let mut table = table(&"6x1x2\nHHHHHH".parse().unwrap(), Effort::Quick, []);
    // Two cells alike in all but their risks and their figures.
    table.rows[1] = GuessRow { cell: Cell::new(3, 0), ..table.rows[0].clone() };
    let mut words = |riskier: f64, value: f64, merit| {
        let risk = table.rows[0].risk + riskier;
        let cost = Some(Figure { value, margin: 0.01 });
        table.rows[1] = GuessRow { risk, cost, merit, ..table.rows[1].clone() };
        english(explain_rival(&table, Cell::new(3, 0)))
    };
    assert!(!words(0.1, 0.06, Merit::Worse).contains("only evidence"));
    assert!(words(0.01, 0.06, Merit::Worse).ends_with("Simulated games are the only evidence."));
    assert!(words(0.0, 0.005, Merit::EquallyGood).contains("seem equally good"));
    assert!(words(0.0, -0.012, Merit::EquallyGood).ends_with("too little to be sure."));
}
