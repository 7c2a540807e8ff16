//! A decoded picture.

use std::fmt;

use super::error::{MAX_MEGAPIXELS, MAX_SIDE, PictureError};
use super::geometry::Region;

/// Opaque pixels, row by row from the top left.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}

impl Picture {
    /// Whether the bytes begin as a PNG, JPEG, WebP, BMP or GIF does.
    pub fn is_likely(bytes: &[u8]) -> bool {
        match bytes {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1A, b'\n', ..] | [0xFF, 0xD8, 0xFF, ..] => {
                true
            }
            [b'R', b'I', b'F', b'F', _, _, _, _, rest @ ..] => rest.starts_with(b"WEBP"),
            // Text can begin with `BM` too, and so can a layout 66 cells wide. The length of the
            // second header tells them apart.
            [b'B', b'M', ..] => matches!(bytes.get(14..18), Some([12..=124, 0, 0, 0])),
            _ => bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a"),
        }
    }

    /// Takes four bytes a pixel, with alpha not premultiplied, as a clipboard gives them.
    pub fn from_rgba(width: usize, height: usize, mut rgba: Vec<u8>) -> Result<Self, PictureError> {
        Self::check_size(width, height)?;
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(PictureError::Broken);
        }
        make_opaque(rgba.as_chunks_mut().0);
        Ok(Self { width, height, rgba })
    }

    pub fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
        if width.max(height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooLarge { width, height });
        }
        Ok(())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    pub fn bounds(&self) -> Region {
        Region { left: 0.0, top: 0.0, width: self.width as f32, height: self.height as f32 }
    }

    /// Paints over all that lies in a frame of this colour, if it has one.
    pub fn blank_out_frame(&mut self, colour: [u8; 3]) {
        const SHORTEST_SIDE: usize = 100;
        let is_frame = |pixel: &[u8; 4]| (0..3).all(|it| pixel[it].abs_diff(colour[it]) <= 8);
        let pixels = self.rgba.as_chunks().0;
        let mut counts = [vec![0; self.width], vec![0; self.height]];
        let places = || {
            (0..pixels.len())
                .filter(|&at| is_frame(&pixels[at]))
                .map(|at| [at % self.width, at / self.width])
        };
        for [x, y] in places() {
            counts[0][x] += 1;
            counts[1][y] += 1;
        }
        // Stray pixels of the colour lie on no long side.
        let sides: Vec<_> =
            places().filter(|&[x, y]| counts[0][x].max(counts[1][y]) >= SHORTEST_SIDE).collect();
        let span = |axis: usize| {
            Some(sides.iter().map(|it| it[axis]).min()?..=sides.iter().map(|it| it[axis]).max()?)
        };
        let Some((across, down)) = span(0).zip(span(1)) else { return };
        for row in self
            .rgba
            .as_chunks_mut()
            .0
            .chunks_mut(self.width)
            .take(down.end() + 1)
            .skip(*down.start())
        {
            row[across.clone()].fill([128, 128, 128, 255]);
        }
    }

    /// Between its four nearest pixels. The outermost stand in for whatever is off it.
    pub(super) fn colour_at(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        let [x, y] =
            [x.clamp(0.0, self.width as f32 - 1.0), y.clamp(0.0, self.height as f32 - 1.0)];
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let mix = |one: f32, other: f32, share: f32| one + share * (other - one);
        [0, 1, 2].map(|channel| {
            let along = |row: &[[u8; 4]]| {
                mix(row[left][channel].into(), row[right][channel].into(), x - left as f32)
            };
            mix(along(self.row(top)), along(self.row(bottom)), y - top as f32)
        })
    }

    pub(super) fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.rgba.as_chunks().0[y * self.width..][..self.width]
    }
}

/// Lays the pixels on a light grey, against which both white and black still show.
fn make_opaque(pixels: &mut [[u8; 4]]) {
    const BACKING: u32 = 224;
    // Some programs leave the fourth byte at zero without meaning anything by it.
    let has_alpha = pixels.iter().any(|pixel| pixel[3] != 0);
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] != 255) {
        let alpha = if has_alpha { u32::from(pixel[3]) } else { 255 };
        *pixel = pixel.map(|own| ((u32::from(own) * alpha + BACKING * (255 - alpha)) / 255) as u8);
        pixel[3] = 255;
    }
}
