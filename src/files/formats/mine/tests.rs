use std::io::Read;

use super::*;
use crate::files::formats::Place;

const CLEAN: &str = "3x2x2\n1FH\n12H\n";

fn all(text: &str) -> Vec<String> {
    let show =
        |read: Result<Position, ReadError>| read.map_or_else(|e| e.to_string(), |p| p.to_string());
    Reader::new(text.as_bytes()).map(show).collect()
}

#[test]
fn text_as_people_type_and_save_it_reads_like_a_clean_file() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let forms: [Vec<u8>; 11] = [
        "3x2x2\r\n1FH\r\n12H".into(),
        "3x2x2\r1FH\r12H\r".into(),
        "\u{FEFF}3X2X2\n1fh\n12?\n".into(),
        "3 × 2 × 2\n\n  1 F M\n\t1\u{A0}2 H \n\n".into(),
        "3 2 2\n1 F H\n1 2 H\n".into(),
        "Stuck on 12/25/2026\n12/25/2026\n```text\n3x2x2\n1FH\n12H\n```\nThanks!".into(),
        b"3\xD72\xD72\n1FH\n12H\n".into(),
        utf16("\u{FEFF}3×2×2\r\n1FH\r\n12H\r\n", u16::to_le_bytes),
        utf16("\u{FEFF}3x2x2\n1FH\n12H", u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
    ];
    for form in forms {
        let read = crate::files::formats::read(&form, "");
        assert!(matches!(read, Ok(Document::Position(it)) if it.to_string() == CLEAN), "{form:?}");
    }
}

#[test]
fn each_faulty_position_gives_one_error_and_later_ones_are_still_read() {
    let long = "H".repeat(20_000);
    let faulty = [
        "3x3x1\nHZH\n1 1 0\nHHH\n",
        "3x3x1\nHxH\n1xH\nHHH\n",
        "3x3x1\nHHH\n",
        "300x1x1\nHHH\n",
        "3x2x6\n1 1 0\nHHH\n",
        "4x2\n1HHH\nHHHH\n",
        "4x2\n",
        "4x2x-1\n1ZHH\nHHHH\n",
        "4x2xa\n0000\n0000\n",
        "4x2x1x1\n1HHH\nHHHH\n",
        "99999999999999999999x1x1\nH\n",
        "4,2,1\n1HHH\nHHHH\n",
        "expert\n0000\n0000\n0000\n",
        "3x1x1\n1HH\nHHH\n",
        "3x1x1\n1HH\nHH\nHHHH\n",
        "3x1x1\n\n1HH\n\nHHH\n",
        "3x1x1\nZHH\nHHH\n",
        "3x1x1\n1HH\n1ZH\n",
        "3x1x? cut nowhere\n000\n",
        &format!("3x3x1\n{long}\n{long}\nHHH\n"),
        &format!("3x1x1{long}\nHHH\n"),
    ];
    for faulty in faulty.map(str::to_owned) {
        let answers = all(&[CLEAN, &faulty, CLEAN, &faulty, CLEAN].concat());
        let sound: Vec<bool> = answers.iter().map(|answer| answer == CLEAN).collect();
        assert_eq!(sound, [true, false, true, false, true], "{faulty:.40}: {answers:?}");
    }
}

#[test]
fn faulty_positions_in_a_row_are_told_apart() {
    let text = "4x2\n1HHH\nHHHH\n4x1\n1HHH\n4,1,1\n1HHH\n3x2x1\nHHH\n3x1\nHHH\n2x1x1\n1H\n\n1HH\n";
    let starts =
        ["line 1: '4x2' is not", "line 4", "line 7", "line 8", "line 10", "2x1x1", "line 15"];
    let answers = all(text);
    assert_eq!(answers.len(), starts.len(), "{answers:?}");
    for (answer, start) in answers.iter().zip(starts) {
        assert!(answer.starts_with(start), "{answer}");
    }
}

#[test]
fn words_between_positions_are_no_position() {
    for words in ["2025", "2", "Hmm?", "9x9 from today", "Expert 30x16", "2026-12-25", "---"] {
        assert_eq!(all(&format!("{words}\n{CLEAN}{words}\n{CLEAN}{words}")), [CLEAN; 2], "{words}");
    }
}

#[test]
fn an_extra_row_is_late_only_if_it_came_after_the_answer() {
    let lateness = |first: &str, second: &str| -> Vec<_> {
        let input = first.as_bytes().chain(second.as_bytes());
        Reader::live(input).map(|read| read.err().map(|error| error.is_late())).collect()
    };
    assert_eq!(lateness("2x1x1\n1H\nHH\n", CLEAN), [Some(false), None]);
    assert_eq!(lateness("2x1x1\n1H\n", "HH\nHH\n2x1x1\n1H"), [None, Some(true), None]);
}

#[test]
fn endless_junk_is_refused() {
    let answers: Vec<_> = Reader::new(CLEAN.as_bytes().chain(std::io::repeat(b'\n'))).collect();
    let causes: Vec<_> = answers.into_iter().map(|read| read.err().map(|e| e.cause)).collect();
    assert_eq!(causes, [None, Some(msg!("read-endless-junk"))]);
}

#[test]
fn an_endless_line_is_refused() {
    let endless = std::io::repeat(b'H');
    let answers: Vec<_> = Reader::new(endless).collect();
    assert_eq!(
        answers,
        [Err(
            ReadErrorKind::TooLarge.at(Place::Line(1), msg!("read-long-line", limit = 10_000usize))
        )]
    );
}
