//! Lists the catalogues, so that a new language is a folder in `src/text` and nothing more.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/text");
    let mut list = String::from("&[");
    for folder in sorted_entries(Path::new("src/text"))?.iter().filter(|path| path.is_dir()) {
        let mut files = sorted_entries(folder)?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        if files.is_empty() {
            continue;
        }
        write!(list, "({:?}, &[", folder.file_name().unwrap_or_default())?;
        for file in files {
            write!(list, r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?})),"#)?;
        }
        list.push_str("]),");
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), list + "]")?;
    Ok(())
}
