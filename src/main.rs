//! The `minewise` program.

// A double click on Windows must not open a console.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

/// Lets it print in the terminal that it was started from, if there is one.
#[cfg(all(windows, feature = "gui"))]
#[allow(unsafe_code)]
fn attach_to_terminal() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        // Safe because it takes a plain number, and failing changes nothing.
        safe fn AttachConsole(process: u32) -> i32;
    }
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "gui"))]
    attach_to_terminal();
    minewise::run()
}
