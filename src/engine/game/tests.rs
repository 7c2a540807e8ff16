use super::*;
use crate::engine::board::{BoardSpec, Cell, Layout};

const BOARD: &str = "*... .... .... ...*";

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Flag)
}

fn chord(x: u8, y: u8) -> Move {
    Move::Chord(Cell::new(x, y))
}

fn played(mut game: Game, moves: &[Move]) -> Game {
    for (index, &play) in moves.iter().enumerate() {
        game.play(play, Millis(500 * index as u32));
    }
    game
}

fn after(moves: &[Move]) -> Game {
    played(Game::on(Layout::drawn(BOARD)), moves)
}

#[test]
fn a_zero_floods_and_the_last_safe_cell_wins() {
    let game = after(&[open(3, 0)]);
    assert_eq!(game.position().to_string(), "4x4x2\nH100\n1100\n0011\n001H\n");
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
}

#[test]
fn flags_block_opening_and_flooding_but_question_marks_do_not() {
    let question = Move::Mark(Cell::new(2, 0), Mark::Question);
    let game = after(&[flag(0, 3), question, open(0, 3), open(3, 0)]);
    assert_eq!(game.position().to_string(), "4x4x2\nH100\n1100\n0011\nF01H\n");
    assert_eq!((game.status(), game.mark(Cell::new(2, 0))), (Status::Playing, Mark::Clear));
}

