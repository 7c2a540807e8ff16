//! Choosing what to share, and whether to copy it or to save it.

use eframe::egui::Ui;

use super::export::visible_scene;
use crate::app::layout::share_of_row;
use crate::app::look::Type;
use crate::app::request::{Dialog, Export, FileRequest, Request};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::text::msg;

pub fn possible(screen: &dyn Screen, shared: &Shared) -> Vec<Export> {
    let seen = visible_scene(screen, shared).map(|_| [Export::Picture, Export::Position]);
    let game = screen.whole_game(shared).map(|(session, _)| session.game());
    let played = game.filter(|game| !game.moves().is_empty()).map(|_| Export::Recording);
    seen.into_iter().flatten().chain(game.map(|_| Export::Board)).chain(played).collect()
}

pub fn show(ui: &mut Ui, view: &mut View<()>, screen: &dyn Screen, chosen: Export) {
    let look = view.look;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for export in possible(screen, view.shared) {
            let (name, about) = match export {
                Export::Picture => (msg!("share-picture"), msg!("share-picture-about")),
                Export::Position => (msg!("share-position"), msg!("share-position-about")),
                Export::Board => (msg!("share-board"), msg!("share-board-about")),
                _ => (msg!("share-recording"), msg!("share-recording-about")),
            };
            if look.option(ui, export == chosen, name, about).clicked() {
                view.requests.push(Request::Open(Dialog::Share(export)));
            }
        }
    });
    let is_live = screen.whole_game(view.shared).is_some_and(|(session, _)| {
        !session.game().status().is_over() && !session.origin().familiar
    });
    if is_live && matches!(chosen, Export::Board | Export::Recording) {
        look.write(ui, Type::Body, msg!("share-gives-away"));
    }
    let has_code = screen.whole_game(view.shared).is_some_and(|it| it.0.shareable().is_some());
    let copy = match chosen {
        Export::Picture => Some(FileRequest::CopyPicture),
        Export::Position => Some(FileRequest::CopyPosition),
        Export::Board if has_code => Some(FileRequest::CopyCode),
        _ => None,
    };
    let save = (msg!("share-save", suffix = chosen.suffix()), FileRequest::Save(chosen));
    let ways: Vec<_> =
        copy.map(|copy| (msg!("share-copy"), copy)).into_iter().chain([save]).collect();
    ui.horizontal(|ui| {
        let width = share_of_row(ui, ways.len());
        for (place, (name, request)) in ways.into_iter().enumerate() {
            if ui.add(look.button(name).main_if(place == 0).width(width)).clicked() {
                view.requests.extend([Request::CloseDialog, Request::File(request)]);
            }
        }
    });
}
