//! The library, used as another program uses it.

use minewise::{
    Board, BoardSpec, Cancel, Cell, Chances, Click, Deal, DealErrorKind, Effort, FirstClick, Game,
    Grade, ImpossibleKind, Place, Position, Proof, ReadError, ReadErrorKind, Recording, Solver,
    SpecError, Status, Tile,
};

fn position(text: &str) -> Position {
    text.parse().expect("a position")
}

#[test]
fn a_bot_wins_a_no_guess_board_by_the_steps_of_its_proofs() {
    let board = Deal::no_guess(BoardSpec::INTERMEDIATE, Some(Grade::Hard)).board(3).unwrap();
    let mut game = Game::new(&board);
    while game.status() == Status::Playing {
        let proof = Proof::of(game.position()).unwrap();
        let mut mines = proof.steps.iter().flat_map(|step| step.mines());
        assert!(mines.all(|&cell| board.mines().any(|mine| mine == cell)));
        let safe = proof.steps.iter().flat_map(|step| step.safe()).next();
        game.play(Click::Open(*safe.expect("no guess is needed"))).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_board_survives_its_code_and_is_won_by_its_par() {
    let board = Deal::plain(BoardSpec::BEGINNER, FirstClick::Opening).board(11).unwrap();
    assert_eq!(board.code().unwrap().parse::<Board>().unwrap(), board);

    let unstarted: Board = "..*.\n....\n*...".parse().unwrap();
    let mut game = Game::new(&unstarted);
    let route = unstarted.par().route;
    let statuses: Vec<Status> = route.iter().map(|&click| game.play(click).unwrap()).collect();
    assert_eq!(statuses.last(), Some(&Status::Won));
    assert!(route.len() <= unstarted.bbbv());
}

#[test]
fn the_best_move_is_never_taken_from_another_positions_analysis() {
    let mut solver = Solver::new();
    let mut own = position("4x1x2\n1HHH");
    let other = solver.analyze(&position("4x1x1\nHHH1")).unwrap();
    assert!(!other.is_of(&own) && other.safe().any(|cell| cell == Cell::new(1, 0)));
    let analysis = solver.analyze(&own).unwrap();
    let best = solver.best_move(&own, &analysis, Effort::Normal);
    assert_eq!(solver.best_move(&own, &other, Effort::Normal), best);
    assert!(best.is_some_and(|cell| cell.x >= 2));
    assert_eq!(solver.best_move(&position("2x1x1\n2H"), &other, Effort::Normal), None);

    assert!(!analysis.is_of(&position("4x1x1\n1HHH")));
    own.set(Cell::new(3, 0), Tile::Flagged);
    assert!(analysis.is_of(&own));
}

#[test]
fn errors_give_their_kind_and_place() {
    let refusal = |text| Solver::new().analyze(&position(text)).unwrap_err();
    let cell = Cell::new(0, 0);
    let starved = refusal("2x1x1\n2H");
    assert_eq!(*starved.kind(), ImpossibleKind::TooFewNeighbours { cell, number: 2, covered: 1 });
    assert_eq!(starved.cells(), [cell]);
    assert_eq!(
        *refusal("3x1x2\n1H1").kind(),
        ImpossibleKind::Total { mines: 2, fewest: 1, most: 1 }
    );

    let far = Cell::new(9, 0);
    let deal = Deal::plain(BoardSpec::BEGINNER, FirstClick::Safe).starting_at(far);
    assert_eq!(deal.board(1).unwrap_err().kind(), DealErrorKind::StartOffBoard(far));
    let tiny = Deal::no_guess("2x2x1".parse().unwrap(), None);
    assert_eq!(tiny.board(1).unwrap_err().kind(), DealErrorKind::NotFound);

    let idle = Game::new(&"...\n.*.\n...".parse().unwrap()).play(Click::Chord(far)).unwrap_err();
    assert_eq!((idle.click(), idle.cell()), (Click::Chord(far), far));

    let facts = |error: ReadError| (error.kind(), error.place());
    let slip = "3x1x1\n1ZH".parse::<Position>().unwrap_err();
    assert_eq!(facts(slip), (ReadErrorKind::Damaged, Place::Column(2, 2)));
    let missing = Recording::open("no-such-file").unwrap_err();
    assert_eq!(missing.kind(), ReadErrorKind::Io(std::io::ErrorKind::NotFound));
    let cases: [(&[u8], _, _); 6] = [
        (b"*rmv\0\x01", ReadErrorKind::Damaged, Place::Byte(6)),
        (b"*rmv\0\x09", ReadErrorKind::Unsupported, Place::Byte(4)),
        (b"3x2x1\n1HH", ReadErrorKind::Damaged, Place::Line(1)),
        (b"3x1x1\n1HH", ReadErrorKind::WrongContent, Place::Anywhere),
        (b"Dear all", ReadErrorKind::UnknownFormat, Place::Anywhere),
        (&b"no board\n".repeat(200_000), ReadErrorKind::TooLarge, Place::Anywhere),
    ];
    for (bytes, kind, place) in cases {
        assert_eq!(facts(Recording::from_bytes(bytes).unwrap_err()), (kind, place));
    }
}

#[test]
fn a_long_call_gives_its_usual_answer_or_none_once_it_is_cancelled() {
    let deal = Deal::no_guess(BoardSpec::BEGINNER, None);
    let board = deal.board(1).unwrap();
    let start = Game::new(&board).position().clone();
    let mut solver = Solver::new();
    let analysis = solver.analyze(&start).unwrap();
    let best = solver.best_move(&start, &analysis, Effort::Deep);
    let chances = Chances::of(&start, Effort::Quick, &[]);
    let steps = Proof::of(&start).unwrap().steps.len();
    let recording = Recording::open("tests/inputs/right-first-chord.rawvf").unwrap();

    let cancel = Cancel::default();
    let mut answers = || {
        [
            deal.board_until(1, &cancel).map(|dealt| dealt.as_ref() == Ok(&board)),
            board.par_until(&cancel).map(|par| par == board.par()),
            solver.analyze_until(&start, &cancel).map(|it| it.as_ref() == Ok(&analysis)),
            solver.best_move_until(&start, &analysis, Effort::Deep, &cancel).map(|it| it == best),
            Chances::of_until(&start, Effort::Quick, &[], &cancel).map(|it| it == chances),
            recording.review_until(&cancel).map(|review| review == recording.review()),
            Proof::of_until(&start, &cancel).map(|it| it.unwrap().steps.len() == steps),
        ]
        .map(Result::ok)
    };
    assert_eq!(answers(), [Some(true); 7]);
    cancel.cancel();
    assert_eq!(answers(), [None; 7]);
    assert_eq!(solver.analyze(&start), Ok(analysis));
}

#[test]
fn a_near_certainty_is_not_a_proof() {
    // If the two 1s share their mine, the other mine has the whole board to hide in.
    let mut position = Position::covered(BoardSpec::new(255, 255, 2).unwrap());
    for (cell, number) in [(Cell::new(0, 0), 1), (Cell::new(2, 2), 1)] {
        position.set(cell, Tile::Open(number));
    }
    let analysis = Solver::new().analyze(&position).unwrap();
    assert!(analysis.chance(Cell::new(1, 1)).unwrap() > 0.999);
    assert_eq!((analysis.safe().count(), analysis.mines().count()), (0, 0));
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cases = [
        ("3x1x1\nH2 0", "the 2 at [1, 0] touches 1 covered cell, too few for its mines"),
        ("7x1x2\nH1H1H00", "the mine total is 2, but the numbers fit only a total of 1"),
        ("7x1x2\n1H0HH1H", "the numbers at [0, 0], [2, 0] contradict each other"),
        ("5x1x4\nH1HHH", "the mine total is 4, but the numbers fit only totals from 1 to 3"),
    ];
    for (text, message) in cases {
        assert_eq!(Solver::new().analyze(&text.parse().unwrap()).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_seed_and_a_first_click_pin_the_board() {
    let deal = Deal::plain(BoardSpec::BEGINNER, FirstClick::Opening).starting_at(Cell::new(4, 4));
    let mines: Vec<[u8; 2]> = deal.board(1).unwrap().mines().map(Into::into).collect();
    assert_eq!(
        mines,
        [[1, 0], [0, 1], [5, 1], [7, 1], [8, 1], [2, 5], [8, 5], [0, 7], [4, 7], [8, 8]]
    );
}

#[test]
fn every_cell_but_the_first_is_equally_likely_to_be_a_mine() {
    let deal = Deal::plain("4x4x5".parse().unwrap(), FirstClick::Safe);
    let mut hits = [0; 16];
    for seed in 0..6000 {
        for mine in deal.board(seed).unwrap().mines() {
            hits[usize::from(4 * mine.y + mine.x)] += 1;
        }
    }
    assert!(hits[0] == 0 && hits[1..].iter().all(|n| (1870..2130).contains(n)), "{hits:?}");
}

#[test]
fn a_grade_that_cannot_be_met_is_refused_and_never_eased() {
    let deal = Deal::no_guess("4x4x1".parse().unwrap(), Some(Grade::Hard));
    let error = deal.starting_at(Cell::new(2, 1)).board(1).unwrap_err();
    assert!(error.to_string().starts_with("no hard board of 4x4x1 without a guess"), "{error}");
}

#[test]
fn a_board_is_named_by_its_preset_or_its_measures() {
    assert_eq!("Tournament-Beginner".parse(), BoardSpec::new(8, 8, 10));
    assert_eq!("30 × 16 X 99".parse(), Ok(BoardSpec::EXPERT));
    assert_eq!("255x255x65024".parse::<BoardSpec>().map(BoardSpec::mines), Ok(65_024));
}

#[test]
fn a_board_that_cannot_be_says_what_is_wrong() {
    let error = |text: &str| text.parse::<BoardSpec>().unwrap_err();
    assert_eq!(error("0x5x1"), SpecError::Side(0));
    assert_eq!(error("5x256x1"), SpecError::Side(256));
    assert_eq!(error("3x3x9").to_string(), "a board of 9 cells holds at most 8 mines, not 9");
    for text in ["", "huge", "9x9", "9x9x-1", "9x9x9x9"] {
        assert_eq!(error(text), SpecError::Unreadable, "{text}");
    }
}

#[test]
fn faulty_text_is_refused_with_its_place_and_cause() {
    let cases = [
        ("3x2x2\n1FH\n1 Z H", "line 3, column 3: 'Z' is not a cell"),
        ("3x2x2\n1F\u{1B}\n12H", "line 2, column 3: '\\u{1b}' is not a cell"),
        ("3x2x2\n1F\n12H", "line 2, column 3: the row has 2 cells, but the header gives 3"),
        ("3x2x2\n1FHH\n12H", "line 2, column 4: the row has 4 cells"),
        ("3x2x2\n1FH\n", "line 1: the header gives 2 rows, but the position ends after 1"),
        ("3x2x2\n1FH\n12H\nHHH", "line 4: the header gives 2 rows, but there are more"),
        ("3x2x6\nHHH\nHHH", "line 1: a board of 6 cells holds at most 5 mines, not 6"),
        ("1FH\n12H", "no position found"),
        ("", "no position found"),
    ];
    for (text, start) in cases {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.starts_with(start), "{text:?} gave {error}");
    }
}
