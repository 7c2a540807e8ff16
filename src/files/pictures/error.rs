//! Why a picture gives no position.

use crate::text::{Message, msg};

/// An 8K screen has 33 million pixels.
pub const MAX_MEGAPIXELS: usize = 40;
pub const MAX_SIDE: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum PictureError {
    TooLarge {
        width: usize,
        height: usize,
    },
    /// The file is cut short or damaged, or is no picture at all.
    Broken,
    NoBoard,
    Cancelled,
}

impl PictureError {
    pub fn message(&self) -> Message {
        match *self {
            Self::TooLarge { width, height } => msg!(
                "picture-too-large",
                width = width.to_string(),
                height = height.to_string(),
                megapixels = MAX_MEGAPIXELS,
                side = MAX_SIDE.to_string()
            ),
            Self::Broken => msg!("picture-broken"),
            Self::NoBoard => msg!("picture-no-board"),
            Self::Cancelled => msg!("cancelled"),
        }
    }
}
