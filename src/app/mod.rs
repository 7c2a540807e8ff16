//! The window. A [`screen`] owns its state, commands and view; the [`shell`] hosts one at a time.
//! Start at `screen.rs`. A *command* is for the screen itself, and a *request* for the shell.

mod assistant;
mod board;
mod draft;
mod keys;
mod layout;
mod look;
mod options;
mod picture;
pub mod platform;
mod request;
mod screen;
mod screens;
mod shared;
mod shell;
#[cfg(test)]
mod tests;
mod view;

pub use options::{Launch, LaunchFile};
#[cfg(feature = "lab")]
pub use {request::Request, request::Route, shell::App};

/// Opens the window, or says in one line why it cannot.
pub fn launch(launch: Launch) -> Result<(), crate::text::Message> {
    platform::run(|platform, store, loaded| shell::App::new(platform, store, loaded, launch))
}
