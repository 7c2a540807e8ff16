//! The fonts that the site has for a language, cut to its catalogue and fetched when it is chosen.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::epaint::text::{FontInsert, FontProvider};
use eframe::egui::{Context, FontData, FontFamily};
use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::tasks::{self, wait_for_bytes};
use crate::text::{Language, Message, msg};

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(name: &str) -> Promise;
}

/// eframe has the browser draw what no font has, such as the letters of a player's name.
pub const HAS_LAST_RESORT: bool = true;

/// Regular and bold.
type Faces = Option<[FontData; 2]>;

thread_local! {
    /// By a language's tag. `None` while they are being fetched.
    static FETCHED: RefCell<HashMap<&'static str, Option<Faces>>> = RefCell::default();
}

/// Only a task may call this.
pub(super) fn fetch(language: Language) {
    let face = |weight| {
        let bytes = wait_for_bytes(fetch_font(&format!("{}-{weight}.otf", language.tag())));
        bytes.ok().map(FontData::from_owned)
    };
    let faces = face("regular").and_then(|regular| Some([regular, face("bold")?]));
    FETCHED.with_borrow_mut(|fetched| fetched.insert(language.tag(), Some(faces)));
}

pub fn are_coming(language: Language, ctx: &Context) -> bool {
    let has_come = FETCHED.with_borrow(|fetched| fetched.get(language.tag()).map(Option::is_some));
    if has_come.is_none() {
        FETCHED.with_borrow_mut(|fetched| fetched.insert(language.tag(), None));
        let ctx = ctx.clone();
        tasks::start(move || {
            fetch(language);
            ctx.request_repaint();
        });
    }
    has_come != Some(true)
}

pub fn system_fonts(language: Language, bold: FontFamily) -> Vec<Arc<dyn FontProvider>> {
    let faces = FETCHED.with_borrow(|fetched| fetched.get(language.tag())?.clone()?);
    faces.map(|faces| Arc::new(Fetched { faces, bold }) as _).into_iter().collect()
}

pub fn lack(language: Language) -> Message {
    msg!("font-unfetched", language = language.english_name())
}

struct Fetched {
    faces: [FontData; 2],
    bold: FontFamily,
}

impl FontProvider for Fetched {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        let place = usize::from(*family == self.bold);
        vec![FontInsert::new(&format!("fetched:{place}"), self.faces[place].clone(), vec![])]
    }
}
