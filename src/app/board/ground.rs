//! The tiles themselves, under whatever is drawn on them.
//!
//! A rounded tile is one quad that shows a white picture of one, tinted. Tessellating its
//! corners would take twenty times the vertices.

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    Vec2, pos2, vec2,
};

use super::geometry::Geometry;
use crate::app::look::{Palette, Relief};

/// How many steps of risk have a colour of their own.
pub const TINTS: f64 = 20.0;
pub const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };
/// A point of the picture that is solid.
const SOLID: Pos2 = pos2(0.5, 0.5);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ground {
    Open,
    Covered,
    Hovered,
    /// Covered, with a risk from 0 to [`TINTS`].
    Tinted(u8),
    Blast,
}

impl Ground {
    /// The tile of the cell whose top left is the origin. It must be drawn with [`picture`].
    pub fn mesh(self, geometry: Geometry, palette: &Palette) -> Mesh {
        let lighter = if palette.is_dark { 0.12 } else { 0.3 };
        let (colour, is_raised) = match self {
            Self::Open => (palette.open, false),
            Self::Covered => (palette.covered, true),
            Self::Hovered => (palette.covered.lerp_to_gamma(Color32::WHITE, lighter), true),
            Self::Tinted(level) => (tint(level, palette), true),
            Self::Blast => (palette.flag, false),
        };
        let tile = geometry.tile_at_origin();
        let solid = Rect::from_pos(SOLID);
        let mut mesh = Mesh::default();
        match (palette.relief, is_raised) {
            (Relief::Soft, true) => {
                let face = tile.with_max_y(tile.bottom() - geometry.length(0.08));
                let lower_half = WHOLE.with_min_y(0.5);
                let edge = match self {
                    Self::Tinted(_) => colour.lerp_to_gamma(Color32::BLACK, 0.2),
                    _ => palette.covered_edge,
                };
                mesh.add_rect_with_uv(tile.with_min_y(tile.center().y), lower_half, edge);
                mesh.add_rect_with_uv(face, WHOLE, colour);
            }
            (Relief::Soft, false) => mesh.add_rect_with_uv(tile, WHOLE, colour),
            (Relief::Bevelled, true) => {
                let whole = Rect::from_min_size(tile.min, Vec2::splat(geometry.side));
                mesh.add_rect_with_uv(whole, solid, palette.covered_edge);
                let lit = [whole.left_top(), whole.right_top(), whole.left_bottom()];
                let white = |pos| Vertex { pos, uv: SOLID, color: Color32::WHITE };
                mesh.vertices.extend(lit.map(white));
                mesh.add_triangle(4, 5, 6);
                mesh.add_rect_with_uv(whole.shrink(geometry.length(0.1)), solid, colour);
            }
            (Relief::Outlined, true) => {
                mesh.add_rect_with_uv(tile, solid, palette.covered_edge);
                mesh.add_rect_with_uv(tile.shrink(geometry.gap()), solid, colour);
            }
            (Relief::Bevelled | Relief::Outlined, false) => {
                mesh.add_rect_with_uv(tile, solid, colour)
            }
        }
        mesh
    }
}

/// A white rounded square with one texel for each pixel of a tile.
pub fn picture(ctx: &Context, geometry: Geometry) -> TextureId {
    /// The board, and the illustrations beside it or over it.
    const SIZES_KEPT: usize = 4;
    let id = Id::unique("tile pictures");
    let side = (geometry.tile_at_origin().width() / geometry.pixel).round() as usize;
    let mut kept: Vec<TextureHandle> = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    if let Some(known) = kept.iter().find(|picture| picture.resolution() == [side; 2]) {
        return known.id();
    }
    let half = side as f32 / 2.0;
    let radius = geometry.rounding() / geometry.pixel;
    let texel = |index: usize| {
        let from_centre =
            vec2((index % side) as f32, (index / side) as f32) + Vec2::splat(0.5 - half);
        let into_corner = (from_centre.abs() - Vec2::splat(half - radius)).max(Vec2::ZERO).length();
        Color32::from_white_alpha((255.0 * (radius + 0.5 - into_corner).clamp(0.0, 1.0)) as u8)
    };
    let image = ColorImage::new([side; 2], (0..side * side).map(texel).collect());
    kept.insert(0, ctx.load_texture("tile", image, TextureOptions::LINEAR));
    kept.truncate(SIZES_KEPT);
    let picture = kept[0].id();
    ctx.data_mut(|data| data.insert_temp(id, kept));
    picture
}

/// From green through amber to red. Only a proof is fully green.
pub fn tint(level: u8, palette: &Palette) -> Color32 {
    let [green, amber, red] = palette.risks;
    match f32::from(level) / TINTS as f32 {
        0.0 => green,
        risk @ ..0.2 => green.lerp_to_gamma(palette.covered, 0.3 + 3.5 * risk),
        risk @ ..0.5 => palette.covered.lerp_to_gamma(amber, (risk - 0.2) / 0.3),
        risk => amber.lerp_to_gamma(red, 2.0 * risk - 1.0),
    }
}
