//! The window in other languages.

use eframe::egui::Shape;
use egui_kittest::kittest::NodeT;

use super::*;
use crate::text::msg;

/// All that is painted, and all that a screen reader is told.
pub fn all_text(window: &Window) -> Vec<String> {
    let mut shapes: Vec<&Shape> =
        window.0.output().shapes.iter().map(|clipped| &clipped.shape).collect();
    let mut texts = Vec::new();
    while let Some(shape) = shapes.pop() {
        match shape {
            Shape::Text(text) => texts.push(text.galley.text().to_owned()),
            Shape::Vec(parts) => shapes.extend(parts),
            _ => {}
        }
    }
    let nodes = window.0.root().children_recursive();
    texts.extend(nodes.filter_map(|node| node.accesskit_node().label()));
    texts
}

/// An address as a player gives it, which is shown as it is in any language.
pub const SITE: &str = "https://example.org";

/// The pseudo-language has no plain letters, so two in a row did not come from a catalogue.
pub fn assert_no_bare_english(window: &Window) {
    for text in all_text(window) {
        let words = [Export::Position, Export::Picture, Export::Board, Export::Recording]
            .iter()
            .fold(text.replace(SITE, ""), |text, export| text.replace(export.suffix(), ""));
        let is_bare = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase();
        // Languages go by their own names.
        let is_name = Language::all()
            .any(|language| [language.own_name(), language.english_name()].contains(&text));
        assert!(is_name || !words.as_bytes().windows(2).any(is_bare), "bare English: {text}");
    }
}

impl Window {
    fn press_message(&mut self, name: Message) {
        let label = Language::PSEUDO.say(&name);
        self.0.get_all_by_label_contains(&label).last().unwrap().click();
        self.settle();
        assert_no_bare_english(self);
    }

    fn checked_keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(key);
            assert_no_bare_english(self);
        }
    }
}

#[test]
fn no_screen_has_bare_english() {
    let folder = tempfile::tempdir().unwrap();
    let platform = Platform { language: Language::PSEUDO, ..Platform::fixed(Seed(0)) };
    let mut window = Window::stored_with(platform, folder, board(".*...*.."));
    for _ in 0..2 {
        window.win();
        window.key(Key::F3);
    }
    window.click(0, 0);
    window.checked_keys(&[Key::O, Key::H, Key::T, Key::T, Key::S, Key::P, Key::P]);
    window.click(2, 0);
    window.checked_keys(&[Key::T, Key::T, Key::T, Key::T, Key::S, Key::S, Key::Escape]);
    window.configure(|settings| settings.guard = true);
    window.click(5, 0);
    assert_no_bare_english(&window);
    window.press_message(msg!("guard-open"));
    window.checked_keys(&[Key::V, Key::N, Key::N, Key::S, Key::N, Key::S, Key::R]);
    window.wait_until(|window| window.shows(&Language::PSEUDO.say(&msg!("row-lost"))));
    window.checked_keys(&[Key::X, Key::L, Key::D]);
    window.press_message(msg!("daily-earlier"));
    window.press_message(msg!("today-solve"));
    window.checked_keys(&[Key::N; 4]);
    window.request(Request::Go(Route::Play));
    window.press_message(msg!("menu"));
    window.press_message(msg!("menu-share"));
    window.press_message(msg!("close"));
    window.press_message(msg!("standard"));
    window.press_message(msg!("menu-custom"));
    window.press_message(msg!("close"));
    for text in ["2x1x1\n2H", "2x1x1\nZH", "3x1x1\nH1H"] {
        window.request(Request::File(FileRequest::Paste(text.into())));
        window.checked_keys(&[Key::T]);
    }
    let pages =
        [SettingsPage::Look, SettingsPage::Play, SettingsPage::Keys(None), SettingsPage::Data];
    for dialog in pages.map(Dialog::Settings).into_iter().chain([Dialog::Help]) {
        window.request(Request::Open(dialog));
        assert_no_bare_english(&window);
    }
    for topic in Topic::all() {
        window.request(Request::Go(Route::Practice(Purpose::Lesson(topic))));
        for _ in 0..8 {
            window.checked_keys(&[Key::N]);
        }
        window.checked_keys(&[Key::T; 5]);
    }
}

#[test]
#[should_panic = "bare English"]
fn that_check_fails_on_english() {
    assert_no_bare_english(&Window::launched(Launch::default()));
}

/// The harness fails on any glyph that is missing.
#[test]
fn without_a_chinese_font_the_window_stays_in_english_and_says_what_to_install() {
    let mut window = Window::launched(Launch::default());
    window.open_settings(SettingsPage::Look);
    window.press("Simplified Chinese");
    window.assert_shows(&["No font on this system can draw Simplified Chinese", "Install "]);
    assert!(window.shows("Look and sound") && window.shared().language().tag() == "zh-CN");
}

#[test]
fn the_switch_in_settings_acts_at_once() {
    let platform = Platform { language: Language::PSEUDO, ..Platform::fixed(Seed(0)) };
    let mut window = Window::with(platform, Launch::default());
    window.open_settings(SettingsPage::Look);
    assert!(!window.shows("Look and sound"));
    window.press("English");
    window.assert_shows(&["Look and sound", "Get a hint"]);
}

#[test]
fn a_screen_reader_is_told_the_name_of_the_window() {
    let window = Window::launched(Launch::default());
    assert_eq!(window.0.root().accesskit_node().label().as_deref(), Some("Minewise"));
}

#[test]
fn no_word_of_the_workshop_reaches_a_player() {
    let private =
        ["tangled", "playout", "playouts", "deal", "deals", "dealt", "dealing", "rung", "par"];
    for source in Language::ENGLISH.sources() {
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let text = line.split_once(" = ").map_or(line, |(_, text)| text).to_lowercase();
            let words: Vec<&str> =
                text.split(|c: char| !c.is_alphabetic() && !"$-".contains(c)).collect();
            assert!(!private.iter().any(|word| words.contains(word)), "{line}");
            assert!(!text.replace("percentage points", "").contains(" points"), "{line}");
        }
    }
}
