//! How well and how fast pictures are read.

use std::collections::BTreeMap;
use std::path::PathBuf;

use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use super::fonts;
use crate::engine::board::{Grid, Size, Tile};
use crate::engine::deal::Seed;
use crate::engine::solver::Cancel;
use crate::files::pictures::drawing::{Dice, Fonts, Screenshot, Skin, played};
use crate::files::pictures::{self, Picture, PictureError, Pointers, Reading};
use crate::lab::timing::Times;

#[derive(clap::Args)]
pub struct LookOptions {
    /// A folder of fonts that the classifier was not fitted on
    fonts: PathBuf,
    #[arg(long, default_value_t = 200)]
    looks: u64,
    #[arg(long, default_value_t = 2)]
    seed: u64,
}

/// A game in a random look and its frame.
fn drawn(board: (u8, u8, usize), case: &Fonts, dice: &mut Dice) -> (Grid<Tile>, Screenshot) {
    let size = Size { width: board.0, height: board.1 };
    let mines = board.2;
    let tiles = played(size, mines, 1 + dice.below(size.area() / 4), dice);
    let flags = tiles.cells_where(|&tile| tile == Tile::Flagged).count();
    let shot = Screenshot::bare(&tiles, &[], &Skin::random(dice), case, dice);
    (tiles, shot.framed(mines - flags, dice))
}

fn read(picture: Picture) -> Result<Vec<Reading>, PictureError> {
    pictures::read(&picture, Pointers::default(), &Cancel::default())
}

pub fn accuracy(options: &LookOptions) {
    let case = fonts::load(&options.fonts);
    let mut tally = BTreeMap::new();
    for look in 0..options.looks {
        let dice = &mut Dice::new(Seed(options.seed).nth(look));
        let board = dice.pick(&[(9, 9, 10), (9, 9, 14), (12, 19, 40), (16, 16, 40), (30, 16, 99)]);
        let (tiles, mut shot) = drawn(board, &case, dice);
        if dice.chance(0.3) {
            let (width, height) = (shot.canvas.width + 400, shot.canvas.height + 200);
            shot = shot.on_desktop(width, height, dice);
        }
        let canvas = match dice.chance(0.4) {
            true => shot.canvas.scaled(dice.between(0.9, 1.5)),
            false => shot.canvas,
        };
        let picture = match dice.chance(0.4) {
            true => Picture::decode(&canvas.jpeg(dice.between(68.0, 90.0) as u8)),
            false => Ok(canvas.picture()),
        };
        let read = picture.and_then(read);
        *tally.entry(read.map_or("refused", |it| outcome(&it[0], &tiles))).or_insert(0) += 1;
    }
    println!("{} looks: {tally:?}", options.looks);
}

fn outcome(reading: &Reading, truth: &Grid<Tile>) -> &'static str {
    if reading.tiles().size() != truth.size() {
        return "wrong size";
    }
    let doubtful = reading.doubts().cells;
    let mut wrong = truth.size().cells().filter(|&cell| reading.tiles()[cell] != truth[cell]);
    if wrong.any(|cell| !doubtful.contains(&cell)) {
        "silently wrong"
    } else if reading.tiles() != truth || doubtful.len() > 5 {
        "doubted"
    } else {
        "right"
    }
}

/// From a file's bytes to a reading, for Expert boards on desktops.
pub fn speed() {
    for (name, scale) in [("1920x1080", 1.0), ("3840x2160", 2.0)] {
        let mut png = Times::default();
        let mut jpeg = Times::default();
        for look in 0..10 {
            let dice = &mut Dice::new(Seed(3).nth(look));
            let (_, shot) = drawn((30, 16, 99), &Fonts::default(), dice);
            let canvas = shot.on_desktop(1920, 1080, dice).canvas.scaled(scale);
            let width = canvas.width as u32;
            let height = canvas.height as u32;
            let mut file = Vec::new();
            PngEncoder::new(&mut file)
                .write_image(
                    canvas.picture().rgba(),
                    width,
                    height,
                    image::ExtendedColorType::Rgba8,
                )
                .expect("writing to memory");
            for (times, file) in [(&mut png, file), (&mut jpeg, canvas.jpeg(80))] {
                times.record(|| Picture::decode(&file).and_then(read).is_ok());
            }
        }
        println!("{name} PNG: {png}\n{name} JPEG: {jpeg}");
    }
}
