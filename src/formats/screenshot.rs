//! A picture of a board, as a document.

use super::document::Document;
use super::error::{Flaw, Place, ReadError};
use crate::picture::{self, Picture};
use crate::solver::Cancel;

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let reading = Picture::decode(bytes)
        .and_then(|decoded| picture::read(&decoded, &Cancel::default()))
        .map_err(|error| Place::Anywhere.error(Flaw::Picture(error)))?;
    Ok(Document::Partial { board: reading.board(), picture: Some(Box::new(reading)) })
}
