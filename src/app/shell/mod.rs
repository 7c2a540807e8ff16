//! Hosts one screen at a time, and does for it what needs no knowledge of its insides. Start at
//! [`App::show`], which is one frame. To *settle* is to follow up any change.

mod dialogs;
mod export;
mod files;
mod help;
mod hosted;
mod input;
mod menu;
mod navigation;
mod pacing;
mod routes;
mod settings;
mod share;
mod sizing;

use eframe::egui::{Context, Popup, Ui, Vec2, ViewportCommand, accesskit_root_id};

use super::board::BoardView;
use super::keys::Keymap;
use super::look::tokens::{LOW, NARROW, NARROWEST_SIDEWAYS, SMALLEST_WINDOW, time};
use super::look::{Fonts, Look, Palette, Relief};
use super::options::{Launch, LaunchFile};
use super::platform::{Arrival, Platform, Program, fonts};
use super::request::{Dialog, Place, Request, Route};
use super::shared::Shared;
use super::view::View;
use crate::coach::session::Now;
use crate::store::{Loaded, Store};
use crate::text::{Language, Message, msg};
use files::Files;
use hosted::Hosted;
use pacing::Pacing;
use routes::BackStack;

/// In percent, as far as egui's Ctrl+plus and Ctrl+minus go.
const TEXT_SIZES: [u16; 2] = [20, 500];

pub struct App {
    pub shared: Shared,
    pub screen: Box<dyn Hosted>,
    pub board: BoardView,
    back_stack: BackStack,
    /// The place on show, or the one that the screen lies over.
    place: Place,
    dialog: Option<Dialog>,
    /// The dialog stopped the clock, and starts it again as it closes.
    has_dialog_paused: bool,
    /// A menu was open at the end of the last frame.
    has_menu: bool,
    /// Back has been pressed on it.
    closes_menu: bool,
    files: Files,
    fonts: Fonts,
    is_compact: bool,
    /// The size that it last had then, which it keeps for a moment afterwards.
    compact_size: Option<Vec2>,
    /// What egui's style and the window's title were last made from.
    styled: Option<Look>,
}

impl App {
    pub fn new(platform: Platform, store: Option<Store>, loaded: Loaded, launch: Launch) -> Self {
        let platform = Platform { effort: launch.effort.unwrap_or(platform.effort), ..platform };
        let mut shared = Shared::new(platform, store, loaded, &launch);
        let mut app = Self {
            screen: routes::open(Route::Play, &mut shared),
            board: BoardView::default(),
            back_stack: BackStack::default(),
            place: Place::Play,
            dialog: None,
            has_dialog_paused: false,
            has_menu: false,
            closes_menu: false,
            files: Files::default(),
            fonts: Fonts::new(shared.platform.has_system_fonts),
            is_compact: false,
            compact_size: None,
            styled: None,
            shared,
        };
        match launch.file {
            Some(LaunchFile::Read(document)) => files::open_document(document, &mut app.shared),
            Some(LaunchFile::Unread(path)) => app.files.open(vec![path], &mut app.shared),
            None => {}
        }
        app.settle();
        app
    }

    pub fn request(&mut self, request: Request) {
        let shared = &mut self.shared;
        match request {
            Request::Go(route) => shared.go(route),

            Request::Continue(onward) => shared.go_onward(onward),
            Request::NewGame => shared.new_game(),
            Request::PreviousGame => {
                shared.games.go_back(shared.now);
                shared.go(Route::Play);
            }
            Request::Configure(settings) => shared.configure(|own| *own = *settings),
            // It needs the board in view.
            Request::Open(dialog @ Dialog::Share(_)) => self.dialog = Some(dialog),
            Request::Open(dialog) => {
                self.dialog = Some(dialog);
                self.has_dialog_paused |= shared.games.current.is_running();
                shared.games.current.pause(shared.now);
            }
            Request::CloseDialog => {
                if std::mem::take(&mut self.has_dialog_paused) {
                    shared.games.current.resume(shared.now);
                }
                self.dialog = None;
                self.files.typing = None;
            }
            Request::File(request) => {
                if let Some(look) = self.styled {
                    self.files.apply(request, &*self.screen, shared, look);
                }
            }
            Request::DismissNotice => shared.notices.dismiss(),
        }
        self.settle();
    }

    /// Follows any change: the screen catches up or gives way to another, and the games are saved.
    fn settle(&mut self) {
        loop {
            if matches!(self.shared.route, Some(Route::Back)) {
                self.shared.go(self.back_stack.back());
            }
            let route = self.shared.route.take();
            if let Some(route) = route.and_then(|it| self.screen.intercept(it, &mut self.shared)) {
                self.back_stack.go(self.screen.bookmark(), &route);
                self.screen = routes::open(route, &mut self.shared);
                self.place = self.screen.place().unwrap_or(self.place);
                self.board.cut();
                self.dialog = None;
                self.has_dialog_paused = false;
            }
            self.screen.update(&mut self.shared);
            if self.shared.route.is_none() {
                break;
            }
        }
        self.shared.follow_checkpoint();
        self.shared.save();
    }

