//! A decoded picture.

use std::fmt;
use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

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
        format_of(bytes).is_some()
    }

    /// Decodes a file, or the first frame of an animation.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let format = format_of(bytes).ok_or(PictureError::Broken)?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_MEGAPIXELS as u64 * 8_000_000);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(|_| PictureError::Broken)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Broken)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        let rgba = match image {
            // The commonest case is much quicker here, where the code is fully optimised.
            DynamicImage::ImageRgb8(rgb) => {
                let pixels = rgb.as_raw().as_chunks().0.iter();
                pixels.map(|&[r, g, b]| [r, g, b, 255]).collect::<Vec<_>>().into_flattened()
            }
            other => other.into_rgba8().into_raw(),
        };
        Self::from_rgba(width, height, rgba)
    }

    /// Takes four bytes a pixel, with alpha not premultiplied, as a clipboard gives them.
    pub fn from_rgba(width: usize, height: usize, mut rgba: Vec<u8>) -> Result<Self, PictureError> {
        check_size(width, height)?;
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(PictureError::Broken);
        }
        make_opaque(rgba.as_chunks_mut().0);
        Ok(Self { width, height, rgba })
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

    pub(super) fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.rgba.as_chunks().0[y * self.width..][..self.width]
    }
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    match image::guess_format(bytes).ok()? {
        // Text can begin with `BM` too, and so can a layout 66 cells wide. The length of the
        // second header tells them apart.
        Bmp => matches!(bytes.get(14..18)?, [12..=124, 0, 0, 0]).then_some(Bmp),
        format @ (Gif | Jpeg | Png | WebP) => Some(format),
        _ => None,
    }
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    if width.max(height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge { width, height });
    }
    Ok(())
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
