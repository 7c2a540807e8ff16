//! The program, run as people and bots run it.

mod common;

use std::process::{Command, Stdio};

use common::{Bot, Run, minewise, run, run_in};
use serde_json::{Value, json};

#[test]
fn analyze_answers_each_position_while_the_pipe_is_open() {
    let mut bot = Bot::start();
    let mut ask = |position| serde_json::from_str::<Value>(&bot.ask(position)).unwrap();
    assert!(ask("2x1x1\n2H\n")["error"].as_str().unwrap().contains("the 2 at [0, 0]"));
    let expected = json!({"exact": true, "safe": [[2, 0], [3, 0]], "mine": [[1, 0]], "probability": [[null, 1.0, 0.0, 0.0]]});
    assert_eq!(ask("4x1x1\n1HHH\n"), expected);
    assert_eq!(bot.finish().status, Some(1));
}

#[test]
fn analyze_names_the_best_cell_and_explains() {
    let answers = run("analyze --json --best --explain -", "3x2x1\nHHH\n11H\n2x1x1\n1H").objects();
    let step = &answers[0]["steps"][0];
    assert_eq!((&step["technique"], &step["clues"]), (&json!("1-1"), &json!([[0, 1], [1, 1]])));
    assert_eq!((&answers[0]["best"], &answers[1]["best"]), (&json!([2, 0]), &Value::Null));

    let output = run("analyze --best --explain -", "3x2x1\nHHH\n11H");
    let drawn = "       0   1   2\n  0  50% 50%   o\n  1    1   1   o\n";
    assert!(
        output.text().starts_with(drawn)
            && output.text().contains("1. 1-1 pattern: The 1 at [0, 1] needs")
    );
}

#[test]
fn autoplay_wins_the_same_games_on_any_number_of_threads() {
    let play = |threads| {
        run(&format!("autoplay --json --board 9x9x20 --games 200 --seed 5 --threads {threads}"), "")
            .object()
    };
    let one = play(1);
    let three = play(3);
    assert_eq!((&one["wins"], &one["guesses"]), (&three["wins"], &three["guesses"]));
}

#[test]
fn autoplay_tells_of_each_game_with_a_code_that_opens_its_board() {
    let flags = "--json --board 9x9x20 --seed 5 --first-click safe --start 8,3";
    let mut games = run(&format!("autoplay {flags} --games 600 --threads 1 --each"), "").objects();
    let summary = games.pop().unwrap();
    let plain = run(&format!("autoplay {flags} --games 600"), "").object();
    let sum = |of: fn(&Value) -> Option<u64>| games.iter().map(|it| of(it).unwrap()).sum::<u64>();
    let wins = sum(|it| it["won"].as_bool().map(u64::from));
    let guesses = sum(|it| it["guesses"].as_u64());
    for told in [summary, plain] {
        assert_eq!((&told["wins"], &told["guesses"]), (&wins.into(), &guesses.into()));
    }
    assert!((0..600).zip(&games).all(|(index, game)| game["game"] == index));
    let dealt = run(&format!("generate {flags} --count 600"), "").objects();
    assert!(dealt.iter().map(|it| &it["code"]).eq(games.iter().map(|it| &it["code"])));
    let lost = games.iter().find(|game| game["won"] == false).unwrap();
    let board: minewise::Board = lost["code"].as_str().unwrap().parse().unwrap();
    assert_eq!(board.start(), Some(minewise::Cell::new(8, 3)));
    assert!(board.mines().any(|mine| serde_json::json!(mine) == lost["fatal"]));
    let measured = run(&format!("measure --json {}", board.code().unwrap()), "").objects();
    assert_eq!(measured[0]["bbbv"], board.bbbv());
}

