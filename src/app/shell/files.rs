//! Opening, saving, copying and pasting.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{ColorImage, Context};

use super::export::{Snapshot, Transfer, name, save, visible_scene};
use super::share;
use crate::app::look::Look;
use crate::app::picture;
use crate::app::platform::Task;
use crate::app::platform::dialogs::Browsed;
use crate::app::platform::files::{self, Opened};
use crate::app::request::{AnalyseSource, FileRequest, Recorded, Route};
use crate::app::screen::Screen;
use crate::app::shared::Shared;
use crate::coach::practice::Purpose;
use crate::coach::profile::DailyResult;
use crate::coach::session::Session;
use crate::engine::board::Layout;
use crate::files::formats::link::{self, Link};
use crate::files::formats::{self, Document, code};
use crate::files::pictures::{Picture, PictureError};
use crate::text::{Message, msg};

/// A file that is being written, and the mines that it gives away.
type Outgoing = (Task<Result<Message, Message>>, Option<Layout>);

#[derive(Default)]
pub struct Files {
    browsing: Option<(Task<Browsed>, Transfer)>,
    /// Something has taken the focus since the file dialog was asked for.
    pub has_lost_focus: bool,
    /// The system has no file dialog, so the path for this is being typed.
    pub typing: Option<Transfer>,
    opening: Option<Task<Result<Opened, Message>>>,
    writing: Vec<Outgoing>,
    copied: Option<String>,
    copied_picture: Option<Task<ColorImage>>,
}

impl Files {
    pub fn apply(
        &mut self,
        request: FileRequest,
        screen: &dyn Screen,
        shared: &mut Shared,
        look: Look,
    ) {
        let workers = &shared.platform.workers;
        match request {
            FileRequest::CopyPicture => {
                let drawing = visible_scene(screen, shared)
                    .map(|scene| picture::Picture::of(&scene, shared, look));
                self.copied_picture = drawing.map(|it| workers.spawn(move |_| it.pixels()));
            }
            FileRequest::PastePicture(image) => {
                let read_again = Arc::clone(&shared.platform.clipboard_picture);
                self.opening = Some(workers.spawn(move |_| {
                    pasted_picture(&image, &*read_again)
                        .map(|picture| Opened::Document(Document::Picture(Arc::new(picture))))
                        .map_err(|error| msg!("paste-picture-failed", cause = error.message()))
                }));
            }
            FileRequest::CopyPosition => {
                if let Some(scene) = visible_scene(screen, shared) {
                    self.copied = Some(scene.position.to_string());
                    shared.notices.confirm(msg!("copied-position"), shared.now);
                }
            }
            FileRequest::CopyCode => {
                let board = screen.whole_game(shared).and_then(|(session, _)| session.shareable());
                if let Some((layout, start)) = board {
                    let layout = layout.clone();
                    self.copied = Some(code::write(&layout, start));
                    shared.notices.confirm(msg!("copied-code"), shared.now);
                    shared.games.note_shared(&layout);
                }
            }
            FileRequest::CopyLink(what) => {
                match shared.site().zip(share::link(what, screen, shared)) {
                    Some((site, (link, layout))) => {
                        self.copied = Some(site + &link);
                        shared.notices.confirm(msg!("copied-link"), shared.now);
                        layout.inspect(|layout| shared.games.note_shared(layout));
                    }
                    None => shared.notices.warn(msg!("link-game-too-long")),
                }
            }
            FileRequest::CopyResult(date, result) => {
                let link = shared.site().map(|site| format!("\n{site}{}", link::to_day(date)));
                self.copied = Some(look.say(result.to_share(date)) + &link.unwrap_or_default());
                shared.notices.confirm(msg!("daily-copied"), shared.now);
            }
            FileRequest::Paste(text) => self.paste(text, shared),
            FileRequest::Browse => self.browse(Transfer::Open, shared, look),
            FileRequest::Import => self.browse(Transfer::Import, shared, look),
            FileRequest::Watch => self.browse(Transfer::Watch, shared, look),
            FileRequest::Save(export) => {
                if let Some(snapshot) = export.snapshot(screen, shared, look) {
                    self.browse(Transfer::Save(snapshot), shared, look);
                }
            }
            FileRequest::Typed(path) => {
                if let Some(transfer) = self.typing.take() {
                    self.start(transfer, path, false, shared);
                }
            }
        }
        self.update(shared);
    }

