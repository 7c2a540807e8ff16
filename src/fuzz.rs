//! What the fuzzer drives, behind the `fuzz` feature. None of this is part of the API.

use crate::course::progress::Progress;
use crate::formats::{self, Document, ReadError, avf, code, evf, mbf, mine, mvf, rawvf, rmv};
use crate::game::ClickCount;
use crate::session::records::{Record, Summary};
use crate::session::{Measure, Recording, Scorecard};
use crate::store::{SavedGame, Settings};

pub fn target(name: &str) -> fn(&[u8]) {
    match name {
        "mine" => |bytes| {
            for read in mine::Reader::new(bytes) {
                check(read.map(Document::Position));
            }
        },
        "evf" => |bytes| check(evf::read(bytes).map(recorded)),
        "rawvf" => |bytes| check(rawvf::read(bytes).map(recorded)),
        "avf" => |bytes| check(avf::read(bytes).map(recorded)),
        "rmv" => |bytes| check(rmv::read(bytes).map(recorded)),
        "mvf" => |bytes| check(mvf::read(bytes).map(recorded)),
        // Telling the format apart comes with these two, since they are small.
        "boards" => |bytes| {
            check(formats::read(bytes, "mbf"));
            check(formats::read(&[code::PREFIX.as_bytes(), bytes].concat(), ""));
        },
        "typed" => |bytes| check(formats::read(bytes, "mine")),
        "stored" => stored,
        _ => panic!("PARSER must be mine, typed, evf, rawvf, avf, rmv, mvf, boards or stored"),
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
        Ok(Document::Recording(recording)) => check_recording(&recording),
    }
}

fn recorded(recording: Recording) -> Document {
    Document::Recording(recording.into())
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
    if let Ok(progress) = serde_json::from_slice::<Progress>(bytes) {
        progress.weakest();
    }
}
