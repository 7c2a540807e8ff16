use super::*;
use crate::coach::course::exercise::Exercise;
use crate::coach::course::slide::Slide;
use crate::engine::board::{Cell, Position};
use crate::engine::deal::Seed;
use crate::engine::game::Action;
use crate::engine::solver::chance::{Census, WinChances};
use crate::engine::solver::{Cancel, Effort, Landmarks, Solver};
use crate::text::Language;

/// Each lesson's position, and a few drills.
fn dilemmas() -> impl Iterator<Item = (Tactic, Dilemma)> {
    Tactic::ALL.into_iter().flat_map(|tactic| {
        let drills = (0..2).map(move |seed| Dilemma::find(tactic, Seed(seed), &Cancel::default()));
        drills.flatten().chain([tactic.dilemma()]).map(move |dilemma| (tactic, dilemma))
    })
}

fn words(slides: &[Slide]) -> String {
    let paragraphs = slides.iter().map(|slide| slide.explanation.paragraph(Language::ENGLISH));
    paragraphs.collect::<Vec<_>>().join("\n")
}

/// The figures are the assistant's, the rule's advice is accepted, and the pictures add up.
#[test]
fn every_answer_is_judged_and_derived_as_the_solver_would() {
    for (tactic, dilemma) in dilemmas() {
        let position = dilemma.position();
        let cancel = Cancel::default();
        let analysis = Solver::new().analyze(position).unwrap();
        assert_eq!(analysis.safe().count(), 0);
        let mut chances = WinChances::new(position, &analysis, Effort::Normal, 0, &cancel);
        assert!(dilemma.choices.picks.iter().all(|pick| chances.ask(pick.cell)));
        let table = chances.finish();
        let layouts = dilemma.choices.layouts.len();
        let count = |chance: f64| (chance * layouts as f64).round() as usize;
        let advised = tactic.read(&dilemma.choices).unwrap().advised;
        for pick in &dilemma.choices.picks {
            let row = table.row(pick.cell).unwrap();
            let wins = dilemma.wins[&pick.cell];
            let chance = row.win_chance.filter(|it| it.is_exact()).unwrap().value;
            assert_eq!(
                (pick.mined, pick.progress, pick.only_number.is_some(), wins),
                (count(row.risk), count(row.progress().unwrap()), row.is_dead(), count(chance)),
                "{} in {position}",
                pick.cell
            );
            let is_best = wins == count(table.win_chance.unwrap().value);
            assert!(is_best || !advised.contains(pick), "{} in {position}", pick.cell);
            let mut exercise = Exercise::guessing(dilemma.clone());
            assert_eq!(
                exercise.attempt(Action::Open(pick.cell), &Cancel::default()),
                Some(is_best)
            );
            assert_eq!(exercise.game().position(), position);
            let slides = exercise.answer.or(exercise.refusal).unwrap().slides;
            assert!(words(&slides).contains(&pick.cell.to_string()));
            if layouts <= tactic::MOST_PICTURES {
                for slide in &slides {
                    assert_eq!(slide.shelves.iter().flat_map(|it| &it.layouts).count(), layouts);
                }
                let numbers = dilemma.choices.by_number(pick.cell).into_keys();
                assert_eq!(
                    numbers.map(|it| dilemma.wins_after(pick.cell, it)).sum::<usize>(),
                    wins
                );
            }
        }
    }
}

#[test]
fn each_lesson_gives_its_own_idea_as_the_reason() {
    let reasons = [
        "There are 5 layouts, all equally likely. Cell [2, 0] is a mine in 1 of them, and cell [1, 0] in 2.",
        "So the risk of cell [0, 0] is 1\u{A0}÷\u{A0}5, or 20%.",
        "With 3 neighbours, cell [0, 0] is a blank 57.1% of the time. With 8, cell [1, 1] is one 17.2%",
        "Cell [3, 0] proves another cell safe 6/7 of the time, and cell [4, 1] only 2/7.",
        "Cell [0, 3] makes a true 50/50 with cell [1, 3].",
        "But cell [3, 0] is dead",
        "cell [0, 3] wins 3/5 of the time and cell [2, 4] 2/5.",
    ];
    for (tactic, reason) in Tactic::ALL.into_iter().zip(reasons) {
        let said = words(&tactic.example());
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn the_three_shapes_are_true_fifty_fifties() {
    for (slide, cells) in Tactic::FiftyFifty.example().iter().zip([2, 4, 4]) {
        let analysis = Solver::new().analyze(&slide.position).unwrap();
        let found = Landmarks::of(&slide.position, &analysis, &Cancel::default()).fifty_fifties;
        assert_eq!(found, [Vec::from_iter(slide.explanation.cells())]);
        assert_eq!((found[0].len(), slide.shelves[0].layouts.len()), (cells, 2));
    }
}

/// Judged a number at a time, no cell here looks safer than 1 in 4, and a corner at 19% seems best.
/// But the numbers together make [2, 0] far safer. So no lesson may teach that shortcut.
#[test]
fn a_corner_that_beats_every_single_number_can_still_be_the_weaker_guess() {
    let position: Position = "6x5x7\nHHHHHH\nHHH221\nHHH100\nHHH221\nHHHHHH".parse().unwrap();
    let mut census = Census::of(&position, 200, &Cancel::default()).unwrap();
    assert_eq!((census.layouts().len(), census.most_wins()), (155, Some(123)));
    let wins = [(0, 0), (2, 0), (2, 4)].map(|(x, y)| census.wins(Cell::new(x, y)).unwrap());
    assert_eq!(wins, [109, 123, 123]);
}

#[test]
fn a_search_follows_its_seed_and_can_be_cancelled() {
    let cancel = Cancel::default();
    let find =
        |seed| Some(Dilemma::find(Tactic::DeadCells, Seed(seed), &cancel)?.position().clone());
    assert!(find(1) == find(1) && find(1) != find(2));
    cancel.cancel();
    assert_eq!(find(1), None);
}
