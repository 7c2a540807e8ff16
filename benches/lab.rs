//! Benchmarks and tuning. Run `cargo bench --features lab -- --help` for the list.

fn main() {
    minewise::lab::run();
}
