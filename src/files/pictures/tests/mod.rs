mod trust;

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};

use super::classifier::Symbol;
use super::drawing::{Canvas, Dice, Fonts, Form, Kind, Screenshot, Skin, played, played_on};
use super::*;
use crate::engine::board::{Cell, Cuts, Edge, Grid, Position, Tile};
use crate::engine::deal::Seed;

const SIZE: Size = Size { width: 12, height: 10 };
const MINES: usize = 20;

fn game(seed: u64) -> Grid<Tile> {
    played(SIZE, MINES, 14, &mut Dice::new(Seed(seed)))
}

/// The same look each time for one seed.
fn drawn(tiles: &Grid<Tile>, symbols: &[(Cell, Symbol)], look: u64) -> Screenshot {
    let dice = &mut Dice::new(Seed(look));
    Screenshot::bare(tiles, symbols, &Skin::random(dice), &Fonts::default(), dice)
}

fn framed(tiles: &Grid<Tile>, look: u64) -> Screenshot {
    let flags = tiles.cells_where(|&tile| tile == Tile::Flagged).count();
    drawn(tiles, &[], look).framed(MINES - flags, &mut Dice::new(Seed(look)))
}

fn only_board(picture: &Picture, pointers: Pointers) -> Result<Reading, PictureError> {
    let mut boards = read(picture, pointers, &Cancel::default())?;
    assert_eq!(boards.len(), 1);
    Ok(boards.remove(0))
}

fn reading(canvas: &Canvas) -> Result<Reading, PictureError> {
    only_board(&canvas.picture(), Pointers::default())
}

fn text(tiles: &Grid<Tile>) -> String {
    Position::from_view(tiles, None, Cuts::NONE).unwrap().to_string()
}

