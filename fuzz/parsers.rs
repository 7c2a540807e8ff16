//! Fuzzes the parser that the `PARSER` variable names. `docs/develop/architecture.md` has the command.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<fn(&[u8])> =
    LazyLock::new(|| minewise::fuzz::target(&std::env::var("PARSER").unwrap_or_default()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
