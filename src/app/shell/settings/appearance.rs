//! The theme, the language, motion and sound.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    self, Align2, Rect, Sense, Slider, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::app::board::{Scene, ZOOM_RANGE, picture};
use crate::app::keys::Shortcut;
use crate::app::layout::share_of_row;
use crate::app::look::tokens::space;
use crate::app::look::{Look, Palette, Type, can_draw, paint_text};
use crate::engine::board::Position;
use crate::store::{Settings, Theme};
use crate::text::{Language, msg};

pub fn show(ui: &mut Ui, look: Look, settings: &mut Settings) {
    look.write(ui, Type::Kicker, msg!("settings-theme"));
    let per_row = if ui.available_width() < 460.0 { 3 } else { Theme::ALL.len() };
    let width = share_of_row(ui, per_row);
    for row in Theme::ALL.chunks(per_row) {
        ui.horizontal(|ui| {
            for &theme in row {
                if theme_picture(ui, look, theme, theme == settings.theme, width) {
                    settings.theme = theme;
                }
            }
        });
    }
    ui.add_space(space::S);
    look.write(ui, Type::Kicker, msg!("settings-language"));
    languages(ui, look, &mut settings.language);
    ui.add_space(space::S);

    let mut is_moving = !settings.reduced_motion;
    look.switch(ui, &mut is_moving, Type::Body, msg!("settings-motion"));
    settings.reduced_motion = !is_moving;
    ui.spacing_mut().slider_width = 150.0;
    ui.horizontal_wrapped(|ui| {
        let mut is_on = !settings.muted;
        let switch = look.switch(ui, &mut is_on, Type::Body, msg!("settings-sound"));
        look.tip(switch, msg!("does-sound"), Some(Shortcut::Sound.into()));
        settings.muted = !is_on;
        if is_on {
            let volume = Slider::new(&mut settings.volume, 0..=100).step_by(5.0).show_value(false);
            look.describe(&ui.add(volume), Role::Slider, msg!("settings-volume"));
        }
    });
    ui.horizontal_wrapped(|ui| {
        let mut is_fixed = settings.cell_size.is_some();
        let mut side = settings.cell_size.unwrap_or(24);
        let switch = look.switch(ui, &mut is_fixed, Type::Body, msg!("settings-cell-size"));
        let switch = look.tip(switch, msg!("settings-cell-size-tip"), None);
        if is_fixed {
            let sizes = ZOOM_RANGE[0] as u8..=ZOOM_RANGE[1] as u8;
            ui.add(egui::DragValue::new(&mut side).range(sizes).clamp_existing_to_range(false))
                .labelled_by(switch.id);
        }
        settings.cell_size = is_fixed.then_some(side);
    });
    look.switch(ui, &mut settings.live_counter, Type::Body, msg!("settings-live-counter"));
}

/// A corner of a game in that theme. True if it was clicked.
fn theme_picture(ui: &mut Ui, look: Look, theme: Theme, is_chosen: bool, width: f32) -> bool {
    const SIDE: f32 = 18.0;
    let name = look.say(theme.name());
    let (rect, response) = ui.allocate_exact_size(vec2(width, 102.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    let frame = rect.with_max_y(rect.top() + 78.0).shrink(2.0);
    let corner = look.palette.control_corner();
    // The system's theme is light on one side and dark on the other.
    let halves =
        [(frame, egui::Theme::Light), (frame.with_min_x(frame.center().x), egui::Theme::Dark)];
    for (half, system) in halves.into_iter().take(if theme == Theme::System { 2 } else { 1 }) {
        let palette = Palette::of(theme, Some(system));
        let board =
            Rect::from_center_size(frame.center(), SIDE * vec2(4.0, 3.0) + Vec2::splat(8.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(board));
        ui.shrink_clip_rect(half);
        ui.painter().rect_filled(frame, corner, palette.backdrop);
        if let Ok(position) = "4x3x3\n01HH\n02FH\n01HH".parse::<Position>() {
            picture(ui, &Scene::plain(&position), SIDE, Look { palette, ..look });
        }
    }
    let stroke = if is_chosen { (3.0, look.palette.accent) } else { (1.0, look.palette.edge) };
    ui.painter().rect_stroke(frame, corner, stroke, StrokeKind::Middle);
    let kind = if is_chosen { Type::Kicker } else { Type::Note };
    let words = look.line(ui, kind, name, look.palette.text, width);
    paint_text(ui, rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, words);
    look.focus_ring(ui, &response);
    response.clicked()
}

/// Each goes by its own name, so that it can be found from any other.
fn languages(ui: &mut Ui, look: Look, chosen: &mut Option<String>) {
    let name = |language: Language| match can_draw(ui.ctx(), &language.own_name()) {
        true => language.own_name(),
        false => language.english_name(),
    };
    let named =
        Language::all().map(|it| (Some(it), msg!("settings-language-name", name = name(it))));
    let options: Vec<_> = [(None, msg!("theme-system"))].into_iter().chain(named).collect();
    let current = chosen.as_deref().and_then(Language::matching);
    if let Some(option) = look.choices(ui, &current, options) {
        *chosen = option.map(|language| language.tag().to_owned());
    }
}
