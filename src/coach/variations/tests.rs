use rand::RngExt;

use super::*;
use crate::engine::board::{Cell, Layout};
use crate::engine::deal::Seed;
use crate::engine::game::{Game, Mark, Status};
use crate::engine::solver::{Cancel, Effort, Solver};

fn open(x: u8) -> Move {
    Move::Open(Cell::new(x, 0))
}

fn tried(text: &str, play: Move, luck: Option<Seed>) -> Attempt {
    let mut attempt = Attempt::new(Board::Unknown(text.parse().unwrap(), None), [play]);
    attempt.advance(luck, &Cancel::default());
    attempt
}

#[test]
fn a_click_follows_extends_or_branches_and_a_deleted_line_takes_its_branches() {
    let main = || (1, Board::of(&Game::started(Layout::drawn(".*.*.*.*.*."), [Cell::new(0, 0)])));
    let mut tree = Variations::default();
    let shape =
        |tree: &Variations| Vec::from_iter(tree.all.iter().map(|it| (it.depth, it.clicks.len())));
    [2, 4, 6].into_iter().for_each(|x| tree.play(open(x).into(), main));
    tree.back();
    tree.back();
    [4, 8].into_iter().for_each(|x| tree.play(open(x).into(), main));
    tree.leave();
    tree.play(open(10).into(), main);
    assert_eq!(shape(&tree), [(0, 3), (1, 3), (0, 1)]);
    assert_eq!(tree.all[1].name().to_string(), "4. Open row 1 column 9");

    tree.enter(1);
    tree.back();
    assert!(tree.forward() && !tree.forward());
    assert_eq!(tree.cursor().unwrap().board.position().to_string(), "11x1x5\n1H2H2H2HHHH\n");
    tree.delete();
    assert_eq!((shape(&tree), tree.made().len()), (vec![(0, 1)], 0));
}

#[test]
fn the_board_is_always_that_of_the_clicks_which_lead_to_it() {
    let start = Board::of(&Game::on(Layout::drawn("..*. ....")));
    let mut rng = Seed(1).rng();
    let mut tree = Variations::default();
    for _ in 0..2_000 {
        let flag = Move::Mark(Cell::new(rng.random_range(0..4), 0), Mark::Flag);
        match rng.random_range(0..12) {
            0..5 => tree.play(flag.into(), || (rng.random_range(0..3), start.clone())),
            5..9 => tree.back(),
            9 => _ = tree.forward(),
            10 => tree.enter(rng.random_range(0..10)),
            _ => tree.delete(),
        }
        if let Some((cursor, line)) = tree.cursor().zip(tree.current()) {
            assert!(cursor.made > line.inherited);
            assert_eq!(cursor.board.position(), line.board_after(cursor.made).position());
        }
        assert!(tree.all.is_sorted_by_key(|it| it.fork));
    }
}

#[test]
fn an_unknown_cell_offers_what_it_could_hold_with_its_chance() {
    // The other mine is in one of the last four cells.
    let mut attempt = tried("6x1x2\n1HHHHH", open(3), None);
    let offered = Vec::from_iter(attempt.possibilities.iter().map(|it| (it.content, it.chance)));
    let expected = [(Content::Number(0), 0.25), (Content::Number(1), 0.5), (Content::Mine, 0.25)];
    assert_eq!(offered, expected.map(|(content, chance)| (content, Some(chance))));
    attempt.choose(Content::Number(2));
    assert_eq!(attempt.cell(), Some(Cell::new(3, 0)));
    // A blank opens its neighbours, which can now show only one number each.
    attempt.choose(Content::Number(0));
    attempt.advance(None, &Cancel::default());
    assert_eq!(attempt.board.position().to_string(), "6x1x2\n1H101H\n");
    assert_eq!((attempt.board.status(), attempt.clicks.len()), (Status::Won, 1));
}

#[test]
fn luck_draws_by_the_chances_and_never_makes_an_impossible_position() {
    let attempts =
        Vec::from_iter((0..400).map(|seed| tried("6x1x2\n1HHHHH", open(3), Some(Seed(seed)))));
    let lost = attempts.iter().filter(|it| it.board.status() == Status::Lost).count();
    assert!((75..125).contains(&lost), "{lost}");
    let is_sound =
        |it: &Attempt| it.cell().is_none() && Solver::new().analyze(it.board.position()).is_ok();
    assert!(attempts.iter().all(is_sound));
}

#[test]
fn with_no_total_there_are_numbers_but_no_chances_and_an_impossible_board_has_neither() {
    let position =
        "4x1x1\n1HHH".parse::<crate::engine::board::Position>().unwrap().with_total(None);
    let mut attempt = Attempt::new(Board::Unknown(position.unwrap(), None), [open(2)]);
    attempt.advance(Some(Seed(0)), &Cancel::default());
    let offered = Vec::from_iter(attempt.possibilities.iter().map(|it| it.content));
    assert_eq!(offered, [Content::Number(1), Content::Number(2), Content::Mine]);
    assert!(!attempt.has_chances() && attempt.cell().is_some());
    assert!(tried("4x1x1\n2HHH", open(2), None).clicks.is_empty());
}

#[test]
fn a_variation_is_set_against_the_game_after_as_many_moves() {
    let cells = [0, 5].map(|x| Cell::new(x, 0));
    let game = Game::started(Layout::drawn(".*...*"), cells);
    let worth = |x, is_sure| {
        let mut tree = Variations::default();
        tree.play(open(x).into(), || (1, Board::of(&game.rewound(1))));
        let main = MainLine { game: game.clone(), moves: 1..2, is_sure };
        let worth = Worth::of(&tree.all[0], Some(&main), Effort::Normal, &Cancel::default());
        worth.chances.map(|it| it.unwrap().value)
    };
    assert_eq!(worth(3, false), [1.0, 0.0]);
    assert_eq!(worth(1, true), [0.0, 0.0]);
}

#[test]
fn a_needless_flag_is_a_click_more_and_two_wins_are_counted_exactly() {
    let mut game = Game::started(Layout::drawn(".*.*."), [Cell::new(0, 0)]);
    let start = Board::of(&game);
    [2, 4].into_iter().for_each(|x| _ = game.play(open(x), Default::default()));
    let mut tree = Variations::default();
    for play in [Move::Mark(Cell::new(1, 0), Mark::Flag), open(4), open(2)] {
        tree.play(play.into(), || (1, start.clone()));
    }
    let main = MainLine { game, moves: 1..3, is_sure: false };
    let worth = Worth::of(&tree.all[0], Some(&main), Effort::Quick, &Cancel::default());
    assert_eq!(worth.sentence().to_string(), "Win 100% (the game: 100%). Clicks: 1 more.");
}