#[test]
fn a_chord_needs_exactly_the_right_number_of_flags() {
    assert_eq!(after(&[open(1, 1), chord(1, 1)]).opened(), 1);
    assert_eq!(after(&[open(1, 1), flag(0, 0), flag(1, 0), chord(1, 1)]).opened(), 1);
    assert_eq!(after(&[open(1, 1), flag(0, 0), chord(1, 1)]).status(), Status::Won);
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_still_opens_the_safe_neighbours() {
    let game = after(&[open(1, 1), flag(1, 0), chord(1, 1)]);
    assert_eq!((game.status(), game.exploded()), (Status::Lost, &[Cell::new(0, 0)][..]));
    assert_eq!(game.opened(), 13);
}

#[test]
fn nothing_moves_after_the_end() {
    let game = after(&[open(0, 0), open(3, 0), flag(3, 3)]);
    assert_eq!((game.opened(), game.moves().len()), (0, 1));
}

#[test]
fn the_counter_counts_wrong_flags_too_and_goes_negative() {
    assert_eq!(after(&[flag(1, 0), flag(2, 0), flag(0, 0)]).mines_left(), -1);
}

#[test]
fn flags_win_only_when_asked_and_only_on_exactly_the_mines() {
    let by_flags = |moves: &[Move]| {
        let layout = Layout::drawn(BOARD);
        let mut game = Game::new(layout.spec(), WinRule::OpeningOrFlagging);
        game.play(flag(0, 0), Millis(0));
        game.lay(layout);
        played(game, moves).status()
    };
    assert_eq!(by_flags(&[open(1, 1), flag(3, 3)]), Status::Won);
    assert_eq!(by_flags(&[open(1, 1), flag(2, 3), flag(3, 3)]), Status::Playing);
    assert_eq!(after(&[open(1, 1), flag(0, 0), flag(3, 3)]).status(), Status::Playing);
}

#[test]
fn settings_decide_what_a_click_means() {
    let game = after(&[open(1, 1), flag(0, 0)]);
    let number = Cell::new(1, 1);
    let flagged = Cell::new(0, 0);
    let plain = Controls { left_click_chords: false, question_marks: false };
    let means = |controls: Controls| {
        [Action::Open(number), Action::CycleMark(flagged)].map(|a| controls.interpret(a, &game))
    };
    let full = Controls { question_marks: true, ..Controls::default() };
    assert_eq!(means(Controls::default()), [chord(1, 1), Move::Mark(flagged, Mark::Clear)]);
    assert_eq!(means(full), [chord(1, 1), Move::Mark(flagged, Mark::Question)]);
    assert_eq!(means(plain), [open(1, 1), Move::Mark(flagged, Mark::Clear)]);
}

#[test]
fn the_largest_opening_does_not_overflow_the_stack() {
    let layout = Layout::new(BoardSpec::new(255, 255, 0).unwrap(), []).unwrap();
    assert_eq!(played(Game::on(layout), &[open(100, 100)]).status(), Status::Won);
}

#[test]
fn undo_passes_over_wasted_clicks() {
    let game = after(&[open(1, 1), flag(0, 0), open(1, 1), open(0, 0)]);
    assert_eq!(game.undo_point(), Some(1));
    assert_eq!(game.rewound(1).position(), after(&[open(1, 1)]).position());
}

#[test]
fn measures_count_openings_lone_numbers_and_wasted_clicks() {
    let layout = Layout::drawn("..*.*...");
    let game = played(Game::on(layout), &[open(0, 0), open(0, 0), open(3, 0), open(5, 0)]);
    let measures = Measures::of(&game);
    assert_eq!(measures, Measures { time: Millis(1500), bbbv: 3, bbbv_solved: 2, clicks: 4 });
    assert_eq!((measures.speed(), measures.efficiency()), (Some(2.0 / 1.5), 0.5));
}

#[test]
fn a_move_off_the_board_is_ignored() {
    let mut game = after(&[open(1, 1)]);
    for cell in [Cell::new(4, 0), Cell::new(0, 4), Cell::new(255, 255)] {
        for action in [Action::Open(cell), Action::Chord(cell), Action::CycleMark(cell)] {
            let play = Controls::default().interpret(action, &game);
            assert!(!game.would_change(play) && game.targets(play).is_empty());
            assert_eq!(game.play(play, Millis(9)), Effect::Nothing);
        }
        assert_eq!(game.play(Move::Open(cell), Millis(9)), Effect::Nothing);
    }
    assert_eq!(game.moves().len(), 1);
}

/// The clicks that strokes add to a game with [1, 1] open. A capital is a press and a small letter
/// a release, over that number, a covered cell (`#`) or nothing (`-`).
fn clicks_of(strokes: &str) -> usize {
    let mut game = after(&[open(1, 1)]);
    let mut gesture = Gesture::Idle;
    for stroke in strokes.split(' ').map(str::as_bytes) {
        let at = match stroke.get(1) {
            None => Some(Cell::new(1, 1)),
            Some(b'#') => Some(Cell::new(1, 0)),
            Some(_) => None,
        };
        let button = match stroke[0].to_ascii_uppercase() {
            b'L' => Button::Left,
            b'R' => Button::Right,
            _ => Button::Middle,
        };
        let action = match stroke[0].is_ascii_uppercase() {
            true => gesture.press(button, at),
            false => gesture.release(button, at),
        };
        if let Some(action) = action {
            game.play(Controls::default().interpret(action, &game), Millis(0));
        }
    }
    Measures::of(&game).clicks - 1
}

#[test]
fn clicks_are_counted_as_ranked_players_count_them() {
    let cases = [
        ("L l", 1),
        ("L l-", 1),
        ("R r", 1),
        ("R- r-", 1),
        ("M m", 1),
        ("M m-", 0),
        ("L M m l", 2),
        ("M L l m", 2),
        ("M R m r", 2),
        ("L R r l", 1),
        ("R L l r", 1),
        ("R L r l", 1),
        ("R- L l r", 1),
        ("R L l- r-", 0),
        ("R# r# R L l r", 2),
        ("R L l L l r", 2),
        ("R r L R l r", 2),
        ("R r R L l r", 2),
        ("R r L l", 2),
    ];
    for (strokes, clicks) in cases {
        assert_eq!(clicks_of(strokes), clicks, "{strokes}");
    }
    assert_eq!(clicks_of("R# L l- r-"), 1, "a flag is never taken back");
}

#[test]
fn the_count_begins_with_the_first_flag_or_opening() {
    let miss = Move::Aside(Cell::default(), Aside::LeftMiss);
    assert_eq!(after(&[chord(1, 1), miss, flag(0, 0), open(1, 1)]).moves().len(), 2);
}

#[test]
fn clicks_count_afresh_when_the_last_early_flag_comes_off() {
    let mark = |mark| Move::Mark(Cell::new(0, 0), mark);
    let cases: [(&[Move], [u64; 2]); 4] = [
        (&[flag(0, 0), open(0, 0), mark(Mark::Clear), open(0, 1)], [1, 0]),
        (&[flag(0, 0), mark(Mark::Question), mark(Mark::Clear), flag(0, 0), open(0, 1)], [2, 0]),
        (&[flag(0, 0), flag(3, 3), mark(Mark::Clear), open(0, 1)], [4, 1]),
        (&[open(0, 1), flag(0, 0), mark(Mark::Clear)], [3, 1]),
    ];
    for (moves, [made, wasted]) in cases {
        let count = ClickCount::of(&after(moves));
        assert_eq!([count.made.total(), count.wasted.total()], [made, wasted], "{moves:?}");
        assert_eq!(Measures::of(&after(moves)).clicks as u64, made);
    }
}
