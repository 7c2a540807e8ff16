//! Decodes a picture's file. Nothing else needs the `pictures` feature.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, Limits};

use super::error::{MAX_MEGAPIXELS, PictureError};
use super::pixels::Picture;

impl Picture {
    /// Decodes a file, or the first frame of an animation.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let format = image::guess_format(bytes).map_err(|_| PictureError::Broken)?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MAX_MEGAPIXELS as u64 * 8_000_000);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(|_| PictureError::Broken)?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width as usize, height as usize)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| PictureError::Broken)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        Self::from_rgba(width, height, image.into_rgba8().into_raw())
    }
}
