//! One game, written as each of the other programs records it.

use super::*;
use crate::engine::game::ClickCount;
use crate::engine::recording::{RecordedMode, UnixMicros};

const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const MIDDLE: u8 = 4;
/// 测试 in GBK.
const NAME: &[u8] = b"\xB2\xE2\xCA\xD4";
/// 2 January 2020, 03:04:05.
const DATE: u32 = 1_577_934_245;

/// On 8×8: the seventh row but for its last cell, and the first three of the eighth.
fn mines() -> impl Iterator<Item = [u8; 2]> {
    (0..7).map(|x| [x, 6]).chain((0..3).map(|x| [x, 7]))
}

/// Milliseconds, x, y and the buttons that are down. It opens the top, flags [6, 6], chords with
/// both buttons and then the middle one, leaves the board and comes back, and opens the rest.
const MOUSE: [(u32, i16, i16, u8); 17] = [
    (0, 8, 8, LEFT),
    (0, 8, 8, 0),
    (500, 104, 104, RIGHT),
    (600, 120, 88, RIGHT | LEFT),
    (700, 120, 88, RIGHT),
    (710, 120, 88, 0),
    (800, 120, 104, MIDDLE),
    (900, 120, 104, 0),
    (950, 117, 108, 0),
    (1000, 200, 108, 0),
    (1100, 88, 120, LEFT),
    (1200, 88, 120, 0),
    (1300, 72, 120, LEFT),
    (1400, 72, 120, 0),
    (2500, 56, 120, LEFT),
    (2550, 56, 120, LEFT),
    (2560, 56, 120, 0),
];

/// With EVF's codes.
fn events() -> Vec<(u8, u32, i16, i16)> {
    let code = |before: u8, now: u8| match before ^ now {
        0 => 1,
        button => 2 + 2 * button.trailing_zeros() as u8 + u8::from(now < before),
    };
    let earlier = [0].into_iter().chain(MOUSE.map(|sample| sample.3));
    MOUSE.iter().zip(earlier).map(|(&(t, x, y, now), was)| (code(was, now), t, x, y)).collect()
}

fn avf(level: &[u8], kinds: [u8; 7], question_marks: u8) -> Vec<u8> {
    let mut bytes = [&[52, 9, 9, 9, 9], level].concat();
    bytes.extend(mines().flat_map(|[x, y]| [y + 1, x + 1]));
    let summary = b"[0|2.1.2020.03:04:05:5000|2.03:04:07:5678|B9T9,99]";
    bytes.extend([b"a[7[1x", &[question_marks, summary.len() as u8][..], summary].concat());
    bytes.extend([12, 3, 7]);
    for (code, millis, x, y) in events() {
        let [x_high, x_low] = x.to_be_bytes();
        let [y_high, y_low] = y.to_be_bytes();
        let seconds = 1 + (millis / 1000) as u8;
        let hundredths = (millis % 1000 / 10) as u8;
        let kind = kinds[usize::from(code) - 1];
        bytes.extend([kind, x_high, seconds, x_low, hundredths, y_high, 0, y_low]);
    }
    bytes.extend([0; 8]);
    bytes.extend([b"cs=\rRealTime: 9\rSkin: 3\r", NAME, b"\rMinesweeper Arbiter 0.52.3."].concat());
    bytes
}

const USUAL_KINDS: [u8; 7] = [1, 3, 5, 9, 17, 33, 65];

