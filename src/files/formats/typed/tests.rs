use proptest::prelude::*;

use crate::engine::board::{BoardSpec, Cell, Cuts, Layout, Position, Tile};
use crate::engine::deal::{FirstClick, Seed, deal};
use crate::engine::game::{Game, Mark, Millis, Move};
use crate::engine::solver::tests::seeded;
use crate::files::formats::{Document, mbf, read};

const POSITION: &str = "7x5x?\n001FHHH\n002HHHH\n001HHHH\n122HHHH\nHHHHHHH\n";
const SOLVED: &str = "game 7x5x6\n001F111\n002221F\n001F111\n1222211\nF2F11F1\n";

fn outcome(text: impl AsRef<[u8]>) -> String {
    match read(text.as_ref(), "") {
        Ok(Document::Position(position)) => position.to_string(),
        Ok(Document::Board { layout, .. }) => format!("game {}", Position::solved(&layout)),
        Ok(Document::Ambiguous(readings)) => {
            readings.iter().map(|it| it.difference.to_string()).collect::<Vec<_>>().join(" / ")
        }
        Ok(other) => panic!("{other:?}"),
        Err(error) => error.to_string(),
    }
}

fn assert_all_read_as(expected: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) {
    let outcomes = texts.into_iter().map(|text| (outcome(text.as_ref()), text));
    let wrong = outcomes.filter(|(outcome, _)| outcome != expected);
    let wrong: String =
        wrong.map(|(it, text)| format!("{:.300}\ngave {it:.200}\n\n", text.as_ref())).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// Covered, blank and flag.
const ALPHABETS: [[&str; 3]; 18] = [
    ["H", "0", "F"],
    ["?", "0", "x"],
    ["?", "-", "*"],
    ["x", ".", "*"],
    ["#", ".", "F"],
    ["#", " ", "!"],
    [".", "0", "*"],
    [".", " ", "F"],
    ["-", ".", "f"],
    ["*", "0", "P"],
    ["_", "0", "X"],
    ["■", "□", "⚑"],
    ["⬛", "⬜", "🚩"],
    ["🟦", "0\u{FE0F}\u{20E3}", "🚩"],
    [":blue_square:", ":zero:", ":triangular_flag_on_post:"],
    ["？", "０", "Ｆ"],
    ["◆", "0", "F"],
    ["u", "0", "♥"],
];
const CODES: [[&str; 3]; 3] = [["10", "0", "11"], ["-1", "0", "-2"], ["None", "0", "9"]];

type Cells = Vec<Vec<String>>;

fn spelt(board: &Position, [covered, blank, flag]: [&str; 3]) -> Cells {
    let spell = |tile: &Tile| match tile {
        Tile::Covered => covered.to_owned(),
        Tile::Open(0) => blank.to_owned(),
        Tile::Flagged => flag.to_owned(),
        Tile::Open(number) => number.to_string(),
    };
    board.tiles().rows().map(|row| row.iter().map(spell).collect()).collect()
}

fn lines(cells: &Cells, line: impl Fn(usize, &[String]) -> String) -> String {
    cells.iter().enumerate().map(|(y, row)| line(y, row) + "\n").collect()
}

fn ruler(cells: &Cells, first: usize, between: &str) -> String {
    (first..first + cells[0].len()).map(|x| x.to_string()).collect::<Vec<_>>().join(between)
}

fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// These keep every cell apart, so they suit numbers as symbols too.
const SEPARATED: [fn(&Cells) -> String; 9] = [
    |cells| lines(cells, |_, row| row.join(",")),
    |cells| lines(cells, |_, row| row.join("\t")).replace('\n', "\r\n"),
    |cells| lines(cells, |_, row| format!("\"{}\"", row.join("\";\""))),
    |cells| format!("board = [{}]", lines(cells, |_, row| format!("[{}],", row.join(", ")))),
    |cells| serde_json::json!({ "id": 7, "cells": cells }).to_string(),
    |cells| serde_json::to_string_pretty(cells).unwrap(),
    |cells| {
        let rule = "|---".repeat(cells[0].len() + 1);
        let rows = lines(cells, |y, row| format!("| {} | {} |", y + 1, row.join(" | ")));
        format!("|   | {} |\n{rule}|\n{rows}", ruler(cells, 1, " | "))
    },
    |cells| {
        let rule = format!("{}┤\n", "┼───".repeat(cells[0].len()));
        rule.clone() + &lines(cells, |_, row| format!("│ {} │\n{}", row.join(" │ "), rule.trim()))
    },
    |cells| {
        format!(
            ",{}\n{}",
            ruler(cells, 0, ","),
            lines(cells, |y, row| format!("{y},{}", row.join(",")))
        )
    },
];

const DRAWN: [fn(&Cells) -> String; 8] = [
    |cells| lines(cells, |_, row| row.concat()),
    |cells| lines(cells, |_, row| row.join(" ")),
    |cells| {
        format!(
            "Stuck, 3 mines left. Any ideas?\n```text\n{}```\nthx",
            lines(cells, |_, row| row.concat())
        )
    },
    |cells| format!("Hi\n{}Is (3, 4) safe?", lines(cells, |_, row| format!("> {}", row.join(" ")))),
    |cells| lines(cells, |_, row| format!("[{}]", row.join("]["))),
    |cells| {
        let rule = format!("+{}+\n", "-".repeat(cells[0].len()));
        format!("{rule}{}{rule}", lines(cells, |_, row| format!("|{}|", row.concat())))
    },
    |cells| {
        let rows = lines(cells, |y, row| format!("{y:2} | {}", row.join("  ")));
        format!("     {}\n    {}\n{rows}", ruler(cells, 0, "  "), "---".repeat(cells[0].len()))
    },
    |cells| {
        let top: String = (0..cells[0].len()).flat_map(|x| [' ', letter(x)]).collect();
        format!(" {top}\n{}", lines(cells, |y, row| format!("{} {}", letter(y), row.join(" "))))
    },
];

/// Games some way in, with a few right flags and much still covered.
fn games() -> impl Strategy<Value = Position> {
    let played = (8..20usize, 8..14usize, 0..4usize, any::<u64>()).prop_map(
        |(width, height, clicks, seed)| {
            let spec = BoardSpec::new(width, height, width * height / 5).unwrap();
            let layout = deal(spec, FirstClick::Opening, Cell::new(3, 3), Seed(seed));
            let mut game = Game::on(layout.clone());
            let safe = spec.size().cells().filter(|&cell| !layout.is_mine(cell)).step_by(17);
            for cell in safe.take(clicks).chain([Cell::new(3, 3)]) {
                game.play(Move::Open(cell), Millis(0));
            }
            for mine in layout.mines().step_by(2) {
                if spec.size().neighbours(mine).any(|near| !game.is_covered(near)) {
                    game.play(Move::Mark(mine, Mark::Flag), Millis(0));
                }
            }
            game.position().with_total(None).unwrap()
        },
    );
    played.prop_filter("nearly over", |it| {
        it.tiles().cells_where(|&tile| tile == Tile::Covered).count() > 30
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6) })]

    #[test]
    fn a_game_reads_the_same_in_any_letters_and_any_dress(board in games()) {
        let drawn = ALPHABETS.iter().flat_map(|&it| DRAWN.map(|dress| (it, dress)));
        let separated = ALPHABETS.iter().chain(&CODES).flat_map(|&it| SEPARATED.map(|dress| (it, dress)));
        let texts = drawn.chain(separated).map(|(alphabet, dress)| dress(&spelt(&board, alphabet)));
        assert_all_read_as(&board.to_string(), texts);
    }

    #[test]
    fn blanks_that_were_trimmed_come_back_under_a_header(board in games()) {
        let board = board.with_total(Some(12)).unwrap();
        let header = board.to_string().lines().next().unwrap().to_owned();
        for between in ["", " "] {
            let rows = lines(&spelt(&board, ["#", " ", "F"]), |_, row| row.join(between).trim_end().into());
            prop_assert_eq!(outcome(format!("{header}\n{rows}")), board.to_string());
        }
    }

    #[test]
    fn a_row_with_a_cell_missing_is_never_passed_over(board in games(), row: prop::sample::Index) {
        for alphabet in [ALPHABETS[0], ALPHABETS[3]] {
            let mut cells = spelt(&board, alphabet);
            let y = row.index(cells.len());
            cells[y].remove(2);
            for dress in [DRAWN[0], DRAWN[1], SEPARATED[0]] {
                let error = outcome(dress(&cells));
                prop_assert!(error.starts_with(&format!("line {}: the row has", y + 1)), "{}", error);
            }
        }
    }

    #[test]
    fn a_part_of_a_board_survives_as_text(board in games()) {
        for cuts in Cuts::every_set() {
            let position = board.with_cuts(cuts).unwrap();
            let Ok(Document::Position(board)) = read(position.to_string().as_bytes(), "") else {
                panic!("{position}")
            };
            prop_assert!(position.to_string().parse::<Position>().is_err());
            prop_assert_eq!(board, position);
        }
    }
}

