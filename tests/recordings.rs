//! Many recordings at once, and the history, through the command line.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

const GAME: &str = include_str!("inputs/right-first-chord.rawvf");

/// The exit status, standard output and standard error.
fn run(arguments: &str, folder: &Path) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minewise"));
    command.args(arguments.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder);
    let output = command.write_stdin(GAME).output().expect("it runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn fields(lines: &str, keys: &[&str]) -> Value {
    let objects = lines.lines().map(|line| serde_json::from_str::<Value>(line).expect("JSON"));
    objects.map(|object| Value::from_iter(keys.iter().map(|key| object[key].clone()))).collect()
}

#[test]
fn review_goes_on_past_a_faulty_file_and_shows_it_in_the_status() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("empty")).unwrap();
    for (name, content) in [("a.rawvf", GAME), ("b.avf", "\0\0\0"), ("c.rawvf", GAME)] {
        fs::write(root.path().join(name), content).unwrap();
    }
    let (status, out, _) = run("review --json . -", root.path());
    let cut = "byte 3: the file is cut short in the header";
    let expected = json!([[1, null], [null, cut], [1, null], [1, null]]);
    assert_eq!((status, fields(&out, &["double", "error"])), (Some(1), expected));
    assert!(out.lines().nth(1).unwrap().contains("b.avf"));

    let (status, out, errors) = run("review a.rawvf b.avf empty", root.path());
    assert!(status == Some(1) && out.starts_with("a.rawvf: ") && out.lines().count() == 1, "{out}");
    for part in ["b.avf: byte 3", "empty: the folder has no", "2 of 3"] {
        assert!(errors.contains(part), "{errors}");
    }
    assert_eq!(run("review a.rawvf c.rawvf", root.path()).0, Some(0));
    assert_eq!(run("review -", root.path()), run("review a.rawvf", root.path()));
}

#[test]
fn the_riskiest_guess_on_the_board_is_a_blunder_that_accuracy_shows() {
    let inputs = Path::new("tests/inputs");
    let review: Value =
        serde_json::from_str(&run("review --json reckless-guess.rawvf", inputs).1).unwrap();
    let percent = |figure: &Value| (1000.0 * figure.as_f64().unwrap()).round() / 10.0;
    let fatal = &review["moves"][186];
    assert_eq!([&fatal["risk"], &fatal["lowest_risk"]].map(percent), [97.9, 2.1]);
    assert!(percent(&fatal["excess_risk"]) > 95.0 && percent(&review["accuracy"]) < 95.5);
    assert_eq!(review["lost_to"], "weaker guess");
    let text = run("review reckless-guess.rawvf", inputs).1;
    assert!(text.contains("Blunder: weaker guess") && !text.contains("Par is"), "{text}");
}

#[test]
fn a_game_that_is_mostly_unjudged_has_no_accuracy_but_its_fatal_move_is_judged() {
    let inputs = Path::new("tests/inputs");
    let review: Value =
        serde_json::from_str(&run("review --json unjudged-accuracy.rawvf", inputs).1).unwrap();
    assert_eq!([&review["accuracy"], &review["lost_to"]], [&json!(null), &json!("needless guess")]);
    assert!(review["unjudged"].as_u64().unwrap() > 200);
    assert_eq!(review["moves"][312]["risk"], json!(null));
}

/// Other systems cannot be told where the data are.
#[cfg(target_os = "linux")]
#[test]
fn records_exports_a_history_of_version_1_and_leaves_it_as_it_is() {
    let root = tempfile::tempdir().unwrap();
    assert_eq!(run("records --json", root.path()), (Some(0), String::new(), String::new()));
    let old = Path::new("tests/stored/v1-chords");
    let data = root.path().join("minewise");
    fs::create_dir(&data).unwrap();
    for name in ["history.jsonl", "moves.jsonl"] {
        fs::copy(old.join(name), data.join(name)).unwrap();
    }
    let (_, out, _) = run("records --json", root.path());
    assert_eq!(fields(&out, &["clicks", "double", "path"]), json!([[3, 1, null]]));
    assert_eq!(run("records --csv", root.path()).1.lines().count(), 2);
    assert!(run("records", root.path()).1.contains("Games 1"));
    assert_eq!(run("records --csv --json", root.path()).0, Some(2));
    let history = |folder: &Path| fs::read(folder.join("history.jsonl")).unwrap();
    assert_eq!(history(&data), history(old));
}
