use std::sync::atomic::{AtomicUsize, Ordering};

use eframe::egui::{Color32, ColorImage};

use super::analyse::{EARLY, LATER};
use super::*;
use crate::app::request::AnalyseSource;
use crate::files::pictures::{Picture, PictureError};

#[derive(Clone, Default)]
struct Clipboard {
    image: Arc<Mutex<Option<ColorImage>>>,
    reads: Arc<AtomicUsize>,
}

impl Clipboard {
    fn window(&self) -> Window {
        let Self { image, reads } = self.clone();
        let clipboard_picture = Arc::new(move || {
            reads.fetch_add(1, Ordering::Relaxed);
            let image = image.lock().unwrap().clone().ok_or(PictureError::Broken)?;
            Picture::from_rgba(image.width(), image.height(), image.as_raw().into())
        });
        let platform = Platform { clipboard_picture, ..Platform::fixed(Seed(0)) };
        let mut window = Window::with(platform, Launch::default());
        window.request(Route::Analyse(AnalyseSource::Blank).into());
        window
    }

    fn copy(&self, image: ColorImage, window: &mut Window) {
        *self.image.lock().unwrap() = Some(image);
        window.wait(1.0);
    }

    fn reads(&self) -> usize {
        self.reads.load(Ordering::Relaxed)
    }
}

/// As our own window shows it, with the frame of one that is following.
fn framed(mut image: ColorImage) -> ColorImage {
    let [width, height] = image.resolution();
    let is_rim = |&(x, y): &(usize, usize)| x.min(y).min(width - 1 - x).min(height - 1 - y) < 3;
    for place in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(is_rim) {
        image[place] = Color32::from_rgb(0xB4, 0x47, 0xD9);
    }
    image
}

#[test]
fn each_new_screenshot_is_read_with_what_was_settled_and_the_rest_pass_without_a_word() {
    let clipboard = Clipboard::default();
    let mut window = clipboard.window();
    let [early, later] = [EARLY, LATER].map(|position| window.picture_of(position));
    clipboard.copy(later.clone(), &mut window);
    assert_eq!(clipboard.reads(), 0);
    window.press("Follow my screenshots");
    window.wait(1.0);
    assert!(window.shows("Watching the clipboard") && !window.rows().contains('1'));

    clipboard.copy(early.clone(), &mut window);
    window.press("Confirm");
    for other in [ColorImage::filled([300, 200], Color32::GRAY), framed(later.clone())] {
        clipboard.copy(other, &mut window);
        assert!(window.position_text() == EARLY && window.shared().notices.current().is_none());
    }
    let ours = framed(early);
    let rows = ours.pixels().chunks(ours.width()).zip(later.pixels().chunks(later.width()));
    let pixels = rows.flat_map(|(left, right)| [left, right].concat()).collect();
    clipboard.copy(ColorImage::new([2 * ours.width(), ours.height()], pixels), &mut window);
    assert_eq!(window.position_text(), LATER);

    window.keys(&[Key::L, Key::Escape]);
    let reads = clipboard.reads();
    window.wait(5.0);
    assert!(clipboard.reads() == reads && !window.shows("Watching the clipboard"));
}

#[test]
fn the_small_window_has_one_sentence_and_escape_leads_back() {
    const STUCK: &str = "9x9x10\nHHHHHHHHH\nHHHHHHHHH\nHH212HHHH\nHH101HHHH\nHH212HHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH";
    let clipboard = Clipboard::default();
    let mut window = clipboard.window();
    window.press("Follow my screenshots");
    window.press("Small window");
    assert!(window.shows("Copy a screenshot") && !window.shows("Today"));
    clipboard.copy(window.picture_of(EARLY), &mut window);
    assert!(window.shows("The 14 ticked cells are safe."));
    clipboard.copy(window.picture_of(STUCK), &mut window);
    window.assert_shows(&["to confirm the board"]);
    window.key(Key::Enter);
    assert!(window.shows("to confirm the board"));
    window.keys(&[Key::Escape, Key::Enter]);
    window.press("Small window");
    assert!(window.shows("You must guess. The star is best"));
    window.key(Key::Escape);
    window.assert_shows(&["Today", "Watching the clipboard"]);
}
