//! What players exchange: boards and recordings in [`formats`], and screenshots in [`pictures`].
//!
//! Start at [`formats::read`], which turns any bytes into a [`formats::Document`].

pub mod formats;
pub mod pictures;
