//! The files that players exchange, one module each. `docs/files.md` describes them.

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
pub mod mbf;
pub mod mine;
pub mod mvf;
pub mod rawvf;
mod recording;
pub mod rmv;
#[cfg(test)]
mod tests;
mod text;
mod typed;

pub use credits::date_text;
pub use document::{
    Document, Interpretation, PICTURE_EXTENSIONS, extensions, open, read, read_bytes, read_to_end,
    text,
};
pub use error::{ReadError, printable};