#[test]
fn autoplay_plays_no_guess_boards_and_given_ones() {
    let flags = "--json --board 9x9x15 --seed 5 --no-guess";
    let mut own = run(&format!("autoplay {flags} --games 6 --each"), "").objects();
    let summary = own.pop().unwrap();
    assert_eq!((&summary["wins"], &summary["guesses"]), (&json!(6), &json!(0)));

    let dealt = run(&format!("generate {flags} --count 6"), "");
    let codes: Vec<_> = own.iter().map(|game| game["code"].as_str().unwrap()).collect();
    for input in [dealt.text(), &codes.join("\r\n")] {
        assert_eq!(run("autoplay --json --each -", input).objects()[..6], own);
    }
    let as_arguments = run(&format!("autoplay --json --each {}", codes.join(" ")), "");
    assert_eq!(as_arguments.objects()[..6], own);
    let mbf = "\x04\x02\0\x02\x01\0\x03\0";
    assert_eq!(run("autoplay --json -", mbf).object()["games"], 1);

    let cut_short = format!("{}\n\n{}", codes[0], &codes[1][..20]);
    assert!(run("autoplay -", cut_short).errors.contains("line 3: "));
    let on_a_mine = run("autoplay --start 1,0 -", mbf);
    assert!(on_a_mine.errors.contains("the start [1, 0] is a mine"));
}

#[test]
fn convert_replaces_a_file_only_when_forced_and_never_with_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.mine");
    let convert = |flags, input| {
        run_in(&folder, &format!("convert --to mine - --out kept.mine {flags}"), input)
    };
    let content = || std::fs::read_to_string(&path).unwrap();
    assert!(convert("", "2x1x1\n1H\n").status == Some(0));
    let refusal = convert("", "2x1x1\nH1\n");
    assert!(refusal.status == Some(1) && refusal.errors.contains("give --force"));
    assert_eq!(convert("--force", "2x1x1\nZ\n").status, Some(1));
    assert_eq!(content(), "2x1x1\n1H\n");
    assert!(convert("--force", "2x1x1\nH1\n").status == Some(0));
    assert_eq!(content(), "2x1x1\nH1\n");

    // With no room for a single byte, the write itself fails.
    #[cfg(unix)]
    {
        let script = r#"trap '' XFSZ; ulimit -f 0; printf '2x1x1\n1H' | "$0" convert --to mine --force --out "$1" -"#;
        let mut shell = Command::new("sh");
        let failed = shell.args(["-c", script, env!("CARGO_BIN_EXE_minewise")]).arg(&path).output();
        assert!(Run::from(failed.unwrap()).errors.contains("cannot be written"));
        assert_eq!(content(), "2x1x1\nH1\n");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_flag_that_contradicts_the_input_is_an_error() {
    let solved = "4x2x2\n1F2F\n1121\n";
    for command in ["analyze", "convert --to mine", "convert --to code"] {
        let refusal = run(&format!("{command} --mines 3 -"), solved);
        assert!(refusal.errors.contains("a total of 2, but --mines gives 3"), "{command}");
        assert!(run(&format!("{command} --mines 2 -"), solved).status == Some(0), "{command}");
    }
    let refusal = run("analyze --cut none -", "3x2x? cut top\nH6H\nHHH\n");
    assert!(refusal.errors.contains("cut off at its top, but --cut gives none"));
}

#[test]
fn generate_writes_the_boards_that_it_prints() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--board 9x9x10 --count 2 --seed 3 --grade medium --start 8,0";
    let boards = run_in(&folder, &format!("generate --json {flags} --out ."), "").objects();
    assert!(boards.len() == 2 && boards[0]["layout"] != boards[1]["layout"]);
    for board in boards {
        assert_eq!((&board["start"], &board["grade"]), (&json!([8, 0]), &json!("medium")));
        let file =
            std::fs::read(folder.path().join(format!("9x9x10-{}.mbf", board["seed"]))).unwrap();
        assert_eq!(json!(file[4..].chunks(2).collect::<Vec<_>>()), board["layout"]);
    }
}

#[test]
fn review_plays_the_events_and_ignores_what_the_header_claims() {
    let events = "0.00 lc (8 8)\n0.05 lr (8 8)\n1.00 lc (24 8)\n1.55 lr (24 8)\n";
    let game = format!("Width: 3\nHeight: 1\nStatus: won\nTime: 9\nBoard:\n0*0\n{events}");
    let review = run("review --json -", &*game).object();
    assert_eq!(
        (&review["result"], &review["seconds"], &review["bbbv"]),
        (&json!("lost"), &json!(1.5), &json!(2))
    );
    assert_eq!(review["moves"][1]["verdict"], "provable mine");
    assert!(run("review -", game).text().contains("The 1 at [0, 0] has only 1 covered neighbour"));
}

