//! A browser. Start at [`run`]. Most files here have a script of the same name in `site/`, which
//! does the browser's part. `docs/develop/web.md` tells how the site is built.

mod access;
mod database;
pub mod files;
pub mod fonts;
mod page;
mod pointer;
mod speaker;
mod tasks;

use std::io;
use std::path::Path;

pub use page::run;

use super::Handle;

/// A page cannot watch a folder.
pub enum Lookout {}

impl Lookout {
    pub fn start(_: &Path, _: &Handle) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn take_news(&self) -> bool {
        match *self {}
    }
}
