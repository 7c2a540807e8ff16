//! What a click does, the help that is always on, and the rules.

use eframe::egui::{Slider, SliderClamping, Ui};

use crate::app::layout::has_touch;
use crate::app::look::tokens::space;
use crate::app::look::{Look, Type};
use crate::engine::deal::FirstClick;
use crate::engine::game::WinRule;
use crate::store::Settings;
use crate::text::msg;

pub fn show(ui: &mut Ui, look: Look, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let heading = |ui: &mut Ui, name| {
        ui.add_space(space::M);
        look.write(ui, Type::Kicker, name);
    };
    let switch = |ui: &mut Ui, on: &mut bool, name| _ = look.switch(ui, on, Type::Body, name);

    heading(ui, msg!("settings-controls"));
    switch(ui, &mut settings.controls.left_click_chords, msg!("settings-left-click-chords"));
    switch(ui, &mut settings.controls.question_marks, msg!("settings-question-marks"));
    // A finger always drags, and a phone has one window.
    if !(look.is_narrow && has_touch(ui)) {
        switch(ui, &mut settings.drag_to_move, msg!("settings-drag"));
        switch(ui, &mut settings.pause_on_blur, msg!("settings-pause-on-blur"));
    }
    ui.add_space(space::S);
    let seconds = format!("{:.2}", f32::from(settings.long_press) / 1000.0);
    let label = look.write(ui, Type::Body, msg!("settings-long-press", seconds));
    let slider = Slider::new(&mut settings.long_press, 150..=1000).step_by(50.0);
    ui.spacing_mut().slider_width = 240.0;
    ui.add(slider.clamping(SliderClamping::Edits).show_value(false)).labelled_by(label.id);

    heading(ui, msg!("settings-help"));
    switch(ui, &mut settings.flag_neighbours, msg!("settings-flag-neighbours"));
    switch(ui, &mut settings.dim_satisfied, msg!("settings-dim"));
    switch(ui, &mut settings.guard, msg!("aid-guard"));

    heading(ui, msg!("settings-rules"));
    if !settings.no_guess && settings.fair_play.is_none() {
        let mut opens = settings.first_click == FirstClick::Opening;
        let switch = look.switch(ui, &mut opens, Type::Body, msg!("settings-first-click-opens"));
        look.tip(switch, msg!("settings-first-click-tip"), None);
        settings.first_click = if opens { FirstClick::Opening } else { FirstClick::Safe };
    }
    if settings.fair_play.is_none() {
        let mut by_flags = settings.win_rule == WinRule::OpeningOrFlagging;
        switch(ui, &mut by_flags, msg!("settings-flags-win"));
        settings.win_rule = if by_flags { WinRule::OpeningOrFlagging } else { WinRule::Opening };
    }
    let note = match settings.fair_play {
        Some(_) => msg!("settings-rules-fair-play"),
        None => msg!("settings-rules-note"),
    };
    look.write(ui, Type::Note, note);
}
