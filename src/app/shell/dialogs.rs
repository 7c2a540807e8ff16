//! The dialogs that the shell lays over any screen, and the field for a path.

use eframe::egui::{Id, Ui};

use super::export::Transfer;
use super::{help, settings, share};
use crate::app::look::Type;
use crate::app::platform::dialogs::typed_path;
use crate::app::request::{Dialog, FileRequest, Request};
use crate::app::screen::Screen;
use crate::app::view::View;
use crate::text::msg;

/// `typing` is what a path is being typed for.
pub fn show(
    ui: &Ui,
    view: &mut View<()>,
    screen: &dyn Screen,
    dialog: Option<Dialog>,
    typing: Option<&Transfer>,
) {
    let is_closed = match (typing, dialog) {
        (Some(purpose), _) => path(ui, view, purpose),
        (_, Some(Dialog::Help)) => view.dialog(ui, msg!("help"), 660.0, help::show),
        (_, Some(Dialog::Settings(page))) => {
            view.dialog(ui, msg!("settings"), 540.0, |view, ui| settings::show(ui, view, page))
        }
        (_, Some(Dialog::Share(chosen))) => {
            view.dialog(ui, msg!("share"), 400.0, |view, ui| share::show(ui, view, screen, chosen))
        }
        (None, None) => false,
    };
    if is_closed {
        view.requests.push(Request::CloseDialog);
    }
}

fn path<C>(ui: &Ui, view: &mut View<C>, purpose: &Transfer) -> bool {
    let (title, verb, name) = match purpose {
        Transfer::Open => (msg!("path-open-title"), msg!("path-open"), msg!("path-open-field")),
        Transfer::Import => (msg!("import"), msg!("path-import"), msg!("path-import-field")),
        Transfer::Watch => (msg!("watch"), msg!("path-watch"), msg!("path-import-field")),
        Transfer::Save(snapshot) => {
            let field = msg!("path-save-field", suffix = snapshot.export.suffix());
            (msg!("path-save-title"), msg!("path-save"), field)
        }
    };
    view.dialog(ui, title, 440.0, |view, ui| {
        let id = Id::unique("typed path");
        let mut path: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        view.look.write(ui, Type::Note, msg!("path-why"));
        let is_entered = view.field(ui, name, &mut path);
        let is_filled = !path.trim().is_empty();
        let button = ui.add(view.look.main_button(verb).enabled(is_filled));
        if is_filled && (button.clicked() || is_entered) {
            let typed =
                typed_path(&std::mem::take(&mut path), view.shared.platform.home.as_deref());
            view.requests.push(Request::File(FileRequest::Typed(typed)));
        }
        ui.data_mut(|data| data.insert_temp(id, path));
    })
}
