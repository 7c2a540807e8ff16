//! Fills egui's triangles into pixels, as the graphics card would.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use crate::engine::work::give_way;

use eframe::egui::epaint::{ClippedPrimitive, ImageData, Primitive, Vertex};
use eframe::egui::{Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta, Vec2, pos2};
use image::{ExtendedColorType, ImageFormat, ImageResult};

/// A drawing that has yet to become pixels, which any thread can do.
#[derive(Default)]
pub struct Picture {
    pub background: Color32,
    pub textures: HashMap<TextureId, Arc<ColorImage>>,
    pub shapes: Vec<ClippedPrimitive>,
    pub extent: Vec2,
}

impl Picture {
    /// Only the fonts' texture comes in patches, and that is taken whole at the end.
    pub(super) fn take_textures(&mut self, mut changes: TexturesDelta) {
        for (id, deltas) in changes.set.drain() {
            if let Some(delta) = deltas.last() {
                let ImageData::Color(image) = &delta.image;
                self.textures.insert(id, Arc::clone(image));
            }
        }
        changes.clear();
    }

    pub fn pixels(&self) -> ColorImage {
        let extent = self.extent.ceil();
        let mut image = ColorImage::filled([extent.x as usize, extent.y as usize], self.background);
        for ClippedPrimitive { clip_rect, primitive } in &self.shapes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = clip_rect.intersect(Rect::from_min_size(Pos2::ZERO, extent));
            for corners in mesh.indices.as_chunks::<3>().0 {
                give_way();
                fill(&mut image, corners.map(|index| mesh.vertices[index as usize]), texture, clip);
            }
        }
        image
    }

    pub fn png(&self) -> ImageResult<Vec<u8>> {
        let image = self.pixels();
        let mut file = Cursor::new(Vec::new());
        let [width, height] = image.resolution().map(|side| side as u32);
        let colours = ExtendedColorType::Rgba8;
        let format = ImageFormat::Png;
        image::write_buffer_with_format(&mut file, image.as_raw(), width, height, colours, format)?;
        Ok(file.into_inner())
    }
}

fn fill(image: &mut ColorImage, corners: [Vertex; 3], texture: &ColorImage, clip: Rect) {
    // Just off each pixel's middle, so that none lies on an edge and is painted by both sides.
    const SAMPLE: [f64; 2] = [0.5007, 0.5003];
    let points = corners.map(|corner| [f64::from(corner.pos.x), f64::from(corner.pos.y)]);
    let span =
        |[a, b, c]: [[f64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let area = span(points);
    let [a, b, c] = points;
    if area == 0.0 {
        return;
    }
    let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip);
    let min = bounds.min.floor();
    let max = bounds.max.ceil();
    let stride = image.width();
    // Most of any picture is a few large shapes of one solid colour.
    let [first, ..] = corners;
    let is_solid = corners.iter().all(|it| (it.color, it.uv) == (first.color, first.uv))
        && first.color.is_opaque()
        && texel(texture, first.uv) == Color32::WHITE;
    for y in min.y as usize..max.y as usize {
        for x in min.x as usize..max.x as usize {
            let at = [x as f64 + SAMPLE[0], y as f64 + SAMPLE[1]];
            let shares =
                [[at, b, c], [a, at, c], [a, b, at]].map(|part| (span(part) / area) as f32);
            if shares.iter().any(|&share| share < 0.0) {
                continue;
            }
            let pixel = &mut image.pixels_mut()[y * stride + x];
            if is_solid {
                *pixel = first.color;
                continue;
            }
            let mix = |of: &dyn Fn(&Vertex) -> f32| -> f32 {
                corners.iter().zip(shares).map(|(corner, share)| share * of(corner)).sum()
            };
            let texel = texel(texture, pos2(mix(&|it| it.uv.x), mix(&|it| it.uv.y)));
            let ink =
                [0, 1, 2, 3].map(|i| mix(&|it| it.color[i].into()) * f32::from(texel[i]) / 255.0);
            let over =
                |i: usize| (ink[i] + f32::from(pixel[i]) * (1.0 - ink[3] / 255.0)).round() as u8;
            *pixel = Color32::from_rgb(over(0), over(1), over(2));
        }
    }
}

/// The nearest will do, since glyphs and tiles are made to lie on whole pixels.
fn texel(texture: &ColorImage, uv: Pos2) -> Color32 {
    let place = |share: f32, side: usize| ((share * side as f32) as usize).min(side - 1);
    texture.pixels()[place(uv.y, texture.height()) * texture.width() + place(uv.x, texture.width())]
}
