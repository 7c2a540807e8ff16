//! Round trips for every writer, and files made here by hand for every reader.

mod links;
mod recorders;

use proptest::prelude::*;

use super::*;
use crate::coach::session::{Now, Session, Setup};
use crate::engine::board::{BoardSpec, Cell, Layout, Tile};
use crate::engine::deal::{FirstClick, Mode, Seed, Strictness, deal};
use crate::engine::game::{
    Action, Aside, Controls, Game, Mark, Measures, Millis, Move, Status, WinRule,
};
use crate::engine::recording::Recording;
use crate::engine::solver::Cancel;
use crate::engine::solver::tests::{scattered, seeded};

fn layouts() -> impl Strategy<Value = Layout> {
    (1..40usize, 1..20usize, 0.0..0.3, any::<u64>()).prop_map(|(width, height, density, seed)| {
        let spec =
            BoardSpec::new(width, height, (density * (width * height) as f64) as usize).unwrap();
        deal(spec, FirstClick::Safe, Cell::default(), Seed(seed))
    })
}

/// Games with every kind of move, wasted ones and long waits too.
fn games() -> impl Strategy<Value = Game> {
    let turn = (0..11, any::<prop::sample::Index>(), prop_oneof![0..400u32, 0..200_000u32]);
    (layouts(), prop::collection::vec(turn, 0..60)).prop_map(|(layout, turns)| {
        let mut game = Game::on(layout.clone());
        let mut time = 0;
        let cells: Vec<Cell> = layout.size().cells().collect();
        for (kind, place, wait) in turns {
            let cell = *place.get(&cells);
            let action = match kind {
                0..4 if !layout.is_mine(cell) || wait % 9 == 0 => Action::Open(cell),
                4 | 5 => Action::Chord(cell),
                8 => Action::Aside(Aside::LeftMiss),
                9 => Action::Aside(Aside::RightMiss),
                10 => Action::Aside(Aside::TakeBack),
                _ => Action::CycleMark(cell),
            };
            time += if game.status() == Status::Ready { 0 } else { wait };
            game.play(Controls::default().interpret(action, &game), Millis(time));
        }
        game
    })
}

fn as_evf(game: &Game) -> Vec<u8> {
    evf::write(&Recording::bare(game.clone()), game.layout().unwrap())
}

fn recording(bytes: &[u8], extension: &str) -> Game {
    whole(bytes, extension).game
}

