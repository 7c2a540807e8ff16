//! The `minewise` program.

fn main() -> std::process::ExitCode {
    minewise::run()
}
