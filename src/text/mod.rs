//! Every word that a person reads.
//!
//! Code makes a [`Message`] with [`msg!`], and a [`Language`] turns it into words at the last
//! moment. Each folder here holds one language's Fluent catalogue.

mod figures;
mod language;
mod message;
mod system;
#[cfg(test)]
mod tests;

pub use figures::{percent, short_percent};
pub use language::{Language, Span};
pub use message::{Link, Message, Value};
pub use system::SystemError;

/// Whether a character from a file would steer a terminal or the text around it, and not show.
pub fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A message by its id, with named arguments: `msg!("mines-left", count = 3)`. A variable of the
/// right name can stand alone. The id is a literal, so that tests can check every use.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($id, vec![$((
            stringify!($name),
            $crate::text::Value::from($crate::text::msg!(@value $name $($value)?)),
        )),*])
    };
}
pub(crate) use msg;
