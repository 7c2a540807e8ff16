//! Opening, saving, copying and pasting.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Output, Screen, State, Study};
use crate::app::command::{Dialog, Errand, Export, FileCommand};
use crate::app::task::Task;
use crate::board::{Cell, Layout};
use crate::deal::{FirstClick, Mode};
use crate::formats::{self, Document, code, evf, mbf, printable};
use crate::game::{Game, Status};
use crate::session::Session;
use crate::store::write_atomically;

pub enum Browsed {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog.
    Unavailable,
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Position => "mine",
            Self::Board => "mbf",
            Self::Recording => "evf",
        }
    }
}

fn browse(errand: Errand) -> Browsed {
    /// With no dialog to show, the answer is the same as for Cancel, but comes sooner than a hand could.
    const TOO_QUICK: Duration = Duration::from_millis(400);
    let (dialog, began) = (rfd::FileDialog::new(), Instant::now());
    let path = match errand {
        Errand::Open => dialog
            .add_filter("Minesweeper files", &["mine", "mbf", "abf", "evf", "rawvf", "txt"])
            .add_filter("All files", &["*"])
            .pick_file(),
        Errand::Save(export) => {
            dialog.set_file_name(format!("minewise.{}", export.extension())).save_file()
        }
    };
    path.map_or(
        if began.elapsed() < TOO_QUICK { Browsed::Unavailable } else { Browsed::Cancelled },
        Browsed::Chosen,
    )
}

impl State {
    pub(super) fn apply_file(&mut self, command: FileCommand) {
        match command {
            FileCommand::CopyPosition => {
                if let Some(text) =
                    self.position().filter(|_| !self.is_paused()).map(ToString::to_string)
                {
                    self.copy(text, "The position has been copied as text.");
                }
            }
            FileCommand::CopyCode => {
                if let Some((layout, start)) = self.shareable() {
                    self.copy(
                        code::write(layout, start),
                        "The board's code has been copied. Paste it into Minewise to play.",
                    );
                    self.note_mines_seen();
                }
            }
            FileCommand::Paste(text) => match formats::read(text.as_bytes(), "") {
                Ok(document) => self.open_document(document),
                Err(error) => self.warn(format!("The pasted text cannot be opened: {error}.")),
            },
            FileCommand::Browse(errand) if self.browsing.is_none() => {
                self.browsing = Some(Task::spawn(&self.waker, move |_| (errand, browse(errand))));
            }
            FileCommand::Browse(_) => {}
            FileCommand::Use(Errand::Save(_), path) if path.exists() => {
                self.dialog = None;
                self.warn(format!("{} already exists, so nothing was saved.", name(&path)));
            }
            FileCommand::Use(errand, path) => self.run_errand(errand, &path),
        }
    }

    pub(super) fn tick_files(&mut self, patience: Duration) {
        match Task::finish(&mut self.opening, patience) {
            Some(Ok(document)) => self.open_document(document),
            Some(Err(message)) => self.warn(message),
            None => {}
        }
        match Task::finish(&mut self.browsing, Duration::ZERO) {
            Some((errand, Browsed::Chosen(path))) => self.run_errand(errand, &path),
            Some((errand, Browsed::Unavailable)) => self.dialog = Some(Dialog::Path(errand)),
            Some((_, Browsed::Cancelled)) | None => {}
        }
    }

    fn run_errand(&mut self, errand: Errand, path: &Path) {
        self.dialog = None;
        match errand {
            Errand::Open => {
                let path = path.to_owned();
                let open = move |_: &_| {
                    formats::open(&path).map_err(|error| format!("{}: {error}.", name(&path)))
                };
                self.opening = Some(Task::spawn(&self.waker, open));
                self.tick_files(Duration::ZERO);
            }
            Errand::Save(export) => match self
                .export(export)
                .map(|bytes| write_atomically(path, &bytes))
            {
                Some(Ok(())) => {
                    self.confirm(format!("Saved {}.", name(path)));
                    if export != Export::Position {
                        self.note_mines_seen();
                    }
                }
                Some(Err(error)) => self.warn(format!("{} cannot be saved: {error}.", name(path))),
                None => self.warn("There is nothing to save yet.".into()),
            },
        }
    }

    fn copy(&mut self, text: String, confirmation: &str) {
        self.outputs.push(Output::Copy(text));
        self.confirm(confirmation);
    }

    /// A game whose mines have left the window can no longer set a record.
    fn note_mines_seen(&mut self) {
        if matches!(self.screen, Screen::Play) && !self.table.session.game().status().is_over() {
            self.table.session.note_mines_shared();
            self.saving.touch();
        }
    }

    /// The whole of the game that is being played or reviewed, once it has begun.
    fn whole_game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Play => {
                Some(self.table.session.game()).filter(|game| game.status() != Status::Ready)
            }
            Screen::Review(replay) => Some(&replay.game),
            _ => None,
        }
    }

    pub fn shareable(&self) -> Option<(&Layout, Cell)> {
        let game = self.whole_game()?;
        let start = self.table.session.start().filter(|_| matches!(self.screen, Screen::Play));
        let (layout, start) = game.layout().zip(start.or(game.first_opened()))?;
        (!layout.is_mine(start)).then_some((layout, start))
    }

    pub fn can_export(&self, export: Export) -> bool {
        match export {
            Export::Position => self.position().is_some() && !self.is_paused(),
            Export::Board | Export::Recording => self.whole_game().is_some(),
        }
    }

    fn export(&self, export: Export) -> Option<Vec<u8>> {
        Some(match export {
            Export::Position => self.position()?.to_string().into(),
            Export::Board => mbf::write(self.whole_game()?.layout()?),
            Export::Recording => {
                let today = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
                let provenance = match self.screen {
                    Screen::Play => evf::Provenance::of(&self.table.session, today),
                    _ => evf::Provenance::foreign(today),
                };
                evf::write(self.whole_game()?, self.whole_game()?.layout()?, provenance)
            }
        })
    }

    pub(super) fn open_document(&mut self, document: Document) {
        self.notices.retain(|notice| notice.outlives_screen);
        self.dialog = None;
        match document {
            Document::Position(position) => match &mut self.screen {
                Screen::Study(study) => study.replace(position),
                _ => self.go(Screen::Study(Study::new(position, None))),
            },
            Document::Recording(game) => self.review(*game, Mode::Plain(FirstClick::Safe)),
            Document::Board { layout, start } => {
                let session = Session::on(layout, start, self.settings.win_rule);
                self.begin_beside(session);
            }
        }
    }
}

fn name(path: &Path) -> String {
    printable(&path.display().to_string())
}
