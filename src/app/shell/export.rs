//! What can be saved or copied, and how each is written.

use std::io;
use std::path::Path;

use crate::app::board::Scene;
use crate::app::look::Look;
use crate::app::picture::Picture;
use crate::app::platform::dialogs::{FileFilter, FileQuestion, Target};
use crate::app::platform::files;
use crate::app::request::Export;
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::coach::session::records::standing_records;
use crate::engine::board::Layout;
use crate::files::formats::{self, evf, mbf, printable};
use crate::store::backup;
use crate::store::export::{self, TableFormat};
use crate::text::{Language, Message, SystemError, msg};

/// What a path is wanted for.
pub enum Transfer {
    Open,
    Import,
    Watch,
    Save(Snapshot),
}

/// A file's content, as things stood when the player asked to save it.
pub struct Snapshot {
    pub export: Export,
    /// The name to suggest, less its suffix.
    stem: String,
    pub contents: Contents,
    /// The mines that it gives away.
    pub layout: Option<Layout>,
}

/// It is called on a worker, since some take a while.
pub type Contents = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

impl Transfer {
    pub fn question(&self, language: Language) -> FileQuestion {
        let filter = |name, extensions| FileFilter { name: language.say(&name), extensions };
        let (title, filters, target) = match self {
            Self::Import => (msg!("import"), Vec::new(), Target::Folder),
            Self::Watch => (msg!("watch"), Vec::new(), Target::Folder),
            Self::Open => {
                let all = formats::extensions().chain([backup::SUFFIX.trim_start_matches('.')]);
                let filters = vec![
                    filter(msg!("files-minesweeper"), all.collect()),
                    filter(msg!("files-pictures"), formats::PICTURE_EXTENSIONS.into()),
                    filter(msg!("files-all"), vec!["*"]),
                ];
                (msg!("path-open-title"), filters, Target::File)
            }
            Self::Save(Snapshot { export, stem, .. }) => {
                let kind = match export {
                    Export::Position => msg!("files-positions"),
                    Export::Picture => msg!("files-pictures"),
                    Export::Board => msg!("files-boards"),
                    Export::Recording => msg!("files-recordings"),
                    Export::History(_) => msg!("place-progress"),
                    Export::Backup => msg!("backup-title"),
                };
                let suffix = export.suffix();
                let filters = vec![filter(kind, vec![suffix.trim_start_matches('.')])];
                (msg!("path-save-title"), filters, Target::NewFile(format!("{stem}{suffix}")))
            }
        };
        FileQuestion { title: language.say(&title), filters, target }
    }
}

impl Export {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Position => ".mine",
            Self::Picture => ".png",
            Self::Board => ".mbf",
            Self::Recording => ".evf",
            Self::History(TableFormat::Csv) => ".csv",
            Self::History(TableFormat::Json) => ".jsonl",
            Self::Backup => backup::SUFFIX,
        }
    }

    pub fn snapshot(self, screen: &dyn Screen, shared: &Shared, look: Look) -> Option<Snapshot> {
        let ready = |bytes: Vec<u8>| -> Contents { Box::new(move || Ok(bytes)) };
        let scene = visible_scene(screen, shared);
        let mut stem = "minewise".to_owned();
        let (contents, layout): (Contents, _) = match self {
            Self::Position => (ready(scene?.position.to_string().into()), None),
            Self::Picture => {
                let drawing = Picture::of(&scene?, shared, look);
                (Box::new(move || drawing.png().map_err(io::Error::other)), None)
            }
            Self::History(format) => {
                let (records, stored) =
                    (shared.history.clone().unwrap_or_default().records, shared.stored_games());
                let accuracy = |game| shared.appraisal(game).map(|it| it.accuracy);
                let known: Vec<_> = standing_records(&records).into_iter().map(accuracy).collect();
                let write = move || {
                    let mut rows: Vec<_> =
                        standing_records(&records).into_iter().zip(known).collect();
                    stored.inspect(|stored| export::judge(&mut rows, stored));
                    let mut bytes = Vec::new();
                    export::write(&rows, format, &mut bytes).map(|()| bytes)
                };
                (Box::new(write), None)
            }
            Self::Backup => {
                stem = format!("{stem}-{}", shared.day().date);
                let backup = shared.backup();
                (Box::new(move || backup.write()), None)
            }
            Self::Board => {
                let layout = screen.whole_game(shared)?.0.game().layout()?;
                (ready(mbf::write(layout)), Some(layout.clone()))
            }
            Self::Recording => {
                let (session, ended) = screen.whole_game(shared)?;
                let layout = session.game().layout()?.clone();
                let game = session.game();
                stem = format!("{stem}-{}-{:.3}", game.spec(), game.time().seconds());
                let recording = session.recording(ended.unwrap_or(shared.today()));
                let mines = layout.clone();
                (Box::new(move || Ok(evf::write(&recording, &mines))), Some(layout))
            }
        };
        Some(Snapshot { export: self, stem, contents, layout })
    }
}

/// The board, unless it is paused.
pub fn visible_scene<'a>(screen: &'a dyn Screen, shared: &'a Shared) -> Option<Scene<'a>> {
    screen.scene(shared).filter(|scene| !scene.is_hidden)
}

pub fn save(path: &Path, contents: Contents, may_replace: bool) -> Result<Message, Message> {
    match contents().and_then(|bytes| files::write(path, &bytes, may_replace)) {
        Ok(()) => Ok(msg!("saved", path = name(path))),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(msg!("save-would-replace", path = name(path)))
        }
        Err(error) => {
            Err(msg!("save-failed", path = name(path), cause = &SystemError::from(error)))
        }
    }
}

pub fn name(path: &Path) -> String {
    printable(&path.display().to_string())
}
