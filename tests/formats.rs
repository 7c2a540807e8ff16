//! Files from other programs, through the command line.

mod common;

use common::{Bot, run, run_in};
use encoding_rs::{GBK, WINDOWS_1252};
use serde_json::{Value, json};

const GAME: &str = include_str!("inputs/left-click-chord.rawvf");

/// Standard output, and then standard error.
fn text(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let run = run_in("tests/inputs", arguments, input);
    [run.text(), &run.errors].concat()
}

fn review(game: impl Into<Vec<u8>>) -> Value {
    run("review --json -", game).object()
}

#[test]
fn a_partial_board_is_read_as_its_header_states() {
    let position = include_str!("inputs/partial-read-as-hex.mine");
    assert_eq!(text("convert --to mine -", position), position);
    let answer = run_in("tests/inputs", "analyze --json partial-read-as-hex.mine", "").object();
    assert_eq!((&answer["exact"], &answer["cut"]), (&json!(false), &json!(["right", "left"])));
    assert_eq!(answer["probability"].as_array().unwrap().len(), 9);

    let (_, rows) = position.split_once('\n').unwrap();
    assert_eq!(text("convert --to mine -", rows), format!("4x9x?\n{rows}"));
}

#[test]
fn each_of_several_positions_is_answered_and_none_is_chosen_unasked() {
    let answers = run_in("tests/inputs", "analyze --json three-partials.mine", "").objects();
    let heights = answers.iter().map(|answer| answer["probability"].as_array().unwrap().len());
    assert_eq!(heights.collect::<Vec<_>>(), [8, 8, 5]);

    assert!(text("convert --to mine three-partials.mine", "").contains("give --reading 3 if"));
    assert!(text("convert --to mine --reading 2 three-partials.mine", "").starts_with("5x8x?\n"));
    assert!(text("convert --to mine -", "2x1x1\n1H\n".repeat(5)).contains("holds 5 positions"));
    let one_is_impossible = "2x1x1\n2H\n2x1x1\n1H\n";
    assert!(text("convert --to mine -", one_is_impossible).contains("give --reading 2 if"));
}

#[test]
fn a_row_with_a_word_in_it_is_an_error() {
    let error = text("convert --to mine csv-row-dropped.csv", "");
    assert!(error.contains("line 1: it is not clear what 'n/a' stands for"), "{error}");
}

