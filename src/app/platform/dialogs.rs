//! What a file dialog is asked, and what it can answer.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

/// Shows a file dialog, and blocks until it closes.
pub type Browse = Arc<dyn Fn(&FileQuestion) -> Browsed + Send + Sync>;

/// Already in the player's language.
pub struct FileQuestion {
    pub title: String,
    pub filters: Vec<FileFilter>,
    pub target: Target,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Target {
    File,
    Folder,
    /// With the name to suggest.
    NewFile(String),
}

pub struct FileFilter {
    pub name: String,
    pub extensions: Vec<&'static str>,
}

#[cfg(target_os = "linux")]
impl FileFilter {
    pub fn globs(&self) -> impl Iterator<Item = String> {
        self.extensions.iter().map(|&extension| match extension {
            "*" => extension.to_owned(),
            _ => format!("*.{extension}"),
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Browsed {
    /// Exactly the path that the dialog asked about replacing, so nothing may be added to it.
    Chosen(PathBuf),
    Cancelled,
    /// The dialog failed, or was closed by other means than its buttons. A portal does not say which.
    #[cfg_attr(not(any(target_os = "linux", test)), expect(dead_code))]
    Interrupted,
    /// The system has no file dialog that works.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Unavailable,
}

/// A path as people type or paste it: perhaps in quotation marks, and with `~` for their home.
pub fn typed_path(text: &str, home: Option<&Path>) -> PathBuf {
    const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let text = text.trim();
    let within = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let text = QUOTES.into_iter().find_map(within).unwrap_or(text);
    match (home, text.strip_prefix('~')) {
        (Some(home), Some(rest)) if rest.is_empty() || rest.starts_with(is_separator) => {
            home.join(rest.trim_start_matches(is_separator))
        }
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_may_have_a_tilde_or_quotation_marks() {
        for (typed, meant) in [
            ("~", "/home/me"),
            (" ~/my games/a.evf ", "/home/me/my games/a.evf"),
            ("~//a.evf", "/home/me/a.evf"),
            ("\"~/my games\"", "/home/me/my games"),
            ("'/tmp/my games ' ", "/tmp/my games "),
            ("“录像”", "录像"),
            ("~a.evf", "~a.evf"),
            ("old/~/a.evf", "old/~/a.evf"),
            ("'99 games", "'99 games"),
            ("\"", "\""),
        ] {
            assert_eq!(typed_path(typed, Some(Path::new("/home/me"))), Path::new(meant), "{typed}");
        }
        assert_eq!(typed_path("~/a.evf", None), Path::new("~/a.evf"));
    }
}