#[test]
fn other_forms_of_one_position() {
    let utf16 = "\u{FEFF}..1*xxx\r\n..2xxxx\r\n..1xxxx\r\n122xxxx\r\nxxxxxxx".encode_utf16();
    assert_eq!(outcome(utf16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()), POSITION);
    let texts = [
        "=======\n001F???\n002????\n001????\n122????\n???????\n=====",
        "001F===\n002====\n001====\n122====\n=======",
        "001FHHH/002HHHH/001HHHH/122HHHH/HHHHHHH",
        r#"["001F???", "002????", "001????", "122????", "???????"]"#,
        "\"001F###\",\n\"002####\",\n\"001####\",\n\"122####\",\n\"#######\"",
        "  1F###\n  2####\n  1####\n122####\n#######",
        "001F###\n002####\n001####\n122####\n\n#######",
        "001F###\n\n002####\n\n001####\n\n122####\n\n#######",
        "  1234567\n1 001F???\n2 002????\n3 001????\n4 122????\n5 ???????",
        "5 001F??? 5\n4 002???? 4\n3 001???? 3\n2 122???? 2\n1 ??????? 1\n  abcdefg",
        "-------\n001F???\n002????\n001????\n122????\n???????\n-------",
        "[[ 0  0  1 11 10 10 10]\n [ 0  0  2 10 10 10 10]\n [ 0  0  1 10 10 10 10]\n \
         [ 1  2  2 10 10 10 10]\n [10 10 10 10 10 10 10]]",
        "0,0,1,F,,,\n0,0,2,,,,\n0,0,1,,,,\n1,2,2,,,,\n,,,,,,",
        "Mines: 5\n00\u{1B}[34m1\u{1B}[0mF###\n002####\n001####\n122####\n#######",
        "A corner of my 30x16 game with 99 mines:\n001F###\n002####\n001####\n122####\n#######",
    ];
    assert_all_read_as(POSITION, texts);
    assert_eq!(
        outcome("  1?1 \n  111 \n11    \n?1    "),
        "6x4x?\n001H10\n001110\n110000\nH10000\n"
    );
}

