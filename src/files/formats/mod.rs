//! The files that players exchange, one module each. `docs/reference/formats.md` describes them.
//!
//! Start at `open.rs`, which tells the format and gives a [`Document`]. Every reader of recordings
//! feeds mouse events to `playback.rs`, and both writers take theirs from `clicks.rs`.
//! A *reading* is one of the boards that a text may mean.

mod address;
pub mod avf;
mod binary;
mod clicks;
pub mod code;
mod credits;
mod document;
mod error;
pub mod evf;
pub mod evfs;
pub mod folder;
pub mod link;
pub mod mbf;
pub mod mine;
pub mod mvf;
mod open;
mod playback;
pub mod rawvf;
pub mod rmv;
#[cfg(test)]
mod tests;
mod text;
mod typed;

pub use credits::date_text;
pub use document::{Document, Reading};
pub use error::{Place, ReadError, ReadErrorKind, printable};
pub use open::{
    PICTURE_EXTENSIONS, code_in_place_of, count_codes, extensions, open, read, read_bytes,
    read_to_end, text,
};
#[cfg(target_family = "wasm")]
pub use {error::unreadable, open::extension, open::refuse_if_too_large};