#[test]
fn a_bot_gets_its_first_answer_with_the_pipe_open() {
    for (sent, start) in [
        ("3x1x? cut top\n1HH\n", r#"{"exact":false"#),
        ("3x1x1\n1??\n", r#"{"exact":true"#),
        ("3 1 1\n1HH\n", r#"{"exact":true"#),
        ("3x2x1\n1Z0\nHHH\n", r#"{"error":"line 2, column 2"#),
        ("3x1x9\n1HH\n", r#"{"error":"line 1: a board of 3 cells"#),
        ("3x1x-1\n1HH\n", r#"{"error":"line 1: '3x1x-1' is not"#),
        ("3x1\n1HH\n3x1x1\n1HH\n", r#"{"error":"line 1: '3x1' is not"#),
    ] {
        let mut bot = Bot::start();
        let answer = bot.ask(sent);
        assert!(answer.starts_with(start), "{sent} gave {answer}");
        bot.finish();
    }
}

#[test]
fn rawvf_settings_are_obeyed_or_refused_by_name() {
    let won = review(GAME);
    assert_eq!(
        [&won["result"], &won["left"], &won["double"]],
        [&json!("won"), &json!(1), &json!(1)]
    );
    assert_eq!(review(GAME.replace("SuperClick: On", "SuperClick: Off"))["result"], "unfinished");

    let with = |setting: &str| GAME.replace("Marks: Off", setting);
    for name in ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"] {
        let setting = format!("{name}: On");
        assert!(text("review -", with(&setting)).contains(&setting));
        assert_eq!(review(with(&format!("{name}: Off"))), won);
    }
    assert_eq!(review(with("Lives: 1")), won);
    for (game, cause) in [
        (with("Lives: 3"), "line 7: a game played with 'Lives: 3'"),
        (with("Level: Marathon"), "line 7: a game played with 'Level: Marathon'"),
        (GAME.repeat(2), "line 36: the mines change here"),
        (GAME.replace("Events:", "Events:\nnumber1 2 2"), "line 18: a cell is open before"),
        (GAME.replace("Events:", "000\nEvents:"), "line 17: the header gives 3 rows, but"),
    ] {
        assert!(text("review -", game).contains(cause), "{cause}");
    }
    for (mode, written) in [("Classic NG", "NG"), ("Cheat (hinted)", "Cheat"), ("lucky", "Lucky")] {
        let converted = text("convert --to rawvf -", GAME.replace("Classic", mode));
        assert!(converted.contains(&format!("Mode: {written}\n")), "{converted}");
    }
}

#[test]
fn names_are_right_in_every_usual_encoding() {
    for file in ["name-latin1.rawvf", "name-utf16.rawvf"] {
        let answer = run_in("tests/inputs", &format!("review --json {file}"), "").object();
        assert_eq!(answer["player"], "Jääskeläinen");
    }
    let western = ["Müller", "Zoë", "Conceição", "Núñez", "O’Neil"];
    let chinese = ["李四", "雷", "刘洋", "韩梅梅", "Wang王", "扫雷abc", "朱镕基"];
    for (encoding, names) in [(WINDOWS_1252, &western[..]), (GBK, &chinese[..])] {
        for name in names {
            let game = format!("Player: {name}\n{GAME}");
            assert_eq!(review(encoding.encode(&game).0)["player"], *name);
            assert_eq!(review(game)["player"], *name);
        }
    }
}

#[test]
fn a_written_rawvf_has_classic_cells() {
    let converted = text("convert --to rawvf -", GAME);
    assert!(converted.contains("0.500 rc 1 1 (7 7)\n"), "{converted}");
    assert_eq!(review(converted.replace("SquareSize: 16\n", ""))["moves"], review(GAME)["moves"]);
}

#[test]
fn a_converted_evf_says_so_and_names_both_programs() {
    let names = format!("Example\0Minewise {}\0utf-8\0", env!("CARGO_PKG_VERSION"));
    let once = run("convert --to evf -", GAME).bytes;
    assert!(once[1] & 0x08 != 0 && once[34..].starts_with(names.as_bytes()));
    assert_eq!(run("convert --to evf -", once.clone()).bytes, once);
}

#[test]
fn each_game_of_a_set_is_reviewed_even_if_another_is_faulty() {
    let won = run("convert --to evf -", GAME).bytes;
    let unfinished = run("convert --to evf -", GAME.replace("SuperClick: On", "")).bytes;
    let entry =
        |evf: &[u8]| [b"name\0", &(evf.len() as u32).to_be_bytes()[..], evf, b"ok"].concat();
    let set = [vec![0, 0, 2], entry(&won), entry(&won[..20]), entry(&unfinished)].concat();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.evfs"), &set).unwrap();
    std::fs::write(folder.path().join("cut"), &set[..set.len() - 9]).unwrap();
    let outcomes = |name| -> Value {
        let games = run_in(&folder, &format!("review --json {name}"), "").objects();
        games
            .iter()
            .map(|it| json!([it["game"], it.get("error").unwrap_or(&it["result"])]))
            .collect()
    };
    let faulty = "game 2: byte 20: the file is cut short in the header";
    assert_eq!(outcomes("a.evfs"), json!([[1, "won"], [2, faulty], [3, "unfinished"]]));
    assert_eq!(outcomes("."), outcomes("a.evfs"));
    assert!(outcomes("cut")[2][1].as_str().unwrap().ends_with("cut short in the events"));

    assert!(text("measure -", set).contains("this is a set of 3 games"));
    assert_eq!(review([vec![0, 0, 2], entry(&won)].concat())["result"], "won");
}