    fn follow_language(&mut self, ctx: &Context) {
        if let Err(language) = self.fonts.follow(ctx, self.shared.language()) {
            self.shared.notices.alert(fonts::lack(language));
        }
    }

    fn style(&mut self, ctx: &Context) -> Look {
        let settings = self.shared.settings();
        let palette = Palette::of(settings.theme, ctx.system_theme());
        let size = ctx.content_rect().size();
        let is_sideways = size.y < LOW && size.x >= NARROWEST_SIDEWAYS;
        let look = Look {
            palette,
            language: self.fonts.shown,
            keymap: Keymap::of(&settings.keys),
            is_narrow: size.x < NARROW || is_sideways,
            is_sideways,
            is_still: settings.reduced_motion || palette.relief == Relief::Bevelled,
        };
        let styled = self.styled.replace(look);
        if styled.is_none_or(|styled| !std::ptr::eq(styled.palette, palette)) {
            palette.apply(ctx);
            ctx.request_discard("style");
        }
        if styled.map_or(Language::ENGLISH, |styled| styled.language) != look.language {
            ctx.send_viewport_cmd(ViewportCommand::Title(look.say(msg!("window-title"))));
        }
        // egui leaves the window nameless for screen readers.
        ctx.accesskit_node_builder(accesskit_root_id(), |window| {
            window.set_label(look.say(msg!("window-title")));
        });
        let motion = if look.is_still { 0.0 } else { time::QUICK };
        let target = Vec2::splat(look.target());
        let style = ctx.global_style();
        if style.animation_time != motion || style.spacing.interact_size != target {
            ctx.all_styles_mut(|style| {
                style.animation_time = motion;
                style.spacing.interact_size = target;
            });
            ctx.request_discard("style");
        }
        look
    }
}

impl Program for App {
    const SMALLEST: [f32; 2] = SMALLEST_WINDOW;

    fn tick(&mut self, now: Now) {
        self.shared.tick(now);
        self.files.update(&mut self.shared);
        self.settle();
    }

    fn pause(&mut self) {
        self.shared.games.current.pause(self.shared.now);
        self.settle();
    }

    fn show(&mut self, ui: &mut Ui, now: Now) {
        let ctx = &ui.ctx().clone();
        if !self.fonts.are_installed() {
            ctx.add_plugin(Pacing::default());
            let text_size = self.shared.settings().text_size.clamp(TEXT_SIZES[0], TEXT_SIZES[1]);
            ctx.set_zoom_factor(f32::from(text_size) / 100.0);
            self.follow_language(ctx);
            self.style(ctx);
            return;
        }
        self.shared.configure(|own| own.text_size = (100.0 * ctx.zoom_factor()).round() as u16);
        self.tick(now);
        // Input is read against the board as it was last drawn, and shows in this same frame.
        self.read_input(ctx);
        if std::mem::take(&mut self.closes_menu) {
            Popup::close_all(ctx);
        }
        self.follow_language(ctx);
        let look = self.style(ctx);
        let mut asked = self.screen.draw(ui, &mut self.shared, &mut self.board, look, self.place);
        let mut view = View::new(&self.shared, look, None);
        dialogs::show(ui, &mut view, &*self.screen, self.dialog, self.files.typing.as_ref());
        asked.requests.append(&mut view.requests);
        if asked.has_changed || !asked.requests.is_empty() {
            ctx.request_repaint();
            self.settle();
        }
        for request in asked.requests {
            self.request(request);
        }
        self.has_menu = Popup::is_any_open(ctx);
        self.follow_compactness(ctx);
        self.files.fill_clipboard(ctx, &mut self.shared);
        ctx.with_plugin(|pacing: &mut Pacing| pacing.board = self.board.area());
        self.schedule_wake(ctx);
    }

    fn schedule_wake(&self, ctx: &Context) {
        let wakes = [self.shared.next_wake(), self.screen.next_wake()];
        if let Some(wake) = wakes.into_iter().flatten().min() {
            ctx.request_repaint_after(wake.saturating_sub(self.shared.now));
        }
    }

    fn close(&mut self) -> Result<(), Message> {
        let saved = self.files.finish_saving(&mut self.shared);
        self.shared.close().and(saved)
    }

    fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Files(paths) => self.files.open(paths, &mut self.shared),
            Arrival::Link(link) => self.files.follow(link, &mut self.shared),
            Arrival::Back => self.go_back(),
            Arrival::Fault(fault) => self.shared.notices.alert(fault),
        }
        self.files.update(&mut self.shared);
        self.settle();
    }

    fn depth(&self) -> usize {
        self.back_stack.depth() + usize::from(self.is_modal() || self.has_menu)
    }

    fn language(&self) -> Language {
        self.fonts.shown
    }

    fn note_size(&mut self, ctx: &Context) {
        self.remember_size(ctx);
    }
}
