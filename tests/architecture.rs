//! The rules of `docs/architecture.md` that the compiler does not enforce.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each source file with its code, without comments and tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).expect("a folder") {
        let path = entry.expect("an entry").path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).expect("text");
            let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            files.push((path, code.join("\n")));
        }
    }
    files
}

/// The words that follow `prefix`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let name = |rest: &'a str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next();
    code.split(prefix).skip(1).filter_map(name)
}

#[test]
fn each_module_uses_only_those_above_it_in_the_manual() {
    let manual = include_str!("../docs/architecture.md");
    let table = manual.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let rows = table.lines().filter_map(|row| row.split('|').nth(1));
    let order: Vec<&str> = rows.flat_map(|names| names.split('`').skip(1).step_by(2)).collect();
    let rank = |module: &str| order.iter().position(|&listed| listed == module);
    for (path, code) in sources(Path::new("src")) {
        let top = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main", "bin"].contains(&top) {
            continue;
        }
        let own = rank(top).unwrap_or_else(|| panic!("{top} is not in the manual"));
        for used in names_after(&code, "crate::") {
            assert!(rank(used).is_none_or(|rank| rank <= own), "{} uses {used}", path.display());
        }
    }
}

/// What a browser lacks, by the words that reach for it.
const SYSTEM: [&str; 24] = [
    "thread::",
    "rayon::spawn",
    "recv_timeout",
    ".recv()",
    "fs::",
    "File::",
    "tempfile::",
    "directories::",
    "process::",
    "env::var",
    "home_dir",
    ".exists()",
    ".is_dir()",
    ".is_file()",
    ".metadata()",
    ".read_dir()",
    ".canonicalize()",
    "Instant::now",
    "SystemTime",
    "UNIX_EPOCH",
    "Timestamp::now",
    "rand::random",
    "rand::rng(",
    "SysRng",
];

/// Our own ways to the files, which are for the doors and the command line to use.
const WRAPPERS: [&str; 5] =
    ["Disk", "atomically(", "formats::open(", "folder::read_all(", "folder::list("];

#[test]
fn the_system_is_reached_only_through_its_doors() {
    let doors = ["app/platform", "store/disk.rs"];
    let programs = ["cli", "lab", "main.rs", "console.rs"];
    let readers_by_path = ["formats/document.rs", "formats/folder.rs"];
    for (path, code) in sources(Path::new("src")) {
        let is_in = |place: &str| path.starts_with(Path::new("src").join(place));
        if doors.into_iter().chain(programs).chain(readers_by_path).any(is_in) {
            continue;
        }
        let wrappers = WRAPPERS.into_iter().filter(|_| is_in("app"));
        for word in SYSTEM.into_iter().chain(wrappers) {
            // The end of a longer name, as `fs::` is of `proofs::`, is another word.
            let is_whole = |(at, _): (usize, _)| {
                word.starts_with('.') || !code[..at].ends_with(char::is_alphanumeric)
            };
            assert!(!code.match_indices(word).any(is_whole), "{} uses {word}", path.display());
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let (files, mut homes) = (sources(Path::new("src")), BTreeMap::new());
    // Only one system's version of a module is ever compiled.
    let is_alternative = |path: &Path| path.ends_with("platform/desktop.rs");
    // The public types take the names of those that they wrap, and no module sees both.
    let is_facade = |path: &Path| path.starts_with("src/api");
    for (path, code) in files.iter().filter(|(path, _)| !is_alternative(path) && !is_facade(path)) {
        let names =
            ["struct ", "enum ", "trait "].into_iter().flat_map(|kind| names_after(code, kind));
        for name in names.filter(|name| name.starts_with(char::is_uppercase)) {
            let other = homes.insert(name, path);
            assert!(other.is_none(), "{name} is in {path:?} and {other:?}");
        }
    }
    assert!(homes.contains_key("Position"));
}
