//! The program, run as people and bots run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn minewise(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minewise"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn run(arguments: &str, input: &str) -> Output {
    assert_cmd::Command::from_std(minewise(arguments)).write_stdin(input).output().expect("it runs")
}

fn objects(output: &Output) -> Vec<Value> {
    output
        .stdout
        .lines()
        .map(|line| serde_json::from_str(&line.expect("text")).expect("JSON"))
        .collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("UTF-8")
}

#[test]
fn analyze_answers_each_position_while_the_pipe_is_open() {
    let mut child =
        minewise("analyze --json -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |position: &str| {
        input.write_all(position.as_bytes()).unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert!(ask("2x1x1\n2H\n")["error"].as_str().unwrap().contains("the 2 at [0, 0]"));
    let expected = json!({"exact": true, "safe": [[2, 0], [3, 0]], "mine": [[1, 0]], "probability": [[null, 1.0, 0.0, 0.0]]});
    assert_eq!(ask("4x1x1\n1HHH\n"), expected);
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn analyze_names_the_best_cell_and_explains() {
    let answers = objects(&run("analyze --json --best --explain -", "3x2x1\nHHH\n11H\n2x1x1\n1H"));
    let step = &answers[0]["steps"][0];
    assert_eq!((&step["technique"], &step["clues"]), (&json!("1-1"), &json!([[0, 1], [1, 1]])));
    assert_eq!((&answers[0]["best"], &answers[1]["best"]), (&json!([2, 0]), &Value::Null));

    let output = run("analyze --best --explain -", "3x2x1\nHHH\n11H");
    let drawn = "       0   1   2\n  0  50% 50%   o\n  1    1   1   o\n";
    assert!(
        text(&output.stdout).starts_with(drawn)
            && text(&output.stdout).contains("1. 1-1: The 1 at [0, 1] needs")
    );
}

#[test]
fn autoplay_wins_the_same_games_on_any_number_of_threads() {
    let play = |threads| {
        objects(&run(
            &format!("autoplay --json --board 9x9x20 --games 200 --seed 5 --threads {threads}"),
            "",
        ))
        .remove(0)
    };
    let (one, three) = (play(1), play(3));
    assert_eq!((&one["wins"], &one["guesses"]), (&three["wins"], &three["guesses"]));
    assert!((20..180).contains(&one["wins"].as_u64().unwrap()));
}

#[test]
fn generate_writes_the_boards_that_it_prints() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = minewise(
        "generate --json --board 9x9x10 --count 2 --seed 3 --grade medium --start 8,0 --out",
    );
    let boards = objects(&command.arg(folder.path()).output().unwrap());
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
    let file = tempfile::NamedTempFile::new().unwrap();
    let events = "0.00 lc (8 8)\n0.05 lr (8 8)\n1.00 lc (24 8)\n1.55 lr (24 8)\n";
    std::fs::write(
        &file,
        format!("Width: 3\nHeight: 1\nStatus: won\nTime: 9\nBoard:\n0*0\n{events}"),
    )
    .unwrap();
    let review = objects(&minewise("review --json").arg(file.path()).output().unwrap()).remove(0);
    assert_eq!(
        (&review["result"], &review["seconds"], &review["bbbv"]),
        (&json!("lost"), &json!(1.5), &json!(2))
    );
    assert_eq!(review["moves"][1]["verdict"], "provable mine");
    let readable = minewise("review").arg(file.path()).output().unwrap();
    assert!(text(&readable.stdout).contains("The 1 at [0, 0] has only 1 covered neighbour"));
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
        ("autoplay --games 0", 2, "--games cannot be '0'"),
        ("generate --start 40,1", 1, "the start [40, 1] is off a board of 30x16x99"),
        ("analyze no-such-file", 1, "no-such-file: cannot be opened"),
        ("analyze -", 1, "standard input: no position found"),
        ("review Cargo.toml", 1, "Cargo.toml: "),
    ];
    if cfg!(all(target_os = "linux", feature = "gui")) {
        cases.push(("", 1, "there is no display"));
    }
    for (arguments, status, start) in cases {
        let output = run(arguments, "");
        let error = text(&output.stderr);
        assert!(
            error.starts_with(&format!("minewise: {start}")) && error.lines().count() == 1,
            "{error}"
        );
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = minewise("generate --count 1000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}
