//! The rules of `docs/develop/architecture.md` that the compiler does not enforce.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// A path from the crate's root, such as `["engine", "board", "Cell"]`.
type Item = Vec<String>;

/// Each source file with its text, apart from the files of tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).expect("a folder") {
        let path = entry.expect("an entry").path();
        if path.file_stem().is_some_and(|name| name == "tests" || name == "bin") {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).expect("text");
            files.push((path, text));
        }
    }
    files
}

/// The paths that some code names outside its tests, as they are written.
#[derive(Default)]
struct Paths(Vec<Item>);

impl Paths {
    fn add(&mut self, mut path: Item, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(path.clone(), tree));
            }
            UseTree::Name(last) if last.ident != "self" => path.push(last.ident.to_string()),
            UseTree::Rename(last) => path.push(last.ident.to_string()),
            UseTree::Name(_) | UseTree::Glob(_) => {}
        }
        self.0.push(path);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

/// For each module, the items of the crate that it names.
struct Uses(BTreeMap<Item, Vec<Item>>);

impl Uses {
    fn of(files: &[(PathBuf, String)]) -> Self {
        let module_of = |path: &Path| -> Item {
            let path = path.with_extension("");
            let names = path.iter().skip(1).map(|name| name.display().to_string());
            names.filter(|name| name != "mod").collect()
        };
        let modules: BTreeSet<Item> = files.iter().map(|(path, _)| module_of(path)).collect();
        let from_root = |module: &Item, path: Item| {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let start = &module[..module.len() - ups];
            match path[0].as_str() {
                "crate" => Some(path[1..].to_vec()),
                _ if ups > 0 || modules.contains(&[start, &path[..1]].concat()) => {
                    Some([start, &path[ups..]].concat())
                }
                _ => None,
            }
        };
        let uses = files.iter().map(|(path, text)| {
            let module = module_of(path);
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(text).expect("Rust"));
            let items = paths.0.into_iter().filter_map(|path| from_root(&module, path)).collect();
            (module, items)
        });
        Self(uses.collect())
    }

    /// The module in which an item is written, past any that hand it on.
    fn home(&self, item: &[String]) -> Item {
        let is_module = |length: &usize| self.0.contains_key(&item[..*length]);
        let (module, rest) = item.split_at((1..=item.len()).rfind(is_module).unwrap_or(0));
        let is_source = |other: &&Item| other.last() == rest.first() && **other != item;
        match self.0.get(module).and_then(|items| items.iter().find(is_source)) {
            Some(source) => self.home(source),
            None => module.to_vec(),
        }
    }

    /// Each file or folder, with one beside it that it uses.
    fn between_siblings(&self) -> BTreeSet<(String, String)> {
        let mut pairs = BTreeSet::new();
        for (module, items) in &self.0 {
            for home in items.iter().map(|item| self.home(item)) {
                if let Some(fork) = module.iter().zip(&home).position(|(own, its)| own != its) {
                    pairs.insert((module[..=fork].join("/"), home[..=fork].join("/")));
                }
            }
        }
        pairs
    }
}

/// The pairs that lie on a circle, or between two.
fn circles(mut pairs: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let (users, used): (BTreeSet<String>, BTreeSet<String>) = pairs.iter().cloned().unzip();
        let before = pairs.len();
        pairs.retain(|(from, to)| used.contains(from) && users.contains(to));
        if pairs.len() == before {
            return pairs;
        }
    }
}

#[test]
fn each_module_uses_only_those_above_it_in_the_manual() {
    let manual = include_str!("../docs/develop/architecture.md");
    let table = manual.split("\n## ").find(|section| section.starts_with("Modules")).unwrap();
    let order: Vec<&str> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |module: &str| order.iter().position(|&listed| listed == module);
    for (user, used) in Uses::of(&sources(Path::new("src"))).between_siblings() {
        let is_listed = ["engine/", "files/", "coach/"].iter().any(|wing| user.starts_with(wing));
        let depth = user.matches('/').count();
        if user != "lib" && (depth == 0 || depth == 1 && is_listed) {
            let ranks = rank(&used).zip(rank(&user));
            assert!(ranks.is_some_and(|(its, own)| its < own), "{user} uses {used}");
        }
    }
}

#[test]
fn no_files_or_folders_use_each_other_in_a_circle() {
    let pairs = Uses::of(&sources(Path::new("src"))).between_siblings();
    assert_eq!(circles(pairs), BTreeSet::new());
}

#[test]
fn a_circle_is_seen_through_groups_and_through_a_parent() {
    let files = [
        ("src/a/mod.rs", "pub use one::One;"),
        ("src/a/one.rs", "use crate::{b::B, a::{two::{self, Two}}};"),
        ("src/a/two.rs", "fn f() -> super::One {}"),
        ("src/b.rs", "mod tests { use crate::a::One; }"),
    ];
    let uses = Uses::of(&files.map(|(path, text)| (path.into(), text.into())));
    let pair = |user: &str, used: &str| (user.to_owned(), used.to_owned());
    let pairs = uses.between_siblings();
    assert!(pairs.contains(&pair("a", "b")));
    assert_eq!(circles(pairs), [pair("a/one", "a/two"), pair("a/two", "a/one")].into());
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
const WRAPPERS: [&str; 6] =
    ["folder::find(", "Disk", "write_file", "formats::open(", "folder::read_all(", "folder::list("];

#[test]
fn only_the_platform_knows_which_system_the_window_is_on() {
    for (path, text) in sources(Path::new("src/app")) {
        let knows = ["target_family", "target_os", "target_arch", "cfg(windows", "cfg(unix"];
        let is_free = path.starts_with("src/app/platform");
        assert!(is_free || !knows.iter().any(|word| text.contains(word)), "{}", path.display());
    }
}

#[test]
fn the_system_is_reached_only_through_its_doors() {
    let doors = ["app/platform", "store/disk.rs"];
    let programs = ["api/fuzz.rs", "cli", "lab", "lib.rs", "main.rs"];
    let readers_by_path = ["files/formats/open.rs", "files/formats/folder.rs"];
    for (path, text) in sources(Path::new("src")) {
        let lines = text.lines().take_while(|line| !line.ends_with("mod tests {"));
        let code =
            lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n");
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
