//! The main menu.

use eframe::egui::{Popup, Rect, Ui, UiBuilder, vec2};

use crate::app::layout::{MENU_WIDTH, as_menu};
use crate::app::look::{Icon, Keys};
use crate::app::request::{AnalyseSource, Dialog, Export, FileRequest, Request, Route};
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::coach::session::Session;
use crate::text::msg;

pub fn button<S: Screen>(ui: &mut Ui, view: &mut View<S::Command>, screen: &S) {
    let corner = ui.max_rect().right_center() - vec2(MENU_WIDTH - 5.0, 15.0);
    let place = Rect::from_min_size(corner, vec2(30.0, 30.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(place));
    let button = view.look.icon_button(ui, Icon::Menu, msg!("menu"), Keys::None);
    Popup::menu(&button).show(|ui| {
        as_menu(ui, 250.0);
        screen.menu(ui, view);
        items(ui, view, screen);
    });
}

fn items<S: Screen>(ui: &mut Ui, view: &mut View<S::Command>, screen: &S) {
    let shared = view.shared;
    let has_position = screen.scene(shared).is_some_and(|scene| !scene.is_hidden);
    let game = screen.whole_game(shared).map(|(session, _)| session);
    let has_code = game.and_then(Session::shareable).is_some();
    let mut item = |ui: &mut Ui, enabled, name, keys, request| {
        let line = view.menu_item(ui, enabled, name, keys);
        view.request_on_click(line, request);
    };
    if shared.games.previous().is_some() {
        item(ui, true, msg!("previous-game"), Keys::None, Request::PreviousGame);
    }
    if ui.min_rect().height() > 0.0 {
        ui.separator();
    }
    item(ui, true, msg!("learn"), Keys::Plain("L"), Request::Go(Route::Learn));
    item(ui, true, msg!("records"), Keys::Plain("R"), Request::Go(Route::Records(None)));
    let blank = Request::Go(Route::Analyse(AnalyseSource::Blank));
    item(ui, true, msg!("menu-enter-position"), Keys::None, blank);
    ui.separator();
    let mut file =
        |enabled, name, keys, request| item(ui, enabled, name, keys, Request::File(request));
    file(true, msg!("menu-open"), Keys::Command("O"), FileRequest::Browse);
    file(has_position, msg!("menu-copy-position"), Keys::Command("C"), FileRequest::CopyPosition);
    file(has_position, msg!("menu-copy-picture"), Keys::None, FileRequest::CopyPicture);
    file(has_code, msg!("menu-copy-code"), Keys::None, FileRequest::CopyCode);
    let exports = [
        (has_position, msg!("menu-save-position"), Export::Position),
        (has_position, msg!("menu-save-picture"), Export::Picture),
        (game.is_some(), msg!("menu-save-board"), Export::Board),
        (game.is_some(), msg!("menu-save-recording"), Export::Recording),
    ];
    for (enabled, name, export) in exports {
        file(enabled, name, Keys::Plain(export.suffix()), FileRequest::Save(export));
    }
    ui.separator();
    item(ui, true, msg!("menu-settings"), Keys::CommandComma, Request::Open(Dialog::Settings));
    item(ui, true, msg!("menu-help"), Keys::Plain("F1"), Request::Open(Dialog::Help));
}
