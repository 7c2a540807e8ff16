//! Messages as data. They can be made on any thread, kept, and compared, in no language yet.

use std::path::Path;

use super::msg;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Value)>,
}

/// Stands in a sentence for some cells of the board, which are named when it is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub index: usize,
    /// How many cells it stands for. A catalogue reads this as `COUNT($link)`.
    pub cells: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Plural rules apply to it.
    Number(i64),
    /// The same in every language: a figure, a file's name, or an id to select by.
    Text(String),
    Message(Message),
    /// `a, b and c`. A catalogue reads its length as `COUNT($list)`.
    List(Vec<Value>),
    /// `a, b, c`.
    Sequence(Vec<Value>),
    Link(Link),
}

impl Message {
    /// Use [`msg!`] instead.
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { id, arguments }
    }

    /// A clause, such as an error's, as a sentence of its own.
    pub fn sentence(self) -> Self {
        msg!("sentence", clause = self)
    }

    /// A name from the middle of a sentence, standing alone as a label.
    pub fn label(self) -> Self {
        msg!("label", name = self)
    }

    /// Visits every link, however deep in lists and messages.
    pub fn each_link(&mut self, visit: &mut impl FnMut(&mut Link)) {
        for (_, value) in &mut self.arguments {
            value.each_link(visit);
        }
    }

    #[cfg(test)]
    pub fn parts(&self) -> (&'static str, &[(&'static str, Value)]) {
        (self.id, &self.arguments)
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn sequence(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Sequence(items.into_iter().map(Into::into).collect())
    }

    fn each_link(&mut self, visit: &mut impl FnMut(&mut Link)) {
        match self {
            Self::Link(link) => visit(link),
            Self::Message(message) => message.each_link(visit),
            Self::List(items) | Self::Sequence(items) => {
                for item in items {
                    item.each_link(visit);
                }
            }
            Self::Number(_) | Self::Text(_) => {}
        }
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_numbers!(u64, usize, isize);

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&Path> for Value {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Link> for Value {
    fn from(link: Link) -> Self {
        Self::Link(link)
    }
}
