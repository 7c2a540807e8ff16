//! A grid as people and programs write it. `docs/reference/formats.md` lists the forms.
//!
//! The text is cleaned and cut into passages. Each passage is seen as a sheet of symbols in every way
//! that it can be, and each sheet is given every legend that its symbols allow. The reading that
//! is least odd wins. Start at [`read`].

mod arrays;
mod choice;
mod clean;
mod labels;
mod legend;
mod oddity;
mod passage;
mod sheet;
mod split;
mod statement;
mod symbol;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::error::{Place, ReadError, ReadErrorKind};
use super::text::{Line, Lines, decode};
use super::{Document, address, mbf};
use crate::text::msg;
use passage::Passage;
use sheet::Sheets;

/// The largest board fits, even as spoilers.
const MAX_MEGABYTES: u64 = 1;
pub const MAX_TEXT_BYTES: usize = (MAX_MEGABYTES as usize) << 20;
const MOST_PASSAGES: usize = 6;

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(
            ReadErrorKind::TooLarge.error(msg!("read-long-text", megabytes = MAX_MEGABYTES))
        );
    }
    let text = decode(bytes);
    let lines: Vec<Line> = Lines::with_limit(text.as_bytes(), text.len()).flatten().collect();
    let text: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
    match address::find(&text).or_else(|| mbf::find_hexadecimal(&text).map(Ok)) {
        Some(layout) => Ok(Document::Board { layout: layout?, start: None }),
        None => read_grid(lines),
    }
}

fn read_grid(lines: Vec<Line>) -> Result<Document, ReadError> {
    let lines = clean::without_empty_columns(lines).into_iter().map(clean::clean);
    let lines = arrays::with_a_row_a_line(lines.collect());
    let mut passages = passage::passages(&lines)?;
    passages.sort_by_cached_key(|passage| Reverse(passage.weight()));
    let heaviest = passages.first().map_or(0, Passage::weight);
    passages.truncate(MOST_PASSAGES);
    // Beside a grid, something far smaller is a remark.
    passages.retain(|passage| 3 * passage.weight() >= heaviest.max(1));

    let all: Vec<Sheets> = passages.iter().map(Sheets::of).collect();
    let mut options = Vec::new();
    let mut fault = None;
    for sheets in &all {
        for sheet in &sheets.found {
            if let Some(layout) = legend::bare_layout(sheet) {
                return Ok(Document::Board { layout, start: None });
            }
            match legend::legends(sheet) {
                Ok(legends) => options.extend(legends.into_iter().map(|legend| (sheet, legend))),
                Err(error) if !sheet.is_by_columns => _ = fault.get_or_insert(error),
                Err(_) => {}
            }
        }
        fault = fault.or_else(|| sheets.fault.clone());
    }
    // A piece may not stand in for a grid that has a fault elsewhere.
    let parted = passages.iter().zip(&all).filter(|(passage, _)| passage.is_piece);
    if let Some(fault) =
        parted.filter(|(_, it)| it.found.is_empty()).find_map(|(_, it)| it.fault.clone())
        && options.iter().all(|(sheet, _)| !sheet.is_by_columns)
    {
        return Err(fault);
    }
    let fault = fault.unwrap_or(ReadErrorKind::UnknownFormat.error(msg!("read-no-position")));
    choice::choose(options).ok_or(fault)?.map_err(|error| Place::Anywhere.error(error))
}
