//! What the fuzzer drives, behind the `fuzz` feature. None of this is part of the API.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::coach::profile::{Day, Event, Profile};
use crate::coach::puzzles::pose_linked;
use crate::coach::session::Summary;
use crate::coach::session::records::Record;
use crate::engine::board::{Cell, Size, Tile};
use crate::engine::deal::Daily;
use crate::engine::game::ClickCount;
use crate::engine::measures::{Measure, Scorecard};
use crate::engine::recording::Recording;
use crate::engine::solver::Cancel;
use crate::files::formats::link::{self, Link};
use crate::files::formats::{
    self, Document, ReadError, avf, code, evf, mbf, mine, mvf, rawvf, rmv,
};
use crate::files::pictures::{self, Picture, Pointers, Region};
use crate::store::backup::{self, Restored};
use crate::store::{Disk, History, SavedGame, Settings};

pub fn target(name: &str) -> fn(&[u8]) {
    match name {
        "mine" => |bytes| {
            for read in mine::Reader::new(bytes) {
                check(read.map(mine::single));
            }
        },
        "evf" => |bytes| {
            check(evf::read(bytes).map(Document::from));
            check(formats::evfs::only_game(bytes).map(Document::from));
            for file in formats::evfs::files(bytes).into_iter().flatten() {
                check(file.and_then(evf::read).map(Document::from));
            }
        },
        "rawvf" => |bytes| check(rawvf::read(bytes).map(Document::from)),
        "avf" => |bytes| check(avf::read(bytes).map(Document::from)),
        "rmv" => |bytes| check(rmv::read(bytes).map(Document::from)),
        "mvf" => |bytes| check(mvf::read(bytes).map(Document::from)),
        // Telling the format apart comes with these two, since they are small.
        "boards" => |bytes| {
            check(formats::read(bytes, "mbf"));
            check(formats::read(&[code::PREFIX.as_bytes(), bytes].concat(), ""));
        },
        "typed" => |bytes| check(formats::read(bytes, "mine")),
        "picture" => picture,
        "stored" => stored,
        "link" => link,
        "backup" => backup,
        _ => panic!(
            "PARSER must be mine, typed, evf, rawvf, avf, rmv, mvf, boards, picture, stored, link or backup"
        ),
    }
}

/// An error must be fit for a terminal, and whatever was read must survive being written.
fn check(read: Result<Document, ReadError>) {
    match read {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(Document::Position(position)) if position.total().is_some() => {
            assert_eq!(position.to_string().parse(), Ok(position))
        }
        Ok(Document::Position(partial)) => {
            let again = formats::read(partial.to_string().as_bytes(), "");
            assert!(matches!(again, Ok(Document::Position(same)) if same == partial));
        }
        Ok(Document::Picture(decoded)) => {
            drop(pictures::read(&decoded, Pointers::default(), &Cancel::default()))
        }
        Ok(Document::Ambiguous(readings) | Document::Several(readings)) => {
            assert!((2..=4).contains(&readings.len()));
            assert!(!readings[0].difference.to_string().contains(char::is_control));
        }
        Ok(Document::Board { layout, .. }) => {
            assert_eq!(mbf::read(&mbf::write(&layout)), Ok(layout))
        }
        Ok(Document::Recording(recording)) => check_recording(&recording),
    }
}

fn check_recording(recording: &Recording) {
    let Recording { game, path, provenance } = recording;
    let layout = game.layout().expect("a recording has mines");
    let again = evf::read(&evf::write(recording, layout)).expect("our own file can be read");
    assert_eq!((again.game.position(), again.game.status()), (game.position(), game.status()));
    assert_eq!(ClickCount::of(&again.game), ClickCount::of(game));
    assert_eq!((again.provenance, again.print()), (*provenance, recording.print()));
    assert!(path.packed().is_none_or(|packed| packed.unpacked().as_ref() == Some(path)));
    show(&Scorecard::of(game, path));
}

fn show(card: &Scorecard) {
    for measure in Measure::ALL {
        measure.text(card);
    }
}

