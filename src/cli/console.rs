//! Standard output, and the language that it speaks.

use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;

use crate::text::{Language, Message};

pub struct Console {
    pub language: Language,
    out: BufWriter<Stdout>,
}

impl Console {
    pub fn new(language: Language) -> Self {
        Self { language, out: BufWriter::new(io::stdout()) }
    }

    /// Prints a line for people.
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.say_after("", message)
    }

    /// The same, after a margin that holds no words.
    pub fn say_after(&mut self, margin: &str, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{margin}{}", self.language.say(message))
    }

    /// Prints a line for programs.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
