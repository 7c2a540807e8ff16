//! A range of 3BV, by which a board can be asked for.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::board::Layout;
use crate::engine::game::bbbv;

/// Both ends are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BbbvRange {
    pub least: u16,
    pub most: u16,
}

impl BbbvRange {
    /// `None` if it would be empty.
    pub fn new(least: u16, most: u16) -> Option<Self> {
        (least <= most && most > 0).then_some(Self { least, most })
    }

    pub fn holds(self, layout: &Layout) -> bool {
        (usize::from(self.least)..=usize::from(self.most)).contains(&bbbv(layout))
    }
}

impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}

/// Reads `100-130`, with any dash, or one number.
impl FromStr for BbbvRange {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (least, most) = text.split_once(['-', '–', '—', '~', '～']).unwrap_or((text, text));
        let number = |text: &str| text.trim().parse().map_err(drop);
        Self::new(number(least)?, number(most)?).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_range_is_not_read() {
        for text in ["", "9-3", "0", "-5", "a-b", "1-2-3", "1-70000"] {
            assert_eq!(text.parse::<BbbvRange>(), Err(()), "{text}");
        }
    }
}
