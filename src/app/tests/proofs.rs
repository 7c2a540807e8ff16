use super::*;

const LONG_PROOF: &str = include_str!("../../../tests/positions/long-proof.mine");

#[test]
fn a_proof_plays_from_its_first_step_forwards_and_back() {
    let mut window = Window::pasted(LONG_PROOF);
    window.press("Why?");
    window.click(28, 15);
    window.assert_shows(&["That cell is safe", "Step 1 of 13"]);
    window.press("Later step");
    assert!(window.shows("The board has 99 mines"));
    window.key(Key::Period);
    assert!(window.shows("Row 16, column 29: supposed to be a mine, named in the explanation"));
    window.key(Key::Comma);
    assert!(window.shows("Step 2 of 13") && !window.shows("supposed"));
    for _ in 2..13 {
        window.key(Key::Period);
    }
    assert!(window.shows("Row 16, column 29: covered, safe") && !window.shows("supposed"));
    window.key(Key::Home);
    assert!(window.shows("Step 1 of 13"));
}

#[test]
fn a_hint_warns_of_a_wrong_flag_until_it_is_taken_off() {
    let mut window = Window::started(".*..", 0);
    window.click_with(RIGHT, 3, 0);
    window.key(Key::T);
    assert!(window.shows("One of your flags is wrong"));
    window.key(Key::T);
    assert!(window.shows("column 4: flagged, safe, named in the explanation"));
    window.click_with(RIGHT, 3, 0);
    assert!(!window.shows("Take the flag off"));
    window.key(Key::T);
    assert!(window.shows("There is a safe move"));
}

#[test]
fn a_loss_by_chording_names_the_chord_and_the_wrong_flag() {
    let mut window = Window::started(NEEDLESS, 0);
    window.click(2, 0);
    window.click_with(RIGHT, 3, 0);
    window.click_with(PointerButton::Middle, 2, 0);
    window.key(Key::W);
    window.assert_shows(&[
        "You chorded on",
        "column 3: 1",
        "column 4: wrong flag, named in the explanation",
    ]);
    window.assert_shows(&["column 2: exploded mine, named in the explanation"]);
    window.key(Key::Period);
    assert!(window.shows("column 2: covered, a mine"));
}

#[test]
fn the_name_of_a_technique_leads_to_its_lesson() {
    let mut window = Window::started(".*..", 0);
    window.press("Step");
    window.press("Learn “Just enough cells”");
    assert!(window.0.state().screen.whole_game(window.shared()).is_none());
    assert!(window.shows("Lesson"));
}

#[test]
fn auto_solve_says_a_long_step_in_parts_before_it_plays_it() {
    // The only mine is beside the 1, so the count clears the last cell.
    let mut window = Window::started("*...", 1);
    for part in 1..=3 {
        window.press("Step");
        assert!(window.shows(&format!("Step {part} of 3")) && window.rows() == "H1HH");
    }
    window.press("Step");
    assert_eq!(window.game().status(), Status::Won);
}

#[test]
fn a_lesson_plays_its_proof_with_the_same_keys() {
    let mut window = Window::practising(Purpose::Lesson(Topic::Technique(Technique::Chain)));
    window.key(Key::Period);
    assert!(window.shows("Dashed cells show what is supposed"));
    window.key(Key::End);
    assert!(window.shows("Your turn") && !window.shows("supposed"));
}

#[test]
fn the_heading_of_a_missed_proof_comes_and_goes_with_that_proof() {
    const HEADING: &str = "How a safe cell could be proved";
    let mut window = Window::on(NEEDLESS);
    window.lose_needlessly();
    window.key(Key::W);
    assert!(window.shows(HEADING));
    window.key(Key::V);
    window.press("Next mistake");
    assert!(window.shows(HEADING));
    window.press("Why?");
    window.click(6, 0);
    assert!(window.shows("a mine in the layout shown") && !window.shows(HEADING));
    window.key(Key::Escape);
    assert!(!window.shows(HEADING));
}

#[test]
fn highlight_and_odds_act_under_the_layouts_of_why() {
    let mut window = Window::started("*...", 1);
    window.press("Why?");
    window.click(0, 0);
    for (aid, mark) in [("Hints", "column 4: covered, safe"), ("Odds", "column 3: covered, 50%")] {
        for is_on in [true, false] {
            window.press(aid);
            assert_eq!(window.shows(mark), is_on, "{aid}");
            assert!(window.shows("a mine in the layout shown"));
        }
    }
}

#[test]
fn odds_act_in_the_middle_of_a_proof_but_leave_it_the_cells_that_it_names() {
    let mut window = Window::pasted(LONG_PROOF);
    window.press("Why?");
    window.click(28, 15);
    window.key(Key::O);
    let mut excerpts = 0;
    for _ in 1..13 {
        window.key(Key::Period);
        assert!(window.shows("% risk"));
        let scene = window.scene().unwrap();
        if let Some(shown) = scene.explanation.filter(|shown| shown.is_excerpt) {
            let mut named = shown.highlights.iter().flat_map(|highlight| highlight.cells.iter());
            assert!(named.all(|&cell| scene.counted(cell).is_none()));
            excerpts += 1;
        }
    }
    assert!(excerpts > 0);
}
