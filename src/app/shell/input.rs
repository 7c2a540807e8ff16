//! Raw events, one at a time and in the order in which they came.

use std::path::PathBuf;

use eframe::egui::{Context, Event, Key, Modifiers, Popup};

use super::App;
use crate::app::keys::{KeyPress, Keymap, Shortcut};
use crate::app::platform::{Arrival, Program};
use crate::app::request::{Dialog, FileRequest, Request, Route, SettingsPage};
use crate::engine::game::Action;
use crate::store::Settings;

impl App {
    pub(super) fn read_input(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            let action =
                self.board.read_pointer(ctx, &event, self.is_modal(), self.shared.settings());
            let has_moved = matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
            if let Some(spot) = self.board.pointer_spot().filter(|_| has_moved) {
                self.shared.games.current.point(spot, self.shared.now);
            }
            if let Some(action) = action {
                self.act(self.meant_by_click(action));
            }
            for cell in std::mem::take(&mut self.board.stroked) {
                self.screen.drag_to(cell, &mut self.shared);
                self.settle();
            }
            let is_free = !self.is_modal() && !ctx.text_edit_focused();
            match event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    let press = KeyPress {
                        key,
                        physical: physical_key,
                        modifiers,
                        is_repeat: repeat,
                        keymap: Keymap::of(&self.shared.settings().keys),
                        cell: self.board.cell_in_question(),
                        is_for_board: self.board.has_keys(ctx),
                    };
                    self.press(ctx, press, is_free);
                }
                Event::Copy if is_free => self.request(Request::File(FileRequest::CopyPosition)),
                Event::Paste(text) if is_free => {
                    self.request(Request::File(FileRequest::Paste(text)))
                }
                Event::PasteImage(image) if is_free => {
                    self.request(Request::File(FileRequest::PastePicture(image)))
                }
                Event::WindowFocused(false) => {
                    self.files.has_lost_focus = true;
                    if self.shared.settings().pause_on_blur {
                        self.pause();
                    }
                }
                _ => {}
            }
        }
        if !self.is_modal()
            && let Some(action) = self.board.read_gestures(ctx, self.shared.settings())
        {
            self.act(self.meant_by_click(action));
        }
        let dropped: Vec<PathBuf> = ctx
            .input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        if !dropped.is_empty() {
            self.receive(Arrival::Files(dropped));
        }
    }

    fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.files.typing.is_some()
    }

    pub(super) fn is_modal(&self) -> bool {
        self.has_dialog() || self.screen.is_modal(&self.shared)
    }

    /// Closes a menu or a dialog, or else leaves the screen.
    pub(super) fn go_back(&mut self) {
        if std::mem::take(&mut self.has_menu) {
            self.closes_menu = true;
        } else if self.has_dialog() {
            self.request(Request::CloseDialog);
        } else if self.screen.is_modal(&self.shared) {
            let escape = KeyPress {
                key: Key::Escape,
                physical: None,
                modifiers: Modifiers::NONE,
                is_repeat: false,
                keymap: Keymap::of(&self.shared.settings().keys),
                cell: None,
                is_for_board: false,
            };
            self.screen.press(escape, &mut self.shared);
        } else {
            self.shared.go(Route::Back);
        }
    }

    pub fn act(&mut self, action: Action) {
        let size = self.screen.scene(&self.shared).map(|scene| scene.position.size());
        if size.is_some_and(|size| action.cell().is_none_or(|cell| size.contains(cell))) {
            self.screen.act(action, &mut self.shared);
            self.settle();
        }
    }

    fn meant_by_click(&self, action: Action) -> Action {
        let game = self.screen.scene(&self.shared).and_then(|scene| scene.game);
        match (game.filter(|_| self.shared.settings().buttons_swapped), action) {
            (Some(game), Action::Open(cell)) if game.is_covered(cell) => Action::CycleMark(cell),
            (Some(_), Action::CycleMark(cell)) => Action::Open(cell),
            _ => action,
        }
    }

    /// Escape leaves the key as it was, and a key that cannot be had is passed over.
    fn rebind(&mut self, ctx: &Context, shortcut: Shortcut, press: KeyPress) {
        let keymap = press.plain().and_then(|key| press.keymap.with(shortcut, key));
        if let Some(keymap) = keymap {
            self.shared.configure(|settings| settings.keys = keymap.stored());
        }
        if keymap.is_some() || press.key == Key::Escape {
            // Or Space would press the button that asked for it.
            ctx.input_mut(|input| input.consume_key(press.modifiers, press.key));
            self.dialog = Some(Dialog::Settings(SettingsPage::Keys(None)));
        }
    }

    /// A key goes to the screen, then to the board, and then to the shell.
    fn press(&mut self, ctx: &Context, press: KeyPress, is_free: bool) {
        let is_escape =
            press.key == Key::Escape && !self.board.was_under_menu() && !Popup::is_any_open(ctx);
        let closes_help =
            press.shortcut() == Some(Shortcut::Help) && self.dialog == Some(Dialog::Help);
        if let Some(Dialog::Settings(SettingsPage::Keys(Some(shortcut)))) = self.dialog {
            self.rebind(ctx, shortcut, press);
        } else if self.has_dialog() {
            if is_escape || closes_help {
                self.request(Request::CloseDialog);
            }
        } else if is_escape || (is_free && press.key != Key::Escape) {
            if self.screen.press(press, &mut self.shared) {
                return self.settle();
            }
            let scene = self.screen.scene(&self.shared);
            let action = scene.and_then(|scene| self.board.read_key(ctx, press, scene.position));
            match (action, request_for(press, self.shared.settings())) {
                (Some(action), _) => self.act(action),
                (_, Some(request)) => self.request(request),
                (None, None) => {}
            }
        }
    }
}

/// The keys that mean the same on every screen.
fn request_for(press: KeyPress, settings: &Settings) -> Option<Request> {
    let configure = |settings| Request::Configure(Box::new(settings));
    if press.modifiers.command && !press.is_repeat {
        return match press.key {
            Key::N => Some(Request::NewGame),
            Key::O => Some(Request::File(FileRequest::Browse)),
            Key::Comma => Some(Request::Open(Dialog::Settings(SettingsPage::Look))),
            _ => None,
        };
    }
    if press.plain() == Some(Key::Escape) {
        return Some(Route::Back.into());
    }
    Some(match press.shortcut()? {
        Shortcut::Help => Request::Open(Dialog::Help),
        Shortcut::NewGame => Request::NewGame,
        Shortcut::Swap => {
            configure(Settings { buttons_swapped: !settings.buttons_swapped, ..settings.clone() })
        }
        Shortcut::Today => Request::Go(Route::Today),
        Shortcut::Learn => Request::Go(Route::Learn),
        Shortcut::Progress => Request::Go(Route::Progress(None)),
        Shortcut::Sound => configure(Settings { muted: !settings.muted, ..settings.clone() }),
        _ => return None,
    })
}
