use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, ColorImage};

use super::*;
use crate::app::keys::Keymap;
use crate::app::look::{Look, Palette};
use crate::app::picture::Picture;
use crate::app::request::{Export, FileRequest};
use crate::engine::board::Position;
use crate::store::Theme;
use crate::text::Language;

pub const EARLY: &str = "9x9x10\n000001HHH\n110012HHH\nH1001HHHH\nH100111HH\nH100001HH\nH100112HH\n\
                     H1112HHHH\nHHHHHHHHH\nHHHHHHHHH";
pub const LATER: &str = "9x9x10\n000001HHH\n110012HHH\nH1001F3HH\n1100111HH\n1100001HH\nH100112HH\n\
                     H1112HHHH\nHHHHHHHHH\nHHHHHHHHH";

pub fn look(theme: Theme) -> Look {
    Look {
        palette: Palette::of(theme, None),
        language: Language::ENGLISH,
        keymap: Keymap::default(),
        is_narrow: false,
        is_sideways: false,
        is_still: true,
    }
}

impl Window {
    fn with_text(text: &str) -> Self {
        let mut window = Self::launched(Launch::default());
        window.send([Event::Paste(text.into())]);
        window
    }

    fn with_picture_of(position: &str) -> Self {
        let mut window = Self::launched(Launch::default());
        window.paste_picture_of(position);
        window
    }

    pub fn picture_of(&self, position: &str) -> ColorImage {
        let position: Position = position.parse().unwrap();
        Picture::of(&Scene::plain(&position), self.shared(), look(Theme::Classic)).pixels()
    }

    pub fn paste_picture_of(&mut self, position: &str) {
        let image = self.picture_of(position);
        self.send([Event::PasteImage(Arc::new(image))]);
    }

    pub fn position_text(&self) -> String {
        self.scene().unwrap().position.to_string().trim().into()
    }

    fn picture_area(&self) -> eframe::egui::Rect {
        self.0.get_by_label("The picture").rect()
    }
}

#[test]
fn a_pasted_picture_is_read_and_a_second_of_the_same_game_keeps_its_total() {
    let mut window = Window::with_picture_of(EARLY);
    assert_eq!(window.position_text(), EARLY.replace("x10", "x?"));
    assert!(window.shows("How many mines in all?") && window.shows("safe cells"));
    window.press("Confirm");
    window.paste_picture_of(LATER);
    assert_eq!(window.position_text(), LATER);
    assert!(!window.shows("How many mines in all?"));
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.position_text(), EARLY);
    window.keys(&[Key::L, Key::Escape]);
    assert!(window.position_text() == EARLY && window.shows("Adjust the grid"));
}

fn fixture(name: &str) -> PathBuf {
    format!("tests/pictures/{name}.png").into()
}

fn safe_cells(window: &Window) -> usize {
    window.scene().unwrap().hints.unwrap().safe().count()
}

#[test]
fn a_likely_total_ticks_no_cell_until_enter_confirms_it() {
    let mut window = Window::launched(Launch::default());
    window.open_file(fixture("unusual-total"));
    assert!(safe_cells(&window) == 0 && window.shows("usual for a board of this size"));
    window.key(Key::Enter);
    assert!(window.position_text().starts_with("9x9x10\n") && safe_cells(&window) > 0);
    // Another game of the same size may have another total.
    window.paste_picture_of(EARLY);
    assert!(window.position_text().starts_with("9x9x?") && window.shows("How many mines in all?"));
}

#[test]
fn a_crop_is_cut_at_every_edge_until_it_is_confirmed_to_be_whole() {
    let mut window = Window::launched(Launch::default());
    window.open_file(fixture("crop-of-usual-size"));
    let cut = window.position_text();
    assert!(cut.starts_with("10x10x? cut top,right,bottom,left"), "{cut}");
    window.press("Only a part");
    assert!(window.position_text() == cut && !window.shows("How many mines in all?"));
    window.key_with(Modifiers::COMMAND, Key::Z);
    window.press("Confirm");
    assert!(!window.position_text().contains(['?', 'c']));
}

#[test]
fn our_own_hints_and_odds_are_read_as_covered_cells() {
    let folder = tempfile::tempdir().unwrap();
    for (theme, keys) in
        [(Theme::Light, &[][..]), (Theme::Dark, &[Key::O]), (Theme::Classic, &[Key::O])]
    {
        let path = folder.path().join(format!("{theme:?}.png"));
        let mut window = Window::with_text(LATER);
        window.configure(|settings| settings.theme = theme);
        window.keys(keys);
        window.request(Request::File(FileRequest::Save(Export::Picture)));
        window.request(Request::File(FileRequest::Typed(path.clone())));
        let mut window = Window::launched(Launch::default());
        window.open_file(path);
        window.press("Confirm");
        assert_eq!(window.position_text(), LATER, "{theme:?}");
    }
}

#[test]
fn a_picture_with_two_boards_asks_which() {
    let [left, right] =
        [EARLY, LATER].map(|position| Window::launched(Launch::default()).picture_of(position));
    let rows = left.pixels().chunks(left.width()).zip(right.pixels().chunks(right.width()));
    let pixels = rows.flat_map(|(one, other)| [one, other].concat()).collect();
    let both = ColorImage::new([left.width() + right.width(), left.height()], pixels);
    let mut window = Window::launched(Launch::default());
    window.send([Event::PasteImage(Arc::new(both))]);
    assert!(window.shows("more than one board"));
    window.press_last("This one");
    assert_eq!(window.position_text(), LATER.replace("x10", "x?"));
}

