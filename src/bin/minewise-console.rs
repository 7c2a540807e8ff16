//! The same program as `minewise`, but one that a Windows shell waits for.
//!
//! Releases ship it as `minewise.com`, which a shell finds before `minewise.exe`.

fn main() -> std::process::ExitCode {
    minewise::run()
}
