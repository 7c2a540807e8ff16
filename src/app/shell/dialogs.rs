//! What the shell lays over any screen: notices, the settings, and a field for a path.

use eframe::egui::{
    Align, Align2, Area, Button, DragValue, Id, Layout, Order, ScrollArea, Slider, Ui, vec2,
};

use super::export::Transfer;
use super::help;
use crate::app::board::ZOOM_RANGE;
use crate::app::layout::Placing;
use crate::app::look::{Keys, Look, announce, can_draw, regular};
use crate::app::platform::dialogs::typed_path;
use crate::app::request::{Dialog, FileRequest, Request};
use crate::app::view::View;
use crate::engine::deal::FirstClick;
use crate::engine::game::WinRule;
use crate::store::{Settings, Theme};
use crate::text::{Language, msg};

pub fn notice<C>(ui: &Ui, view: &mut View<C>) {
    const BUTTON_ROOM: f32 = 100.0;
    /// A longer notice scrolls.
    const TALLEST: f32 = 120.0;
    let Some(notice) = view.shared.notices.current() else { return };
    let look = view.look;
    let width = (ui.ctx().content_rect().width() - view.right_inset - 46.0).min(654.0);
    let colour = if notice.is_fault() { look.palette.danger } else { look.palette.text };
    let text = look.say(notice.text.clone());
    let text = ui.painter().layout(text, regular(14.0), colour, width - BUTTON_ROOM);
    let height = text.size().y.min(TALLEST);
    let words = |_: &mut View<C>, ui: &mut Ui| {
        let size = vec2(ui.available_width(), height);
        let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::LEFT), |ui| {
            area.show(ui, |ui| announce(&ui.label(text)));
        });
    };
    // Its own id, or it would first be drawn at the size of the last.
    let area = Area::new(Id::unique(&notice.text)).order(Order::Middle);
    let offset = [-view.right_inset / 2.0, -view.bottom_inset - 10.0];
    area.anchor(Align2::CENTER_BOTTOM, offset).show(ui.ctx(), |ui| {
        look.raised_card().inner_margin(vec2(12.0, 8.0)).show(ui, |ui| {
            ui.set_width(width);
            view.sides(ui, height.max(30.0), words, |view, ui| {
                view.request_on_click(look.button(ui, msg!("dismiss")), Request::DismissNotice);
            });
        });
    });
}

/// `typing` is what a path is being typed for.
pub fn show(ui: &Ui, view: &mut View<()>, dialog: Option<Dialog>, typing: Option<&Transfer>) {
    let is_closed = match (typing, dialog) {
        (Some(purpose), _) => path(ui, view, purpose),
        (_, Some(Dialog::Help)) => {
            view.dialog(ui, msg!("help"), (700.0, Placing::Centre), help::show)
        }
        (_, Some(Dialog::Settings)) => {
            view.dialog(ui, msg!("settings"), (460.0, Placing::Centre), |view, ui| {
                let look = view.look;
                view.edit_settings(|own| settings(ui, look, own));
            })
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
        Transfer::Save(snapshot) => {
            let field = msg!("path-save-field", suffix = snapshot.export.suffix());
            (msg!("path-save-title"), msg!("path-save"), field)
        }
    };
    view.dialog(ui, title, (440.0, Placing::Centre), |view, ui| {
        let id = Id::unique("typed path");
        let mut path: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        ui.label(view.look.weak(msg!("path-why")));
        let is_entered = view.field(ui, name, &mut path);
        let is_filled = !path.trim().is_empty();
        let button = ui.add_enabled(is_filled, view.look.primary(verb));
        if is_filled && (button.clicked() || is_entered) {
            let typed =
                typed_path(&std::mem::take(&mut path), view.shared.platform.home.as_deref());
            view.requests.push(Request::File(FileRequest::Typed(typed)));
        }
        ui.data_mut(|data| data.insert_temp(id, path));
    })
}

fn settings(ui: &mut Ui, look: Look, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 5.0;
    languages(ui, look, &mut settings.language);

    ui.separator();
    ui.label(look.strong(msg!("settings-look"), 14.0));
    look.choices(ui, &mut settings.theme, Theme::ALL.map(|theme| (theme, theme.name())));
    ui.horizontal(|ui| {
        look.switch(ui, &mut settings.reduced_motion, msg!("settings-reduce-motion"));
        ui.add_space(12.0);
        let mut is_fixed = settings.cell_size.is_some();
        let mut side = settings.cell_size.unwrap_or(24);
        let switch = look.switch(ui, &mut is_fixed, msg!("settings-cell-size"));
        let switch = look.tip(switch, msg!("settings-cell-size-tip"), Keys::None);
        let field = DragValue::new(&mut side).range(ZOOM_RANGE[0] as u8..=ZOOM_RANGE[1] as u8);
        ui.add_enabled(is_fixed, field.clamp_existing_to_range(false)).labelled_by(switch.id);
        settings.cell_size = is_fixed.then_some(side);
    });
    ui.horizontal(|ui| {
        let mut is_on = !settings.muted;
        let switch = look.switch(ui, &mut is_on, msg!("settings-sound"));
        look.tip(switch, msg!("does-sound"), Keys::Plain("M"));
        settings.muted = !is_on;
        ui.add_space(20.0);
        ui.spacing_mut().slider_width = 200.0;
        let volume = Slider::new(&mut settings.volume, 0..=100).step_by(5.0).show_value(false);
        ui.add_enabled(is_on, volume.text(look.say(msg!("settings-volume"))));
    });

    ui.separator();
    ui.label(look.strong(msg!("settings-controls"), 14.0));
    look.switch(ui, &mut settings.controls.left_click_chords, msg!("settings-left-click-chords"));
    look.switch(ui, &mut settings.controls.question_marks, msg!("settings-question-marks"));
    look.switch(ui, &mut settings.pause_on_blur, msg!("settings-pause-on-blur"));
    look.switch(ui, &mut settings.live_counter, msg!("settings-live-counter"));

    ui.separator();
    ui.label(look.strong(msg!("settings-rules"), 14.0));
    ui.add_enabled_ui(!settings.no_guess && settings.fair_play.is_none(), |ui| {
        let options = [
            (FirstClick::Opening, msg!("settings-first-click-opens")),
            (FirstClick::Safe, msg!("settings-first-click-safe")),
        ];
        look.choices(ui, &mut settings.first_click, options);
    });
    let mut by_flags = settings.win_rule == WinRule::OpeningOrFlagging;
    ui.add_enabled_ui(settings.fair_play.is_none(), |ui| {
        look.switch(ui, &mut by_flags, msg!("settings-flags-win"))
    });
    settings.win_rule = if by_flags { WinRule::OpeningOrFlagging } else { WinRule::Opening };
    ui.label(look.weak(msg!("settings-rules-note")).size(13.0));
}

/// Each goes by its own name, so that it can be found from any other.
fn languages(ui: &mut Ui, look: Look, chosen: &mut Option<String>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(look.strong(msg!("settings-language"), 14.0));
        ui.spacing_mut().item_spacing.x = 3.0;
        let current = chosen.as_deref().and_then(Language::matching);
        for option in [None].into_iter().chain(Language::all().map(Some)) {
            let name = match option {
                None => look.say(msg!("settings-system-language")),
                Some(language) if can_draw(ui.ctx(), &language.own_name()) => language.own_name(),
                Some(language) => language.english_name(),
            };
            if ui.add(Button::new(name).selected(option == current)).clicked() {
                *chosen = option.map(|language| language.tag().to_owned());
            }
        }
    });
}
