//! Choosing what to share, and whether as a link, a copy or a file.

use eframe::egui::Ui;
use jiff::civil::Date;

use super::export::visible_scene;
use crate::app::layout::share_of_row;
use crate::app::look::{Button, Type};
use crate::app::request::{Dialog, Export, FileRequest, Request, SettingsPage, Shareable};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::app::view::View;
use crate::engine::board::Layout;
use crate::files::formats::link;
use crate::text::{Message, msg};

pub fn possible(screen: &dyn Screen, shared: &Shared) -> Vec<Shareable> {
    let has_site = shared.site().is_some();
    let is_seen = visible_scene(screen, shared).is_some();
    let session = screen.whole_game(shared).map(|(session, _)| session);
    let all = [
        (Shareable::Puzzle, has_site && screen.puzzle().is_some()),
        (Shareable::Day, has_site && day(screen, shared).is_some()),
        (Shareable::Picture, is_seen),
        (Shareable::Position, is_seen),
        (Shareable::Board, session.is_some()),
        (Shareable::Game, session.is_some_and(|it| !it.game().moves().is_empty())),
    ];
    all.into_iter().filter_map(|(what, is_possible)| is_possible.then_some(what)).collect()
}

fn day(screen: &dyn Screen, shared: &Shared) -> Option<Date> {
    Some(shared.games.current.origin().daily.filter(|_| screen.is_for_play())?.date)
}

/// All that follows the site's address, and the mines that it gives away.
pub fn link(
    what: Shareable,
    screen: &dyn Screen,
    shared: &Shared,
) -> Option<(String, Option<Layout>)> {
    let game = screen.whole_game(shared);
    Some(match what {
        Shareable::Puzzle => (link::to_puzzle(screen.puzzle()?), None),
        Shareable::Day => (link::to_day(day(screen, shared)?), None),
        Shareable::Picture => return None,
        Shareable::Position => (link::to_position(visible_scene(screen, shared)?.position), None),
        Shareable::Board => {
            let (layout, start) = game?.0.shareable()?;
            (link::to_board(layout, start), Some(layout.clone()))
        }
        Shareable::Game => {
            let (session, ended) = game?;
            let layout = session.game().layout()?;
            let recording = session.recording(ended.unwrap_or(shared.today()));
            (link::to_game(recording, layout)?, Some(layout.clone()))
        }
    })
}

fn words(what: Shareable) -> (Message, Message) {
    match what {
        Shareable::Puzzle => (msg!("share-puzzle"), msg!("share-puzzle-about")),
        Shareable::Day => (msg!("share-day"), msg!("share-day-about")),
        Shareable::Picture => (msg!("share-picture"), msg!("share-picture-about")),
        Shareable::Position => (msg!("share-position"), msg!("share-position-about")),
        Shareable::Board => (msg!("share-board"), msg!("share-board-about")),
        Shareable::Game => (msg!("share-recording"), msg!("share-recording-about")),
    }
}

pub fn show(ui: &mut Ui, view: &mut View<()>, screen: &dyn Screen, chosen: Shareable) {
    let look = view.look;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for what in possible(screen, view.shared) {
            let (name, about) = words(what);
            if look.option(ui, what == chosen, name, about).clicked() {
                view.requests.push(Request::Open(Dialog::Share(what)));
            }
        }
    });
    let session = screen.whole_game(view.shared).map(|(session, _)| session);
    let is_live = session.is_some_and(|it| !it.game().status().is_over() && !it.origin().familiar);
    if is_live && matches!(chosen, Shareable::Board | Shareable::Game) {
        look.write(ui, Type::Body, msg!("share-gives-away"));
    }
    let has_code = session.is_some_and(|it| it.shareable().is_some());
    let (can_link, copy, export) = match chosen {
        Shareable::Puzzle | Shareable::Day => (true, None, None),
        Shareable::Picture => (false, Some(FileRequest::CopyPicture), Some(Export::Picture)),
        Shareable::Position => (true, Some(FileRequest::CopyPosition), Some(Export::Position)),
        Shareable::Board => {
            (has_code, has_code.then_some(FileRequest::CopyCode), Some(Export::Board))
        }
        Shareable::Game => (true, None, Some(Export::Recording)),
    };
    let has_site = view.shared.site().is_some();
    if can_link && has_site {
        let button = look.main_button(msg!("share-link"));
        buttons(ui, view, vec![(button, FileRequest::CopyLink(chosen))]);
    }
    let copy = copy.map(|copy| (msg!("share-copy"), copy));
    let save = export.map(|it| (msg!("share-save", suffix = it.suffix()), FileRequest::Save(it)));
    let others = copy.into_iter().chain(save).enumerate().map(|(place, (name, request))| {
        (look.button(name).main_if(place == 0 && !(can_link && has_site)), request)
    });
    buttons(ui, view, others.collect());
    if can_link && !has_site {
        let settings = Request::Open(Dialog::Settings(SettingsPage::Data));
        view.request(ui, look.link(msg!("share-set-site")), settings);
    }
}

fn buttons(ui: &mut Ui, view: &mut View<()>, row: Vec<(Button, FileRequest)>) {
    if row.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        let width = share_of_row(ui, row.len());
        for (button, request) in row {
            if ui.add(button.width(width)).clicked() {
                view.requests.extend([Request::CloseDialog, Request::File(request)]);
            }
        }
    });
}