#[test]
fn a_correction_goes_for_every_cell_that_looks_the_same() {
    let mut window = Window::with_picture_of(LATER);
    window.key(Key::Enter);
    // The middle of the picture is the blank at [4, 4].
    let middle = window.picture_area().center();
    window.send([Event::PointerMoved(middle), down(LEFT, middle), up(LEFT, middle)]);
    assert!(window.shows("What does this cell show?"));
    window.press("Covered");
    assert_eq!(window.rows().matches('0').count(), 0);
    window.key_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.position_text(), LATER);
}

#[test]
fn a_picture_with_no_board_says_so_and_leaves_the_game_as_it_was() {
    let mut window = Window::on(".*.*.");
    window.click(0, 0);
    window.send([Event::PasteImage(Arc::new(ColorImage::filled([300, 200], Color32::GRAY)))]);
    assert!(window.shows("No board was found") && window.scene().is_none());
    window.press("Cancel");
    assert!(window.rows() == "1HHHH" && !window.session().is_assisted());
}

#[test]
fn a_box_that_is_dragged_round_some_cells_is_read_as_the_board() {
    let mut window = Window::with_picture_of(EARLY);
    window.press("Adjust the grid");
    let area = window.picture_area();
    let (from, to) = (area.left_top() + vec2(5.0, 5.0), area.center() + vec2(300.0, 0.0));
    window.send([Event::PointerMoved(from), down(LEFT, from)]);
    window.send([Event::PointerMoved(to)]);
    window.send([up(LEFT, to)]);
    window.press("Done");
    let seen = window.scene().unwrap().position.size_in_view();
    assert!(seen.width == 9 && (4..=5).contains(&seen.height), "{}", window.position_text());
    assert!(window.position_text().contains("bottom"));
}

#[test]
fn the_board_is_saved_as_a_picture_with_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_text(EARLY);
    let save = |window: &mut Window, name| {
        let path = folder.path().join(name);
        window.request(Request::File(FileRequest::Save(Export::Picture)));
        window.request(Request::File(FileRequest::Typed(path.clone())));
        path
    };
    window.key(Key::H);
    let bare = save(&mut window, "bare.png");
    window.send([Event::PointerMoved(window.point(5, 2))]);
    window.key(Key::W);
    let proved = save(&mut window, "proved.png");
    let height = |path| image::image_dimensions(path).unwrap().1;
    assert!(height(&proved) > height(&bare) + 60);
    window.send([Event::Paste("3x2x2\nHHH\n121".into())]);
    window.open_file(bare);
    window.key(Key::Enter);
    assert_eq!(window.position_text(), EARLY);
}

#[test]
fn text_without_a_total_gets_what_its_numbers_prove_until_one_is_given() {
    let mut window = Window::with_text("? ? ?\n1 1 1\n0 0 0");
    assert!(window.shows("How many mines in all?") && window.shows("2 safe cells"));
    assert!(window.shows("what the numbers alone prove") && window.shows("Mines left: ?"));
    for edge in ["Edit", "Left", "Right"] {
        window.press(edge);
    }
    assert!(window.shows("No safe cell found") && !window.shows("How many mines in all?"));
}

#[test]
fn enter_confirms_a_typed_total() {
    let mut window = Window::with_text(&EARLY.replace("x10", "x?"));
    window.0.get_by_role_and_label(Role::SpinButton, "How many mines in all?").focus();
    window.settle();
    window.key_with(Modifiers::COMMAND, Key::A);
    window.send([Event::Text("12".into())]);
    window.key(Key::Enter);
    assert_eq!(window.position_text(), EARLY.replace("x10", "x12"));
    assert!(!window.shows("How many mines in all?"));
}

#[test]
fn numbers_that_need_a_cut_suggest_it() {
    let mut window = Window::with_text("5x3x?\n01110\n00000\n00000");
    assert!(window.shows("only if the board goes on past its top"));
    window.press("Yes, it is cut off there");
    assert!(window.position_text().starts_with("5x3x? cut top") && !window.shows("impossible"));
}

#[test]
fn text_with_two_readings_asks_which() {
    let mut window = Window::with_text("x1\n11");
    assert!(window.shows("Which did you mean?"));
    assert!(window.shows("'x' is a flag"));
    window.0.get_by(|it| it.description().as_deref() == Some("'x' is a flag")).click();
    window.settle();
    assert_eq!(window.rows(), "F1 11");
}

#[test]
fn the_total_that_is_suggested_fits_the_numbers() {
    for (grid, total) in
        [("1 * ? ?\n1 1 2 ?", "4x2x2"), ("0 0 0 0 0 0 1 ?\n0 0 0 0 0 0 1 1", "8x2x1")]
    {
        let mut window = Window::with_text(grid);
        window.press("Confirm");
        assert!(window.position_text().starts_with(total) && !window.shows("impossible"), "{grid}");
    }
}
