//! Lists the catalogues, so that a new language is a folder in `src/text` and nothing more.
//! For Windows it also gives the programs their icon, version and manifest.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The game is whole without them, so a missing resource compiler does not stop the build.
#[cfg(feature = "gui")]
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=assets");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("assets/minewise.ico").set_manifest_file("assets/minewise.manifest");
    for key in ["ProductName", "FileDescription"] {
        resources.set(key, "Minewise");
    }
    if let Err(error) = resources.compile() {
        println!("cargo::warning=The program will have no icon: {error}");
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(feature = "gui")]
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_windows_resources();
    }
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
