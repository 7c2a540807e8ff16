//! A layout in the address of a ZiNi calculator: `…?b=0705&m=202402i`.
//!
//! `b` is 1, 2 or 3 for the three main boards, or else the width and the height in equally many
//! digits. `m` has five cells a base-32 digit, row by row, high bit first.

use super::error::{Place, ReadError};
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::text::{Message, msg};

const CELLS_A_DIGIT: usize = 5;

/// `None` if the text has no such address.
pub fn find(text: &str) -> Option<Result<Layout, ReadError>> {
    text.split_whitespace().find_map(|word| {
        let value = |key| {
            let value = word.split(['?', '&', ';']).find_map(|field| field.strip_prefix(key))?;
            value.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
        };
        let board = value("b=").filter(|board| board.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(read(board, value("m=")?).map_err(|cause| Place::Anywhere.error(cause)))
    })
}

fn read(board: &str, digits: &str) -> Result<Layout, Message> {
    let size = match board {
        "1" => BoardSpec::BEGINNER,
        "2" => BoardSpec::INTERMEDIATE,
        "3" => BoardSpec::EXPERT,
        _ if board.len() % 2 == 1 => return Err(msg!("read-damaged-address")),
        _ => {
            let (width, height) = board.split_at(board.len() / 2);
            let side = |digits: &str| digits.parse().map_err(|_| msg!("read-damaged-address"));
            BoardSpec::new(side(width)?, side(height)?, 0)?
        }
    }
    .size();
    let values: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let values = values.filter(|values| values.len() == size.area().div_ceil(CELLS_A_DIGIT));
    let values = values.ok_or(msg!("read-damaged-address"))?;
    let is_set =
        |index: usize| values[index / CELLS_A_DIGIT] << (index % CELLS_A_DIGIT) & 0x10 != 0;
    if (size.area()..values.len() * CELLS_A_DIGIT).any(is_set) {
        return Err(msg!("read-damaged-address"));
    }
    let mines: Vec<Cell> = size.cells().filter(|&cell| is_set(size.index(cell))).collect();
    Ok(Layout::new(BoardSpec::new(size.width.into(), size.height.into(), mines.len())?, mines)?)
}
