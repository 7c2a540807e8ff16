//! The table of guesses, and the odds view.

use std::collections::BTreeSet;

use eframe::egui::Shape;

use super::*;
use crate::app::board::Tags;
use crate::app::look::Palette;

/// Nothing is safe. The corner 1 has three cells, and the other twelve share two mines.
const CORNER: &str = "4x4x3\n1HHH\nHHHH\nHHHH\nHHHH";

fn row_count(window: &Window) -> usize {
    window.0.query_all_by_label_contains(", chance of winning").count()
}

#[test]
fn a_hint_with_nothing_safe_leads_to_the_table_and_escape_puts_it_away() {
    let mut window = Window::pasted(CORNER);
    window.key(Key::H);
    window.press("Get a hint");
    assert!(window.shows("No cell can be proved safe.") && row_count(&window) == 0);
    window.press("Best guess");
    assert!(row_count(&window) == 0 && window.shows("Best guess: ") && !window.shows("±"));
    window.press("Compare");
    assert!(row_count(&window) >= 2 && window.shows("best guess, named"));
    window.key(Key::Escape);
    assert!(row_count(&window) == 0 && window.scene().unwrap().odds.is_none());
}

#[test]
fn why_adds_a_row_whose_numbers_and_risk_can_be_looked_into() {
    let mut window = Window::pasted(CORNER);
    window.0.set_size(vec2(1200.0, 1200.0));
    window.key(Key::O);
    window.unfold();
    let rows = row_count(&window);
    window.press("Why?");
    window.click(1, 1);
    window.0.run_steps(10);
    assert_eq!(row_count(&window), rows + 1);
    window.assert_shows(&["risk 33.3%", "Compare "]);
    window.press("Its numbers");
    window.assert_shows(&["Shows 1, ", "Is a mine, 33.3% of the time"]);
    window.0.get_by_label_contains("Shows 1, ").hover();
    window.settle();
    assert!(window.shows("Row 2, column 2: 1") && window.rows().starts_with("1HHH HHHH"));
    window.press("Its risk");
    assert!(window.shows("A way in which it is a mine: 33.3%"));
}

#[test]
fn cells_away_from_the_numbers_share_one_figure_on_the_board() {
    let mut window = Window::pasted(CORNER);
    window.key(Key::O);
    let written = |figure: &str| {
        let shapes = window.0.output().shapes.iter();
        shapes.filter(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == figure)).count()
    };
    assert_eq!((written("33"), written("17")), (3, 1));
    assert!(window.shows("Cells that touch no number: 16.7% each"));
}

#[test]
fn a_true_fifty_fifty_is_marked_even_while_other_cells_are_safe() {
    let mut window = Window::pasted("5x2x1\nH10HH\nH10HH");
    window.key(Key::O);
    let marked = window.0.query_all_by_label_contains("risk, 50/50").count();
    let expected = window.scene().unwrap().landmarks.unwrap().fifty_fifties.concat().len();
    assert!(marked == expected && marked >= 2 && window.shows("A 50/50, which no number"));
}

#[test]
fn each_cell_of_a_square_fifty_fifty_has_at_most_one_mark() {
    let mut window = Window::pasted("4x4x5\nHH21\nHH3F\n23F2\n1F21");
    window.configure(|settings| settings.details.guesses = true);
    window.key(Key::O);
    let scene = window.scene().unwrap();
    assert_eq!(scene.landmarks.unwrap().fifty_fifties.concat().len(), 4);
    let tags = Tags::of(scene.explanation, None, Palette::of(Theme::Light, None));
    let marked: Vec<Cell> = tags.cells.iter().map(|&(cell, ..)| cell).collect();
    assert!(!marked.is_empty() && BTreeSet::from_iter(&marked).len() == marked.len());
}
