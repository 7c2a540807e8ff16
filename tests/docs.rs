//! The manual's links lead somewhere, and its commands print what it says. The library runs its Rust.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<(PathBuf, String)> {
    let folders = [".", "docs", "docs/reference", "docs/develop"];
    let entries = folders.into_iter().flat_map(|folder| fs::read_dir(folder).expect("a folder"));
    let paths = entries.map(|entry| entry.expect("an entry").path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).expect("text"))).collect()
}

/// As GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    let text = fs::read_to_string(page).expect("a page");
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_and_picture_leads_somewhere() {
    // The crate is published without the pictures.
    let has_pictures = Path::new("docs/images").exists();
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in
            links.filter(|it| !it.starts_with("http") && (has_pictures || !it.contains("images/")))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || anchors(&target).contains(&anchor.into()))
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_two_guides_have_the_same_sections_and_pictures() {
    let outline = |name| {
        let text = fs::read_to_string(name).expect("a guide").replace(".zh-CN.", ".en.");
        let section = |it: &str| {
            Vec::from_iter(
                it.split("(images/")
                    .skip(1)
                    .filter_map(|it| Some(it.split(')').next()?.to_owned())),
            )
        };
        Vec::from_iter(text.split("\n## ").map(section))
    };
    assert_eq!(outline("docs/guide.md"), outline("docs/guide.zh-CN.md"));
}

#[cfg(unix)]
#[test]
fn every_command_prints_what_the_manual_says() {
    let folder = Path::new(env!("CARGO_BIN_EXE_minewise")).with_file_name("");
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for (_, text) in pages() {
        for block in text.split("```console\n$ ").skip(1) {
            let (command, said) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let run =
                std::process::Command::new("sh").args(["-c", command]).env("PATH", &path).output();
            assert_eq!(String::from_utf8(run.unwrap().stdout).unwrap(), said, "{command}");
            count += 1;
        }
    }
    assert!(count >= 5);
}