/// A mutated file seldom decodes, so the bytes are also laid out as a board of greys.
fn picture(bytes: &[u8]) {
    check(formats::read(bytes, "png"));
    let Some((&[across, down, columns, rows, marked], greys)) = bytes.split_first_chunk() else {
        return;
    };
    let [across, down] = [across, down].map(|pitch| 1 + usize::from(pitch % 20));
    let (width, height) = (1 + usize::from(columns / 2), 1 + usize::from(rows / 2));
    let byte = |at: usize| greys.get(at % greys.len().max(1)).copied().unwrap_or(0);
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).flat_map(|(x, y)| {
        let sprite = usize::from(byte(y / down * 13 + x / across) % 4);
        [byte((sprite * down + y % down) * across + x % across); 4]
    });
    let Ok(laid) = Picture::from_rgba(width, height, pixels.collect()) else { return };
    let [left, top, width, height] = [0, 1, 2, 3].map(|at| f32::from(byte(at)) - 20.0);
    let region = (marked & 1 == 1).then_some(Region { left, top, width, height });
    let size =
        (marked & 2 == 2).then(|| Size { width: 1 + byte(4) % 12, height: 1 + byte(5) % 12 });
    let cancel = Cancel::default();
    let readings = pictures::read(&laid, Pointers { region, size, earlier: None }, &cancel);
    for mut reading in readings.into_iter().flatten() {
        reading.correct(Cell::new(0, 0), Tile::Open(marked % 9), &cancel);
        assert_eq!(reading.tiles()[Cell::new(0, 0)], Tile::Open(marked % 9));
        let again = Pointers { earlier: Some(&reading), ..Pointers::default() };
        drop(pictures::read(&laid, again, &cancel));
    }
}

/// The data is packed here, or hardly any would get past its checksum.
fn link(bytes: &[u8]) {
    let packed = link::pack(bytes);
    let raw = String::from_utf8_lossy(bytes);
    for kind in link::KINDS {
        for data in [&packed, &*raw] {
            match link::find(&format!("#{kind}={data}")) {
                Some(Ok(Link::Document(document))) => check(Ok(document)),
                Some(Ok(Link::Puzzle(puzzle))) => drop(pose_linked(&puzzle, &Cancel::default())),
                Some(Ok(Link::Day(date))) => drop(Daily::terms(date)),
                Some(Err(error)) => check(Err(error)),
                None => panic!("it is a link"),
            }
        }
    }
}

/// Whatever is restored is in the history, and is not added a second time.
fn backup(bytes: &[u8]) {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish()).expect("it is in memory");
    let folder = tempfile::tempdir().expect("a folder");
    let history = History::new(&Disk, folder.path());
    let restore = || backup::restore(|| Ok(&packed[..]), &history, &Cancel::default());
    let Ok(Restored { head, added, .. }) = restore() else { return };
    let (records, is_damaged) = history.peek().expect("it has just been written");
    assert!(records.len() == added && !is_damaged);
    assert!(restore().is_ok_and(|again| again.added == 0));
    records.iter().for_each(|record| drop(history.replay(record)));
    let mut profile = head.progress.clone();
    profile.merge(&head.progress);
    Profile::default().merge(&profile);
    Settings::default().merged(&head.settings).setup();
}

fn stored(bytes: &[u8]) {
    if let Some(session) = serde_json::from_slice::<SavedGame>(bytes).ok().and_then(|g| g.restore())
    {
        show(&session.scorecard());
        session.path().position(session.game().time());
        let saved = SavedGame::of(&session, session.game().time());
        assert!(saved.restore().is_some() && saved.upgraded(1).restore().is_some());
    }
    if let Ok(record) = serde_json::from_slice::<Record>(bytes) {
        show(&record.scorecard());
        assert_eq!(Summary::of(&[record, record], record.league()).games.len(), 2);
    }
    if let Ok(settings) = serde_json::from_slice::<Settings>(bytes) {
        settings.mode();
    }
    if let Ok(mut profile) = serde_json::from_slice::<Profile>(bytes) {
        let day = Day::at(1_800_000_000, jiff::tz::Offset::UTC);
        profile.course.weakest();
        profile.apply(&Event::Puzzle { rating: 1200, is_solved: true, first: 1000, day });
    }
}