/// Version 2 has cells twice the size.
fn rmv(version: u8, mode: u8, early_flags: &[u8]) -> Vec<u8> {
    let is_old = version == 1;
    let mut played = if is_old { vec![0, 9, 9, 9, 9] } else { Vec::new() };
    for (code, millis, x, y) in events().into_iter().skip(1) {
        if !is_old && millis == 950 {
            // By -6 and 7, and then by 0 and 1.
            played.extend([28, 50, 0xA7, 28, 0, 0x01]);
            continue;
        }
        let (x, y) = if is_old { (x + 12, y + 56) } else { (2 * x, 2 * y) };
        played.extend([&[code], &millis.to_be_bytes()[1..], &[0]].concat());
        played.extend([x.to_be_bytes(), y.to_be_bytes()].concat());
        played.extend([13, 1, 1]);
    }
    played.extend([16, 0, 10, 0, 99, 99, 99, 99, 99]);
    let name = if is_old { NAME } else { "测试".as_bytes() };
    let player = [&[0, 2, name.len() as u8], name, b"\x01n"].concat();
    let board = [&DATE.to_be_bytes()[..], &[8, 8, 0, 10], &Vec::from_iter(mines().flatten())];
    let board = board.concat();
    let properties = [0, 0, mode, 0, 9, 0, 32, 77];
    let sections: [&[u8]; 6] = match is_old {
        true => [b"SCORE:9#", b"Vienna", &player, &board, early_flags, &properties[..4]],
        false => [b"Vienna", &player, &board, early_flags, &properties, b"\0\0"],
    };
    let mut bytes = [b"*rmv\0", &[version][..], &[0; 6][..if is_old { 4 } else { 6 }]].concat();
    bytes.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    bytes.extend((played.len() as u32).to_be_bytes());
    [bytes, vec![0, 0], sections.concat(), played].concat()
}

/// The digits that the key 1234 gives, worked out apart from the reader.
const DIGITS: &[u8; 48] = b"159539035578429172656714578808745852964581081938";

/// `year` is its last digit, or 0 for a file with no title.
fn shuffled_mvf(year: u8, mode: u8) -> Vec<u8> {
    let is_late = matches!(year, b'6' | b'7');
    let mut bytes = [&b"\x11Minesweeper Clone - (c)200"[..], &[year]].concat();
    bytes.resize(if is_late { 71 } else { 74 }, b' ');
    if year == 0 {
        bytes = vec![0; 7];
    }
    bytes.extend([1, 2, 0x07, 0xE4, 3, 4, 5, 1, mode]);
    bytes.extend(vec![9; if is_late { 3 } else { 13 }]);
    bytes.extend([0, 8, 8, 0, 10].into_iter().chain(mines().flatten().map(|line| line + 1)));
    bytes.extend([&[4], NAME, &1234u16.to_be_bytes(), &[0, 0, MOUSE.len() as u8]].concat());
    let width = if is_late { 6 } else { 5 };
    let places = (b'0'..=b'9').flat_map(|it| (0..8 * width).filter(move |&p| DIGITS[p] == it));
    for (millis, x, y, held) in MOUSE {
        let millis = u64::from(millis);
        let x = x as u64;
        let y = y as u64;
        let plain = u64::from(held >> 1 | (held & LEFT) << 2)
            | match is_late {
                true => (y + 32) << 3 | (x + 32) << 14 | millis << 25,
                false => y << 3 | x << 12 | (millis % 1000 / 10) << 21 | (millis / 1000) << 28,
            };
        let sample: u64 = places.clone().enumerate().map(|(bit, p)| (plain >> bit & 1) << p).sum();
        bytes.extend(&sample.to_le_bytes()[..width]);
    }
    [bytes, vec![7; 32]].concat()
}

/// The last release is left for the reader to supply.
fn plain_mvf(after_time: &[u8]) -> Vec<u8> {
    let mut bytes: Vec<u8> = [8, 8, 0, 10].into_iter().chain(mines().flatten()).collect();
    bytes.extend([0, 0]);
    for &(millis, x, y, held) in &MOUSE[..MOUSE.len() - 1] {
        let buttons = held & LEFT | (held & RIGHT) << 1 | (held & MIDDLE) >> 1;
        bytes.extend([(millis / 1000) as u8, (millis % 1000 / 10) as u8, buttons]);
        bytes.extend([0, x as u8, 0, y as u8, 0]);
    }
    // What follows the samples is told from them by its time.
    [&bytes[..], &[0; 11], &[0, 2, 56], after_time].concat()
}

fn padded_name() -> Vec<u8> {
    [NAME, &[b' '; 96]].concat()
}

