//! How well and how fast pictures are read.

use std::collections::BTreeMap;
use std::path::PathBuf;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use rayon::prelude::*;

use super::fonts;
use crate::engine::board::{Cuts, Grid, Position, Size, Tile};
use crate::engine::deal::Seed;
use crate::engine::solver::Cancel;
use crate::files::pictures::drawing::{Dice, Fonts, Kind, Sample, Screenshot, Skin, played};
use crate::files::pictures::{self, Picture, PictureError, Reading};
use crate::lab::timing::Times;

#[derive(clap::Args)]
pub struct LookOptions {
    /// A folder of fonts that the classifier was not fitted on
    fonts: PathBuf,
    /// Of each kind
    #[arg(long, default_value_t = 50)]
    looks: u64,
    /// Only the kinds whose names have this in them
    #[arg(long, default_value = "")]
    kind: String,
    /// A folder for the pictures that are not read right
    #[arg(long)]
    keep: Option<PathBuf>,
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
    pictures::find(picture.into(), None, &Cancel::default()).1
}

pub fn accuracy(options: &LookOptions) {
    let case = fonts::load(&options.fonts);
    let kinds = (0..).zip(Kind::ALL).map(|(number, kind)| (number, kind, format!("{kind:?}")));
    let mut all = Tally::new();
    for (number, kind, name) in kinds.filter(|(.., name)| name.contains(&options.kind)) {
        let trial = |look: u64| {
            let sample =
                kind.draw(&case, &mut Dice::new(Seed(options.seed).nth(1 + number).nth(1 + look)));
            let outcomes = outcomes(&sample);
            if let Some(folder) = options
                .keep
                .as_ref()
                .filter(|_| outcomes[0] != "right" || outcomes[1] == "total wrong")
            {
                let truth = Position::from_view(&sample.tiles, Some(sample.total), sample.cuts);
                let path = folder.join(format!("{name}-{look}-{}", outcomes[0].replace(' ', "-")));
                let write =
                    |extension, bytes: &[u8]| std::fs::write(path.with_extension(extension), bytes);
                let truth = truth.map(|it| it.to_string()).unwrap_or_default();
                write("png", &png(&sample.picture))
                    .and(write("mine", truth.as_bytes()))
                    .expect("a folder");
            }
            outcomes
        };
        let mut tally = Tally::new();
        for outcome in (0..options.looks).into_par_iter().flat_map_iter(trial).collect::<Vec<_>>() {
            for tally in [&mut tally, &mut all].into_iter().filter(|_| !outcome.is_empty()) {
                *tally.entry(outcome).or_default() += 1;
            }
        }
        println!("{name}: {tally:?}");
    }
    println!("All: {all:?}");
}

type Tally = BTreeMap<&'static str, usize>;

/// What came of its cells, and of its total if those were right and it has one.
fn outcomes(sample: &Sample) -> [&'static str; 2] {
    let Ok(readings) = read(sample.picture.clone()) else { return ["refused", ""] };
    let (reading, truth) = (&readings[0], &sample.tiles);
    let doubts = reading.doubts();
    let cuts = reading.board().map_or(Cuts::ALL, |it| it.cuts());
    let is_hidden = |cell| reading.tiles()[cell] != truth[cell] && !doubts.cells.contains(&cell);
    let cells = match reading.tiles().size() == truth.size() {
        _ if doubts.grid => "doubted",
        false => "wrong size",
        true if truth.size().cells().any(is_hidden) => "silently wrong",
        true if !cuts.union(doubts.edges).includes(sample.cuts) => "cut missed",
        true if reading.tiles() != truth || doubts.cells.len() > 5 || cuts != sample.cuts => {
            "doubted"
        }
        true => "right",
    };
    let total = match doubts.total {
        _ if cells != "right" || !cuts.is_empty() => "",
        Some((total, _)) if total == sample.total => "total right",
        _ if doubts.other_total == Some(sample.total) => "total second",
        Some(_) => "total wrong",
        None => "total none",
    };
    [cells, total]
}

fn png(picture: &Picture) -> Vec<u8> {
    let mut file = Vec::new();
    let (width, height) = (picture.width() as u32, picture.height() as u32);
    let written = PngEncoder::new(&mut file).write_image(
        picture.rgba(),
        width,
        height,
        ExtendedColorType::Rgba8,
    );
    written.expect("writing to memory");
    file
}

/// From a file's bytes to a reading, for Expert boards on desktops.
pub fn speed() {
    for (name, scale) in [("1920x1080", 1.0), ("3840x2160", 2.0)] {
        let mut as_png = Times::default();
        let mut jpeg = Times::default();
        for look in 0..10 {
            let dice = &mut Dice::new(Seed(3).nth(look));
            let (_, shot) = drawn((30, 16, 99), &Fonts::default(), dice);
            let canvas = shot.on_desktop(1920, 1080, dice).canvas.scaled(scale);
            for (times, file) in
                [(&mut as_png, png(&canvas.picture())), (&mut jpeg, canvas.jpeg(80))]
            {
                times.record(|| Picture::decode(&file).and_then(read).is_ok());
            }
        }
        println!("{name} PNG: {as_png}\n{name} JPEG: {jpeg}");
    }
}
