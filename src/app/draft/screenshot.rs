//! A pasted picture, as the window shows it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use eframe::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2,
};

use crate::engine::work::give_way_at;
use crate::files::pictures::{Picture, Reading, Region};

/// Every graphics card takes a texture of this side.
const LONGEST_SIDE: usize = 2_048;

#[derive(Clone)]
pub struct Screenshot {
    pub picture: Arc<Picture>,
    /// `None` if no board was found in it.
    pub reading: Option<Arc<Reading>>,
    preview: Arc<ColorImage>,
    texture: Arc<OnceLock<TextureHandle>>,
}

impl fmt::Debug for Screenshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture.fmt(f)
    }
}

impl Screenshot {
    /// It goes through every pixel, so it is for a worker.
    pub fn new(picture: Arc<Picture>) -> Self {
        let preview = Arc::new(shrunk(&picture));
        Self { picture, reading: None, preview, texture: Arc::default() }
    }

    /// Draws a part of the picture as large as fits, and tells where it went.
    pub fn paint(&self, painter: &Painter, part: Rect, room: Rect) -> Projection {
        let whole = rect_of(self.picture.bounds());
        let part = part.intersect(whole);
        let scale = (room.size() / part.size()).min_elem();
        let place = Rect::from_center_size(room.center(), scale * part.size());
        let share = |point: Pos2| (point.to_vec2() / whole.size()).to_pos2();
        let uv = Rect::from_min_max(share(part.min), share(part.max));
        painter.image(self.texture(painter.ctx()).id(), place, uv, Color32::WHITE);
        Projection { part, place }
    }

    fn texture(&self, ctx: &Context) -> &TextureHandle {
        let load = || ctx.load_texture("photo", Arc::clone(&self.preview), TextureOptions::LINEAR);
        self.texture.get_or_init(load)
    }
}

/// From the pixels of a picture to the screen, and back.
#[derive(Clone, Copy)]
pub struct Projection {
    part: Rect,
    pub place: Rect,
}

impl Projection {
    pub fn on_screen(self, region: Region) -> Rect {
        eframe::emath::RectTransform::from_to(self.part, self.place).transform_rect(rect_of(region))
    }

    pub fn in_picture(self, point: Pos2) -> Pos2 {
        eframe::emath::RectTransform::from_to(self.place, self.part).transform_pos_clamped(point)
    }
}

pub fn rect_of(region: Region) -> Rect {
    Rect::from_min_size(pos2(region.left, region.top), vec2(region.width, region.height))
}

pub fn region_of(rect: Rect) -> Region {
    Region { left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() }
}

/// Each pixel is the mean of a square of the picture's.
fn shrunk(picture: &Picture) -> ColorImage {
    let (width, height) = (picture.width(), picture.height());
    let step = width.max(height).div_ceil(LONGEST_SIDE);
    let pixels = picture.rgba().as_chunks::<4>().0;
    let [columns, rows] = [width, height].map(|side| side.div_ceil(step));
    let mean = |index: usize| {
        give_way_at(index);
        let (left, top) = (index % columns * step, index / columns * step);
        let (mut sum, mut count) = ([0; 3], 0);
        for y in top..(top + step).min(height) {
            for pixel in &pixels[y * width..][left..(left + step).min(width)] {
                sum = [0, 1, 2].map(|channel| sum[channel] + u32::from(pixel[channel]));
                count += 1;
            }
        }
        let [r, g, b] = sum.map(|channel| (channel / count) as u8);
        Color32::from_rgb(r, g, b)
    };
    ColorImage::new([columns, rows], (0..columns * rows).map(mean).collect())
}
