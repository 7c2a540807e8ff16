//! Accuracy, and the fast start that it leaves out.

use super::*;
use crate::coach::course::{Takeaway, progress};
use crate::engine::solver::Effort;

/// Opens the cells with so many milliseconds between them.
fn paced(layout: &Layout, cells: &[(u8, u8)], gap: u32) -> Game {
    let mut game = Game::on(layout.clone());
    for (turn, &(x, y)) in (0..).zip(cells) {
        game.play(Move::Open(Cell::new(x, y)), Millis(turn * gap));
    }
    game
}

fn accuracy(game: &Game) -> Accuracy {
    Accuracy::of(&review(game).moves)
}

fn verdicts(game: &Game) -> Vec<&'static str> {
    review(game).moves.iter().map(|one| one.verdict().id()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Bot {
    Best,
    /// Takes the riskiest of the guesses that it is forced to make.
    Reckless,
    /// Makes one move in ten without a proof.
    Careless,
    Random,
}

fn bot_game(bot: Bot, spec: BoardSpec, seed: Seed) -> Game {
    let mut game =
        Game::started(deal(spec, FirstClick::Safe, Cell::new(0, 0), seed), [Cell::new(0, 0)]);
    let mut rng = seed.nth(1).rng();
    let mut solver = Solver::new();
    while game.status() == Status::Playing {
        let position = game.position();
        let analysis = solver.analyze(position).unwrap();
        let risk = |cell: &Cell| analysis.chance(*cell).unwrap();
        let covered: Vec<Cell> = position.covered_cells().collect();
        let mut unproven = covered.clone();
        unproven.retain(|cell| 0.0 < risk(cell) && risk(cell) < 1.0);
        let cell = match bot {
            Bot::Random => covered[below(covered.len(), &mut rng)],
            Bot::Careless if !unproven.is_empty() && below(10, &mut rng) == 0 => {
                unproven[below(unproven.len(), &mut rng)]
            }
            Bot::Reckless if analysis.safe().next().is_none() => {
                unproven.into_iter().max_by(|a, b| risk(a).total_cmp(&risk(b))).unwrap()
            }
            _ => solver.best_move(position, &analysis, Effort::Deep).unwrap(),
        };
        game.play(Move::Open(cell), Millis(0));
    }
    game
}

fn perfect_win() -> Game {
    let mut games = (0..).map(|seed| bot_game(Bot::Best, BoardSpec::EXPERT, Seed(seed)));
    games.find(|game| game.status() == Status::Won).unwrap()
}

#[test]
fn accuracy_ranks_bots_as_their_wins_do() {
    let spec = BoardSpec::new(16, 16, 40).unwrap();
    let results = [Bot::Best, Bot::Reckless, Bot::Careless, Bot::Random].map(|bot| {
        let games: Vec<Game> = (0..40).map(|seed| bot_game(bot, spec, Seed(seed))).collect();
        let wins = games.iter().filter(|game| game.status() == Status::Won).count();
        (wins, games.iter().map(accuracy).sum::<Accuracy>().share().unwrap())
    });
    assert_eq!(results[0].1, 1.0);
    let falls = |pair: &[(usize, f64)]| pair[0].0 > pair[1].0 && pair[0].1 > pair[1].1 + 0.03;
    assert!(results.windows(2).all(falls), "{results:?}");
}

#[test]
fn following_the_hints_costs_nothing_even_where_they_pass_over_the_safest_cell() {
    let mut bolder = 0;
    for seed in 0..12 {
        for one in review(&bot_game(Bot::Best, BoardSpec::EXPERT, Seed(seed))).moves {
            assert_eq!(one.judgement.excess_risk, 0.0, "seed {seed}: {one:?}");
            let is_bolder =
                matches!(one.verdict(), Verdict::ForcedGuess { risk, lowest } if risk > lowest);
            bolder += usize::from(is_bolder);
        }
    }
    assert!(bolder > 0);
}

#[test]
fn fifty_sound_moves_outweigh_a_fatal_slip() {
    let mut game = perfect_win().rewound(51);
    let mine = Solver::new().analyze(game.position()).unwrap().mines().next().unwrap();
    game.play(Move::Open(mine), Millis(0));
    assert_eq!((game.moves().len(), accuracy(&game).text().as_str()), (52, "82%"));
}

#[test]
fn a_guess_costs_the_same_whether_or_not_it_is_survived() {
    let games =
        [".*..*..", ".*...*."].map(|it| paced(&Layout::drawn(it), &[(0, 0), (2, 0), (5, 0)], 1000));
    assert_eq!(games.each_ref().map(Game::status), [Status::Playing, Status::Lost]);
    assert_eq!(games.each_ref().map(|game| accuracy(game).text()), ["71.2%", "71.2%"]);
}

#[test]
fn a_chord_costs_the_risk_of_all_its_cells_whichever_is_the_mine() {
    let moves = [
        Move::Open(Cell::new(0, 0)),
        Move::Mark(Cell::new(1, 1), Mark::Flag),
        Move::Chord(Cell::new(0, 0)),
    ];
    let judged = [".*.. .... ...*", ".... *... ...*", ".... .*.. ...*"].map(|layout| {
        let game = played(layout, &moves);
        let chord = review(&game).moves[2];
        let Verdict::ForcedGuess { risk, .. } = chord.verdict() else { panic!("{chord:?}") };
        assert!((risk - 2.0 / 3.0).abs() < 1e-9, "{risk}");
        accuracy(&game)
    });
    assert!(judged.iter().all(|&it| it == judged[0] && it.share().unwrap() < 0.7), "{judged:?}");
}

#[test]
fn flags_change_nothing_until_a_chord_trusts_them() {
    let open = |x| Move::Open(Cell::new(x, 0));
    let flag = |x| Move::Mark(Cell::new(x, 0), Mark::Flag);
    let bare = accuracy(&played(".*...*.", &[open(0), open(2), open(5)]));
    let flagged = played(".*...*.", &[open(0), flag(1), flag(6), open(2), open(5)]);
    assert_eq!(accuracy(&flagged), bare);
}

/// The first click shows a 1, or else an opening that proves other cells safe.
const STARTS: [&str; 2] = [
    ".*...... ........ ..*..... ........ *...*..* ......*.",
    "........ ........ *..*..*. .*...*.. ........ *.......",
];

#[test]
fn a_fast_start_has_one_price_whatever_the_first_click_shows_and_is_no_fault() {
    for layout in STARTS {
        let layout = Layout::drawn(layout);
        let game = paced(&layout, &[(0, 0), (7, 5)], 120);
        assert_eq!(verdicts(&game), ["first click", "fast start"]);
        let review = review(&game);
        let appraisal = Appraisal::of(&game, &review);
        let start = appraisal.fast_start.unwrap();
        assert!(start.clicks == 1 && (start.risk - 6.0 / 47.0).abs() < 1e-9, "{start:?}");
        assert_eq!(appraisal.accuracy, Accuracy::default());
        assert!(!WinCurve::default().is_fault(&review, 1));
        assert_eq!(progress::evidence(&review), []);
    }
    let slow = STARTS.map(|it| verdicts(&paced(&Layout::drawn(it), &[(0, 0), (7, 5)], 600))[1]);
    assert_eq!(slow, ["forced guess", "needless guess"]);
}

#[test]
fn a_game_lost_in_a_fast_start_is_sent_to_no_lesson() {
    let game = paced(&Layout::drawn(".*...*."), &[(0, 0), (1, 0)], 100);
    let review = review(&game);
    assert_eq!(Appraisal::of(&game, &review).cause, Some(LossCause::FastStart));
    assert_eq!(Reviewer::fatal_move(&game, &Cancel::default()), review.moves[1].judgement);
    let takeaway = Takeaway::of(&game, &review, &WinCurve::default());
    assert_eq!(takeaway, Takeaway { sentence: msg!("takeaway-fast-start"), topic: None });
}

#[test]
fn a_hasty_guess_leads_to_no_lesson_in_what_the_player_does_all_the_time() {
    let won = perfect_win();
    let mut takeaways = (100..won.moves().len()).filter_map(|count| {
        let mut game = won.rewound(count);
        let analysis = Solver::new().analyze(game.position()).unwrap();
        let is_unproven = |&cell: &Cell| !analysis.is_safe(cell) && !analysis.is_mine(cell);
        let guess = game.position().covered_cells().find(is_unproven)?;
        game.play(Move::Open(guess), Millis(0));
        let review = review(&game);
        let is_easy = review.moves[count].technique == Some(Technique::Satisfied);
        is_easy.then(|| (count + 1, Takeaway::of(&game, &review, &WinCurve::default())))
    });
    let (number, takeaway) = takeaways.next().unwrap();
    assert_eq!(takeaway, Takeaway { sentence: msg!("takeaway-haste", number), topic: None });
}

#[test]
fn a_fast_start_ends_at_a_pause_a_flag_or_its_tenth_click() {
    let layout = Layout::drawn(&".*..".repeat(12));
    let blind = |game: &Game| verdicts(game).iter().filter(|&&it| it == "fast start").count();
    let cells: Vec<_> = (0..12).map(|step| (4 * step, 0)).chain([(2, 0)]).collect();
    assert_eq!(blind(&paced(&layout, &cells, 100)), 10);
    for (play, at) in
        [(Move::Mark(Cell::new(1, 0), Mark::Flag), 200), (Move::Open(Cell::new(8, 0)), 400)]
    {
        let mut game = paced(&layout, &cells[..2], 100);
        game.play(play, Millis(at));
        game.play(Move::Open(Cell::new(12, 0)), Millis(at + 100));
        assert_eq!(blind(&game), 1);
    }
}

#[test]
fn a_few_unjudged_moves_are_told_of_and_more_leave_no_figure() {
    let mut moves = review(&perfect_win()).moves.repeat(2);
    assert_eq!(Accuracy::of(&moves).caveat(), None);
    moves[5].judgement.verdict = Verdict::Unjudged;
    let few = Accuracy::of(&moves);
    assert_eq!(few.text(), "≈100%");
    assert_eq!(few.caveat(), Some(msg!("accuracy-partial", count = 1_usize)));
    for one in &mut moves[6..8] {
        one.judgement.verdict = Verdict::Unjudged;
    }
    let more = Accuracy::of(&moves);
    assert_eq!(more.share(), None);
    assert_eq!(more.caveat(), Some(msg!("accuracy-unknown", count = 3_usize)));
}

#[test]
fn a_verdict_that_is_reached_without_counting_agrees_with_the_count() {
    let mut reached = 0;
    for seed in 0..60 {
        let game = bot_game(Bot::Careless, BoardSpec::new(16, 16, 50).unwrap(), Seed(seed));
        let Some(&mine) = game.exploded().first() else { continue };
        let cancel = Cancel::default();
        let before = game.rewound(game.moves().len() - 1);
        if let Some(verdict) = uncounted::verdict(&before, mine, &cancel) {
            assert_eq!(verdict.id(), Reviewer::fatal_move(&game, &cancel).verdict.id());
            reached += 1;
        }
    }
    assert!(reached > 20, "{reached}");
}

#[test]
fn the_fatal_move_is_judged_when_no_work_is_left_for_the_others() {
    let game = played(".*...*.", &[0, 2, 5].map(|x| Move::Open(Cell::new(x, 0))));
    let starved = Reviewer::allowed(0, &game, &Cancel::default());
    let verdicts: Vec<_> = starved.map(|(one, _)| one.verdict().id()).collect();
    assert_eq!(verdicts, ["first click", "unjudged", "needless guess"]);
}
