use serde::{Deserialize, Serialize};

pub type PlayerName = Name<63>;
pub type ProgramName = Name<63>;

/// One short line that is safe to show. It is held in place, so that a record stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name<const MOST_BYTES: usize> {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl<const MOST_BYTES: usize> Name<MOST_BYTES> {
    /// `None` if the text has nothing to show.
    pub fn new(text: &str) -> Option<Self> {
        Some(Self::from(text)).filter(|name| name.length > 0)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl<const MOST_BYTES: usize> From<String> for Name<MOST_BYTES> {
    fn from(mut text: String) -> Self {
        text.retain(|letter| !crate::text::is_hidden(letter) && letter != '\u{FEFF}');
        let text = text.trim_start();
        let text = text[..text.floor_char_boundary(MOST_BYTES)].trim_end();
        let mut bytes = [0; MOST_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self { bytes, length: text.len() as u8 }
    }
}

impl<const MOST_BYTES: usize> From<&str> for Name<MOST_BYTES> {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<const MOST_BYTES: usize> From<Name<MOST_BYTES>> for String {
    fn from(name: Name<MOST_BYTES>) -> Self {
        name.as_str().into()
    }
}
