//! Backups, and the address that links lead to.

use eframe::egui::Ui;

use crate::app::look::Type;
use crate::app::look::tokens::space;
use crate::app::request::{Export, FileRequest, Request};
use crate::app::view::View;
use crate::text::msg;

pub fn show(ui: &mut Ui, view: &mut View<()>) {
    let look = view.look;
    let shared = view.shared;
    ui.spacing_mut().item_spacing.y = space::S;
    ui.add_space(space::S);
    look.write(ui, Type::Kicker, msg!("backup-title"));
    look.write(ui, Type::Body, msg!("backup-about"));
    ui.horizontal_wrapped(|ui| {
        let ways = [
            (msg!("backup-save"), FileRequest::Save(Export::Backup)),
            (msg!("backup-restore"), FileRequest::Browse),
        ];
        for (name, request) in ways {
            if ui.add(look.button(name)).clicked() {
                view.requests.extend([Request::CloseDialog, Request::File(request)]);
            }
        }
    });
    if shared.platform.site.is_some() {
        look.write(ui, Type::Note, msg!("backup-why-here"));
        return;
    }
    ui.add_space(space::M);
    look.write(ui, Type::Kicker, msg!("site-title"));
    let mut typed = shared.settings().site.clone();
    view.quiet_field(ui, msg!("site-field"), &mut typed);
    let note = match shared.site() {
        Some(site) => msg!("site-is", site),
        None if typed.trim().is_empty() => msg!("site-about"),
        None => msg!("site-is-not"),
    };
    look.write(ui, Type::Note, note);
    view.configure(|settings| settings.site = typed);
}