#[test]
fn the_empty_columns_of_a_spreadsheet_are_left_out() {
    let headed = POSITION.replace('?', "6");
    let spaced = "0 0 1 F # # #\n0 0 2 # # # #\n0 0 1 # # # #\n1 2 2 # # # #\n# # # # # # #\n";
    for end in [";\n", ";;\r\n", ",,,\n", "\t\t\n"] {
        assert_all_read_as(&headed, [headed.replace('\n', end)]);
        assert_all_read_as(POSITION, [POSITION, spaced].map(|text| text.replace('\n', end)));
    }
    assert_eq!(outcome("3x2x1;;\n1;;\n1;;\n"), "3x2x1\n1HH\n1HH\n");
}

#[test]
fn a_total_is_taken_only_from_beside_the_right_size() {
    let rows = "001F###\n002####\n001####\n122####\n#######\n";
    for start in [
        "7x5x6",
        "7x5x6,,,,,,",
        "5 7 6",
        "5×7, 6 mines",
        "7x5/6 please",
        "7×5/6",
        "rows: 5\ncolumns: 7\nmines: 6",
        "7x5，6颗雷",
    ] {
        assert_eq!(outcome(format!("{start}\n{rows}")), POSITION.replace('?', "6"), "{start}");
    }
    for start in ["7x5", "6 mines", "7x5, 5 mines left", "9x9 with 10 mines"] {
        assert_eq!(outcome(format!("{start}\n{rows}")), POSITION, "{start}");
    }
    assert_eq!(outcome(format!("7x5x6\n{}", rows.replace('0', " "))), POSITION.replace('?', "6"));
    assert_eq!(outcome("1x1x1\nxxxxx\nxxxxx"), "5x3x?\n1H1H1\nHHHHH\nHHHHH\n");
    let metasweeper = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\nmines: 2\n\n\
        [real]\n1*2*\n1121\n\n[view]\n1F⬜❓\n112⬜\n";
    assert_eq!(outcome(metasweeper), "4x2x2\n1FHH\n112H\n");
}