fn every_file() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![
        ("avf", avf(&[3], USUAL_KINDS, 127)),
        ("avf", avf(&[6, 7, 7, 0, 10], [1, 3, 21, 9, 145, 33, 193], 127)),
        ("rmv", rmv(1, 0, &[])),
        ("rmv", rmv(2, 0, &[0, 0])),
        ("mvf", plain_mvf(&[padded_name(), vec![0; 22]].concat())),
        ("mvf", plain_mvf(&[padded_name(), vec![7; 10]].concat())),
        ("mvf", plain_mvf(&[7; 10])),
    ];
    files.extend([0, b'5', b'6', b'7', b'8'].map(|year| ("mvf", shuffled_mvf(year, 1))));
    files
}

#[test]
fn every_format_gives_the_same_game_under_any_name() {
    let first = whole(&every_file()[0].1, "avf");
    let made = ClickCount::of(&first.game).made;
    assert_eq!((first.game.status(), first.game.time()), (Status::Won, Millis(2560)));
    assert_eq!((made.left, made.right, made.double), (4, 1, 2));
    let legs = [96f64.hypot(96.0), 16f64.hypot(16.0), 16.0, 5.0, 29f64.hypot(12.0), 32.0];
    for (index, (extension, bytes)) in every_file().into_iter().enumerate() {
        for extension in [extension, "", "evf", "mbf"] {
            let Recording { game, path, provenance } = whole(&bytes, extension);
            assert_eq!((game.layout(), game.moves()), (first.game.layout(), first.game.moves()));
            assert!((path.length().unwrap() - legs.iter().sum::<f64>()).abs() < 0.2, "{index}");
            let date = Some(UnixMicros::before(DATE.into(), Millis(0)));
            assert_eq!(provenance.began, date.filter(|_| !(4..=6).contains(&index)));
            let name = Some("测试".to_owned()).filter(|_| index != 6);
            assert_eq!(provenance.player.map(String::from), name);
            assert_eq!(provenance.mode, RecordedMode::STANDARD);
        }
    }
}

#[test]
fn a_recording_saved_again_keeps_its_path_date_mode_player_and_program() {
    let modes = [(rmv(2, 8, &[0, 1, 0, 7]), 8), (rmv(1, 2, &[]), 2), (shuffled_mvf(b'5', 2), 3)];
    for (bytes, mode) in modes {
        let original = whole(&bytes, "");
        assert_eq!(original.provenance.mode, RecordedMode(mode));
        let again = Session::recorded(original.clone()).recording(5);
        let layout = again.game.layout().unwrap();
        let text = rawvf::write(&again, layout);
        assert!(
            text.contains("SquareSize: 16\n") && text.contains(" rc 7 7 (104 104)\n"),
            "{text}"
        );
        let [binary, text] = [evf::write(&again, layout), text.into()].map(|it| whole(&it, ""));
        assert_eq!(binary.path, original.path);
        assert!((text.path.length().unwrap() - original.path.length().unwrap()).abs() < 1.0);
        for Recording { game, provenance, .. } in [binary, text] {
            assert_eq!((game.moves(), game.mines_move()), (original.game.moves(), mode == 8));
            assert_eq!(provenance, original.provenance);
        }
    }
}

#[test]
fn early_flags_question_marks_and_shift_are_replayed() {
    let flagged = recording(&rmv(2, 0, &[0, 2, 0, 7, 1, 7]), "");
    assert_eq!((flagged.position().flags().count(), flagged.status()), (3, Status::Won));

    // With the middle button's events turned into a right click and moved to the flag, that is
    // marked once more.
    for (setting, mark) in [(17, Mark::Question), (127, Mark::Clear)] {
        let mut bytes = avf(&[3], [1, 3, 5, 9, 17, 9, 17], setting);
        let event = bytes.windows(8).position(|it| it == [9, 0, 1, 120, 80, 0, 0, 104]).unwrap();
        bytes[event + 3] = 104;
        assert_eq!(recording(&bytes, "").mark(Cell::new(6, 6)), mark);
    }
    let shifted = recording(&avf(&[3], [1, 3, 5, 9, 17, 11, 5], 127), "");
    assert_eq!((ClickCount::of(&shifted).made.double, shifted.status()), (2, Status::Won));
}

