//! The main menu.

use eframe::egui::{Key, Popup, ScrollArea, Ui};

use super::share;
use crate::app::keys::{Keys, Shortcut};
use crate::app::layout::as_menu;
use crate::app::look::Icon;
use crate::app::look::tokens::space;
use crate::app::request::{AnalyseSource, Dialog, FileRequest, Request, Route, SettingsPage};
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::text::msg;

pub fn button<S: Screen>(ui: &mut Ui, view: &mut View<S::Command>, screen: &S) {
    let button = ui.add(view.look.icon_button(Icon::Menu, msg!("menu")));
    let height = ui.ctx().content_rect().bottom() - button.rect.bottom() - space::XL;
    Popup::menu(&button).show(|ui| {
        as_menu(ui, 280.0);
        ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
            screen.menu(ui, view);
            items(ui, view, screen);
        });
    });
}

fn items<S: Screen>(ui: &mut Ui, view: &mut View<S::Command>, screen: &S) {
    let shared = view.shared;
    let mut item = |ui: &mut Ui, name, keys, request| {
        if view.menu_item(ui, name, keys).clicked() {
            view.requests.push(request);
        }
    };
    if shared.games.previous().is_some() {
        item(ui, msg!("previous-game"), None, Request::PreviousGame);
    }
    if ui.min_rect().height() > 0.0 {
        ui.separator();
    }
    if let Some(&first) = share::possible(screen, shared).first() {
        item(ui, msg!("menu-share"), None, Request::Open(Dialog::Share(first)));
    }
    item(ui, msg!("menu-open"), Some(Keys::Command(Key::O)), Request::File(FileRequest::Browse));
    item(ui, msg!("menu-analyse"), None, Route::Analyse(AnalyseSource::Blank).into());
    ui.separator();
    let settings = Request::Open(Dialog::Settings(SettingsPage::Look));
    item(ui, msg!("menu-settings"), Some(Keys::Command(Key::Comma)), settings);
    item(ui, msg!("help"), Some(Shortcut::Help.into()), Request::Open(Dialog::Help));
}
