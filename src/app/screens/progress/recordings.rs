//! Games from other programs: whose they are, and the folder that they come from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use eframe::egui::{TextEdit, Ui};

use super::{Command, ProgressScreen, Tab};
use crate::app::look::{Tone, Type, one_line};
use crate::app::request::{FileRequest, Request};
use crate::app::view::View;
use crate::coach::session::records::Record;
use crate::files::formats::printable;
use crate::text::{Message, msg};

/// With more names than this, the rest are searched for.
const LISTED: usize = 8;

/// The names in these recordings, each with its number of games, the most first.
pub fn players<'a>(games: impl Iterator<Item = &'a Record>) -> Vec<(String, usize)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for game in games.filter(|game| game.is_imported()) {
        *counts.entry(game.player_name()).or_default() += 1;
    }
    let mut players: Vec<_> =
        counts.into_iter().map(|(name, count)| (name.into(), count)).collect();
    players.sort_by_key(|&(_, count)| Reverse(count));
    players
}

pub fn player_title((name, count): &(String, usize)) -> Message {
    match name.is_empty() {
        true => msg!("players-nameless", count = *count),
        false => msg!("players-named", name = name.clone(), count = *count),
    }
}

/// While files are being read.
pub fn import_bar(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    let Some([done, total]) = view.shared.import_progress() else { return };
    let words = if total == 0 { msg!("importing") } else { msg!("importing-count", done, total) };
    view.sides(
        ui,
        |_, ui| _ = one_line(ui, look.text(Type::Body, words)),
        |view, ui| view.command(ui, look.button(msg!("import-stop")), Command::StopImport),
    );
    view.progress(ui, done as f32 / total.max(1) as f32);
}

impl ProgressScreen {
    pub(super) fn recordings(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        if !self.players.is_empty() {
            look.card(ui, Tone::Plain, |ui| self.names(ui, view));
        }
        if view.shared.platform.can_watch {
            look.card(ui, Tone::Plain, |ui| folder(ui, view));
        } else {
            import_button(ui, view);
        }
    }

    fn names(&self, ui: &mut Ui, view: &mut View<Command>) {
        let look = view.look;
        let own = view.shared.settings().own_names.clone().unwrap_or_default();
        look.write(ui, Type::Heading, msg!("names-question"));
        look.write(ui, Type::Body, msg!("names-why"));
        if self.players.len() > LISTED {
            let mut typed = self.sought.clone();
            ui.horizontal(|ui| {
                let label = ui.label(look.say(msg!("names-search", count = self.players.len())));
                let field = TextEdit::singleline(&mut typed).margin((look.target() - 20.0) / 2.0);
                ui.add(field.desired_width(180.0)).labelled_by(label.id);
            });
            if typed != self.sought {
                view.send(Command::Seek(typed));
            }
        }
        let sought = self.sought.trim().to_lowercase();
        let found = self.players.iter().filter(|(name, _)| name.to_lowercase().contains(&sought));
        let shown = found.enumerate().filter(|(rank, it)| *rank < LISTED || own.contains(&it.0));
        for (_, player @ (name, _)) in shown {
            let mut is_own = own.contains(name);
            if look.switch(ui, &mut is_own, Type::Body, player_title(player)).changed() {
                view.configure(|settings| {
                    let own = settings.own_names.get_or_insert_default();
                    _ = if is_own { own.insert(name.clone()) } else { own.remove(name) };
                });
            }
        }
        let done = if own.is_empty() { msg!("names-none") } else { msg!("names-done") };
        view.command(ui, look.button(done).main_if(!own.is_empty()), Command::Turn(Tab::Games));
    }
}

fn folder(ui: &mut Ui, view: &mut View<Command>) {
    let look = view.look;
    look.write(ui, Type::Kicker, msg!("watch-title"));
    match &view.shared.watch {
        Some(watch) if watch.has_failed() => {}
        Some(watch) => {
            look.write(ui, Type::Body, msg!("watch-state", path = printable(&watch.folder.path)));
        }
        None => _ = look.write(ui, Type::Body, msg!("watch-why")),
    }
    if let Some(fault) = view.shared.watch.as_ref().and_then(|watch| watch.fault.clone()) {
        look.write(ui, Type::Note, fault);
    }
    ui.horizontal_wrapped(|ui| {
        if view.shared.settings().watched.is_none() {
            view.request(ui, look.button(msg!("watch")), Request::File(FileRequest::Watch));
        } else if ui.add(look.button(msg!("watch-stop"))).clicked() {
            view.configure(|settings| settings.watched = None);
        }
        import_button(ui, view);
    });
}

pub fn import_button(ui: &mut Ui, view: &mut View<Command>) {
    let import = view.look.button(msg!("import")).tip(msg!("import-how"));
    view.request(ui, import, Request::File(FileRequest::Import));
}
