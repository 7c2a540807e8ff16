//! Runs the program.

#![allow(dead_code, reason = "each file of tests uses its own part")]

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;

pub fn minewise(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minewise"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(".", arguments, input)
}

/// On Linux the folder is also where the player's data are sought.
pub fn run_in(folder: impl AsRef<Path>, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from_std(minewise(arguments));
    command.current_dir(&folder).env("XDG_DATA_HOME", folder.as_ref());
    command.write_stdin(input).output().expect("it runs").into()
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub bytes: Vec<u8>,
    pub errors: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let errors = String::from_utf8(output.stderr).expect("UTF-8");
        Self { status: output.status.code(), bytes: output.stdout, errors }
    }
}

impl Run {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).expect("UTF-8")
    }

    pub fn objects(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The only one.
    pub fn object(&self) -> Value {
        serde_json::from_str(self.text()).expect(&self.errors)
    }
}

/// Talks to `analyze --json -` through a pipe that it holds open.
pub struct Bot {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Bot {
    pub fn start() -> Self {
        let mut command = minewise("analyze --json -");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("it runs");
        let answers = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        Self { child, answers }
    }

    pub fn ask(&mut self, position: &str) -> String {
        self.child
            .stdin
            .as_mut()
            .expect("a pipe")
            .write_all(position.as_bytes())
            .expect("it reads");
        self.answers.next().expect("an answer").expect("text")
    }

    /// Closes the pipe. The output is what follows the last answer.
    pub fn finish(self) -> Run {
        let run = Run::from(self.child.wait_with_output().expect("it ends"));
        Run {
            bytes: self
                .answers
                .flat_map(|line| (line.expect("text") + "\n").into_bytes())
                .collect(),
            ..run
        }
    }
}