#[test]
fn a_faulty_recording_gets_its_place_and_cause() {
    let mut off_board = avf(&[3], USUAL_KINDS, 127);
    off_board[6] = 9;
    let cases = [
        (avf(&[7], USUAL_KINDS, 127), "avf", "byte 5: 7 is not one of AVF's levels"),
        (avf(&[3], [4; 7], 127), "avf", "byte 87: 4 is not an event code"),
        (off_board, "avf", "byte 6: the mine at [0, 8] is off the board"),
        (avf(&[3], USUAL_KINDS, 127)[..30].into(), "avf", "byte 30: the file ends without"),
        (rmv(3, 0, &[]), "", "byte 4: this is RMV version 3"),
        (rmv(2, 12, &[]), "", "byte 75: games with recursive chording"),
        (shuffled_mvf(b'9', 1), "", "byte 27: this is from a release of Minesweeper Clone other"),
        (vec![9, 9, 9, 9], "mvf", "byte 0: it does not start as an MVF recording does"),
        ([&plain_mvf(&[])[..26], &[0; 200]].concat(), "mvf", "byte 98: no cell is opened"),
    ];
    for (bytes, extension, start) in cases {
        let error = read(&bytes, extension).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_file_cut_in_its_events_says_so() {
    let files =
        [("avf", avf(&[3], USUAL_KINDS, 127)), ("", rmv(2, 0, &[])), ("", shuffled_mvf(b'7', 1))];
    for (extension, bytes) in files {
        let error = read(&bytes[..150], extension).unwrap_err().to_string();
        assert_eq!(error, "byte 150: the file is cut short in the events");
    }
}

#[test]
fn names_and_dates_are_read_as_each_program_writes_them() {
    let name = |bytes: &[u8]| credits::player(bytes).map(String::from);
    assert_eq!(name(b" M\xFCller\x1B "), Some("Müller".into()));
    assert_eq!((name(b" \0"), name("雷".repeat(99).as_bytes())), (None, Some("雷".repeat(21))));
    let date = Some(UnixMicros::before(DATE.into(), Millis(0)));
    for text in ["1577934245", "1577934245000", "1577934245000000", "2020-01-02T03:04:05"] {
        assert_eq!(credits::date(text), date, "{text}");
    }
    assert_eq!(credits::date("2.1.2020.03:04:05:5503"), date.map(|it| it.after(Millis(503))));
    assert_eq!(["0", "31.2.2020.03:04:05", "soon"].map(credits::date), [None; 3]);
}

#[test]
fn a_folder_is_read_whole_despite_a_faulty_file_and_within_its_limits() {
    let root = tempfile::tempdir().unwrap();
    let cancel = Cancel::default();
    let evf = as_evf(&recording(&rmv(1, 0, &[]), ""));
    let entry = [b"name\0", &(evf.len() as u32).to_be_bytes()[..], &evf].concat();
    let files = [
        ("a.RMV", rmv(1, 0, &[])),
        ("set.evfs", [vec![0; 3], entry.repeat(2)].concat()),
        ("b.avf", vec![52; 3]),
        ("deep/er/c.mvf", shuffled_mvf(b'6', 1)),
        ("notes.txt", vec![1]),
        (".hidden/d.rmv", vec![1]),
    ];
    for (name, bytes) in files {
        let path = root.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let told = std::sync::Mutex::new(Vec::new());
    let tell = |done, total| told.lock().unwrap().push((done, total));
    let listed = folder::list(root.path(), &cancel);
    let read =
        || folder::read_all(listed.clone(), folder::LOAD, |it, _| it.print(), &cancel, &tell);
    let folder::FolderContents { games, faults } = read();
    assert_eq!(games, [games[0]; 4]);
    let [fault] = &faults[..] else { panic!("{faults:?}") };
    assert!(fault.message().to_string().contains("b.avf: byte 3: the file is cut short"));
    assert_eq!(told.lock().unwrap().iter().max(), Some(&(4, 4)));

    for (limits, cause) in [([2, 99], "limit of 2 recordings"), ([99, 4], "limit of 4 files")] {
        let listed = folder::list_within(root.path(), limits, &cancel);
        assert!(matches!(&listed[..], [Err(fault)] if fault.cause.to_string().contains(cause)));
    }
    cancel.cancel();
    assert!(read().games.is_empty());
}