#[test]
fn a_whole_layout_opens_as_a_game() {
    let solved = "001*111\n002221*\n001*111\n1222211\n*2*11*1";
    let spoiler = |cell| match cell {
        '\n' => "\n".to_owned(),
        '*' => "||:bomb:||".to_owned(),
        digit => format!("||{digit}\u{FE0F}\u{20E3}||"),
    };
    let bare = solved.replace(['1', '2'], "0");
    let hexadecimal: Vec<String> =
        mbf::write(&Layout::drawn(solved)).iter().map(|byte| format!("{byte:02X}")).collect();
    let texts = [
        solved,
        &solved.replace('*', "X").replace('0', "."),
        &solved.replace('*', "M"),
        &solved.replace('*', "9"),
        &solved.chars().map(spoiler).collect::<String>(),
        &bare.replace('0', "."),
        &bare.replace('*', "1"),
        &hexadecimal.join(" "),
        &format!("My board:\n{}", hexadecimal.concat()),
        "Try <https://example.com/#/game/zini-explorer?b=0705&m=202402i>.",
        "https://example.com/?m=202402i&b=75",
    ];
    assert_all_read_as(SOLVED, texts);
    assert!(outcome("?b=1&m=0000000000000000g").ends_with("000000011\n00000001F\n"));
}

#[test]
fn two_possible_readings_are_both_given() {
    assert_eq!(outcome("x1\n11"), "'x' is covered / 'x' is a flag");
    assert_eq!(
        outcome("1 x\n1 +\n1 1"),
        "'+' is covered and 'x' is a flag / '+' is a flag and 'x' is covered"
    );
    assert_eq!(
        outcome("Before:\n1??\n???\nAfter:\n11?\n???"),
        "the grid is 3 by 2, from line 2 / the grid is 3 by 2, from line 5"
    );
}

#[test]
fn a_slip_gets_its_place_and_cause() {
    for (text, start) in [
        ("3x2x2\n1FH\n1ZH", "line 3, column 2: 'Z' is not a cell"),
        ("3x2x1\n1HH\n1xH", "line 3, column 2: 'x' is not a cell"),
        ("3x2x1\n01H\n.1H", "line 3, column 1: '.' is not a cell"),
        ("3x2x1\n1H\n1HH", "line 2, column 3: the row has 2 cells"),
        ("3x2x1\n1HH\n1HH\nHHH", "line 4: the header gives 2 rows, but there are more"),
        ("2x3x1\n1HH\n1HH", "line 2, column 3: the row has 3 cells"),
        ("4 3 2\n1HHH\nHHHH", "line 1: the header gives 3 rows"),
        ("3x2x6\nHHH\nHHH", "line 1: a board of 6 cells holds at most 5 mines"),
        ("3x2x-1\n1HH\n1HH", "line 1: '3x2x-1' is not a width"),
        ("2x1x1\n1H\n3x2x1\n1##\n1##", "line 4, column 2: '#' is not a cell"),
        ("4x3x1\n1###\n####", "line 1: the grid below is 4 by 2"),
        ("01F##\n01###\n01#z#", "row 3 of the grid from line 1: it is not clear what 'z'"),
        ("01###\noops ###\n01###\n01###", "line 2: this line stands between two rows"),
        ("Hx2x1\n1FHHH\n11HHH", "row 1 of the grid from line 1: it is not clear what 'x'"),
        ("n/a,F,?,?,?\n1,1,2,?,?\n0,0,1,?,?", "line 1: it is not clear what 'n/a'"),
        ("1 1 2 # #\n0 0 1 # #\n0 0 oops F #", "line 3: it is not clear what 'oops'"),
        ("001F###\n002####\n##", "line 3: the row has 2 cells"),
        ("  1F###\n  2####\n122####\n###oops###", "line "),
        ("3x2 cut top\n1##\n###", "line 1: '3x2 cut top' is not a width"),
        ("3x2x1", "line 1: the header gives 2 rows, but the position ends after 0"),
        ("FFF#\n232##\n001##", "line 1: the row has 4 cells"),
        ("?b=75&m=202402", "the address is cut short"),
        ("Dear all,\nsee you on 12/25/26.\n\n1. Eggs\n2. Ham", "no position found"),
        ("12 34\n56 78", "no position found"),
        (&"1#######\n".repeat(120_000), "text of more than 1 MB"),
    ] {
        let error = outcome(text);
        assert!(error.starts_with(start), "{text:.40} gave {error}");
    }
}

#[test]
fn the_digits_of_a_partial_board_are_never_taken_for_mines() {
    for text in ["5x3x?\n01110\n00000\n00000\n", "3x2x1 cut top\n010\n000\n"] {
        let read = read(text.as_bytes(), "");
        assert!(matches!(&read, Ok(Document::Position(it)) if it.to_string() == text), "{read:?}");
    }
}