fn encoded(picture: &Picture, format: ImageFormat) -> Vec<u8> {
    let (width, height) = (picture.width() as u32, picture.height() as u32);
    let mut file = Cursor::new(Vec::new());
    let image = RgbaImage::from_raw(width, height, picture.rgba().into()).unwrap();
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn boards_in_many_looks_are_read_right_or_doubted() {
    let mut right = 0;
    for seed in 0..12 {
        let tiles = game(seed);
        let canvas = framed(&tiles, seed).canvas;
        let canvas = if seed % 2 == 0 { canvas.scaled(1.17) } else { canvas };
        let Ok(read) = reading(&canvas) else { continue };
        assert_eq!(read.tiles().size(), SIZE, "look {seed}");
        let doubtful = read.doubts().cells;
        let mut wrong = SIZE.cells().filter(|&cell| read.tiles()[cell] != tiles[cell]);
        assert!(wrong.all(|cell| doubtful.contains(&cell)), "look {seed}:\n{}", text(read.tiles()));
        right += usize::from(*read.tiles() == tiles && doubtful.len() <= 5);
    }
    assert!(right >= 10, "{right} of 12");
}

#[test]
fn most_pictures_of_every_kind_are_read_right_with_their_cuts_and_totals() {
    let (mut all, mut totals) = (0, 0);
    for (kind, seed) in Kind::ALL.into_iter().zip(1..) {
        let mut is_right = |look| {
            let sample = kind.draw(&Fonts::default(), &mut Dice::new(Seed(seed).nth(look)));
            let readings = find(sample.picture.into(), None, &Cancel::default()).1;
            let Some(read) = readings.iter().flatten().next() else { return false };
            totals +=
                usize::from(read.doubts().total.is_some_and(|(total, _)| total == sample.total));
            *read.tiles() == sample.tiles && read.board().unwrap().cuts() == sample.cuts
        };
        let right = (1..=4).filter(|&look| is_right(look)).count();
        assert!(right >= 2, "{kind:?}: {right} of 4");
        all += right;
    }
    assert!(all >= 40 && totals >= 30, "{all} of 48, and {totals} totals");
}

#[test]
fn a_screenshot_is_not_straightened() {
    let picture = Arc::new(framed(&game(1), 2).canvas.picture());
    assert!(Arc::ptr_eq(&find(Arc::clone(&picture), None, &Cancel::default()).0, &picture));
}

#[test]
fn a_board_is_found_on_a_desktop_and_through_compression() {
    let tiles = game(1);
    let shot = framed(&tiles, 2).on_desktop(800, 640, &mut Dice::new(Seed(1)));
    let picture = Picture::decode(&shot.canvas.jpeg(80)).unwrap();
    let read = only_board(&picture, Pointers::default()).unwrap();
    assert_eq!(text(read.tiles()), text(&tiles));
    let found = read.placement().region;
    assert!(found.within(shot.board).area() > 0.95 * found.area().max(shot.board.area()));
    let last = read.placement().cell_region(Cell::new(11, 9));
    assert!((last.left + last.width - found.left - found.width).abs() < 0.01);
}

#[test]
fn mines_and_question_marks_are_covered_cells() {
    let tiles = game(3);
    let covered = tiles.cells_where(|&tile| tile == Tile::Covered).step_by(4);
    let symbols: Vec<_> = covered.zip([Symbol::Mine, Symbol::Other].repeat(4)).collect();
    assert_eq!(text(reading(&drawn(&tiles, &symbols, 2).canvas).unwrap().tiles()), text(&tiles));
}

#[test]
fn a_board_with_nothing_open_is_a_board() {
    let tiles = Grid::filled(Size { width: 9, height: 9 }, Tile::Covered);
    let read = reading(&drawn(&tiles, &[], 2).canvas).unwrap();
    assert_eq!(read.board(), Position::from_view(&tiles, None, Cuts::NONE));
    assert_eq!(read.doubts().total, Some((10, TotalSource::Usual)));
}

#[test]
fn the_total_is_the_counter_and_the_flags() {
    let mut tiles = game(1);
    let covered: Vec<Cell> = tiles.cells_where(|&tile| tile == Tile::Covered).take(2).collect();
    for cell in covered {
        tiles[cell] = Tile::Flagged;
    }
    let total = |canvas| reading(&canvas).unwrap().doubts().total;
    assert_eq!(total(framed(&tiles, 2).canvas), Some((MINES, TotalSource::Counter)));
    assert_eq!(total(drawn(&tiles, &[], 2).canvas), None);
}

#[test]
fn a_cut_is_never_taken_for_a_wall() {
    let tiles = game(1);
    let shot = framed(&tiles, 2);
    let cuts = |read: &Reading| read.doubts().likely(&read.board().unwrap()).unwrap().cuts();
    for columns in [6.0, 7.5] {
        let width = (shot.board.left + shot.board.width * columns / 12.0).round();
        let part = Region { width, ..shot.canvas.bounds() };
        let read = reading(&shot.canvas.view(part, width as usize, shot.canvas.height)).unwrap();
        let size = Size { width: columns as u8, ..SIZE };
        assert_eq!(text(read.tiles()), text(&Grid::from_fn(size, |cell| tiles[cell])));
        assert_eq!(cuts(&read), Cuts::from_iter([Edge::Right]), "{columns} columns");
    }
    assert_eq!(cuts(&reading(&shot.canvas).unwrap()), Cuts::NONE);
}

#[test]
fn a_number_that_breaks_the_rules_is_doubted() {
    let tiles = game(1);
    let is_inner = |cell: &Cell| SIZE.neighbours(*cell).count() == 8;
    let one = tiles.cells_where(|&tile| tile == Tile::Open(1)).find(is_inner).unwrap();
    let read = reading(&drawn(&tiles, &[(one, Symbol::Digit(8))], 2).canvas).unwrap();
    assert!(read.doubts().cells.contains(&one));
}

#[test]
fn other_grids_are_no_board() {
    let nine = Grid::filled(Size { width: 9, height: 9 }, Tile::Open(0));
    let given = nine.size().cells().filter(|cell| (cell.x * 7 + cell.y * cell.y) % 3 == 0);
    let digit = |cell: Cell| Symbol::Digit((cell.x + cell.y * 3 + cell.y / 3) % 9 + 1);
    let clues: Vec<_> = given.map(|cell| (cell, digit(cell))).collect();
    let mut chess = Canvas::new(240, 240, [0.0; 3]);
    chess.shade(|[x, y]| if ((x * 8.0) as u8 + (y * 8.0) as u8) % 2 == 1 { 220.0 } else { 110.0 });
    let mut noise = Canvas::new(200, 150, [128.0; 3]);
    let dice = &mut Dice::new(Seed(1));
    noise.shade(|_| dice.between(-90.0, 90.0));
    let dot = Canvas::new(1, 1, [9.0; 3]);
    let writing =
        Screenshot { board: dot.bounds(), canvas: dot.clone() }.on_desktop(640, 480, dice);
    let others = [drawn(&nine, &clues, 2).canvas, chess, noise, dot, writing.canvas];
    for (index, canvas) in others.iter().enumerate() {
        assert_eq!(reading(canvas).err(), Some(PictureError::NoBoard), "picture {index}");
    }
    assert!(PictureError::NoBoard.to_string().contains("no board"));
}

#[test]
fn two_boards_are_both_found_and_a_dragged_rectangle_chooses_between_them() {
    let (one, other) = (game(1), game(4));
    let (left, right) = (framed(&one, 2), framed(&other, 2));
    let mut both = Canvas::new(2 * left.canvas.width, left.canvas.height, [0.0; 3]);
    both.paste(&left.canvas, 0, 0);
    both.paste(&right.canvas, left.canvas.width, 0);
    let found = read(&both.picture(), Pointers::default(), &Cancel::default()).unwrap();
    assert_eq!(
        found.iter().map(|it| text(it.tiles())).collect::<Vec<_>>(),
        [text(&one), text(&other)]
    );
    let moved = Region { left: right.board.left + left.canvas.width as f32, ..right.board };
    for (region, tiles) in [(left.board, &one), (moved, &other)] {
        for size in [None, Some(SIZE)] {
            let pointers = Pointers { region: Some(region.grown(3.0, -2.0)), size, earlier: None };
            let read = only_board(&both.picture(), pointers).unwrap();
            assert_eq!(text(read.tiles()), text(tiles), "{size:?}");
        }
    }
    let outside = Region { left: -90.0, top: 1e6, width: 50.0, height: 0.0 };
    for size in [None, Some(SIZE)] {
        let pointers = Pointers { region: Some(outside), size, earlier: None };
        assert!(only_board(&both.picture(), pointers).is_err());
    }
}

#[test]
fn a_correction_reaches_like_cells_and_the_next_picture() {
    let tiles = game(1);
    let cancel = Cancel::default();
    let marked: Vec<Cell> = tiles.cells_where(|&tile| tile == Tile::Covered).take(4).collect();
    let picture = |cells: &[Cell]| {
        let symbols: Vec<_> = cells.iter().map(|&cell| (cell, Symbol::Mine)).collect();
        drawn(&tiles, &symbols, 2).canvas.picture()
    };
    let flagged =
        |read: &Reading| marked.iter().filter(|&&it| read.tiles()[it] == Tile::Flagged).count();
    let mut first = only_board(&picture(&marked[..3]), Pointers::default()).unwrap();
    assert_eq!(flagged(&first), 0);
    first.correct(marked[0], Tile::Flagged, &cancel);
    assert_eq!(flagged(&first), 3);
    assert!(first.doubts().cells.iter().all(|cell| !marked.contains(cell)));
    let pointers = Pointers { earlier: Some(&first), ..Pointers::default() };
    assert_eq!(flagged(&only_board(&picture(&marked), pointers).unwrap()), 4);
    let unrelated = only_board(&framed(&game(4), 3).canvas.picture(), pointers).unwrap();
    assert_eq!(text(unrelated.tiles()), text(&game(4)));
}

#[test]
fn reading_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    let picture = drawn(&game(1), &[], 2).canvas.picture();
    assert_eq!(read(&picture, Pointers::default(), &cancel).err(), Some(PictureError::Cancelled));
}

