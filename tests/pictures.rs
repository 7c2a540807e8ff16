//! Screenshots on the command line. Each in `tests/pictures` has its right reading beside it.

mod common;

use serde_json::{Value, json};

fn run(arguments: &str, picture: &str) -> common::Run {
    common::run_in("tests/pictures", &format!("{arguments} {picture}"), "")
}

fn answer(arguments: &str, picture: &str) -> Value {
    run(&format!("{arguments} --json"), picture).object()
}

fn first_line(flags: &str, picture: &str) -> String {
    let position = &answer(&format!("convert --to mine{flags}"), picture)["position"];
    position.as_str().and_then(|text| text.lines().next()).expect("a position").into()
}

#[test]
fn a_total_that_is_only_likely_proves_nothing() {
    let cases = [("clock-for-counter.png", 12, "counter"), ("unusual-total.png", 10, "usual")];
    for (picture, likely, source) in cases {
        let told = answer("analyze", picture);
        assert_eq!((&told["safe"], &told["exact"]), (&json!([]), &json!(false)), "{picture}");
        assert_eq!((&told["likely_total"], &told["total_from"]), (&json!(likely), &json!(source)));
        assert_eq!(first_line("", picture), "9x9x?");
        assert_eq!(answer("analyze --mines 12", picture), answer("analyze", "unusual-total.mine"));
    }
}

#[test]
fn an_edge_where_the_picture_ends_is_a_cut_until_it_is_confirmed() {
    let picture = "crop-of-usual-size.png";
    let told = answer("analyze", picture);
    let right = answer("analyze", "crop-of-usual-size.mine");
    assert_eq!((&told["safe"], &told["mine"]), (&right["safe"], &right["mine"]));
    assert_eq!(first_line("", picture), "10x10x? cut top,right,bottom,left");
    assert_eq!(first_line(" --cut none", picture), "10x10x?");
    assert_eq!(first_line(" --mines 20", picture), "10x10x20");
    assert_eq!(first_line(" --mines 20 --cut top", picture), "10x10x20 cut top,right,bottom,left");
}

#[test]
fn covered_cells_that_merge_into_a_slab_are_rows_of_the_board() {
    let read = run("convert --to mine --mines 22", "merged-covered-cells.png").bytes;
    assert_eq!(read, run("convert --to mine", "merged-covered-cells.mine").bytes);
}

#[test]
fn a_picture_with_two_boards_asks_which() {
    let open = |name| image::open(format!("tests/pictures/{name}.png")).unwrap().into_rgb8();
    let (left, right) = (open("clock-for-counter"), open("merged-covered-cells"));
    let mut both =
        image::RgbImage::new(left.width() + right.width(), left.height().max(right.height()));
    image::imageops::replace(&mut both, &left, 0, 0);
    image::imageops::replace(&mut both, &right, left.width().into(), 0);
    let mut file = std::io::Cursor::new(Vec::new());
    both.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let run = |arguments| common::run(arguments, file.get_ref().clone());

    let refusal = run("analyze --json -").object()["error"].to_string();
    assert!(refusal.contains("has 2 boards") && refusal.contains("--reading 2 if"), "{refusal}");
    assert!(run("convert --to mine --reading 1 -").text().starts_with("9x9x?"));
    assert!(run("convert --to mine --reading 2 -").text().starts_with("9x15x?"));
}