    /// Several are taken for recordings to add.
    pub fn open(&mut self, paths: Vec<PathBuf>, shared: &mut Shared) {
        match <[PathBuf; 1]>::try_from(paths) {
            Ok([path]) => self.start(Transfer::Open, path, false, shared),
            Err(paths) => shared.import(paths),
        }
    }

    pub fn paste(&mut self, text: String, shared: &Shared) {
        self.opening = Some(shared.platform.workers.spawn(move |_| {
            let day = DailyResult::date_shared_in(&text).map(|date| Ok(Link::Day(date)));
            match day.or_else(|| link::find(&text).filter(|_| formats::count_codes(&text) < 2)) {
                Some(link) => {
                    link.map(Opened::Link).map_err(|it| msg!("link-failed", cause = it.message()))
                }
                None => formats::read(text.as_bytes(), "")
                    .map(Opened::Document)
                    .map_err(|error| msg!("paste-failed", cause = error.message())),
            }
        }));
    }

    /// Opens what follows the site's own address.
    pub fn follow(&mut self, link: String, shared: &mut Shared) {
        match link::is_in(&link) {
            true => self.paste(link, shared),
            false => shared.notices.warn(msg!("link-failed", cause = msg!("link-unknown"))),
        }
    }

    fn browse(&mut self, transfer: Transfer, shared: &Shared, look: Look) {
        if self.browsing.is_none() {
            self.has_lost_focus = false;
            let question = transfer.question(look.language);
            let browse = Arc::clone(&shared.platform.browse);
            self.browsing =
                Some((shared.platform.workers.spawn(move |_| browse(&question)), transfer));
        }
    }

    /// Only a file dialog has asked whether an existing file may be replaced.
    fn start(&mut self, transfer: Transfer, path: PathBuf, may_replace: bool, shared: &mut Shared) {
        let workers = &shared.platform.workers;
        match transfer {
            Transfer::Import => shared.import(vec![path]),
            Transfer::Watch => shared.watch_folder(&path),
            Transfer::Open => {
                self.opening = Some(workers.spawn(move |_| {
                    files::open(&path).map_err(|error| {
                        msg!("open-failed", path = name(&path), cause = error.message())
                    })
                }));
            }
            Transfer::Save(Snapshot { contents, layout, .. }) => {
                self.writing
                    .push((workers.spawn(move |_| save(&path, contents, may_replace)), layout));
            }
        }
    }

    pub fn update(&mut self, shared: &mut Shared) {
        let browsed = self.browsing.as_mut().and_then(|(task, _)| task.take());
        match (browsed, self.browsing.take_if(|(task, _)| !task.is_pending())) {
            (Some(Browsed::Chosen(path)), Some((_, transfer))) => {
                self.start(transfer, path, true, shared)
            }
            // A dialog that came up took the focus, so it was the player who closed it.
            (Some(Browsed::Interrupted), _) if self.has_lost_focus => {}
            (Some(Browsed::Interrupted | Browsed::Unavailable), Some((_, transfer))) => {
                self.typing = Some(transfer)
            }
            _ => {}
        }
        match Task::finish(&mut self.opening) {
            Some(Ok(Opened::Document(document))) => open_document(document, shared),
            Some(Ok(Opened::Link(link))) => open_link(link, shared),
            Some(Ok(Opened::Backup(path))) => shared.restore(path),
            Some(Ok(Opened::Folder(path))) => shared.import(vec![path]),
            Some(Err(fault)) => shared.notices.warn(fault),
            None => {}
        }
        self.writing.retain_mut(|(task, layout)| {
            match task.take() {
                Some(Ok(done)) => {
                    shared.notices.confirm(done, shared.now);
                    if let Some(layout) = layout {
                        shared.games.note_shared(layout);
                    }
                }
                Some(Err(fault)) => shared.notices.warn(fault),
                None => {}
            }
            task.is_pending()
        });
    }

