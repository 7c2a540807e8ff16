//! `.evfs`: a set of games from Metasweeper, each a whole EVF file.

use super::binary::Bytes;
use super::error::{Place, ReadError, ReadErrorKind, Section};
use super::evf;
use crate::engine::recording::Recording;
use crate::text::msg;

/// The format has no signature but its version, a name, and the zero that a size starts with.
pub fn is_likely(bytes: &[u8]) -> bool {
    let [0, _, _, rest @ ..] = bytes else { return false };
    let name = rest.iter().take_while(|byte| !byte.is_ascii_control()).count();
    matches!(rest[name..], [0, 0, _, _, _, 0..=4, ..])
}

/// The EVF files in it. If it is cut short, the last is the error.
pub fn files(bytes: &[u8]) -> Result<Vec<Result<&[u8], ReadError>>, ReadError> {
    let mut bytes = Bytes::new(bytes);
    if bytes.u8()? != 0 {
        return Err(Place::Byte(0).error(msg!("read-not-recorded-as", format = "EVFS")));
    }
    let checksum = bytes.number(2)?;
    bytes.section = Section::Events;
    let mut files = Vec::new();
    while files.last().is_none_or(|last: &Result<_, _>| last.is_ok() && bytes.left() > 0) {
        files.push(next_file(&mut bytes, checksum));
    }
    Ok(files)
}

fn next_file<'a>(bytes: &mut Bytes<'a>, checksum: usize) -> Result<&'a [u8], ReadError> {
    bytes.skip_strings(1)?;
    let size = bytes.number(4)?;
    let file = bytes.take(size)?;
    bytes.take(checksum).map(|_| file)
}

/// For whatever takes one game.
pub fn only_game(bytes: &[u8]) -> Result<Recording, ReadError> {
    match files(bytes)?.into_iter().collect::<Result<Vec<_>, _>>()?[..] {
        [file] => evf::read(file),
        ref files => {
            Err(ReadErrorKind::WrongContent.error(msg!("read-several-games", count = files.len())))
        }
    }
}
