//! `.evf`: a recorded game. Versions 0 to 4 are read, and version 4 is written.

mod codes;
mod reader;
mod writer;

pub use reader::{is_likely, mouse_input, read};
pub use writer::write;
