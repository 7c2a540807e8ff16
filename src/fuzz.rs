//! What the fuzzer drives, behind the `fuzz` feature. None of this is part of the API.

use crate::course::progress::Progress;
use crate::formats::{self, Document, ReadError, code, evf, mbf, mine, rawvf};
use crate::game::Measures;
use crate::session::records::{Record, Summary};
use crate::store::{SavedGame, Settings};

pub fn target(name: &str) -> fn(&[u8]) {
    match name {
        "mine" => |bytes| {
            for read in mine::Reader::new(bytes) {
                check(read.map(Document::Position));
            }
        },
        "evf" => |bytes| check(evf::read(bytes).map(|game| Document::Recording(game.into()))),
        "rawvf" => |bytes| check(rawvf::read(bytes).map(|game| Document::Recording(game.into()))),
        // Telling the format apart comes with these two, since they are small.
        "boards" => |bytes| {
            check(formats::read(bytes, "mbf"));
            check(formats::read(&[code::PREFIX.as_bytes(), bytes].concat(), ""));
        },
        "typed" => |bytes| check(formats::read(bytes, "mine")),
        "stored" => stored,
        _ => panic!("PARSER must be mine, typed, evf, rawvf, boards or stored"),
    }
}

/// An error must be fit for a terminal, and whatever was read must survive being written.
fn check(read: Result<Document, ReadError>) {
    match read {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(Document::Position(position)) => assert_eq!(position.to_string().parse(), Ok(position)),
        Ok(Document::Partial { board, .. }) => {
            let again = formats::read(board.to_string().as_bytes(), "");
            assert!(matches!(again, Ok(Document::Partial { board: same, .. }) if same == board));
        }
        Ok(Document::Ambiguous(readings)) => {
            assert!(readings.len() > 1 && readings[0].board != readings[1].board);
            assert!(!readings[0].difference.to_string().contains(char::is_control));
        }
        Ok(Document::Board { layout, .. }) => {
            assert_eq!(mbf::read(&mbf::write(&layout)), Ok(layout))
        }
        Ok(Document::Recording(game)) => {
            let layout = game.layout().expect("a recording has mines");
            let written = evf::write(&game, layout, evf::Provenance::foreign(u64::MAX));
            let again = evf::read(&written).expect("our own file can be read");
            assert_eq!((again.position(), again.status()), (game.position(), game.status()));
            assert_eq!(Measures::of(&again).clicks, Measures::of(&game).clicks);
        }
    }
}

fn stored(bytes: &[u8]) {
    if let Some(session) = serde_json::from_slice::<SavedGame>(bytes).ok().and_then(|g| g.restore())
    {
        Measures::of(session.game()).figures();
        let saved = SavedGame::of(&session, session.game().time());
        assert!(saved.restore().is_some() && saved.upgraded(1).restore().is_some());
    }
    if let Ok(record) = serde_json::from_slice::<Record>(bytes) {
        record.measures.figures();
        assert_eq!(Summary::of(&[record, record], record.league()).games.len(), 2);
    }
    if let Ok(settings) = serde_json::from_slice::<Settings>(bytes) {
        settings.mode();
    }
    if let Ok(progress) = serde_json::from_slice::<Progress>(bytes) {
        progress.weakest();
    }
}