fn small() -> Canvas {
    let mut canvas = Canvas::new(24, 16, [250.0; 3]);
    canvas.paint(&Form::bar([0.0; 2], [0.34, 1.0]), canvas.bounds(), [0.0; 3], 1);
    canvas
}

#[test]
fn every_format_is_decoded_and_a_broken_file_is_refused() {
    let picture = small().picture();
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let file = encoded(&picture, format);
        assert!(Picture::is_likely(&file));
        assert_eq!(Picture::decode(&file), Ok(picture.clone()), "{format:?}");
        assert_eq!(
            Picture::decode(&file[..file.len() / 2]),
            Err(PictureError::Broken),
            "{format:?}"
        );
    }
    assert!(!Picture::is_likely(b"BM is how this line of text begins"));
}

#[test]
fn a_jpeg_is_turned_the_way_that_it_says() {
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let file = small().jpeg(90);
    let turned = Picture::decode(&[&file[..2], exif, &file[2..]].concat()).unwrap();
    assert_eq!((turned.width(), turned.height()), (16, 24));
    assert!(turned.row(2)[8][0] < 40 && turned.row(20)[8][0] > 200);
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = encoded(&small().picture(), ImageFormat::Bmp);
    file[18..26].copy_from_slice(&[9000_u32.to_le_bytes(); 2].concat());
    assert_eq!(Picture::decode(&file), Err(PictureError::TooLarge { width: 9000, height: 9000 }));
    assert_eq!(Picture::from_rgba(2, 2, vec![0; 15]), Err(PictureError::Broken));
}

#[test]
fn transparency_shows_a_backing_unless_it_is_everywhere() {
    let opaque = |rgba: [u8; 8]| Picture::from_rgba(2, 1, rgba.into()).unwrap().rgba().to_vec();
    assert_eq!(opaque([1, 2, 3, 255, 9, 9, 9, 0]), [1, 2, 3, 255, 224, 224, 224, 255]);
    assert_eq!(opaque([1, 2, 3, 0, 9, 9, 9, 0]), [1, 2, 3, 255, 9, 9, 9, 255]);
}
