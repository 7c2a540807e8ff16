//! Many recordings at once, and the history, through the command line.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, run_in};
use serde_json::{Value, json};

const GAME: &str = include_str!("inputs/right-first-chord.rawvf");

fn fields(run: &Run, keys: &[&str]) -> Value {
    let chosen = |object: &Value| Value::from_iter(keys.iter().map(|key| object[key].clone()));
    run.objects().iter().map(chosen).collect()
}

#[test]
fn review_goes_on_past_a_faulty_file_and_shows_it_in_the_status() {
    let root = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(&root, arguments, GAME);
    fs::create_dir_all(root.path().join("empty")).unwrap();
    for (name, content) in [("a.rawvf", GAME), ("b.avf", "\0\0\0"), ("c.rawvf", GAME)] {
        fs::write(root.path().join(name), content).unwrap();
    }
    let out = run("review --json . -");
    let cut = "byte 3: the file is cut short in the header";
    let expected = json!([[1, null], [null, cut], [1, null], [1, null]]);
    assert_eq!((out.status, fields(&out, &["double", "error"])), (Some(1), expected));
    assert!(out.text().lines().nth(1).unwrap().contains("b.avf"));

    let out = run("review a.rawvf b.avf empty");
    assert!(
        out.status == Some(1)
            && out.text().starts_with("a.rawvf: ")
            && out.text().lines().count() == 1,
        "{out:?}"
    );
    for part in ["b.avf: byte 3", "empty: the folder has no", "2 of 3"] {
        assert!(out.errors.contains(part), "{out:?}");
    }
    assert_eq!(run("review a.rawvf c.rawvf").status, Some(0));
    assert_eq!(run("review -"), run("review a.rawvf"));
}

#[test]
fn the_riskiest_guess_on_the_board_is_a_blunder_that_accuracy_shows() {
    let review = run_in("tests/inputs", "review --json reckless-guess.rawvf", "").object();
    let percent = |figure: &Value| (1000.0 * figure.as_f64().unwrap()).round() / 10.0;
    let fatal = &review["moves"][186];
    assert_eq!([&fatal["risk"], &fatal["lowest_risk"]].map(percent), [97.9, 2.1]);
    assert!(percent(&fatal["excess_risk"]) > 95.0 && percent(&review["accuracy"]) < 95.5);
    assert_eq!(review["lost_to"], "weaker guess");
    let text = run_in("tests/inputs", "review reckless-guess.rawvf", "").text().to_owned();
    assert!(text.contains("Blunder: weaker guess") && !text.contains("Fewest clicks"), "{text}");
}

#[test]
fn a_game_that_is_mostly_unjudged_has_no_accuracy_but_its_fatal_move_is_judged() {
    let review = run_in("tests/inputs", "review --json unjudged-accuracy.rawvf", "").object();
    assert_eq!([&review["accuracy"], &review["lost_to"]], [&json!(null), &json!("needless guess")]);
    assert!(review["unjudged"].as_u64().unwrap() > 200);
    assert_eq!(review["moves"][312]["risk"], json!(null));
}

/// Other systems cannot be told where the data are.
#[cfg(target_os = "linux")]
#[test]
fn records_exports_a_history_of_version_1_and_leaves_it_as_it_is() {
    let root = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(&root, arguments, GAME);
    assert_eq!(
        run("records --json"),
        Run { status: Some(0), bytes: Vec::new(), errors: String::new() }
    );
    let old = Path::new("tests/stored/v1-chords");
    let data = root.path().join("minewise");
    fs::create_dir(&data).unwrap();
    for name in ["history.jsonl", "moves.jsonl"] {
        fs::copy(old.join(name), data.join(name)).unwrap();
    }
    let out = run("records --json");
    assert_eq!(fields(&out, &["clicks", "double", "path"]), json!([[3, 1, null]]));
    assert_eq!(run("records --csv").text().lines().count(), 2);
    assert!(run("records").text().contains("Games 1"));
    assert_eq!(run("records --csv --json").status, Some(2));
    let history = |folder: &Path| fs::read(folder.join("history.jsonl")).unwrap();
    assert_eq!(history(&data), history(old));
}
