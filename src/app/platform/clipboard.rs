//! The clipboard's picture, as the program that copied it gave it.

use crate::files::pictures::{Picture, PictureError};

/// Blocks until that program answers.
pub fn picture() -> Result<Picture, PictureError> {
    let image = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image());
    let image = image.map_err(|_| PictureError::Broken)?;
    Picture::from_rgba(image.width, image.height, image.bytes.into_owned())
}