fn whole(bytes: &[u8], extension: &str) -> Recording {
    match read(bytes, extension) {
        Ok(Document::Recording(recording)) => *recording,
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_position_survives_as_text(layout in layouts(), seed: u64) {
        let (mut position, _) = scattered(layout.spec(), seed, |_| 0.5);
        for cell in layout.mines() { position.set(cell, Tile::Flagged); }
        let read = read(position.to_string().as_bytes(), "");
        prop_assert!(matches!(read, Ok(Document::Position(same)) if same == position));
    }

    #[test]
    fn a_layout_survives_as_mbf_even_under_a_wrong_name(original in layouts()) {
        for extension in ["mbf", "", "evf"] {
            let read = read(&mbf::write(&original), extension);
            let is_same = matches!(read, Ok(Document::Board { layout, start: None }) if layout == original);
            prop_assert!(is_same);
        }
    }

    #[test]
    fn a_board_survives_as_a_code_wrapped_inside_a_message(layout in layouts()) {
        let code = code::write(&layout, Cell::default());
        let (start, end) = code.split_at(code.len() - 5);
        prop_assert_eq!(code::read(&format!("Try {start}\r\n{end} and tell me")), Ok((layout, Cell::default())));
        let mistyped = format!("{start}AAAAAA");
        prop_assert!(code::read(&mistyped).is_err() && code::read(start).is_err());
    }

    #[test]
    fn a_game_survives_as_evf(game in games()) {
        let same = recording(&as_evf(&game), "");
        prop_assert_eq!((same.layout(), same.position(), same.status()), (game.layout(), game.position(), game.status()));
        prop_assert!(same.time() == game.time() || !game.status().is_over());
        prop_assert_eq!(Measures::of(&same).clicks, Measures::of(&game).clicks);
    }

    #[test]
    fn a_game_is_the_same_as_rawvf_and_as_evf(game in games()) {
        let text = recording(rawvf::write(&Recording::bare(game.clone()), game.layout().unwrap()).as_bytes(), "");
        let binary = recording(&as_evf(&game), "");
        prop_assert_eq!((text.layout(), text.moves()), (binary.layout(), binary.moves()));
    }

    #[test]
    fn a_cut_evf_file_says_where(game in games(), cut: prop::sample::Index) {
        let bytes = as_evf(&game);
        let length = cut.index(bytes.len());
        let error = evf::read(&bytes[..length]).unwrap_err().to_string();
        prop_assert!(error.starts_with(&format!("byte {length}: the file is cut short in the")), "{}", error);
    }
}

#[test]
fn a_win_by_flagging_is_still_a_win_as_evf() {
    let layout = Layout::drawn(".*..");
    let mut game = Game::new(layout.spec(), WinRule::OpeningOrFlagging);
    game.lay(layout);
    game.play(Move::Open(Cell::new(0, 0)), Millis(0));
    game.play(Move::Mark(Cell::new(1, 0), Mark::Flag), Millis(700));
    let same = recording(&as_evf(&game), "");
    assert_eq!((same.status(), same.time()), (Status::Won, Millis(700)));
}

/// A 4×1 board, `.*..`, won in 1.5 s with a flag placed before the start and a chord.
fn old_evf(version: u8) -> Vec<u8> {
    let mut bytes = vec![version, 0x80];
    bytes.extend((version >= 3).then_some(0));
    bytes.extend([1, 4, 0, 1, 20, 0, 0, 0, 2, 0, 0, 0]);
    bytes.extend(b"name\0".repeat(if version < 2 { 7 } else { 8 }));
    bytes.push(0b0100_0000);
    let events: [(u8, u32, u8); 9] = [
        (8, 0, 30),
        (10, 0, 50),
        (10, 100, 50),
        (2, 300, 50),
        (9, 310, 50),
        (3, 320, 50),
        (5, 330, 50),
        (2, 1500, 80),
        (3, 1600, 5),
    ];
    for (code, millis, x) in events {
        bytes.extend([&[code], &millis.to_be_bytes()[1..], &[0, x, 0, 10]].concat());
    }
    bytes.push(255);
    bytes
}

#[test]
fn old_evf_versions_replay_by_their_events() {
    for version in 0..=3 {
        let game = recording(&old_evf(version), "evf");
        assert_eq!(
            (game.position().to_string().as_str(), game.time()),
            ("4x1x1\n1F10\n", Millis(1500))
        );
        assert_eq!(game.status(), Status::Won);
    }
}

const RAWVF: &str = "Player: Zo\u{e9}\nHEIGHT: 1\nwidth: 4\nMarks: On\nBoard:\n0*00\n\n\
    -0.50 rc 2 1 (24 8)\n-0.45 rr (24 8)\n-0.40 rc (24 8)\n-0.35 rr (24 8)\n0.00 lr 1 1 (8 8)\nnumber1 1 1\n\
    0.10 lc (24 8)\n0.20 lr (-3 8)\n1.00 lc (8 8)\n1.255 lr (24 8)\n";

#[test]
fn rawvf_replays_in_any_encoding_with_marks_and_a_missing_first_press() {
    let latin1: Vec<u8> = RAWVF.chars().map(|letter| letter as u8).collect();
    let utf16: Vec<u8> =
        RAWVF.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [RAWVF.as_bytes(), &latin1, &utf16] {
        let game = recording(bytes, "txt");
        assert_eq!((game.status(), game.time(), game.opened()), (Status::Lost, Millis(1255), 1));
    }
}

#[test]
fn a_file_that_cannot_be_used_gets_its_place_and_cause() {
    let changed = |from, to| RAWVF.replace(from, to).into_bytes();
    let cases: [(Vec<u8>, &str, &str); 13] = [
        (vec![], "mine", "it is empty"),
        (vec![9, 9, 0, 2, 1, 1, 1, 1], "mbf", "byte 6: the mine at [1, 1] is listed twice"),
        (vec![9, 9, 0, 1, 9, 1], "mbf", "byte 4: the mine at [9, 1] is off the board"),
        (vec![9, 9, 0, 2, 1, 1], "mbf", "byte 6: the file is cut short in the list of mines"),
        (vec![9, 9, 0, 0, 1], "abf", "byte 4: the file goes on after its 0 mines"),
        (vec![5, 0, 0, 1], "evf", "byte 0: this is EVF version 5"),
        (b"*rmv\0\x01".into(), "evf", "byte 6: the file is cut short in the header"),
        (vec![52, 1, 2, 3], "AVF", "byte 4: the file is cut short in the header"),
        (vec![0x89, b'P', 1, 2, 3], "png", "this is not a .mine"),
        (
            changed("width: 4", "width: \u{1b}[2J"),
            "",
            "line 3: the width must be a whole number, not '\\u{1b}[2J'",
        ),
        (changed("0*00", "0*0"), "", "line 6: the row has 3 cells"),
        (
            changed("Marks: On", "Mines: 2"),
            "",
            "line 5: the board should hold 2 mines, but holds 1",
        ),
        (
            changed("1.255 lr (24 8)", "1.255 lr (24"),
            "",
            "line 17: the event has no pixel position",
        ),
    ];
    for (bytes, extension, start) in cases {
        let error = read(&bytes, extension).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(65 << 20).unwrap();
    assert_eq!(open(file.path()).unwrap_err().to_string(), "it is larger than the limit of 64 MB");
}

#[test]
fn a_chord_begun_with_the_right_button_is_one_click() {
    let game = recording(include_bytes!("../../../../tests/inputs/right-first-chord.rawvf"), "");
    assert_eq!((Measures::of(&game).clicks, game.status()), (3, Status::Won));
}

#[test]
fn evf_events_about_cells_take_time_but_do_not_move_the_pointer() {
    let mut bytes = as_evf(&Game::on(Layout::drawn(".*.")));
    let end = bytes.split_off(bytes.len() - 3);
    bytes.extend([[2, 0, 0, 8, 0, 8], [3, 0, 0, 0, 0, 0]].concat());
    for code in 100..=121 {
        bytes.extend([code, 10, 1, 1]);
    }
    bytes.extend([[2, 0, 0, 32, 0, 0], [3, 5, 0, 0, 0, 0]].concat());
    let game = recording(&[bytes, vec![82, 0], end].concat(), "evf");
    assert_eq!((game.status(), game.time()), (Status::Won, Millis(225)));
}

#[test]
fn a_written_evf_gives_the_mode_the_date_and_the_program() {
    let setup = |mode, win_rule| Setup { board: BoardSpec::EXPERT, mode, win_rule, bbbv: None };
    let fair = |mode| Session::new(setup(mode, WinRule::Opening), Seed(1));
    let safe = Mode::Plain(FirstClick::Safe);
    let mut assisted = fair(safe);
    assisted.set_assisted(true);
    let cases = [
        (fair(safe), 0),
        (Session::with_chosen_seed(setup(safe, WinRule::Opening), Seed(1)), 1),
        (assisted, 2),
        (fair(Mode::Plain(FirstClick::Opening)), 4),
        (fair(Mode::NoGuess(None)), 5),
        (fair(Mode::FairPlay(Strictness::Strict)), 7),
        (fair(Mode::FairPlay(Strictness::Kind)), 8),
        (Session::new(setup(safe, WinRule::OpeningOrFlagging), Seed(1)), u16::MAX),
    ];
    let layout = Layout::drawn(".*.");
    let mut played = Session::on(layout.clone(), None, WinRule::Opening);
    played.play(Move::Open(Cell::new(0, 0)), Now::ZERO);
    played.play(Move::Open(Cell::new(2, 0)), Now::from_millis(1500));
    for (session, mode) in cases {
        let mut recording = played.recording(1_700_000_000);
        recording.provenance.mode = session.recording(0).provenance.mode;
        let bytes = evf::write(&recording, &layout);
        assert_eq!((bytes[1], &bytes[8..10]), (0x90, &mode.to_be_bytes()[..]));
        let micros = [1_699_999_998_500_000, 1_700_000_000_000_000].map(u64::to_be_bytes);
        assert_eq!(bytes[18..34], micros.concat());
        let program = format!("Minewise {}\0", env!("CARGO_PKG_VERSION"));
        assert!(bytes[34..].starts_with(program.as_bytes()));
    }
}
