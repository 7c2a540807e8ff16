//! Links, as they are made and as they arrive.

use jiff::civil::date;

use super::*;
use crate::engine::board::Position;
use crate::files::formats::link::{self, Link};

const SITE: &str = "https://example.org/minewise/";

fn position_link() -> (Position, String) {
    let position = mine::Reader::new(&b"4x2x? cut right\n1FHH\n112H"[..]).next().unwrap().unwrap();
    let link = format!("{SITE}{}", link::to_position(&position));
    (position, link)
}

fn refusal(text: &str) -> String {
    link::find(text).unwrap().unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_game_and_its_board_come_back_from_their_links(game in games()) {
        let layout = game.layout().unwrap().clone();
        let recording = Recording::bare(game);
        let link = link::to_game(recording.clone(), &layout).unwrap();
        let again = read(link.as_bytes(), "").unwrap().into_recording().unwrap();
        prop_assert_eq!(again.print(), recording.print());

        let link = link::to_board(&layout, Cell::default());
        let board = read(link.as_bytes(), "").unwrap().into_board().unwrap();
        prop_assert_eq!(board, (layout, Some(Cell::default())));
    }
}

#[test]
fn a_link_reads_the_same_as_chats_and_mails_pass_it_on() {
    let (position, link) = position_link();
    let (start, end) = link.split_at(link.len() - 9);
    for text in [
        link.clone(),
        format!("Look at this #minesweeper ({link})."),
        format!("{link} what would you do"),
        format!("{start}\r\n{end}\r\n"),
        link.replace('=', "%3D"),
        link.replace('#', "?utm_source=chat#"),
    ] {
        let read = read(text.as_bytes(), "");
        assert!(matches!(read, Ok(Document::Position(it)) if it == position), "{text}");
    }
    assert!(matches!(open(link.as_ref()), Ok(Document::Position(it)) if it == position));
    let day = link::find(&format!("{} is hard", link::to_day(date(2027, 1, 9))));
    assert!(matches!(day, Some(Ok(Link::Day(it))) if it == date(2027, 1, 9)));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused_or_still_right() {
    let (position, link) = position_link();
    for place in link.find('=').unwrap() + 1..link.len() {
        let changed = format!("{}x{}", &link[..place], &link[place + 1..]);
        for text in [&link[..place], &changed] {
            match link::find(text).unwrap() {
                Ok(Link::Document(Document::Position(it))) => assert_eq!(it, position),
                other => {
                    assert_eq!(other.unwrap_err().to_string(), "part of it is missing or mistyped")
                }
            }
        }
    }
    for text in ["#day=2027-02-30", "#day=0001-01-01", "#board=", "#puzzle=<b>", "#game=%00"] {
        assert_eq!(refusal(text), "part of it is missing or mistyped", "{text}");
    }
}

#[test]
fn a_link_that_is_too_long_or_unpacks_to_too_much_is_refused() {
    let bomb = link::pack(&vec![b'H'; 2 << 20]);
    for data in [bomb, "A".repeat(100_001)] {
        assert_eq!(
            refusal(&format!("#position={data}")),
            "it is longer than any that Minewise makes"
        );
    }
}

#[test]
fn a_site_is_a_web_address_however_it_is_typed() {
    for typed in [SITE, " example.org/minewise/\n", "HTTPS://example.org/minewise/#day=2027-01-01"]
    {
        assert_eq!(link::site(typed).as_deref(), Some(SITE));
    }
    assert_eq!(link::site("http://localhost:8000").as_deref(), Some("http://localhost:8000"));
    for typed in ["", "mine", "example.", "javascript://a.b/c", "file:///a.b", "a.b/c d"] {
        assert_eq!(link::site(typed), None, "{typed}");
    }
}

#[test]
fn of_the_files_that_a_page_is_handed_only_recordings_are_read() {
    let among =
        |names: &[&str]| folder::recordings_among("a".as_ref(), names.iter().map(Into::into));
    let listed = among(&["a/2.EVF", "a/notes.txt", "a/.old/3.evf", "a/1.avf"]);
    assert_eq!(listed, [Ok("a/1.avf".into()), Ok("a/2.EVF".into())]);
    assert!(matches!(among(&["a/notes.txt"])[..], [Err(_)]));
}
