//! Runs the program in the page, and passes on what happens there.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use eframe::egui::{Context, Event, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};
use jiff::tz::Offset;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::database::Database;
use super::pointer::Buttons;
use super::{access, files, fonts, speaker, tasks};
use crate::app::platform::{Arrival, Platform, Program, Waker, Workers};
use crate::coach::session::Now;
use crate::engine::deal::Seed;
use crate::engine::solver::Effort;
use crate::files::pictures::PictureError;
use crate::store::{Loaded, Store};
use crate::text::{Language, Message, msg};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn canvas() -> JsValue;
    fn languages() -> Vec<String>;
    fn address() -> String;
    fn milliseconds() -> f64;
    fn listen(hear: &Closure<dyn Fn(String, String)>);
    fn follow(language: &str, colour: &str, depth: usize);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = copyPicture)]
    fn copy_picture(width: usize, rgba: Vec<u8>);
    /// Covers the page with the message that has this id.
    fn stop(id: &str, cause: &str);
}

fn now() -> Now {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// Returns at once, and the program starts when what it has stored has been read.
pub fn run<P: Program + 'static>(
    start: impl FnOnce(Platform, Option<Store>, Loaded) -> P + 'static,
) -> Result<(), Message> {
    let runner = eframe::WebRunner::new();
    std::panic::set_hook(Box::new(|panic| stop("page-crashed", &panic.to_string())));
    tasks::start(move || {
        let context = Arc::new(OnceLock::<Context>::new());
        let shared = Arc::clone(&context);
        let waker: Waker =
            Arc::new(move || shared.get().into_iter().for_each(Context::request_repaint));
        let platform = platform(Arc::clone(&waker));
        let open_store = |folders| Store::open(&Database, &folders, move || waker());
        let (store, loaded) = Database::folders().ok().map(open_store).unzip();
        let loaded = loaded.unwrap_or_default();
        let chosen = loaded.settings.language.as_deref().and_then(Language::matching);
        fonts::fetch(chosen.unwrap_or(platform.language));

        let create: eframe::AppCreator = Box::new(move |creation| {
            let _ = context.set(creation.egui_ctx.clone());
            let is_refused = store.is_none();
            let mut program = start(platform, store, loaded);
            if is_refused {
                program.receive(Arrival::Fault(msg!("no-database")));
            }
            Ok(Box::new(Page::new(program, &creation.egui_ctx)))
        });
        wasm_bindgen_futures::spawn_local(async move {
            let options = eframe::WebOptions::default();
            if let Err(error) = runner.start(canvas().unchecked_into(), options, create).await {
                stop("page-no-webgl", &error.as_string().unwrap_or_default());
            }
        });
    });
    Ok(())
}

fn platform(waker: Waker) -> Platform {
    Platform {
        workers: Workers::run_by(tasks::start).waking(waker),
        effort: Effort::Deep,
        seeds: Seed(rand::random()).rng(),
        today: Box::new(|| (Date::now() / 1000.0) as u64),
        offset: |time| {
            let minutes_west = Date::new(&(1000.0 * time as f64).into()).get_timezone_offset();
            Offset::from_seconds((-60.0 * minutes_west) as i32).unwrap_or(Offset::UTC)
        },
        language: Language::first_of(languages()),
        has_system_fonts: true,
        browse: Arc::new(files::browse),
        home: None,
        // A pasted picture comes as a file.
        clipboard_picture: Arc::new(|| Err(PictureError::Broken)),
        can_watch: false,
        site: Some(address()),
        speaker: Some(Box::new(speaker::play)),
    }
}

struct Page<P> {
    program: Rc<RefCell<P>>,
    /// A screen reader's, for the next frame.
    clicks: Rc<RefCell<Vec<Event>>>,
    buttons: Buttons,
    _listener: Closure<dyn Fn(String, String)>,
}

impl<P: Program + 'static> Page<P> {
    fn new(program: P, ctx: &Context) -> Self {
        let program = Rc::new(RefCell::new(program));
        let clicks = Rc::<RefCell<Vec<Event>>>::default();
        let hear = {
            let program = Rc::clone(&program);
            let clicks = Rc::clone(&clicks);
            let ctx = ctx.clone();
            move |kind: String, text: String| {
                let mut program = program.borrow_mut();
                program.tick(now());
                match kind.as_str() {
                    "file" => program.receive(Arrival::Files(vec![text.into()])),
                    "link" => program.receive(Arrival::Link(text)),
                    "back" => program.receive(Arrival::Back),
                    "uncopied" => program.receive(Arrival::Fault(msg!("copy-refused"))),
                    "hidden" => program.pause(),
                    "reader" => ctx.enable_accesskit(),
                    _ => clicks.borrow_mut().extend(access::click(&text)),
                }
                ctx.request_repaint();
            }
        };
        let listener = Closure::new(hear);
        listen(&listener);
        Self { program, clicks, buttons: Buttons::default(), _listener: listener }
    }
}

impl<P: Program> eframe::App for Page<P> {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.buttons.drop_repeats(&mut input.events);
        input.events.append(&mut self.clicks.borrow_mut());
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            let mut program = self.program.borrow_mut();
            program.tick(now());
            program.pause();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let mut program = self.program.borrow_mut();
        program.show(ui, now());
        let colour = ui.ctx().global_style().visuals.panel_fill.to_hex();
        follow(program.language().tag(), &colour, program.depth());
    }

    /// eframe would pass over a title, and say nothing of a copy that the browser refused.
    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)) {
            if let ViewportCommand::Title(title) = command {
                set_title(&title);
            }
        }
        for command in output.platform_output.commands.drain(..) {
            match command {
                OutputCommand::CopyText(text) => copy_text(&text),
                OutputCommand::CopyImage(image) => {
                    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_array());
                    copy_picture(image.width(), rgba.collect());
                }
                _ => {}
            }
        }
        if let Some(update) = &output.platform_output.accesskit_update {
            access::mirror(update, ctx.zoom_factor());
        }
    }
}