    /// Fails if a file could not be saved, since no notice can show that now.
    pub fn finish_saving(&mut self, shared: &mut Shared) -> Result<(), Message> {
        let mut outcome = Ok(());
        for (task, _) in &mut self.writing {
            task.wait(Duration::MAX);
            if let Some(Err(fault)) = task.answer() {
                outcome = Err(fault.clone());
            }
        }
        self.update(shared);
        outcome
    }

    pub fn fill_clipboard(&mut self, ctx: &Context, shared: &mut Shared) {
        if let Some(text) = self.copied.take() {
            ctx.copy_text(text);
        }
        if let Some(image) = Task::finish(&mut self.copied_picture) {
            ctx.copy_image(image);
            shared.pictures_copied += 1;
            shared.notices.confirm(msg!("copied-picture"), shared.now);
            ctx.request_repaint();
        }
    }
}

fn pasted_picture(
    image: &ColorImage,
    read_again: impl FnOnce() -> Result<Picture, PictureError>,
) -> Result<Picture, PictureError> {
    // Some programs leave every alpha at zero, and egui has multiplied the colours by it.
    if image.pixels().iter().all(|pixel| pixel.a() == 0) {
        return read_again();
    }
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied());
    Picture::from_rgba(image.width(), image.height(), rgba.collect())
}

fn open_link(link: Link, shared: &mut Shared) {
    match link {
        Link::Document(document) => open_document(document, shared),
        // It may be tomorrow already where the friend is.
        Link::Day(date) if shared.day().date.tomorrow().is_ok_and(|it| date <= it) => {
            shared.play_daily(date);
        }
        Link::Day(date) => shared.notices.warn(msg!("daily-too-early", date = date.to_string())),
        Link::Puzzle(puzzle) => shared.go(Route::Practice(Purpose::Linked(puzzle.into()))),
    }
}

pub fn open_document(document: Document, shared: &mut Shared) {
    match document {
        Document::Position(position) => shared.go(Route::Analyse(AnalyseSource::Board(position))),
        Document::Ambiguous(readings) | Document::Several(readings) => {
            shared.go(Route::Analyse(AnalyseSource::Readings(readings)))
        }
        Document::Picture(picture) => shared.go(Route::Analyse(AnalyseSource::Picture(picture))),
        Document::Recording(recording) => {
            let recorded = Recorded { session: Session::recorded(*recording), ended: None };
            shared.go(Route::review(recorded));
        }
        Document::Board { layout, start } => {
            shared.begin_beside(Session::on(layout, start, shared.settings().win_rule));
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageFormat, RgbaImage};

    use super::*;

    #[test]
    fn a_pasted_picture_whose_alpha_is_all_zero_reads_as_its_file_does() {
        const RGBA: [u8; 8] = [200, 10, 30, 0, 0, 90, 250, 0];
        let mut file = std::io::Cursor::new(Vec::new());
        let image = RgbaImage::from_raw(2, 1, RGBA.into()).unwrap();
        image.write_to(&mut file, ImageFormat::Png).unwrap();

        let from_egui = ColorImage::from_rgba_unmultiplied([2, 1], &RGBA);
        let pasted = pasted_picture(&from_egui, || Picture::from_rgba(2, 1, RGBA.into())).unwrap();
        assert_eq!(pasted, Picture::decode(file.get_ref()).unwrap());
        assert_eq!(pasted.rgba(), [200, 10, 30, 255, 0, 90, 250, 255]);
    }
}
