//! Linux, macOS and Windows. Start at [`run`].

pub mod files;
#[cfg(target_os = "macos")]
mod finder;
pub mod fonts;
pub mod locale;
mod lookout;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod os;
mod speaker;
mod window;

pub use lookout::Lookout;
pub use os::{alert, is_unwatched};
pub use window::run;