#[test]
fn bad_input_gets_one_sentence() {
    let mut cases = vec![
        (
            "--board 3x3x9",
            2,
            "--board cannot be '3x3x9': a board of 9 cells holds at most 8 mines, not 9",
        ),
        ("--seed -1", 2, "--seed cannot be '-1': a seed is a whole number"),
        ("--first-click lucky", 2, "--first-click cannot be 'lucky': choose one of safe, opening"),
        ("autoplay --start 30,0", 2, "the start [30, 0] is off a board"),
        ("generate --no-guess --first-click safe", 2, "a no-guess board always opens an area"),
        ("autoplay --games 0", 2, "--games cannot be '0'"),
        ("generate --start -1,0", 2, "--start cannot be '-1,0'"),
        ("--language fr", 2, "--language cannot be 'fr': choose one of en, zh-CN"),
        ("analyze --jsno x", 2, "'--jsno' was not expected; did you mean --json?"),
        ("analyze", 2, "FILE must be given"),
        ("--hints --hints", 2, "--hints can only be given once"),
        ("--no-guess --first-click safe", 2, "--no-guess cannot be used with --first-click"),
        ("generate --start 40,1", 2, "the start [40, 1] is off a board of 30x16x99"),
        ("analyze no-such-file", 1, "no-such-file: cannot be opened"),
        ("analyze -", 1, "standard input: no position found"),
        ("review Cargo.toml", 1, "Cargo.toml: "),
    ];
    if cfg!(all(target_os = "linux", feature = "gui")) {
        cases.push(("", 1, "there is no display"));
    }
    if !cfg!(feature = "pictures") {
        let refusal = "tests/pictures/unusual-total.png: this is a picture, and this build";
        cases.push(("analyze tests/pictures/unusual-total.png", 1, refusal));
    }
    for (arguments, status, start) in cases {
        let output = run(arguments, "");
        let error = &output.errors;
        assert!(
            error.starts_with(&format!("minewise: {start}")) && error.lines().count() == 1,
            "{error}"
        );
        assert_eq!((output.status, output.bytes.len()), (Some(status), 0), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = minewise("generate --count 1000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = Run::from(child.wait_with_output().unwrap());
    assert_eq!((output.status, &*output.errors), (Some(0), ""));
}

#[test]
fn analyze_gives_one_answer_for_each_position() {
    let output = run("analyze --json tests/inputs/skipped-position.mine", "");
    let errors: Vec<bool> = output.objects().iter().map(|one| one["error"].is_string()).collect();
    assert_eq!((errors, output.status), (vec![false, true, false], Some(1)));

    let mut bot = Bot::start();
    for (sent, start) in [
        ("3x1x1\n1HH\nHHH\n", r#"{"error":"line 3: the header gives 1 row, but"#),
        ("3x2\n1HH\nHHH\n", r#"{"error":"line 4: '3x2' is not"#),
        ("3x1x1\n1HH\n", r#"{"exact":true,"safe":[[2,0]]"#),
        ("HHH\n2x1x1\n1H\n", r#"{"exact":true,"safe":[],"#),
    ] {
        let answer = bot.ask(sent);
        assert!(answer.starts_with(start), "{answer}");
    }
    let rest = bot.finish();
    assert!(rest.bytes.is_empty() && rest.errors.contains("line 9: the header gives"));
}

#[test]
fn the_language_changes_words_in_json_and_never_ids() {
    let input = "3x2x1\nHHH\n11H\n2x1x1\n2H\n";
    let mut english = run("analyze --json --explain -", input).objects();
    let mut chinese = run("--language zh-CN analyze --json --explain -", input).objects();
    assert_eq!(run("analyze --json --language=zh-CN --explain -", input).objects(), chinese);
    for (answers, is_english) in [(&mut english, true), (&mut chinese, false)] {
        let mut words = vec![answers[1]["error"].take()];
        let steps = answers[0]["steps"].as_array_mut().unwrap();
        words.extend(steps.iter_mut().map(|step| step["text"].take()));
        assert!(words.iter().all(|words| words.as_str().unwrap().is_ascii() == is_english));
    }
    assert_eq!(english, chinese);
}

#[test]
fn nothing_is_left_in_english_when_chinese_is_asked_for() {
    /// What is typed or named the same in any language.
    const NAMES: &str = "minewise analyze autoplay convert generate measure puzzle guess clicks review help JSON ZiNi code top right bottom left all none \
        BV en zh-CN mine mbf evf evfs \
        records CSV avf rmv mvf IOE rawvf beginner intermediate expert small wide tournament-beginner safe opening quick normal \
        deep easy medium hard evil gui";
    let folder = tempfile::tempdir().unwrap();
    let lost = "Width: 4\nHeight: 1\nBoard:\n0*00\n0 lr (8 8)\n1 rc (40 8)\n1 rr (40 8)\n\
        2 lc (24 8)\n2 lr (24 8)\n";
    let positions = "3x2x1\nHHH\n11H\n2x2x1\n1H\nHH\n2x1x1\n1H\n2x1x1\n2H\n4x2\n2x1x1\n1Z\n";
    for (name, content) in
        [("1", lost), ("2", positions), ("3", "2x1x1\n1H"), ("4", "\x02\x01\0\0")]
    {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let pages = "--help, -h, help, help help, help review, analyze -h, autoplay -h, convert -h, \
        generate -h, measure -h, puzzle -h, records -h";
    let reports = "analyze --best --explain --clicks 2, autoplay --games 2 --board 5x5x3, \
        autoplay --games 1 --board beginner, generate, generate --board beginner --no-guess, review 1, \
        review 1 3, measure 1, puzzle --seed 1";
    let errors = "0, 2, analyze, analyze 0, analyze -, analyze ., review 3, review 4, measure 3, --board, \
        --board 1, --board 3x3x9, --seed -1, --first-click 1, --hints=1, --hints --hints, 1 2, \
        --no-guess --first-click safe, analyze --jsno 1, analyze 1 2, help 1, autoplay --games 0, \
        autoplay --threads 0, generate --start 1, generate --start 99,0, generate --out 1, \
        generate --board 4x4x1 --grade hard, generate --daily 1, puzzle --rating 1";
    for arguments in [pages, reports, errors].iter().flat_map(|list| list.split(", ")) {
        let output = run_in(&folder, &format!("{arguments} --language zh-CN"), "");
        let printed = [output.text(), &output.errors].concat();
        let lines = printed.lines().filter(|line| !line.starts_with("minewise1:"));
        let english: Vec<&str> = lines
            .flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic() && c != '-'))
            .map(|word| word.trim_end_matches('-'))
            .filter(|word| word.len() > 1 && !word.starts_with('-'))
            .filter(|word| !NAMES.split(' ').any(|name| name == *word))
            .collect();
        assert!(english.is_empty() && !printed.is_ascii(), "{arguments}: {english:?}\n{printed}");
    }
}

#[test]
fn analyze_compares_guesses_and_refuses_a_cell_that_cannot_be_opened() {
    let input = "3x1x1\nHHH\n3x1x1\nH1H\n1x1x0\nH\n";
    let output = run("analyze --json --best --guesses --cell 1,0 -", input);
    let answers = output.objects();
    let answer = &answers[0];
    let guesses = answers[0]["guesses"].as_array().unwrap();
    assert_eq!((&answer["win_chance"], &answer["win_margin"]), (&json!(2.0 / 3.0), &json!(0.0)));
    assert_eq!(answer["best"], guesses[0]["cell"]);
    let middle = guesses.iter().find(|guess| guess["cell"] == json!([1, 0])).unwrap();
    assert_eq!((&middle["win_chance"], &middle["dead"]), (&json!(1.0 / 3.0), &json!(true)));
    assert_eq!(answers[1]["error"], "--cell [1, 0] is already open");
    assert_eq!(answers[2]["error"], "--cell [1, 0] is off the board");
    assert_eq!(output.status, Some(1));

    let words = run("analyze --guesses -", "3x1x1\nHHH\n");
    assert!(words.text().contains("Chance of winning: 66.7% with best play"), "{words:?}");
    let implied = run("analyze --json --best --cell 1,0 -", input);
    assert_eq!(implied.objects(), answers, "--cell implies --guesses");
}

#[test]
fn analyze_does_not_take_a_cut_for_a_wall() {
    let position = "3x2x1\nHHH\n11H\n";
    let answer = |flags| run(&format!("analyze --json {flags} -"), position).object();
    assert_eq!(answer("--cut left")["safe"], json!([]));
    let cut = answer("--cut top,right --best --explain --guesses --cell 0,0");
    assert_eq!((&cut["safe"], &cut["best"]), (&json!([[2, 0], [2, 1]]), &json!([2, 0])));
    assert_eq!((&cut["exact"], &cut["numbers_alone"]), (&json!(false), &json!(true)));
    assert_eq!((&cut["cut"], &cut["win_chance"]), (&json!(["top", "right"]), &Value::Null));
    assert_eq!(cut["probability"], json!([[0.5, 0.5, 0.0], [null, null, 0.0]]));
    assert_eq!(cut["steps"][0]["clues"], json!([[0, 1], [1, 1]]));
    assert!(cut["steps"][0]["text"].as_str().unwrap().starts_with("The 1 at [0, 1] needs"));
}

#[test]
fn convert_keeps_a_board_through_every_format() {
    let solved = "4x2x2\n1F2F\n1121\n";
    for format in ["mbf", "code", "mine"] {
        let written = run(&format!("convert --to {format} -"), solved).bytes;
        let back = run("convert --to mine --json -", written).objects();
        assert_eq!(back, [json!({"position": solved, "doubtful": []})], "{format}");
    }
    let refusal = run("convert --to mbf -", "2x1x1\n1H");
    assert!(refusal.errors.contains("does not say where its mines are"));
    assert_eq!(run("convert --to evf --json -", solved).status, Some(2));
}

#[test]
fn convert_keeps_a_recording_as_it_was_played() {
    let original = "tests/inputs/right-first-chord.rawvf";
    let review = run(&format!("review --json {original}"), "").objects();
    for format in ["evf", "rawvf"] {
        let written = run(&format!("convert --to {format} {original}"), "");
        assert_eq!(written.status, Some(0));
        let again = run("review --json -", written.bytes).objects();
        assert_eq!(again, review, "{format}");
    }
}

#[test]
fn analyze_reads_a_typed_grid_and_says_what_it_lacks() {
    let grid = "Help!\n\n1 # # #\n# # # #\n";
    let alone = run("analyze --json -", grid).object();
    assert_eq!((&alone["safe"], &alone["numbers_alone"]), (&json!([]), &json!(true)));
    assert!(run("analyze -", grid).text().contains("The total of mines is unknown"));
    let counted = run("analyze --json --mines 1 -", grid).object();
    assert_eq!((counted["safe"].as_array().unwrap().len(), &counted["exact"]), (4, &json!(true)));

    let cut = "#6#\n###\n";
    assert!(run("analyze -", cut).errors.ends_with("past its top, give --cut top\n"));
    let written = run("convert --to mine --cut top -", cut);
    assert_eq!(written.text(), "3x2x? cut top\nH6H\nHHH\n");
    assert_eq!(run("analyze --json -", written.text()).object()["cut"], json!(["top"]));
}

#[test]
fn text_with_two_readings_is_not_converted_until_one_is_chosen() {
    let refusal = run("convert --to mine -", "x1\n11");
    let choices = "give --reading 1 if 'x' is covered; give --reading 2 if 'x' is a flag\n";
    assert!(refusal.errors.ends_with(choices) && refusal.bytes.is_empty());
    let chosen = run("convert --to mine --reading 2 --mines 1 -", "x1\n11");
    assert_eq!(chosen.text(), "2x2x1\nF1\n11\n");
}

#[test]
fn the_console_program_gives_the_same_answers_and_statuses() {
    for (arguments, status) in [("generate --seed 1", 0), ("analyze no-such-file", 1), ("--x", 2)] {
        let mut console = Command::new(env!("CARGO_BIN_EXE_minewise-console"));
        let console = Run::from(console.args(arguments.split_whitespace()).output().unwrap());
        assert_eq!(console.status, Some(status));
        assert_eq!(console, run(arguments, ""));
    }
}

#[test]
fn a_board_code_stands_for_a_file() {
    let game = &run("autoplay --board beginner --games 1 --seed 1 --each --json", "").objects()[0];
    for verb in ["analyze --json", "analyse --json", "measure --json", "convert --to mine"] {
        let output = run(&format!("{verb} {}", game["code"].as_str().unwrap()), "");
        assert!(output.status == Some(0) && !output.bytes.is_empty(), "{verb}: {output:?}");
    }
}

#[test]
fn a_cell_is_compared_without_the_flag_for_guesses() {
    let answer = &run("analyze --json --cell 1,0 -", "4x1x1\nHHHH\n").object();
    assert!(answer["guesses"].as_array().unwrap().iter().any(|row| row["cell"] == json!([1, 0])));
}

#[test]
fn a_puzzle_s_answers_are_what_analyze_proves_in_its_position() {
    for kind in ["safe", "mine"] {
        let command = format!("puzzle --json --kind {kind} --rating 1200 --count 5 --seed 3");
        let puzzles = run(&command, "").objects();
        assert_eq!((puzzles.len(), &puzzles), (5, &run(&command, "").objects()));
        for puzzle in puzzles {
            let text = puzzle["position"].as_str().unwrap();
            let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
            let at = |cell: &Value, axis: usize| cell[axis].as_u64().map(|it| it as usize);
            let tile = |cell: &Value| rows.get(at(cell, 1)?)?.get(at(cell, 0)?).copied();
            let mut proved =
                run("analyze --json -", text).object()[kind].as_array().unwrap().clone();
            proved.retain(|cell| tile(cell) == Some(b'H'));
            assert_eq!(json!(proved), puzzle["answers"], "{text}");
        }
    }
}

#[test]
fn the_daily_board_takes_a_date_that_exists() {
    let board = |date| run(&format!("generate --json --daily {date}"), "");
    assert_eq!(board("2026-12-31").object(), board("2026-12-31").object());
    assert_ne!(board("2026-12-31").object()["code"], board("2027-01-07").object()["code"]);
    assert_eq!(board("2026-02-30").status, Some(2));
}

#[test]
fn analyze_and_autoplay_play_for_the_fewest_clicks() {
    let next = |position| run("analyze --json --clicks -", position).object();
    let answer = next("3x1x1\n1HH");
    assert_eq!((&answer["click"], &answer["clicks_left"]), (&json!(["open", 2, 0]), &json!(1.0)));
    assert_eq!(next("3x1x1\n1HF")["click"], json!(["clear", 2, 0]));
    assert_eq!(next("2x1x1\n1H")["click"], Value::Null);
    let played = run(
        "autoplay --json --clicks --no-guess --board intermediate --games 20 --seed 1 --effort quick",
        "",
    )
    .object();
    assert!(played["wins"] == 20 && played["efficiency"].as_f64() > Some(1.1), "{played}");
}

#[test]
fn a_link_stands_for_a_file_and_several_boards_are_never_taken_for_the_first() {
    let boards = run("generate --json --board 5x4x3 --count 3 --seed 1", "");
    let link = |board: &serde_json::Value| {
        board["code"].as_str().unwrap().replace("minewise1:", "https://example.org/#board=") + "\n"
    };
    let links: Vec<String> = boards.objects().iter().map(link).collect();
    for command in ["analyze", "autoplay", "measure", "convert --to code"] {
        assert_eq!(run(&format!("{command} --json {}", links[0]), "").status, Some(0), "{command}");
    }
    for list in [links.concat().as_str(), boards.text()] {
        assert_eq!(run("autoplay --json -", list).object()["games"], 3);
        assert!(run("measure -", list).errors.contains("it has 3 boards or links"));
    }
    let answers =
        run("analyze --json -", "4x1x1\n1HHH\nhttps://example.org/#position=AAAA\n4x1x1\n1HHH\n");
    assert_eq!(
        answers.objects().iter().map(|it| it["error"].is_string()).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert!(run("autoplay --games 2 a.mbf", "").errors.contains("FILE"));
}
