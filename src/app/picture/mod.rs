//! The board as a picture for someone else, with the hints or the proof that are on show. It is
//! drawn afresh by [`Picture::of`], so that no menu, pointer or scrolling spoils it.

mod raster;

use eframe::egui::{Context, Frame, Pos2, RawInput, Rect, TextureId, Ui, UiBuilder, vec2};

use super::board::{Scene, picture};
use super::look::{Fonts, Look, Type};
use super::shared::Shared;
use super::view::View;

use crate::text::msg;
pub use raster::Picture;

const MARGIN: f32 = 12.0;
/// A sentence needs this much width.
const NARROWEST: f32 = 340.0;

impl Picture {
    pub fn of(scene: &Scene, shared: &Shared, look: Look) -> Self {
        let size = scene.position.size();
        let cells = vec2(size.width.into(), size.height.into());
        let side = (3_000.0 / cells.max_elem()).clamp(12.0, 36.0).floor();
        let width = (side * cells.x + 8.0).max(NARROWEST);
        let room = vec2(width + 2.0 * MARGIN, side * cells.y + 2_000.0);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, room));
        let input = RawInput { screen_rect, ..RawInput::default() };

        let ctx = Context::default();
        ctx.tessellation_options_mut(|options| options.prerasterized_discs = false);
        let mut drawing = Self { background: look.palette.panel, ..Self::default() };
        look.palette.apply(&ctx);
        // Fonts take effect from the pass after that which sets them.
        let mut fonts = Fonts::new(shared.platform.has_system_fonts);
        let output = ctx.run_ui(input.clone(), |ui| _ = fonts.follow(ui.ctx(), look.language));
        drawing.take_textures(output.textures_delta);
        let output = ctx.run_ui(input, |ui| {
            let ui = &mut ui.new_child(UiBuilder::new());
            let frame = Frame::new().inner_margin(MARGIN).show(ui, |ui| {
                ui.set_width(width);
                ui.vertical_centered(|ui| picture(ui, scene, side, look));
                captions(ui, &mut View::new(shared, look, None), scene);
            });
            drawing.extent = frame.response.rect.max.to_vec2();
        });
        drawing.take_textures(output.textures_delta);
        drawing.textures.insert(TextureId::default(), ctx.fonts(|fonts| fonts.image()).into());
        Self { shapes: ctx.tessellate(output.shapes, 1.0), ..drawing }
    }
}

/// Whoever gets the picture has no panel to read it by.
fn captions(ui: &mut Ui, view: &mut View<()>, scene: &Scene) {
    let look = view.look;
    if let Some(explanation) = scene.explanation {
        // A picture has nothing to press.
        view.has_glossed = true;
        view.wrong = scene.wrong;
        look.write(ui, Type::Strong, explanation.title.clone());
        view.sentences(ui, explanation, None, Type::Body);
    }
    let has_marks = scene.position.covered_cells().any(|cell| scene.certainty(cell).is_some());
    let odds = scene.odds.map(|odds| match odds.is_exact() {
        true => msg!("caption-odds"),
        false => msg!("caption-estimates"),
    });
    let total = scene.mines_left().and_then(|left| usize::try_from(left).ok());
    let total = total.map(|mines| msg!("caption-left", mines));
    ui.spacing_mut().item_spacing.y = 2.0;
    for line in [has_marks.then(|| msg!("caption-marks")), odds, total].into_iter().flatten() {
        look.write(ui, Type::Note, line);
    }
}
